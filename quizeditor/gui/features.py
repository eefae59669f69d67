"""The features that make up the window."""

from quizeditor.gui.dialects.commands import DIALECTS
from quizeditor.gui.editor.card_commands import CARD
from quizeditor.gui.editor.commands import EDITOR
from quizeditor.gui.exporting.commands import EXPORTING
from quizeditor.gui.files.commands import FILES
from quizeditor.gui.importing.commands import IMPORTING
from quizeditor.gui.library.commands import LIBRARY
from quizeditor.gui.lists.commands import LISTS
from quizeditor.gui.pasting.commands import PASTING
from quizeditor.gui.pictures.commands import PICTURES
from quizeditor.gui.playing.commands import PLAYING
from quizeditor.gui.printing.commands import PRINTING
from quizeditor.gui.repairing.commands import REPAIRING
from quizeditor.gui.shell.commands import SHELL
from quizeditor.gui.sounds.commands import SOUNDS
from quizeditor.gui.spelling.commands import SPELLING

FEATURES = (
    SHELL,
    EDITOR,
    CARD,
    DIALECTS,
    REPAIRING,
    SPELLING,
    LISTS,
    PICTURES,
    SOUNDS,
    IMPORTING,
    PASTING,
    EXPORTING,
    PRINTING,
    PLAYING,
    LIBRARY,
    FILES,  # Last, so that no other feature refuses to close after the teacher said "Don't save".
)
