"""Starts, opens, checks, saves and restores quizzes."""
