"""One phone that films frame by frame, with the camera model that training uses."""

import numpy as np
import torch

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA
from roomlight.training.filming.camera import Phones
from roomlight.training.filming.dice import Dice

HEIGHT, WIDTH = 320, 240  # held upright
HFOV = (48.0, 56.0)
SHAKE = 2.0  # degrees
LAG = 0.3  # the share of the last frame's exposure and white balance that stays


class Phone:
    """The seed decides its lens, its tone curve and how it meters."""

    def __init__(self, *seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.hfov = self.rng.uniform(*HFOV)
        self.gains: list[Floats] = []  # RGB factors from the room's radiance to each frame's middle tones
        self._dice, self._habits = Dice(self.rng, torch.device("cpu")), self.rng.integers(2**62)
        self._camera = Phones.random(self._dice, 1)
        self._metered: Floats | None = None  # in stops

    @property
    def gain(self) -> Floats:
        return self.gains[-1]

    def develop(self, radiance: Floats, ev: float = 0) -> Bytes:
        """The next picture, of (h, w, 3) radiance, with exposure compensation."""
        pixels = self._dice.tensor(radiance).permute(2, 0, 1)[None, None]
        # The same draws at every frame make it meter as one phone does.
        habits = Dice(np.random.default_rng(self._habits), self._dice.device)
        wanted = self._camera.metered(pixels, habits).log2().flatten().numpy()
        self._metered = wanted if self._metered is None else wanted + LAG * (self._metered - wanted)
        gain = np.exp2(self._metered + ev, dtype=np.float32)
        self.gains.append(gain * self._camera.curve.lift.item())
        srgb = self._camera.developed(pixels * self._dice.tensor(gain)[:, None, None], self._dice)
        return np.ascontiguousarray((255 * srgb[0, 0].permute(1, 2, 0)).round().byte().numpy())

    def film(self, room: Floats, yaw: float, pitch: float, ev: float = 0) -> Frame:
        """The next frame of a panorama, with its pose and its exposure but not its white balance."""
        turn = sphere.rotation(*self.rng.normal((yaw, pitch, 0), SHAKE))
        rays = Lens.from_hfov(self.hfov, WIDTH / HEIGHT).pixel_rays(HEIGHT, WIDTH) @ turn.T.astype(np.float32)
        rgb = self.develop(panorama.look_up(room, rays), ev)
        return Frame(rgb, self.hfov, pose=poses.transform(turn), exposure=float(np.log2(self.gain @ LUMA)))
