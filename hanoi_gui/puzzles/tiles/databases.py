"""Pattern databases: built on first use, and kept in the user's cache folder."""

import hashlib
import logging
import threading
from collections.abc import Iterator
from math import perm
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.files import cannot_write, replacing
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.puzzles.tiles.patterns import Pattern, all_patterns
from hanoi_gui.puzzles.tiles.rules import Shape

Table = NDArray[np.uint8]  # the databases of all patterns, end to end

_VERSION = 1
_WORKING_BYTES = 6  # for each entry of the pattern being built
_POLL_SECONDS = 0.05

_loaded: dict[Path, Table] = {}
_loading = threading.Lock()


def cache_file(shape: Shape) -> Path:
    name = f"tiles-{shape.rows}x{shape.columns}.v{_VERSION}.patterns"
    return user_cache_path("hanoi-gui", appauthor=False) / name


def require_memory(shape: Shape, job: Job) -> None:
    """The need counts the building too, so that an answer never depends on what is cached."""
    sizes = [pattern.entries for pattern in all_patterns(shape)]
    if (needed := sum(sizes) + _WORKING_BYTES * max(sizes)) > job.memory:
        raise LimitError(
            tr("The pattern databases need {size} MiB of memory.", size=-(-needed // 2**20))
        )


def load(shape: Shape, kernels: ModuleType, job: Job) -> Table:
    path = cache_file(shape)
    # Another thread may be building, which is a while to wait without an ear for `cancel`.
    while not _loading.acquire(timeout=_POLL_SECONDS):
        job.stop_if_cancelled()
    try:
        if path not in _loaded:
            table = _read(path, shape)
            if table is None:
                table = _build(shape, kernels, job)
                _write(path, shape, table)
            _loaded[path] = table
        return _loaded[path]
    finally:
        _loading.release()


def _checksum(shape: Shape, table: Table) -> bytes:
    """It covers the patterns too, so that a table is never read with another layout."""
    checksum = hashlib.sha256(repr(all_patterns(shape)).encode())
    checksum.update(table.data)
    return checksum.digest()


def _empty_table(shape: Shape) -> Table:
    return np.zeros(sum(pattern.entries for pattern in all_patterns(shape)), np.uint8)


def _read(path: Path, shape: Shape) -> Table | None:
    """The stored table, unless it is missing or damaged."""
    table = _empty_table(shape)
    try:
        with path.open("rb") as stream:
            stream.readinto(table.data)
            return table if stream.read(64) == _checksum(shape, table) else None
    except OSError:
        return None


def _write(path: Path, shape: Shape, table: Table) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(table.data)
            stream.write(_checksum(shape, table))
    except OSError as error:
        # The search can go on. Only the next run has to build again.
        logging.getLogger(__name__).warning(cannot_write(path, error))


def _build(shape: Shape, kernels: ModuleType, job: Job) -> Table:
    notice = tr("Building the pattern databases, which happens only once…")
    if job.on_progress is None:
        logging.getLogger(__name__).warning(notice)
    patterns, table, offset = all_patterns(shape), _empty_table(shape), 0
    total, done = sum(perm(shape.size, len(pattern.cells)) for pattern in patterns), 0
    for pattern in patterns:
        database = table[offset : offset + pattern.entries]
        for placements in _fill(database, pattern, shape, kernels):
            done += placements
            job.report(notice, done / total)
        offset += pattern.entries
    return table


def _fill(database: Table, pattern: Pattern, shape: Shape, kernels: ModuleType) -> Iterator[int]:
    """Search out from the goal, telling after each layer how many placements were new."""
    seen, layer, following = np.zeros((3, pattern.entries), np.uint16)
    home = sum(cell << 4 * place for place, cell in enumerate(pattern.cells))
    layer[home] = sum(1 << cell for cell in pattern.blanks)
    distance = 0
    while layer.any():
        yield kernels.fill_layer(
            database, seen, layer, following, distance, len(pattern.cells), *shape
        )
        layer, following, distance = following, layer, distance + 1
