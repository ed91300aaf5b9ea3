"""Problems of rising length across pegs and rules."""

# Pegs, rules, start, goal and distance. Players' progress hangs on these: add, but never change.
_RUNGS = (
    (3, "classic", "ABB", "CCC", 4),
    (3, "classic", "CBC", "BBB", 6),
    (4, "classic", "CCBC", "DDDD", 7),
    (3, "cyclic", "BAC", "CCC", 9),
    (3, "classic", "ABCC", "CCCC", 11),
    (3, "linear", "BBC", "CCC", 12),
    (3, "classic", "CBAB", "BCAB", 14),
    (5, "classic", "BBBBBB", "EEEEEE", 15),
    (4, "star", "CDCD", "DDDD", 16),
    (4, "linear", "BDCD", "DDDD", 21),
    (3, "classic", "AACCC", "CCCCC", 24),
    (4, "classic", "BBBBBBB", "DDDDDDD", 25),
    (3, "cyclic", "ABAA", "BBBB", 30),
    (4, "star", "DCBDDC", "BBBBBB", 38),
    (3, "classic", "BACBBA", "ABCABC", 52),
    (3, "linear", "ABBC", "CCCC", 66),
    (3, "cyclic", "BCACC", "CCCCC", 90),
)

LADDER = tuple(
    ({"pegs": pegs, "rules": rules, "start": start, "goal": goal}, distance)
    for pegs, rules, start, goal, distance in _RUNGS
)
