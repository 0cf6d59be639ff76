import json
from random import Random

import pytest

from qiqiao.xiangqi import Board, Side
from qiqiao.xiangqi.mate.answers import Escape
from qiqiao.xiangqi.mate.solver import MateSolver, find_mate
from qiqiao.xiangqi.puzzles.catalogue import built_in_puzzles

SACRIFICES = "1RN1k4/3P3rC/6n2/9/9/9/9/4p4/3p5/c1rAK4 w"
QUIET = "3ar4/4a4/1N3k3/6P2/9/9/9/9/9/4K4 w"
STALEMATE = "3k5/9/4P4/9/9/9/9/9/9/4K4 w"
ONLY_PERPETUAL = "4k4/8R/9/9/9/9/9/4p4/3p1p3/4K4 w"


def replays_to_mate(board, line):
    board, attacker = board.copy(), board.turn
    for move in line:
        assert board.outcome() is None
        board.push(move)
    return not board.legal_moves() and board.outcome().winner is attacker


def mates_plainly(board, moves):
    """Whether the side to move mates in so many, by trying everything."""

    def holds_after(move, test):
        board.push(move)
        holds = test()
        board.pop()
        return holds

    def lost():
        return all(
            holds_after(reply, lambda: mates_plainly(board, moves - 1))
            for reply in board.legal_moves()
        )

    return moves > 0 and any(holds_after(move, lost) for move in board.legal_moves())


@pytest.mark.parametrize(("fen", "moves"), [(SACRIFICES, 3), (QUIET, 3), (STALEMATE, 1)])
def test_finds_the_shortest_mate(fen, moves):
    mate = find_mate(fen, seconds=60)
    assert (mate.moves, mate.shortest) == (moves, True)
    assert replays_to_mate(Board(fen), mate.line)


def test_agrees_with_a_plain_search():
    random, seen = Random(3), set()
    for puzzle in random.sample([each for each in built_in_puzzles() if each.mate_in <= 2], 20):
        board = Board(puzzle.fen)
        if random.random() < 0.6:
            for _ in Side:
                board.push(random.choice(board.legal_moves() or [board.pop()]))
        expected = next((moves for moves in (1, 2) if mates_plainly(board, moves)), None)
        found = MateSolver(board).within(2)
        assert (None if isinstance(found, Escape) else found.moves) == expected
        seen.add(expected)
    assert seen == {1, 2, None}


def test_the_defence_is_the_most_stubborn():
    for puzzle in [each for each in built_in_puzzles() if each.mate_in == 3][:10]:
        board = Board(puzzle.fen)
        for move in find_mate(board, seconds=60).line[:2]:
            board.push(move)
        assert not mates_plainly(board, 1)


def test_finds_long_series_of_checks_at_first_sight():
    for puzzle in built_in_puzzles()[-5:]:
        mate = next(MateSolver(Board(puzzle.fen)).improving(seconds=60))
        assert mate.moves >= 7
        assert replays_to_mate(Board(puzzle.fen), mate.line)


def test_perpetual_check_is_no_attack():
    assert isinstance(MateSolver(Board(ONLY_PERPETUAL)).within(6), Escape)
    assert MateSolver(Board(ONLY_PERPETUAL)).glance() is None


def test_perpetual_check_is_no_defence():
    board = Board("4ka3/3Pa4/4bnc2/1N7/9/9/8P/B1nCB4/3r5/c3K2R1 w")
    mate = next(MateSolver(board).improving(seconds=60))
    assert replays_to_mate(board, mate.line)


def test_the_move_limit_ends_an_attack_but_not_a_mate_on_its_last_ply():
    fen = "4k4/9/9/9/9/9/9/R8/R8/3K5 w - - {} 90"
    assert MateSolver(Board(fen.format(117))).within(2).moves == 2
    assert isinstance(MateSolver(Board(fen.format(118))).within(3), Escape)


def test_a_line_is_read_though_the_table_has_dropped_its_end():
    solver = MateSolver(Board(QUIET))
    before = solver.within(3)
    packed = solver._state["table"][0, :, :, 1]
    solver._state["table"][0][(packed >> 28) == (127 << 28 | 1)] = 0  # Every mate in one.
    assert solver.glance().moves == before.moves == 3


def test_a_finished_game_has_no_mate():
    board = Board(SACRIFICES)
    for move in find_mate(board, seconds=60).line:
        board.push(move)
    assert find_mate(board) is None


def test_classic_problems_replay_to_mate(shared):
    text = (shared / "xiangqi/records/fen/shiqingyaqu_360.eglib").read_text("utf-8")
    boards = [Board(line.split("|")[1]) for line in text.splitlines()[::12]]
    mates = [(board, mate) for board in boards if (mate := MateSolver(board).glance())]
    assert len(mates) > len(boards) / 2
    assert all(replays_to_mate(board, mate.line) for board, mate in mates)


def test_command(command):
    answer = json.loads(command("xiangqi", "mate", SACRIFICES, "--json", "--seconds", 60).stdout)
    assert answer == {
        "mate_in": 3,
        "line": ["d8e8", "e9f9", "e8e9", "f9e9", "c9d7"],
        "shortest": True,
    }
    none = command("xiangqi", "mate", Board().fen(), "--json", "--seconds", 0)
    assert json.loads(none.stdout) == {"mate_in": None, "line": [], "shortest": False}
    refused = command("xiangqi", "mate", "9/9 w")
    assert refused.returncode and "10 ranks" in refused.stderr
