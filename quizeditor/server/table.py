"""One table: it connects pages to its activity, and keeps the secrets, the quiz and the timer."""

import asyncio
import secrets
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from quizeditor.games.activity import Change, Game, Json, Player, Refused, Room, Viewer
from quizeditor.server.attachments import Attachments
from quizeditor.server.link import Link, encode
from quizeditor.server.shelf import ShelvedQuiz
from quizeditor.server.workers import Workers


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_same_secret(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


class Table:
    def __init__(
        self,
        name: str,
        game_name: str,
        games: Mapping[str, Game],
        address: str,
        die: Callable[[int], int],
        now: Callable[[], float],
        workers: Workers,
    ) -> None:
        self.name, self.game_name, self.address = name, game_name, address
        self._games, self._workers = games, workers
        self.key = new_secret()
        self.join_address = ""  # as the leader picked it, for phones
        self.tokens: dict[Player, str] = {}
        self.links: dict[Viewer, list[Link]] = {}  # the oldest first; no list is empty
        self.quiz: ShelvedQuiz | None = None
        self.version = 0
        self.is_closed = False
        self.leaderless_since: float | None = now()
        self.attachments = Attachments(name)
        self._timer: asyncio.TimerHandle | None = None
        self._deadline: float | None = None  # what the timer is set for
        self.room = Room(die, now, list(games), self.links, self.attachments.url_of)
        self.activity = games[game_name](self.room, None)

    def player_of(self, token: str) -> Player | None:
        return next((who for who, own in self.tokens.items() if is_same_secret(token, own)), None)

    def welcome(self, link: Link, player: Player) -> None:
        link.viewer, token = player, self.tokens[player]
        link.send({"type": "welcome", "role": "player", "seat": player.seat, "token": token})

    def connect(self, link: Link, most_pages: int) -> None:
        """The viewer's oldest page gives way, so that dead or idle ones never lock anybody out."""
        viewer, alike = link.viewer, self.links.setdefault(link.viewer, [])
        if len(alike) >= most_pages:
            alike.pop(0).close("crowded" if viewer == "visitor" else "replaced")
        alike.append(link)
        change = Change(viewers=()) if viewer == "visitor" else self.activity.on_connection(viewer)
        self._apply(change)
        if change.viewers is not None and viewer not in change.viewers:
            link.send_state(self._state(viewer, ()))

    def disconnect(self, link: Link) -> None:
        if link not in self.links.get(link.viewer, ()):
            return
        self.links[link.viewer].remove(link)
        if not self.links[link.viewer]:
            del self.links[link.viewer]
        if link.viewer != "visitor":
            self._apply(self.activity.on_connection(link.viewer))

    def handle(self, link: Link, message: Json) -> None:
        """Raises Refused, and then nothing has changed."""
        change = self.activity.handle(link.viewer, message)
        if change.joined:
            self.disconnect(link)
            self.tokens[change.joined], self.links[change.joined] = new_secret(), [link]
            self.welcome(link, change.joined)
        self._apply(change, link.viewer)

    def use_quiz(self, quiz: ShelvedQuiz) -> None:
        self.quiz = self.room.questions = quiz
        self.room.quiz = {"title": quiz.title, "questions": len(quiz), "lang": quiz.lang}
        self.attachments.keep_only(())
        self._apply(self.activity.on_quiz())

    def check_deadline(self) -> None:
        """The timer calls this. It may be early, by the resolution of the system's clock."""
        deadline, self._deadline = self._deadline, None
        is_due = deadline is not None and deadline <= self.room.now()
        self._apply(self.activity.on_deadline() if is_due else Change(viewers=()))

    def close(self, reason: str) -> None:
        self.is_closed = True
        self._set_timer(None)
        for viewer in list(self.links):
            self._dismiss(viewer, reason)

    def change_game(self, name: str) -> None:
        if name not in self._games:
            raise Refused("no-such-game")
        if self.activity.phase() != "lobby":
            raise Refused("not-now")
        seats = {player: player.seat for player in self.tokens}
        self.activity, self.game_name = self._games[name](self.room, self.activity), name
        staying = set(self.activity.players())
        for player, seat in seats.items():
            if player not in staying:
                self._dismiss(player, "removed")
            elif player.seat != seat:
                for each in self.links.get(player, ()):
                    self.welcome(each, player)
        self._apply(Change())

    def _apply(self, change: Change, sender: Viewer | None = None) -> None:
        if change.gone:
            self._dismiss(change.gone, "left" if change.gone is sender else "removed")
        if "leader" in self.links:
            self.leaderless_since = None
        elif self.leaderless_since is None:
            self.leaderless_since = self.room.now()
        self.attachments.keep_only(self.activity.open_questions())
        if job := change.job:
            self._workers.start(job.work, partial(self._on_done, self.activity, job.done))
        if (deadline := self.activity.deadline()) != self._deadline:
            self._set_timer(deadline)
        # Last, so that a view that fails loses neither the job nor the timer.
        if change.viewers is None or change.viewers:
            self._publish(change)

    def _set_timer(self, deadline: float | None) -> None:
        self._deadline = deadline
        if self._timer:
            self._timer.cancel()
        if deadline is not None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(deadline - self.room.now(), self.check_deadline)

    def _publish(self, change: Change) -> None:
        self.version += 1
        texts: dict[Hashable, str] = {}
        for viewer in change.viewers or self.links:
            for link in self.links.get(viewer, ()):
                audience = self.activity.audience(viewer)
                if audience not in texts:
                    texts[audience] = self._state(viewer, change.events)
                link.send_state(texts[audience])

    def _state(self, viewer: Viewer, events: Sequence[Json]) -> str:
        own = {"type": "state", "version": self.version, "table": self.name, "game": self.game_name}
        return encode({**own, "phase": self.activity.phase(), **self.activity.view(viewer, events)})

    def _dismiss(self, viewer: Viewer, reason: str) -> None:
        if isinstance(viewer, Player):
            self.tokens.pop(viewer, None)
        for link in self.links.pop(viewer, ()):
            link.close(reason)

    def _on_done(self, activity: object, done: Callable[[object], Change], result: object) -> None:
        if activity is self.activity and not self.is_closed:
            self._apply(done(result))
