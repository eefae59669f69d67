"""Adds, records and trims the questions' sounds."""
