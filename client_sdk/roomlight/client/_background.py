"""One request at a time on a thread of its own, at a pace that spares the server."""

import random
import threading
import traceback
from collections.abc import Callable

INTERVAL = 2.0  # the fewest seconds between two estimates
_LONGEST_WAIT = 60.0


class Background:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.error: Exception | None = None
        self._clock, self._next, self._wait = clock, 0.0, INTERVAL / 2
        self._thread: threading.Thread | None = None

    @property
    def ready(self) -> bool:
        return not (self._thread and self._thread.is_alive()) and self._clock() >= self._next

    def start(self, job: Callable[[], None], interval: float) -> None:
        self._next = self._clock() + interval
        self._thread = threading.Thread(target=self._run, args=[job], name="roomlight", daemon=True)
        self._thread.start()

    def wait(self, timeout: float | None) -> bool:
        if thread := self._thread:
            thread.join(timeout)
        return not (thread and thread.is_alive())

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:  # No caller is there to catch it.
            del job  # It and the traceback's variables hold the camera's pictures, which the error must not keep.
            traceback.clear_frames(error.__traceback__)
            self.error, self._wait = error, min(2 * self._wait, _LONGEST_WAIT)
            # The jitter keeps devices that failed together from coming back together.
            wait = max(self._wait, getattr(error, "retry_after", None) or 0)
            self._next = self._clock() + wait * random.uniform(1, 1.25)
        else:
            self.error, self._wait = None, INTERVAL / 2
