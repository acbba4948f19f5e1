"""Semantic segmentation: an sRGB image to a map of ADE20K ids, perhaps at another size."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.encoder import WIDTH, Encoder, normalised, size_in_cells
from roomlight.services.tensors import best_device
from roomlight.shared.ade20k import CLASS_COUNT, Label
from roomlight.shared.arrays import Bytes
from roomlight.shared.errors import InputError

CLASSES = np.array(list(Label), np.uint8)
PATCHES = 300  # to an image: 20×15 at 4:3


def _most_likely(scores: Tensor, image: Bytes) -> Bytes:
    """From (classes, h, w) scores, a map at half the image's size."""
    size = max(1, image.shape[0] // 2), max(1, image.shape[1] // 2)
    return functional.interpolate(scores[None], size, mode="bilinear")[0].max(0).indices.byte().cpu().numpy()


class SegmentationHead(nn.Sequential):
    """Scores for CLASSES at each patch. It is kept small, so that it carries over from renders to photos."""

    def __init__(self) -> None:
        super().__init__(nn.Conv2d(WIDTH, 256, 1), nn.GELU(), nn.Conv2d(256, len(CLASSES), 1))


@dataclass(frozen=True)
class HeadSegmenter:
    encoder: Encoder
    head: SegmentationHead

    @torch.inference_mode()
    def __call__(self, images: Sequence[Bytes]) -> list[Bytes]:
        return [CLASSES[_most_likely(self.head(self.encoder([image], PATCHES)[1])[0], image)] for image in images]


def _pretrained(name: str) -> Any:
    config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
    if config.num_labels != CLASS_COUNT:
        raise InputError(f"{name} has {config.num_labels} classes, not ADE20K's {CLASS_COUNT}")
    per_pixel = type(config) in transformers.MODEL_FOR_SEMANTIC_SEGMENTATION_MAPPING
    kind = "AutoModelForSemanticSegmentation" if per_pixel else "AutoModelForUniversalSegmentation"
    return getattr(transformers, kind).from_pretrained(name, use_safetensors=True, dtype=torch.float32)


@dataclass(frozen=True)
class TransformersSegmenter:
    """Any ADE20K-150 model: per-pixel ones such as UPerNet and SegFormer, or mask ones such as Mask2Former."""

    model: Any
    statistics: dict[str, Any]

    @classmethod
    def load(cls, name: str) -> Self:
        # transformers' image processors need torchvision; only their settings are read here.
        try:
            model = _pretrained(name)
        except InputError:
            raise
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the segmentation model {name}: {str(error).splitlines()[0]}") from error
        try:
            statistics = transformers.ImageProcessingMixin.get_image_processor_dict(name)[0]
        except OSError:
            statistics = {}
        return cls(model.to(best_device()).eval(), statistics)

    @torch.inference_mode()
    def __call__(self, images: Sequence[Bytes]) -> list[Bytes]:
        return [_most_likely(self._scores(image), image) for image in images]

    def _scores(self, image: Bytes) -> Tensor:
        # Models built on a plain vision transformer state the one square size that they take.
        side = getattr(self.model.config, "image_size", None) if hasattr(self.model.config, "patch_size") else None
        size = (side, side) if isinstance(side, int) else size_in_cells(image, 192, 32)
        output = self.model(pixel_values=normalised([image], size, self.model, self.statistics))
        if "logits" in output:
            return output.logits[0]
        classes, masks = output.class_queries_logits[0].softmax(-1)[:, :-1], output.masks_queries_logits[0].sigmoid()
        return torch.einsum("qc,qhw->chw", classes, masks)
