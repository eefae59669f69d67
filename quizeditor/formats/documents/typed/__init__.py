"""Questions as teachers type them."""
