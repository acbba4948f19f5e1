"""What the models take and give. Nothing here needs torch, so any process can pass them on."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np
from PIL import Image

from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import Expected
from roomlight.services.runtime.batching import Model, Out
from roomlight.services.scene.stitched import Partial, Stitched
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.photos.decoding import shrink
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Candidate

Answer = TypeVar("Answer", covariant=True)


class Message(Generic[Answer]):
    """A question for the completion or the high-intensity service. Its type says what the answer's is."""

    candidates: int  # zero marks a quick one, which must not wait behind the others


class Service(Protocol):
    def __call__(self, message: Message[Out], /) -> Awaitable[Out]: ...


@dataclass(frozen=True)
class Router:
    """One service's models, each for its own type of message."""

    models: Mapping[type, Model[Any, Any]]

    def __call__(self, messages: Sequence[Message[Out]]) -> list[Out]:
        kinds = {type(message) for message in messages}
        answers = {kind: iter(self.models[kind]([m for m in messages if type(m) is kind])) for kind in kinds}
        return [next(answers[type(message)]) for message in messages]


@dataclass(frozen=True)
class Glimpse:
    """The newest photo, small and upright."""

    image: Bytes
    lens: Lens
    rotation: Floats  # it looks towards the panorama's centre column

    @classmethod
    def of(cls, view: View) -> Self:
        turns, lens = view.quarter_turns, view.lens
        image = np.ascontiguousarray(np.rot90(np.asarray(shrink(Image.fromarray(view.image), 160)), turns))
        upright = Lens(lens.fy, lens.fx) if turns % 2 else Lens(lens.fx, lens.fy)
        return cls(image, upright, view.rotation @ sphere.rotation(roll=90 * turns))


@dataclass(frozen=True)
class Sight:
    """All that is known at one probe, in the survey's axes."""

    request: Request
    stitched: Stitched
    glimpse: Glimpse
    evidence: Evidence


@dataclass(frozen=True)
class Lit:
    """The light at one probe, in the survey's axes."""

    sh: Floats
    candidates: Sequence[Candidate] = ()  # the first is the safe one, and has that SH


class Completed(ABC):
    """Any family's answer from the completion service."""

    @abstractmethod
    def intensity_request(self, sight: Sight) -> Message[Lit]: ...


@dataclass(frozen=True)
class Exemplar:
    """A stored panorama, and how to place it: first mirrored, then rolled to the right."""

    image: Bytes
    parts: Bytes
    mirrored: bool
    columns: int


@dataclass(frozen=True)
class Completion(Completed):
    samples: Floats  # (candidates, h, 2h, 3), linear LDR
    expected: Expected
    exemplars: Sequence[Exemplar] = ()  # one for each sample, if there are any for this kind of place
    colourfulness: float = 1.0  # 0 if the photo is grey, and so the candidates must be

    def intensity_request(self, sight: Sight) -> "SynthesisRequest":
        return SynthesisRequest(sight.stitched, self, sight.evidence, len(self.samples))


@dataclass(frozen=True)
class CompletionRequest(Message[Completion]):
    partial: Partial  # COMPLETION_HEIGHT high
    glimpse: Glimpse
    seed: int
    candidates: int  # zero asks for the expected light alone


@dataclass(frozen=True)
class SynthesisRequest(Message[Lit]):
    stitched: Stitched
    completion: Completion
    evidence: Evidence
    candidates: int


@dataclass(frozen=True)
class IntensityRequest:
    """The candidates of one estimate. The answer is their log2 gains per channel, at half the size."""

    ldr: Floats  # (K, INTENSITY_HEIGHT, 2 * INTENSITY_HEIGHT, 3), linear
    clipped: Floats  # the same without channels: each pixel's clipped share


class Family(Protocol):
    """A way to invent the unseen room: the models of the completion and high-intensity services, and what they take."""

    @property
    def slow(self) -> bool:
        """Whether it generates for one request at a time, and may take minutes."""

    def identity(self) -> str:
        """Differs whenever the answers may."""

    def completion_request(self, sight: Sight) -> Message[Completed]: ...

    def completion(self) -> Router: ...

    def intensity(self) -> Router: ...
