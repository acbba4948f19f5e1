"""Lighting as an engine's files."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roomlight.cli.common import Out, say
from roomlight.shared.errors import InputError
from roomlight.shared.results.presets import Engine, ExportOptions, Format, Layout, Lights

if TYPE_CHECKING:
    from roomlight.shared.results.lighting import Candidate


def _read(source: Path) -> "Candidate":
    """A folder keeps the lights that were estimated; in a bare map they are found afresh."""
    import numpy as np

    from roomlight.services.files.hdr_files import read_radiance
    from roomlight.services.maps import panorama
    from roomlight.shared import wire
    from roomlight.shared.maths import sh
    from roomlight.shared.results.lighting import Candidate
    from roomlight.shared.results.lights import dominant_lights

    path = source / "environment.hdr" if source.is_dir() else source
    if path.suffix.lower() not in (".hdr", ".exr") or not path.is_file():
        raise InputError(f"{source} is neither a .hdr or .exr panorama, nor a folder that `roomlight estimate` wrote")
    environment = read_radiance(path)
    if environment.shape[1] != 2 * len(environment):
        raise InputError(f"{path} is not a panorama: it must be twice as wide as it is high")
    if not source.is_dir():
        small = panorama.resize(environment, 64)
        return Candidate(sh.project(small), dominant_lights(small, np.ones(small.shape[:2])), environment)
    try:
        shading = wire.shading_from(json.loads((source / "lighting.json").read_bytes()))
        return Candidate(shading.sh, shading.lights, environment)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{source / 'lighting.json'} is not as `roomlight estimate` wrote it") from error


def export(
    source: Annotated[Path, typer.Argument(help="One folder from `estimate` or `replay`, or a .hdr or .exr panorama.")],
    out: Out,
    engine: Annotated[Engine, typer.Option(help="Whose axes, signs and scales to use.")] = "roomlight",
    layout: Annotated[Layout, typer.Option(help="One panorama, or six faces.")] = "equirect",
    format: Annotated[Format | None, typer.Option(help="By default, one that the engine loads at run time.")] = None,
    lights: Annotated[Lights, typer.Option(help="`separate` takes them out of the map and SH.")] = "included",
    mips: Annotated[bool, typer.Option("--mips", help="Add GGX-prefiltered levels.")] = False,
) -> None:
    """Convert lighting to an engine's files in OUT."""
    from roomlight.services import exports

    files = exports.export(_read(source), ExportOptions(engine, layout, format, lights, mips))
    if out.resolve() == source.resolve() or source.resolve() in {(out / name).resolve() for name in files}:
        raise InputError("the export would overwrite its source; give another --out")
    out.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (out / name).write_bytes(data)
    say(f"Wrote {len(files)} files to {out}; {exports.MANIFEST} lists them")
