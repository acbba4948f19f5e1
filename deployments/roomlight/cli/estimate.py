"""Lighting from photos and from recordings, in this process."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roomlight.cli.common import Family, Out, Plain, Seed, Segmenter, WeightsFolder, chosen_models, progress, say
from roomlight.shared.errors import InputError

if TYPE_CHECKING:
    from roomlight.services.local import Estimator
    from roomlight.shared.capture.frame import Frame
    from roomlight.shared.results.lighting import Estimate

Exr = Annotated[bool, typer.Option("--exr", help="Also write environment.exr.")]
Segment = Annotated[bool, typer.Option("--segment", help="Label the frames, to condition the completion.")]


def _estimator(weights: Path | None, segmenter: str | None, family: Family, plain: bool) -> "Estimator":
    from roomlight.services.local import Estimator

    return Estimator(chosen_models(weights, segmenter, family, plain))


def _write(folder: Path, frame: "Frame", result: "Estimate", exr: bool) -> None:
    from roomlight.services.files import outputs

    files = {"environment.hdr": outputs.HDR, "lighting.json": outputs.JSON, "preview.png": outputs.PREVIEW}
    # An EXR from an earlier run must not be left to disagree with the rest.
    if exr or (folder / "environment.exr").exists():
        files["environment.exr"] = outputs.EXR
    folder.mkdir(parents=True, exist_ok=True)
    for name, kind in files.items():
        (folder / name).write_bytes(outputs.OUTPUTS[kind](frame, result))


def _folder_names(photos: Sequence[Path]) -> Iterator[str]:
    """Each photo's stem. Where two would share a folder, on any file system, the later one is numbered."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    stems = [photo.stem if photo.stem.strip(".") else "photo" for photo in photos]
    taken, counts = set(map(folded, stems)), dict.fromkeys(map(folded, stems), 0)
    for stem in stems:
        name, key = stem, folded(stem)
        while counts[key] and folded(name) in taken:
            counts[key] += 1
            name = f"{stem}-{counts[key]}"
        counts[key] = counts[key] or 1
        taken.add(folded(name))
        yield name


def estimate(
    photos: Annotated[list[Path], typer.Argument(help="JPEG, HEIC, PNG, WebP, AVIF or TIFF.", readable=False)],
    out: Out,
    hfov: Annotated[float | None, typer.Option(help="Degrees across the upright photo. By default, from EXIF.")] = None,
    pitch: Annotated[float | None, typer.Option(help="Degrees that the camera looked above the horizon.")] = None,
    seed: Seed = 0,
    exr: Exr = False,
    segment: Segment = False,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Estimate each photo's lighting into OUT/<name>/."""
    from roomlight.shared.capture.frame import Frame

    estimator, failures = _estimator(weights, segmenter, family, plain), 0
    out.mkdir(parents=True, exist_ok=True)
    for photo, name in progress(zip(photos, _folder_names(photos), strict=True), "Estimating", len(photos)):
        try:
            frame = Frame.open(photo, hfov=hfov, pitch=pitch)
        except InputError as error:
            say(f"error: {photo}: {error}")
            failures += 1
            continue
        _write(out / name, frame, estimator.estimate(frame, seed=seed, segment=segment or bool(segmenter)), exr)
    say(f"Wrote {len(photos) - failures} of {len(photos)} to {out}")
    raise typer.Exit(1 if failures else 0)


def replay(
    recording: Annotated[Path, typer.Argument(help="A folder exported by the 3D Scanner App.")],
    out: Out,
    probe: Annotated[list[str] | None, typer.Option(metavar="X,Y,Z", help="A world position in metres.")] = None,
    tap: Annotated[list[str] | None, typer.Option(metavar="X,Y", help="A pixel of the last frame.")] = None,
    seed: Seed = 0,
    exr: Exr = False,
    segment: Segment = False,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Estimate a recording's lighting into OUT/camera/, and OUT/probe-N/ and OUT/tap-N/ for each of those options."""
    from roomlight.shared.capture.recording import read_recording
    from roomlight.shared.request import Probe, Request, Tap
    from roomlight.shared.text import number_list

    places: dict[str, Probe] = {f"probe-{n}": number_list("--probe", text, 3) for n, text in enumerate(probe or (), 1)}
    places |= {f"tap-{n}": Tap(*number_list("--tap", text, 2)) for n, text in enumerate(tap or (), 1)}
    request = Request(list(places.values()) or [None], seed, segment=segment or bool(segmenter))
    frames, estimator = read_recording(recording), _estimator(weights, segmenter, family, plain)
    results = dict(zip(places or ["camera"], estimator.run(frames, request), strict=True))
    if places:
        results["camera"] = estimator.estimate(frames, seed=seed, segment=request.segment)
    for name, result in results.items():
        _write(out / name, frames[-1], result, exr)
        position = ", ".join(f"{x:.2f}" for x in result.position)
        say(f"{out / name}: at ({position}), ambient {result.ambient_intensity:.3f}, {result.colour_temperature:.0f} K")
