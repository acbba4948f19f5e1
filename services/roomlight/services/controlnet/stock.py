"""The plain path: the paper's pipeline, on stock diffusers."""

from typing import Any

import torch
from diffusers import MultiControlNetModel, StableDiffusionControlNetInpaintPipeline
from torch import Tensor

from roomlight.services.controlnet.conditions import Painting
from roomlight.services.controlnet.networks import generator, unit_images
from roomlight.services.controlnet.painter import Painter


class StockPainter(Painter):
    def denoise(self, painting: Painting) -> Tensor:
        base, options = self.base, self.options
        networks = [self.controlnets[name] for name in painting.conditions]
        conditions, several = list(map(unit_images, painting.conditions.values())), len(networks) > 1
        pipeline = StableDiffusionControlNetInpaintPipeline(
            vae=base.vae,
            text_encoder=base.text_encoder,
            tokenizer=base.tokenizer,
            unet=base.unet,
            controlnet=MultiControlNetModel(networks) if several else networks[0],
            scheduler=base.scheduler(),
            safety_checker=None,
            feature_extractor=None,
            requires_safety_checker=False,
        )
        pipeline.set_progress_bar_config(disable=True)
        (image, seen), prompts = self.canvas(painting), len(conditions[0])
        return pipeline(
            prompt=[painting.prompt] * prompts if prompts > 1 else painting.prompt,
            num_images_per_prompt=painting.candidates // prompts,
            image=unit_images(image),
            mask_image=torch.tensor(~seen[:, None]).float(),
            control_image=conditions if several else conditions[0],
            controlnet_conditioning_scale=1.0,
            height=base.height,
            width=2 * base.height,
            num_inference_steps=options.steps,
            guidance_scale=options.guidance if options.guided_steps else 1.0,
            latents=base.placed(base.noise(painting.seed, painting.candidates)),
            generator=generator(painting.seed, 0),
            callback_on_step_end=self._end_guidance,
            callback_on_step_end_tensor_inputs=["prompt_embeds"],
            output_type="latent",
        ).images

    def _end_guidance(self, _pipeline: Any, step: int, _time: Tensor, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        """The pipeline cannot drop a branch part of the way through, but two equal branches guide nothing."""
        if step + 1 != self.options.guided_steps:
            return {}
        return {"prompt_embeds": tensors["prompt_embeds"].chunk(2)[1].repeat(2, 1, 1)}
