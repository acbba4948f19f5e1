"""The family's settings. Importing this module does not import torch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ControlNetOptions:
    steps: int = 20
