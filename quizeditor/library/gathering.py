"""Fetches the questions that a search found from their quizzes, as those are now."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.findings import Severity
from quizeditor.i18n import _, count_questions
from quizeditor.jobs.merging import Taken, take_over
from quizeditor.library.entries import fingerprint_of
from quizeditor.library.reading import is_damaged
from quizeditor.library.repeats import doubting_rivals, without_repeats
from quizeditor.library.searching import Hit
from quizeditor.model import Question, Quiz
from quizeditor.model.doubt import Doubt, Reason
from quizeditor.model.quiz import media_names
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.stored import Store
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import one_line
from quizeditor.text.names import NamePool


class Gathered(NamedTuple):
    taken: Taken
    lang: str  # that most of them have
    duplicates: int
    lost: int  # how many could not be fetched
    troubles: list[str]  # why: a sentence for each such question or quiz


def gather(
    hits: Sequence[Hit], into: Snapshot, pool: NamePool, store: Store, progress: Progress = silent
) -> Gathered:
    """In the order given, with copies of their media, and none that `into` or another repeats."""
    by_quiz: dict[Path, list[Hit]] = defaultdict(list)
    for hit in hits:
        by_quiz[hit.path].append(hit)
    files, troubles, langs = dict(into.files), [], Counter[str]()
    fetched: dict[Hit, Question] = {}
    for path, wanted in tracked(list(by_quiz.items()), progress):
        name = wanted[0].quiz_name
        try:
            source = open_package(path).snapshot
        except QuizError as error:
            failure = _("“{name}” cannot be opened.").format(name=name)
            absence = _("It may have been moved, or be on a disk that is not connected.")
            cause = error.findings[0].message if os.path.lexists(path) else absence
            troubles.append(f"{failure} {cause} ({count_questions(len(wanted))})")
            continue
        found = questions_for(wanted, source)
        text = _("“{question}” has been changed or deleted in “{name}”. Search for it again.")
        lost = (one_line(hit.entry.text, 60) for hit in wanted if hit not in found)
        troubles += [text.format(question=each, name=name) for each in lost]
        part = source.with_quiz(Quiz(questions=tuple(found.values())))
        taken = take_over(part, into.with_files(files), pool, store)
        files.update(taken.files)
        fetched.update(zip(found, taken.questions, strict=True))
        langs[source.quiz.lang] += len(found)
    in_order = {hit: fetched[hit] for hit in hits if hit in fetched}
    copies = without_repeats(in_order, into.with_files(files))
    questions = doubting_rivals(copies, into.quiz.questions)
    used = media_names(Quiz(questions=tuple(questions)))
    taken = Taken(questions, {name: files[name] for name in used if name in files})
    lang = next((lang for lang, _count in langs.most_common() if lang), "")
    return Gathered(taken, lang, len(fetched) - len(questions), len(hits) - len(fetched), troubles)


def questions_for(hits: Sequence[Hit], source: Snapshot) -> dict[Hit, Question]:
    """Those that the quiz still has. One that was hard to read is in doubt from here on."""
    questions, found = source.quiz.questions, {}
    moved: dict[int, Question] | None = None
    errors = (flaw for flaw in source.flaws if flaw.finding.severity is Severity.ERROR)
    misread, is_all_guessed = {flaw.question_id for flaw in errors}, is_damaged(source)
    for hit in hits:
        row, fingerprint = hit.entry.number - 1, hit.entry.fingerprint
        question = questions[row] if row < len(questions) else None
        if question is None or fingerprint_of(question) != fingerprint:
            moved = moved or {fingerprint_of(each): each for each in questions}
            question = moved.get(fingerprint)
        if question and not question.doubt and (is_all_guessed or question._id in misread):
            question = replace(question, doubt=Doubt(Reason.DAMAGED))
        if question:
            found[hit] = question
    return found
