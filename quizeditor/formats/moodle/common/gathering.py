"""Gathers the questions of one file, and says what could not come with them."""

import base64
import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote, unquote_to_bytes

from quizeditor import limits
from quizeditor.formats.moodle.common.categories import Category, category_at, topics_of
from quizeditor.formats.moodle.common.rich_text import RichText, TextFormat, read_rich
from quizeditor.formats.results import Imported
from quizeditor.formats.source import Source
from quizeditor.i18n import N_, _
from quizeditor.model import Picture, Question
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.cleaning import in_form, one_line
from quizeditor.text.names import base_name

NAMES = N_("The questions' names in Moodle were left out.")
FEEDBACK = N_("Feedback on single answers and hints were left out. General feedback was kept.")
NOT_A_QUESTION = N_("This is not a question, so it was left out: “{text}”")

_NO_ANSWER = N_("The file gives no right answer, so this question is a draft.")
_EMBEDDED = "@@PLUGINFILE@@"
_DATA = re.compile(r"data:(?:image/(\w+))?[^,]*?(;base64)?,", re.I)
_LONGEST_QUOTED = 60


class Gatherer:
    """`start` a question, read its parts, and `add` it."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.imported = Imported(source.name)
        self._category: Category = ()
        self._categories: list[Category] = []
        self._stored: dict[bytes, StoredFile] = {}
        self._general: dict[str, None] = {}
        self._line = 0
        self.files: Mapping[str, str] = {}  # of the part being read, in Base64, by their paths
        self._said: set[str] = set()

    def start(self, line: int) -> None:
        self._line, self._said = line, set()

    def enter(self, path: str) -> None:
        self._category = category_at(path)

    def note(self, reason: str, **quoted: str) -> None:
        fields = {name: one_line(text, _LONGEST_QUOTED) for name, text in quoted.items()}
        if (sentence := _(reason).format_map(fields)) not in self._said:
            self._said.add(sentence)
            self.imported.note(_("Line {number}").format(number=self._line), sentence)

    def note_once(self, reason: str) -> None:
        """For what nearly every question has: a note for each would hide those that matter."""
        self._general[reason] = None

    def text(self, markup: str, text_format: TextFormat) -> str:
        """For a part that can have no picture. One that is only a picture takes its description."""
        rich = self._read(markup, text_format)
        for picture in rich.pictures:
            reason = N_("An answer cannot hold a picture, so “{name}” was left out.")
            self.note(reason, name=_name_of(picture.src))
        return rich.text or " ".join(picture.alt for picture in rich.pictures).strip()

    def illustrated(self, markup: str, text_format: TextFormat) -> tuple[str, Picture | None]:
        rich = self._read(markup, text_format)
        kept = None
        for picture in rich.pictures:
            if kept is None:
                kept = self.picture(picture)
            else:
                reason = N_("There is room for one picture only, so “{name}” was left out.")
                self.note(reason, name=_name_of(picture.src))
        return rich.text, kept

    def picture(self, named: Picture) -> Picture | None:
        name = _name_of(named.src)
        try:
            stored = self._find(named.src)
        except ValueError:
            self.note(N_("The picture “{name}” is damaged, so it was left out."), name=name)
            return None
        if stored:
            return self.imported.picture(name, stored, named.alt, named.credit)
        if "://" in named.src:
            reason = N_("The picture “{name}” is on the internet, and was not fetched.")
            self.note(reason, name=named.src)
        else:
            self.note(N_("The picture “{name}” was not found."), name=name)
        return None

    def add(self, question: Question, why_draft: str = _NO_ANSWER, **quoted: str) -> None:
        if not question.right_answers:
            self.note(why_draft, **quoted)
        self.imported.add(question)
        self._categories.append(self._category)

    def finish(self) -> Imported:
        topics, questions = topics_of(self._categories), self.imported.questions
        for at, category in enumerate(self._categories):
            if category:
                questions[at] = replace(questions[at], topic=topics[category])
        for reason in self._general:
            self.imported.note("", _(reason))
        return self.imported

    def _read(self, markup: str, text_format: TextFormat) -> RichText:
        limits.ELEMENTS.check(markup.count("<"), self.source.name)
        rich = read_rich(markup, text_format)
        for address in (*(picture.src for picture in rich.pictures), *rich.media):
            if not _DATA.match(address):
                self.source.mention(
                    unquote(address.partition("?")[0]).removeprefix(f"{_EMBEDDED}/")
                )
        if rich.has_tex:
            self.note(N_("A formula is too complex for plain text, so it was kept as TeX."))
        for address in rich.media:
            name = address if "://" in address else _name_of(address)
            self.note(N_("The sound, video or link “{name}” was left out."), name=name)
        return rich

    def _find(self, src: str) -> StoredFile | None:
        if inline := _DATA.match(src):
            data = unquote_to_bytes(src[inline.end() :])
            return self._store(_decoded(data) if inline[2] else data)
        path = src.removeprefix(_EMBEDDED).lstrip("/") if src.startswith(_EMBEDDED) else src
        spellings = (in_form("NFC", unquote(path.partition("?")[0])), in_form("NFC", path))
        for name in (*spellings, base_name(spellings[0])):
            if name in self.files:
                return self._store(_decoded(self.files[name].encode()))
        return self.source.picture(spellings[0])

    def _store(self, data: bytes) -> StoredFile:
        """Moodle repeats a picture in every question that shows it."""
        return self._stored.setdefault(data, StoredFile.in_memory(data))


def _decoded(encoded: bytes) -> bytes:
    return base64.b64decode(encoded + b"==")


def _name_of(src: str) -> str:
    if inline := _DATA.match(src):
        return f"picture.{inline[1] or 'png'}"
    return base_name(unquote(src.partition("?")[0]))
