"""Lists in brackets that are only a part of a list, or a quotation from one."""

import re
from collections.abc import Sequence

from hanoi_gui.logs.reading.brackets import BracketList
from hanoi_gui.logs.reading.cleaning import LONGEST_RECORD
from hanoi_gui.logs.reading.model import Records
from hanoi_gui.puzzles.hanoi.reading.text.likeness import announces_list, is_quotation, retells_list
from hanoi_gui.puzzles.hanoi.reading.text.tokens import outline, tokenize

_ADDS = re.compile(r"(?:\+=?|\.extend\(|\b[Pp]art (?!1\b)\d{1,9}:\**+)\s*+$")
_GOES_ON = re.compile(r"\bcontinu|\b(?:then|next|finally)\W{0,3}:", re.I)
_PART = re.compile(r"\b(?:part|phase|stage|step|moves)s?[ _]?(\d{1,9})", re.I)


def whole_lists(lists: Sequence[BracketList], text: str) -> list[BracketList]:
    """With each list's parts joined, and without what only quotes the list before it."""
    whole: list[BracketList] = []
    end = number = 0
    for later in lists:
        lead = text[max(end, later.begin - LONGEST_RECORD) : later.begin]
        end, previous, number = later.end, number, max(map(int, _PART.findall(lead)), default=0)
        if whole and _continues(whole[-1], later, lead, numbered=0 < previous < number):
            whole[-1] = _joined(whole[-1], later)
        elif not (whole and number != 1 and _quotes(whole[-1], later, lead)):
            whole.append(later)
    return whole


def _continues(earlier: BracketList, later: BracketList, lead: str, numbered: bool) -> bool:
    adds = _ADDS.search(lead)
    if not (adds or numbered or _GOES_ON.search(lead)):
        return False
    old, new = (tokenize("".join(part.items.texts[:1])) for part in (earlier, later))
    if old and later.closed and outline(old) != outline(new):
        return False
    # The sum of the parts, or another try, begins as the first part did and is no shorter.
    again = old[:2] == new[:2] and len(later.items.texts) >= max(len(earlier.items.texts), 2)
    return bool(adds) or not (again or announces_list(lead))


def _quotes(earlier: BracketList, later: BracketList, lead: str) -> bool:
    heading = lead.rstrip().rpartition("\n")[2]
    if later.labelled or not later.closed or not retells_list(heading):
        return False
    new, old = (list(map(tokenize, part.items.texts)) for part in (later, earlier))
    return is_quotation(new, old)


def _joined(earlier: BracketList, later: BracketList) -> BracketList:
    if not earlier.closed:
        return earlier  # its damage is what must be reported
    (texts, line), (more, later_line) = earlier.items, later.items
    size = len(texts)
    items = Records([*texts, *more], lambda at: line(at) if at < size else later_line(at - size))
    return earlier._replace(end=later.end, closed=later.closed, items=items)
