"""The exact distance of every board of up to nine cells, by breadth-first search.

A board is a number here, with four bits for each cell, which hold the goal cell of its tile. So
one table serves every goal that has its blank in the same cell. NumPy moves a whole layer at
once, in less time than a compiler takes to load.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from hanoi_gui.core.survey import FARTHEST_LISTED, Survey
from hanoi_gui.puzzles.tiles.rules import BLANK, Board, Move, Shape, after, move_of

Layer = NDArray[np.int64]  # sorted


def shortest(shape: Shape, board: Board, goal: Board) -> list[Move]:
    """Walk down the layers from `board`, which must be able to reach `goal`."""
    layers = _layers(shape, goal.index(BLANK))
    distance = next(far for far, layer in enumerate(layers) if _holds(layer, board, goal))
    moves = []
    for layer in reversed(layers[:distance]):
        choices = (move_of(board, board[cell]) for cell in shape.beside(board.index(BLANK)))
        moves.append(next(move for move in choices if _holds(layer, after(board, move), goal)))
        board = after(board, moves[-1])
    return moves


def survey(shape: Shape, start: Board) -> Survey:
    layers = _layers(shape, start.index(BLANK))
    farthest = sorted(
        shape.spell([start[code >> 4 * cell & 15] for cell in range(shape.size)])
        for code in layers[-1][:FARTHEST_LISTED].tolist()
    )
    # Mirroring brings any blank into the top left quarter, and changes no distance.
    rows, columns = (range((side + 1) // 2) for side in shape)
    quarter = (row * shape.columns + column for row in rows for column in columns)
    diameter = max(len(_layers(shape, blank)) for blank in quarter) - 1
    return Survey(tuple(map(len, layers)), tuple(farthest), diameter, "search")


def _holds(layer: Layer, board: Board, goal: Board) -> bool:
    code = sum(goal.index(tile) << 4 * cell for cell, tile in enumerate(board))
    return bool(layer.take(layer.searchsorted(code), mode="clip") == code)


@cache
def _layers(shape: Shape, blank: int) -> list[Layer]:
    """The boards at each distance from a goal whose blank is in the cell `blank`."""
    goal = sum(cell << 4 * cell for cell in range(shape.size))
    layers = [np.array([], np.int64), np.array([goal], np.int64)]
    while layers[-1].size:
        reached = np.sort(_neighbours(shape, layers[-1], blank))
        reached = reached[np.diff(reached, prepend=-1) != 0]
        # Every move flips the blank's colour on a chessboard, so none stays inside a layer.
        layers.append(np.setdiff1d(reached, layers[-2], assume_unique=True))
    return layers[1:-1]


def _neighbours(shape: Shape, layer: Layer, blank: int) -> Layer:
    found = []
    for cell in range(shape.size):
        boards = layer[layer >> 4 * cell & 15 == blank]
        for other in shape.beside(cell):
            swap = (boards >> 4 * other & 15) ^ blank
            found.append(boards ^ swap << 4 * cell ^ swap << 4 * other)
    return np.concatenate(found)
