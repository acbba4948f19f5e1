import json
from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from roomlight.services.compact.weight_files import Weights, quantised, read_tensors, write_tensors
from roomlight.services.files.hdr_files import encode_exr, encode_hdr
from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import to_bytes
from roomlight.training import loop, tasks
from roomlight.training.data.corpus import Source, find_panoramas, place_of
from roomlight.training.evaluation.scores import Measured
from roomlight.training.rooms.render import render_room
from roomlight.training.rooms.store import room_path, save_room
from scenes import frame, saved, true_map


@pytest.fixture(scope="module")
def panoramas(tmp_path_factory):
    folder, radiance = tmp_path_factory.mktemp("panoramas"), true_map(height=64)
    (folder / "a.exr").write_bytes(encode_exr(radiance))
    (folder / "b.HDR").write_bytes(encode_hdr(true_map((1, 0, -1), 64)))
    (folder / "c.jpg").write_bytes(saved(to_bytes(radiance), "JPEG"))
    (folder / "._a.exr").write_bytes(b"a macOS companion")
    return folder


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    """One test room, which also stands in for a training room."""
    folder, room = tmp_path_factory.mktemp("rooms"), render_room(10, quality=0.25)
    for number in 10, 12:
        save_room(room, room_path(folder, number))
    return folder


def test_train_resumes_and_its_weights_are_usable(cli, panoramas, tmp_path, estimator):
    assert cli("train", panoramas, "--steps", 1, "--out", tmp_path)[0] == 0
    status, printed = cli("train", f"{panoramas}:2", "--steps", 2, "--out", tmp_path)
    assert status == 0 and "completion.safetensors has had 2 steps" in printed and "intensity: step 2" in printed
    assert Models(tmp_path).version() != Models().version()
    own = Estimator(Models(tmp_path)).estimate(frame())
    assert np.isfinite(own.environment).all() and not np.allclose(own.sh, estimator.estimate(frame()).sh)


def line_task():
    def loss(network, rng):
        x = torch.tensor(rng.normal(size=(8, 1)), dtype=torch.float32, device=network.weight.device)
        return (network(x) - 3 * x).square().mean()

    return loop.Task(lambda: torch.nn.Linear(1, 1), loss, steps=200, rate=0.1, weight_decay=0)


def test_an_interrupted_run_equals_an_unbroken_one(tmp_path):
    whole, broken = tmp_path / "whole.safetensors", tmp_path / "broken.safetensors"
    list(loop.train(line_task(), whole))
    with closing(loop.train(line_task(), broken)) as run:
        list(islice(run, 70))
    assert len(list(loop.train(line_task(), broken))) == 130
    assert read_tensors(whole)[0]["weight"] == read_tensors(broken)[0]["weight"] == pytest.approx(3, abs=0.01)


def test_weights_without_a_checkpoint_are_never_overwritten(tmp_path):
    (path := tmp_path / "precious.safetensors").write_bytes(b"old")
    with pytest.raises(InputError, match="another folder"):
        next(loop.train(line_task(), path))
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(("name", "steps"), [("regression", 12), ("segmentation", 12), ("pointconv", 1)])
def test_the_room_tasks_learn(rooms, tmp_path, name, steps):
    task, path = replace(tasks.build(name, [Source(rooms)]), steps=steps), tmp_path / f"{name}.safetensors"
    first, *_ = loop.train(task, path)
    network = Weights(tmp_path).load(name, task.network())
    assert steps == 1 or task.loss(network, np.random.default_rng([0, 1])) < 0.9 * first.loss


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cut.exr", b"v/1", "not a whole"),
        ("photo.jpg", saved(np.ones((30, 40), np.uint8), "JPEG"), "not a panorama"),
        ("notes.txt", b"", "no panoramas"),
    ],
    ids=["cut", "photo", "none"],
)
def test_bad_training_data_is_named(cli, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    status, printed = cli("train", tmp_path, "--out", tmp_path / "out")
    assert status == 1 and cause in printed


def test_validation_holds_out_whole_places(tmp_path):
    for place in "abcdefghijklmnopqrst":
        for number in 1, 2:
            (tmp_path / f"{place}_{number}.exr").touch()
    train, validation = (set(map(place_of, find_panoramas(tmp_path, split))) for split in ("train", "validation"))
    assert validation and not train & validation and len(train | validation) == 20


def test_weight_files_are_checked_and_eight_bits_are_enough(tmp_path):
    path, layer = tmp_path / "completion.safetensors", torch.nn.Linear(64, 64)
    write_tensors(path, quantised(layer.state_dict()), {})
    assert (
        Weights(tmp_path).load("completion", torch.nn.Linear(64, 64)).weight.cpu() - layer.weight
    ).abs().max() < 1e-3
    with pytest.raises(InputError, match="does not fit"):
        Models(tmp_path).completion()
    write_tensors(path, {}, {"format": "2"})
    with pytest.raises(InputError, match="format 2"):
        Models(tmp_path).completion()


def test_scores_equal_those_of_an_independent_scorer():
    scores = Measured(true_map((1, 0.3, -1.5), 128)).against(Measured(true_map(height=128)))
    expected = {
        "angle_diffuse": 0.9156,
        "angle_matte": 1.6364,
        "angle_mirror": 2.0994,
        "detail": 0.9286,
        "direction": 19.2289,
        "si_diffuse": 0.1136,
        "si_matte": 0.2879,
        "si_mirror": 0.4776,
        "stops": 0.8204,
    }
    assert {name: scores[name] for name in expected} == pytest.approx(expected, rel=0.005)


def test_evaluate_panoramas(cli, panoramas, tmp_path):
    status, printed = cli("evaluate", panoramas / "a.exr", "--views", 2, "--robustness", "--out", tmp_path)
    report = json.loads((tmp_path / "scores.json").read_text())
    assert status == 0 and "si_diffuse" in printed and (tmp_path / "sheet.png").is_file()
    assert report["Photos"].keys() == report["Robustness"].keys() == {"ambient", "stitched", "blend", "roomlight"}


def test_the_shipped_models_beat_their_baselines_in_a_held_out_room(cli, rooms, tmp_path):
    assert cli("evaluate", rooms, "--out", tmp_path)[0] == 0
    report = json.loads((tmp_path / "scores.json").read_text())
    errors = {name: scores["irradiance_l2"] for name, scores in report["Probes"].items()}
    assert errors["roomlight"] < min(errors["position ignored"], errors["points projected"])
    compact, paper = (report["Regressor"][name]["million multiply-accumulates"] for name in ("compact", "pointconv"))
    assert compact < 790 / 4 and paper > 400
