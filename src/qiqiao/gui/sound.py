"""The program's sounds, made from sine waves. With no sound device there is silence."""

import math
import queue
import threading
from array import array
from collections.abc import Generator
from functools import cache
from pathlib import Path
from typing import Any

from qiqiao.gui.settings import SOUND, VOLUME

RATE = 22_050
IDLE_SECONDS = 3  # The device is then closed, so that a quiet window uses no CPU.

# Each note is (start in ms, pitch in Hz, length in ms, loudness). The tunes are pentatonic.
SOUNDS = {
    "tick": [(0, 1320, 18, 0.15)],
    "turn": [(0, 880, 35, 0.2)],
    "lift": [(0, 587, 45, 0.25)],
    "place": [(0, 196, 70, 0.8), (0, 523, 35, 0.4), (0, 1245, 12, 0.25)],
    "capture": [(0, 147, 110, 0.9), (0, 440, 45, 0.5), (45, 784, 40, 0.35)],
    "snap": [(0, 392, 45, 0.5), (30, 784, 90, 0.35)],
    "clear": [(0, 523, 160, 0.4), (50, 784, 220, 0.4)],
    "great": [(0, 523, 180, 0.4), (50, 659, 180, 0.4), (100, 784, 200, 0.4), (150, 1047, 350, 0.4)],
    "level": [(0, 587, 120, 0.35), (90, 880, 120, 0.35), (180, 1175, 260, 0.35)],
    "hint": [(0, 1047, 180, 0.25), (80, 1319, 260, 0.2)],
    "alert": [(0, 880, 110, 0.4), (120, 880, 200, 0.4)],
    "refuse": [(0, 165, 90, 0.5), (80, 147, 130, 0.5)],
    "win": [(0, 523, 300, 0.4), (110, 659, 300, 0.4), (220, 784, 300, 0.4), (330, 1047, 700, 0.45)],
    "lose": [(0, 392, 280, 0.4), (180, 330, 280, 0.4), (360, 262, 600, 0.45)],
}

_requests: queue.SimpleQueue[tuple[str, int]] = queue.SimpleQueue()


def play(name: str) -> None:
    """Start one of SOUNDS and return at once."""
    if name not in SOUNDS:
        raise KeyError(name)
    if SOUND.value and _player().is_alive():
        _requests.put((name, VOLUME.value))


@cache
def samples(name: str, volume: int) -> "array[float]":
    notes = SOUNDS[name]
    wave = array("f", [0.0]) * (max(note[0] + note[2] for note in notes) * RATE // 1000 + 1)
    for start, pitch, length, loudness in notes:
        first, count = start * RATE // 1000, length * RATE // 1000
        step, gain = math.tau * pitch / RATE, 0.5 * loudness * (volume / 100) ** 2
        for n in range(count):
            struck = min(n / 30, 1) * (1 - n / count) ** 3  # A quick rise avoids a click.
            wave[first + n] += gain * struck * (math.sin(step * n) + 0.2 * math.sin(2 * step * n))
    return wave


def mix(voices: list["array[float]"]) -> Generator["array[float]", int, None]:
    """Answers each request for samples with the sum of `voices`, which it uses up."""
    count = yield array("f")
    while True:
        output = array("f", [0.0]) * count
        for voice in list(voices):
            for n, sample in enumerate(voice[:count]):
                output[n] += sample
            del voice[:count]
            if not voice:
                voices.remove(voice)
        count = yield output


@cache
def _player() -> threading.Thread:
    thread = threading.Thread(target=_serve, name="sound", daemon=True)
    thread.start()
    return thread


def _serve() -> None:
    import miniaudio

    # Without a sound card, ALSA would fill the terminal with complaints.
    useless = {"NULL"} if Path("/dev/snd").exists() else {"NULL", "ALSA"}
    try:
        while True:
            first = _requests.get()
            with miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=20,
                backends=[each for each in miniaudio.Backend if each.name not in useless],
            ) as device:
                _play_until_idle(device, first)
    except miniaudio.MiniaudioError:
        return


def _play_until_idle(device: Any, request: tuple[str, int]) -> None:
    voices: list[array[float]] = []
    mixer = mix(voices)
    next(mixer)
    device.start(mixer)
    while True:
        voices.append(samples(*request)[:])
        try:
            request = _requests.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            return
