"""What any game tells its pages about a question, and how it takes their responses."""
