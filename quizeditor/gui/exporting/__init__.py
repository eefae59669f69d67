"""Exports the quiz as a package, or for another program."""
