"""Fine-tuning the `controlnet` family, as CleAR describes."""
