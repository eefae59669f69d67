"""Sound files, as bytes: what they are, and whether they are whole."""
