"""Lighting from photos, panoramas, videos and recordings, in this process."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from roomlight.cli.common import (
    Family,
    MaxTint,
    Out,
    Overwrite,
    Plain,
    Seed,
    Segmenter,
    WeightsFolder,
    chosen_models,
    progress,
    say,
)
from roomlight.shared.errors import InputError, RoomlightError
from roomlight.shared.request import Probe, Request, Setting, Tap

if TYPE_CHECKING:
    from roomlight.cli.folders import Source
    from roomlight.services.sweeps import Sweep
    from roomlight.shared.results.lighting import Estimate

Exr = Annotated[bool, typer.Option("--exr", help="Also write environment.exr.")]
Segment = Annotated[bool, typer.Option("--segment", help="Label the frames, to condition the completion.")]
KnownSetting = Annotated[Setting | None, typer.Option(help="By default, the model decides.")]
Surfaces = Annotated[bool, typer.Option("--surfaces", help="Add a mask of the floor and table tops to lighting.json.")]


def _read(path: Path, **fields: Any) -> tuple[Source, Sweep]:
    from roomlight.cli.folders import source_of
    from roomlight.services import sweeps

    if not path.is_dir():
        with path.open("rb") as file:
            head = file.read(12)
            data = head + file.read(sweeps.MAX_VIDEO_BYTES if sweeps.is_video(head) else -1)
        return source_of(path.name, [data]), sweeps.frames_of([(path.name, data)], **fields)
    photos = sorted((each for each in path.iterdir() if each.is_file() and each.name[0] != "."), key=_in_counting_order)
    unread: list[str] = []

    def contents() -> Iterator[tuple[str, bytes]]:
        for photo in photos:
            try:
                yield photo.name, photo.read_bytes()
            except OSError as error:
                unread.append(f"{photo.name}: {_cause(error)}")

    sweeps.check_photo_count(len(photos))
    sweep = sweeps.frames_of_photos(contents(), hfov=sweeps.only_hfov(fields))
    sweep = replace(sweep, left_out=(*unread, *sweep.left_out))
    return source_of(path.resolve().name, (data for _, data in contents())), sweep


def _in_counting_order(path: Path) -> str:
    """IMG_9 comes before IMG_10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"cannot read or write {error.filename or 'a file'}: {error.strerror or error}"
    return str(error) if isinstance(error, RoomlightError) else f"unexpected {type(error).__name__}: {error}"


def _report(folder: Path, result: Estimate) -> None:
    facts = [f"ambient {result.ambient_intensity:.3f}, {result.colour_temperature:.0f} K"]
    if result.outdoors is not None:
        facts.append("outdoors" if result.outdoors else "indoors")
    if result.measured_share is not None:
        facts.append(f"{result.measured_share:.0%} of the light measured")
    position = ", ".join(f"{x:.2f}" for x in result.position)
    say(f"{folder}: {f'at ({position}), ' if any(result.position) else ''}{', '.join(facts)}")
    if camera := result.camera:
        angles = (f"{name} {round(getattr(camera, name))}° ({source})" for name, source in camera.sources.items())
        say(f"  camera: {', '.join(angles)}")
    if wish := result.next_view:
        x, y, z = wish.direction
        yaw, pitch = math.degrees(math.atan2(x, -z)), math.degrees(math.atan2(y, math.hypot(x, z)))
        darker = f", {-wish.ev:.0f} stops darker" if wish.ev else ""
        say(f"  next view: yaw {round(yaw)}° (right of the map's centre), pitch {round(pitch)}°{darker}")
    for cause in result.left_out:
        say(f"  left out: {cause}")


def estimate(
    inputs: Annotated[
        list[Path],
        typer.Argument(help="Photos, panoramas, videos of a turn, or folders of overlapping photos.", readable=False),
    ],
    out: Out,
    hfov: Annotated[float | None, typer.Option(help="Degrees across the upright picture.")] = None,
    pitch: Annotated[float | None, typer.Option(help="Degrees that the camera looked above the horizon.")] = None,
    roll: Annotated[float | None, typer.Option(help="Degrees that the camera was tipped clockwise.")] = None,
    seed: Seed = 0,
    setting: KnownSetting = None,
    max_tint: MaxTint = None,
    surfaces: Surfaces = False,
    exr: Exr = False,
    overwrite: Overwrite = False,
    segment: Segment = False,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Estimate each input's lighting into OUT/<name>/. An angle that is not given comes from metadata or pixels."""
    from roomlight.cli import folders
    from roomlight.services.local import Estimator

    labels = segment or bool(segmenter)
    request = Request(seed=seed, segment=labels, setting=setting, max_tint=max_tint, surfaces=surfaces)
    estimator, failures = Estimator(chosen_models(weights, segmenter, family, plain)), 0
    out.mkdir(parents=True, exist_ok=True)
    places = folders.Folders(out, inputs, overwrite)
    for path in progress(inputs, "Estimating"):
        try:
            source, sweep = _read(path, hfov=hfov, pitch=pitch, roll=roll)
            result = sweep.described(estimator.run(sweep.frames, request)[0])
            folder = places.claim(path, source, sweep.frames[-1])
            folders.write_estimate(folder, source, sweep.frames[-1], result, exr)
        except ModuleNotFoundError:
            raise
        except Exception as error:  # Whatever one input does, the others are still estimated.
            say(f"error: {path}: {_cause(error)}")
            failures += 1
            continue
        if folder.name != folders.stem_of(path):
            say(f"{out / folders.stem_of(path)} is taken, so {path} goes into {folder}")
        _report(folder, result)
    say(f"Wrote {len(inputs) - failures} of {len(inputs)} to {out}")
    raise typer.Exit(1 if failures else 0)


def replay(
    recording: Annotated[Path, typer.Argument(help="A folder exported by the 3D Scanner App.")],
    out: Out,
    probe: Annotated[list[str] | None, typer.Option(metavar="X,Y,Z", help="A world position in metres.")] = None,
    tap: Annotated[list[str] | None, typer.Option(metavar="X,Y", help="A pixel of the last frame.")] = None,
    seed: Seed = 0,
    setting: KnownSetting = None,
    max_tint: MaxTint = None,
    surfaces: Surfaces = False,
    exr: Exr = False,
    overwrite: Overwrite = False,
    segment: Segment = False,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Estimate a recording's lighting into OUT/camera/, and OUT/probe-N/ and OUT/tap-N/ for each of those options."""
    from roomlight.cli import folders
    from roomlight.services.local import Estimator
    from roomlight.shared.capture.recording import read_recording
    from roomlight.shared.text import number_list

    places: dict[str, Probe] = {f"probe-{n}": number_list("--probe", text, 3) for n, text in enumerate(probe or (), 1)}
    places |= {f"tap-{n}": Tap(*number_list("--tap", text, 2)) for n, text in enumerate(tap or (), 1)}
    labels = segment or bool(segmenter)
    at_camera = Request(seed=seed, segment=labels, setting=setting, max_tint=max_tint, surfaces=surfaces)
    requests = [replace(at_camera, probes=list(places.values())), at_camera] if places else [at_camera]
    frames = read_recording(recording)

    files = sorted(file for file in recording.iterdir() if file.name.lower().startswith("frame_") and file.is_file())
    whole = folders.source_of("", (file.read_bytes() for file in files[:: len(files) // 64 + 1]))["sha256"]
    names = [*places, "camera"]
    sources = [folders.source_of(f"{recording.resolve().name}/{name}", [(whole + name).encode()]) for name in names]
    for name, source in zip(names, sources, strict=True):
        if not overwrite and not folders.is_open_to(out / name, source, frames[-1]):
            raise InputError(f"{out / name} holds another input's results; give another --out, or --overwrite")

    estimator = Estimator(chosen_models(weights, segmenter, family, plain))
    results = [result for request in requests for result in estimator.run(frames, request)]
    for name, source, result in zip(names, sources, results, strict=True):
        folders.write_estimate(out / name, source, frames[-1], result, exr)
        _report(out / name, result)
        if name in places and not result.positional:
            say(f"warning: the recording has no usable depth, so {name} has the camera's light")
