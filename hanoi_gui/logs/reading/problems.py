"""Problems from options, remembered, since the answers to a benchmark share a few problems."""

import json
from functools import lru_cache
from typing import Any

from hanoi_gui.core.puzzle import Problem
from hanoi_gui.puzzles.catalog import make_problem

_NESTED = (list, tuple, dict)


def as_key(option: object) -> object:
    """A list as JSON, which can be a cache's key and from which positions are read as well."""
    return json.dumps(option, default=str) if isinstance(option, _NESTED) else option


@lru_cache(2**10, typed=True)
def problem_of(**options: object) -> Problem[Any]:
    return make_problem(**options)
