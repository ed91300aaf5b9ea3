"""Numbers of any size, going to and coming from the user. Qt's own are 32 or 64 bits wide."""

import re

from hanoi_gui.core.figures import compact
from hanoi_gui.core.language import tr

_MOST_DIGITS = 600
_GROUP_MARK = r"[\s,.'’_]"


def read_number(text: str) -> int | None:
    """A whole number with any locale's grouping, or a power such as 2^63 or 2^64-1."""
    text = text.strip()
    if len(text) > _MOST_DIGITS:
        return None
    if re.fullmatch(rf"\d+|\d{{1,3}}({_GROUP_MARK}\d{{3}})+", text):
        return int(re.sub(_GROUP_MARK, "", text))
    power = re.fullmatch(r"(\d{1,2})(?:\^|\*\*)(\d{1,3})([-+]\d+)?", text.replace(" ", ""))
    return int(power[1]) ** int(power[2]) + int(power[3] or 0) if power else None


def clock_time(seconds: float) -> str:
    """A span of time in the one or two units that suit it."""
    whole = round(seconds)
    if whole < 60:
        return tr("{seconds} s", seconds=whole)
    if whole < 3600:
        return tr("{minutes} min {seconds} s", minutes=whole // 60, seconds=whole % 60)
    if whole < 48 * 3600:
        return tr("{hours} h {minutes} min", hours=whole // 3600, minutes=whole % 3600 // 60)
    days = whole // 86400
    if days < 731:
        return tr("{value} days", value=days)
    return tr("{value} years", value=compact(round(days / 365.24)))
