"""Fixes problems, and gets the quiz ready for export and play."""
