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


class AccessError(InputError):
    """The key or token is missing, wrong or expired, or may not do this."""

    status = 401


class NotFoundError(RoomlightError):
    """The session, the room or its estimate does not exist, or has expired."""

    status = 404


class DeletedError(NotFoundError):
    """The session or the room was deleted on purpose. Unlike an expired one, it must not be made again."""

    status = 410


class UnavailableError(RoomlightError):
    """The server, a model or the store cannot answer now. Trying again later may help."""

    status = 503

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after  # the seconds that the server asks for, if it does


class QuotaError(UnavailableError):
    """The key or the user is past its rate, or its number of sessions."""

    status = 429


def for_status(status: int, message: str, retry_after: float | None = None) -> RoomlightError:
    """The error that an HTTP status stands for."""
    if status in (408, 429, 502, 503, 504):
        return (QuotaError if status == 429 else UnavailableError)(message, retry_after)
    kinds = {kind.status: kind for kind in (TooLargeError, AccessError, NotFoundError, DeletedError)}
    return kinds.get(status, InputError if 400 <= status < 500 else RoomlightError)(message)
