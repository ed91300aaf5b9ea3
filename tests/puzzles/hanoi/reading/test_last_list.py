"""Which of several lists counts, and that no draft stands in for a list that was cut off."""

import pytest

from hanoi_gui import check
from tests.puzzles.hanoi.reading.logs import text, tower

GOOD = tower(3)
BAD = [*GOOD[:2], (1, 2, 0), *GOOD[3:]]
BAD_AT_ONCE = [(2, 0, 2), *GOOD[1:]]


def nested(moves):
    return str([list(move) for move in moves])


FORMS = {
    "triples": lambda moves: f"moves = {nested(moves)}\n",
    "numbered": lambda moves: text(moves, "{n}. Move disk {d} from {s} to {t}"),
    "arrows": lambda moves: text(moves, "{s} -> {t}"),
    "bullets": lambda moves: text(moves, "- Disk {d}: peg {s} to peg {t}.", "012"),
}
every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
every_draft = pytest.mark.parametrize("draft", FORMS.values(), ids=FORMS)


def outcome(log):
    report = check(log, 3, pegs=3, start="A", goal="C")
    return report.error if report.verdict == "unreadable" else report.verdict


@every_draft
@every_form
@pytest.mark.parametrize(
    "link", ["Actually, here is a better sequence:", "Therefore:", "Hmm, no. Instead:"]
)
def test_a_later_full_list_wins(draft, form, link):
    assert outcome(f"{draft(GOOD)}\n{link}\n{form(BAD)}") == "illegal"
    assert outcome(f"{draft(BAD)}\n{link}\n{form(GOOD)}") == "optimal"
    assert outcome(f"{draft(GOOD)}\n{link}\n{form(GOOD)}") == "optimal"
    assert outcome(f"{draft(GOOD)}\n{link}\n{form(tower(3, 0, 1))}") == "unfinished"


@every_draft
def test_a_later_list_wins_though_it_begins_wrong(draft):
    assert outcome(f"{draft(GOOD)}\nTherefore:\n{FORMS['numbered'](BAD_AT_ONCE)}") == "illegal"


@every_draft
@pytest.mark.parametrize(
    "final",
    [
        *(form(GOOD) for form in FORMS.values()),
        nested(GOOD),
        text(GOOD, "{s} -> {t}").replace("\n", ", "),
    ],
    ids=[*FORMS, "bare", "inline"],
)
def test_a_draft_never_stands_in_for_a_cut_list(draft, final):
    for cut in range(min(len(final.rstrip(".,\n ")), 60)):
        log = f"{draft(GOOD)}\nFinal answer:\n{final[:cut]}"
        assert outcome(log) in ("truncated", "unfinished"), log


@every_draft
@pytest.mark.parametrize(
    "ending",
    [
        "Final answer:\n1. Move disk 1 from A to C\n2. Move disk 2 from",
        "Final answer:\nA -> C\nA ->",
        "Final answer: A -> C, A ->",
        "## Final answer\n1. Move di",
        "So the moves are:\n1. Move disk 1 from A to C\n2. Move disk 2 from",
    ],
)
def test_a_list_cut_in_a_move_is_truncated(draft, ending):
    assert outcome(f"{draft(GOOD)}\n{ending}") == "truncated"


@every_draft
@pytest.mark.parametrize("final", ["[[3, 0, 2]]", "Move disk 3 from A to C."])
def test_a_final_answer_of_one_move_counts(draft, final):
    assert outcome(f"{draft(GOOD)}That is wrong. Final answer:\n{final}") == "illegal"


@every_form
@pytest.mark.parametrize(
    "remark",
    [
        "In this solution:\n- Disk 1 moves 4 times\n- Disk 2 moves 2 times\n- Disk 3 moves 1 time",
        "This answer uses:\n- Disk 1: 4 moves\n- Disk 2: 2 moves\n- Disk 3: 1 move",
        "The solution is done:\n- Disk 1 is on C\n- Disk 2 is on C\n- Disk 3 is on C.",
        "The solution starts like this:\n" + FORMS["numbered"](GOOD[:2]),
        "The solution starts like this:\n" + FORMS["arrows"](GOOD[:2]) + "The rest is alike.",
        "Explanation:\n" + FORMS["numbered"](GOOD[:4]),
        "Let me verify:\n" + FORMS["numbered"](GOOD) + "All good!",
        "Why this solution is correct:\n- No rule is broken",
        "Complexity of the solution:\nO(2^n)",
        "Final answer: 7",
        "Final answer:\n**7 moves**",
        "Final answer:\n$\\boxed{7}$",
        "Final answer:\nThe list above",
        "## Solution\nThe puzzle is solved.\n\nHope this helps",
        "The largest disk moves only once, from A to C.",
        "Explanation:\n1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks.",
        "Strategy:\n- Move n-1 disks to B\n- Move disk n from A to C\n- Move n-1 disks to C",
        "Where:\n- Disk 1 = small\n- Disk 2 = medium\n- Disk 3 = large",
        "Pegs:\n0 = A\n1 = B\n2 = C",
        "Answer: (2^3 - 1) = 7",
        "```python\ndef solution(n):\n    return 2**n - 1\n```",
        "Play again? (y/n):",
    ],
)
def test_a_closing_remark_changes_nothing(form, remark):
    assert outcome(f"{form(GOOD)}\n{remark}") == "optimal"
    assert outcome(f"{form(BAD)}\n{remark}") == "illegal" or "verify" in remark


def test_a_quotation_in_brackets_changes_nothing():
    assert outcome(f"moves = {nested(GOOD)}\nIt starts with {nested(GOOD[:2])}.") == "optimal"


@pytest.mark.parametrize(
    "layout",
    [
        "Part 1: {}\nPart 2: {}\nPart 3: {}",
        "**Phase 1**\nmoves = {}\n\n**Phase 2**\nmoves = {}\n\n**Phase 3**\nmoves = {}",
        "moves = {}\nmoves += {}\nmoves += {}",
        "moves = {}\nmoves.extend({})\nmoves.extend({})",
        "moves = {} + {} + {}",
    ],
)
@pytest.mark.parametrize("cuts", [(3, 4), (2, 6), (1, 2)])
def test_parts_are_one_list(layout, cuts):
    def parted(moves):
        first, second = cuts
        return layout.format(*map(nested, (moves[:first], moves[first:second], moves[second:])))

    assert outcome(parted(GOOD)) == "optimal"
    assert outcome(parted(BAD)) == "illegal"
    assert outcome(parted(GOOD).rstrip(")")[:-3]) == "truncated"
    assert outcome(f"{parted(BAD)}\nStep 4: all together\nmoves = {nested(GOOD)}") == "optimal"


def test_a_mistake_in_an_early_part_stays():
    assert outcome(f"moves = [[3, 0, 1]]\nmoves += {nested(GOOD)}") == "illegal"
    assert outcome(f"Part 1: [[3, 0, 1]]\nPart 2: {nested(GOOD)}") == "illegal"


@every_draft
@every_form
def test_a_list_may_begin_on_the_line_of_its_label(draft, form):
    assert outcome(f"{draft(BAD)}\n**Final answer:** {form(GOOD)}") == "optimal"
    assert outcome(f"{draft(GOOD)}\n**Final answer:** {form(BAD)}") == "illegal"


@every_draft
@every_form
@pytest.mark.parametrize("link", ["Therefore:", "Let me check:", "I checked, and it is wrong:"])
def test_a_copy_that_lost_a_move_is_no_quotation(draft, form, link):
    assert outcome(f"{draft(GOOD)}\n{link}\n{form(GOOD[:2] + GOOD[3:])}") == "illegal"
