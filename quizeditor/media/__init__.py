"""The files that questions name: which is meant, and what is in it."""
