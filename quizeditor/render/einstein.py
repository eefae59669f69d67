"""Einstein's face, as the game's pages draw it."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

_EYE = """<circle cx="10.5" cy="-1" r="6" fill="#fff" stroke-width="1.5"/>
<path d="M4-12Q11-21 21-11Q12-13 5-9Z" fill="#fff" stroke-width="1.5"/>
<g stroke="none"><circle cx="9.8" cy="-0.5" r="4" fill="#27304a"/>
<circle cx="17" cy="9.5" r="4.5" fill="#ffab9b"/></g>"""
_FACE = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-51 -51 102 102">
<g stroke="#27304a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
<path fill="#f4f6fb" d="M-22 20-36 22-33 14-46 9-38 2-48-8-37-11-44-25-31-24-33-39-21-34-16-47-7-39
 2-49 9-39 21-46 23-34 37-37 34-24 46-22 39-11 49-5 39 2 45 12 34 14 35 23 22 20Z"/>
<path fill="#ffd6b0" d="M-24-6C-25-22-16-28-8-26L0-29 7-26C17-28 25-22 24-6V12C24 30 12 40 0 40
 S-24 30-24 12Z"/>
<path fill="none" stroke="#d99c6c" d="M-9-20Q0-23 9-20"/>
{_EYE}<g transform="scale(-1 1)">{_EYE}</g>
<g fill="#fff" stroke="none"><circle cx="11.2" cy="-2" r="1.3"/><circle cx="-8.4" cy="-2" r="1.3"/>
</g>
<path fill="#ff6b81" d="M-7 22V36C-7 48 7 48 7 36V22Z"/>
<path stroke="#c23652" stroke-width="1.5" d="M0 28V37"/>
<path fill="#f4f6fb" d="M0 12C-9 8-18 14-20 25L-13 23-10 26-5 23 0 25 5 23 10 26 13 23 20 25
 C18 14 9 8 0 12Z"/>
<path fill="#ffc08c" d="M-3 3C-10 16 10 16 3 3"/>
</g></svg>"""


@cache
def _renderer() -> QSvgRenderer:
    renderer = QSvgRenderer(QByteArray(_FACE.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def paint_einstein(painter: QPainter, box: QRectF) -> None:
    _renderer().render(painter, box)
