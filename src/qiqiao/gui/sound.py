"""Plays the program's sounds on a thread of its own. With no sound device there is silence."""

import queue
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from qiqiao.gui.settings import SOUND, VOLUME
from qiqiao.gui.tunes import TUNES

IDLE_SECONDS = 3  # The device is then closed, so that a quiet window uses no CPU.
RETRY_SECONDS = 2  # after it could not be opened
MOST_VOICES = 48  # More pile up only if the device has gone, as when headphones are pulled out.


class Request(NamedTuple):
    name: str
    semitones: int
    gain: float


_requests: queue.SimpleQueue[Request] = queue.SimpleQueue()


def play(name: str, semitones: int = 0) -> None:
    """Start one of TUNES, so much higher than it is written, and return at once."""
    if name not in TUNES:
        raise KeyError(name)
    if SOUND.value and _player().is_alive():
        _requests.put(Request(name, semitones, (VOLUME.value / 100) ** 2))


@cache
def _player() -> threading.Thread:
    thread = threading.Thread(target=_serve, name="sound", daemon=True)
    thread.start()
    return thread


def _serve() -> None:
    import miniaudio

    retry_at = 0.0
    while True:
        first = _requests.get()
        if time.monotonic() >= retry_at:
            try:
                with _open_device() as device:
                    _play_until_idle(device, first)
            except miniaudio.MiniaudioError:
                retry_at = time.monotonic() + RETRY_SECONDS


def _open_device() -> Any:
    import miniaudio

    from qiqiao.gui.synth import RATE

    # Without a sound card, ALSA would fill the terminal with complaints.
    useless = {"NULL"} if Path("/dev/snd").exists() else {"NULL", "ALSA"}
    device = object.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=20,
            backends=[each for each in miniaudio.Backend if each.name not in useless],
        )
    except miniaudio.MiniaudioError:
        # Else the garbage collector closes the half-made device, on any thread. On Windows that
        # shuts down COM for the thread, and the window's next file dialog hangs.
        device.close()
        raise
    return device


def _play_until_idle(device: Any, request: Request) -> None:
    from qiqiao.gui import synth  # NumPy loads slowly, and the home screen does without.

    voices: list[synth.Samples] = []
    mixer = synth.mix(voices)
    next(mixer)
    device.start(mixer)
    with suppress(queue.Empty):
        while len(voices) < MOST_VOICES:
            voices.append(synth.samples(request.name, request.semitones) * request.gain)
            request = _requests.get(timeout=IDLE_SECONDS)
