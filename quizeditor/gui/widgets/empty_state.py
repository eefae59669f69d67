"""What shows in place of a list that has nothing in it yet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quizeditor.gui.widgets.layouts import ScrollArea, column, panel, row
from quizeditor.gui.widgets.plain import Symbol, label
from quizeditor.gui.widgets.theme import GAP, MARGIN, dress, emphasise


def empty_state(
    title: str, hint: str, main_button: QWidget, *buttons: QWidget, picture: QWidget | None = None
) -> QWidget:
    texts = dress(label(title, wraps=True), "title"), dress(label(hint, wraps=True), "muted")
    for text in texts:
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    ways = column(emphasise(main_button), *buttons, spacing=GAP, margins=(0, MARGIN, 0, 0))
    parts = row(None, picture or Symbol("cards", lines=6), None), *texts, row(None, ways, None)
    content = panel(column(None, *parts, None, spacing=GAP, margins=(MARGIN,) * 4))
    area = ScrollArea()
    area.setWidget(content)
    return area
