"""Dresses Qt's own widgets in the theme, with a palette and one style sheet.

Qt paints from those by itself, where a style written in Python would be called for every part
of every widget. The sheet's small pictures are files, since a sheet can name nothing else.
"""

from pathlib import Path
from string import Template

from PySide6.QtCore import QDir
from PySide6.QtGui import QFontMetrics, QGuiApplication, QPalette

from quizeditor.gui.widgets import theme
from quizeditor.gui.widgets.theme import colours, mix

_FOLDER = Path(__file__).parent
_WIDEST_PARAGRAPH = 660  # in a message box, which Qt keeps well within a small screen
_Role = QPalette.ColorRole


def palette() -> QPalette:
    now = colours()
    result = QPalette(now.panel, now.wash)
    texts = (_Role.WindowText, _Role.Text, _Role.ButtonText)
    for colour, roles in (
        (now.ink, texts),
        (now.muted, (_Role.PlaceholderText,)),
        (now.field, (_Role.Base,)),
        (mix(now.field, now.ink, 0.04), (_Role.AlternateBase,)),
        (now.line, (_Role.Mid,)),
        (now.accent, (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited)),
        (now.on_accent, (_Role.HighlightedText,)),
    ):
        for role in roles:
            result.setColor(role, colour)
    for role in texts:
        result.setColor(QPalette.ColorGroup.Disabled, role, mix(now.panel, now.ink, 0.45))
    return result


def sheet() -> str:
    """For the present theme and size of text."""
    QDir.setSearchPaths("style", [str(_FOLDER)])
    now, line = colours(), QFontMetrics(QGuiApplication.font()).height()
    shades = now._asdict() | {
        "off": mix(now.panel, now.ink, 0.45),
        "edge": mix(now.line, now.muted, 0.6),
        "rule": mix(now.panel, now.line, 0.55),
        "hover": mix(now.panel, now.accent, 0.09),
        "accent_hover": mix(now.accent, now.ink, 0.25),
        "accent_rule": mix(now.accent, now.on_accent, 0.35),
        "gold_hover": mix(now.gold, now.on_night, 0.35),
        "night_button": mix(now.night, now.on_night, 0.14),
        "night_hover": mix(now.night, now.on_night, 0.26),
        "night_off": mix(now.night, now.on_night, 0.45),
        "night_muted": mix(now.night, now.on_night, 0.78),
    }
    sizes = {
        "radius": theme.RADIUS,
        "line_height": line,
        "paragraph": min(20 * line, _WIDEST_PARAGRAPH),
        "icon": line * 9 // 8,
        "box": line - 2,
        "circle": line // 2,
        "dot_edge": line // 4 + 1,
        "dot": line - 2 * (line // 4 + 1),
        "arrow": line * 3 // 4,
        "arrow_room": line * 3 // 2,
    }
    return Template((_FOLDER / "widgets.qss").read_text(encoding="utf-8")).substitute(
        {name: colour.name() for name, colour in shades.items()},
        **{name: f"{size}px" for name, size in sizes.items()},
        theme=theme.current(),
        large=f"{QGuiApplication.font().pointSizeF() * 1.25:.1f}pt",
        usual=f"{QGuiApplication.font().pointSizeF():.1f}pt",
    )
