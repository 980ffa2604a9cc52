"""The small noises from which effects are assembled."""

from collections.abc import Sequence

import numpy as np

from dsp import (Signal, clock, curve, decay, fade, harmonics, mix, noise, phase, reverberation, seeded,
                 swell, unit)
from instruments import Instrument, woodblock
from notation import pitch_of


def glide(seconds: float, path: Sequence[float], wobble: float = 0, rate: float = 12) -> Signal:
    """A slide whistle through the frequencies of `path`."""
    waver = wobble * np.sin(2 * np.pi * rate * clock(seconds))
    frequency = np.exp(curve(seconds, list(np.log(path))) + waver)
    return fade(harmonics(phase(frequency), [1, 0.2, 0.08]), 0.006, 0.4 * seconds)


def thump(frequency: float, life: float = 0.04) -> Signal:
    angle = phase(frequency * (1 + 0.8 * np.exp(-clock(5 * life) / 0.015)))
    return unit(decay(harmonics(angle, [1, 0.4, 0.15]), life))


def puff(life: float, low: float, high: float, seed: int = 0) -> Signal:
    return unit(decay(noise(5 * life, low, high, seed), life, 0.005))


def whoosh(seconds: float, start: float, end: float) -> Signal:
    """Air whose colour moves from one frequency to another."""
    return unit(swell(noise(seconds, 30, 350, start) * np.sin(phase(curve(seconds, [start, end])))))


def bubble(frequency: float) -> Signal:
    return decay(glide(0.07, [frequency, 1.7 * frequency]), 0.022)


def bubbles(seconds: float, count: int, low: float, high: float) -> Signal:
    chance = seeded("bubbles", count)
    return mix(*((seconds * (i + chance.random()) / count,
                  (1 - 0.8 * i / count) * bubble(chance.uniform(low, high))) for i in range(count)))


def pebbles(seconds: float, count: int, low: float, high: float) -> Signal:
    chance = seeded("pebbles", count)
    return mix(*((seconds * (i + chance.random()) / count,
                  (1 - 0.8 * i / count) * woodblock(chance.uniform(low, high), 0.014)) for i in range(count)))


def ratchet(gaps: Sequence[float], start: float, end: float) -> Signal:
    """Tick and tock, with the given pauses between them."""
    times, pitches = np.cumsum([0, *gaps]), np.geomspace(start, end, len(gaps) + 1)
    return mix(*((time, woodblock(pitch * (0.8 if i % 2 else 1), 0.009))
                 for i, (time, pitch) in enumerate(zip(times, pitches))))


def run(instrument: Instrument, names: str, gap: float, last: float = 0.1) -> Signal:
    """Notes one after another; with no gap, a chord."""
    pitches = [pitch_of(name) for name in names.split()]
    return mix(*((i * gap, instrument(pitch, last if i == len(pitches) - 1 or not gap else gap))
                 for i, pitch in enumerate(pitches)))


def motor(seconds: float, path: Sequence[float]) -> Signal:
    """A clockwork purr that chugs once in every eight cycles, so both follow the frequencies of `path`."""
    angle = phase(curve(seconds, path))
    return unit(harmonics(angle, [0.7, 1, 0.6, 0.35, 0.2, 0.1]) * (1 - 0.45 * np.cos(angle / 8)))


def halo(x: Signal, seconds: float = 0.7) -> Signal:
    """The shimmer that marks magic. Ordinary things stay dry."""
    return mix((0, x), (0, 0.3 * reverberation(x, seconds)))
