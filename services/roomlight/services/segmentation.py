"""Semantic segmentation: an sRGB image to a map of ADE20K ids, perhaps at another size."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.tensors import best_device, device_of, to_images
from roomlight.shared.ade20k import CLASS_COUNT, Label
from roomlight.shared.arrays import Bytes
from roomlight.shared.errors import InputError, UnavailableError

BACKBONE = "facebook/dinov2-small"
CLASSES = np.array(list(Label), np.uint8)
_PATCH = 14
_PATCHES = 300  # to an image: 20×15 at 4:3
_IMAGENET = {"image_mean": (0.485, 0.456, 0.406), "image_std": (0.229, 0.224, 0.225)}


def _pretrained(kind: Any, name: str, download: bool) -> Any:
    try:
        model = kind.from_pretrained(name, local_files_only=not download, use_safetensors=True, dtype=torch.float32)
    except (OSError, ValueError) as error:
        if not download:
            raise UnavailableError(
                f"segmentation needs {name}, which is not on the server; "
                "start it once with --segmentation dinov2 to download it, or send your own labels"
            ) from error
        raise InputError(f"cannot load the segmentation model {name}: {str(error).splitlines()[0]}") from error
    return model.to(best_device()).eval()


def _normalised(images: Sequence[Bytes], size: tuple[int, int], model: nn.Module, statistics: dict[str, Any]) -> Tensor:
    resized = (cv2.resize(image, size, interpolation=cv2.INTER_CUBIC).astype(np.float32) for image in images)
    pixels = to_images(resized, device_of(model)) / 255
    mean, deviation = (pixels.new_tensor(statistics.get(key) or _IMAGENET[key])[:, None, None] for key in _IMAGENET)
    return (pixels - mean) / deviation


def _size(image: Bytes, cells: int, cell: int) -> tuple[int, int]:
    """A width and height of about the image's shape, holding about `cells` square cells."""
    aspect = np.clip(image.shape[1] / image.shape[0], 1 / 4, 4)
    return round((cells * aspect) ** 0.5) * cell, round((cells / aspect) ** 0.5) * cell


def _most_likely(scores: Tensor, image: Bytes) -> Bytes:
    """From (classes, h, w) scores, a map at half the image's size."""
    size = max(1, image.shape[0] // 2), max(1, image.shape[1] // 2)
    return functional.interpolate(scores[None], size, mode="bilinear")[0].max(0).indices.byte().cpu().numpy()


class Backbone:
    """Frozen DINOv2 patch features."""

    def __init__(self, *, download: bool) -> None:
        self.model = _pretrained(transformers.Dinov2Model, BACKBONE, download)

    @torch.no_grad()
    def __call__(self, images: Sequence[Bytes]) -> Tensor:
        """Images of one shape to (B, 384, rows, columns)."""
        width, height = _size(images[0], _PATCHES, _PATCH)
        tokens = self.model(_normalised(images, (width, height), self.model, _IMAGENET)).last_hidden_state[:, 1:]
        return tokens.mT.unflatten(2, (height // _PATCH, width // _PATCH))


class SegmentationHead(nn.Sequential):
    """Scores for CLASSES at each patch. It is kept small, so that it carries over from renders to photos."""

    def __init__(self) -> None:
        super().__init__(nn.Conv2d(384, 256, 1), nn.GELU(), nn.Conv2d(256, len(CLASSES), 1))


@dataclass(frozen=True)
class HeadSegmenter:
    backbone: Backbone
    head: SegmentationHead

    @torch.inference_mode()
    def __call__(self, images: Sequence[Bytes]) -> list[Bytes]:
        return [CLASSES[_most_likely(self.head(self.backbone([image]))[0], image)] for image in images]


@dataclass(frozen=True)
class TransformersSegmenter:
    """Any ADE20K-150 model: per-pixel ones such as UPerNet and SegFormer, or mask ones such as Mask2Former."""

    model: Any
    statistics: dict[str, Any]

    @classmethod
    def load(cls, name: str) -> Self:
        # transformers' image processors need torchvision; only their settings are read here.
        try:
            config = transformers.AutoConfig.from_pretrained(name)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the segmentation model {name}: {str(error).splitlines()[0]}") from error
        if config.num_labels != CLASS_COUNT:
            raise InputError(f"{name} has {config.num_labels} classes, not ADE20K's {CLASS_COUNT}")
        per_pixel = type(config) in transformers.MODEL_FOR_SEMANTIC_SEGMENTATION_MAPPING
        kind = (
            transformers.AutoModelForSemanticSegmentation
            if per_pixel
            else transformers.AutoModelForUniversalSegmentation
        )
        try:
            statistics = transformers.ImageProcessingMixin.get_image_processor_dict(name)[0]
        except OSError:
            statistics = {}
        return cls(_pretrained(kind, name, download=True), statistics)

    @torch.inference_mode()
    def __call__(self, images: Sequence[Bytes]) -> list[Bytes]:
        return [_most_likely(self._scores(image), image) for image in images]

    def _scores(self, image: Bytes) -> Tensor:
        # Models built on a plain vision transformer state the one square size that they take.
        side = getattr(self.model.config, "image_size", None) if hasattr(self.model.config, "patch_size") else None
        size = (side, side) if isinstance(side, int) else _size(image, 192, 32)
        output = self.model(pixel_values=_normalised([image], size, self.model, self.statistics))
        if "logits" in output:
            return output.logits[0]
        classes, masks = output.class_queries_logits[0].softmax(-1)[:, :-1], output.masks_queries_logits[0].sigmoid()
        return torch.einsum("qc,qhw->chw", classes, masks)
