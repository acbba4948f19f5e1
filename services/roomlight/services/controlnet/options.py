"""The family's settings. Importing this module does not import torch."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from roomlight.shared.checks import one_of, within
from roomlight.shared.errors import InputError

Attention = Literal["sdpa", "xformers"]
Control = Literal["rgb", "semantic", "intensity"]
CONTROLS: tuple[Control, ...] = get_args(Control)


@dataclass(frozen=True)
class ControlNetOptions:
    """Each model is a folder, or a hub name with an optional @revision."""

    base: str = "stable-diffusion-v1-5/stable-diffusion-inpainting"
    # By default, the ControlNets are those that `roomlight train` wrote into the weights folder.
    rgb: str | None = None
    semantic: str | None = None
    intensity: str | None = None

    steps: int = 20
    guidance: float = 7.5  # 1 is none
    guided_share: float = 1.0  # of the steps, from the first
    attention: Attention = "sdpa"
    half: bool = True  # 16 bits on a GPU, and in the tuned path on a CPU that has bfloat16
    compile: bool = True  # the tuned path's transformer blocks, on a GPU

    def __post_init__(self) -> None:
        if not isinstance(self.steps, int):
            raise InputError("controlnet.steps must be a whole number")
        within("controlnet.steps", self.steps, 1, 200)
        object.__setattr__(self, "guidance", within("controlnet.guidance", self.guidance, 1, 30))
        object.__setattr__(self, "guided_share", within("controlnet.guided_share", self.guided_share, 0, 1))
        one_of("controlnet.attention", self.attention, get_args(Attention))
        for name in ("base", *CONTROLS):
            source = getattr(self, name)
            if source is None and name != "base":
                continue
            if not source or not isinstance(source, str | Path):
                raise InputError(f"controlnet.{name} must be a folder or a hub name")
            # A replica may have another working directory.
            object.__setattr__(self, name, str(Path(source).absolute() if Path(source).is_dir() else source))

    @property
    def guided_steps(self) -> int:
        return round(self.guided_share * self.steps) if self.guidance > 1 else 0
