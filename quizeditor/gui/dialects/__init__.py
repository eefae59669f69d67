"""Corrects or converts a quiz that is in another program's format."""
