"""The human failings of the lower levels. Both hold steady through one search, as a person's do."""

from qiqiao.xiangqi.engine.search.mind import Mind
from qiqiao.xiangqi.kernels.options import inlined

_GOLDEN_RATIO = 0x1E3779B97F4A7C15


@inlined
def _scramble(mind: Mind, number: int) -> int:
    """A number from 0 to 255 that looks random, but is fixed by the seed."""
    mixed = (number ^ mind.seed) * _GOLDEN_RATIO
    return int((mixed ^ mixed >> 29) * _GOLDEN_RATIO >> 40 & 255)


@inlined
def misjudgement(mind: Mind, key: int) -> int:
    """An error of up to `mind.noise` either way in the worth of a position."""
    return int((_scramble(mind, key) - 128) * mind.noise >> 7)


@inlined
def overlooks(mind: Mind, move: int) -> bool:
    """Whether this is one of the moves, `mind.blindness` in 100, that are missed looking ahead."""
    return bool(mind.blindness and _scramble(mind, move) * 100 >> 8 < mind.blindness)
