"""Searches all quizzes, and gathers the questions that the teacher ticks or draws."""
