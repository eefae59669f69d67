"""A dialect's mapping while the teacher corrects it, with the places that there are to pick."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from quizeditor.index.dialects.dialect import Dialect
from quizeditor.index.dialects.infer_marks import beside_the_text, paired_places
from quizeditor.index.dialects.inference import candidates, complete, sample_of
from quizeditor.index.dialects.mapping import FLAGGED, IN_TEXT, KEYED, Mapping, Mark
from quizeditor.index.dialects.paths import is_family, joined
from quizeditor.index.dialects.reading import Reading
from quizeditor.index.dialects.survey import Survey
from quizeditor.model import Question

_SAMPLE = 60


class Place(NamedTuple):
    path: str
    example: str = ""


class MappingDraft:
    def __init__(self, dialect: Dialect) -> None:
        self._files, self._root = dialect.files, dialect.root()
        now = dialect.mapping
        own = Mapping(now.question, now.after, now.before)
        # What could be one question, the present reading first.
        self.units = list(dict.fromkeys([own, *candidates(self._root)]))
        self.unit = own
        self._take(now)

    def _take(self, mapping: Mapping) -> None:
        self.mapping = mapping
        self._records, self.count = sample_of(self._root, mapping, _SAMPLE)
        self._survey = Survey(self._records)

    def sample(self, mapping: Mapping | None = None) -> list[Question]:
        """Questions from all over the file, as they are read."""
        reading = Reading(mapping or self.mapping, self._files)
        return [reading.question(record) for record in self._records]

    def places(self, part: str) -> list[Place]:
        """Where `part`, a field of the mapping, could stand. Its present place is among them."""
        places = {each.path: each.values[0] for each in self._survey.filled()}
        if part == "key" and self.mapping.mark in FLAGGED:
            within = beside_the_text(self.mapping, self._survey)
            columns = (*within, *paired_places(self.mapping, self._survey))
            places = {path: "".join(column.values[:1]) for path, column in columns}
        if part == "image" and self.mapping.html:
            places[IN_TEXT] = ""
        if now := self.place_of(part):
            places.setdefault(now, "")
        return [Place(*pair) for pair in places.items()]

    def place_of(self, part: str) -> str:
        mapping = self.mapping
        if part == "choices":
            return mapping.choices and joined(mapping.choices, mapping.choice_text)
        if part == "answers" and mapping.choices and mapping.answers == mapping.choices:
            return ""
        return str(getattr(mapping, part))

    def set_unit(self, unit: Mapping) -> None:
        self.unit = unit
        self._take(complete(self._root, unit, self._files))

    def set_place(self, part: str, path: str) -> None:
        mapping = self.mapping
        if part == "choices":
            holder = self._repeating_part(path)
            answers = self.place_of("answers") or holder
            inner = path[len(holder) + 1 :] or "."
            self.mapping = replace(mapping, choices=holder, choice_text=inner, answers=answers)
            self.set_mark(mapping.mark if path else Mark.NONE)
        elif part == "key":
            self.mapping = self._most_answered(self._with_labels(replace(mapping, key=path)))
        elif part == "answers":
            self.mapping = replace(mapping, answers=path or mapping.choices)
        else:
            self.mapping = replace(mapping, **{part: path})  # type: ignore[arg-type]

    def set_mark(self, mark: Mark) -> None:
        """Also proposes the place of the mark; the teacher sees it, and may pick another."""
        old_key = self.mapping.key
        self.mapping = bare = replace(self.mapping, mark=mark, key="", label="")
        if mark in (*KEYED, *FLAGGED):
            keys = [place.path for place in self.places("key")]
            keys.sort(key=lambda key: key != old_key)
            free = (key for key in keys if key != self.place_of("choices"))
            trials = [each for key in free for each in self._with_labels(replace(bare, key=key))]
            self.mapping = self._most_answered(trials or [bare])

    def _with_labels(self, mapping: Mapping) -> list[Mapping]:
        labels = dict(beside_the_text(mapping, self._survey)) if mapping.mark is Mark.LABEL else {}
        return [replace(mapping, label=label) for label in (*labels, "")]

    def _most_answered(self, mappings: Iterable[Mapping]) -> Mapping:
        def answered(mapping: Mapping) -> int:
            return sum(bool(each.choices and each.right_answers) for each in self.sample(mapping))

        return max(mappings, key=answered)

    def _repeating_part(self, path: str) -> str:
        """ "choices/choice" in "choices/choice/text"."""
        steps = path.split("/")
        for end in range(1, len(steps)):
            prefix = "/".join(steps[:end])
            column = self._survey.columns.get(prefix)
            if is_family(prefix) or (column and column.widest > 1):
                return prefix
        return path
