"""Other programs' formats: one module each, behind the table in `formats`."""
