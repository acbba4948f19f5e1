"""One run of a profile: it steers the users, records every request, and watches the server."""

import time
from statistics import fmean
from typing import Any

import gevent
from locust.env import Environment

from loadtests.phone import Phone, Refused
from loadtests.report import Report
from loadtests.results import GENERATED, Check, Outcome, Phase, Record, Sample, tallies
from loadtests.users import RoomUser, SessionUser
from roomlight.bench.server import Server

_SAMPLE_SECONDS = 5


class Trial:
    def __init__(self, server: Server, report: Report) -> None:
        Phone.host, Phone.key = server.url, server.key
        self.server, self.report, self.objectives = server, report, report.objectives
        self.environment = Environment(user_classes=[SessionUser, RoomUser], catch_exceptions=True)
        self.environment.events.request.add_listener(self._record)
        self.environment.events.user_error.add_listener(self._crashed)
        self.others = 0  # users that are not the runner's
        self._runner, self._start = self.environment.create_local_runner(), time.monotonic()
        self._sampler = gevent.spawn(self._keep_sampling)

    @property
    def now(self) -> float:
        return time.monotonic() - self._start

    def ramp(self, users: int, seconds: float) -> None:
        """Start moving to that many AR users, to arrive within that time."""
        if change := abs(users - self._runner.user_count):
            self._runner.start(users, change / seconds)

    def dismiss(self) -> None:
        self._runner.stop()

    def close(self) -> None:
        self._sampler.kill()
        self._runner.quit()

    def phase(self, name: str, seconds: float, settle: float = 0) -> Phase:
        """Let the load settle, measure it for the rest of the time, and write the report so far."""
        gevent.sleep(settle)
        used, own, start = self.server.cpu(), time.process_time(), self.now
        gevent.sleep(seconds - settle)
        seconds, own = self.now - start, time.process_time() - own
        records = [each for each in self.report.records if each.time >= start]
        cores = {part: max(total - used.get(part, 0), 0) / seconds for part, total in self.server.cpu().items()}
        last = self.sample()
        samples = [each for each in self.report.samples if each.time >= start]
        sessions = [size for each in samples for size in each.sessions]
        rooms = [size for each in samples for size in each.rooms]
        good = (r for r in records if r.kind in GENERATED and r.outcome == "right" and r.ms <= self.objectives.deadline)
        phase = Phase(
            *(name, last.users, start, seconds, tallies(records)),
            goodput=sum(1 for _ in good) / seconds,
            sent=sum(each.sent for each in records) / seconds,
            received=sum(each.received for each in records) / seconds,
            cores=cores,
            generator_cores=own / seconds,
            memory=last.memory,
            session_bytes=fmean(sessions) if sessions else None,
            room_bytes=fmean(rooms) if rooms else None,
        )
        self.report.add(phase)
        return phase

    def check(self, *checks: Check) -> None:
        self.report.checks += checks
        self.report.write()

    def sample(self) -> Sample:
        # On a real thread, reading the processes' maps delays no request.
        memory = gevent.get_hub().threadpool.apply(self.server.memory)
        users = self._runner.user_count + self.others
        sample = Sample(self.now, users, memory, self.server.stored("session"), self.server.stored("room"))
        self.report.samples.append(sample)
        return sample

    def _keep_sampling(self) -> None:
        while True:
            self.sample()
            gevent.sleep(_SAMPLE_SECONDS)

    def _record(
        self,
        name: str,
        response_time: float,
        response_length: int,
        response: Any,
        context: dict[str, int],
        exception: Exception | None,
        **_: object,
    ) -> None:
        outcome: Outcome = "right" if exception is None else "refused" if isinstance(exception, Refused) else "failed"
        cached = exception is None and response.headers.get("Roomlight-Cache") == "hit"
        cause = str(exception or "")
        self.report.records.append(
            Record(self.now, name, response_time, outcome, cause, cached, context["sent"], response_length)
        )

    def _crashed(self, exception: Exception, **_: object) -> None:
        self.report.records.append(Record(self.now, "load generator", 0, "failed", type(exception).__name__))
