"""The box in which a formula is typed or changed."""
