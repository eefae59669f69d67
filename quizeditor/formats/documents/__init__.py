"""Tests as teachers write them, in plain text or in Word."""
