"""The start page: the teacher's quizzes as covers, and the ways to begin another."""
