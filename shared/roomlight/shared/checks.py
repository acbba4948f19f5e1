"""Turning callers' values into checked numbers, with errors that name the field."""

from typing import Any

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError


def numbers(field: str, value: Any, *shapes: tuple[int, ...]) -> Floats:
    """Finite numbers in one of the shapes."""
    try:
        array = np.array(value, np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{field} must hold numbers") from error
    if array.shape not in shapes:
        wanted = " or ".join("×".join(map(str, shape)) or "one" for shape in shapes)
        raise InputError(f"{field} must hold {wanted} numbers, but its shape is {array.shape}")
    if not (abs(array) < 1e12).all():
        raise InputError(f"{field} holds NaN, infinity or an absurdly large number")
    return array


def within(field: str, value: Any, low: float, high: float, unit: str = "") -> float:
    """One number in a closed range."""
    if not isinstance(value, int | float | np.number):
        raise InputError(f"{field} must be a number, not {type(value).__name__}")
    if not low <= value <= high:
        raise InputError(f"{field} must be from {low:g} to {high:g}{unit}, not {value}")
    return float(value)


def one_of(field: str, value: Any, choices: tuple[Any, ...]) -> None:
    if value not in choices:
        raise InputError(f"{field} must be one of {', '.join(map(str, choices))}, not {value!r}")
