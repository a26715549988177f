"""Work on a visitor's own data runs in other processes, under a deadline, so that it holds up no one else."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

T = TypeVar("T")

WORKERS = 4
DEADLINE = 10  # seconds; longer than a hard integral is given, so that its own message comes first


class Busy(Exception):
    """Every worker is taken, and so is the queue."""


class TooCostly(Exception):
    """The job was cut off at the deadline."""


def _step_back() -> None:
    if hasattr(os, "nice"):
        os.nice(10)


class Workers:
    def __init__(self, deadline: float = DEADLINE) -> None:
        self.deadline = deadline
        # Fewer than the server has threads, so that waiting here never takes them all.
        self.places = threading.BoundedSemaphore(3 * WORKERS)
        self.lock = threading.Lock()

    @cached_property
    def pool(self) -> Any:
        from pebble import ProcessPool

        context: Any = multiprocessing.get_context("spawn")  # a fork of a process with threads may hang
        return ProcessPool(WORKERS, max_tasks=500, initializer=_step_back, context=context)

    def run(self, job: Callable[..., T], *args: Any) -> T:
        from pebble import ProcessExpired

        if not self.places.acquire(blocking=False):
            raise Busy
        try:
            with self.lock:
                future = self.pool.schedule(job, args, timeout=self.deadline)
            return cast(T, future.result())
        except (TimeoutError, ProcessExpired, MemoryError):
            raise TooCostly from None
        finally:
            self.places.release()

    def close(self) -> None:
        if "pool" in self.__dict__:
            self.pool.stop()
            self.pool.join()
