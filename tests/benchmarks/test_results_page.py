import importlib
import json
from pathlib import Path

import pytest

from roomlight.bench.targets import TARGETS


@pytest.fixture
def results(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    return importlib.import_module("benchmarks.results")


def test_the_page_is_what_the_records_give(results):
    assert results.PAGE.read_text("utf-8") == results.page(results.recorded()), "run python -m benchmarks.results"


def test_another_machines_report_is_recorded_unless_it_failed(results, tmp_path, monkeypatch):
    rows = {each.label: {"roomlight": 12.34, "result": "met"} for each in TARGETS}
    report = {
        "machine": {"cores": "16", "CPU": "Xeon", "device": "cuda: L4"},
        "tables": [{"title": "Targets", "rows": rows, "note": ""}],
    }
    monkeypatch.setattr(results, "RECORDED", tmp_path / "recorded")
    monkeypatch.setattr(results, "PAGE", page := tmp_path / "results.md")
    monkeypatch.setattr("sys.argv", ["results", "gpu", "--from", str(tmp_path)])

    (tmp_path / "bench.json").write_text(json.dumps(report | {"failures": {"library": "no memory"}}))
    with pytest.raises(SystemExit, match="not recorded"):
        results.main()
    assert not results.recorded()

    (tmp_path / "bench.json").write_text(json.dumps(report))
    results.main()
    assert "in process, ms | 12.3 | met |" in page.read_text() and "16 cores of Xeon, with L4" in page.read_text()
