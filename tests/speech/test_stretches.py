import numpy as np
import pytest

from dutyline.audio import Audio, phone_band
from dutyline.sandbox.recordings import recordings
from dutyline.speech.stretches import stretches

RATE = 16000


def syllables(seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    return (np.cos(2 * np.pi * 500 * time) * (0.3 + 0.25 * np.cos(2 * np.pi * 3 * time))).astype(np.float32)


def test_digital_silence_is_cut_from_both_ends():
    [(start, stretch)] = stretches(np.pad(syllables(1), (RATE // 2, RATE)), RATE)
    assert start == 0.5
    assert np.array_equal(stretch, syllables(1))


def test_long_audio_is_cut_in_a_pause():
    samples = np.concatenate([syllables(24), np.zeros(RATE // 2, np.float32), syllables(20)])
    assert [(start, len(stretch) / RATE) for start, stretch in stretches(samples, RATE)] == [(0, 24), (24.5, 20)]


def test_unbroken_audio_is_cut_without_loss():
    parts = [stretch for _, stretch in stretches(syllables(95), RATE)]
    assert max(map(len, parts)) <= 30 * RATE
    assert sum(map(len, parts)) == pytest.approx(95 * RATE, abs=len(parts))


@pytest.mark.parametrize("noise", [0, 1], ids=["clean", "noise as loud as the word"])
def test_no_single_word_is_taken_for_steady_noise(noise):
    digits = [each for each in recordings("fr") if each.name.startswith("digits/")]
    assert len(digits) > 50
    for each in digits:
        word = phone_band(Audio.read(each.path)).at(RATE).samples
        hiss = np.random.default_rng(0).normal(0, noise * word.std(), len(word)).astype(np.float32)
        assert len(list(stretches(word + hiss, RATE))) == 1, each.name
