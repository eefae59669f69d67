"""Decodes, parses, mends and writes XML, within the limits."""
