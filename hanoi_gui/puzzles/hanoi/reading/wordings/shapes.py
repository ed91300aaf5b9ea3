"""Finds the shapes that a log's lines repeat, and reads a line by its shape."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from hanoi_gui.puzzles.hanoi.reading.listing import Step
from hanoi_gui.puzzles.hanoi.reading.text.positions import shows_only_stacks
from hanoi_gui.puzzles.hanoi.reading.text.tokens import (
    FIELDS,
    FORWARD,
    NUMBER,
    Lexer,
    Tokens,
    speaks_of_many,
    tokenize,
)
from hanoi_gui.puzzles.hanoi.reading.wordings.names import find_names
from hanoi_gui.puzzles.hanoi.reading.wordings.roles import Roles, find_roles, marker_of
from hanoi_gui.puzzles.hanoi.reading.wordings.trial_play import PROBE

_MOST_FIELDS = 12
_MOST_SHAPES = 12
_MOST_LINES = 0.8
_EXTRA_WORDS = 2  # before a move, as in "And finally, move …"
_WORDS_OF_A_REMARK = 6  # a line with more before its move only talks about that move

_Row = tuple[Tokens, Tokens]  # tokens, and their kinds


class Shape:
    """A core, from the word before the first field to the last field. A remark may follow it."""

    def __init__(self, lexer: Lexer, core: Tokens, rows: Sequence[_Row], roles: Roles) -> None:
        """`rows` are some of the lines, all with the core in one place, and `roles` fit them."""
        self._lexer, self._core, self._roles = lexer, core, roles
        tokens, kinds = rows[0]
        self._lead = _core_start(kinds)
        leads = Counter(kinds[: self._lead] for _, kinds in rows)
        lead, lines = leads.most_common(1)[0]
        self._opening = lead if lines >= _MOST_LINES * len(rows) else None
        self._tails = Counter(kinds[self._lead + len(core) :] for _, kinds in rows)
        self._pegs = {row[at].lower() for row, _ in rows for at in roles[1:3] if at is not None}
        self._gist = self._gist_of_roles(tokens, kinds)
        self.marked = roles.marked
        self.wordless = set(kinds) <= {*FIELDS, FORWARD}
        # Whether the line is about one move and little else.
        fields, words = sum(kind in FIELDS for kind in kinds), len(kinds) - self._lead - len(core)
        self.terse = self._lead <= 3 and fields <= 5 and words <= 4

    def read(self, record: str) -> Step | None:
        tokens, kinds = self._lexer(record)
        usual = self._opening in (None, kinds[: _core_start(kinds)])
        return self._by_core(tokens, kinds) if usual else None

    def guess(self, record: str) -> Step | None:
        """A move in other words than most lines have."""
        row = self._lexer(record)
        return self._by_core(*row) or self._by_gist(*row)

    def _by_core(self, tokens: Tokens, kinds: Tokens) -> Step | None:
        start = _core_start(kinds)
        end, shift = start + len(self._core), start - self._lead
        if kinds[start:end] != self._core or shift > _EXTRA_WORDS or speaks_of_many(tokens[:end]):
            return None
        if not self._is_remark(kinds[end:]):
            return None
        return self._roles.step(tokens[shift:] if shift >= 0 else ("",) * -shift + tokens)

    def _by_gist(self, tokens: Tokens, kinds: Tokens) -> Step | None:
        """The same fields, after markers of the same meaning."""
        gist = self._gist_of(tokens, kinds)
        wanted, size = list(self._gist.values()), len(self._gist)
        symbols, places = list(gist.values()), list(gist)
        found = [at for at in range(len(gist)) if symbols[at : at + size] == wanted]
        if len(found) != 1 or set(wanted) <= set(FIELDS):
            return None
        matched = dict(zip(self._gist, places[found[0] :], strict=False))
        first, last = min(matched.values()), max(matched.values())
        if first > self._lead + _WORDS_OF_A_REMARK or speaks_of_many(tokens[:last]):
            return None
        if not self._is_remark(kinds[last + 1 :]):
            return None
        return self._roles.step([tokens[matched.get(at, 0)] for at in range(max(matched) + 1)])

    def _is_remark(self, tail: Tokens) -> bool:
        """Whether what follows a move can be left aside: no stray field, and no second move."""
        if not tail or self._tails[tail] > 1:
            return True
        core, usual = self._core, self._tails.most_common(1)[0][0]
        if len(core) > 2 and any(tail[at : at + len(core)] == core for at in range(len(tail))):
            return False
        short = len(tail) <= 2 and tail[-1] in (*FIELDS, FORWARD)
        return bool(usual) or not (short or set(tail) <= {NUMBER})

    def _gist_of(self, tokens: Tokens, kinds: Tokens) -> dict[int, str]:
        """Only the markers, numbers and pegs of a line, by their places."""
        gist = {}
        for place, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
            marker = marker_of(token)
            if kind == NUMBER or (kind in FIELDS and token.lower() in self._pegs):
                gist[place] = kind
            elif marker and marker != gist.get(place - 1):
                gist[place] = marker
        return gist

    def _gist_of_roles(self, tokens: Tokens, kinds: Tokens) -> dict[int, str]:
        places = [place for place in self._roles[:3] if place is not None]
        gist = self._gist_of(tokens, kinds)
        before = [place for place in gist if place < min(places)][-1:]
        first = before[0] if before and gist[before[0]] not in FIELDS else min(places)
        return {place: symbol for place, symbol in gist.items() if first <= place <= max(places)}


def find_shapes(records: Sequence[str]) -> Iterator[Shape]:
    """The commonest shapes whose fields could be those of a move."""
    rows = [tokenize(record) for record in records if not shows_only_stacks(record)]
    lexer = Lexer(find_names(list(filter(None, rows))))
    for core, family in _families([lexer(record) for record in records]):
        lead = Counter(_core_start(kinds) for _, kinds in family).most_common(1)[0][0]
        alike = [row for row in family if _core_start(row[1]) == lead][:PROBE]
        roles = find_roles(alike[0][1][: lead + len(core)], [tokens for tokens, _ in alike])
        if roles:
            yield Shape(lexer, core, alike, roles)


def _families(rows: Sequence[_Row]) -> list[tuple[Tokens, list[_Row]]]:
    """Lines by their core, which runs on as long as most of them agree."""
    families = defaultdict(list)
    longer = defaultdict[Tokens, set[Tokens]](set)
    for tokens, kinds in rows:
        start, shorter = _core_start(kinds), Tokens()
        ends = [place + 1 for place, kind in enumerate(kinds) if kind in FIELDS]
        for end in ends[1:_MOST_FIELDS]:
            if speaks_of_many(tokens[: end + 1]):
                break
            core = kinds[start:end]
            families[core].append((tokens, kinds))
            longer[shorter].add(core)
            shorter = core
    whole = [
        (core, family)
        for core, family in families.items()
        if all(len(families[other]) < _MOST_LINES * len(family) for other in longer[core])
    ]
    return sorted(whole, key=lambda pair: len(pair[1]), reverse=True)[:_MOST_SHAPES]


def _core_start(kinds: Tokens) -> int:
    first_field = next((place for place, kind in enumerate(kinds) if kind in FIELDS), 0)
    return max(first_field - 1, 0)
