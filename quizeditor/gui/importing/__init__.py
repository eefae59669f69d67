"""Adds questions from other programs' files, and from other quizzes."""
