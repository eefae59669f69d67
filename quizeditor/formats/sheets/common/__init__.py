"""What all sheet formats share: from rows of cells to questions, and back."""
