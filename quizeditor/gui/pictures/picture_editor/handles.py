"""Where marks can be taken hold of on the screen, and how that is shown."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.pictures.picture_editor.view import PictureView
from quizeditor.gui.widgets.theme import colours
from quizeditor.render.sketch import Grip, Mark, Shape

# How near the mouse must come.
_REACH = 8
_Cursor = Qt.CursorShape


def _grips(view: PictureView, mark: Mark) -> dict[Grip, QPointF]:
    box, to_screen = view.on_screen(mark), view.to_screen()
    # On a short side, a grip in the middle would leave nothing to move the box by.
    return {
        (x, y): to_screen.map(QPointF(*mark.place_of((x, y))))
        for x, y in mark.grips()
        if (x and y) or min(box.width(), box.height()) > 4 * _REACH
    }


def _touches(view: PictureView, mark: Mark, point: QPointF) -> bool:
    if not mark.shape.has_ends:
        return view.on_screen(mark).contains(point)
    line = view.to_screen().map(QLineF(mark.x1, mark.y1, mark.x2, mark.y2))
    along = QPointF.dotProduct(point - line.p1(), line.p2() - line.p1()) / line.length() ** 2
    # Enlarged, the stroke itself is wider than the reach.
    reach = max(_REACH, _REACH * view.zoom / 2)
    return QLineF(point, line.pointAt(max(0, min(along, 1)))).length() <= reach


def under(view: PictureView, draft: Draft, point: QPointF) -> tuple[Mark | None, Grip | None]:
    # A text belongs at the end of a line, or on a cover, so its tool takes hold of neither.
    shapes = (Shape.TEXT,) if draft.tool is Shape.TEXT else tuple(Shape)
    if (mark := draft.selected) and mark.shape in shapes:
        away = {grip: QLineF(point, at).length() for grip, at in _grips(view, mark).items()}
        nearest = min(away, key=away.__getitem__)
        if away[nearest] <= _REACH:
            return mark, nearest
    if draft.is_cropping:
        crop = draft.sketch.crop
        is_movable = crop != draft.sketch.whole and view.on_screen(crop).contains(point)
        return crop if is_movable else None, None
    painted = sorted(draft.sketch.shown(*shapes), key=lambda mark: mark.shape.value)
    return next((mark for mark in reversed(painted) if _touches(view, mark, point)), None), None


def cursor_for(mark: Mark | None, grip: Grip | None) -> Qt.CursorShape:
    if mark is None or (grip and mark.shape.has_ends):
        return _Cursor.CrossCursor
    if grip is None:
        return _Cursor.SizeAllCursor
    x, y = grip
    if x and y:
        return _Cursor.SizeFDiagCursor if x[1] == y[1] else _Cursor.SizeBDiagCursor
    return _Cursor.SizeHorCursor if x else _Cursor.SizeVerCursor


def paint_selection(painter: QPainter, view: PictureView, mark: Mark) -> None:
    """In two colours each, of which one shows on any picture."""
    if not mark.shape.has_ends:
        for pen in (QPen(colours().panel), QPen(colours().ink, 1, Qt.PenStyle.DashLine)):
            painter.setPen(pen)
            painter.drawRect(view.on_screen(mark))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colours().on_accent, 1.5))
    painter.setBrush(colours().accent)
    for point in _grips(view, mark).values():
        painter.drawEllipse(point, 4.5, 4.5)
