"""Makes matching questions of a list, a set of photos or the covers of a picture."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple, Protocol

from quizeditor.distractors.entries import Entries, Entry
from quizeditor.distractors.grouping import groups_of
from quizeditor.distractors.plans import Line, Outcome, Plan, is_too_long
from quizeditor.distractors.pools import is_yes_or_no, names_other_choices
from quizeditor.distractors.reasons import Note
from quizeditor.distractors.words import names_question_mark
from quizeditor.i18n import language, primary_language
from quizeditor.model import Picture, Question
from quizeditor.model.content import Content, is_blank, joined
from quizeditor.model.decimals import as_decimal
from quizeditor.model.item import Item
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.progress import Progress, silent, stepper, tracked

# These become the quiz's own text, so they follow its language and not the window's.
_INSTRUCTIONS = {
    "de": ("Ordne zu.", "Was liegt unter jeder Zahl? Ordne zu."),
    "en": ("Match the pairs.", "What is under each number? Match the pairs."),
    "es": ("Une las parejas.", "¿Qué hay debajo de cada número? Une las parejas."),
    "fr": ("Associe les paires.", "Qu’y a-t-il sous chaque numéro ? Associe les paires."),
    "hr": ("Spoji parove.", "Što je ispod svakog broja? Spoji parove."),
    "it": ("Abbina le coppie.", "Che cosa c’è sotto ogni numero? Abbina le coppie."),
    "sl": ("Poveži pare.", "Kaj je pod posamezno številko? Poveži pare."),
}


class Cover(NamedTuple):
    picture: int  # the same for the covers of one picture
    top: int
    left: int


class Covers(Protocol):
    """The selected questions that ask what is under a cover."""

    at: dict[int, Cover]  # by row
    differing: set[int]  # the rows whose picture is only nearly that of a set

    def numbered(self, rows: Sequence[int]) -> tuple[str, str | None]:
        """Makes a picture with their covers numbered, and one with those lifted, and names them."""


class _Setting(NamedTuple):
    """What the pairs of one question have in common."""

    topic: str
    wording: Content = ""  # with an ellipsis for the left sides
    picture: Hashable = None  # that of the whole question
    kind: Hashable = None


class Matching(Plan):
    """A line shows a left side and offers its right side. A heading is a new question's text."""

    def __init__(
        self,
        entries: Entries,
        rows: Sequence[int],
        covers: Covers,
        size: int,
        keeps_old: bool,
        progress: Progress = silent,
    ) -> None:
        """`size` is the most pairs that a question gets."""
        super().__init__(entries, rows)
        self._covers, self._size, self._keeps_old = covers, size, keeps_old
        self._maybe_right = cache(entries.maybe_right)
        self._obstacles = {row: each for row in rows if (each := self._obstacle(row))}
        self._usable = [entries.at[row] for row in rows if row not in self._obstacles]
        self._wordings = Counter((each.question.topic, each.wording) for each in self._usable)
        self._pictures = Counter((each.question.topic, each.media) for each in self._usable)
        self._random = Random(len(rows))
        self._arrange(self._usable, progress)

    def renew(self, line: Line, progress: Progress = silent) -> bool:
        """Groups them all anew. Those that are struck stay out."""
        struck = {each.row for each in self.lines if each.struck}
        self._obstacles |= dict.fromkeys(struck, Note.STRUCK)
        usable = [each for each in self._usable if each.row not in self._obstacles]
        self._arrange(self._random.sample(usable, len(usable)), progress)
        return True

    @property
    def changes_something(self) -> bool:
        return any(sum(bool(line.kept) for line in lines) > 1 for _setting, lines in self._groups)

    def outcome(self, progress: Progress = silent) -> Outcome:
        made: dict[int, list[Question]] = {}
        for setting, lines in tracked(self._groups, progress):
            group = [self.entries.at[line.row] for line in lines if line.kept]
            if len(group) < 2:
                for line in lines:
                    line.offers, line.notes = (), [Note.NO_PARTNER if line.kept else Note.STRUCK]
                continue
            question = self._question(setting, group)
            if (old := question.image) and group[0].row in self._covers.at:
                asked, lifted = self._covers.numbered([each.row for each in group])
                answers = ", ".join(each.answer.reading for each in group)
                shown = Picture(lifted, answers, old.credit) if lifted else None
                question = replace(question, image=replace(old, src=asked), answer_image=shown)
            made |= {each.row: [] for each in group} | {min(e.row for e in group): [question]}
        if self._keeps_old:
            return Outcome({}, [each for row in sorted(made) for each in made[row]])
        return Outcome(made)

    def _obstacle(self, row: int) -> Note | None:
        if reason := self.entries.obstacle(row):
            return reason
        entry = self.entries.at[row]
        obstacles = {
            Note.UNCONFIRMED: entry.question.doubt,
            Note.UNFINISHED: not entry.question.body.is_finished("", None),
            Note.HAS_SOUND: entry.question.sound,
            Note.PICTURE_DIFFERS: row in self._covers.differing,
            Note.MANY_ANSWERS: entry.has_many_answers,
            Note.TIED_CHOICES: names_other_choices(entry),
            Note.YES_OR_NO: is_yes_or_no(entry),
        }
        return next((reason for reason, holds in obstacles.items() if holds), None)

    def _arrange(self, usable: Sequence[Entry], progress: Progress) -> None:
        alike: dict[_Setting, list[Entry]] = defaultdict(list)
        for entry in tracked(usable, progress):
            alike[self._setting(entry)].append(entry)
        groups, left, step = [], dict(self._obstacles), stepper(len(usable) // 2, progress)
        for setting, members in alike.items():
            for group in groups_of(_like_beside_like(members), self._size, self._clash):
                step()
                groups.append((setting, group))
        made = []
        for setting, group in tracked(groups, progress):
            group.sort(key=lambda each: (self._covers.at.get(each.row, ()), each.row))
            question = self._question(setting, group)
            if len(group) < 2 or is_too_long(question):
                reason = Note.TOO_LONG if group[1:] else Note.NO_PARTNER
                left |= {each.row: reason for each in group}
            else:
                heading = Line(min(e.row for e in group), [Item(question.text)], is_heading=True)
                made.append((heading, setting, self._lines(setting, group)))
        made.sort(key=lambda each: each[0].row)
        self._groups = [(setting, lines) for _heading, setting, lines in made]
        self.lines = [line for heading, _setting, lines in made for line in (heading, *lines)]
        self.lines += [self._left_alone(row, left[row]) for row in sorted(left)]

    def _setting(self, entry: Entry) -> _Setting:
        question, wording = entry.question, entry.wording
        if cover := self._covers.at.get(entry.row):
            text = "" if names_question_mark(question.text) else question.text
            return _Setting(question.topic, text, cover.picture)
        setting = _Setting(question.topic, kind=(entry.is_forward, bool(question.image)))
        if wording and self._wordings[question.topic, wording] > 1:
            setting = setting._replace(
                wording=wording.with_term(question.text, "…"[: len(entry.term)])
            )
        if question.image and entry.term and self._pictures[question.topic, entry.media] > 1:
            return setting._replace(picture=entry.media)
        return setting

    def _clash(self, first: Entry, second: Entry) -> bool:
        """Whether a pupil could rightly swap their right sides."""
        covers = self._covers.at
        return (first.row in covers and covers[first.row] == covers.get(second.row)) or any(
            any(map(other.meaning.overlaps, self._maybe_right(own)))
            for own, other in ((first, second), (second, first))
        )

    def _left_side(self, setting: _Setting, entry: Entry, number: int) -> Item:
        if entry.row in self._covers.at:
            return Item(str(number))
        text = entry.term if setting.wording else entry.question.text
        return Item(text, entry.question.image if setting.picture is None else None)

    def _lines(self, setting: _Setting, group: Sequence[Entry]) -> list[Line]:
        lines = []
        for number, entry in enumerate(group, 1):
            question, is_cover = entry.question, entry.row in self._covers.at
            has_wrong = any(not (each.correct or each.is_empty) for each in question.choices)
            losses = {
                Note.LOSES_ANSWERS: entry.has_other_answers or has_wrong,
                Note.LOSES_ANSWER_PICTURE: question.answer_image and not is_cover,
            }
            notes = [loss for loss, holds in losses.items() if holds and not self._keeps_old]
            left = self._left_side(setting, entry, number)
            lines.append(Line(entry.row, [left], [entry.answer], notes))
        return lines

    def _question(self, setting: _Setting, group: Sequence[Entry]) -> Question:
        lang = primary_language(self.entries.lang)
        text, about_numbers = _INSTRUCTIONS.get(lang) or _INSTRUCTIONS[language()]
        if group[0].row in self._covers.at:
            text = about_numbers
        pairs = [
            Pair(self._left_side(setting, each, number), each.answer)
            for number, each in enumerate(group, 1)
        ]
        explanations = (
            joined([each.answer.reading, ": ", each.question.explanation])
            for each in group
            if not is_blank(each.question.explanation)
        )
        return Question(
            joined(filter(None, (text, setting.wording)), "\n"),
            topic=setting.topic,
            image=None if setting.picture is None else group[0].question.image,
            explanation=joined(explanations, "\n"),
            points=float(sum(as_decimal(each.question.points) for each in group)),
        ).with_body(Match(tuple(pairs)))


def _like_beside_like(members: Sequence[Entry]) -> list[Entry]:
    """In order of form. An answer that comes again waits until the others have had a turn."""
    first: dict[Hashable, int] = {}
    turns: Counter[Hashable] = Counter()

    def place(entry: Entry) -> tuple[int, ...]:
        sort, rough, exact = (first.setdefault(each, len(first)) for each in entry.form[:3])
        turns[entry.likeness] += 1
        return sort, rough, turns[entry.likeness], exact

    return sorted(members, key=place)
