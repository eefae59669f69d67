"""Spelling in the window: wavy lines on the card, their menu, and the pass over a whole quiz."""
