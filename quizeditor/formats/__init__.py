"""Other programs' formats. Each has a folder in its family's folder, and a line in `table`."""
