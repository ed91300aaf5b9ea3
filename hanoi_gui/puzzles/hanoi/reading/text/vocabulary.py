# ruff: noqa: RUF001
"""Words that hint at a field's role. Structure finds the fields; these only break ties.

A log in a language that is missing here is still read, with its source before its target.
The words are model-translated, and all in lower case.
"""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DISC = _words("""
    disc disk ring plate piece disco disque scheibe schijf skive skiva brikke levy kiekko korong
    krążek dysk kotouč anneau anillo anello cakram piringan đĩa диск кольцо δίσκο δίσκος
    قرص القرص דיסק דיסקית डिस्क 원반 원판 디스크 盘 盤 碟
""")
DISCS = _words("""
    discs disks rings plates pieces discos dischi disques scheiben schijven skiver skivor levyä
    krążków krążki dysków disků дисков диска диски дисків δίσκους δίσκων أقراص
""")
FROM = _words("""
    from source src origin start von vom de du depuis desde del da dal dalla van fra från z ze od
    dari từ с со из з від από من 从 從 由 origen origine origem quelle 起点 откуда
""")
TO = _words("""
    → to onto on into target destination dest dst end nach auf zu zum zur ziel vers à au sur a al
    hacia hasta para naar til till na ke sang đến на в к στο στον προς إلى الى 到 至 destino
    destinazione 终点 куда
""")
# These follow the peg that they speak of.
FROM_AFTER = ("から", "より", "에서", "से", "dan", "den", "ról", "ről")

PEG = _words("peg rod pole tower stack post pin needle pillar column spindle")
NOT_A_DISC = _words("depth level thread pid time ms")


def _choices(text: str) -> list[frozenset[str]]:
    return list(map(_words, text.split("|")))


# Names for the start, the spare peg and the goal, wherever those stand.
PEG_ROLES = _choices(
    "source src start origin from initial beg begin s origen origem origine quelle départ"
    "| auxiliary aux spare helper help temp tmp temporary via using buffer store middle mid"
    " intermediate extra other a h auxiliar hilf ausiliario auxiliaire"
    "| target destination dest dst goal end to final finish d t destino ziel arrivée"
)
# Names that put pegs in an order, with the choices for each peg.
PEG_ORDERS = [
    _choices(
        "left l links linken linker gauche izquierda sinistra esquerda venstre 左 左边 左柱"
        "| middle center centre mid m c mitte mittleren mittlerer milieu centro medio meio midt"
        " 中 中央 中间 中柱"
        "| right r rechts rechten rechter droite derecha destra direita højre 右 右边 右柱"
    ),
    PEG_ROLES,
    _choices(
        "first one i 甲 一 | second two ii 乙 二 | third three iii 丙 三 | fourth four iv 丁 四"
    ),
    _choices("x | y | z"),
]

# A line that announces another list, which then replaces those before it.
NEW_LIST = re.compile(
    r"\b(?:answer|solution|correct(?:ed|ion)|redo|again|start over|restart|revised|retry|attempt"
    r"|(?:final|better|new|full|complete) (?:list|sequence|moves)|mistake|wrong"
    r"|the moves are(?=:)|here (?:is|are) the (?:list|sequence|moves))\b",
    re.I,
)
# One that goes over the same list again.
RETELLING = re.compile(r"explan|verif|check|break ?down|summar|strateg", re.I)
# Words that speak about a list, or bring in a piece of it, and so announce none.
MENTION = re.compile(
    r"\b(?:(?:in|of|for|about|on|why|how) (?:th(?:e|is|at)|my|our) "
    r"(?!final|correct)(?:\w++ )?(?:answer|solution)"
    r"|(?:answer|solution|sequence|list|it) (?:starts|begins|opens|ends|uses|takes|needs|works)"
    r"|(?:is|are) correct|play again|def \w++|for (?:example|instance)|means|note"
    r"|(?:first|last|opening|key) (?:\w++ )?(?:moves?|steps?))\b",
    re.I,
)
# A line that stands for moves that were left out.
OMISSION = re.compile(
    r"^\W*(?:\.\.\.|…|⋮)|\b(?:and so on|etc|omitted|truncated|more moves)\b", re.I
)
# A line that sums up.
TOTAL = re.compile(r"\b(?:moves|steps|total|count|cost|length)\b", re.I)
