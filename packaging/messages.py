"""What the set-up says. All of it goes to stderr: stdout belongs to the program."""

import sys
from collections.abc import Callable

INTERRUPTED = 130


class SetupError(Exception):
    """The set-up cannot go on. The text names the cause, and what to do about it."""


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def reporting_failure(main: Callable[[list[str]], int]) -> int:
    """Calls `main` with the command line's arguments; a failure becomes a sentence."""
    try:
        return main(sys.argv[1:])
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"QuizEditor could not be set up: {error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1
