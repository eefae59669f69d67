"""Makes more of a list of questions: wrong choices, matching questions, or the reverse."""
