"""Another program's quiz, in which each choice has feedback of its own."""

from lxml import etree

CAPITALS = """<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question id="1">
    <text>Capital of France?</text>
    <option correct="true" feedback="Well done" sound="paris.mp3">Paris</option>
    <option correct="false" feedback="That is in Italy">Rome</option>
    <option correct="false" feedback="That is in Spain">Madrid</option>
  </question>
  <question id="2">
    <text>Capital of Italy?</text>
    <option correct="false" feedback="That is in France">Paris</option>
    <option correct="false" feedback="Further south">Milan</option>
    <option correct="true" feedback="Good">Rome</option>
  </question>
</quiz>
"""


def notes_in(index: bytes, row=0) -> list[tuple[str, str, str | None]]:
    """The text, feedback and sound of each choice of one question."""
    options = etree.fromstring(index)[row].iter("option")
    return [(each.text, each.get("feedback"), each.get("sound")) for each in options]
