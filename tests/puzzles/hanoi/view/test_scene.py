"""Moving discs by drag, click and key, and the faults that other Hanoi programs have shipped."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.agreement import assert_at_rest

Key = Qt.Key


def test_a_drag_makes_a_move(launch):
    player = launch(discs=3)
    player.drag("disc1", "pegC")
    assert player.position == "AAC"
    assert player.log_rows() == [["1", "1", "A", "C", "Player"]]
    assert_at_rest(player)


def test_a_drop_near_a_peg_counts(launch):
    player = launch(discs=3)
    edge = player.item("pegB").sceneBoundingRect().topLeft().toPoint() + QPoint(12, -10)
    player.drag("disc1", edge)
    assert player.position == "AAB"


def test_two_clicks_make_a_move_and_a_second_click_on_the_source_takes_it_back(launch):
    player = launch(discs=3)
    player.click("pegA")
    player.click("pegA")
    assert_at_rest(player)
    player.click("pegA")
    player.click("pegB")
    assert player.position == "AAB"


@pytest.mark.parametrize(
    "keys",
    [
        [Key.Key_A, Key.Key_C],
        [Key.Key_1, Key.Key_3],
        [Key.Key_Return, Key.Key_Right, Key.Key_Right, Key.Key_Enter],
        [Key.Key_Up, Key.Key_Left, Key.Key_Down],
        [Key.Key_A, Key.Key_Escape, Key.Key_A, Key.Key_C],
    ],
)
def test_the_keyboard_makes_a_move(launch, keys):
    player = launch(discs=3)
    for key in keys:
        player.key(key)
    assert player.position == "AAC"


def test_the_number_pad_makes_a_move(launch):
    player = launch(discs=3)
    for key in (Key.Key_1, Key.Key_2):
        player.key(key, Qt.KeyboardModifier.KeypadModifier)
    assert player.position == "AAB"


def test_each_of_twelve_pegs_is_reached_by_mouse_and_by_key(launch):
    player = launch(discs=1, pegs=12)
    for peg in "BCDEFGHIJKL":
        player.drag("disc1", f"peg{peg}")
        assert player.position == peg
        player.scene.animation.finish()
    for peg in "ABCDEFGHIJKL":
        player.type((player.position + peg).lower())
        assert player.position == peg


@pytest.mark.parametrize(
    ("options", "source", "lit"),
    [
        ({"start": "ABC"}, "pegB", "A"),
        ({"discs": 3}, "pegA", "BC"),
        ({"discs": 3, "rules": "cyclic"}, "pegA", "B"),
        ({"start": "CC", "pegs": 4, "rules": "star"}, "pegC", "A"),
    ],
)
def test_the_legal_pegs_light_up(launch, options, source, lit):
    player = launch(**options)
    player.press(source)
    assert "".join(peg for peg, item in player.scene.pegs.items() if item.legal) == lit
    player.release(source)


def test_an_illegal_drop_glides_back_and_names_the_rule(launch):
    player = launch(start="AAC")
    player.drag("disc2", "pegC")
    assert player.status == "Disc 2 cannot go on the smaller disc 1."
    assert (player.position, player.scene.animation.running) == ("AAC", True)
    assert [refusal.code for refusal in player.model.attempt.refusals] == ["larger_on_smaller"]
    assert_at_rest(player)


def test_a_buried_disc_cannot_be_dragged(launch):
    player = launch(discs=3)
    player.drag("disc3", "pegB")
    assert (player.position, player.status) == ("AAA", "The top disc of peg A is 1, not 3.")
    assert_at_rest(player)


@pytest.mark.parametrize("discs", [1, 8, 100])
def test_a_flight_passes_through_no_peg_and_no_disc(launch, discs):
    player = launch(start="B" * (discs - 1) + "A", discs=discs)
    player.do("step") if discs == 1 else player.type("ac")
    animation, layout = player.scene.animation, player.scene.layout
    animation.pause()
    for elapsed in range(0, animation.duration(), 3):
        animation.setCurrentTime(elapsed)
        flying = player.item("disc1").sceneBoundingRect().adjusted(0, 0.01, 0, -0.01)
        on_a_peg = any(abs(flying.center().x() - layout.peg_x(peg)) < 0.01 for peg in "AC")
        assert on_a_peg or flying.bottom() <= layout.peg_top
        assert flying.top() >= 0
        others = [item for disc, item in player.scene.discs.items() if disc != 1]
        assert not any(flying.intersects(item.sceneBoundingRect()) for item in others)


def test_grabbing_while_another_disc_glides_back_or_flies(launch):
    player = launch(start="AAC")
    player.drag("disc2", "pegC")
    assert player.scene.animation.running
    player.drag("disc1", "pegB")
    assert player.scene.animation.running
    player.drag("disc2", "pegC")
    assert player.position == "ACB"
    assert_at_rest(player)


INTERRUPTIONS = {
    "restart": (lambda player: player.do("restart"), "AAA"),
    "undo": (lambda player: player.do("undo"), "AAC"),
    "seek": (lambda player: player.window.transport.timeline.setValue(4), "CBB"),
    "resize": (lambda player: player.window.toolbar.size_box.setValue(2), "AA"),
}


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_an_interruption_leaves_no_ghost_disc(launch, name, held):
    player = launch(discs=3)
    player.type("acab")
    assert player.scene.animation.running
    if held:
        player.press("disc1")
        player.move("pegB")
    interrupt, expected = INTERRUPTIONS[name]
    interrupt(player)
    if held:
        player.move("pegA")
        player.release("pegA")
    assert player.position == expected
    assert_at_rest(player)


def test_dragging_after_and_during_a_resize(launch):
    player = launch(discs=3)
    player.window.resize(800, 600)
    player.drag("disc1", "pegC")
    player.press("disc2")
    player.move("pegC")
    player.window.resize(1300, 760)
    player.move("pegB")
    player.release("pegB")
    player.window.resize(900, 640)
    assert player.position == "ABC"
    assert_at_rest(player)


def test_a_drop_outside_the_window_is_no_move(launch):
    player = launch(discs=3)
    player.drag("disc1", QPoint(3000, 200))
    assert (player.position, player.model.attempt.refusals) == ("AAA", [])
    assert_at_rest(player)


def test_losing_the_focus_in_mid_drag_puts_the_disc_back(launch):
    player = launch(discs=3)
    player.press("disc1")
    player.move("pegC")
    player.window.log_dock.view.setFocus()
    player.release("pegC")
    assert player.position == "AAA"
    assert_at_rest(player)


@pytest.mark.parametrize("text", ["0", "-1", "101", "2.5", "five"])
def test_a_bad_disc_count_is_refused_in_words(launch, qtbot, text):
    player = launch(discs=3)
    box = player.window.toolbar.size_box
    box.selectAll()
    qtbot.keyClicks(box, text)
    qtbot.keyClick(box, Key.Key_Return)
    assert player.status == f"Discs: “{text}” is not a whole number from 1 to 100."
    assert (player.position, box.text()) == ("AAA", "3")


def test_a_typed_disc_count_keeps_the_old_game_within_reach(launch, qtbot):
    player = launch(discs=3)
    player.type("ab")
    box = player.window.toolbar.size_box
    box.selectAll()
    qtbot.keyClicks(box, "100\r")
    assert player.position == "A" * 100
    player.do("previousGame")
    assert (player.position, box.value()) == ("AAB", 3)


def test_reduced_motion_moves_a_disc_at_once(launch):
    player = launch(discs=3)
    player.do("reducedMotion")
    player.type("ac")
    assert not player.scene.animation.running
    assert_at_rest(player)


def test_peg_letters_reach_the_board_from_the_log_and_after_a_disc_count(launch, qtbot):
    player = launch(discs=3)
    player.window.log_dock.view.setFocus()
    for keys in ("a", "c"):
        qtbot.keyClicks(QApplication.focusWidget(), keys)
    assert player.position == "AAC"
    player.window.toolbar.size_box.setFocus()
    player.window.toolbar.size_box.selectAll()
    for keys in ("2\r", "ab"):
        qtbot.keyClicks(QApplication.focusWidget(), keys)
    assert player.position == "AB"
