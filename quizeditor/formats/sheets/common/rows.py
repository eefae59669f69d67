"""Turns the rows of one sheet into questions."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from quizeditor import limits
from quizeditor.formats.results import Imported
from quizeditor.formats.sheets.common.answers import AnswerReader, Answers
from quizeditor.formats.sheets.common.grid import Budget, Cells, Placed, Sheet, letter_of, tidy
from quizeditor.formats.sheets.common.layout import ANSWERING, Layout
from quizeditor.formats.sheets.common.looks import singled_out
from quizeditor.formats.source import Role, Source
from quizeditor.i18n import _
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.model import Kind, Picture, Question
from quizeditor.text.cleaning import one_line

_INSTRUCTION = re.compile(r"\((?:required|optional)\b", re.IGNORECASE)
_RULE = re.compile(r"```\w*|:?-{3,}:?(?: :?-{3,}:?)+")
_TOTAL = re.compile(r"(?:total|sum|skupaj|vsota|summe|gesamt|totale)\w{0,6}(?: \w+)?:?", re.I)
_SECTION = re.compile(r"(?:[^\s?_]+ ){0,4}[^\s?_]*\w:?")
_PICTURES = (Role.PICTURE, Role.ANSWER_PICTURE)
_QUOTED = 80


@dataclass
class _Entry:
    """What belongs to one question."""

    row: int
    rows: list[Cells]
    pictures: list[Placed] = field(default_factory=list)
    section: str = ""


class RowReader:
    def __init__(self, source: Source, imported: Imported, sheet: Sheet, layout: Layout) -> None:
        self._source, self._imported, self._sheet, self._layout = source, imported, sheet, layout
        self._columns = {role: layout.columns(role) for role in Role}
        self._picture_columns = set(layout.columns(*_PICTURES))
        self._notes: list[tuple[int, str]] = list(sheet.remarks)

    def read(self, topic: str = "") -> None:
        """`topic` is for a sheet that has no column for it."""
        self._note_surroundings()
        entries = self._without_sections(self._entries())
        limits.QUESTIONS.check(len(entries), self._source.name)
        answers = AnswerReader(self._layout, [entry.rows for entry in entries])
        marked = singled_out(self._sheet, [e.row for e in entries], self._columns[Role.CHOICE])
        for entry in entries:
            found = answers.read(entry.rows, marked.get(entry.row, ()))
            self._imported.add(self._question(entry, found, entry.section or topic))
        self._notes[:0] = [(self._layout.first_row, remark) for remark in answers.remarks()]
        for row, reason in sorted(self._notes, key=lambda note: note[0]):
            is_named = len(self._imported.sheets) > 1
            place = _("Sheet “{sheet}”, row {number}") if is_named else _("Row {number}")
            self._imported.note(place.format(sheet=self._sheet.name, number=row + 1), reason)

    def _note_surroundings(self) -> None:
        """Titles, and the columns that are not used."""
        layout, unused = self._layout, set(self._columns[Role.IGNORED])
        for row, cells in sorted(self._sheet.rows.items()):
            if row < layout.first_row:
                text = " ".join(cells.values())
                is_title = len(cells) == 1 and len(text) <= _QUOTED and row == min(self._sheet.rows)
                is_title = is_title and not text.startswith("#")
                if row == layout.header_row or _is_rule(cells):
                    continue
                if is_title and not self._imported.title and "template" not in text.lower():
                    self._imported.title = one_line(text)
                else:
                    self._leave_out(row, text)
                continue
            for column in sorted(unused & cells.keys()):
                is_numbering = column == 0 and cells[column].rstrip(".)").isdigit()
                if column in layout.header or not layout.header:
                    unused.remove(column)
                    reason = _("The column “{heading}” was left out.")
                    heading = one_line(layout.header.get(column) or letter_of(column), _QUOTED)
                    self._notes += [] if is_numbering else [(row, reason.format(heading=heading))]
                elif not is_numbering:
                    reason = _("“{text}” stands under no heading, and was left out.")
                    self._notes.append((row, reason.format(text=one_line(cells[column], _QUOTED))))

    def _leave_out(self, row: int, text: str) -> None:
        reason = _("“{text}” is not a question, and was left out.")
        self._notes.append((row, reason.format(text=one_line(text, _QUOTED))))

    def _entries(self) -> list[_Entry]:
        sheet, layout, roles = self._sheet, self._layout, self._layout.roles
        asking, answering = set(self._columns[Role.QUESTION]), set(layout.columns(*ANSWERING))
        is_tall = len(self._columns[Role.CHOICE]) == 1
        inherited, continued, headings = self._merged(asking, answering)
        # A template has its topics and types filled in ahead. Our own rows are all questions.
        prepared = set(() if layout.is_own else layout.columns(Role.TOPIC, Role.KIND))
        entries: list[_Entry] = []
        for row in sorted(sheet.rows.keys() | sheet.pictures.keys()):
            whole, pictures = sheet.rows.get(row, {}), sheet.pictures.get(row, [])
            cells = {c: text for c, text in whole.items() if roles[c] is not Role.IGNORED}
            if row < layout.first_row or not cells:
                if row in continued and entries:
                    entries[-1].pictures += pictures
                else:
                    self._leave_out_pictures(row, pictures)
            elif whole == layout.header or _is_rule(whole):
                continue
            elif (row in headings and len(cells) == 1) or self._is_instruction(row, whole):
                self._leave_out(row, " ".join(cells.values()))
                self._leave_out_pictures(row, pictures)
            elif cells.keys() <= prepared and not pictures:
                self._leave_out(row, " ".join(cells.values()))
            elif entries and (
                (is_tall and not asking & cells.keys())
                or (row in continued and len(self._columns[Role.CHOICE]) < 2)
            ):
                entries[-1].rows.append(cells)
                entries[-1].pictures += pictures
            else:
                entries.append(_Entry(row, [inherited.get(row, {}) | cells], list(pictures)))
        return entries

    def _without_sections(self, entries: list[_Entry]) -> list[_Entry]:
        """A total at the end is no question. Nor are bare names above groups of questions."""
        if len(entries) > 1 and (total := self._total_in(entries[-1])):
            self._leave_out(entries.pop().row, total)
        if not entries or self._columns[Role.TOPIC] or not self._lone_text(entries[0]):
            return entries
        names = {
            entry.row: text
            for entry, following in pairwise(entries)
            if _SECTION.fullmatch(text := self._lone_text(entry)) and not self._lone_text(following)
        }
        questions = [entry for entry in entries if entry.row not in names]
        asked = sum("?" in self._text(entry, self._columns[Role.QUESTION]) for entry in questions)
        # In a word list, a lone word just lacks its answer.
        if entries[0].row not in names or len(names) < 2 or 2 * asked <= len(questions):
            return entries
        section = ""
        for entry in entries:
            entry.section = section = names.get(entry.row, section).rstrip(":")
        return questions

    def _total_in(self, entry: _Entry) -> str:
        """Its label. A sum under the keys is no answer."""
        text = self._text(entry, self._columns[Role.QUESTION])
        others = [at for at in entry.rows[0] if self._layout.roles[at] is not Role.QUESTION]
        is_bare = set(others) <= set(self._columns[Role.KEY]) and len(entry.rows) == 1
        return text if is_bare and not entry.pictures and _TOTAL.fullmatch(text) else ""

    def _lone_text(self, entry: _Entry) -> str:
        """The question's cell, if the entry has nothing else."""
        is_lone = sum(map(len, entry.rows)) == 1 and not entry.pictures
        return self._text(entry, self._columns[Role.QUESTION]) if is_lone else ""

    def _merged(
        self, asking: set[int], answering: set[int]
    ) -> tuple[dict[int, Cells], set[int], set[int]]:
        """Texts that reach down into later rows, the rows that a question reaches into, and the
        rows that are one heading across the table."""
        inherited: dict[int, Cells] = {}
        continued: set[int] = set()
        headings = set()
        budget, last = Budget(self._source.name), max([0, *self._sheet.rows, *self._sheet.pictures])
        for top, left, bottom, right in self._sheet.spans:
            text = self._sheet.rows.get(top, {}).get(left)
            if not text or top < self._layout.first_row:
                continue
            if left not in answering and any(left < column <= right for column in answering):
                headings.add(top)
            below = range(top + 1, min(bottom, last) + 1)
            budget.spend(len(below))
            for row in below:
                inherited.setdefault(row, {})[left] = text
            continued.update(below if left in asking else ())
        return inherited, continued, headings

    def _is_instruction(self, row: int, cells: Cells) -> bool:
        """As in the second row of Quizizz's sheet."""
        is_second = bool(self._layout.header) and row == self._layout.first_row
        return is_second and sum(bool(_INSTRUCTION.search(text)) for text in cells.values()) > 2

    def _question(self, entry: _Entry, answers: Answers, topic: str) -> Question:
        kind, options, is_unmarked, doubt = answers
        if is_unmarked:
            self._imported.has_unmarked_choices = True
            if self._source.options.first_is_right:
                options[0] = replace(options[0], correct=True)
        if doubt:
            self._notes.append((entry.row, doubt))
        image, answer_image = self._pictures(entry)
        return Question(
            self._text(entry, self._columns[Role.QUESTION]),
            tuple(option.text for option in options) if kind is Kind.OPEN else (),
            () if kind is Kind.OPEN else tuple(options),
            kind=kind,
            topic=self._text(entry, self._columns[Role.TOPIC]) or topic,
            image=image,
            answer_image=answer_image,
            explanation=self._text(entry, self._columns[Role.EXPLANATION]),
        )

    def _text(self, entry: _Entry, columns: list[int]) -> str:
        return "\n".join([cells[c] for cells in entry.rows for c in columns if c in cells])

    def _pictures(self, entry: _Entry) -> tuple[Picture | None, Picture | None]:
        if not entry.pictures and all(map(self._picture_columns.isdisjoint, entry.rows)):
            return None, None
        placed: dict[Role, Placed] = {}
        for each in sorted(entry.pictures, key=lambda picture: picture.column):
            under = self._layout.roles[each.column : each.column + 1] or (Role.IGNORED,)
            is_answer = under[0] in (Role.ANSWER_PICTURE, Role.ANSWER, Role.EXPLANATION)
            role = _PICTURES[is_answer]
            if role in placed or under[0] in (Role.CHOICE, Role.WRONG):
                self._leave_out_pictures(entry.row, [each])
            else:
                placed[role] = each
        first, second = (self._picture(entry, role, placed.get(role)) for role in _PICTURES)
        return first, second

    def _picture(self, entry: _Entry, role: Role, placed: Placed | None) -> Picture | None:
        name = self._text(entry, self._columns[role][:1])
        if not name and not placed:
            return None
        stored = placed.stored if placed else None
        if placed and not has_picture_suffix(name):
            name = placed.name
        stored = stored or self._source.picture(name)
        if stored is None:
            if "://" in name:
                reason = _(
                    "The picture at {name} was not downloaded. Save it, and add it yourself."
                )
            else:
                reason = _("The picture “{name}” was not found beside the file.")
            self._notes.append((entry.row, reason.format(name=one_line(name, 200))))
            return None
        alt, credit = (self._text(entry, self._about(role, x)) for x in (Role.ALT, Role.CREDIT))
        if placed and not alt and not has_picture_suffix(placed.alt):
            alt = tidy(placed.alt)
        return self._imported.picture(name, stored, alt, credit)

    def _about(self, picture: Role, detail: Role) -> list[int]:
        """A description or a source belongs to the nearest picture column on its left."""

        def owner(column: int) -> Role:
            roles = reversed(self._layout.roles[:column])
            return next((role for role in roles if role in _PICTURES), Role.PICTURE)

        return [column for column in self._columns[detail] if owner(column) is picture]

    def _leave_out_pictures(self, row: int, pictures: list[Placed]) -> None:
        if pictures:
            reason = _("A picture was left out: only a question and its answer can each have one.")
            self._notes.append((row, reason))


def is_surely_question(text: str, *, has_topics: bool) -> bool:
    """Whether this, in the questions' column, is one whatever the rest of its row holds."""
    if "?" in text:
        return True
    is_section = not has_topics and _SECTION.fullmatch(text)
    return not (is_section or _TOTAL.fullmatch(text) or text.startswith(("```", "---", ":--")))


def _is_rule(cells: Cells) -> bool:
    """A line around or inside a table that was copied from a chat."""
    return bool(_RULE.fullmatch(" ".join(cells.values())))
