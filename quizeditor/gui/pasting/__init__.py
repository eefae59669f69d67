"""Cut, copy, paste and drop."""
