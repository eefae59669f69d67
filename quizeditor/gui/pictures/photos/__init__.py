"""The dialog that makes one question of each of many pictures."""
