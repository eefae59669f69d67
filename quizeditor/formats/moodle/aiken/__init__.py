"""Aiken, which Moodle imports. It is read as typed text."""
