"""A run over time, as one picture."""

import numpy as np
from matplotlib.figure import Figure

from loadtests.report import PLOTS, Report
from loadtests.results import GENERATED, PROBE, READ

_COLOURS = {"right": "tab:green", "refused": "tab:orange", "failed": "tab:red"}


def plot(report: Report) -> None:
    records, samples = report.records, report.samples
    weighed = [each for each in samples if each.memory]
    figure = Figure((10, 11 if weighed else 7), layout="constrained")
    users, rates, latency, *memory = axes = figure.subplots(5 if weighed else 3, sharex=True)

    users.plot([each.time for each in samples], [each.users for each in samples], drawstyle="steps-post")
    users.set(ylabel="users", title=f"roomlight load test: {report.profile}", ylim=(0, None))

    end = max((each.time for each in records), default=0) + 1
    edges = np.linspace(0, end, min(int(end / 5) + 2, 90))
    for outcome, colour in _COLOURS.items():
        times = [each.time for each in records if each.kind in GENERATED and each.outcome == outcome]
        rates.stairs(np.histogram(times, edges)[0] / np.diff(edges), edges, label=outcome, color=colour)
    rates.set(ylabel="estimates a second")

    for label, kinds in ("estimate", GENERATED), (PROBE, (PROBE,)), (READ, (READ,)):
        right = [each for each in records if each.kind in kinds and each.outcome == "right"]
        latency.plot([each.time for each in right], [each.ms for each in right], ".", markersize=3, label=label)
    latency.set(ylabel="ms", yscale="log")

    if weighed:
        times = [each.time for each in weighed]
        parts = [part for part in weighed[-1].memory if part != "Redis"]
        memory[0].stackplot(times, [[each.memory.get(p, 0) / 1e6 for each in weighed] for p in parts], labels=parts)
        memory[0].set(ylabel="server, MB")
        memory[1].plot(times, [each.memory.get("Redis", 0) / 1e6 for each in weighed], label="the process")
        memory[1].plot(times, [sum(each.sessions + each.rooms) / 1e6 for each in weighed], label="sessions, rooms")
        memory[1].set(ylabel="Redis, MB", ylim=(0, None))

    for each in axes:
        for phase in report.phases:
            each.axvspan(phase.start, phase.start + phase.seconds, facecolor="0.95", edgecolor="0.8", zorder=0)
        if each is not users:
            each.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    axes[-1].set(xlabel="seconds; the shaded stretches were measured", xlim=(0, None))
    figure.savefig(report.out / PLOTS, dpi=90)
