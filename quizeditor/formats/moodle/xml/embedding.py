"""Writes the parts of a <question> that hold HTML, with the files that they show or play."""

import base64
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote

from lxml import etree

from quizeditor.errors import QuizError
from quizeditor.formats.flattening import Flattened
from quizeditor.formats.moodle.common.html_writing import escaped, lines, paragraph
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.lookup import Lookup
from quizeditor.model import Sound
from quizeditor.model.item import Option
from quizeditor.model.media import Medium
from quizeditor.text.cleaning import storable
from quizeditor.text.names import base_name

MISSING_PICTURES = N_("Pictures whose files are missing or cannot be read")
_MISSING_SOUNDS = N_("Sounds whose files are missing or cannot be read")
# Moodle strips these from a file's name, and then would not find the file.
_UNFIT_IN_NAME = re.compile(r"""[\x00-\x1f\x7f&<>"`|':\\/]|^\s|\s$""")


def add_part(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    part = etree.SubElement(parent, tag, attributes)
    etree.SubElement(part, "text").text = text
    return part


def add_fields(parent: Element, **values: object) -> None:
    for tag, value in values.items():
        etree.SubElement(parent, tag).text = str(value)


def add_file(parent: Element, src: str, data: bytes) -> str:
    """Returns its name, which no other file of `parent` has."""
    name = _UNFIT_IN_NAME.sub("_", storable(base_name(src)))
    taken = {each.get("name") for each in parent.iterchildren("file")}
    while name in taken:
        name = f"{len(taken)}-{name}"
    file = etree.SubElement(parent, "file", name=name, path="/", encoding="base64")
    file.text = base64.b64encode(data).decode()
    return name


class Embedder:
    """`number` is that of the question being written, for the list of losses."""

    def __init__(self, flat: Flattened) -> None:
        self.number = 0
        self._flat = flat
        self._lookup = Lookup(flat.files)

    def lose(self, what: str) -> None:
        self._flat.losses.note(what, self.number)

    def read(self, medium: Medium) -> tuple[str, bytes] | None:
        """Its file's name and bytes. One that cannot be read is listed."""
        files = self._flat.files
        name = medium.src if medium.src in files else self._lookup.find(medium.src).name
        if name is not None:
            with suppress(QuizError):
                return name, files[name].read(name)
        self.lose(_MISSING_SOUNDS if isinstance(medium, Sound) else MISSING_PICTURES)
        return None

    def add_html(
        self, parent: Element, tag: str, markup: str, media: Iterable[Medium | None] = ()
    ) -> Element:
        part = add_part(parent, tag, "", format="html")
        part[0].text = markup + "".join(self.figure(part, each) for each in media if each)
        return part

    def add_option(self, parent: Element, tag: str, option: Option) -> Element:
        part = self.add_html(parent, tag, paragraph(option.text), [option.image])
        if not part[0].text:  # Moodle would skip it, though it may be the right one.
            part[0].text = paragraph(storable(option.reading))
        return part

    def figure(self, part: Element, medium: Medium) -> str:
        """Puts its file into `part`, and returns the HTML for it."""
        if (file := self.read(medium)) is None:
            return ""
        src = f"@@PLUGINFILE@@/{quote(add_file(part, *file))}"
        alt = escaped(medium.alt).replace('"', "&quot;")
        if isinstance(medium, Sound):
            tag = f'<audio controls="true" aria-label="{alt}"><source src="{src}"></audio>'
        else:
            tag = f'<img src="{src}" alt="{alt}" class="img-fluid">'
        caption = (
            medium.credit and f'<figcaption class="credit">{lines(medium.credit)}</figcaption>'
        )
        return f"<figure>{tag}{caption}</figure>"
