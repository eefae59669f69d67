"""Starts a match of Ludo with no table around it."""

from quizeditor.games.activity import Room
from quizeditor.games.boardgame.asking import Examiner
from quizeditor.games.boardgame.lobby import Lobby
from quizeditor.games.boardgame.match import Match
from quizeditor.games.ludo.rules import Ludo


def ludo_match(teams, options, questions, die, now=None, minutes=None):
    room = Room(die, now, ["ludo"], connected={"leader"}, url_of=None, questions=questions)
    lobby = Lobby(Ludo())
    lobby.seats = {team.seat: team for team in teams}
    lobby.options, lobby.minutes = options, minutes
    return Match(lobby, Examiner(room)), room
