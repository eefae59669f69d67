"""Turns a list of questions into choice or matching questions, or the other way round."""
