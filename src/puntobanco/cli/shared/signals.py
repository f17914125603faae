"""Stopping on a signal as tidily as on Ctrl-C."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def interrupted_by_signals() -> Iterator[None]:
    """By default these signals end the process at once, with its files still open."""
    handlers = {
        "SIGTERM": signal.default_int_handler,
        "SIGBREAK": signal.default_int_handler,
        # uvicorn takes over the two above while it runs, but not a terminal that closes.
        "SIGHUP": lambda *_: signal.raise_signal(signal.SIGTERM),
    }
    with ExitStack() as stack:
        for name, handler in handlers.items():
            number = getattr(signal, name, None)
            # One that is ignored, as under nohup, stays so.
            if number and signal.getsignal(number) == signal.SIG_DFL:
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
