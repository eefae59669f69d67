"""Hypothesis strategies for quizzes, and for damage to bytes."""

from dataclasses import replace
from decimal import Decimal

from hypothesis import strategies as st

from quizeditor.markup.tex import formula
from quizeditor.model import Choice, Kind, Picture, Question, Quiz, Sound, is_blank
from quizeditor.model.content import Blank, Mark, Run, joined
from quizeditor.model.item import Item
from quizeditor.model.kinds import KINDS_OF_FORMAT_1, class_of
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.text.cleaning import storable

ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from("con. \r\x0b\ud800"))
PICTURE_NAMES = ("a.png", "čebela.png", "Straße 1.png", "città & co.png", "a#1%20.png", " b.png")
SOUND_NAMES = ("tone.wav", "žvižg 1.wav")
_TRICKY = (*" \t\r\n\u00a0\u0085\u2028\ufeff&<>\"'čßà😀", "\r\n", "]]>", "&amp;", "<b>", "<!--")

texts = st.lists(st.sampled_from(_TRICKY) | st.characters(), max_size=6).map(
    lambda parts: storable("".join(parts))
)
filled_texts = st.tuples(texts, texts).map(
    lambda ends: "x".join(ends) if is_blank("".join(ends)) else "".join(ends)
)
some_picture = st.builds(Picture, st.sampled_from(PICTURE_NAMES), texts, texts)
pictures = st.none() | some_picture
sounds = st.none() | st.builds(Sound, st.sampled_from(SOUND_NAMES), texts, texts)

_TEX = (r"\frac{3}{4}", "x^2", r" \sqrt{a<b} ", r"\begin{cases}x=1\\y=2\end{cases}")
_marks = st.sampled_from([Mark.NONE, *Mark, Mark.BOLD | Mark.UNDERLINED])
_shifts = st.sampled_from(["", "", "", "^", "_", "^_"])
_formulas = st.builds(
    lambda tex, marks, shift: formula(tex)._replace(marks=marks, shift=shift),
    st.sampled_from(_TEX),
    _marks,
    _shifts,
)
_pieces = st.lists(st.builds(Run, texts, _marks, _shifts) | _formulas, max_size=3)
rich_texts = texts | _pieces.map(joined)
filled_rich_texts = rich_texts.map(lambda text: joined([text, "x"]) if is_blank(text) else text)


def _decimals(least, most):
    return st.decimals(least, most, places=2)


def _words(finished, version):
    if version == 1:
        return filled_texts if finished else texts
    return filled_rich_texts if finished else rich_texts


@st.composite
def bodies(draw, *, finished: bool, version: int = 1):
    """Of every kind that this version of the format holds."""
    words, least = _words(finished, version), int(finished)
    items = st.builds(Item, words)
    if version > 1:
        items |= st.builds(Item, rich_texts, some_picture)
    extras = st.lists(words, max_size=2)
    match kind := draw(st.sampled_from(KINDS_OF_FORMAT_1 if version == 1 else Kind)):
        case Kind.OPEN:
            return OpenAnswer(tuple(draw(st.lists(words, min_size=least, max_size=4))))
        case Kind.NUMBER:
            values = _decimals(-1000, 1000) | st.just(Decimal("6.626e-34"))
            values = values if finished else values | st.none()
            return Number(draw(values), draw(_decimals(0, 2)), draw(texts))
        case Kind.ORDER:
            return Order(draw(st.lists(items, min_size=2 * least, max_size=4)))
        case Kind.MATCH:
            pairs = st.lists(st.builds(Pair, items, items), min_size=2 * least, max_size=3)
            return Match(draw(pairs), draw(extras))
        case Kind.GAPS:
            gaps = st.lists(st.lists(words, min_size=least, max_size=2), min_size=least, max_size=3)
            return Gaps(draw(gaps), draw(extras))
        case Kind.SPOT:
            at = _decimals(0, "0.5") if finished else _decimals(-1, 2)
            size = _decimals("0.01", "0.5") if finished else at
            spots = st.builds(Spot, at, at, size, size, rich_texts)
            return Spots(draw(st.lists(spots, min_size=least, max_size=2)))
    most = {Kind.CHOICE: 4, Kind.TRUE_FALSE: 2}[kind]
    choices = st.builds(lambda i, right: Choice(i.text, right, image=i.image), items, st.booleans())
    options = draw(st.lists(choices, min_size=2 * least, max_size=most))
    if finished and not any(option.correct for option in options):
        options[-1] = replace(options[-1], correct=True)
    return class_of(kind)(tuple(options))


@st.composite
def questions(draw, *, finished: bool, version: int = 1) -> Question:
    """With all that this version of the format holds."""
    body, text = draw(bodies(finished=finished, version=version)), draw(_words(finished, version))
    for _gap in getattr(body, "gaps", ()):
        text = joined([text, Blank(draw(_marks), draw(_shifts)), draw(rich_texts)])
    question = Question(
        text,
        topic=draw(texts),
        image=draw(some_picture if finished and isinstance(body, Spots) else pictures),
        answer_image=draw(pictures),
        explanation=draw(_words(False, version)),
    )
    if version > 1:
        points = draw(st.just(1) | _decimals("0.01", 100))
        question = replace(question, sound=draw(sounds), points=points)
        question = replace(question, keep_order=draw(st.booleans()))
    return question.with_body(body)


def quizzes(*, finished: bool, version: int = 1) -> st.SearchStrategy[Quiz]:
    each = questions(finished=finished, version=version)
    return st.builds(
        Quiz,
        texts,
        st.lists(each, min_size=int(finished), max_size=3),
        author=texts,
        description=texts,
        lang=st.sampled_from(["", "sl", "de-AT"]),
    )


@st.composite
def damaged(draw, originals: list[bytes], splinters: list[bytes]) -> bytes:
    """One of `originals`, with a few pieces overwritten, added, dropped, repeated or cut off."""
    data = draw(st.sampled_from(originals))
    pieces = st.sampled_from(splinters) | st.binary(min_size=1, max_size=4)
    # Hypothesis favours small numbers, which would put most damage into the first bytes.
    places = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 5))):
        at, length = places.randint(0, len(data)), places.randint(1, 40)
        harm = draw(st.sampled_from(["overwrite", "overwrite", "add", "drop", "repeat", "cut"]))
        if harm in ("overwrite", "add"):
            piece = draw(pieces)
            data = data[:at] + piece + data[at + len(piece) * (harm == "overwrite") :]
        elif harm == "drop":
            data = data[:at] + data[at + length :]
        elif harm == "repeat":
            data = data[: at + length] + data[at:]
        else:
            data = data[:at]
    return data
