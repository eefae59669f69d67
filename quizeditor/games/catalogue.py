"""The games that a table can be opened for, by their names in the protocol."""

from collections.abc import Mapping
from typing import Any

from quizeditor.games.ewn.rules import Ewn
from quizeditor.games.interface import Game
from quizeditor.games.ludo.rules import Ludo

DEFAULT = "ludo"
GAMES: Mapping[str, Game[Any]] = {"ludo": Ludo(), "ewn": Ewn()}
