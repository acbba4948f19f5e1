"""A folder that 0.2.0's training loop wrote, and what 0.2.0's networks then said of `frame()`.

Its parameters repeat a short random pattern, so that it packs small.
"""

import tarfile
from pathlib import Path

import numpy as np
import pytest

from roomlight.services.compact import catalogue
from roomlight.services.compact.inference.glance import GlanceModel
from roomlight.services.compact.inference.observation import Observer
from roomlight.services.compact.inference.stitched import CompletionModel
from roomlight.services.compact.weight_files import Weights, read_tensors
from roomlight.services.local import Estimator
from roomlight.services.messages import CompletionRequest, Glimpse, Observation, Shot
from roomlight.services.models import Models
from roomlight.services.scene.survey import Survey
from scenes import frame


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("weights")
    with tarfile.open(Path(__file__).with_name("data") / "trained-with-0.2.0.tar.xz") as archive:
        archive.extractall(folder)
    return folder


def stops_apart(maps, recorded):
    return abs(np.log2((np.stack(maps) + 1e-3) / (recorded + 1e-3))).mean()


def test_the_grown_networks_say_what_they_said(folder):
    networks = {
        name: catalogue.network(Weights(folder), name) for name in ("encoder", "camera", "completion", "glance")
    }
    view, answers = frame().view(), np.load(folder / "answers.npz")
    survey, glimpse = Survey([view]), Glimpse.of(view)
    partial = survey.stitch(survey.locate(None), None, 256).reduced(32)
    (completed,) = CompletionModel(networks["completion"])([partial])
    assert stops_apart([completed.surfaces, completed.highlights], answers["completion"]) < 0.02

    ((impression,),) = Observer(networks["encoder"], networks["camera"])([Observation([glimpse.image])])
    request = CompletionRequest(partial, [Shot(glimpse, impression, np.ones(3))], np.zeros(3), None, 0, 1)
    (glance,) = GlanceModel(networks["glance"])([request])
    assert stops_apart([glance.surfaces[0], glance.highlights[0]], answers["glance"]) < 0.15
    assert not glance.saw_all_views and np.array_equal(glance.surfaces[1], glance.surfaces[0])


def test_the_folder_is_used(folder, estimator):
    own = Estimator(Models(folder)).estimate(frame())
    assert np.isfinite(own.environment).all() and not np.allclose(own.sh, estimator.estimate(frame()).sh, rtol=0.1)


def test_its_checkpoints_resume(cli, folder, panoramas):
    before = read_tensors(folder / "glance.safetensors")[0]["features.weight"]
    status, printed = cli("train", panoramas, "--steps", 2, "--batch", 2, "--out", folder)
    assert status == 0 and printed.count("has had 2 steps") == 3 and "step 1 " not in printed
    tensors, metadata = read_tensors(folder / "glance.safetensors")
    assert metadata["format"] == "2" and abs(tensors["features.weight"] - before).max() < 0.01
