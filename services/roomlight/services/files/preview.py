"""A picture of a result: the photo, the map, and three spheres lit by it."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from roomlight.services.maps import panorama, spheres
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.shared.maths.poses import heading_columns
from roomlight.shared.results.lighting import Estimate

_GAP, _CAPTION, _BALL = 16, 24, 192
_PHOTO = (342, sphere.MAP_HEIGHT)
_BACKGROUND, _INK = (24, 25, 28), (200, 202, 208)


def picture(radiance: Floats) -> Image.Image:
    return Image.fromarray(to_bytes(radiance))


def balls(environment: Floats, eye: Floats, size: int) -> dict[str, Image.Image]:
    """The three spheres, with transparent corners."""
    mask = Image.fromarray(spheres.outline(2 * size)).convert("L").reduce(2)
    pictures = {}
    for name, radiance in spheres.render(environment, tuple(eye.tolist()), 40, 2 * size).items():
        pictures[name] = picture(radiance).resize((size, size), Image.Resampling.BICUBIC)
        pictures[name].putalpha(mask)
    return pictures


def _photo(view: View) -> Image.Image:
    return ImageOps.pad(Image.fromarray(np.rot90(view.image, view.quarter_turns)), _PHOTO, color=_BACKGROUND)


def shows(path: Path, frame: Frame) -> bool:
    """Whether a file is a preview of this frame, allowing for another way of shrinking it."""
    try:
        with Image.open(path, formats=["PNG"]) as sheet:
            shown = sheet.convert("RGB").crop((_GAP, _GAP, _GAP + _PHOTO[0], _GAP + _PHOTO[1]))
    except OSError:
        return False
    difference = np.asarray(ImageChops.difference(shown.reduce(8), _photo(frame.view()).reduce(8)))
    return bool(difference.mean() < 2.5 and difference.max() < 32)


def preview(frame: Frame, estimate: Estimate) -> bytes:
    """A PNG. The map is turned to face the way the camera does, and a dark result is brightened for display."""
    view = frame.view()
    columns = heading_columns(view.pose, sphere.MAP_HEIGHT)
    environment = np.roll(estimate.environment, -columns, 1)
    stops = int(np.clip(np.log2(0.12 / (panorama.mean(environment.clip(max=1)) @ LUMA + 1e-9)), 0, 3))
    environment = environment * 2**stops

    width, lower = _PHOTO[0] + 2 * sphere.MAP_HEIGHT + 3 * _GAP, _PHOTO[1] + _CAPTION + 2 * _GAP
    sheet = Image.new("RGB", (width, lower + _BALL + _CAPTION + _GAP), _BACKGROUND)
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)

    def place(image: Image.Image, x: int, y: int, caption: str) -> None:
        sheet.paste(image, (x, y), image if image.mode == "RGBA" else None)
        draw.text((x + image.width / 2, y + image.height + 7), caption, _INK, font, anchor="ma")

    place(_photo(view), _GAP, _GAP, "Photo")
    caption = f"360° environment, {estimate.colour_temperature:.0f} K"
    caption += f" (shown {2**stops} times as bright)" if stops else ""
    place(picture(environment), _PHOTO[0] + 2 * _GAP, _GAP, caption)
    for index, (name, ball) in enumerate(balls(environment, np.array([0, 0.15, 1]), _BALL).items()):
        place(ball, width // 2 - _BALL // 2 + (index - 1) * (_BALL + 4 * _GAP), lower, name.capitalize())
    png = BytesIO()
    sheet.save(png, "PNG", compress_level=1)
    return png.getvalue()
