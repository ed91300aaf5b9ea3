"""Reading and writing users' files, and finding our own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hanoi_gui.core.language import tr


def resource(name: str) -> Path:
    """A file under `resources`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole or not at all: on any failure, what was at `path` stays as it was."""
    if path.exists() and not path.is_file():
        # A device or a pipe is written to, never replaced.
        with path.open("wb") as stream:
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as stream:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def cannot_read(path: object, error: OSError) -> str:
    return tr("Cannot read {file}: {cause}.", file=str(path), cause=error.strerror or error)


def cannot_write(path: object, error: Exception) -> str:
    cause = getattr(error, "strerror", None) or str(error).rstrip(".")
    return tr("Cannot write {file}: {cause}.", file=str(path), cause=cause)
