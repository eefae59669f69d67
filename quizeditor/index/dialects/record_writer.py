"""Writes one question into its element. Only what differs is touched."""

from collections.abc import Sequence

from quizeditor.guessing.keys import Way, resolve
from quizeditor.index.dialects.habits import Habits
from quizeditor.index.dialects.keys import flags_of, label_of, read_options
from quizeditor.index.dialects.mapping import FLAGGED, IN_TEXT, KEYED, Mark
from quizeditor.index.dialects.own_parts import Entry, OwnParts, match_options
from quizeditor.index.dialects.paths import Slot, ending_of, find, value_at
from quizeditor.index.dialects.reading import PictureNames, Reading, as_choices
from quizeditor.index.dialects.slots import Slots
from quizeditor.markup.html import plain as html_text
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Kind, Picture, Question
from quizeditor.model.question import options_of

_FIELDS = ("text", "image", "answer_image", "explanation", "topic", "answers", "choices")


class RecordWriter:
    def __init__(self, habits: Habits, names: PictureNames) -> None:
        self._habits, self._mapping, self._names = habits, habits.mapping, names
        self._reading = Reading(habits.mapping, ())
        self.slots = Slots(habits)

    def marked_up(self, text: str) -> str:
        return html_text.to_html(text.strip()) if self._mapping.html else text.strip()

    def write(self, record: Element, question: Question, old: Question | None) -> None:
        """`old` is what the element says now, or None if it is a fresh copy of another's."""
        mapping, put = self._mapping, self.slots.put
        is_open = question.kind is Kind.OPEN
        changed = {n for n in _FIELDS if not old or getattr(old, n) != getattr(question, n)}
        if old is None:
            self._habits.make_new(record, is_open=is_open)
        elif is_open != (old.kind is Kind.OPEN):
            self._habits.mark_kind(record, is_open=is_open)
        if mapping.image == IN_TEXT and changed & {"text", "image"}:
            is_new = "text" in changed
            markup = self.marked_up(question.text) if is_new else value_at(record, mapping.text)
            put(record, mapping.text, html_text.with_picture(markup, question.image))
        else:
            if "text" in changed:
                put(record, mapping.text, self.marked_up(question.text))
            if "image" in changed:
                self._write_image(record, question.image)
        if "answer_image" in changed:
            put(record, mapping.answer_image, self._written(question.answer_image))
        if "explanation" in changed:
            put(record, mapping.explanation, self.marked_up(question.explanation))
        if "topic" in changed and not mapping.topic.startswith("../"):
            put(record, mapping.topic, self.marked_up(question.topic))
        if changed & {"answers", "choices"}:
            if mapping.mark is Mark.NONE and not (old and _keep_their_places(old, question)):
                put(record, mapping.key, "")  # A key that we cannot read would now mislead.
            self._write_options(record, question, is_copy=old is None)

    def _written(self, picture: Picture | None) -> str:
        if picture is None:
            return ""
        return self._names.bare(picture.src) if self._mapping.bare_names else picture.src

    def _write_image(self, record: Element, picture: Picture | None) -> None:
        mapping, put = self._mapping, self.slots.put
        if picture:
            put(record, mapping.image, self._written(picture))
        put(record, mapping.alt, picture.alt if picture else "")
        put(record, mapping.credit, picture.credit if picture else "")
        if picture is None:
            put(record, mapping.image, "")

    def _write_options(self, record: Element, question: Question, *, is_copy: bool) -> None:
        mapping, options = self._mapping, options_of(question)
        read = [] if is_copy else [each for each in self._reading.options(record) if each.text]
        parts = OwnParts(record, read, self._habits, self.slots)
        sources = match_options(options, as_choices(read))
        entries = [
            Entry(text, option.correct, source)
            for option, source in zip(options, sources, strict=True)
            if (text := self.marked_up(option.text))
        ]
        right = [entry for entry in entries if entry.correct]
        has_own_answers = bool(mapping.answers) and mapping.answers != mapping.choices
        if mapping.mark is Mark.APART:
            self._write_answers(record, right, parts)
            self._write_choices(record, [entry for entry in entries if not entry.correct], parts)
        elif has_own_answers and (question.kind is Kind.OPEN or not mapping.choices):
            self._write_choices(record, [], parts)
            self._write_answers(record, right, parts)
        else:
            if has_own_answers and mapping.answers != mapping.key:
                self._write_answers(record, [], parts)
            if question.kind is Kind.OPEN and right and (len(right) > self._habits.most_answers):
                entries = [_joined(right)]
            self._write_choices(record, entries, parts)

    def _write_answers(self, record: Element, answers: Sequence[Entry], parts: OwnParts) -> None:
        path, holder = self._mapping.answers, self._habits.answer_list
        has_room = self._mapping.mark is Mark.APART and self._habits.has_several_right
        if len(answers) > self._habits.most_answers and not has_room:
            # Its own questions have one answer, so its server may read no more.
            answers = [_joined(answers)]
        if len(answers) <= 1 and len(find(record, path)) <= 1:
            if answers:
                parts.arrange(holder, self.slots.make(record, holder)[:1], answers)
            self.slots.put(record, path, answers[0].text if answers else "")
            return
        slots = parts.arrange(holder, self.slots.resize(record, holder, len(answers)), answers)
        for position, slot in enumerate(slots):
            text = answers[position].text if position < len(answers) else ""
            self._set_text(slot, path[len(holder) + 1 :] or ".", text, holder)

    def _set_text(self, slot: Slot, inner: str, text: str, base: str) -> None:
        places = [slot] if slot.attribute else self.slots.make(slot.element, inner, base=base)
        for place in places[:1]:
            self.slots.set(place, text)

    def _write_choices(self, record: Element, choices: Sequence[Entry], parts: OwnParts) -> None:
        mapping = self._mapping
        if not mapping.choices:
            return
        if mapping.mark is Mark.FIRST:
            choices = sorted(choices, key=lambda choice: not choice.correct)
        count_before = len(find(record, mapping.choices))
        self._drop_removed(parts.unwanted(mapping.choices, choices), count_before, len(choices))
        slots = self.slots.resize(record, mapping.choices, len(choices))
        choices = _cut_to(choices, len(slots))
        slots = parts.arrange(mapping.choices, slots, choices)
        if len(slots) != count_before:
            self.slots.relabel(slots, mapping.choices)
        old = [
            self.marked_up(html_text.from_html(each.text)) if mapping.html else each.text
            for each in read_options(record, mapping)
        ]
        for position, slot in enumerate(slots):
            choice = choices[position] if position < len(choices) else Entry("")
            star = "*" if mapping.mark is Mark.STAR and choice.correct else ""
            if mapping.mark is Mark.STAR or old[position : position + 1] != [choice.text]:
                self._set_text(slot, mapping.choice_text, star + choice.text, mapping.choices)
            if mapping.mark in FLAGGED:
                self._write_flag(slot, choice.correct)
        endings = {ending_of(slot.name) for slot in slots}
        for flag in find(record, self._habits.paired_flags):
            if ending_of(flag.name) not in endings:
                self._habits.drop(flag)
        if mapping.mark in KEYED:
            self._write_key(record, slots, choices)

    def _drop_removed(self, unwanted: Sequence[Slot], before: int, after: int) -> None:
        """Removes the very elements of removed choices, so comments stay beside the others."""
        mapping = self._mapping
        if not (set("#$@") & set(mapping.choices)) and mapping.mark is not Mark.LABEL:
            for slot in unwanted[::-1][: max(0, before - max(1, after))]:
                self._habits.drop(slot)

    def _write_flag(self, choice: Slot, is_right: bool) -> None:
        mapping = self._mapping
        word = self._habits.flag_words[is_right]
        if word is None:
            for flag in flags_of(choice, mapping):
                self._habits.drop(flag)
        elif paired := self._habits.paired_flags:
            for flag in flags_of(choice, mapping) or self.slots.make_paired(choice, paired):
                self.slots.set(flag, word)
        else:
            for flag in self.slots.make(choice.element, mapping.key, base=mapping.choices):
                self.slots.set(flag, word)

    def _write_key(self, record: Element, slots: Sequence[Slot], choices: Sequence[Entry]) -> None:
        mapping, habits = self._mapping, self._habits
        right = {at: choice.text for at, choice in enumerate(choices) if choice.correct}
        is_by_text = mapping.mark is Mark.TEXT
        keys = [right[at] if is_by_text else label_of(slots[at], at, mapping) for at in right]
        if is_by_text and len(choices) == 2 and right:
            both = dict(enumerate(choice.text for choice in choices))
            named = {key: resolve(key, both, [Way.TEXT], {}).right for key in habits.truth_keys}
            keys = [key for key in named if named[key] == right.keys()][:1] or keys
        wording = habits.key_wording
        if mapping.mark is Mark.LETTER:
            keys = [key.upper() if habits.has_capital_keys else key.lower() for key in keys]
        if wording and (len(keys) == 1 or not habits.has_several_right):
            keys = list(map(wording.of, keys, right.values()))
        if not habits.has_several_right:
            keys = keys[:1]
        column = habits.column(mapping.key)
        if keys[1:] and column and column.most > 1:
            places = self.slots.resize(record, mapping.key, len(keys))
            for slot, key in zip(places, keys, strict=False):
                self.slots.set(slot, key)
        else:
            self.slots.put(record, mapping.key, habits.key_separator.join(keys))


def _keep_their_places(old: Question, new: Question) -> bool:
    before, after = ([choice.text for choice in each.choices] for each in (old, new))
    return len(before) == len(after) and all(
        text == earlier or text not in before for text, earlier in zip(after, before, strict=True)
    )


def _joined(answers: Sequence[Entry]) -> Entry:
    source = next((each.source for each in answers if each.source is not None), None)
    return Entry(" / ".join(each.text for each in answers), True, source)


def _cut_to(choices: Sequence[Entry], room: int) -> list[Entry]:
    """Where there are too many, the last wrong ones go."""
    kept = list(choices)
    while len(kept) > room:
        wrong = [position for position, choice in enumerate(kept) if not choice.correct]
        del kept[wrong[-1] if wrong else -1]
    return kept
