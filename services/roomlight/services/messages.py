"""What the models take and give. Nothing here needs torch, so any process can pass them on."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from PIL import Image

from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import Expected
from roomlight.services.runtime.batching import Model
from roomlight.services.scene.stitched import Partial, Stitched
from roomlight.shared.arrays import Bytes, Floats, frozen
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.photos.resizing import shrink
from roomlight.shared.request import Request, Setting
from roomlight.shared.results.lighting import Candidate

NO_MAP = frozen(np.empty((0, 0, 3), np.float32))


class Message[Answer]:
    """A question for the completion or the high-intensity service. Its type says what the answer's is."""

    candidates: int  # zero marks a quick one, which must not wait behind the others


class Service(Protocol):
    def __call__[Out](self, message: Message[Out], /) -> Awaitable[Out]: ...


@dataclass(frozen=True)
class Router:
    """One service's models, each for its own type of message."""

    models: Mapping[type, Model[Any, Any]]

    def __call__[Out](self, messages: Sequence[Message[Out]]) -> list[Out]:
        kinds = {type(message) for message in messages}
        answers = {kind: iter(self.models[kind]([m for m in messages if type(m) is kind])) for kind in kinds}
        return [next(answers[type(message)]) for message in messages]


# A view, once


@dataclass(frozen=True)
class Glimpse:
    """A view, small and upright."""

    image: Bytes
    lens: Lens
    rotation: Floats

    @staticmethod
    def image_of(view: View) -> Bytes:
        return np.ascontiguousarray(np.rot90(np.asarray(shrink(Image.fromarray(view.image), 160)), view.quarter_turns))

    @classmethod
    def of(cls, view: View, image: Bytes | None = None) -> Self:
        """`image` is the view's `image_of`, if that is at hand."""
        turns, lens = view.quarter_turns, view.lens
        upright = Lens(lens.fy, lens.fx) if turns % 2 else Lens(lens.fx, lens.fy)
        rotation = view.rotation @ sphere.rotation(roll=90 * turns)
        return cls(cls.image_of(view) if image is None else image, upright, rotation)


@dataclass(frozen=True)
class Impression:
    """What a glimpse's image says by itself. It depends on no pose, and holds only small arrays."""

    image: Bytes
    tokens: Floats  # the encoder's, in float16: one for the whole image, then one for each patch
    camera: tuple[float, float, float]  # the upright image's hfov, pitch and roll, in degrees


@dataclass(frozen=True)
class Observation(Message[list[Impression]]):
    images: Sequence[Bytes]  # of glimpses
    candidates: int = 0


# A probe, in any family


@dataclass(frozen=True)
class Shot:
    """One view as the completion model takes it."""

    glimpse: Glimpse  # in the survey's axes, where the newest looks towards the panorama's centre column
    impression: Impression
    gain: Floats  # RGB factors, from its exposure and white balance to the newest view's


@dataclass(frozen=True)
class Sight:
    """All that is known at one probe, in the survey's axes."""

    request: Request
    stitched: Stitched
    shots: Sequence[Shot]  # oldest first
    offset: Floats  # of the probe from the newest camera, in metres
    evidence: Evidence
    maps: int  # how many candidates' maps the caller reads. The others' may be NO_MAP.


@dataclass(frozen=True)
class Lit:
    """The light at one probe, in the survey's axes. All but `candidates` is of the first, safe hypothesis."""

    sh: Floats
    candidates: Sequence[Candidate]  # none in an SH-only request
    excess: Floats  # a small map of what the seen but clipped pixels are expected to add
    unseen: Floats  # and of what the unseen ones are
    outdoors: bool | None = None


class Completed(ABC):
    """Any family's answer from the completion service."""

    @abstractmethod
    def intensity_request(self, sight: Sight) -> Message[Lit]: ...


# A probe, in the compact family


@dataclass(frozen=True)
class Completion(Completed):
    # COMPLETION_HEIGHT high, one for each candidate and at least one. The first is the safe one.
    hypotheses: Sequence[Expected]
    outdoors: bool
    stops: Floats  # (16, 32, 3): log2 gains for clipped pixels
    stops_weight: float  # their weight against the intensity network's, from 0 to 1

    def intensity_request(self, sight: Sight) -> SynthesisRequest:
        request, summary = sight.request, sight.shots[-1].impression.tokens[0]
        oldest, counts = sight.shots[0].glimpse, (request.candidates, sight.maps)
        return SynthesisRequest(sight.stitched, self, sight.evidence, oldest, summary, request.seed, *counts)


@dataclass(frozen=True)
class CompletionRequest(Message[Completion]):
    partial: Partial  # COMPLETION_HEIGHT high
    shots: Sequence[Shot]
    offset: Floats
    setting: Setting | None
    seed: int
    candidates: int


@dataclass(frozen=True)
class SynthesisRequest(Message[Lit]):
    stitched: Stitched
    completion: Completion
    evidence: Evidence
    oldest: Glimpse  # With the seed, it decides what is invented, which so stays put as a session goes on.
    summary: Floats  # the newest impression's first token, for choosing among a user's exemplars
    seed: int
    candidates: int
    maps: int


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
