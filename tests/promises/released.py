"""The public surface of all releases so far. Add to it; never change or remove an entry.

It is written out by hand, so that it stays when the code or the docs change. Flags, messages and
error codes stand in the tests beside it, with the calls that use them.
"""

from tests.promises.shapes import Maybe

# The API

FUNCTIONS = {
    "load": lambda path: None,
    "save": lambda package, folder: None,
    "validate": lambda source: None,
    "pack": lambda source, out, *, force=False: None,
}
# The fields that can be given by position, those by keyword alone, and what can only be read.
CLASSES = {
    "Package": (["quiz", "pictures"], [], []),
    "Quiz": (["title", "questions"], ["author", "description", "lang"], []),
    "Question": (
        ["text", "answers", "choices"],
        ["kind", "topic", "image", "answer_image", "explanation"],
        ["right_answers"],
    ),
    "Choice": (["text", "correct"], [], []),
    "Picture": (["src", "alt", "credit"], [], []),
    "Report": (["questions", "findings"], [], ["ok"]),
    "Finding": (
        ["code", "file", "line", "column", "question", "fixable"],
        [],
        ["severity", "message", "hint"],
    ),
}
ENUMS = {
    "Kind": {"OPEN": "open", "CHOICE": "choice", "TRUE_FALSE": "true-false"},
    "Severity": {"ERROR": "error", "WARNING": "warning", "NOTICE": "notice"},
}
EXCEPTIONS = {"QuizError": ["findings"]}
# What came with format 2: the names that each function or class gained.
ADDED_NAMES = {
    "flatten": ["package"],
    "from_markup": ["markup"],
    "to_markup": ["text"],
    "Question": ["sound", "points", "keep_order", "body", "with_body", "doubt"],
    "Choice": ["image"],
    "Sound": ["src", "alt", "credit"],
    "Kind": ["NUMBER", "ORDER", "MATCH", "GAPS", "SPOT"],
    "Number": ["value", "tolerance", "unit"],
    "Order": ["items"],
    "Match": ["pairs", "extras"],
    "Gaps": ["gaps", "extras"],
    "Spots": ["spots"],
    "Item": ["text", "image"],
    "Pair": ["left", "right"],
    "Spot": ["x", "y", "width", "height", "name"],
}

# Findings

SEVERITIES = {
    "package-unreadable": "error",
    "limit-exceeded": "error",
    "path-unsafe": "error",
    "index-missing": "error",
    "index-ambiguous": "error",
    "index-name": "error",
    "name-collision": "error",
    "xml-malformed": "error",
    "xml-encoding": "error",
    "xml-unsafe": "error",
    "format-newer": "error",
    "schema-invalid": "error",
    "quiz-empty": "error",
    "text-missing": "error",
    "answer-missing": "error",
    "choices-too-few": "error",
    "items-too-few": "error",
    "spot-invalid": "error",
    "formula-invalid": "error",
    "question-too-long": "error",
    "image-missing": "error",
    "image-name-mismatch": "error",
    "image-not-beside-index": "error",
    "image-damaged": "error",
    "image-format": "error",
    "sound-missing": "error",
    "sound-damaged": "error",
    "sound-format": "error",
    "sound-extension": "warning",
    "image-extension": "warning",
    "image-heavy": "warning",
    "image-location": "warning",
    "name-unportable": "warning",
    "file-unused": "warning",
    "question-duplicate": "warning",
    "choice-duplicate": "warning",
    "answer-revealed": "warning",
    "text-garbled": "warning",
    "answers-predictable": "warning",
    "unconfirmed": "warning",
    "wrapper-folder": "notice",
    "clutter": "notice",
    "foreign-dialect": "notice",
    "alt-missing": "notice",
}
FINDING = {
    "code": str,
    "severity": str,
    "message": str,
    "hint": str,
    "file": (str, None),
    "line": (int, None),
    "column": (int, None),
    "question": (int, None),
    "fixable": bool,
}

# The command line's JSON

KINDS = ["open", "choice", "true-false", "number", "order", "match", "gaps", "spot"]
_VERDICT = {"ok": bool, "questions": int, "findings": [FINDING]}
PRINTED = {
    "validate": {"packages": [{"path": str, **_VERDICT}]},
    "repair": {"path": (str, None), **_VERDICT, "changes": [{"code": str, "message": str}]},
    "search": {"matches": [{"path": str, "question": int, "text": str}]},
    "show": {
        "title": str,
        "questions": [
            {
                "text": str,
                "topic": str,
                "image": (str, None),
                "answers": [str],
                "choices": [str],
                "explanation": str,
                "kind": str,  # one of KINDS
                "points": (int, float),
                "sound": (str, None),
                "doubt": (str, None),
            }
        ],
    },
}

# HTTP

_CHECKED = {"questions": int, "findings": [FINDING], "more_findings": Maybe(int)}
# Each route's status when it succeeds, and its JSON or else its media type.
ROUTES = {
    "GET /api/server": (
        200,
        {"program": str, "version": str, "games": [str], "max_upload_mb": int, "formats": [int]},
    ),
    "POST /api/tables": (201, {"table": str, "key": str, "leader_url": str}),
    "GET /api/tables/M1": (
        200,
        {"table": str, "game": str, "players": int, "remote_players": int, "join_url": str},
    ),
    "PUT /api/tables/M1/quiz": (200, _CHECKED),
    "DELETE /api/tables/M1": (204, ""),
    "GET /api/tables/M1/results.csv": (200, "text/csv"),
    "GET /api/tables/M1/qr.svg": (200, "image/svg+xml"),
    "GET /api/tables/M1/pictures/TOKEN": (200, "image/"),
    "GET /api/tables/M1/sounds/TOKEN": (200, "audio/"),
    "GET /api/tables/M1/formulas/TOKEN": (
        200,
        {"path": str, "width": int, "ascent": int, "descent": int},
    ),
    "GET /api/tables/M1/socket": (101, ""),
}
STATUSES = {
    "bad-request": 400,
    "no-such-game": 400,
    "key-needed": 401,
    "wrong-key": 403,
    "wrong-origin": 403,
    "wrong-host": 403,
    "no-such-table": 404,
    "no-such-picture": 404,
    "no-such-sound": 404,
    "no-such-formula": 404,
    "upload-stalled": 408,
    "upload-running": 409,
    "too-large": 413,
    "too-many-files": 413,
    "question-too-long": 413,
    "check-too-heavy": 413,
    "quiz-faulty": 422,
    "check-failed": 422,
    "too-fast": 429,
    "too-many-tables": 503,
    "too-many-connections": 503,
    "disk-full": 507,
}
# What a refusal has beside `error`.
REFUSALS = {
    "quiz-faulty": _CHECKED,
    "too-large": {
        "max_upload_mb": int,
        "size": Maybe(int),
        "largest_files": Maybe([{"name": str, "size": int}]),
        "cut": Maybe(bool),
        "unpacked": Maybe(bool),
    },
}

# The WebSocket

_INVITATION = {
    "join_url": str,
    "phones_can_join": bool,
    "addresses": ([{"address": str, "name": str, "connected": bool}], None),
}
WELCOMES = {
    "leader": {"seat": None, **_INVITATION, "max_upload_mb": int},
    "visitor": {"seat": None},
    "player": {"seat": int, "token": str},
}
_PICTURE = ({"url": str, "alt": str, "credit": str}, None)
_PIECE = {
    "text": str,
    "marks": Maybe([("b", "i", "u", "code")]),
    "shift": Maybe(str),
    "formula": Maybe(str),
    "gap": Maybe(int),
}
_CONTENT = {"pieces": [_PIECE], "is_rtl": bool}
_OPTION = {"content": _CONTENT, "picture": _PICTURE}
_SOLUTION = {
    "accepted": [[_CONTENT]],
    "positions": [int],
    "spots": [{"x": float, "y": float, "width": float, "height": float}],
    "parts": [(bool, None)],
    "explanation": _CONTENT,
}
QUESTION = {
    "id": int,
    "seat": int,
    "pupil": (str, None),
    "own": bool,
    "kind": str,
    "topic": str,
    "text": str,
    "choices": [str],
    "picture": _PICTURE,
    "can_tap": bool,
    "chosen": (int, None),
    "verdict": (bool, None),
    "answer": (
        {
            "texts": [str],
            "choices": [int],
            "explanation": str,
            "picture": _PICTURE,
            "solution": _SOLUTION,
        },
        None,
    ),
    "task": {
        "kind": str,
        "content": _CONTENT,
        "options": [_OPTION],
        "targets": [_OPTION],
        "unit": str,
    },
    "sound": ({"url": (str, None), "alt": str, "credit": str}, None),
    "can_respond": bool,
    "response": (int, str, list, None),
    "is_unsure": bool,
}
_SEAT = {"name": str, "kind": str, "connected": bool, "pupils": [str], "next_pupil": (str, None)}
_PLACE = {"place": int, "seat": int, "name": str, "score": int, "right": int, "wrong": int}
STATE = {
    "version": int,
    "table": str,
    "game": str,
    "phase": str,
    "paused": (str, None),
    "seats": [(_SEAT, None)],
    "settings": {"minutes": (int, None), "tap": bool, "shuffle": bool, "options": dict},
    "offers": {"games": [str], "options": dict, "levels": [str], "fewest": int, "timed": bool},
    "quiz": ({"title": str, "questions": int, "lang": str}, None),
    "clock": ({"left": (float, int), "running": bool}, None),
    "waiting_for": [int],
    "board": (dict, None),
    "events": [dict],
    "question": (QUESTION, None),
    "can_undo": bool,
    "can_add_time": bool,
    "ending": (str, None),
    "ranking": ([_PLACE], None),
}
# What the server sends, by `type`.
MESSAGES = {
    "welcome": {"role": str},
    "state": STATE,
    "invitation": _INVITATION,
    "pong": {},
    "error": {"code": str, "about": (str, None)},
    "closed": {"reason": str},
}
BOARDS = {
    "ludo": {
        "turn": int,
        "stage": str,
        "die": (int, str, None),
        "last_round": bool,
        "planes": [([int], None)],
        "right": [int],
        "wrong": [int],
        "scores": [int],
        "moves": [{"plane": int, "to": int}],
    },
    "ewn": {
        "turn": int,
        "stage": str,
        "die": (int, None),
        "questions": ([int], None),
        "can_ask": bool,
        "stones": [[(int, None)]],
        "moves": [{"stone": int, "to": int}],
    },
}
TABLE_EVENTS = {
    "verdict": {"seat": int, "correct": bool},
    "skip": {"seat": int},
    "undo": {},
    "start": {},
}
GAME_EVENTS = {
    "ludo": {
        "throw": {"seat": int, "die": (int, str)},
        "move": {"seat": int, "plane": int, "from": int, "path": [{"step": int, "by": str}]},
        "capture": {"seat": int, "plane": int, "from": int, "at": int},
        "pass": {"seat": int},
    },
    "ewn": {
        "swap": {"seat": int, "stone": int, "with": int},
        "ready": {"seat": int},
        "throw": {"seat": int, "die": int},
        "move": {"seat": int, "stone": int, "from": int, "to": int},
        "capture": {"seat": int, "stone": int},
        "win": {"seat": int, "by": str},
    },
}
