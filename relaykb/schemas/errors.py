"""Errors whose message is meant for the user: what happened, where, and what to do."""


class RelayError(Exception):
    """Something ran and failed."""

    exit_status = 1


class UsageError(RelayError):
    """A wrong argument or setting; nothing was done."""

    exit_status = 2


class EngineError(RelayError):
    """The model cannot be set up or reached, so asking it anything else is pointless."""


class EngineBusy(EngineError):
    """The server is up, and asks for patience."""

    def __init__(self, message: str, seconds: float | None = None) -> None:
        super().__init__(message)
        self.seconds = seconds
