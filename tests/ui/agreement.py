"""Checks that what is shown is what the model holds."""

import pytest

from tests.brute_force import replay


def assert_at_rest(player):
    """Once any motion has ended, each disc lies on its peg, on the next larger one there."""
    player.scene.animation.finish()
    position = player.position
    shown = [item for item in player.board.scene().items() if item.objectName().startswith("disc")]
    assert len(shown) == len(position)
    floors = {}
    for disc in range(len(position), 0, -1):
        box, peg = player.item(f"disc{disc}").sceneBoundingRect(), position[-disc]
        column = player.item(f"peg{peg}").sceneBoundingRect()
        assert box.center().x() == pytest.approx(column.center().x())
        assert box.bottom() == pytest.approx(floors.get(peg, player.scene.layout.base.top()))
        floors[peg] = box.top()
    assert not any(item.legal for item in player.scene.pegs.values())


def assert_log_replays(player):
    """Every row of the log is legal, and the selected one leads to the position on the board."""
    model, rows = player.model, player.log_rows()
    moves = [(int(disc), source, target) for _, disc, source, target, _ in rows]
    positions = replay(model.problem.start, moves, model.puzzle.pegs, model.puzzle.rules)
    selected = player.window.log_dock.view.selectionModel().selectedRows()
    assert [index.row() + 1 for index in selected] == [model.cursor] * bool(model.cursor)
    assert positions[model.cursor] == player.position
