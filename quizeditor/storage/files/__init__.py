"""Folders, zips and the files in them, with no knowledge of what they say."""
