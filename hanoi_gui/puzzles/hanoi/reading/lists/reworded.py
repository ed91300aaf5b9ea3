"""Lines that tell of a move between a log's pegs, though not in the log's wording."""

import re
from itertools import pairwise

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.puzzles.hanoi.reading.lists.run import NEARBY, Run
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.likeness import ALIKE, is_heading, likeness
from hanoi_gui.puzzles.hanoi.reading.text.tokens import Tokens, is_word, speaks_of_many, tokenize
from hanoi_gui.puzzles.hanoi.reading.wordings.roles import DISC, FROM, TO, marker_of

_TERSE = 8  # tokens
_OPENING = re.compile(r"[\W\d]*+\w*+")
_DIGITS = re.compile(r"\d++")


def is_reworded_move(run: Run, text: str) -> bool:
    """Not so a title, which names no single disc, and leads away from the start."""
    tokens = tuple(token for token in tokenize(text) if token.lower() not in vocabulary.PEG)
    if is_heading(text) or len(tokens) > _TERSE or not _ends_with_route(run, tokens):
        return False
    if speaks_of_many(tokens):
        return False
    words, source = tokens[:-3], tokens[-3]
    alike = likeness(run.plain(text), run.plain(run.text(0))) >= ALIKE
    one_disc = any(
        marker_of(word) == DISC and (after.isdecimal() or (alike and marker_of(after) != FROM))
        for word, after in zip(words, tokens[1:], strict=False)
    )
    plain = all(word.lower() == "move" or marker_of(word) for word in filter(is_word, words))
    elsewhere = run.steps[0].source not in (None, source)
    bare = all(word.lower() == "move" for word in words)
    return one_disc or bare or ((plain or alike) and elsewhere)


def moves_several(run: Run, index: int, text: str) -> bool:
    """Whether "Move discs 1 and 2 …" is set just as the moves are, and not as a heading."""
    tokens = tokenize(text)
    listed = any(
        word.lower() in vocabulary.DISCS and after.isdecimal() for word, after in pairwise(tokens)
    )
    flush = run.places[index] - run.places[index - 1] == 2
    return listed and flush and not is_heading(text) and _opening(text) == _opening(run.text(index))


def _ends_with_route(run: Run, tokens: Tokens) -> bool:
    if len(tokens) < 3 or marker_of(tokens[-2]) != TO:
        return False
    pegs = {name.lower() for step in run.steps[:NEARBY] for name in step[1:] if name}
    return {tokens[-3].lower(), tokens[-1].lower()} <= pegs


def _opening(text: str) -> list[str]:
    """The indent, the bullet and the first word, whatever the number."""
    return _OPENING.findall(_DIGITS.sub("0", text[:LONGEST_RECORD]))[:1]
