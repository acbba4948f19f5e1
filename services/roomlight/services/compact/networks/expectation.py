"""The output layer of the networks that state the expected light."""

from torch import Tensor


def expectation_maps(outputs: Tensor) -> tuple[Tensor, Tensor]:
    """Six raw channels to surfaces ** (1 / GAMMA) and highlights, both relative to the reference colour."""
    surfaces, highlights = outputs.split(3, 1)
    level = highlights.mean(1, keepdim=True)
    highlights = 2 * level - 1.5 + 0.25 * (highlights - level)
    return (surfaces / 2).clamp(-6, 4).exp(), highlights.clamp(-20, 9).exp()
