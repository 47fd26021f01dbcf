"""How a long measurement that resumes from its file ends early."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopping_plainly() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
