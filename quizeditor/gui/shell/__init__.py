"""The window's frame: its menus, toolbar, keys, theme and language. It knows no feature."""
