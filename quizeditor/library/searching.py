"""Finds questions in the database, by the beginnings of their words, their topic and their kind."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from quizeditor.library.database import NUMBER_BITS, Database, path_in
from quizeditor.library.entries import Entry
from quizeditor.library.words import kind_word, topic_key, topic_word, words_in
from quizeditor.text.cleaning import printable

_MOST_WORDS = 30


class Query(NamedTuple):
    """A question must have every word, and any one of the topics. What is empty lets all pass."""

    text: str = ""
    topics: frozenset[str] = frozenset()
    kind: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(words_in(self.text)))[:_MOST_WORDS]


class Hit(NamedTuple):
    path: Path
    title: str  # of its quiz
    entry: Entry

    @property
    def quiz_name(self) -> str:
        return self.title or printable(self.path.name)


class Matches(NamedTuple):
    hits: list[Hit]  # quiz by quiz, each in its own order
    total: int  # which may be more than were asked for


class Topics(NamedTuple):
    counts: Mapping[str, int]
    titles: frozenset[str]  # those that are only a quiz's title


def search(database: Database, query: Query, most: int = -1) -> Matches:
    """Raises Unusable."""
    source, values = _source(query)
    fields = ", ".join(f"questions.{name}" for name in Entry._fields)
    select = f"""
        SELECT path, title, {fields} FROM questions
        JOIN quizzes ON quizzes.id = questions.id >> {NUMBER_BITS}
        WHERE questions.id IN (SELECT rowid FROM {source} ORDER BY rowid LIMIT ?)
        ORDER BY questions.id
    """
    with database.transaction() as connection:
        rows = connection.execute(select, (*values, most)).fetchall()
        total = len(rows)
        if total == most:
            (total,) = connection.execute(f"SELECT count(*) FROM {source}", values).fetchone()
        paths = {path: path_in(path) for path in {row[0] for row in rows}}
        return Matches([Hit(paths[row[0]], row[1], Entry(*row[2:])) for row in rows], total)


def topics_of(database: Database, query: Query) -> Topics:
    """How many questions it finds under each topic, whichever of those it asks for."""
    source, values = _source(query._replace(topics=frozenset()))
    select = f"""
        SELECT topic, count(*), max(has_topic) FROM questions
        WHERE id IN (SELECT rowid FROM {source})
        GROUP BY topic ORDER BY 2 DESC
    """
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    given: set[str] = set()
    with database.transaction() as connection:
        for topic, count, has_topic in connection.execute(select, values):
            spelling = spellings.setdefault(topic_key(topic), topic)
            counts[spelling] += count
            if has_topic:
                given.add(spelling)
    return Topics(counts, frozenset(counts.keys() - given))


def _source(query: Query) -> tuple[str, list[str]]:
    """What follows FROM, and its values."""
    wanted = [f'"{word}"*' for word in query.words]
    if query.text.strip() and not wanted:
        return "questions WHERE 0", []
    if query.topics:
        wanted.append(f"({' OR '.join(map(topic_word, query.topics))})")
    if query.kind:
        wanted.append(kind_word(query.kind))
    return ("words WHERE words MATCH ?", [" AND ".join(wanted)]) if wanted else ("questions", [])
