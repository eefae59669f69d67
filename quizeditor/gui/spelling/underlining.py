"""Marks the possible typos of one field. It only paints, so the text is never touched."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QContextMenuEvent, QInputMethodEvent, QPainter
from PySide6.QtWidgets import QMenu

from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.waves import (
    Field,
    baselines,
    canvas_of,
    cursor_of,
    paint_mark,
    position_at,
)
from quizeditor.gui.widgets.shared_history import MenuExtender
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.model import Part
from quizeditor.model.content import pieces_of
from quizeditor.spelling.correcting import Typo
from quizeditor.spelling.texts import Text, is_near_miss
from quizeditor.spelling.words import Word, letters_of, words_in
from quizeditor.text.cleaning import qt_length

# After these, a word goes on.
_JOINING = ("", "'", "’", "-")
_MOST_IN_A_FIELD = 100  # More would slow each key. The pass finds the rest.


class Underline(NamedTuple):
    start: int  # as Qt counts
    end: int
    text: Text
    word: Word


class Underliner(MenuExtender):
    def __init__(self, window: Window, field: Field, parts: Collection[Part]) -> None:
        """`parts` are those that the field may show."""
        super().__init__(field)
        self._window, self._checker = window, window.component(Checker)
        self._field, self._parts = field, parts
        self._typed_to: int | None = None  # where the cursor was left by typing
        self._is_composing = False
        self._painted: list[Underline] = []
        field.installEventFilter(self)
        field.cursorPositionChanged.connect(self._after_moving)
        if isinstance(field, TextField):
            field.edited.connect(self._after_edit)
            field.painted.connect(self._paint)
        else:
            field.textEdited.connect(self._after_edit)

    def underlines(self) -> list[Underline]:
        languages = self._checker.languages
        if self._is_composing or not languages or languages.is_foreign:
            return []
        return [each for each in self._typos() if not self._is_being_typed(each)]

    def typed_words(self) -> set[str]:
        """The one that is not finished yet, if that is unknown."""
        typos = () if self._typed_to is None else self._typos()
        return {each.word.text for each in typos if self._is_being_typed(each)}

    def refresh(self) -> None:
        if self._field.isVisible() and self.underlines() != self._painted:
            canvas_of(self._field).update()

    def _typos(self) -> list[Underline]:
        field, indent = self._field, 0
        if isinstance(field, TextField):
            content = field.value()
        else:
            content = field.text()
            if Part.TOPIC in self._parts:  # It is stored without spaces around it.
                indent, content = len(content) - len(content.lstrip()), content.strip()
        if not (words := list(filter(self._checker.is_wrong, words_in(content)))):
            return []
        texts, pieces = self._checker.shown_texts(), pieces_of(content)
        alike = [t for t in texts if t.part in self._parts and pieces_of(t.content) == pieces]
        text = min(alike, key=lambda each: each.is_distractor, default=None)
        if text is None or (text.is_distractor and is_near_miss(text, texts)):
            return []
        letters = " " * indent + letters_of(content)
        return [
            Underline(
                qt_length(letters[: indent + each.start]),
                qt_length(letters[: indent + each.end]),
                text,
                each,
            )
            for each in words[:_MOST_IN_A_FIELD]
        ]

    def _is_being_typed(self, underline: Underline) -> bool:
        if self._typed_to != (at := cursor_of(self._field)) or at < underline.start:
            return False
        end = underline.word.end
        return (
            letters_of(underline.text.content)[end : end + max(0, at - underline.end)] in _JOINING
        )

    def _after_edit(self, _text: object, is_typing: bool = True) -> None:
        self._typed_to = cursor_of(self._field) if is_typing else None

    def _after_moving(self) -> None:
        if self._typed_to not in (None, cursor_of(self._field)):
            self._stop_typing()

    def _stop_typing(self) -> None:
        self._typed_to = None
        self._checker.check_card_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QInputMethodEvent):
            # What is being composed shifts the words, and has a line of its own.
            self._is_composing = bool(event.preeditString())
        elif kind in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._is_composing = False
            self._stop_typing()
        elif kind == QEvent.Type.Paint and not isinstance(watched, TextField):
            watched.event(event)
            self._paint()
            return True
        return False

    def _paint(self) -> None:
        self._painted = self.underlines()
        if self._painted:
            with QPainter(canvas_of(self._field)) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for start, end, text, _word in self._painted:
                    for baseline, room in baselines(self._field, start, end):
                        paint_mark(painter, baseline, room, text)

    def extend(self, menu: QMenu, event: QContextMenuEvent) -> None:
        field, is_click = self._field, event.reason() == QContextMenuEvent.Reason.Mouse
        at = position_at(field, event.globalPos()) if is_click else cursor_of(field)
        if found := next((each for each in self._typos() if each.start <= at <= each.end), None):
            from quizeditor.gui.spelling.menu import SpellingMenu

            row = None if found.text.part is Part.TITLE else self._window.document.row
            SpellingMenu(self._window, menu, Typo(row, found.text, found.word))
