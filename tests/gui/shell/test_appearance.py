"""The theme and the size of text reach every widget while the window is open."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication, QCheckBox

from quizeditor.gui.shell import appearance
from quizeditor.gui.widgets import theme
from quizeditor.gui.widgets.theme import colours
from tests.support.teacher import button_in


@pytest.fixture
def teacher(teacher, monkeypatch):
    teacher.write("One?\t1")
    yield teacher
    monkeypatch.undo()
    appearance.step_text_size(0)
    appearance.set_theme("")


def ground_of(widget):
    image = widget.grab().toImage()
    return image.pixelColor(image.width() // 2, 4)


def test_play_is_gold_on_the_games_night(teacher):
    header = teacher.editor.header
    assert ground_of(header) == colours().night
    assert ground_of(button_in(header, "Play in class")) == colours().gold


def test_a_change_of_theme_repaints_what_is_open(teacher):
    add, bar = button_in(teacher.editor, "Add a question"), teacher.window.statusBar()
    light = colours()
    teacher.choose("Dark")
    assert colours().panel.lightness() < 70
    assert (ground_of(add), ground_of(bar)) == (colours().accent, colours().panel)
    assert bar.size_label.palette().windowText().color() == colours().ink
    teacher.choose("Light")
    assert (ground_of(add), ground_of(bar)) == (light.accent, light.panel)


def test_the_systems_change_to_dark_is_followed_unless_light_was_chosen(teacher, monkeypatch):
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _self: Qt.ColorScheme.Dark)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert ground_of(teacher.window.statusBar()).lightness() < 70
    teacher.choose("Light")
    assert theme.current() == theme.LIGHT


def test_in_high_contrast_the_systems_colours_show_whatever_was_chosen(teacher, monkeypatch):
    monkeypatch.setattr(appearance, "_wants_high_contrast", lambda: True)
    teacher.choose("Dark")
    assert not QApplication.instance().styleSheet()
    assert colours().ink == QApplication.palette().windowText().color()

    systems = QPalette(QColor("black"))
    systems.setColor(QPalette.ColorRole.WindowText, QColor("yellow"))
    QApplication.setPalette(systems)
    teacher.settle()
    assert colours().ink == theme.tile_colours(0).piece == QColor("yellow")
    assert teacher.window.grab().toImage().pixelColor(2, 40) == QColor("black")


def test_styled_widgets_grow_with_the_text(teacher):
    header = teacher.editor.header
    widgets = header.title, button_in(header, "Play in class"), teacher.window.statusBar().verdict
    usual = [each.fontMetrics().height() for each in widgets]
    icon = widgets[1].iconSize().height()
    teacher.press(*["Ctrl+="] * 5)
    assert all(a.fontMetrics().height() > 1.8 * b for a, b in zip(widgets, usual, strict=True))
    assert widgets[1].iconSize().height() > 1.8 * icon
    teacher.press("Ctrl+0")
    assert [each.fontMetrics().height() for each in widgets] == usual


def test_a_ticked_box_shows_a_tick_and_not_only_a_colour(teacher, qtbot):
    box = QCheckBox(checked=True)
    qtbot.addWidget(box)
    image = box.grab().toImage()
    middle = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
    filled = [x for x, colour in enumerate(middle) if colour == colours().accent]
    assert any(colour.lightness() > 220 for colour in middle[filled[0] : filled[-1]])
