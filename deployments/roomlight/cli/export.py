"""Lighting as an engine's files."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from roomlight.cli.common import MaxTint, Out, Overwrite, say
from roomlight.shared.errors import InputError
from roomlight.shared.results.presets import PRESETS, Engine, ExportOptions, Format, Layout, Lights

if TYPE_CHECKING:
    from roomlight.cli.folders import Source
    from roomlight.shared.results.lighting import Candidate


def _read(source: Path, path: Path) -> Candidate:
    """A folder keeps the lights that were estimated; in a bare map they are found afresh."""
    import numpy as np

    from roomlight.services.files.hdr_files import read_radiance
    from roomlight.services.maps import panorama
    from roomlight.shared import wire
    from roomlight.shared.maths import sh
    from roomlight.shared.results.lighting import Candidate
    from roomlight.shared.results.lights import dominant_lights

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


def _source_of(path: Path) -> Source:
    """An estimate's map stands for the photo, so that exporting it again after a new estimate just works."""
    from roomlight.cli import folders

    estimated = folders.record(path.with_name(folders.LIGHTING)) if path.name in folders.RESULTS else {}
    if "sha256" in estimated.get("source", {}):
        return estimated["source"]
    return folders.source_of(path.name, [path.read_bytes()])


def _replaceable(manifest: dict[str, Any], source: Source, lighting: Candidate) -> set[str]:
    """The files of an earlier export, if it was of the same input."""
    import numpy as np

    from roomlight.cli import folders
    from roomlight.services.exports import MANIFEST

    try:
        if "source" in manifest:
            same = folders.came_from(manifest, source)
        else:  # Version 0.2.0 and the server record no source, but the SH tells.
            ours = PRESETS[manifest["engine"]].sh(lighting.sh_without_lights if manifest["lights"] else lighting.sh)
            same = np.allclose(manifest["sh"], ours["sh"], 0, 1e-4 * abs(lighting.sh).max())
        return {MANIFEST, *(name for level in manifest["levels"] for name in level["files"])} if same else set()
    except KeyError, TypeError, ValueError:
        return set()


def export(
    source: Annotated[Path, typer.Argument(help="One folder from `estimate` or `replay`, or a .hdr or .exr panorama.")],
    out: Out,
    engine: Annotated[Engine, typer.Option(help="Whose axes, signs and scales to use.")] = "roomlight",
    layout: Annotated[Layout, typer.Option(help="One panorama, or six faces.")] = "equirect",
    format: Annotated[Format | None, typer.Option(help="By default, one that the engine loads at run time.")] = None,
    lights: Annotated[Lights, typer.Option(help="`separate` takes them out of the map and SH.")] = "included",
    mips: Annotated[bool, typer.Option("--mips", help="Add GGX-prefiltered levels.")] = False,
    max_tint: MaxTint = None,
    overwrite: Overwrite = False,
) -> None:
    """Convert lighting to an engine's files in OUT."""
    from roomlight.cli import folders
    from roomlight.services import exports
    from roomlight.shared.results.tint import checked_max_tint, desaturation

    path = source / folders.HDR if source.is_dir() else source
    lighting, origin = _read(source, path), _source_of(path)
    cap = checked_max_tint(max_tint)
    capped = lighting if cap is None else lighting.recoloured(desaturation(lighting.sh, cap))
    files = exports.export(capped, ExportOptions(engine, layout, format, lights, mips))
    files[exports.MANIFEST] = folders.signed(files[exports.MANIFEST], origin)

    ours = _replaceable(folders.record(out / exports.MANIFEST), origin, lighting)
    for name, data in files.items():
        target = out / name
        if name in folders.RESULTS and (out / folders.LIGHTING).exists():
            raise InputError(f"{out} holds an estimate, and the export would overwrite its map; give another --out")
        if target.exists() and target.samefile(path):
            raise InputError("the export would overwrite its source; give another --out")
        if target.exists() and not overwrite and name not in ours and target.read_bytes() != data:
            raise InputError(f"{target} is not from an export of {source}; give another --out, or --overwrite")
    folders.write(out, files)
    say(f"Wrote {len(files)} files to {out}; {exports.MANIFEST} lists them")
