"""Work in a process of its own, which may print, crash or hang without harm to the rest."""

import contextlib
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import Any

PATIENCE_SECONDS = 40


class Failure(Exception):
    """The process is gone, and the message says why."""


class Worker:
    """Runs a generator: up to its first value at once, and on to each later one when it is asked.

    So many can prepare together, and then take turns. The caller must not have started CUDA."""

    def __init__(self, steps: Callable[[], Iterator[Any]]) -> None:
        self.output = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        self.pipe, far_end = multiprocessing.Pipe()
        forking = multiprocessing.get_context("fork")
        self.process = forking.Process(target=self.serve, args=(steps, far_end), daemon=True)
        self.process.start()
        far_end.close()
        self.asked = time.monotonic()

    def serve(self, steps: Callable[[], Iterator[Any]], pipe: Connection) -> None:
        self.pipe.close()
        for descriptor in (1, 2):
            os.dup2(self.output.fileno(), descriptor)
        for value in steps():
            pipe.send(value)
            pipe.recv()

    def receive(self) -> Any:
        if not self.pipe.poll(max(0, self.asked + PATIENCE_SECONDS - time.monotonic())):
            self.close()
            raise Failure(f"no answer in {PATIENCE_SECONDS} s")
        try:
            return self.pipe.recv()
        except (EOFError, ConnectionError):
            self.process.join(PATIENCE_SECONDS)
            self.output.seek(0)
            raise Failure(ending(self.process.exitcode, self.output.read())) from None

    def advance(self) -> Any:
        with contextlib.suppress(ConnectionError):  # receive() says why
            self.pipe.send(None)
        self.asked = time.monotonic()
        return self.receive()

    def close(self) -> None:
        """Returns once the process has let go of the card."""
        self.process.kill()
        self.process.join()


def ending(status: int | None, output: str) -> str:
    """How a process ended, with its last words."""
    how = f"signal {-status}" if status and status < 0 else f"status {status}"
    return ": ".join([how, *output.strip().splitlines()[-1:]])
