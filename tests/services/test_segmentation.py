from dataclasses import replace

import numpy as np
import pytest
import transformers

from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.services.scene.stitching import Scene
from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.shared.errors import InputError
from roomlight.training.data.capture import capture
from roomlight.training.rooms.render import render_room
from scenes import frame, shot


def small_upernet(folder, classes=150):
    """The paper's architecture, whose head answers "window" everywhere."""
    stages = [f"stage{n}" for n in range(1, 5)]
    backbone = transformers.ConvNextConfig(hidden_sizes=[8] * 4, depths=[1] * 4, out_features=stages)
    config = transformers.UperNetConfig(
        backbone_config=backbone, hidden_size=8, num_labels=classes, use_auxiliary_head=False
    )
    model = transformers.UperNetForSemanticSegmentation(config)
    model.decode_head.classifier.bias.data[Label.WINDOW] = 100
    model.save_pretrained(folder)
    return str(folder)


def test_a_transformers_model_loads_from_a_folder_and_conditions_completion(tmp_path, estimator):
    models = Models(segmentation=small_upernet(tmp_path))
    assert (models.segmenter()([shot()[0]])[0] == Label.WINDOW).all()
    segmented = Estimator(models).estimate(frame(), segment=True)
    labelled = estimator.estimate(replace(frame(), labels=np.full((3, 4), Label.WINDOW)))
    assert np.array_equal(segmented.sh, labelled.sh) and not np.allclose(segmented.sh, estimator.estimate(frame()).sh)


def test_other_models_are_refused(tmp_path):
    with pytest.raises(InputError, match="19 classes"):
        Models(segmentation=small_upernet(tmp_path / "cityscapes", 19)).segmenter()
    with pytest.raises(InputError, match="cannot load"):
        Models(segmentation=str(tmp_path)).segmenter()


def test_the_shipped_model_labels_a_held_out_room():
    room = render_room(20, quality=0.25)
    images = [capture(room, [view], np.random.default_rng(0)).frames[0].rgb for view in range(4)]
    assert (np.array(Models().segmenter()(images)) == room.labels[:4, ::2, ::2]).mean() > 0.75


def test_labels_are_stitched_with_the_pixels():
    frames = [frame(yaw, fields={"labels": np.full((3, 4), id)}) for yaw, id in ((90, Label.DOOR), (0, Label.SOFA))]
    labels = Scene([each.view() for each in frames]).stitch(None).labels
    assert labels[128, [0, 256, 384]].tolist() == [UNLABELLED, Label.SOFA, Label.DOOR]
