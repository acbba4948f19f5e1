"""A contact sheet of scored photos, from the best to the worst."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from roomlight.services.files.preview import balls, picture
from roomlight.services.maps import panorama
from roomlight.shared.maths.colour import LUMA
from roomlight.training.evaluation.photos import Case

ROWS = 12
_HEIGHT, _CAPTION, _PHOTO, _BALL = 128, 20, 171, 96
_SIDE = 2 * _HEIGHT + 3 * _BALL


def contact_sheet(cases: Sequence[Case]) -> Image.Image:
    """Each row has the photo, then the truth and the estimate with their spheres, in the truth's exposure."""
    ranked = sorted(cases, key=lambda case: case.scores["roomlight"]["si_diffuse"])
    shown = [ranked[index] for index in np.linspace(0, len(ranked) - 1, min(ROWS, len(ranked))).round().astype(int)]
    sheet = Image.new("RGB", (_PHOTO + 2 * _SIDE, len(shown) * (_HEIGHT + _CAPTION)), (24, 25, 28))
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(13)
    for row, case in enumerate(shown):
        top = row * (_HEIGHT + _CAPTION) + _CAPTION
        ours, stitched = (case.scores[name]["si_diffuse"] for name in ("roomlight", "stitched"))
        gain = 0.35 / max(float(panorama.mean(case.truth) @ LUMA), 1e-6)
        sheet.paste(Image.fromarray(case.frame.view().image).resize((_PHOTO, _HEIGHT)), (0, top))
        sides = (f"truth: {case.name}", case.truth), (f"roomlight: {ours:.3f} (stitched {stitched:.3f})", case.estimate)
        for side, (caption, environment) in enumerate(sides):
            left = _PHOTO + side * _SIDE
            draw.text((left + 4, top - _CAPTION + 3), caption, font=font)
            sheet.paste(picture(environment * gain), (left, top))
            for index, ball in enumerate(balls(environment * gain, np.array([0, 0.15, 1]), _BALL - 8).values()):
                sheet.paste(ball, (left + 2 * _HEIGHT + index * _BALL + 4, top + 20), ball)
    return sheet
