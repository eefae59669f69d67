"""What other programs put on the clipboard, as text with its marks and formulas."""
