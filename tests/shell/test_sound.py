import queue

import miniaudio
import numpy as np
import pytest

from qiqiao.gui import sound, synth
from qiqiao.gui.tunes import TUNES


def energy(name):
    return float(np.sum(synth.samples(name) ** 2))


def pitch(wave):
    return np.argmax(np.abs(np.fft.rfft(wave, synth.RATE)))


@pytest.mark.parametrize("name", TUNES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    wave = synth.samples(name)
    assert 0.02 < np.abs(wave).max() < 0.85
    assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.005


def test_each_event_has_its_own_sound_and_greater_deeds_are_louder():
    assert len({synth.samples(name).tobytes() for name in TUNES}) == len(TUNES)
    rising = [
        energy(name) for name in ("shift", "lock", "single", "double", "triple", "quad", "perfect")
    ]
    assert rising == sorted(rising)


def test_twelve_semitones_double_the_pitch():
    assert [pitch(synth.samples("single", up)) for up in (0, 12)] == pytest.approx(
        [523, 1047], abs=2
    )


def test_sounds_that_overlap_are_added_used_up_and_never_clip():
    tick = synth.samples("tick")
    voices = [tick, tick]
    mixer = synth.mix(voices)
    next(mixer)
    heard = np.frombuffer(mixer.send(100) + mixer.send(len(tick) - 98), np.float32)
    assert (heard.tolist(), voices) == ([*(2 * tick), 0, 0], [])
    voices += [synth.samples("quad")] * 9
    assert 0.9 < np.abs(np.frombuffer(mixer.send(9000), np.float32)).max() <= 1


def test_sound_comes_back_after_the_device_could_not_be_opened(monkeypatch):
    heard, failures = queue.SimpleQueue(), [miniaudio.MiniaudioError()]

    def open_device():
        if failures:
            raise failures.pop()
        return memoryview(b"")  # anything that can be closed

    monkeypatch.setattr(sound, "_open_device", open_device)
    monkeypatch.setattr(sound, "_play_until_idle", lambda device, request: heard.put(request.name))
    monkeypatch.setattr(sound, "RETRY_SECONDS", 0)
    sound.play("lose")
    sound.play("win")
    assert heard.get(timeout=30) == "win"


def test_a_device_that_fails_to_open_is_not_left_for_another_thread_to_close(monkeypatch):
    made = []

    def null_context(device, *_):  # It opens, and is then refused for making no sound.
        made.append(device)
        return make_context(device, [miniaudio.Backend.NULL])

    make_context = miniaudio.PlaybackDevice._make_context
    monkeypatch.setattr(miniaudio.PlaybackDevice, "_make_context", null_context)
    with pytest.raises(miniaudio.MiniaudioError):
        sound._open_device()
    assert made[0]._context is None
