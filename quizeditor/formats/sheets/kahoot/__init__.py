"""The sheet that Kahoot imports."""
