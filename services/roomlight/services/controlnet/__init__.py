"""The `controlnet` family: CleAR as published, on Stable Diffusion 1.5 inpainting."""
