"""The room server on one core, and Blocks' keys over a slow line. All of it is on loopback."""

import asyncio
import gc
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from json import loads
from typing import TYPE_CHECKING

import psutil

from benchmarks import network_players as players
from benchmarks.measure import Result, open_screen, percentile, skipped, wait_until, window
from qiqiao.blocks import Key, warm_up
from qiqiao.core.program import own_command

if TYPE_CHECKING:
    from qiqiao.blocks.network.session import FriendSession


@contextmanager
def _server() -> Iterator[tuple[int, str]]:
    """Gives its process id and its url."""
    warm_up.bot()  # Loading it later would hold up all the scripted players.
    gc.freeze()  # So would a collection that looks through Numba's objects.
    words = own_command("serve", "--host", "127.0.0.1", "--port", "0", "--json")
    with subprocess.Popen(words, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = loads(server.stdout.readline())["url"]
            os.sched_setaffinity(server.pid, [max(os.sched_getaffinity(0))])
            yield server.pid, url
        finally:
            server.kill()


def _usage(pid: int) -> tuple[float, float]:
    """CPU seconds so far, and resident megabytes."""
    server = psutil.Process(pid)
    times = server.cpu_times()
    return times.user + times.system, server.memory_info().rss / 2**20


def load(
    what: str, play: Callable[[str, int, list[float]], Awaitable[None]], rooms: int, seconds: float
) -> Iterator[Result]:
    """Games end and begin all the while. The first half only warms up."""
    delays: list[float] = []

    async def watch(pid: int, url: str) -> list[tuple[float, float]]:
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(play(url, number, delays)) for number in range(rooms)]
            await asyncio.sleep(seconds / 2)
            delays.clear()
            usage = [_usage(pid)]
            await asyncio.sleep(seconds / 2)
            usage.append(_usage(pid))
            for game in games:
                game.cancel()
        return usage

    with _server() as (pid, url):
        (cpu_before, memory_before), (cpu, memory) = asyncio.run(watch(pid, url))
    name, note = f"{rooms} {what}", f"target: under 20; {len(delays):,} messages"
    yield Result(f"{name}: passed on, median", percentile(delays, 50), "ms")
    yield Result(f"{name}: passed on, 99th percentile", percentile(delays, 99), "ms", note)
    yield Result(f"{name}: the server's core", 200 * (cpu - cpu_before) / seconds, "%")
    growth = f"{memory - memory_before:+.1f} in the last {seconds / 2:.0f} s; target: flat"
    yield Result(f"{name}: the server's memory", memory, "MB", growth)


def keys_over_a_slow_line(rounds: int = 12) -> Iterator[Result]:
    """The window is the guest. The host and the slow line are in another process."""
    from benchmarks.blocks_window import Stopwatch, key_results

    with _server() as (_, url), window() as shown:
        words = [sys.executable, "-m", players.__name__, url]
        with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as host:
            try:
                assert host.stdout
                screen = open_screen(shown, "blocks", "friend")
                session = screen.session
                session.client.join("Guest", host.stdout.readline())
                wait_until(lambda: session.standing)

                def begin_round() -> None:
                    wait_until(lambda: not session.in_play or _top_out(session))
                    session.be_ready()
                    wait_until(lambda: session.in_play and session.people[0].game.piece)

                times = Stopwatch(screen.board, begin_round).time_keys(rounds)
                session.client.leave()
            finally:
                host.kill()
    yield from key_results(", 150 ms away", times)


def _top_out(session: "FriendSession") -> None:
    session.press(session.people[0], Key.HARD_DROP, time.perf_counter_ns() // 1_000_000)


def run() -> Iterator[Result]:
    if sys.platform != "linux" or not shutil.which("xdotool"):
        yield skipped("Play over a network", "needs Linux, Xvfb and xdotool")
        return
    yield from load("xiangqi games", players.play_xiangqi, 200, 70)
    yield from load("Blocks matches", players.play_blocks, 20, 44)
    yield from keys_over_a_slow_line()
