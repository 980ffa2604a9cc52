"""Signals, filters, envelopes and meters that every sound is made from."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

RATE = 32000
Signal = NDArray[np.float64]


def seeded(*key: object) -> np.random.Generator:
    """A generator of its own for each use, so that changing one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(level: float) -> float:
    return float(10 ** (level / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(x: Signal) -> float:
    return float(np.abs(x).max())


def rms(x: Signal) -> float:
    return float(np.sqrt(np.mean(x * x)))


def unit(x: Signal) -> Signal:
    return x / peak(x)


def lowpass(x: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, "low", fs=RATE, output="sos"), x))


def highpass(x: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, "high", fs=RATE, output="sos"), x))


def noise(seconds: float, low: float, high: float, seed: object = 0) -> Signal:
    white = seeded("noise", low, high, seed).standard_normal(frames(seconds))
    return unit(highpass(lowpass(white, high, 4), low))


def curve(seconds: float, points: Sequence[float]) -> Signal:
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def phase(frequency: Signal) -> Signal:
    return np.asarray(2 * np.pi * np.cumsum(frequency) / RATE)


def harmonics(angle: Signal, weights: Sequence[float]) -> Signal:
    return np.asarray(sum(weight * np.sin(k * angle) for k, weight in enumerate(weights, 1) if weight))


def fade(x: Signal, attack: float, release: float) -> Signal:
    out = x.copy()
    rise, fall = min(frames(attack), len(x)), min(frames(release), len(x))
    out[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    out[len(x) - fall:] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return out


def decay(x: Signal, time_constant: float, attack: float = 0.002) -> Signal:
    return fade(x * np.exp(-np.arange(len(x)) / (RATE * time_constant)), attack, 0.2 * len(x) / RATE)


def swell(x: Signal) -> Signal:
    return fade(x, 0.5 * len(x) / RATE, 0.5 * len(x) / RATE)


def mix(*placed: tuple[float, Signal]) -> Signal:
    """Adds signals, each starting at its own time in seconds."""
    out = np.zeros(max(frames(start) + len(x) for start, x in placed))
    for start, x in placed:
        out[frames(start):frames(start) + len(x)] += x
    return out


def reverberation(x: Signal, seconds: float, seed: int = 0) -> Signal:
    """The room's answer alone, about as strong as `x`. Highs die first, as they do among soft things."""
    t = clock(seconds)
    bands = ((220, 1200, 1.0, 1.0), (1200, 3500, 0.7, 1.1), (3500, 8000, 0.4, 0.8))
    room = np.zeros(len(t))
    for low, high, life, weight in bands:
        room += weight * noise(seconds, low, high, seed) * np.exp(-6.9 * t / (seconds * life))
    room = mix((0.018, fade(room, 0.015, 0.1)))
    room /= rms(np.abs(np.fft.rfft(room, 4 * RATE))[4 * 300:4 * 1500])
    return np.asarray(signal.oaconvolve(x, room))


def power(x: Signal, window: float) -> Signal:
    """Running power with the bass turned down and the treble up, roughly as the ear weighs them."""
    heard = highpass(x, 180, 1) + 0.6 * highpass(x, 1500, 1)
    return np.asarray(ndimage.uniform_filter1d(heard * heard, frames(window), mode="constant"))
