"""Games, lessons, puzzles and reviews, played through without a window."""

import json
import sqlite3
import subprocess
import sys
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from qiqiao.core import saving
from qiqiao.core.jobs import InlineRunner
from qiqiao.learning import results
from qiqiao.xiangqi import Board, Game, IllegalMove, Move, Outcome, Reason, Side, solve_endgame
from qiqiao.xiangqi.client.messages import BUILT_IN, Clocks
from qiqiao.xiangqi.client.process import EngineProcess
from qiqiao.xiangqi.client.runner import EngineRunner, State
from qiqiao.xiangqi.coach.analysis_session import AnalysisSession
from qiqiao.xiangqi.coach.puzzles.catalogue import built_in_sets
from qiqiao.xiangqi.coach.puzzles.session import PuzzleEvent, PuzzleSession
from qiqiao.xiangqi.coach.review_session import Branch, ReviewSession
from qiqiao.xiangqi.coach.saved_review import REVIEW_SLOT, save_for_review
from qiqiao.xiangqi.library import outbox
from qiqiao.xiangqi.library.store import Library
from qiqiao.xiangqi.play.game import GameInPlay
from qiqiao.xiangqi.play.loop import GameEvent
from qiqiao.xiangqi.play.results import suggested_level
from qiqiao.xiangqi.play.session import GAME_SLOT, PlaySession
from qiqiao.xiangqi.play.terms import Computer, Terms

AGAINST_BLACK = Terms(black=Computer(3))
TIMED = replace(AGAINST_BLACK, clocks=Clocks(100_000, 100_000, 2000))


class World(EngineRunner):
    """The time, and an engine that takes 5 s to start and 1 s to find its first legal move."""

    def __init__(self):
        super().__init__()
        self.time, self.score, self.remark, self.failure = 0, "cp 0", "", None
        self.searches, self.events, self.kept = [], [], []

    def now(self):
        return self.time

    def think(self, search):
        self.searches.append(search)
        super().think(search)

    def finish(self):
        while self.state not in (State.OFF, State.IDLE):
            if self.state is State.GREETING:
                self.time += 5000
                self._hear(b"uciok")
                self._hear(b"readyok")
            elif self.state is State.DISCARDING:
                self._hear(b"nobestmove")
            else:
                self.answer(self.searches[-1])

    def answer(self, search):
        self.time += 1000
        if self.failure:
            self._fail(self.failure)
        move = Board(f"{search.fen} moves {' '.join(search.moves)}").legal_moves()[0]
        self._hear(f"info score {self.score} pv {move}".encode())
        self._hear(f"bestmove {move} {self.remark}".encode())

    def _launch(self):
        self._greet()

    def _expect_within(self, seconds):
        pass

    def play(self, terms, moves=""):
        session = PlaySession(terms, self, self.now, self.kept.append, self.events.append)
        session.resume()
        for move in moves.split():
            session.play(Move.from_iccs(move))
        return session


@pytest.fixture
def world():
    return World()


def test_sessions_load_no_qt():
    modules = "play.session", "play.lessons", "coach.puzzles.session", "coach.review_session"
    modules += ("coach.analysis_session",)
    imports = ", ".join(f"qiqiao.xiangqi.{module}" for module in modules)
    code = f"import sys, {imports}; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_computer_replies_and_is_charged_only_for_its_thinking(world):
    session = world.play(TIMED, "h2e2")
    world.finish()
    assert session.game.board.ply == 2 and world.searches[0].options["Level"] == 3
    assert session.game.clocks == Clocks(102_000, 101_000, 2000)


def test_a_reply_is_held_back_and_a_take_back_drops_it(world):
    session = world.play(AGAINST_BLACK)
    world.finish()
    session.thinker.least_reply_ms = 1500
    for undone, plies in ((True, 0), (False, 2)):
        session.play(Move.from_iccs("h2e2"))
        world.finish()
        assert session.thinking and session.delay.left_ms == 500
        if undone:
            session.undo()
        world.time += 500
        session.tick()
        assert (session.game.board.ply, session.thinking) == (plies, False)


def test_a_paused_clock_waits_and_a_move_after_the_flag_does_not_count(world):
    session = world.play(Terms(clocks=Clocks(1000, 1000)), "h2e2")
    world.time += 400
    session.pause()
    world.time += 60_000
    assert GAME_SLOT.load().clocks == Clocks(1000, 600)
    session.resume()
    world.time += 600
    session.play(Move.from_iccs("h9g7"))
    assert (session.game.outcome, session.game.board.ply) == (Outcome(Side.RED, Reason.TIME), 1)
    session.pause()
    session.resume()
    assert world.events.count(GameEvent.ENDED) == len(world.kept) == 1
    assert GAME_SLOT.load() is None


def test_an_illegal_move_is_refused_and_the_clock_runs_on(world):
    session = world.play(Terms(clocks=Clocks(1000, 1000)), "h2e2")
    with pytest.raises(IllegalMove):
        session.play(Move.from_iccs("a9a0"))
    world.time += 1000
    session.tick()
    assert (world.events[-1], session.game.outcome.reason) == (GameEvent.ENDED, Reason.TIME)


def test_a_new_game_starts_though_the_old_one_cannot_be_filed(world, monkeypatch):
    def refuse(self, game):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(Library, "add", refuse)
    session = PlaySession(Terms(), world, world.now, outbox.add)
    for move in ("h2e2", "h9g7", "h0g2", "i9h9"):
        session.play(Move.from_iccs(move))
    assert session.start(GameInPlay(Terms()))
    assert (session.game.board.ply, len(outbox.waiting())) == (0, 1)


def test_a_hint_is_at_full_strength_and_lasts_until_the_game_changes(world):
    session = world.play(AGAINST_BLACK)
    session.ask_for_hint()
    world.finish()
    assert (
        session.hint.line[0] == Board().legal_moves()[0]
        and world.searches[0].options["Level"] == 10
    )
    session.play(session.hint.line[0])
    assert session.hint is None


@pytest.mark.parametrize(
    ("score", "accepted"),
    [("cp 400", True), ("cp 0", False), ("mate 3", True), ("mate -3", False)],
)
def test_only_a_losing_computer_takes_an_early_draw(world, score, accepted):
    session, world.score = world.play(AGAINST_BLACK, "h2e2 h9g7"), score
    session.offer_draw(Side.RED)
    world.finish()
    assert session.game.outcome == (Outcome(None, Reason.AGREEMENT) if accepted else None)
    assert (GameEvent.DRAW_DECLINED in world.events) != accepted


def test_an_engines_draw_offer_lapses_with_the_next_move(world):
    session, world.remark = world.play(AGAINST_BLACK, "h2e2"), "draw"
    world.finish()
    assert (world.events[-1], session.draw_offer) == (GameEvent.DRAW_OFFERED, Side.BLACK)
    session.play(Move.from_iccs("a3a4"))
    session.answer_draw(accepted=True)
    assert session.game.outcome is None


def test_a_failed_engine_loses_no_time_and_can_try_again(world):
    session, world.failure = world.play(TIMED, "h2e2"), "It hung."
    world.finish()
    world.time += 500_000
    session.tick()
    assert (session.failure, session.game.clocks.black_ms) == ("It hung.", 100_000)
    world.failure = None
    session.hurry_computer()
    world.finish()
    assert session.game.board.ply == 2


def test_ours_takes_over_from_an_engine_that_is_gone(world):
    session = world.play(Terms(red=Computer(engine="Gone")))
    assert "no longer" in session.failure
    session.switch_to_built_in_engine()
    world.finish()
    assert session.game.board.ply == 1 and session.game.terms.people == [Side.BLACK]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_the_computer_never_stalls_and_the_save_is_current(world, seed):
    session, random = world.play(TIMED, "h2e2"), Random(seed)
    for _ in range(120):
        game = session.game
        acts = [session.undo, session.redo, session.resume, session.tick, session.ask_for_hint]
        if game.person_to_move and random.random() < 0.6:
            session.play(random.choice(game.board.legal_moves()))
        else:
            random.choice(acts)()
        if random.random() < 0.7:
            world.finish()
            assert game.person_to_move or game.outcome
        if game.board.ply and not game.outcome:
            saved = GAME_SLOT.load()
            saved.spent_ms = game.spent_ms
            assert (saved.board.moves, saved.clocks) == (game.board.moves, game.clocks)


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"moves": ["a0a9"]}, {"terms": None}, {"times": [1, 2]}]
)
def test_a_saved_game_that_cannot_be_trusted_is_set_aside(world, damage):
    text = json.dumps(
        {"version": 1} | GameInPlay(TIMED, [Move.from_iccs("h2e2")]).to_data() | damage
    )
    saving.TABLES.write("INSERT INTO games_in_play (slot, game) VALUES ('xiangqi', ?)", text)
    assert world.play(Terms(), "c3c4").game.board.ply == 1
    assert saving.TABLES.read("SELECT game FROM games_set_aside") == [(text,)]


def test_a_finished_game_is_reviewed_once_and_a_later_one_replaces_it(world):
    reviewer, stops = World(), []
    review = ReviewSession(reviewer, reviewer.now, stops.append)
    for moves in ("a3a4 a6a5", "i3i4"):
        world.play(Terms(), moves).resign(Side.RED)
        review.resume()
        assert review.busy and " ".join(map(str, review.review.moves)) == moves
        reviewer.finish()
        review.go(1)
        review.resume()
        assert (review.busy, review.ply) == (False, 1)
        assert REVIEW_SLOT.load().review.verdicts() == review.review.verdicts() != []
    assert stops == ["", ""]
    review.toggle(Branch.BETTER)
    review.step(1)
    assert review.moves_shown() == Board().legal_moves()[:1]
    review.step(1)
    assert review.moves_shown() == review.review.moves


def test_a_second_try_is_judged_even_while_the_review_goes_on(world):
    session = ReviewSession(world, world.now)
    session.open(Game(moves=map(Move.from_iccs, ["a3a4", "a6a5"])))
    world.finish()
    session.start()
    session.go(2)
    session.try_again()
    assert session.awaits_move and session.comment == "Find a better move for Black."
    session.play(Move.from_iccs("i6i5"))
    world.finish()
    assert world.searches[3].moves == ("a3a4", "i6i5") and not session.busy
    assert (str(session.verdict.move), session.verdict.mark) == ("i6i5", None)
    session.step(0)
    assert str(session.verdict.move) == "a6a5"


def test_the_verdict_on_an_abandoned_second_try_is_dropped(world):
    session = ReviewSession(world, world.now)
    session.open(Game(moves=[Move.from_iccs("a3a4")]))
    world.finish()
    session.go(1)
    session.try_again()
    world.finish()
    session.play(Move.from_iccs("i3i4"))
    session.try_again()
    world.score = "cp 900"
    world.finish()
    assert session.awaits_move and session.review.red_chances == pytest.approx([0.5, 0.5])


def test_a_game_is_reviewed_again_only_by_another_engine(world):
    game, analysts = Game(moves=[Move.from_iccs("a3a4")]), [BUILT_IN]
    save_for_review(game, Side.BLACK)
    session = ReviewSession(world, world.now, analyst=lambda: analysts[-1])
    session.resume()
    world.finish()
    session.open(game)
    assert not session.busy
    analysts.append(replace(BUILT_IN, name="Other"))
    session.open(game)
    assert session.busy and session.player is Side.BLACK


def test_a_restored_review_is_judged_a_slice_at_a_time(world, monkeypatch):
    first = ReviewSession(world, world.now)
    first.open(Game(moves=map(Move.from_iccs, ["a3a4", "a6a5", "i3i4"])))
    world.finish()
    second = ReviewSession(world, count(step=100).__next__)
    with monkeypatch.context() as patch:
        patch.delattr("qiqiao.xiangqi.coach.analysis.legal_start")
        second.resume()
    assert second.review.findings() == first.review.findings()
    assert second.catch_up() and second.is_catching_up
    while second.catch_up():
        pass
    monkeypatch.delattr("qiqiao.xiangqi.coach.review.judge")
    assert not second.is_catching_up and second.review.verdicts() == first.review.verdicts()


@pytest.fixture
def analysis(world):
    return AnalysisSession(world, InlineRunner(), InlineRunner())


def test_the_engines_mate_is_shown_until_the_solver_has_a_better_one(world, analysis):
    world.score = "mate 3"
    analysis.find_mate(Board("4k4/9/9/9/8p/9/9/R8/1R7/3K5 w"))
    world.finish()
    assert analysis.findings.text == "Qiqiao sees mate in 3. Looking for a proof…"
    analysis._solver.finish()
    (row,) = analysis.findings.rows
    assert (row.score, len(row.moves), analysis.findings.can_stop) == ("+#2", 3, False)


@pytest.mark.parametrize(
    ("score", "words"), [("mate 9", "sees mate in 9."), ("cp 900", "No forced")]
)
def test_a_stopped_mate_search_keeps_only_a_mate(world, analysis, score, words):
    world.score = score
    analysis.find_mate(Board())
    world.finish()
    analysis.pause()
    assert words in analysis.findings.text and not analysis.busy


HORSE_AGAINST_ADVISOR = "4k4/4a4/9/9/9/9/9/9/N8/3K5 w"


def test_a_table_goes_on_being_built_while_the_player_moves(analysis):
    analysis.analyse(Board(HORSE_AGAINST_ADVISOR))
    job = analysis._tables.job
    assert not analysis.follow(Board()) and not analysis.follow(Board("4k4/9/9/9/9/9/9/9/R8/3K5 w"))
    assert analysis.follow(later := Board(f"{HORSE_AGAINST_ADVISOR} moves a1b3"))
    assert analysis._tables.job is job
    analysis._tables.finish()
    assert analysis.findings.rows[0].moves == solve_endgame(later).line
    assert not analysis.follow(later)


def test_a_stopped_table_is_not_begun_again_at_the_next_move(world, analysis):
    later = Board(f"{HORSE_AGAINST_ADVISOR} moves a1b3")
    analysis.analyse(Board(HORSE_AGAINST_ADVISOR))
    analysis.do_without_table()
    analysis.analyse(later)
    assert world.thinking and not analysis._tables.busy
    analysis.use_tables()
    analysis.analyse(later)
    assert analysis._tables.busy


def test_an_interrupted_review_goes_on_after_a_restart(world):
    first = ReviewSession(world, world.now)
    first.open(Game(moves=[Move.from_iccs("a3a4")]))
    first.pause()
    second = ReviewSession(world, world.now)
    second.resume()
    world.finish()
    assert second.review.red_chances == pytest.approx([0.5, 0.5]) and REVIEW_SLOT.load().finished


def test_a_script_plays_our_engine_through_a_session(world):
    with EngineProcess(BUILT_IN) as engine:
        session = PlaySession(AGAINST_BLACK, engine, world.now, world.kept.append)
        session.resume()
        session.play(Move.from_iccs("h2e2"))
        session.undo()
        session.play(Move.from_iccs("c3c4"))
        engine.finish()
    assert (str(session.game.board.moves[0]), session.game.board.ply) == ("c3c4", 2)


@pytest.mark.parametrize("helped", [False, True])
def test_a_finished_game_is_logged_and_rated_unless_a_move_was_taken_back(world, helped):
    session = world.play(AGAINST_BLACK, "h2e2")
    world.finish()
    if helped:
        session.undo()
        session.redo()
    assert GAME_SLOT.load().helps == helped
    session.resign(Side.RED)
    (result,) = results.recent("xiangqi", results.Activity.GAME, 5)
    assert (result.item, result.success, result.rating is None) == ("level 3", 0, helped)
    assert result.details["moves"].startswith("h2e2 ") and result.milliseconds > 0
    assert suggested_level() == (None if helped else 1)


@pytest.mark.parametrize("errs", [False, True])
def test_a_puzzle_earns_a_star_only_without_a_wrong_move(world, errs):
    solver = InlineRunner()
    session = PuzzleSession(solver, world.now, lambda event, text: world.events.append(event))
    session.open_set(built_in_sets()[1])
    puzzle = session.puzzle
    wrong = next(move for move in Board(puzzle.fen).legal_moves() if move != puzzle.line[0])
    for move in [wrong] * errs + list(puzzle.line[::2]):
        session.play(move)
        assert not session.waiting
        solver.finish()
        world.time += session.look_ms
        session.delay.poll()
    assert world.events[-1] is PuzzleEvent.SOLVED and (PuzzleEvent.WRONG in world.events) == errs
    again = PuzzleSession(solver, world.now)
    again.open_set(built_in_sets()[1])
    assert again.number == 1 and again.solved[puzzle.key] != errs
