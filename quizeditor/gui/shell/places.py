"""Where a command can be offered. A page can name more places, and fill them itself."""

from typing import NewType

from quizeditor.i18n import N_

Place = NewType("Place", str)

# A menu is named by its title.
FILE = Place(N_("&File"))
EDIT = Place(N_("&Edit"))
QUESTION = Place(N_("&Question"))
INSERT = Place(N_("&Insert"))
FORMAT = Place(N_("F&ormat"))
VIEW = Place(N_("&View"))
HELP = Place(N_("&Help"))
MENUS = FILE, EDIT, QUESTION, INSERT, FORMAT, VIEW, HELP

HEADER_BACK = Place("before the quiz's title")
HEADER_SAVE = Place("after the title, while the quiz is not saved")
HEADER = Place("end of the header")
STATUS_BAR = Place("status bar")
START_PAGE = Place("start page")
BELOW_CHOICES = Place("below choices that lack wrong ones")
SOUND_MENU = Place("menu of the Sound button")
SOUND_BAR = Place("beside a sound on the card")
