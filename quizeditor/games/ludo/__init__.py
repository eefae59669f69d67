"""Saša Divjak's "Einstein, do not get angry!", for two to four players."""
