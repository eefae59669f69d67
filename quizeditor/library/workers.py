"""Reads quizzes in other processes, which neither slow the window nor can take it down.

They are no pool: the program's end would wait for one, and a network drive can hang for minutes.
"""

import multiprocessing
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from quizeditor import i18n
from quizeditor.library.cover import Cover, State
from quizeditor.library.database import Unusable
from quizeditor.library.updating import Task
from quizeditor.progress import WORKERS, Cancelled

_MOST_WORKERS = min(WORKERS, 3)
_TASKS_WORTH_A_WORKER = 30


class _Worker:
    def __init__(self) -> None:
        """Raises OSError or EOFError where no process can be started."""
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, i18n.language()), daemon=True)
        with theirs:
            self.process.start()
        self.pipe.recv()


class Workers:
    """For one thread, but any may call `stop`."""

    def __init__(self) -> None:
        self._all: list[_Worker] = []
        self._lock, self._is_stopped = threading.Lock(), False

    def enter_all(self, tasks: Sequence[Task]) -> Iterator[Cover]:
        """As `reading.enter` for each. Raises Cancelled once they are stopped."""
        waiting, count = deque(tasks), min(_MOST_WORKERS, 1 + len(tasks) // _TASKS_WORTH_A_WORKER)
        busy: deque[tuple[_Worker, Task]] = deque()
        idle = list(self._all)
        while waiting or busy:
            while waiting and len(busy) < count and (worker := idle.pop() if idle else self._new()):
                busy.append((worker, task := waiting.popleft()))
                with suppress(OSError):
                    worker.pipe.send(task)
            if self._is_stopped:
                raise Cancelled
            if busy:
                yield self._answer(*busy.popleft(), idle)
            else:
                from quizeditor.library.reading import enter

                count = 0
                yield enter(waiting.popleft())

    def rest(self) -> None:
        """Ends the processes until they are needed again."""
        while self._all:
            self._end(self._all[-1])

    def stop(self) -> None:
        """At once: they must hold no file of a quiz that is about to be saved."""
        with self._lock:
            self._is_stopped = True
            for worker in self._all:
                worker.process.kill()

    def _new(self) -> _Worker | None:
        with suppress(OSError, EOFError):
            if not self._is_stopped:
                worker = _Worker()
                with self._lock:
                    self._all.append(worker)
                return None if self._is_stopped else worker
        return None

    def _end(self, worker: _Worker) -> None:
        with self._lock:
            self._all.remove(worker)
        worker.pipe.close()
        worker.process.kill()
        worker.process.join()

    def _answer(self, worker: _Worker, task: Task, idle: list[_Worker]) -> Cover:
        try:
            answer: Cover | Unusable = worker.pipe.recv()
            idle.append(worker)
        except (OSError, EOFError):
            self._end(worker)
            if self._is_stopped:
                raise Cancelled from None
            # The quiz has killed it, perhaps by its size.
            answer = Cover(task.found.path, state=State.FAULTY, changed=task.found.changed)
            task.database.put(task.disk, answer, (), None)
        if isinstance(answer, Unusable):
            raise answer
        return answer


def _serve(pipe: Connection, language: str) -> None:
    from quizeditor.library.reading import enter

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    i18n.set_language(language)
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while task := pipe.recv():
            try:
                pipe.send(enter(task))
            except Unusable as error:
                pipe.send(error)
