"""The games, by their names in the protocol. It imports none, so that `--help` stays quick."""

# Each names the module whose `GAME` opens it. Its pages are in server/static/games/NAME/.
GAMES = {
    "ludo": "quizeditor.games.ludo.rules",
    "ewn": "quizeditor.games.ewn.rules",
}
DEFAULT_GAME = "ludo"
