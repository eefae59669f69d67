"""Converts the selected questions as one undo step, and says which were left as they were."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from quizeditor.distractors.entries import Entries
from quizeditor.distractors.matching import Matching
from quizeditor.distractors.plans import Outcome, Plan
from quizeditor.distractors.reasons import Note
from quizeditor.distractors.reversing import Reversing
from quizeditor.distractors.wrong_choices import WrongChoices
from quizeditor.gui.lists.dialog import Conversion, ListDialog, Options, left_alone, prepared
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import show_list
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, count_questions
from quizeditor.jobs.numbered_covers import NumberedCovers
from quizeditor.model.kinds.choices import USUAL_CHOICES
from quizeditor.progress import Progress
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import abridged

_USUAL_PAIRS, _MOST_LISTED = 5, 60


class _Selection:
    """What stays the same while the dialog's options change. It is read on the first thread."""

    def __init__(self, document: Document) -> None:
        self._document, self.snapshot = document, document.snapshot
        self.rows = document.selected_rows()
        self._entries: Entries | None = None
        self._covers: NumberedCovers | None = None

    def entries(self, progress: Progress) -> Entries:
        self._entries = self._entries or Entries(self.snapshot, self._document.language, progress)
        return self._entries

    def covers(self, progress: Progress) -> NumberedCovers:
        store, names = self._document.store, self._document.names
        self._covers = self._covers or NumberedCovers(
            self.snapshot, self.rows, store, names, progress
        )
        return self._covers

    @property
    def new_files(self) -> Mapping[str, StoredFile]:
        return self._covers.files if self._covers else {}


_MakePlan = Callable[[_Selection, Options, Progress], Plan]


def suggest_wrong_choices(window: Window) -> None:
    def plan(chosen: _Selection, options: Options, progress: Progress) -> Plan:
        return WrongChoices(chosen.entries(progress), chosen.rows, options.size, progress)

    def headings(options: Options) -> Sequence[str]:
        return _("Question"), _("Right answer"), _("Wrong choices"), *[""] * (options.size - 2)

    conversion = Conversion(
        _("Suggest wrong choices"),
        _("Add the choices"),
        _("Untick any that could be right. QuizEditor knows only the answers in this quiz."),
        headings,
        Options(USUAL_CHOICES),
        size_words=_("Choices in all"),
        sizes=range(2, 7),
        others_words=_("Suggest others"),
        advice=_(
            "Wrong choices are taken from the answers of like questions in this quiz. Add some "
            "such questions, or type the choices yourself."
        ),
    )
    _convert(window, conversion, plan)


def make_matching(window: Window) -> None:
    def plan(chosen: _Selection, options: Options, progress: Progress) -> Plan:
        entries, covers = chosen.entries(progress), chosen.covers(progress)
        return Matching(entries, chosen.rows, covers, options.size, options.keeps_old, progress)

    conversion = Conversion(
        _("Make matching questions"),
        _("Make the questions"),
        _("Each bold line begins a new question. Untick a pair to leave it out."),
        lambda _options: (_("Left side"), _("Right side")),
        Options(_USUAL_PAIRS),
        size_words=_("Pairs at most"),
        sizes=range(3, 9),
        keep_words=_("Keep the old questions"),
        others_words=_("Group anew"),
    )
    _convert(window, conversion, plan)


def reverse(window: Window) -> None:
    def plan(chosen: _Selection, options: Options, progress: Progress) -> Plan:
        return Reversing(chosen.entries(progress), chosen.rows, options.keeps_old, progress)

    conversion = Conversion(
        _("Ask the other way round"),
        _("Make the questions"),
        _("Words with the same translation become one question. Untick one to leave it out."),
        lambda _options: (_("Question"), _("Right answer")),
        Options(keeps_old=True),
        keep_words=_("Keep the old questions"),
    )
    _convert(window, conversion, plan)


def _convert(window: Window, conversion: Conversion, make_plan: _MakePlan) -> None:
    chosen = _Selection(window.document)
    first = prepared(window, partial(make_plan, chosen, conversion.defaults))
    if first is None:
        return
    dialog = ListDialog(window, conversion, first, partial(make_plan, chosen))
    if not dialog.ask():
        return
    plan = dialog.plan

    def work(progress: Progress) -> tuple[Outcome, Snapshot]:
        outcome = plan.outcome(progress)
        quiz = outcome.applied_to(chosen.snapshot.quiz, chosen.rows[-1])
        return outcome, chosen.snapshot.with_pictures(quiz, chosen.new_files)

    if done := attempt(window, conversion.title, work, _("Nothing was changed.")):
        outcome, snapshot = done
        spot = Spot(tuple(each._id for each in outcome.questions))
        window.document.apply(conversion.title, snapshot, spot)
        _report(window, plan, len(spot.ids))


def _report(window: Window, plan: Plan, count: int) -> None:
    """With the numbers that the questions have now."""
    numbers: dict[Note, list[int]] = defaultdict(list)
    left = 0
    for line in plan.lines:
        row = window.document.row_of(plan.entries.questions[line.row]._id)
        left += bool(line.remarks and not line.kept)
        for note in line.remarks if row is not None else ():
            numbers[note].append((row or 0) + 1)
    text = _("Done: {questions}.").format(questions=count_questions(count))
    if left:
        text += " " + left_alone(left) + "."
    if Note.SETS_ANSWERS_ASIDE in numbers:
        text += " " + _(
            "Some answers were set aside. Change the kind back to get them again. They are not "
            "saved with the quiz."
        )
    sentences = [f"{abridged(each, _MOST_LISTED)}: {note}" for note, each in numbers.items()]
    offers = {_("Show why"): partial(show_list, window, _("Questions"), sentences)}
    icon_name = "notice" if numbers else "done"
    window.banner.tell(icon_name, text, offers if numbers else {}, subject=UNTIL_EDITED)
