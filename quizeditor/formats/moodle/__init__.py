"""The formats that Moodle imports."""
