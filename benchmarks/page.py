"""The text and layout of docs/results.md. Every figure on it comes from a record."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from roomlight.bench.tables import Cell, Rows, Table, shown
from roomlight.bench.targets import FILES, REQUESTS, TARGETS

Record = dict[str, Any]  # a command and its machine, with its tables and their notes, or with what it printed
Layout = Callable[..., Iterator[str]]  # takes one record for each of a section's commands

OURS = "roomlight"
_HEAD = """# Results

`python -m benchmarks.results SECTION` runs that section's command again and writes this page. Compare figures only
within a table: the sets are small, and scores do not carry from one set to another. ± is half of a 95% interval over
places. `$INDOOR` and `$OUTDOOR` hold Poly Haven panoramas of places that nothing was trained or tuned on, `$TRAIN` the
indoor training panoramas, `$ROOMS` [rendered rooms](rooms.md), `$LABELLED` NYU Depth V2 test photos, and `$OLD` is a
checkout of the last release.

| Score | Meaning |
|---|---|
| Stops | Mean error of irradiance, in the newest frame's exposure |
| Direction, hue | Degrees from the truth, of the light's mean direction and of the irradiance's RGB |
| Diffuse, matte, mirror | si-RMSE of DiffusionLight's three spheres. It ignores exposure, and rewards blur. |
| Detail | Edge strength outside the photo over the truth's: 0 is flat, and 1 as sharp |"""
_NAMES = {"si_diffuse": "diffuse", "si_matte": "matte", "si_mirror": "mirror", "irradiance_l2": "irradiance L2"}
_LIGHT = "stops", "direction", "hue"


def _grid(rows: Rows) -> str:
    return Table("", rows).grid()


def _scores(record: Record, title: str, *scores: str) -> dict[str, dict[str, Cell]]:
    """A table of `roomlight evaluate`, with the margin of our stops."""
    table, margins = record["tables"][title], record["tables"].get(f"{title}, 95% margin", {})
    rows: dict[str, dict[str, Cell]] = {
        row: {_NAMES.get(score, score): own[score] for score in scores or own} for row, own in table.items()
    }
    if OURS in margins:
        rows[OURS]["stops"] = f"{shown(table[OURS]['stops'])} ±{margins[OURS]['stops']:.2f}"
    return rows


def _sessions_in(record: Record) -> dict[str, str]:
    titles = (title for title in record["tables"] if title.startswith("Session: ") and "margin" not in title)
    return {title.removeprefix("Session: "): title for title in titles}


def _sessions(record: Record) -> Iterator[str]:
    rows: dict[str, dict[str, Cell]] = {}
    for name, title in _sessions_in(record).items():
        baseline, ours, *others = _scores(record, title, "frames", *_LIGHT, "si_diffuse").values()
        rows[f"`{name}`"] = {"frames": ours.pop("frames")}
        for score, cell in ours.items():
            rows[f"`{name}`"][score] = shown(cell) + "".join(f" ({shown(other[score])})" for other in others)
        rows[f"`{name}`"]["stops, pasted"] = baseline["stops"]
    yield _grid(rows)


def _one_frame(record: Record) -> Iterator[str]:
    yield _grid(_scores(record, "Candidates", "stops", "direction"))
    yield "Median errors in degrees, from pixels alone, of views 40-75° wide and pitched from -50° to 15°:"
    yield _grid(_scores(record, "Camera, median error"))


def _photos(*records: Record) -> Iterator[str]:
    rows: dict[str, dict[str, Cell]] = {}
    for setting, record in zip(("Indoors", "Outdoors"), records, strict=True):
        scores = _scores(record, "Photos", "si_diffuse", "si_matte", "si_mirror", "stops", "direction", "detail")
        rows |= {f"{setting}: {row}": own for row, own in scores.items() if row not in ("ambient", "blend")}
    yield _grid(rows)


def _probes(record: Record) -> Iterator[str]:
    yield _grid(_scores(record, "Probes", "irradiance_l2", "stops"))
    yield _grid(_scores(record, "Regressor", "million parameters", "million multiply-accumulates"))
    yield "At the camera, with more than pixels:"
    yield _grid(_scores(record, "Context", "stops", "direction"))


def _ablation(record: Record) -> Iterator[str]:
    rows: dict[str, dict[str, Cell]] = {}
    for name, title in _sessions_in(record).items():
        for row, own in record["tables"][title].items():
            rows.setdefault(row, {}).update({f"{name}: {score}": own[score] for score in _LIGHT})
    yield _grid(rows)


def _segmentation(record: Record, placement: Record) -> Iterator[str]:
    yield _grid(_scores(record, "IoU"))
    yield from (f"{line}." for line in placement["printed"].splitlines())


def _tables(*titles: str) -> Layout:
    def layout(record: Record) -> Iterator[str]:
        for title in titles:
            yield f"**{title}.** {record['notes'][title]}"
            yield _grid(record["tables"][title])

    return layout


def _targets(record: Record, *, gpu: bool) -> str:
    return _grid({each.label: record["tables"]["Targets"][each.label] for each in TARGETS if each.gpu == gpu})


def _speed(record: Record) -> Iterator[str]:
    yield _targets(record, gpu=False)
    yield "One client's requests in ms, to the reply's last byte:"
    yield _grid({**record["tables"][REQUESTS], **record["tables"][FILES]})


def _load(*records: Record) -> Iterator[str]:
    rows: dict[str, dict[str, Cell]] = {}
    for column, record in zip((OURS, "last release"), records, strict=True):
        tables = record["tables"]
        step, cost = next(iter(tables["One user's cost"].items()))
        figures = {
            "Users held": next(iter(tables["Objectives"].values()))["measured"],
            "CPU-ms a second for each user": cost["all"],
            "The gateway's share of that": f"{cost['gateway'] / cost['all']:.0%}",
            "The server's memory, MB": tables["Memory, MB"][step]["all"],
            "Redis, KB a session": tables["Capacity"][step]["Redis KB a session"],
        }
        for row, cell in figures.items():
            rows.setdefault(row, {})[column] = cell
    yield _grid(rows)


@dataclass(frozen=True)
class Section:
    title: str
    method: str
    commands: dict[str, str]  # by the names of their records
    layout: Layout

    def paragraphs(self, records: Mapping[str, Record]) -> Iterator[str]:
        yield f"## {self.title}"
        if self.method:
            yield self.method
        if not self.commands.keys() <= records.keys():
            yield "Not measured."
            yield from (f"`{name}`: `{command}`" for name, command in self.commands.items())
            return
        yield from self.layout(*(records[name] for name in self.commands))
        machines = dict.fromkeys(_hardware(records[name]["machine"]) for name in self.commands)
        commands = "; ".join(f"`{name}`: `{records[name]['command']}`" for name in self.commands)
        yield f"{commands}. On {' and '.join(machines)}."


def _hardware(machine: Mapping[str, str]) -> str:
    gpu = machine.get("device", "cpu").partition(": ")[2]
    return f"{machine['cores']} cores of {machine['CPU']}" + (f", with {gpu}" if gpu else "")


SECTIONS = (
    Section(
        "Sessions",
        "Two upright phones film each room with training's camera model, which meters, balances and bends tones. "
        "`bare-photo` states no camera, `silent-scan` no exposures, and `unposed-turn` neither; `bracket` takes its "
        "four most clipped views again, darker; `fixed-plan` is the best of those tried on validation places, and "
        "`guided` follows `next_view`. Brackets hold the last release, given the same frames. *Pasted* fills "
        "the gaps between the frames with their mean colour.",
        {"sessions": "roomlight evaluate $INDOOR --session all --beside $OLD"},
        _sessions,
    ),
    Section(
        "Candidates and the camera",
        "Five candidates from one frame.",
        {"camera": "roomlight evaluate $INDOOR --candidates --camera --without scene.vanishing_points"},
        _one_frame,
    ),
    Section(
        "Level photos",
        "The papers' protocol: four photos of each panorama, 75.2° wide, from a perfect camera. *Stitched* puts the "
        "photo on its mean colour.",
        {name: f"roomlight evaluate ${name.upper()} --beside $OLD" for name in ("indoor", "outdoor")},
        _photos,
    ),
    Section(
        "Probes",
        "Each is estimated from the one view that shows it, with a phone's depth faults. A few sunlit probes rule L2. "
        "`compact` and PointAR's `pointconv` give SH only.",
        {"probes": "roomlight evaluate $ROOMS --beside $OLD"},
        _probes,
    ),
    Section(
        "Corrections",
        "Each hand-written correction is switched off in turn, on validation places.",
        {"ablation": "roomlight evaluate $TRAIN --split validation --session photo,turn --phones 1 --without all"},
        _ablation,
    ),
    Section(
        "Surfaces",
        "IoU against the labels of Silberman et al., in Ankur Handa's 13 classes, and where `placeInPhoto` lands.",
        {"surfaces": "roomlight evaluate $LABELLED", "placement": "python -m benchmarks.placement $LABELLED"},
        _segmentation,
    ),
    Section(
        "Live lighting",
        "",
        {"live": "roomlight bench $INDOOR --only pans,sharing --beside $OLD"},
        _tables("Pans", "Shared rooms"),
    ),
    Section(
        "Speed",
        "Medians, with warm models and inputs that no cache has seen. The two releases take turns, since a virtual "
        "machine's speed drifts. `roomlight bench --help` lists more sections.",
        {"speed": "roomlight bench --only requests,photos,probes,session,clients,library --beside $OLD"},
        _speed,
    ),
    Section(
        "On a GPU",
        "",
        {"gpu": "roomlight bench --only library --beside $OLD"},
        lambda record: iter([_targets(record, gpu=True)]),
    ),
    Section(
        "Load",
        "[Busy users](../loadtests/README.md) ask for about ten estimates a minute, from the server's own cores. The "
        "figure is the highest step at which nothing fails and an estimate's p99 is within 3 s. Costs are those of the "
        "first step.",
        {
            "load": "python -m loadtests step --seconds 30 --users 15 20 25 30 35",
            "old-load": "python -m loadtests step --seconds 30 --users 10 12 14 16 --checkout $OLD",
        },
        _load,
    ),
)


def page(records: Mapping[str, Record]) -> str:
    return "\n\n".join([_HEAD, *(part for section in SECTIONS for part in section.paragraphs(records))]) + "\n"
