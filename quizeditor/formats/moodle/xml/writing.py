"""Writes a Moodle XML file, with the pictures inside it."""

import base64
import html
import re
from urllib.parse import quote

from lxml import etree

from quizeditor.errors import QuizError
from quizeditor.formats.flattening import CAPTIONED_PICTURES, Flattened
from quizeditor.formats.moodle.common.outgoing import MOODLE, Outgoing, Type, outgoing
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.lookup import Lookup
from quizeditor.model import Picture
from quizeditor.text.cleaning import one_line, storable
from quizeditor.text.names import base_name

HOLDS = MOODLE._replace(parts={*MOODLE.parts, *CAPTIONED_PICTURES}, picture_files=True)
_MISSING = N_("Pictures whose files are missing or cannot be read")
_LONGEST_NAME = 80
_ODD_SPACING = re.compile(r"\s{2,}|[^\S \n]")
# As entities, these begin no formula.
_TEX_SIGNS = str.maketrans({"\\": "&#92;", "$": "&#36;", "[": "&#91;"})
# Moodle strips these from a file's name, and then would not find the file.
_UNFIT_IN_NAME = re.compile(r"""[\x00-\x1f\x7f&<>"`|':\\/]|^\s|\s$""")


def write(flat: Flattened) -> bytes:
    root, lookup = etree.Element("quiz"), Lookup(flat.files)
    for each in outgoing(flat):
        if each.category:
            _part(etree.SubElement(root, "question", type="category"), "category", each.category)
        question = each.question
        element = etree.SubElement(root, "question", type=each.type.value)
        _part(element, "name", one_line(question.text, _LONGEST_NAME) or "?")
        for tag, text, picture in (
            ("questiontext", question.text, question.image),
            ("generalfeedback", question.explanation, question.answer_image),
        ):
            part = _part(element, tag, _paragraph(text), format="html")
            if picture and not _illustrate(part, picture, flat, lookup):
                flat.losses.note(_MISSING, each.number)
        _add_answers(element, each)
    flat.losses.sort_by_question()
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _illustrate(part: Element, picture: Picture, flat: Flattened, lookup: Lookup) -> bool:
    found = picture.src if picture.src in flat.files else lookup.find(picture.src).name
    if found is None:
        return False
    try:
        data = flat.files[found].read(found)
    except QuizError:
        return False
    name = _UNFIT_IN_NAME.sub("_", storable(base_name(found)))
    alt, credit = _escaped(picture.alt), _lines(picture.credit)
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
    style = ' style="white-space: pre-wrap"' if _ODD_SPACING.search(text) else ""
    return text and f"<p{style}>{_lines(text)}</p>"


def _lines(text: str) -> str:
    return _escaped(text).replace("\n", "<br>")


def _escaped(text: str) -> str:
    return html.escape(text).translate(_TEX_SIGNS)
