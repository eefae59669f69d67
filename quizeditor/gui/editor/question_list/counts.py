"""Tells how many questions were found and are selected, and what to do if none was found."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.plain import ElidedLabel
from quizeditor.gui.widgets.theme import MARGIN, colours
from quizeditor.i18n import _, format_number


class Counts(ElidedLabel):
    """It belongs below the list, where it moves no row when it appears."""

    def __init__(self) -> None:
        super().__init__(Qt.TextElideMode.ElideRight)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def show_counts(self, found: int | None, selected: int) -> None:
        """`found` is None while nothing is being looked for."""
        parts = [] if found is None else [_("Found: {count}").format(count=format_number(found))]
        if selected > 1:
            parts.append(_("Selected: {count}").format(count=format_number(selected)))
        self.setText(" · ".join(parts))
        self.setVisible(bool(parts))


def paint_no_match(area: QWidget) -> None:
    side = 2 * area.fontMetrics().height()
    mark = QRect((area.width() - side) // 2, area.height() // 5, side, side)
    box = area.rect().adjusted(MARGIN, mark.bottom() + MARGIN, -MARGIN, 0)
    flags = Qt.AlignmentFlag.AlignHCenter.value | Qt.TextFlag.TextWordWrap.value
    with QPainter(area) as painter:
        paint_icon(painter, mark, "search", is_enabled=False)
        painter.setPen(colours().ink)
        box.setTop(painter.drawText(box, flags, _("No question matches.")).bottom() + MARGIN // 2)
        painter.setPen(colours().muted)
        painter.drawText(box, flags, _("Try other words, or turn the filters off."))
