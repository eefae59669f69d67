"""A text on the card, with its marks, formulas and gaps."""
