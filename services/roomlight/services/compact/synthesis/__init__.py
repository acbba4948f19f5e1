"""From the expected light to full-size candidates.

One guess at the unseen room is about as wrong as a flat colour, and the expected light is accurate but blurred. So a
*draft* supplies fine detail alone, and `fusing` gives it each hypothesis's colours, windows and lamps.

`drafting`, `emitters`, `fusing` and `lights` are torch, with no data-dependent shape or branch, so that they run in
ONNX Runtime and from CUDA graphs. The other modules import no torch.
"""
