from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.agreement import assert_at_rest, assert_log_replays

COMMANDS = ("undo", "undo", "redo", "restart", "step", "stepBack", "hint", "play", "coach")


def act(player, random):
    def peg():
        return "peg" + random.choice(player.model.puzzle.letters)

    def abandon_drag():
        player.press(peg())
        player.move(peg())
        player.do(random.choice(COMMANDS))
        player.release(QPoint(-50, -50))

    timeline, window = player.window.transport.timeline, player.window
    actions = {
        lambda: player.drag(peg(), peg()): 8,
        lambda: player.click(peg()): 4,
        lambda: player.type(random.choice("abc123")): 4,
        lambda: player.do(random.choice(COMMANDS)): 9,
        abandon_drag: 2,
        lambda: timeline.setValue(random.randint(0, timeline.maximum())): 2,
        lambda: window.toolbar.size_box.setValue(random.randint(1, 4)): 0.5,
        lambda: window.resize(random.randint(800, 1100), random.randint(600, 700)): 0.5,
    }
    random.choices(list(actions), list(actions.values()))[0]()


@pytest.mark.parametrize(
    ("seed", "options"), [(1, {}), (2, {"goal": "B,C"}), (3, {"rules": "cyclic"}), (4, {"pegs": 4})]
)
def test_the_scene_the_model_and_the_log_agree_after_every_action(launch, seed, options):
    player, random = launch(discs=3, **options), Random(seed)
    for _ in range(150):
        act(player, random)
        QApplication.processEvents()
        assert_log_replays(player)
        # Half the time, the next action meets a disc in flight or in the hand.
        if random.random() < 0.5:
            player.key(Qt.Key.Key_Escape)
            assert_at_rest(player)
