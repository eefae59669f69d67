"""The part of the card that differs by kind: one editor for each."""
