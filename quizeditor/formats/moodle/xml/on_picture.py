"""Reads the two types of question in which things are dragged onto a picture."""

import io
from dataclasses import replace
from decimal import Decimal

from PIL import Image, ImageDraw, ImageFont

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.formats.moodle.common.kinds import matching
from quizeditor.formats.moodle.common.numbers import decimal_of
from quizeditor.formats.moodle.common.rich_text import TextFormat
from quizeditor.formats.moodle.xml.asked import Asked
from quizeditor.formats.moodle.xml.elements import child, content, field
from quizeditor.formats.moodle.xml.shapes import Size, shown_size, spots_of
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.pictures.decoding import decoded
from quizeditor.model import Choice, Picture, Question
from quizeditor.model.content import joined
from quizeditor.model.item import Item
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.question import ONE_POINT, new_id
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.names import split_suffix

_MOST_PLACES = 50
_RADIUS = 14  # in the picture's pixels: half the height of Moodle's box for one line
_EACH_MARKER = N_("It has several markers, and each became a question of its own.")
_ANY_PLACE = N_("Moodle asks for “{name}” in several places. Here any one of them is right.")
_RESHAPED = N_("A round or many-sided place was covered with rectangles. Check it.")
_NUMBERED = N_("The boxes on its picture became numbers, which are drawn into the picture.")


def dragged(kind: str, question: Question, asked: Asked) -> list[Question]:
    """Empty if its picture or its places cannot be read."""
    drops = asked.all("drop")
    if question.image is None or not 0 < len(drops) <= _MOST_PLACES:
        return []
    drags = {field(each, "no"): each for each in asked.all("drag")}
    if not {field(drop, "choice") for drop in drops} <= drags.keys():
        return []
    name = question.image.src
    try:
        data = asked.into.imported.pictures[name].read(name)
        if (size := shown_size(data, name)) is None:
            return []
        if kind == "ddmarker":
            return _markers(question, asked, drags, size)
        drawn = _with_numbers(decoded(data, name, limits.PREPARED_SIDE), size, drops)
    except QuizError:  # The cause is reported when the picture is brought in.
        return []
    if drawn is None:
        return []
    picture = asked.into.imported.picture(f"{split_suffix(name)[0]}-numbered.png", drawn)
    return [_labels(replace(question, image=picture), asked, drags)]


def _markers(
    question: Question, asked: Asked, drags: dict[str, Element], size: Size
) -> list[Question]:
    """A question for each marker, since a pupil taps one place."""
    into = asked.into
    places: dict[str, list[list[Spot]]] = {}
    for drop in asked.all("drop"):
        label = str(into.text(content(drags[field(drop, "choice")]), TextFormat.AUTO))
        label = label if len(drags) > 1 or any(map(str.isalnum, label)) else ""
        if not (spots := spots_of(field(drop, "shape"), field(drop, "coords"), size, label)):
            return []
        places.setdefault(label, []).append(spots)
    if any(field(drop, "shape") != "rectangle" for drop in asked.all("drop")):
        into.note(_RESHAPED)
    points = question.points
    if len(places) > 1:
        into.note(_EACH_MARKER)
        share = Decimal(f"{points / len(places):.2f}").normalize()
        points = share if share and points != ONE_POINT else ONE_POINT
    questions = []
    for label, zones in places.items():
        if len(zones) > 1:
            into.note(_ANY_PLACE, name=label)
        # In Moodle, the marker's label tells what to look for.
        is_told = len(places) == 1 and label.casefold() in question.text.casefold()
        text = question.text if is_told else joined(filter(None, [question.text, label]), "\n")
        body = Spots(tuple(spot for zone in zones for spot in zone))
        questions.append(replace(question, text=text, points=points, _id=new_id()).with_body(body))
    return questions


def _labels(question: Question, asked: Asked, drags: dict[str, Element]) -> Question:
    """Pupils see these boxes, and choose what belongs in each: a match, and not a spot."""
    asked.into.note(_NUMBERED)
    items = {number: _dragged_item(each, asked) for number, each in drags.items()}
    rights = [field(drop, "choice") for drop in asked.all("drop")]
    if len(rights) == 1:
        choices = (Choice(i.text, n == rights[0], image=i.image) for n, i in items.items())
        return question.with_body(Choices(tuple(choices)))
    sides: list[tuple[Item | None, Item]] = []
    sides += ((Item(str(at)), items[number]) for at, number in enumerate(rights, 1))
    sides += ((None, item) for number, item in items.items() if number not in rights)
    return question.with_body(matching(sides, asked.into))


def _dragged_item(drag: Element, asked: Asked) -> Item:
    """The text of a picture is its description, which Moodle does not show."""
    item, file = asked.item(drag, TextFormat.AUTO), child(drag, "file")
    picture = None if file is None else asked.into.picture(Picture(file.get("name", ""), item.text))
    return Item("", picture) if picture else item


def _with_numbers(image: Image.Image, size: Size, drops: list[Element]) -> StoredFile | None:
    """None if a box lies outside the picture."""
    image = image.convert("RGBA")
    draw, scale = ImageDraw.Draw(image), image.width / size[0]
    radius = max(_RADIUS * scale, image.width / 50)
    font = ImageFont.load_default(radius * 1.3)
    for number, drop in enumerate(drops, 1):
        left, top = (
            float(decimal_of(field(drop, side)) or 0) * scale for side in ("xleft", "ytop")
        )
        if not (-radius < left < image.width and -radius < top < image.height):
            return None
        x = min(max(left, 0) + radius, image.width - radius)
        y = min(max(top, 0) + radius, image.height - radius)
        box = (x - radius, y - radius, x + radius, y + radius)
        draw.rounded_rectangle(box, radius / 4, "white", "black", width=round(radius / 7))
        draw.text((x, y), str(number), "black", font, anchor="mm")
    written = io.BytesIO()
    image.save(written, "PNG", compress_level=1)
    return StoredFile.in_memory(written.getvalue())
