"""Hypothesis strategies for quizzes, and for damage to bytes."""

from hypothesis import strategies as st

from quizeditor.model import Choice, Kind, Picture, Question, Quiz, is_blank
from quizeditor.model.kinds import KINDS
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.question import with_body
from quizeditor.text.cleaning import storable

ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from("con. \r\x0b\ud800"))
PICTURE_NAMES = ("a.png", "čebela.png", "Straße 1.png", "città & co.png", "a#1%20.png", " b.png")
_TRICKY = (*" \t\r\n\u00a0\u0085\u2028\ufeff&<>\"'čßà😀", "\r\n", "]]>", "&amp;", "<b>", "<!--")

texts = st.lists(st.sampled_from(_TRICKY) | st.characters(), max_size=6).map(
    lambda parts: storable("".join(parts))
)
filled_texts = st.tuples(texts, texts).map(
    lambda ends: "x".join(ends) if is_blank("".join(ends)) else "".join(ends)
)
pictures = st.none() | st.builds(Picture, st.sampled_from(PICTURE_NAMES), texts, texts)


@st.composite
def bodies(draw, *, finished: bool):
    """Of every kind."""
    words = filled_texts if finished else texts
    kind = draw(st.sampled_from(Kind))
    if kind is Kind.OPEN:
        return OpenAnswer(tuple(draw(st.lists(words, min_size=int(finished), max_size=4))))
    most = {Kind.CHOICE: 4, Kind.TRUE_FALSE: 2}[kind]
    choices = st.builds(Choice, words, st.booleans())
    options = draw(st.lists(choices, min_size=2 * finished, max_size=most))
    if finished and not any(option.correct for option in options):
        options[-1] = Choice(options[-1].text, True)
    return KINDS[kind](tuple(options))


@st.composite
def questions(draw, *, finished: bool) -> Question:
    question = Question(
        draw(filled_texts if finished else texts),
        topic=draw(texts),
        image=draw(pictures),
        answer_image=draw(pictures),
        explanation=draw(texts),
    )
    return with_body(question, draw(bodies(finished=finished)))


def quizzes(*, finished: bool) -> st.SearchStrategy[Quiz]:
    return st.builds(
        Quiz,
        texts,
        st.lists(questions(finished=finished), min_size=int(finished), max_size=3),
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
