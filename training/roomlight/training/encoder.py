"""Rebuilding the shipped encoder from its published weights."""

from pathlib import Path

from transformers import Dinov2Model

from roomlight.services.compact.networks.encoder import LAYERS, SOURCE
from roomlight.services.compact.weight_files import quantised, write_tensors
from roomlight.shared.errors import UnavailableError


def write_encoder(path: Path) -> None:
    try:
        model = Dinov2Model.from_pretrained(SOURCE, use_safetensors=True)
    except OSError as error:
        raise UnavailableError(f"cannot download {SOURCE}: {str(error).splitlines()[0]}") from error
    del model.encoder.layer[LAYERS:]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_tensors(path, quantised(model.state_dict(prefix="model.")), {"source": SOURCE})
