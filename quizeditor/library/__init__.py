"""All of a teacher's quizzes: where they are, what they hold, and questions gathered from them."""
