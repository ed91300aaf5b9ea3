"""Takes out what never counts, such as a model's thoughts. Every line keeps its number."""

import re
from collections.abc import Sequence

from hanoi_gui.logs.reading.model import truncated

LONGEST_RECORD = 500  # characters of a line that are looked at, unless it holds a list
SAMPLE = 1500  # lines that are enough to tell a wording by

_CHUNK = 2**20
_INVISIBLE = re.compile(r"\x1b\[[0-9;?]{0,30}[A-Za-z]|[\ufeff\u200b-\u200f\u202a-\u202e\x1a]")
_THOUGHT_TAG = re.compile(r"<(/?)(?:think|thinking|thoughts?|reasoning|scratchpad)>", re.I)
_HTML_TAG = re.compile(r"</?(?:li|ol|ul|p|br|pre|code|strong|em|div|span) ?/?>")
_BLOCK_COMMENTS = (("/*", "*/"), ("<!--", "-->"))
# The sign of "disc #1", "disc # 1" and a column called "#" begins no comment.
_COMMENT = re.compile(r"(?<!\S)(?:#(?!\d| ?[|,;\t])(?!(?<=[^\W\d] #) \d)|//)|^[;%] ")


def clean(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii() or "\x1b" in text or "\x1a" in text:
        text = _INVISIBLE.sub("", text)
    if "<" in text:
        text = _HTML_TAG.sub(" ", _tagged_answer(_without_thoughts(text)))
    for opener, closer in _BLOCK_COMMENTS:
        if opener[0] in text:
            text = _without_blocks(text, opener, closer)
    return text


def split_lines(text: str) -> list[str]:
    """The lines. Equal ones are one object, so a long log takes little more room than its text."""
    if len(text) < _CHUNK:
        return text.split("\n")
    lines: list[str] = []
    begin = 0
    while begin <= len(text):
        end = text.find("\n", begin + _CHUNK)
        end = len(text) if end < 0 else end
        chunk, seen = text[begin:end].split("\n"), dict[str, str]()
        lines += map(seen.setdefault, chunk, chunk)
        begin = end + 1
    return lines


def uncommented(line: str) -> str:
    comment = _COMMENT.search(line) if "#" in line or "//" in line or line[1:2] == " " else None
    return line[: comment.start()] if comment else line


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def last_line(text: str) -> int:
    """The number of the last line that is not blank."""
    return line_at(text, len(text.rstrip()))


def _without_thoughts(text: str) -> str:
    """All before the last closing tag is thought, since some models leave out the opening one."""
    kept: list[str] = []
    begin, thinking = 0, False
    for tag in _THOUGHT_TAG.finditer(text):
        part, closing = text[begin : tag.start()], bool(tag[1])
        kept.append(_blank(part) if thinking or closing else part)
        begin, thinking = tag.end(), not closing
    if thinking:
        raise truncated(last_line(text))
    return "".join(kept) + text[begin:]


def _tagged_answer(text: str) -> str:
    """What stands in the last pair of answer tags, if there is one."""
    before, opener, rest = text.rpartition("<answer>")
    answer, closer, _ = rest.partition("</answer>")
    if opener and not closer:
        raise truncated(last_line(text))
    return _blank(before) + answer if opener else text


def _without_blocks(text: str, opener: str, closer: str) -> str:
    first, *blocks = text.split(opener)
    kept = [first]
    for block in blocks:
        inside, closed, after = block.partition(closer)
        kept.append(_blank(inside) + after if closed else opener + block)
    return "".join(kept)


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def sample_of(records: Sequence[str]) -> list[str]:
    """All records, or both ends and a few stretches between them."""
    size, third = len(records), SAMPLE // 3
    if size <= SAMPLE:
        return list(records)
    middles = range(third, size - 2 * third, max((size - 2 * third) // 5, third))
    spans = [(0, third), *((at, at + third // 5) for at in middles), (size - third, size)]
    return [record for begin, end in spans for record in records[begin:end]]
