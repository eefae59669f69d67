"""A toy activity that is no board game: all answer the quiz's first question at once."""

from quizeditor.games.activity import Activity, Change, Player, Record, Refused, field


class Poll(Activity):
    """There are no seats. Each sees only their own answer, and it closes at a deadline."""

    def __init__(self, room, previous):
        self.room, self.closes_at, self.is_closed = room, None, False
        self.answers = dict.fromkeys(previous.players() if previous else ())
        self.views_made = 0

    def phase(self):
        return "finished" if self.is_closed else "playing" if self.closes_at else "lobby"

    def players(self):
        return self.answers.keys()

    def handle(self, viewer, message):
        match message["type"], viewer:
            case "join", "visitor":
                player = Player(field(message, "name", str))
                self.answers[player] = None
                return Change(viewers=[player, "leader"], joined=player)
            case "start", "leader":
                self.question = self.room.questions[0]
                self.closes_at = self.room.now() + field(message, "seconds", float)
                return Change()
            case "choose", Player() if self.phase() == "playing":
                self.answers[viewer] = self.question.body.grade(message["choice"])
                return Change(viewers=[viewer, "leader"])
        raise Refused("not-now")

    def audience(self, viewer):
        return self.answers.get(viewer, viewer)

    def view(self, viewer, events):
        self.views_made += 1
        if viewer == "leader":
            return {"answered": sum(grade is not None for grade in self.answers.values())}
        if viewer == "visitor" or self.phase() == "lobby":
            return {}
        grade, image = self.answers[viewer], self.question.image
        return {
            "picture": None if self.is_closed else self.room.url_of(1, image),
            "given": grade and grade.given,
            "verdict": grade.is_right if grade and self.is_closed else None,
        }

    def open_questions(self):
        return [1] if self.phase() == "playing" else []

    def deadline(self):
        return None if self.is_closed else self.closes_at

    def on_deadline(self):
        self.is_closed = True
        for player, grade in self.answers.items():
            if grade:
                row = (self.question.text, "", grade.given, grade.is_right)
                self.room.records.append(Record(1, player.name, None, 1, "", *row))
        return Change()

    def on_connection(self, viewer):
        return Change(viewers=["leader"])
