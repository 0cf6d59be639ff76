import dataclasses
import json

import pytest

from qiqiao.blocks import (
    BlocksError,
    Bot,
    Game,
    Key,
    Observation,
    Replay,
    Setup,
    Spin,
    Style,
    Well,
    load_rules,
    parse_field,
    parse_queue,
    parse_rules,
    play_match,
    play_pieces,
    play_through,
    vary_rules,
)
from qiqiao.blocks.bot import network, training, tuning
from qiqiao.blocks.bot.pilot import Pilot
from qiqiao.blocks.bot.search import suggest_at_level
from qiqiao.blocks.bot.styles import LEVELS, style_for
from qiqiao.blocks.game.match import Match
from qiqiao.blocks.game.setup import SPRINT, VERSUS
from qiqiao.blocks.placement.routes import covered_cells
from qiqiao.blocks.rules.rule_set import GARBAGE

MODERN = load_rules()
T_SLOT = "XXXX______/XXX___XXXX/XXXX_XXXXX"
NARROW = """
name = "Narrow"
well = {width = 6, rows = 12}
queue = {previews = 0}
moves = {hold = true}
shapes = [{name = "A", cells = "##"}, {name = "B", cells = "##/#."}, {name = "C", cells = "###"}]
"""


def game_with(field, queue, mode=VERSUS):
    return Game(
        Setup(MODERN, mode, 1, field=parse_field(MODERN, field), queue=parse_queue(MODERN, queue))
    )


def played(rules, pieces, seed=5, **options):
    game = Game(Setup(rules, VERSUS, seed))
    list(play_pieces(game, Bot(rules, **options).move, pieces))
    return game


def test_it_attacks_in_modern():
    game = played(MODERN, 200, width=30)
    assert not game.topped_out
    assert game.stats.attack >= 0.65 * 200


@pytest.mark.parametrize(
    "rules",
    [load_rules("classic"), load_rules("ultris"), parse_rules(NARROW)],
    ids=lambda r: r.name,
)
def test_it_survives_other_rule_sets(rules):
    game = played(rules, 120, width=30)
    assert (game.stats.pieces, game.topped_out) == (120, False)
    assert play_through(Replay.of(game)).fingerprint() == game.fingerprint()


def test_the_network_beats_the_weights_that_it_started_from():
    ours, earlier = Bot(MODERN, width=6), Bot(MODERN, width=2, style=Style.ATTACK.weights)
    assert [match.winner for match in play_match(ours.move, earlier.move, 2)] == [0, 0]


def test_the_network_plays_only_rules_that_it_has_learned():
    assert network.suits(vary_rules(MODERN, srs_plus=True, previews=3))
    assert not network.suits(vary_rules(MODERN, shapes_off=["S"]))
    assert not network.suits(load_rules("classic"))


def test_it_clears_a_line_when_the_waiting_garbage_would_kill_it():
    game = game_with("/".join(["XXXXXXXXX_"] + ["XXXXXXX_XX"] * 15), "OISZSZ")
    game.receive(6)
    game.advance(600)
    game.play(Bot(MODERN, width=20).move(game).keys)
    assert (game.stats.lines, game.topped_out) == (1, False)


@pytest.mark.parametrize(
    ("field", "kind"),
    [
        ("XXXX______/XXX___XXXX/XXXX_XXXXX", 3),
        ("XXXX______/XXX___XXX_/XXXX_XXXXX", 2),
        ("_XX_______/_X________/XX_XXXXXXX/XX__XXXXXX/XX_XXXXXXX", 7),
        ("_______XX_/________X_/XXXXXXX_XX/XXXXXX__XX/XXXXXXX_XX", 7),
        ("XXXX______/XXX____XXX/XXXX_XXXXX", 2),
        ("XXX_______/XXX___XXXX/XXXX_XXXXX", 0),
    ],
)
def test_the_network_sees_t_slots_and_their_lines(field, kind):
    well = Well(MODERN, field)
    wells = well.record.repeat(2)
    assert network._play_slot(well.tables[0], wells) == kind


def test_it_digs_through_garbage():
    game = Game(Setup(MODERN, VERSUS, 2))
    for _ in range(4):
        game.receive(3)
    game.advance(600)
    game.play([Key.HARD_DROP])
    list(play_pieces(game, Bot(MODERN, width=30).move, 50))
    assert not game.topped_out
    assert game.well.cells.count(GARBAGE) <= 2 * 9


def test_it_spins_the_last_t_that_it_sees():
    game = game_with(T_SLOT, "OTSZSZ")
    move = Bot(MODERN, width=1, depth=1, style=Style.ATTACK.weights).move(game)
    game.play(move.keys)
    assert (move.holds, move.spin, game.stats.attack) == (True, Spin.FULL, 4)


def test_it_sees_nothing_that_a_player_cannot():
    shown = "TIOLJS"
    one, other = game_with("", shown + "ZZZZ"), game_with("", shown + "IIII")
    assert Observation.of(one) == Observation.of(other)
    assert len(Observation.of(one).queue) == MODERN.previews


def test_it_answers_when_every_move_loses():
    game = game_with("/".join(["_XXXXXXXX_"] * 20), "OOOOOO")
    list(play_pieces(game, Bot(MODERN, 1).move, 10))
    assert game.topped_out


def test_a_sight_is_checked_before_the_kernels_get_it():
    observation = Observation.of(Game())
    with pytest.raises(BlocksError):
        Bot(MODERN).suggest(observation._replace(hold=observation.piece._replace(shape=70)))


def test_a_race_and_rules_without_spins_are_played_steadily():
    setups = [Setup(), Setup(mode=SPRINT), Setup(load_rules("classic"))]
    assert list(map(style_for, setups)) == [Style.ATTACK, Style.STEADY, Style.STEADY]


def test_tuning_is_repeatable(monkeypatch):
    monkeypatch.setattr(tuning, "fitness", lambda style, weights, seed: -weights["holes"])
    first, second = (list(tuning.tune(Style.STEADY, 3, 9)) for _ in range(2))
    assert first == second
    assert first[2][0]["holes"] < first[0][0]["holes"]


def test_training_is_repeatable_and_learns_to_play(monkeypatch):
    monkeypatch.setattr(training, "_SAMPLES", 200)
    monkeypatch.setattr(training, "_EPOCHS", 100)
    monkeypatch.setattr(training, "_AVERAGING", 0.8)
    (first, _, losses), (second, *_) = (next(training.train(2, 5)) for _ in range(2))
    assert first == second
    assert losses < 0.08  # An untrained network tops out in every fifth search or so.


def bot_match(left, right, seed, limit):
    """Plays two levels against each other as the window does."""
    setup = Setup(MODERN, VERSUS, seed)
    match = Match(Game(setup), Game(dataclasses.replace(setup, seed=seed + 1)))
    levels = (LEVELS[left], LEVELS[right])
    pilots = [
        Pilot(game, level.pieces_a_second) for game, level in zip(match.games, levels, strict=True)
    ]
    for time in range(0, limit, 16):
        match.advance(time)
        for pilot, level in zip(pilots, levels, strict=True):
            if pilot.needs_suggestion and not match.over:
                observation = Observation.of(pilot.game)
                pilot.follow(
                    suggest_at_level(
                        json.dumps(MODERN.source), Style.ATTACK, level, observation, time
                    )
                )
            pilot.steer()
        if match.over:
            break
    return match


def test_a_strong_level_beats_a_weak_one_at_its_own_pace_and_both_games_replay():
    match = bot_match(0, 5, 3, 120_000)
    weak, strong = match.games
    assert match.winner == 1
    assert strong.stats.pieces / strong.time * 1000 == pytest.approx(1.6, rel=0.15)
    assert GARBAGE in weak.well.cells
    for game in match.games:
        assert play_through(Replay.of(game)).fingerprint() == game.fingerprint()


def test_the_saved_replay_of_the_command_verifies_and_is_reviewed(command, tmp_path):
    replay = tmp_path / "bot.qblocks"
    result = command(
        "blocks", "bot", "--pieces", 30, "--think-ms", 1, "--seed", 4, "--save", replay, "--json"
    )
    figures = json.loads(result.stdout)
    assert figures["pieces"] == 30 and figures["topped_out"] is False
    assert (
        json.loads(command("blocks", "verify", replay, "--json").stdout).items() >= figures.items()
    )
    assert json.loads(command("blocks", "review", replay, "--json").stdout)["pieces"] == 30


@pytest.mark.parametrize("seed", range(4))
def test_it_tidies_up_a_beginners_tower(seed):
    game, bot = Game(Setup(MODERN, seed=seed)), Bot(MODERN, width=20)
    game.play([Key.HARD_DROP] * 7)
    height, covered = len(game.well.cells.rstrip(b"\0")), covered_cells(game.well)
    for _ in range(8):
        game.play(bot.move(game).keys)
        assert len(game.well.cells.rstrip(b"\0")) <= height
    list(play_pieces(game, bot.move, 20))
    assert covered_cells(game.well) <= max(4, covered / 2)


@pytest.mark.parametrize(
    ("field", "known"),
    [
        (T_SLOT, True),
        ("/".join(["X_XXXXXXXX", "XXXXXXX_XX"] * 6), True),
        ("___IIII___/_____L____/___LLL____/____SS____/___SS_____", False),
    ],
)
def test_the_network_is_trusted_with_slots_and_garbage_but_not_with_a_mess(field, known):
    assert network.knows(Well(MODERN, field)) == known
