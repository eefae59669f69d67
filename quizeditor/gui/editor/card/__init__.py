"""The card on which the teacher writes a question."""
