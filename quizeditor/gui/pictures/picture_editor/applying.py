"""Opens a picture in the editor, and turns the finished sketch into one step of the history."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.questions import added
from quizeditor.gui.lists.commands import offers_for
from quizeditor.gui.pictures.picture_editor.covers import Purpose, has_answers
from quizeditor.gui.pictures.picture_editor.dialog import PictureDialog
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.cover_sets import CoverSet, SetPicture, set_of
from quizeditor.media.lookup import Lookup
from quizeditor.media.pictures.editing import Original, edited, open_original
from quizeditor.model import Kind, Part, Picture, Question, edits
from quizeditor.model.kinds.spots import Spots
from quizeditor.progress import Progress, tracked
from quizeditor.render.marks import to_qt
from quizeditor.render.sketch import Look, Shape, Sketch
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.cleaning import one_line
from quizeditor.text.names import base_name, safe_stem, split_suffix

# A file to make: a look of the sketch, or one of a set's pictures anew.
_Wanted = Look | SetPicture


def edit_picture(window: Window, part: Part, item: int = 0) -> None:
    """For an option's picture, `item` is the position of its text among the body's texts."""
    document, question = window.document, window.document.question
    picture = edits.picture_at(question, part, item) if question else None
    if question is None or picture is None:
        tell(window, _("Add a picture to the question first."), is_failure=False)
        return
    failure = _("The picture cannot be edited.")
    name = Lookup(document.snapshot.files).find(picture.src).name
    if name is None:
        missing = _("The file “{name}” is not in the quiz.")
        tell(window, failure, missing.format(name=one_line(picture.src)))
        return
    snapshot = document.snapshot

    def prepare(progress: Progress) -> tuple[Original, CoverSet]:
        original = open_original(snapshot.files[name].read(name), name)
        found = CoverSet() if part is Part.OPTION_IMAGE else set_of(snapshot, question, progress)
        return original, found if part is Part.IMAGE or found.has_picture(name) else CoverSet()

    if (prepared := attempt(window, _("Preparing the picture…"), prepare, failure)) is None:
        return
    original, cover_set = prepared
    if not original.is_animation or ask(
        window,
        _("This picture is an animation."),
        _("Once it is edited, it no longer moves: only its first frame is kept."),
        _("Edit the first frame"),
    ):
        edit = _Edit(document, question, part, item, picture, original, cover_set)
        PictureDialog(window, to_qt(original.pixels), question, part, cover_set, edit.finish).ask()
        if offers := offers_for(window, edit.added):
            window.banner.tell("done", added(len(edit.added)), offers, subject=UNTIL_EDITED)


def _following(body: Spots, sketch: Sketch) -> Spots:
    """The same places, in the picture as it is turned and cropped."""
    for _quarter in range(sketch.turns):
        body = body.turned()
    whole, crop = sketch.whole, sketch.crop
    left, top = min(crop.x1, crop.x2) / whole.width, min(crop.y1, crop.y2) / whole.height
    width, height = crop.width / whole.width, crop.height / whole.height
    return body if crop == whole else body.cropped(left, top, width, height)


def _spot_of(questions: list[Question]) -> Spot:
    return Spot(tuple(question._id for question in questions))


@dataclass
class _Edit:
    document: Document
    question: Question
    part: Part
    item: int
    picture: Picture
    original: Original
    cover_set: CoverSet
    added: Sequence[Question] = ()  # those that were made of a new set of covers

    def finish(self, dialog: PictureDialog) -> bool:
        sketch, purpose = dialog.draft.sketch, dialog.purpose
        looks = [Look()]
        if purpose.makes_questions:
            covers = sketch.shown(Shape.COVER)
            looks = [Look(is_answer, cover.id) for cover in covers for is_answer in (False, True)]
        elif purpose is Purpose.REVEAL:
            if (wants_answer := self._may_set_answer_picture(dialog)) is None:
                return False
            looks += [Look(is_answer=True)] if wants_answer else []
        made = attempt(
            dialog,
            _("Preparing the picture…"),
            lambda progress: self._make(sketch, looks, purpose, progress),
            _("The picture was not changed."),
        )
        if made is None:
            return False
        stem = self._stem(sketch)
        names = {
            key: self.document.names.take(stem, suffix) for key, (suffix, _stored) in made.items()
        }
        files = {names[key]: stored for key, (_suffix, stored) in made.items()}
        pictures = {look: replace(self.picture, src=names[look]) for look in looks}
        if purpose is Purpose.JOIN:
            self._join(self._questions(dialog, pictures), names, files)
        elif purpose is Purpose.QUESTIONS:
            self.added = new = self._questions(dialog, pictures)
            kept = [self.question] if has_answers(self.question) else []
            self._apply(_("Make questions from a picture"), kept + new, files, _spot_of(new))
        else:
            changed = edits.with_picture(self.question, self.part, pictures[Look()], self.item)
            if isinstance(body := changed.body, Spots) and self.part is Part.IMAGE:
                changed = changed.with_body(_following(body, sketch))
            if answer := pictures.get(Look(is_answer=True)):
                changed = replace(changed, answer_image=answer)
            spot = Spot((changed._id,), self.part, self.item)
            self._apply(_("Edit the picture"), [changed], files, spot)
        return True

    def _may_set_answer_picture(self, dialog: QWidget) -> bool | None:
        """None where the teacher would rather go back."""
        if self.question.answer_image is None:
            return True
        keep, swap = _("Keep it"), _("Replace it")
        text = _("This question has an answer picture already.")
        more = _("Keep it, or replace it with this picture without the covers?")
        chosen = ask(dialog, text, more, keep, swap)
        return None if chosen is None else chosen == swap

    def _make(
        self, sketch: Sketch, looks: list[Look], purpose: Purpose, progress: Progress
    ) -> dict[_Wanted, tuple[str, StoredFile]]:
        """The new files, each with its suffix."""
        snapshot, store, cover_set = self.document.snapshot, self.document.store, self.cover_set
        covered = cover_set.covered if purpose is Purpose.JOIN else None
        wanted: list[_Wanted] = [*(cover_set.pictures() if covered else ()), *looks]

        def make(each: _Wanted) -> tuple[str, StoredFile]:
            if isinstance(each, Look):
                data, suffix = edited(covered or self.original, sketch, each)
            else:
                data, suffix = cover_set.redrawn(snapshot, each, sketch)
            return suffix, store.put(data)

        made = {each: make(each) for each in tracked(wanted, progress)}
        progress(len(wanted), len(wanted))
        return made

    def _stem(self, sketch: Sketch) -> str:
        if sketch.shown(Shape.COVER):
            # The old name may well say what is under the cover.
            return "picture"
        stem = safe_stem(split_suffix(base_name(self.picture.src))[0])
        return re.sub(r"(?<=.)-\d\d?$", "", stem)

    def _questions(self, dialog: PictureDialog, pictures: dict[Look, Picture]) -> list[Question]:
        """One for each cover."""
        panel, old, new = dialog.covers, self.question, list[Question]()
        is_kept = has_answers(old) or dialog.purpose is Purpose.JOIN
        for cover in dialog.draft.sketch.shown(Shape.COVER):
            answer = panel.answer_of(cover)
            # The first takes the place, and the explanation, of a question that is only begun.
            base = Question(topic=old.topic) if new or is_kept else old
            question = replace(
                base,
                text=panel.question_text(),
                kind=Kind.OPEN,
                choices=(),
                answers=(answer,) if answer else (),
                image=replace(pictures[Look(False, cover.id)], alt=panel.description.value()),
                answer_image=replace(pictures[Look(True, cover.id)], alt=answer),
            )
            new.append(question)
        return new

    def _join(
        self, new: list[Question], names: dict[_Wanted, str], files: dict[str, StoredFile]
    ) -> None:
        """The set's questions get their new pictures, and `new` follow the last of them."""
        document, members = self.document, self.cover_set.members
        questions = list(document.quiz.questions)
        for member in members:
            for part, old in member.pictures.items():
                question = questions[member.row]
                if picture := edits.picture_at(question, part):
                    renewed = replace(picture, src=names[old])
                    questions[member.row] = edits.with_picture(question, part, renewed)
        quiz = replace(document.quiz, questions=tuple(questions))
        quiz = edits.insert(quiz, members[-1].row + 1, new)
        snapshot = document.snapshot.with_pictures(quiz, files)
        document.apply(_("Add covers to a set"), snapshot, _spot_of(new))

    def _apply(
        self, label: str, questions: list[Question], files: dict[str, StoredFile], spot: Spot
    ) -> None:
        """`questions` take the place of the one that was being edited."""
        document, quiz = self.document, self.document.quiz
        row = document.row_of(self.question._id)
        if row is None:
            quiz = edits.insert(quiz, len(quiz.questions), questions)
        else:
            quiz = edits.insert(edits.remove(quiz, [row]), row, questions)
        document.apply(label, document.snapshot.with_pictures(quiz, files), spot)
