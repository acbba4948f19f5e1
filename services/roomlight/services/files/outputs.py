"""An estimate as files, by media type. The command line and the server both write these."""

import json
from collections.abc import Callable

from roomlight.services.files.hdr_files import encode_exr, encode_hdr
from roomlight.services.files.preview import preview
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.results.lighting import Estimate

JSON, HDR, EXR, PREVIEW = "application/json", "image/vnd.radiance", "image/x-exr", "image/png"

OUTPUTS: dict[str, Callable[[Frame, Estimate], bytes]] = {
    JSON: lambda _, estimate: json.dumps({"version": wire.VERSION, **estimate.to_json()}, indent=1).encode() + b"\n",
    HDR: lambda _, estimate: encode_hdr(estimate.environment),
    EXR: lambda _, estimate: encode_exr(estimate.environment),
    PREVIEW: preview,
    wire.MEDIA_TYPE: lambda frame, estimate: wire.pack_estimates([estimate], hfov=frame.lens.hfov),
}
