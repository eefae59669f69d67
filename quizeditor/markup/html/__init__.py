"""HTML: as plain text, and to and from a text with marks and formulas."""
