"""Our own icons, so that every platform has them. Line icons take the colour of the theme."""

from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from quizeditor.findings import Severity

# Paths on a grid of 24 × 24.
_LINES = {
    "new": "M6 3h8l5 5v13H6zM14 3v5h5",
    "open": "M3 19V5h6l2 2.5h8V11M3 19l3.5-8H22l-3.5 8z",
    "save": "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
    "redo": "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
    "add": "M12 5v14M5 12h14",
    "duplicate": "M9 9h11v11H9zM5 15H4V4h11v1",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "up": "M12 19V5M6 11l6-6 6 6",
    "down": "M12 5v14M6 13l6 6 6-6",
    "previous": "M15 5l-7 7 7 7",
    "unfold": "M6 9.5l6 6 6-6",
    "fold": "M6 14.5l6-6 6 6",
    "close": "M7 7l10 10M17 7L7 17",
    "export": "M12 15V3M7.5 7.5L12 3l4.5 4.5M4 13v7h16v-7",
    "picture": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9h.1",
    "details": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5.5M12 7.6v.1",
    "example": "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
    "zip": "M5 3h14v18H5zM12 3v2M12 8v1M10.5 12h3v4h-3z",
    "check": "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    "fix": "M14 4a5 5 0 0 0-4.5 7L4 17l3 3 6-5.5a5 5 0 0 0 7-4.5l-3 1.5-3-1.5V7l2-2.5z",
    "folder": "M3 19V5h6l2 2.5h10V19z",
    "search": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.2 15.2L20.5 20.5",
    "spelling": "M3 15L7.5 4 12 15M4.7 11h5.6M10 18l3.5 3.5L21 12.5",
    "symbol": "M4 20h5.5v-2.7a7 7 0 1 1 5 0V20H20",
    "present": "M3 4h18v12H3zM12 16v4M8 20h8",
    "shuffle": "M3 7h3c6 0 4 10 10 10h5M3 17h3c6 0 4-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "import": "M12 3v12M7.5 10.5L12 15l4.5-4.5M4 13v7h16v-7",
    "play": "M7 4.5v15L19.5 12z",
    "stop": "M6.5 6.5h11v11h-11z",
    "sound": "M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21M9 21h6",
    "trim": "M3 6.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 17.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    "M8.4 8.3L21 18M8.4 15.7L21 6",
    "restore": "M4.5 15A8.2 8.2 0 1 0 4.5 9M3.5 4.5L4.5 9 9 8M12 8v4.5l3 2",
    "back": "M19 12H5M11 6l-6 6 6 6",
    "forward": "M5 12h14M13 6l6 6-6 6",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "bold": "M7 4h6a4 4 0 0 1 0 8H7zM7 12h7a4 4 0 0 1 0 8H7zM8.2 4v16",
    "italic": "M10 4h8M6 20h8M14.5 4l-5 16",
    "underline": "M7 4v7a5 5 0 0 0 10 0V4M5 20.5h14",
    "raised": "M3 9l9 11M12 9L3 20M16 5a2.3 2.3 0 0 1 4.5.5c0 2-4.5 3-4.5 5.5h5",
    "lowered": "M3 4l9 11M12 4L3 15M16 15a2.3 2.3 0 0 1 4.5.5c0 2-4.5 3-4.5 5.5h5",
    "formula": "M2 13l3-1.5 3.5 8.5L12 4h10M15 11l6 7M21 11l-6 7",
    "chemistry": "M9 3h6M10 3v6.5L4.5 19a1.3 1.3 0 0 0 1 2h13a1.3 1.3 0 0 0 1-2L14 9.5V3M7 15h10",
    "crop": "M7 2v15h15M2 7h15v15",
    "turn-left": "M3 11V9a5 5 0 0 1 5-5h4M.8 8.8L3 11.5l2.7-2.4M9 10h12v11H9z",
    "turn-right": "M21 11V9a5 5 0 0 0-5-5h-4M23.2 8.8L21 11.5l-2.7-2.4M3 10h12v11H3z",
    "arrow": "M5 19L19 5M10 5h9v9",
    "marker": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M10 9.5L12.5 8v8",
    "text": "M5 8V5h14v3M12 5v14M9 19h6",
    "unticked": "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
    "line": "M5 19L19 5",
    "zoom-in": "M3 10.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M16 16l5 5M7.5 10.5h6M10.5 7.5v6",
    "zoom-out": "M3 10.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M16 16l5 5M7.5 10.5h6",
    "zoom-fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "cover": "M3 6h18v12H3zM3 12l6-6M4 18L16 6M11 18L21 8M18 18l3-3",
    "kind-open": "M3 7h18v10H3zM7 10v4",
    "kind-choice": "M3.5 4.5h7v6h-7zM13.5 4.5h7v6h-7zM3.5 13.5h7v6h-7zM13.5 16.5l2.5 2.5 4.5-5",
    "kind-true-false": "M2.5 12.5l3 3L11 8.5M15 9l6 6M21 9l-6 6",
    "kind-number": "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
    "kind-order": "M6 4v16M3 17l3 3 3-3M12 6h3M12 12h6M12 18h9",
    "kind-match": "M2.5 5h4v4h-4zM2.5 15h4v4h-4zM17.5 5h4v4h-4zM17.5 15h4v4h-4z"
    "M6.5 7c6 0 5 10 11 10M6.5 17c6 0 5-10 11-10",
    "kind-gaps": "M3 5h18M3 12h3M9 9.5h8v5H9zM20 12h1M3 19h11",
    "kind-spot": "M12 21c-4-4.5-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2.5 6.5-6.5 11z"
    "M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
}
_MARK = 'fill="none" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"'
# Each has a shape of its own: colour is never the only signal.
_COLOURED = {
    "error": '<path d="M8 2h8l6 6v8l-6 6H8l-6-6V8z" fill="#d92d20"/>'
    f'<path d="M8.5 8.5l7 7M15.5 8.5l-7 7" stroke="#fff" {_MARK}/>',
    "warning": '<path d="M12 3l10 18H2z" fill="#f5a90b" stroke="#f5a90b" stroke-linejoin="round"/>'
    f'<path d="M12 10v4M12 17.8v.1" stroke="#222" {_MARK}/>',
    "notice": '<circle cx="12" cy="12" r="10" fill="#2f7de1"/>'
    f'<path d="M12 11.5V17M12 7.3v.1" stroke="#fff" {_MARK}/>',
    "doubt": '<path d="M12 2l10 10-10 10L2 12z" fill="#8b3fd6" stroke="#8b3fd6" stroke-width="3"'
    ' stroke-linejoin="round"/><path d="M9.3 9.4a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3.8-1.3 1.5M12 17v.1"'
    f' stroke="#fff" {_MARK}/>',
    "done": '<circle cx="12" cy="12" r="10" fill="#1f9143"/>'
    f'<path d="M7.5 12.5l3 3 6-7" stroke="#fff" {_MARK}/>',
    "cards": '<rect x="3" y="4" width="18" height="15" rx="2" fill="#b3d4ff"'
    ' transform="rotate(-9 12 12)"/>'
    '<rect x="3" y="4.5" width="18" height="15" rx="2" fill="#fffdf7" stroke="#c5cbe4"'
    ' stroke-width=".25"/><g fill="none" stroke-linecap="round" stroke-width="2">'
    '<path d="M10.6 8.1a1.4 1.4 0 1 1 2.1 1.2c-.5.3-.7.5-.7.9M12 11.6v.01" stroke="#1d2760"'
    ' stroke-width=".85"/><path d="M6 14.2h4.6" stroke="#f2484f"/>'
    '<path d="M13.4 14.2H18" stroke="#3488f5"/><path d="M6 17h4.6" stroke="#fbbd12"/>'
    '<path d="M13.4 17H18" stroke="#2cb45f"/></g>',
    "program": '<path d="M6 1.5h12a4.5 4.5 0 0 1 4.5 4.5v9a4.5 4.5 0 0 1-4.5 4.5h-6'
    'L7 23v-3.5H6A4.5 4.5 0 0 1 1.5 15V6A4.5 4.5 0 0 1 6 1.5z" fill="#2563c9"/>'
    f'<path d="M9 8a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 1.9" stroke="#fff" {_MARK}/>'
    '<circle cx="12" cy="16" r="1.4" fill="#ffd24a"/>',
}


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    body = _COLOURED.get(name) or (
        f'<path d="{_LINES[name]}" fill="none" stroke="{colour}" stroke-width="1.7"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>'
    return QSvgRenderer(QByteArray(svg.encode()))


@lru_cache(maxsize=256)
def _pixmap(name: str, colour: str, width: int, height: int, is_enabled: bool) -> QPixmap:
    """Drawing a path costs many times what copying its pixels does."""
    pixmap = QPixmap(width, height)
    if not pixmap.isNull():
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(1 if is_enabled else 0.35)
            _renderer(name, colour).render(painter, QRectF(pixmap.rect()))
    return pixmap


def _text_colour() -> QColor:
    return QGuiApplication.palette().windowText().color()


def paint_icon(
    painter: QPainter,
    box: QRect,
    name: str,
    *,
    is_enabled: bool = True,
    colour: QColor | None = None,
) -> None:
    pixels = box.size() * painter.device().devicePixelRatioF()
    ink = (colour or _text_colour()).name()
    painter.drawPixmap(box, _pixmap(name, ink, pixels.width(), pixels.height(), is_enabled))


class _Engine(QIconEngine):
    """Paints on demand, so that an icon follows a change of theme or of screen."""

    def __init__(self, name: str, ink: Callable[[], QColor]) -> None:
        super().__init__()
        self._name, self._ink = name, ink

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        is_enabled = mode != QIcon.Mode.Disabled
        paint_icon(painter, rect, self._name, is_enabled=is_enabled, colour=self._ink())

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        is_enabled = mode != QIcon.Mode.Disabled
        return _pixmap(self._name, self._ink().name(), size.width(), size.height(), is_enabled)

    def iconName(self) -> str:
        return self._name

    def clone(self) -> QIconEngine:
        return _Engine(self._name, self._ink)


@cache
def icon(name: str | Severity, ink: Callable[[], QColor] = _text_colour) -> QIcon:
    return QIcon(_Engine(str(name), ink))


def program_icon() -> QIcon:
    """In fixed sizes, since window managers ask which there are."""
    result = QIcon()
    for side in (16, 32, 48, 128, 256):
        result.addPixmap(icon("program").pixmap(side, side))
    return result
