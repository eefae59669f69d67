"""The form in which one question is edited."""
