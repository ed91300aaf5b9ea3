"""Tells which columns of like lines are the disc, the source and the target."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from hanoi_gui.puzzles.hanoi.reading.listing import Step
from hanoi_gui.puzzles.hanoi.reading.text import vocabulary
from hanoi_gui.puzzles.hanoi.reading.text.tokens import (
    BACKWARD,
    FIELDS,
    FORWARD,
    NAME,
    NUMBER,
    Tokens,
    is_word,
)
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import fit
from hanoi_gui.puzzles.hanoi.rules import MOST_DISCS, PEG_LETTERS

DISC, FROM, TO, OTHER = "disc", "from", "to", "other"

_MARKERS = {
    **dict.fromkeys(vocabulary.DISC, DISC),
    **dict.fromkeys(vocabulary.FROM, FROM),
    **dict.fromkeys(vocabulary.TO, TO),
    **dict.fromkeys(vocabulary.NOT_A_DISC, OTHER),
    BACKWARD: FROM,
}
_REACH = 5  # how many tokens a marker may stand before its field
_WORTH_OF_A_MARKER = 0.5
_WORTH_OF_THE_USUAL_ORDER = 0.3  # a log's mistakes must not make another order look better
_SLIPS = 2.5  # another order must explain more illegal moves than this


class Roles(NamedTuple):
    """Places among a line's tokens."""

    disc: int | None
    source: int | None
    target: int
    marked: bool  # whether words or an arrow say so, and not only the values

    def step(self, tokens: Sequence[str]) -> Step:
        disc, source = (None if at is None else spelled(tokens[at]) for at in self[:2])
        return Step(disc, source, spelled(tokens[self.target]))


class _Column(NamedTuple):
    place: int
    kind: str
    values: Tokens
    marker: str | None

    @property
    def varies(self) -> bool:
        return len(set(self.values)) > 1


def marker_of(token: str) -> str | None:
    # A capital letter is a peg, though "a" is a preposition.
    return None if len(token) == 1 and token.isupper() else _MARKERS.get(token.lower())


def spelled(token: str) -> str:
    """A number in plain digits, whatever its script or padding."""
    return str(int(token)) if token.isdecimal() and len(token) < 10 else token


def find_roles(kinds: Tokens, rows: Sequence[Tokens]) -> Roles | None:
    """The best roles for rows that all begin with tokens of these kinds."""
    fields = list(_columns(kinds, rows))
    columns = [column for column in fields if not _counts(column, kinds)]
    if len(columns) < 2 and _is_walk(fields[-2:]):
        columns += [column for column in fields[-2:] if column not in columns]
    scored = (
        (fit([roles.step(row) for row in rows]) + bonus, roles)
        for roles, bonus in _proposals(columns, kinds)
    )
    return max(scored, key=lambda pair: pair[0], default=(0, None))[1]


def _columns(kinds: Tokens, rows: Sequence[Tokens]) -> Iterator[_Column]:
    table = list(zip(*rows, strict=False))
    usual = [Counter(values).most_common(1)[0][0] for values in table]
    changing_names = sum(k == NAME and len(set(v)) > 1 for k, v in zip(kinds, table, strict=False))
    marker, marked_at = None, 0
    for place, kind in enumerate(kinds):
        values = tuple(map(spelled, table[place]))
        said = marker_of(usual[place])
        if said and all(marker_of(value) == said for value in set(values)):
            marker, marked_at = said, place
            if kind != NAME or len(rows) > 2:
                continue
        fixed_word = kind == NAME and len(set(values)) == 1 and changing_names > 1
        if kind in FIELDS and not fixed_word:
            near = marker if 0 < place - marked_at <= _REACH else None
            if not near and len(set(values)) > 1 and _describes_disc(usual[place : place + 2]):
                near = DISC
            yield _Column(place, kind, values, _marker_after(usual[place + 1 :]) or near)
            marker = marker if marked_at == place else None


def _describes_disc(tokens: Sequence[str]) -> bool:
    """As "small" does in "the small disc"."""
    return is_word(tokens[0]) and marker_of(tokens[-1]) == DISC


def _marker_after(tokens: Sequence[str]) -> str | None:
    """Some languages mark a field with what follows it."""
    text = "".join(tokens[:3]).lower()
    if any(text.startswith(ending) for ending in vocabulary.FROM_AFTER if not ending.isascii()):
        return FROM
    return FROM if tokens and tokens[0].lower() in vocabulary.FROM_AFTER else None


def _counts(column: _Column, kinds: Tokens) -> bool:
    """Whether this is a move's number, a time or the like, and so neither a disc nor a peg."""
    if column.kind != NUMBER or column.marker == DISC:
        return False
    numbers = [int(value[:10]) for value in column.values]
    if column.marker == OTHER or min(map(abs, numbers)) > MOST_DISCS:
        return True
    if numbers in ([0, 1, 2], [1, 2, 3]):
        fields = sum(kind in FIELDS for kind in kinds)
        return column.place == kinds.index(NUMBER) and fields > 2 and kinds != (NUMBER,) * 3
    changes = Counter((b > a) - (b < a) for a, b in pairwise(numbers))
    steady = max(changes[1], changes[-1]) >= 0.8 * changes.total()
    return steady and len(set(numbers)) > 3


def _is_walk(pair: list[_Column]) -> bool:
    """Whether each move begins where the last one ended, so that both pegs seem to count up."""
    return len(pair) == 2 and pair[0].values[1:] == pair[1].values[:-1]


def _proposals(columns: list[_Column], kinds: Tokens) -> Iterator[tuple[Roles, float]]:
    """Each assignment of roles, with how much speaks for it apart from the moves."""
    wordless = set(kinds) <= set(FIELDS)
    pairs = [pair for pair in combinations(columns, 2) if _may_be_pegs(*pair)]
    for first, second in pairs:
        backwards = second.marker == FROM and first.marker != FROM and _leads(first, columns)
        source, target = (second, first) if backwards else (first, second)
        markers = (source.marker == FROM) + (target.marker == TO)
        others = [column for column in columns if column not in (first, second)]
        disc = _disc_among(others, second, wordless)
        usual = not others or others[-1].place < first.place
        # A few rows of bare numbers are legal in another order by mere chance.
        chance = _SLIPS / len(first.values) if set(kinds) == {NUMBER} else 0
        bonus = _WORTH_OF_A_MARKER * markers + max(_WORTH_OF_THE_USUAL_ORDER, chance) * usual
        # In a line or two, a single marker may be chance.
        arrow = kinds[second.place - 1] in (FORWARD, BACKWARD)
        support = arrow or len(first.values) > 2 or (disc is not None and disc.marker == DISC)
        marked = markers + support > 1
        yield Roles(disc and disc.place, source.place, target.place, marked), bonus
    if any(column.marker == FROM for column in columns) or len(columns) > 2 + (not wordless):
        return
    for disc, target in combinations(columns, 2):  # "disc 1 to C" leaves out the source
        if disc.kind == NUMBER and (target.kind == NAME or disc.marker == DISC):
            markers = (disc.marker == DISC) + (target.marker == TO)
            if (markers or disc.place == 0) and not _is_tally(disc, target):
                roles = Roles(disc.place, None, target.place, markers == 2)
                yield roles, -_WORTH_OF_A_MARKER * bool(pairs)


def _is_tally(disc: _Column, other: _Column) -> bool:
    """Whether each disc is listed once, with how often it moves or the peg that all end on."""
    counted = other.kind == NUMBER and other.marker != TO
    return len(set(disc.values)) == len(disc.values) > 1 and (counted or not other.varies)


def _leads(target: _Column, columns: list[_Column]) -> bool:
    """Whether a peg before the source can be the target: nothing else is marked as that."""
    return target.marker == TO or all(column.marker != TO for column in columns)


def _may_be_pegs(first: _Column, second: _Column) -> bool:
    if first.kind != second.kind or second.marker == DISC:
        return False
    if first.marker == DISC:  # "the top disc of A to C"
        return first.kind == NAME and bool(set(first.values) & set(second.values))
    names = Counter(first.values + second.values)
    if first.kind == NUMBER:
        small = sum(n for name, n in names.items() if int(name[:10]) <= len(PEG_LETTERS))
        return len(names) > 1 and small >= 0.9 * names.total()
    return 1 < len(names) <= len(PEG_LETTERS)


def _disc_among(others: list[_Column], last_peg: _Column, wordless: bool) -> _Column | None:
    """A column that may be the disc is never passed over, since that could hide a wrong disc."""
    if marked := [column for column in others if column.marker == DISC]:
        return marked[0]
    numbers = [c for c in others if c.kind == NUMBER and (c.varies or wordless)]
    before = [column for column in numbers if column.place < last_peg.place]
    if before:
        return before[-1]
    # After the pegs, a number may as well be a time or a score.
    if len(numbers) != 1:
        return None
    values = numbers[0].values
    smallest_often = values[0] in ("0", "1") and 3 * values.count(values[0]) > len(values)
    return numbers[0] if wordless or smallest_often else None
