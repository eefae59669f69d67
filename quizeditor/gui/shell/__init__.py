"""The window's frame: its menus, keys, theme and language. It knows no feature."""
