"""Arranges widgets: in rows and columns, in a scroll area, and in the order of Tab."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

# In a row or a column, None is empty room that stretches, and a pair has its stretch factor.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
_Margins = tuple[int, int, int, int]  # left, top, right, bottom
_MOST_LEVELS = 10


def row(*items: Item, spacing: int = 6, margins: _Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = -1, margins: _Margins = (0, 0, 0, 0)) -> QBoxLayout:
    """A spacing of -1 is that of the surrounding layout, or else the style's."""
    return _filled(QVBoxLayout(), items, spacing, margins)


def _filled(box: QBoxLayout, items: Sequence[Item], spacing: int, margins: _Margins) -> QBoxLayout:
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    for item in items:
        insert_item(box, box.count(), item)
    return box


def insert_item(box: QBoxLayout, position: int, item: Item) -> None:
    content, stretch = item if isinstance(item, tuple) else (item, 0)
    if content is None:
        box.insertStretch(position)
    elif isinstance(content, QWidget):
        box.insertWidget(position, content, stretch)
    else:
        box.insertLayout(position, content, stretch)


def panel(layout: QLayout) -> QWidget:
    result = QWidget()
    result.setLayout(layout)
    return result


def order_tabs(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


@contextmanager
def laying_out_once(layout: QLayout) -> Iterator[None]:
    """Qt would lay everything out again for each widget that is shown."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)


def finish_laying_out() -> None:
    """Qt lays out one level of nested widgets at a time, and paints the half-done ones between."""
    for _level in range(_MOST_LEVELS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class ScrollArea(QScrollArea):
    """With no frame, and no stop for Tab. Its content is as wide as it is."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
