"""Held keys: DAS, ARR, DCD, soft drop, and keys pressed before a piece enters."""

import pytest

from qiqiao.blocks import INSTANT, BlocksError, Game, Handling, Key, Setup, load_rules, parse_queue

RULES = load_rules()


def start(countdown=0, gravity=True, **handling):
    queue = parse_queue(RULES, "TTTI")
    return Game(
        Setup(queue=queue, handling=Handling(**handling), countdown=countdown, gravity=gravity)
    )


def x_at(game, *times):
    return [game.advance(time) or game.piece.x for time in times]


def test_a_press_moves_at_once_and_repeats_after_das():
    game = start(das=133, arr=10)
    game.press(Key.RIGHT)
    assert x_at(game, 0, 132, 133, 142, 143, 500) == [5, 5, 6, 6, 7, 8]


@pytest.mark.parametrize(("cancel", "expected"), [(False, [8, 8, 8]), (True, [7, 7, 8])])
def test_tapping_the_other_way_keeps_the_charge_unless_it_is_set_to_cancel(cancel, expected):
    game = start(das=100, arr=0, das_cancel=cancel)
    game.press(Key.RIGHT)
    game.press(Key.LEFT, 200)
    assert game.piece.x == 7
    game.release(Key.LEFT, 250)
    assert x_at(game, 250, 349, 350) == expected


def test_arr_zero_goes_to_the_wall_again_after_a_turn_and_a_new_piece():
    game = start(das=100, arr=0)
    game.press(Key.LEFT)
    game.play([Key.CLOCKWISE], 200)
    assert game.piece.x == 0
    game.play([Key.HARD_DROP])
    assert game.piece.x == 1


def test_dcd_holds_a_das_that_has_not_fired_yet():
    game = start(das=100, arr=0, dcd=50)
    game.press(Key.RIGHT)
    game.press(Key.HARD_DROP, 90)
    assert x_at(game, 139, 140) == [4, 8]


def test_releasing_every_key_ends_a_soft_drop():
    game = start()
    game.press(Key.SOFT_DROP)
    game.release_all(100)
    y = game.piece.y
    game.advance(3100)
    assert (y, game.piece.y) == (16, 13)


@pytest.mark.parametrize("gravity", [True, False])
def test_soft_drop_multiplies_gravity_and_works_without_it(gravity):
    game = start(gravity=gravity, soft_drop=10)
    game.press(Key.SOFT_DROP)
    game.advance(500)
    assert (game.piece.y, game.stats.score) == (13, 6)
    game = start(gravity=gravity, soft_drop=INSTANT)
    game.press(Key.SOFT_DROP)
    assert (game.piece.y, game.stats.pieces) == (0, 0)


def test_without_gravity_nothing_happens_by_itself():
    game = start(gravity=False)
    game.play([Key.SINK])
    game.advance(100_000)
    assert (game.stats.pieces, game.next_change) == (0, None)


def test_early_keys_hold_then_turn_and_charge():
    game = start(countdown=1000, das=100, arr=0)
    game.press(Key.CLOCKWISE, 500)
    game.press(Key.HOLD, 600)
    game.press(Key.RIGHT, 700)
    assert game.piece is None
    game.advance(1000)
    assert game.hold.state == 0
    assert (game.piece.state, game.piece.x) == (1, 8)


def test_hard_drop_is_ignored_just_after_a_piece_locks_by_itself():
    game = start()
    game.play([Key.SINK])
    game.play([Key.HARD_DROP], 614)
    assert game.stats.pieces == 1
    game.play([Key.HARD_DROP], 615)
    assert game.stats.pieces == 2


def test_handling_that_a_replay_could_not_hold_is_refused():
    with pytest.raises(BlocksError):
        Handling(das=-1)
