"""Numbers typed into a form or a command line."""

import re

from roomlight.shared.checks import numbers


def number_list(field: str, text: str, count: int) -> list[float]:
    """So many numbers between commas or spaces, in any brackets."""
    return numbers(field, re.findall(r"[^\s,\[\]()]+", text), (count,)).tolist()
