"""The sketch in the making: its undo history, the tool in hand, and what is selected."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QUndoCommand, QUndoStack

from quizeditor.render.marks import turned
from quizeditor.render.sketch import Mark, Shape, Sketch


class Draft(QObject):
    changed = Signal()

    def __init__(self, image: QImage, parent: QObject) -> None:
        super().__init__(parent)
        self._original = self._image = image
        self._image_turns = 0
        self.sketch = Sketch.blank(image.width(), image.height())
        self.history = QUndoStack(self)
        self.tool = Shape.COVER
        self._selected_id: int | None = None

    @property
    def image(self) -> QImage:
        """Turned, but neither cropped nor drawn on."""
        if self._image_turns != self.sketch.turns:
            self._image_turns = self.sketch.turns
            self._image = turned(self._original, self._image_turns)
        return self._image

    @property
    def is_cropping(self) -> bool:
        return self.tool is Shape.CROP

    @property
    def area(self) -> Mark:
        """What is on view, and can be worked on."""
        return self.sketch.whole if self.is_cropping else self.sketch.crop

    @property
    def selected(self) -> Mark | None:
        if self.is_cropping:
            return self.sketch.crop
        return next((mark for mark in self.sketch.shown() if mark.id == self._selected_id), None)

    def show_image(self, image: QImage) -> None:
        """Another of the same size, under the same sketch."""
        if image is not self._original:
            self._original = self._image = image
            self._image_turns = 0

    def take_tool(self, tool: Shape) -> None:
        self.tool = tool
        self.changed.emit()

    def select(self, mark_id: int | None) -> None:
        self.show(self.sketch, mark_id)

    def show(self, sketch: Sketch, selected_id: int | None) -> None:
        """Outside the history, as during a drag."""
        self.sketch, self._selected_id = sketch, selected_id
        self.changed.emit()

    def apply(self, sketch: Sketch, mark_id: int | None, gesture: str = "") -> None:
        """One undo step. A run of the same `gesture` on the same mark is one too."""
        if sketch != self.sketch:
            self.history.push(_Step(self, sketch, mark_id, gesture))

    def put(self, mark: Mark, gesture: str = "") -> None:
        self.apply(self.sketch.with_mark(mark), mark.id, gesture)

    def turn(self, quarters: int) -> None:
        self.apply(self.sketch.turned(quarters), self._selected_id)

    def delete(self) -> None:
        if mark := self.selected:
            self.apply(self.sketch.without(mark), mark.id)

    def proposed(self, in_view: Mark) -> Mark:
        """A new mark for the keyboard: in the middle of the view, or beside the selected mark."""
        crop, near = self.sketch.crop, self.selected
        if self.is_cropping:
            dx, dy = crop.width // 10, crop.height // 10
            return crop.at(crop.x1 + dx, crop.y1 + dy, crop.x2 - dx, crop.y2 - dy)
        if near not in replace(self.sketch, crop=in_view).shown():
            near = None
        x, y = (near or in_view).place_of(("", ""))
        offset = in_view.extent // 14 if near else 0
        # Past the edge it starts again on the other side, rather than pile up in the corner.
        x = in_view.x1 + (x + offset - in_view.x1) % in_view.width
        y = in_view.y1 + (y + offset - in_view.y1) % in_view.height
        return self.sketch.new_mark(self.tool, int(x), int(y))


class _Step(QUndoCommand):
    def __init__(self, draft: Draft, after: Sketch, mark_id: int | None, gesture: str) -> None:
        super().__init__()
        self._draft, self._before, self._after = draft, draft.sketch, after
        self._mark_id, self._gesture = mark_id, gesture

    def id(self) -> int:
        return 1 if self._gesture else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        same = (self._mark_id, self._gesture)
        if not isinstance(other, _Step) or (other._mark_id, other._gesture) != same:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._draft.show(self._after, self._mark_id)

    def undo(self) -> None:
        self._draft.show(self._before, self._mark_id)
