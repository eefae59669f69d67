"""The page on which questions are written, and the commands that change them."""
