"""Word lists, and what the three conversions make of them."""

from types import SimpleNamespace

from quizeditor import Question, Quiz
from quizeditor.distractors.entries import Entries
from quizeditor.distractors.matching import Matching
from quizeditor.distractors.reversing import Reversing
from quizeditor.distractors.wrong_choices import WrongChoices
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot

WORDS = (
    "dog=pes; house=hiša; water=voda; window=okno; teacher=učitelj; school=šola; bread=kruh; "
    "night=noč; flower=roža; bridge=most; chair=stol; knife=nož; brother=brat; weather=vreme; "
    "kitchen=kuhinja; mountain=gora; shoe=čevelj; mouth=usta; week=teden; snow=sneg; "
    "thought=misel; wheel=kolo; sheep=ovca; cheese=sir; church=cerkev; daughter=hči; "
    "shadow=senca; strawberry=jagoda; clock=ura; honey=med; throat=grlo; feather=pero; "
    "meadow=travnik; king=kralj; beach=plaža; wood=les; light=svetloba; truth=resnica; "
    "cloud=oblak; island=otok"
)
CAPITALS = "Peru=Lima; France=Paris; South Korea=Seoul; South Sudan=Juba; Japan=Tokyo; Italy=Rome"


def listed(pairs: str, wording="{}", **fields) -> list[Question]:
    """From "text=answer; text=answer+another"."""
    split = (pair.rsplit("=", 1) for pair in pairs.split("; "))
    return [Question(wording.format(a), tuple(b.split("+")), **fields) for a, b in split]


def _entries(questions, lang, files):
    stored = {name: StoredFile.in_memory(data) for name, data in (files or {}).items()}
    return Entries(Snapshot(Quiz("", questions), stored), lang)


def suggesting(questions, rows=None, *, size=4, lang="en", files=None) -> WrongChoices:
    return WrongChoices(_entries(questions, lang, files), rows or range(len(questions)), size)


def matching(questions, *, lang="en", keeps_old=False, files=None) -> Matching:
    covers = SimpleNamespace(at={}, differing=set())
    return Matching(_entries(questions, lang, files), range(len(questions)), covers, 5, keeps_old)


def reversing(questions, *, keeps_old=False) -> Reversing:
    return Reversing(_entries(questions, "en", None), range(len(questions)), keeps_old)


def result(plan) -> tuple[Question, ...]:
    return plan.outcome().applied_to(Quiz("", plan.entries.questions), plan.rows[-1]).questions


def offered(plan, at=0) -> set[str]:
    return {each.text for each in plan.lines[at].offers}


def notes(plan) -> dict[int, list[str]]:
    return {line.row: [each.name for each in line.remarks] for line in plan.lines if line.remarks}
