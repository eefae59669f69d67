"""Lays a quiz out on paper. Every length is in tenths of a millimetre."""

LAYOUTS = ("leader", "worksheet", "cards")
PAPERS = ("a4", "letter")
