"""Reads and writes XML, HTML and TeX, whatever they describe."""
