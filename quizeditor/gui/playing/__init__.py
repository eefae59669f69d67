"""Opens a table at which the class plays the quiz."""
