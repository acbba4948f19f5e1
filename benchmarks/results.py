"""Measure the named sections of docs/results.md again, record them in benchmarks/recorded, and write the page.

With no section, it only writes the page. The commands take their folders from environment variables.
Several runs may measure different sections at once.
"""

import argparse
import fcntl
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from string import Template

from benchmarks.page import SECTIONS, Record, page
from roomlight.bench.checkouts import COMMAND
from roomlight.bench.tables import machine

ROOT = Path(__file__).parents[1]
RECORDED, PAGE = ROOT / "benchmarks" / "recorded", ROOT / "docs" / "results.md"
COMMANDS = {name: command for section in SECTIONS for name, command in section.commands.items()}


def read_report(folder: Path) -> Record:
    """What `roomlight evaluate`, `roomlight bench` or a load test wrote."""
    if (folder / "scores.json").exists():
        return {"machine": machine(), "tables": json.loads((folder / "scores.json").read_text()), "notes": {}}
    report = json.loads((folder / ("bench.json" if (folder / "bench.json").exists() else "report.json")).read_text())
    if report.get("failures") or "The run reaches its end" in json.dumps(report.get("checks")):
        sys.exit(f"error: the run in {folder} failed, so it is not recorded")
    tables, notes = ({table["title"]: table[part] for table in report["tables"]} for part in ("rows", "note"))
    return {"machine": report["machine"], "tables": tables, "notes": notes}


def measure(command: str) -> Record:
    """The scripts in this folder print their results, and every other command writes a report."""
    try:
        program, *words = (Template(word).substitute(os.environ) for word in shlex.split(command))
    except KeyError as error:
        sys.exit(f"error: set {error.args[0]} for: {command}")
    line = [*(COMMAND if program == "roomlight" else [sys.executable]), *words]
    if command.startswith("python -m benchmarks."):
        printed = subprocess.run(line, check=True, stdout=subprocess.PIPE, text=True).stdout
        return {"machine": machine(), "printed": printed.strip()}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*line, "--out", folder])  # A load test that misses an objective exits with 1, and counts.
        return read_report(Path(folder))


def recorded() -> dict[str, Record]:
    return {path.stem: json.loads(path.read_text("utf-8")) for path in RECORDED.glob("*.json")}


def publish(new: Mapping[str, Record]) -> None:
    """Record these, and write the page. Runs take turns here, so that the page has what all of them recorded."""
    RECORDED.mkdir(exist_ok=True)
    with PAGE.open("a", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        for name, record in new.items():
            text = json.dumps({"version": 1, "command": COMMANDS[name], **record}, ensure_ascii=False)
            (RECORDED / f"{name}.json").write_text(text + "\n", "utf-8")
        PAGE.write_text(page(recorded()), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.results", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"out of {', '.join(COMMANDS)}")
    parser.add_argument("--from", dest="folder", type=Path, help="one section's --out folder, from another machine")
    options = parser.parse_args()
    if not set(options.sections) <= set(COMMANDS) or (options.folder and len(options.sections) != 1):
        parser.error(f"the sections are {', '.join(COMMANDS)}, and --from takes one of them")
    for name in options.sections:
        record = read_report(options.folder) if options.folder else measure(COMMANDS[name])
        publish({name: record})
    publish({})


if __name__ == "__main__":
    try:
        main()
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: there is no result to record: {error}")
