from collections import Counter
from random import Random

from qiqiao.xiangqi import START_FEN, Board
from qiqiao.xiangqi.book import book_lines, book_moves, choose_move, opening_name


def test_every_line_is_legal_and_can_be_followed():
    for line in book_lines():
        board = Board()
        for move in line:
            assert move in book_moves(board.fen())
            board.push_text(move)


def test_choices_vary_and_favour_the_central_cannon():
    random = Random(1)
    firsts = Counter(choose_move(START_FEN, random) for _ in range(300))
    assert len(firsts) >= 8
    assert firsts.most_common(1)[0][0] == "h2e2"
    assert choose_move(Board(f"{START_FEN} moves a3a4").fen(), random) is None


def test_names_follow_transpositions_and_mirror_images():
    screen_horses = "Central Cannon against Screen Horses"
    assert (
        opening_name(START_FEN, ["h2e2", "b9c7", "h0g2", "h9g7", "i0h0", "i9h9", "a3a4"])
        == screen_horses
    )
    assert opening_name(START_FEN, ["b2e2", "b7e7"]) == "Same-Direction Cannons"
    assert opening_name(START_FEN, ["a3a4"]) is None
