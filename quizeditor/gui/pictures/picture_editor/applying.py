"""Opens a picture in the editor, and turns the finished sketch into one step of the history."""

import re
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from quizeditor.gui.pictures.picture_editor.covers import Purpose, has_answers
from quizeditor.gui.pictures.picture_editor.dialog import PictureDialog
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.media.lookup import Lookup
from quizeditor.media.pictures.editing import Original, edited, open_original
from quizeditor.model import Kind, Part, Picture, Question, edits
from quizeditor.model.kinds.spots import Spots
from quizeditor.progress import Progress
from quizeditor.render.marks import to_qt
from quizeditor.render.sketch import Look, Shape, Sketch
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.cleaning import one_line
from quizeditor.text.names import base_name, safe_stem, split_suffix


def edit_picture(window: Window, part: Part) -> None:
    document, question = window.document, window.document.question
    picture = edits.picture_at(question, part) if question else None
    if question is None or picture is None:
        tell(window, _("Add a picture to the question first."), is_failure=False)
        return
    failure = _("The picture cannot be edited.")
    name = Lookup(document.snapshot.files).find(picture.src).name
    if name is None:
        missing = _("The file “{name}” is not in the quiz.")
        tell(window, failure, missing.format(name=one_line(picture.src)))
        return
    stored = document.snapshot.files[name]
    original = attempt(
        window,
        _("Preparing the picture…"),
        lambda _progress: open_original(stored.read(name), name),
        failure,
    )
    if original is None:
        return
    if not original.is_animation or ask(
        window,
        _("This picture is an animation."),
        _("Once it is edited, it no longer moves: only its first frame is kept."),
        _("Edit the first frame"),
    ):
        edit = _Edit(document, question, part, picture, original)
        PictureDialog(window, to_qt(original.pixels), question, part, edit.finish).ask()


def _following(body: Spots, sketch: Sketch) -> Spots:
    """The same places, in the picture as it is turned and cropped."""
    for _quarter in range(sketch.turns):
        body = body.turned()
    whole, crop = sketch.whole, sketch.crop
    left, top = min(crop.x1, crop.x2) / whole.width, min(crop.y1, crop.y2) / whole.height
    width, height = crop.width / whole.width, crop.height / whole.height
    return body if crop == whole else body.cropped(left, top, width, height)


@dataclass
class _Edit:
    document: Document
    question: Question
    part: Part
    picture: Picture
    original: Original

    def finish(self, dialog: PictureDialog) -> bool:
        sketch, purpose = dialog.draft.sketch, dialog.purpose
        looks = [Look()]
        if purpose is Purpose.QUESTIONS:
            covers = sketch.shown(Shape.COVER)
            looks = [Look(is_answer, cover.id) for cover in covers for is_answer in (False, True)]
        elif purpose is Purpose.REVEAL:
            if (wants_answer := self._may_set_answer_picture(dialog)) is None:
                return False
            looks += [Look(is_answer=True)] if wants_answer else []
        made = attempt(
            dialog,
            _("Preparing the picture…"),
            lambda progress: self._make(sketch, looks, progress),
            _("The picture was not changed."),
        )
        if made is None:
            return False
        stem = self._stem(sketch)
        files = {self.document.names.take(stem, suffix): stored for suffix, stored in made}
        pictures = {
            look: replace(self.picture, src=name) for look, name in zip(looks, files, strict=True)
        }
        if purpose is Purpose.QUESTIONS:
            self._add_questions(dialog, pictures, files)
        else:
            changed = edits.with_picture(self.question, self.part, pictures[Look()])
            if isinstance(body := changed.body, Spots) and self.part is Part.IMAGE:
                changed = changed.with_body(_following(body, sketch))
            if answer := pictures.get(Look(is_answer=True)):
                changed = replace(changed, answer_image=answer)
            self._apply(_("Edit the picture"), [changed], files, Spot((changed._id,), self.part))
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
        self, sketch: Sketch, looks: list[Look], progress: Progress
    ) -> list[tuple[str, StoredFile]]:
        made = []
        for done, look in enumerate(looks):
            progress(done, len(looks))
            data, suffix = edited(self.original, sketch, look)
            made.append((suffix, self.document.store.put(data)))
        progress(len(looks), len(looks))
        return made

    def _stem(self, sketch: Sketch) -> str:
        if sketch.shown(Shape.COVER):
            # The old name may well say what is under the cover.
            return "picture"
        stem = safe_stem(split_suffix(base_name(self.picture.src))[0])
        return re.sub(r"(?<=.)-\d\d?$", "", stem)

    def _add_questions(
        self, dialog: PictureDialog, pictures: dict[Look, Picture], files: dict[str, StoredFile]
    ) -> None:
        panel, old, new = dialog.covers, self.question, list[Question]()
        for cover in dialog.draft.sketch.shown(Shape.COVER):
            answer = panel.answer_of(cover)
            # The first takes the place, and the explanation, of a question that is only begun.
            base = Question(topic=old.topic) if new or has_answers(old) else old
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
        kept = [old] if has_answers(old) else []
        spot = Spot(tuple(question._id for question in new))
        self._apply(_("Make questions from a picture"), kept + new, files, spot)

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
