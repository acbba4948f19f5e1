from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from roomlight.services.compact.weight_files import Weights, quantised, read_tensors, write_tensors
from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.shared.errors import InputError
from roomlight.training import loop, tasks
from roomlight.training.data.corpus import Source, find_panoramas, place_of
from scenes import frame, saved


def test_train_resumes_and_its_weights_are_usable(cli, panoramas, tmp_path, estimator):
    assert cli("train", panoramas, "--steps", 1, "--batch", 2, "--out", tmp_path)[0] == 0
    status, printed = cli("train", f"{panoramas}:2", "--steps", 2, "--batch", 2, "--out", tmp_path)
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


@pytest.mark.parametrize(
    ("name", "steps", "share_left"), [("regression", 12, 0.9), ("segmentation", 12, 0.9), ("pointconv", 1, 0.98)]
)
def test_the_room_tasks_learn(rooms, tmp_path, name, steps, share_left):
    task, path = replace(tasks.build(name, [Source(rooms)], 16), steps=steps), tmp_path / f"{name}.safetensors"
    first, *_ = loop.train(task, path)
    network = Weights(tmp_path).load(name, task.network()).train()  # so that only its weights differ from the start
    with torch.no_grad():
        rng = np.random.default_rng([0, 1])
        assert task.loss(network, task.draw(rng) if task.draw else rng) < share_left * first.loss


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
    write_tensors(path, {}, {"format": "3"})
    with pytest.raises(InputError, match="format 3"):
        Models(tmp_path).completion()
