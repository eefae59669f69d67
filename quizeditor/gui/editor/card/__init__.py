"""The card on which a question is written, as the class will see it."""
