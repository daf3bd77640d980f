"""The two ways in which the compiler declines to do what it is asked."""


class RequestError(Exception):
    """The request itself is wrong, as when it names no entry. A command exits with 2."""


class StoppedError(Exception):
    """The content is not fit for it. The message is a whole report, and a command exits with 1."""
