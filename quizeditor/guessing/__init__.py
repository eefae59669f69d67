"""What all readers of other people's quizzes share: the words they know, and answer keys."""
