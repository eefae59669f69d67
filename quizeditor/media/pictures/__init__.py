"""Inspects, prepares and edits pictures. Works on bytes, and never touches a file."""
