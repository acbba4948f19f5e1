"""The segmentation networks: the shipped head, and any of transformers'."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from roomlight.services.compact.inference.encoder import aspect_of, size_in_cells, srgb_batch
from roomlight.services.compact.inference.layout import IMAGENET, WIDTH
from roomlight.services.compact.inference.segmentation import CLASSES, most_likely
from roomlight.services.runtime.tensors import best_device, device_of, to_batch
from roomlight.shared.arrays import Bytes
from roomlight.shared.capture.ade20k import CLASS_COUNT
from roomlight.shared.errors import InputError


class SegmentationHead(nn.Sequential):
    """Scores for CLASSES at each patch. It is kept small, so that it carries over from renders to photos."""

    def __init__(self) -> None:
        super().__init__(nn.Conv2d(WIDTH, 256, 1), nn.GELU(), nn.Conv2d(256, len(CLASSES), 1))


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
        return [most_likely(self._scores(image).cpu().numpy(), image) for image in images]

    def _scores(self, image: Bytes) -> Tensor:
        # Models built on a plain vision transformer state the one square size that they take.
        side = getattr(self.model.config, "image_size", None) if hasattr(self.model.config, "patch_size") else None
        size = (side, side) if isinstance(side, int) else size_in_cells(aspect_of(image), 192, 32)
        given = (self.statistics.get(key) for key in ("image_mean", "image_std"))
        mean, deviation = (np.reshape(own or usual, (-1, 1, 1)) for own, usual in zip(given, IMAGENET, strict=True))
        output = self.model(
            pixel_values=to_batch((srgb_batch([image], size) - mean) / deviation, device_of(self.model))
        )
        if "logits" in output:
            return output.logits[0]
        classes, masks = output.class_queries_logits[0].softmax(-1)[:, :-1], output.masks_queries_logits[0].sigmoid()
        return torch.einsum("qc,qhw->chw", classes, masks)
