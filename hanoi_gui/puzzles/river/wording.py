"""The river crossing in words."""

from hanoi_gui.core.language import tr, tr_count
from hanoi_gui.puzzles.river.rules import LEFT, Party


def party(people: Party) -> str:
    missionaries, cannibals = headcounts(people)
    if all(people):
        return tr("{missionaries} and {cannibals}", missionaries=missionaries, cannibals=cannibals)
    if any(people):
        return missionaries if people.missionaries else cannibals
    return tr("nobody")


def outnumbered(people: Party, side: str | None) -> str:
    """Who would be outnumbered, and where: on a bank, or in the boat if `side` is None."""
    few, many = headcounts(people)
    if side is None:
        return tr("In the boat, {few} would be outnumbered by {many}.", few=few, many=many)
    if side == LEFT:
        return tr("On the left bank, {few} would be outnumbered by {many}.", few=few, many=many)
    return tr("On the right bank, {few} would be outnumbered by {many}.", few=few, many=many)


def too_few(waiting: Party) -> str:
    return tr("Too few people are on the boat’s bank: {party}.", party=party(waiting))


def boat_place(side: str) -> str:
    if side == LEFT:
        return tr("The boat is at the left bank.")
    return tr("The boat is at the right bank.")


def boat_rule(seats: int) -> str:
    return tr_count(
        "The boat holds only {count} person.", "The boat holds at most {count} people.", seats
    )


def impossible(reachable: int) -> str:
    return tr_count(
        "This crossing is impossible: only {count} position can be reached, and it is no goal.",
        "This crossing is impossible: only {count} positions can be reached, and none is a goal.",
        reachable,
    )


def headcounts(people: Party) -> tuple[str, str]:
    return (
        tr_count("{count} missionary", "{count} missionaries", people.missionaries),
        tr_count("{count} cannibal", "{count} cannibals", people.cannibals),
    )
