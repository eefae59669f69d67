"""Spelling, offline: the dictionaries, the teacher's own words, and the checking itself."""
