"""A user's file as text."""

import os
from typing import BinaryIO

from hanoi_gui.core.language import tr
from hanoi_gui.logs.reading.model import UnreadableError

LARGEST_FILE = 256 * 2**20
HEAD_BYTES = 2**16  # what the encoding is told from


def too_large() -> UnreadableError:
    reason = tr("The file is larger than {limit} MiB.", limit=LARGEST_FILE >> 20)
    return UnreadableError("too_large", reason)


def decode(stream: BinaryIO) -> str:
    """All of a file or a pipe. One that is binary or too large is refused before it is read."""
    if stream.seekable():
        here = stream.tell()
        if stream.seek(0, os.SEEK_END) - here > LARGEST_FILE:
            raise too_large()
        stream.seek(here)
    data = bytearray(stream.read(HEAD_BYTES))
    encoding = encoding_of(bytes(data), whole=len(data) < HEAD_BYTES)
    while more := stream.read(2**20):
        data += more
        if len(data) > LARGEST_FILE:
            raise too_large()
    return data.decode(encoding, errors="replace")


def encoding_of(head: bytes, *, whole: bool) -> str:
    """The encoding of a file that begins with `head`; or `UnreadableError`."""
    from charset_normalizer import from_bytes

    if not whole:  # end on a whole character, in UTF-16 too
        cut = max(map(head.rfind, b"\n ,"))
        head = head[: cut + cut % 2] if cut > 0 else head
    # Arrows and brackets are noise to the library, so no candidate is dropped for having them.
    candidates = from_bytes(head, threshold=float("inf"))
    match = max(candidates, key=lambda match: match.encoding == "utf_8", default=None)
    if match is None or "\0" in str(match) or bytes(8) in head:
        raise UnreadableError("binary", tr("This is a binary file, not text."))
    return "utf_8_sig" if match.encoding in ("ascii", "utf_8") else match.encoding
