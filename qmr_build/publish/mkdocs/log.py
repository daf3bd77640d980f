"""Catching what MkDocs logs, so that it can be reported as our own faults are."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from sys import maxsize


@contextmanager
def logged_warnings() -> Iterator[list[logging.LogRecord]]:
    """Collects MkDocs's warnings, and hides them even from a strict build that is under way."""
    logger, handler = logging.getLogger("mkdocs"), BufferingHandler(maxsize)
    handlers, propagate, level = logger.handlers, logger.propagate, logger.level
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.WARNING)
    try:
        yield handler.buffer
    finally:
        logger.handlers, logger.propagate = handlers, propagate
        logger.setLevel(level)
