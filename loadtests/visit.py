"""What one person does with an AR app, and when."""

from dataclasses import dataclass

import numpy as np

from roomlight.bench.scene import HEADINGS, STANDS

VISIT = 60.0  # seconds
INTERVAL = 2.0  # the fewest seconds between a client's estimates
POLL = 3.0
MOST_FRAMES = 12  # in a client's request


@dataclass(frozen=True)
class Visit:
    """Times are in seconds from its start."""

    frames: list[tuple[float, int]]  # when a client would queue one, and its view
    probes: list[float]  # when an object is placed, and needs its SH

    @classmethod
    def planned(cls, rng: np.random.Generator, seconds: float) -> Visit:
        """Pan through half a circle to a whole one at 10-30° a second, then walk about and place objects."""
        first, gap = int(rng.integers(HEADINGS)), 360 / HEADINGS / rng.uniform(10, 30)
        frames = [(index * gap, (first + index) % HEADINGS) for index in range(rng.integers(6, HEADINGS + 1))]
        settled = min(frames[-1][0], seconds / 2)
        for index, time in enumerate(_times(rng, settled, seconds, 10, 20), 1):
            frames.append((time, index % len(STANDS) * HEADINGS + int(rng.integers(HEADINGS))))
        return cls(sorted(frames), [settled, *_times(rng, settled, seconds, 5, 15)])


def _times(rng: np.random.Generator, start: float, end: float, least: float, most: float) -> list[float]:
    times = start + rng.uniform(least, most, int(end / least) + 1).cumsum()
    return times[times < end].tolist()
