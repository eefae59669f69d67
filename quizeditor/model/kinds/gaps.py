"""A question whose text has gaps to fill, by typing or from a word bank."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from quizeditor.model.blanks import count_blanks, with_numbered_lines
from quizeditor.model.content import GAP, Content, is_blank, joined
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.item import Item
from quizeditor.model.kinds.arranging import distinct, keyed, letter, lettered, mixed, positions
from quizeditor.model.kinds.body import Body, Problem, Prompt
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture
from quizeditor.model.typed_answers import fit_of, typed_text


@dataclass(frozen=True, slots=True)
class Gaps(Body):
    """Each `Blank` of the question's text is one of `gaps`, in order.

    A response has an entry for each gap: the text that was typed, or with a word bank the position
    of one of the prompt's options. None is a gap left empty.
    """

    name = "gaps"

    gaps: tuple[tuple[Content, ...], ...] = ()
    extras: tuple[Content, ...] = ()  # wrong words. If there are any, there is a word bank.
    _seed: int | None = field(default=None, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        gaps = ((each,) if isinstance(each, str) else tuple(each) for each in self.gaps)
        object.__setattr__(self, "gaps", tuple(gaps))
        object.__setattr__(self, "extras", tuple(self.extras))

    def texts(self) -> Sequence[Content]:
        return [*(answer for gap in self.gaps for answer in gap), *self.extras]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        gaps = tuple(tuple(map(change, gap)) for gap in self.gaps)
        return replace(self, gaps=gaps, extras=tuple(map(change, self.extras)))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        accepted = [OpenAnswer(gap).right_answers for gap in self.gaps]
        if len(accepted) == 1:
            return accepted[0]
        return (joined(map(_with_others, accepted), "; "),) if any(accepted) else ()

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        if not self.gaps:
            yield Problem("items-too-few", "gaps")
        elif (places := count_blanks(text)) != len(self.gaps):
            yield Problem("items-too-few", "places", 0, {"places": places, "gaps": len(self.gaps)})
        item = 0
        for number, gap in enumerate(self.gaps, 1):
            if not gap or any(map(is_blank, gap)):
                yield Problem("answer-missing", "gap", item, {"gap": number})
                return
            item += len(gap)
        if blank := [at for at, each in enumerate(self.extras) if is_blank(each)]:
            yield Problem("items-too-few", "blank-extra", item + blank[0])

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        answers, bank = self.right_answers, self.prompt().options
        if answers and bank and all(gap and not is_blank(gap[0]) for gap in self.gaps):
            place = {option.likeness: at for at, option in enumerate(bank)}
            words = [Item(gap[0]) for gap in self.gaps]
            keys = [letter(place[word.likeness]) for word in words]
            numbered_keys = (f"{at}{key}" for at, key in enumerate(keys, 1))
            key = ", ".join(numbered_keys if len(keys) > 1 else keys)
            answers = (keyed(key, answers[0], words), *answers[1:])
        elif answers and len(self.gaps) > 1:
            accepted = (_with_others(OpenAnswer(gap).right_answers) for gap in self.gaps)
            numbered = (joined([f"({at}) ", each]) for at, each in enumerate(accepted, 1))
            answers = (joined(numbered, "; "),)
        return joined([with_numbered_lines(text), *lettered(bank)], "\n"), OpenAnswer(answers)

    def prompt(self) -> Prompt:
        if not self.extras:
            return Prompt()
        words = [*(gap[0] for gap in self.gaps if gap), *self.extras]
        return Prompt(mixed(distinct(map(Item, words)), self._seed))

    def shuffled(self, random: Random) -> Self:
        return replace(self, _seed=random.getrandbits(64))

    def right_response(self) -> list[int] | list[str]:
        if bank := [option.likeness for option in self.prompt().options]:
            return [bank.index(Item(gap[0]).likeness) for gap in self.gaps]
        return [str(gap[0]) for gap in self.gaps]

    def grade(self, response: object) -> Grade:
        if bank := self.prompt().options:
            picks = positions(response, len(self.gaps), len(bank))
            given = [Item() if at is None else bank[at] for at in picks]
            # Picked, not typed: "ljubljana" in the bank is there to be wrong.
            fits = [
                Fit.of(word.likeness in [Item(each).likeness for each in gap])
                for word, gap in zip(given, self.gaps, strict=True)
            ]
        elif isinstance(response, list) and len(response) == len(self.gaps):
            given = [Item("" if each is None else typed_text(each)) for each in response]
            fits = [fit_of(word.text, gap) for word, gap in zip(given, self.gaps, strict=True)]
        else:
            raise ValueError(f"a response must be a list of {len(self.gaps)}")
        return Grade(tuple(fits), "; ".join(word.text or GAP for word in given))


def _with_others(answers: Sequence[Content]) -> Content:
    first, *others = answers or (GAP,)
    return joined([first, " (", joined(others, "; "), ")"]) if others else first
