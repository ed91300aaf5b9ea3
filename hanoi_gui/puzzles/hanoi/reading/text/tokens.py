# ruff: noqa: RUF001
"""A record as tokens: numbers, words and arrows. Other punctuation is only layout."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD, uncommented
from hanoi_gui.puzzles.hanoi.reading.text.positions import shows_only_stacks

Tokens = tuple[str, ...]

# The kinds of field. A word that is no field is its own kind.
NUMBER, NAME, TIME = "#", "@", ":"
FIELDS = (NUMBER, NAME)
FORWARD, BACKWARD = "→", "←"

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f"
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # each sign is a token
_MARKS = "\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0980-\u0dff"
_PICTURES = "\u25a0-\u26ff\u2b1b-\u2b55\U0001f300-\U0001faff"
_NUMERALS = "零一二三四五六七八九十百千"

ARROW = r"[-=~–—─]{0,6}+>++|[→⇒➔➜➡⟶⟹↦➝➞⇨⭢►▶]|\\(?:to|[a-zA-Z]{0,5}ightarrow)\b"
_FORWARD = re.compile(ARROW)
_BACKWARD = re.compile(r"<[-=]++|[⟵⬅⇐]")
# What says nothing: an item's number in a list, the ending of "2nd", a tick.
_ORNAMENT = re.compile(
    r"^[\s*_>|-]*+\d++(?:[.)](?=[\s*])|[.)、](?=[^\W\d]))|(?<=\d)(?:st|nd|rd|th)\b|[▪●◦■☑]"
)
_TOKEN = re.compile(
    rf"""\d{{4}}-\d\d-\d\d | \d\d?:\d\d:\d\d(?:[.,]\d++)? | \d++\.\d++
    | (?<=[\s,\[(])-\d++(?![-→]) | \d++
    | [{FORWARD}{BACKWARD}{_PICTURES}] | [{_NUMERALS}]++ | [{_UNSPACED}]
    | [A-Z](?=[A-Z][a-z][a-z])  # a peg that runs into the next move
    | [{_LATIN}]++ | (?:[^\W\d_{_LATIN}{_UNSPACED}]|[{_MARKS}])++""",
    re.X,
)
_NAME = re.compile(rf"III?|IV|[{_NUMERALS}]+|[^{_UNSPACED}{FORWARD}{BACKWARD}]")


def tokenize(record: str) -> Tokens:
    return _tokenize(record[:LONGEST_RECORD])


@lru_cache(2**12)
def _tokenize(record: str) -> Tokens:
    text = uncommented(normalize("NFKC", record))
    text = _BACKWARD.sub(BACKWARD, _FORWARD.sub(FORWARD, _ORNAMENT.sub("", text)))
    return tuple(_TOKEN.findall(text.lstrip(FORWARD + " ")))


@lru_cache(2**12)
def kind_of(token: str) -> str:
    if token[-1].isdecimal():
        return NUMBER if token.lstrip("-").isdecimal() else TIME
    return NAME if _NAME.fullmatch(token) else token.lower()


@lru_cache(2**12)
def is_word(token: str) -> bool:
    return kind_of(token) not in (NUMBER, NAME, TIME, FORWARD, BACKWARD)


def outline(tokens: Tokens) -> Tokens:
    """The kinds, with all words alike."""
    return tuple("" if is_word(token) else kind_of(token) for token in tokens)


def speaks_of_many(tokens: Tokens) -> bool:
    """Whether this sums up several moves, as "Move 3 discs from A to B" does."""
    return any(
        token.lower() in ("discs", "disks", "rings", "all") and previous != "1"
        for previous, token in zip(("", *tokens), tokens, strict=False)
    )


class Lexer:
    """Tokenizes the records of one log, knowing which of its words and phrases are names."""

    def __init__(self, names: Iterable[Tokens]) -> None:
        self._names = {tuple(map(str.lower, name)) for name in names}
        self._lengths = sorted(set(map(len, self._names)), reverse=True)

    def __call__(self, record: str) -> tuple[Tokens, Tokens]:
        """The tokens, with each name as one, and their kinds."""
        tokens = () if shows_only_stacks(record) else tokenize(record)
        if not self._names:
            return tokens, tuple(map(kind_of, tokens))
        lower = tuple(map(str.lower, tokens))
        joined, kinds, place = [], [], 0
        while place < len(tokens):
            size = next((n for n in self._lengths if lower[place : place + n] in self._names), 0)
            phrase = tokens[place : place + (size or 1)]
            joined.append(("" if len(phrase[0]) == 1 else " ").join(phrase))
            kinds.append(NAME if size else kind_of(phrase[0]))
            place += len(phrase)
        return tuple(joined), tuple(kinds)
