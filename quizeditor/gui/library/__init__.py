"""My quizzes: the start page, and the search through all of them."""
