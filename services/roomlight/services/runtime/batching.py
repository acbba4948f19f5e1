"""Running a model on whatever has arrived since its last batch."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

# A model is synchronous, list in and list out, and no answer depends on the rest of its batch.
type Model[In, Out] = Callable[[Sequence[In]], list[Out]]


def answer_each[In, Out](model: Model[In, Out], items: Sequence[In]) -> list[Out | Exception]:
    """The batch's answers. If it fails, its items run alone, and only the bad ones get an error."""
    try:
        return list(model(items))
    except Exception as error:
        return [error] if len(items) == 1 else [answer_each(model, [item])[0] for item in items]


class Batched[In, Out]:
    """A model that loads on first use, and that any thread's event loop can await. Nothing waits to fill a batch."""

    def __init__(self, load: Callable[[], Model[In, Out]], most: int) -> None:
        self._model, self._most = cache(load), most
        self._waiting: deque[tuple[In, Future[Out | Exception]]] = deque()
        self._thread = ThreadPoolExecutor(1)

    async def __call__(self, item: In) -> Out:
        future: Future[Out | Exception] = Future()
        self._waiting.append((item, future))
        self._thread.submit(self._answer)
        if isinstance(answer := await asyncio.wrap_future(future), Exception):
            raise answer
        return answer

    def _answer(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(self._most, len(self._waiting)))]
        if wanted := [(item, future) for item, future in taken if future.set_running_or_notify_cancel()]:
            answers = answer_each(lambda items: self._model()(items), [item for item, _ in wanted])
            for (_, future), answer in zip(wanted, answers, strict=True):
                future.set_result(answer)
