"""Ingo Althöfer's "EinStein würfelt nicht!", for two players."""
