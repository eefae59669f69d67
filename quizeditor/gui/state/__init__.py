"""The open quiz, and what is worked out from it: its findings and its thumbnails."""
