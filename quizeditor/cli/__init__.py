"""The command line. Each command's module is imported only when that command runs."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from quizeditor import i18n
from quizeditor.cli.arguments import parse
from quizeditor.cli.terminal import Refusal, Status, complain
from quizeditor.errors import QuizError, explain
from quizeditor.i18n import _


def main(argv: Sequence[str] | None = None) -> int:
    # simplejpeg loads numpy, whose idle BLAS threads would spin on the cores that we decode on.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    i18n.set_language(i18n.system_language())
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status = importlib.import_module(f"quizeditor.cli.{arguments.command}").run(arguments)
        if sys.stdout:
            sys.stdout.flush()
        return int(status)
    except Refusal as refusal:
        complain(str(refusal))
        return Status.WRONG_CALL
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`. Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (QuizError, OSError) as error:
        complain(explain(error))
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except Exception as error:
        if os.environ.get("QUIZEDITOR_DEBUG"):
            raise
        complain(_("QuizEditor itself failed: {error}").format(error=repr(error)))
    return Status.FAULTY


def _prepare_streams() -> None:
    """Windows would write a pipe or a file in a code page that may have no č."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
