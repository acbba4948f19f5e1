"""Every error that roomlight raises on purpose. Each has an HTTP status, so it survives the wire."""


class RoomlightError(Exception):
    """The base class. The message names the cause."""

    status = 500


class InputError(RoomlightError, ValueError):
    """A file, frame or option is not usable. Sending it again will not help."""

    status = 422


class TooLargeError(InputError):
    """The input is past a documented limit."""

    status = 413


class NotFoundError(RoomlightError):
    """The session, the room or its estimate does not exist, or has expired."""

    status = 404


class UnavailableError(RoomlightError):
    """The server, a model or the store cannot answer now. Trying again later may help."""

    status = 503


def for_status(status: int, message: str) -> RoomlightError:
    """The error that an HTTP status stands for."""
    kinds = {kind.status: kind for kind in (InputError, TooLargeError, NotFoundError, UnavailableError)}
    kinds |= dict.fromkeys((408, 429, 502, 504), UnavailableError)
    return kinds.get(status, InputError if 400 <= status < 500 else RoomlightError)(message)
