"""Four pegs or more: Frame–Stewart for towers, else a search, else a short plan with a bound."""

from hanoi_gui.core.job import Job
from hanoi_gui.core.move import Position
from hanoi_gui.core.plan import Plan
from hanoi_gui.core.puzzle import Goals
from hanoi_gui.core.solution import Basis, Solution
from hanoi_gui.puzzles.hanoi.rules import Move, Rules, Setup, tower_peg, without_settled
from hanoi_gui.puzzles.hanoi.solving import bidirectional, bounds, frame_stewart, heuristic
from hanoi_gui.puzzles.hanoi.solving.graph import Graph
from hanoi_gui.puzzles.hanoi.solving.wave_choice import fits, require_room

CONFIRMED_UP_TO = 5**11  # positions: up to here, a search checks Frame–Stewart

# What an answer "at once" may cost, shared among the goals.
_SPLITS_WEIGHED = 6000
_POSITIONS_FOR_A_BOUND = 2**20


def solve(puzzle: Setup, start: Position, goals: Goals, job: Job) -> Solution[Move]:
    """The best solution on four or more pegs, from a start that is not a goal."""
    if puzzle.rules != Rules.CLASSIC:
        return _by_search(puzzle, start, goals, job)

    towers = [goal for goal in goals if all(map(tower_peg, without_settled(start, goal)))]
    scattered = [goal for goal in goals if goal not in towers]
    near = tuple(goal for goal in scattered if _can_search(puzzle, start, goal, job))
    far = [goal for goal in scattered if goal not in near]
    found = []
    if towers:
        lowest = min(towers, key=lambda goal: len(without_settled(start, goal)[0]))
        found.append(_tower_to_tower(puzzle, start, lowest, job))
    if near:
        found.append(_by_search(puzzle, start, near, job))
    found += [_unproven(puzzle, start, goal, len(far), job) for goal in far]
    return _best_of(found)


def search_space(
    puzzle: Setup, start: Position, goals: Goals, job: Job
) -> tuple[Graph, Position, Goals]:
    """The problem without the large discs that agree throughout; or `LimitError`."""
    discs = max(len(without_settled(start, goal)[0]) for goal in goals)
    graph, settled = Graph(discs, puzzle.pegs, puzzle.rules), len(start) - discs
    require_room(graph, job, bidirectional.WAVES)
    return graph, start[settled:], tuple(goal[settled:] for goal in goals)


def _can_search(puzzle: Setup, start: Position, goal: Position, job: Job) -> bool:
    discs = len(without_settled(start, goal)[0])
    return fits(Graph(discs, puzzle.pegs, puzzle.rules), job, bidirectional.WAVES)


def _by_search(puzzle: Setup, start: Position, goals: Goals, job: Job) -> Solution[Move]:
    moves = bidirectional.shortest_moves(*search_space(puzzle, start, goals, job), job)
    return Solution.shortest(Plan.of_moves(puzzle, start, moves), Basis.SEARCH)


def _tower_to_tower(puzzle: Setup, start: Position, goal: Position, job: Job) -> Solution[Move]:
    here, there = without_settled(start, goal)
    block = frame_stewart.tower(range(1, len(here) + 1), here[0], there[0], puzzle.letters)
    plan = Plan.of_block(puzzle, start, block)
    if puzzle.pegs == 4:
        return Solution.shortest(plan, Basis.THEOREM)
    graph = Graph(len(here), puzzle.pegs, puzzle.rules)
    if graph.size > CONFIRMED_UP_TO or not _can_search(puzzle, start, goal, job):
        return Solution(plan, Basis.PRESUMED, bounds.around_largest(here, there, puzzle.pegs))
    if bidirectional.distance(graph, here, there, job) == plan.length:
        return Solution.shortest(plan, Basis.SEARCH)
    return _by_search(puzzle, start, (goal,), job)


def _unproven(
    puzzle: Setup, start: Position, goal: Position, rivals: int, job: Job
) -> Solution[Move]:
    block = heuristic.short_plan(start, goal, puzzle.letters, _SPLITS_WEIGHED // rivals, job)
    bound = bounds.lower_bound(start, goal, puzzle.pegs, _POSITIONS_FOR_A_BOUND // rivals, job)
    basis = Basis.THEOREM if bound == block.length else Basis.HEURISTIC
    return Solution(Plan.of_block(puzzle, start, block), basis, bound)


def _best_of(found: list[Solution[Move]]) -> Solution[Move]:
    """The shortest of the solutions to different goals: as sure as the others' bounds allow."""
    best, *others = sorted(found, key=lambda solution: (solution.length, not solution.proven))
    if all(other.lower_bound >= best.length for other in others):
        return best
    return Solution(best.plan, Basis.HEURISTIC, min(solution.lower_bound for solution in found))
