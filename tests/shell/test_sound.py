import miniaudio
import pytest

from qiqiao.gui import sound


@pytest.mark.parametrize("name", sound.SOUNDS)
def test_a_sound_is_audible_and_does_not_clip(name):
    assert 0.02 < max(map(abs, sound.samples(name, 100))) <= 1


def test_sounds_that_overlap_are_added_and_used_up():
    tick = sound.samples("tick", 100)
    voices = [tick[:], tick[:]]
    mixer = sound.mix(voices)
    next(mixer)
    assert list(mixer.send(len(tick) + 2)) == [2 * sample for sample in tick] + [0, 0]
    assert voices == []


def test_no_sound_device_means_silence(monkeypatch):
    def no_device(*arguments, **options):
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    sound.play("win")
    sound._player().join(30)
    sound.play("win")
    assert sound._requests.empty()
