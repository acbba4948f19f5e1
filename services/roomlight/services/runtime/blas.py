"""Keeping numpy's BLAS to one thread during estimates.

Its other threads spin after each product, on the cores that `parallel` needs, and these products are too small to gain.
"""

import threading
from contextlib import ExitStack

from threadpoolctl import ThreadpoolController


class _OneThread:
    """The setting is the whole process's, so the first to enter makes it, and the last to leave undoes it."""

    def __init__(self) -> None:
        self._lock, self._inside, self._undo = threading.Lock(), 0, ExitStack()
        self._pools: ThreadpoolController | None = None

    def __enter__(self) -> None:
        with self._lock:
            self._pools = self._pools or ThreadpoolController()
            if not self._inside:
                self._undo.enter_context(self._pools.limit(limits=1, user_api="blas"))
            self._inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                self._undo.close()


one_thread = _OneThread()
