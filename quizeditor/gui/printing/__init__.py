"""Prints the quiz, or saves it as a PDF."""
