"""A process for Hunspell, which a broken dictionary can crash or hang without harm."""

import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

from quizeditor.errors import QuizError
from quizeditor.i18n import _

_T = TypeVar("_T")
# The largest dictionaries take several seconds to load on an old laptop.
PATIENCE_SECONDS = 30


class DamagedError(QuizError):
    """The worker crashed or hung, or found that a dictionary does not work."""

    def __init__(self) -> None:
        super().__init__(_("The spelling checker stopped. A dictionary may be damaged."))


class Worker:
    """Does its jobs in turn. The first one starts the process, and so does the next after a fault.

    Unlike a process pool, it can be ended in the middle of a job.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "spelling")
        self._lock = threading.Lock()
        self._is_closed = False
        self._process: BaseProcess | None = None
        self._pipe: Any = None  # Its class differs by system.

    def submit(
        self, job: Callable[..., _T], *arguments: object, patience: float = PATIENCE_SECONDS
    ) -> Future[_T]:
        """The future raises QuizError if the job fails, crashes or outlasts the patience."""
        if self._is_closed:
            return failed(DamagedError())
        return self._thread.submit(self._ask, job, arguments, patience)

    def close(self) -> None:
        with self._lock:
            if self._is_closed:
                return
            self._is_closed = True
            if self._process:
                self._process.kill()
        self._thread.submit(self._end)
        self._thread.shutdown(wait=False)

    def _ask(self, job: Callable[..., _T], arguments: tuple[object, ...], patience: float) -> _T:
        try:
            if not self._process or not self._process.is_alive():
                self._start()
        except (OSError, ImportError) as error:
            raise _failure(error) from error
        try:
            self._pipe.send((job, arguments, patience))
            answer: _T = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._end()
            raise DamagedError from error
        if isinstance(answer, Exception):
            raise _failure(answer)
        return answer

    def _start(self) -> None:
        self._end()
        if self._is_closed:
            raise DamagedError
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        with self._lock:
            self._process = process
            if self._is_closed:
                process.kill()

    def _end(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
        if self._pipe:
            self._pipe.close()


def failed(error: QuizError) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_exception(error)
    return future


def _failure(error: Exception) -> QuizError:
    if isinstance(error, ValueError):
        return DamagedError()
    return QuizError(_("The spelling checker failed: {cause}").format(cause=error))


def _serve(pipe: Any) -> None:
    """Ends when the parent does, since that closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with Path(os.devnull).open("w") as nowhere, suppress(EOFError, OSError):
        while True:
            job, arguments, patience = pipe.recv()
            # This watchdog needs no interpreter's lock, and works even if the parent is gone.
            faulthandler.dump_traceback_later(patience, exit=True, file=nowhere)
            try:
                answer = job(*arguments)
            except Exception as error:
                # Not the error itself: to read Hunspell's own, the parent would have to load it.
                answer = (ValueError if isinstance(error, ValueError) else RuntimeError)(str(error))
            faulthandler.cancel_dump_traceback_later()
            pipe.send(answer)
