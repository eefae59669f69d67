"""Adds, edits and removes the questions' pictures."""
