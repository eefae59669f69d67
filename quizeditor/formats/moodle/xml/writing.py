"""Writes a Moodle XML file, with the pictures inside it."""

import base64
import html
import re
from urllib.parse import quote

from lxml import etree

from quizeditor.errors import QuizError
from quizeditor.findings.loss import Losses
from quizeditor.formats.moodle.common.outgoing import Outgoing, Type, outgoing, tidy
from quizeditor.formats.results import Exported
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.lookup import Lookup
from quizeditor.model import Picture
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import one_line, storable
from quizeditor.text.names import base_name

_MISSING = N_("Pictures whose files are missing or cannot be read")
_LONGEST_NAME = 80
_ODD_SPACING = re.compile(r"\s{2,}|[^\S \n]")
# As entities, these begin no formula.
_TEX_SIGNS = str.maketrans({"\\": "&#92;", "$": "&#36;", "[": "&#91;"})
# Moodle strips these from a file's name, and then would not find the file.
_UNFIT_IN_NAME = re.compile(r"""[\x00-\x1f\x7f&<>"`|':\\/]|^\s|\s$""")


def write(snapshot: Snapshot) -> Exported:
    writer = _Writer(snapshot)
    for each in outgoing(snapshot.quiz, writer.losses):
        writer.add(each)
    data = etree.tostring(writer.root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    return Exported(data, writer.losses.all(), len(snapshot.quiz.questions))


class _Writer:
    def __init__(self, snapshot: Snapshot) -> None:
        self.root = etree.Element("quiz")
        self.losses = Losses()
        self._files = snapshot.files
        self._lookup = Lookup(snapshot.files)

    def add(self, each: Outgoing) -> None:
        if each.category:
            switch = etree.SubElement(self.root, "question", type="category")
            _part(switch, "category", each.category)
        question = each.question
        element = etree.SubElement(self.root, "question", type=each.type.value)
        _part(element, "name", one_line(tidy(question.text), _LONGEST_NAME) or "?")
        for tag, text, picture in (
            ("questiontext", question.text, question.image),
            ("generalfeedback", question.explanation, question.answer_image),
        ):
            part = _part(element, tag, _paragraph(text), format="html")
            if picture and not self._illustrate(part, picture):
                self.losses.note(_MISSING, each.number)
        _add_answers(element, each)

    def _illustrate(self, part: Element, picture: Picture) -> bool:
        found = picture.src if picture.src in self._files else self._lookup.find(picture.src).name
        if found is None:
            return False
        try:
            data = self._files[found].read(found)
        except QuizError:
            return False
        name = _UNFIT_IN_NAME.sub("_", storable(base_name(found)))
        alt, credit = _escaped(tidy(picture.alt)), _lines(tidy(picture.credit))
        tag = f'<img src="@@PLUGINFILE@@/{quote(name)}" alt="{alt}" class="img-fluid">'
        caption = credit and f'<figcaption class="credit">{credit}</figcaption>'
        part[0].text = f"{part[0].text}<figure>{tag}{caption}</figure>"
        file = etree.SubElement(part, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(data).decode()
        return True


def _add_answers(element: Element, each: Outgoing) -> None:
    if each.type is Type.CHOICE:
        etree.SubElement(element, "single").text = str(each.is_single).lower()
        # Shuffling would spoil a choice such as "both of the above".
        etree.SubElement(element, "shuffleanswers").text = "false"
        etree.SubElement(element, "answernumbering").text = "abc"
    elif each.type is Type.SHORT:
        etree.SubElement(element, "usecase").text = "0"
    for at, (text, grade) in enumerate(each.options):
        if each.type is Type.CHOICE:
            _part(element, "answer", _paragraph(text), fraction=grade, format="html")
        else:
            word = ("true", "false")[at] if each.type is Type.TRUE_FALSE else text
            _part(element, "answer", word, fraction=grade, format="moodle_auto_format")


def _part(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    part = etree.SubElement(parent, tag, attributes)
    etree.SubElement(part, "text").text = text
    return part


def _paragraph(text: str) -> str:
    text = tidy(text)
    style = ' style="white-space: pre-wrap"' if _ODD_SPACING.search(text) else ""
    return text and f"<p{style}>{_lines(text)}</p>"


def _lines(text: str) -> str:
    return _escaped(text).replace("\n", "<br>")


def _escaped(text: str) -> str:
    return html.escape(text).translate(_TEX_SIGNS)
