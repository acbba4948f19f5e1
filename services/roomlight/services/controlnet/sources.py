"""Finding the family's files, in folders or on the Hugging Face Hub. Importing this module does not import torch."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.shared.errors import InputError

WEIGHTS = "diffusion_pytorch_model.safetensors"
_CONTROLNET = {"": WEIGHTS}
_BASE = {"unet/": WEIGHTS, "vae/": WEIGHTS, "text_encoder/": "model.safetensors"}
SCHEDULE = "scheduler/scheduler_config.json"
_TOKENIZER = ("tokenizer.json", "vocab.json", "merges.txt", "special_tokens_map.json")  # whichever of them it has


def trained_folder(weights: Path, control: Control) -> Path:
    """Where `roomlight train` puts a ControlNet."""
    return weights / f"controlnet-{control}"


@cache
def _download(name: str, revision: str | None, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, file, revision=revision))


@cache
def _digest(path: Path, _size: int, _modified: int) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


@dataclass(frozen=True)
class Source:
    """One model in diffusers' layout."""

    name: str
    role: str  # "base", or a Control

    @classmethod
    def base(cls, options: ControlNetOptions) -> Self:
        return cls(options.base, "base")

    @classmethod
    def controlnet(cls, options: ControlNetOptions, weights: Path | None, control: Control) -> Self:
        if name := getattr(options, control):
            return cls(name, control)
        if weights is None:
            raise cls("", control).error("none is shipped, and CleAR's own are unreleased")
        if not trained_folder(weights, control).is_dir():
            raise cls("", control).error(f"{weights} holds none")
        return cls(str(trained_folder(weights, control)), control)

    def error(self, cause: str) -> InputError:
        setting = f"ROOMLIGHT_CONTROLNET__{self.role.upper()}"
        if self.role == "base":
            what = "the base model"
            advice = f"Fetch it with `hf download {ControlNetOptions.base} --local-dir sd`, and set {setting}=sd"
        else:
            what = f"the {self.role} ControlNet"
            advice = (
                "Train it with `roomlight train PANORAMAS --family controlnet --out weights` and give "
                f"`--weights weights`, or set {setting} to a folder or a hub name"
            )
        return InputError(f"cannot load {what} {self.name}".rstrip() + f": {cause}. {advice}.")

    @property
    def _parts(self) -> dict[str, str]:
        return _BASE if self.role == "base" else _CONTROLNET

    def _commit(self) -> str | None:
        """The hub's commit, or None for a folder."""
        if Path(self.name).is_dir():
            return None
        (name, _, revision), config = self.name.partition("@"), f"{next(iter(self._parts))}config.json"
        try:
            return _download(name, revision or None, config).parents[config.count("/")].name
        except Exception as error:  # The hub's client raises its transport's errors as well as its own.
            raise self.error(f"it is not a folder, and the hub did not give it ({type(error).__name__})") from error

    def _found(self, file: str) -> Path | None:
        if (commit := self._commit()) is None:
            return Path(self.name, file) if Path(self.name, file).is_file() else None
        from huggingface_hub.errors import EntryNotFoundError

        try:
            return _download(self.name.partition("@")[0], commit, file)
        except EntryNotFoundError:
            return None

    def file(self, name: str) -> Path:
        """Downloaded if need be. Weights may be there only as their fp16 variant."""
        found = self._found(name) or self._found(name.replace(".safetensors", ".fp16.safetensors"))
        if found is None:
            raise self.error(f"it has no {name}" + "; only safetensors are loaded" * name.endswith(".safetensors"))
        return found

    def weights(self, part: str = "") -> Path:
        """A network's weight file, with its configuration beside it."""
        self.file(f"{part}config.json")
        return self.file(part + self._parts[part])

    def tokenizer(self) -> list[Path]:
        optional = (self._found(f"tokenizer/{name}") for name in _TOKENIZER)
        files = [self.file("tokenizer/tokenizer_config.json"), *filter(None, optional)]
        if {"tokenizer.json", "vocab.json"}.isdisjoint(file.name for file in files):
            raise self.error("it has no tokenizer/tokenizer.json or tokenizer/vocab.json")
        return files

    def _files(self) -> Iterator[Path]:
        for part in self._parts:
            yield from (self.file(f"{part}config.json"), self.weights(part))
        if self.role == "base":
            yield from (self.file(SCHEDULE), *self.tokenizer())

    def check(self) -> None:
        """Raise if it is not there, without downloading or reading any weights."""
        if self._commit() is None:
            list(self._files())

    def identity(self) -> str:
        """The hub's commit or a digest of the folder's files, and so the same on any machine."""
        if commit := self._commit():
            return commit
        digests = (_digest(path, path.stat().st_size, path.stat().st_mtime_ns) for path in self._files())
        return hashlib.sha256(b"".join(digests)).hexdigest()
