"""What the board games share: seats, teams, turns, questions, undo and the ranking."""
