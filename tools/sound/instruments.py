"""The band. Each instrument turns a MIDI pitch and a held time in seconds into one note."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import signal

from dsp import (RATE, Signal, clock, curve, decay, fade, frames, harmonics, hertz, lowpass, mix, noise,
                 phase, seeded, swell, unit)

Instrument = Callable[[float, float], Signal]
HIGHEST_PARTIAL = 11000


def modal(frequency: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.0015) -> Signal:
    """A struck body, from the (frequency ratio, strength, decay time) of each way in which it rings."""
    t = clock(5 * max(life for _, _, life in modes))
    out = np.zeros(len(t))
    for ratio, strength, life in modes:
        if frequency * ratio < HIGHEST_PARTIAL:
            out += strength * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-t / life)
    return unit(fade(out, attack, 0.25 * t[-1]))


def damped(x: Signal, held: float, release: float) -> Signal:
    return fade(x[:frames(held + release)], 0, release)


def string(pitch: float, seconds: float, life: float, brightness: float, position: float) -> Signal:
    """Karplus-Strong. An all-pass supplies the fraction of a sample without which high notes go flat."""
    frequency = hertz(pitch)
    period, omega = RATE / frequency, 2 * np.pi * frequency / RATE
    whole = int(period - 1.3)
    fraction = period - 1 - whole
    c = np.sin((1 - fraction) * omega / 2) / np.sin((1 + fraction) * omega / 2)
    side = min(0.2, 60 / frequency)
    loss = np.exp(-1 / (frequency * life)) * np.array([side, 1 - 2 * side, side])
    feedback = np.concatenate([[1, c], np.zeros(whole - 2), -np.convolve(loss, [c, 1])])
    angle = omega * np.arange(round(period), dtype=np.float64)
    shape = [np.sin(np.pi * k * position) / k ** 1.3 for k in range(1, int(7000 / frequency) + 1)]
    pull = np.zeros(frames(seconds))
    pull[:len(angle)] = harmonics(angle, shape)
    pull[:len(angle)] += 0.15 * np.diff(seeded("pluck", pitch).random(len(angle) + 1))
    return unit(fade(lowpass(signal.lfilter([1, c], feedback, pull), brightness), 0.002, 0))


def harp(pitch: float, held: float) -> Signal:
    return fade(string(pitch, held + 0.45, 0.8, 2800, 0.36), 0, 0.45)


def lute(pitch: float, held: float) -> Signal:
    return fade(string(pitch, held + 0.18, 0.55, 3800, 0.19), 0, 0.18)


def pizzicato(pitch: float, held: float) -> Signal:
    return fade(string(pitch, min(held, 0.4) + 0.2, 0.15, 1900, 0.27), 0.004, 0.2)


def marimba(pitch: float, held: float) -> Signal:
    life = 0.26 * (440 / hertz(pitch)) ** 0.5
    bar = modal(hertz(pitch), [(1, 1, life), (4, 0.35, life / 4), (9.9, 0.1, life / 12)])
    return damped(mix((0, bar), (0, 0.12 * decay(noise(0.03, 500, 2500), 0.005))), held, 0.5)


def kalimba(pitch: float, held: float) -> Signal:
    tine = modal(hertz(pitch), [(1, 1, 0.55), (2, 0.14, 0.3), (3, 0.05, 0.2), (5.9, 0.2, 0.035)])
    return damped(mix((0, tine), (0, 0.15 * decay(noise(0.05, 150, 700), 0.012))), held, 0.45)


def celesta(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 0.6), (1.002, 0.2, 0.7), (2, 0.22, 0.3), (4, 0.12, 0.12), (6.8, 0.04, 0.03)]
    return damped(modal(hertz(pitch), modes), held, 0.45)


def glockenspiel(pitch: float, held: float) -> Signal:
    return damped(modal(hertz(pitch), [(1, 1, 0.5), (2.76, 0.15, 0.1), (5.4, 0.06, 0.03)]), held, 0.5)


def bass(pitch: float, held: float) -> Signal:
    """Round, but with enough overtones to be heard on a laptop's speakers."""
    modes = [(1, 1, 0.8), (2, 0.6, 0.5), (3, 0.28, 0.3), (4, 0.14, 0.16), (5, 0.07, 0.1), (6, 0.04, 0.06)]
    return damped(modal(hertz(pitch), modes, 0.008), held * 0.9, 0.09)


def wind(pitch: float, held: float, weights: Sequence[float], breath: float, attack: float) -> Signal:
    """A blown note: it scoops up to pitch, brightens as it fills, and finds its vibrato only when held."""
    seconds, frequency = held + 0.05, hertz(pitch)
    t, chance = clock(seconds), seeded("wind", pitch, held)
    vibrato = np.clip((t - 0.18) / 0.35, 0, 1) * np.sin(2 * np.pi * chance.uniform(4.9, 5.5) * t)
    cents = 13 * vibrato - 22 * np.exp(-t / 0.025) + curve(seconds, list(chance.normal(0, 1.5, 5)))
    angle = phase(frequency * 2 ** (cents / 1200))
    body = fade(curve(seconds, [0.9, 1, 0.92, 0.72]) * (1 + 0.07 * vibrato), attack, 0.09)
    overtones = harmonics(angle, [0, *weights[:int(HIGHEST_PARTIAL / frequency) - 1]])
    air = noise(seconds, frequency, min(4 * frequency, 6000), held) * (1 + 3 * np.exp(-t / 0.04))
    return np.asarray(body * (np.sin(angle) + body * overtones + breath * air))


def ocarina(pitch: float, held: float) -> Signal:
    return wind(pitch, held, [0.1, 0.11, 0.02, 0.015], 0.06, 0.028)


def flute(pitch: float, held: float) -> Signal:
    return wind(pitch, held, [0.4, 0.17, 0.07, 0.03, 0.01], 0.09, 0.045)


def clarinet(pitch: float, held: float) -> Signal:
    return 0.8 * wind(pitch, held * 0.85, [0.07, 0.6, 0.1, 0.3, 0.06, 0.12, 0.02, 0.04], 0.04, 0.02)


def horn(pitch: float, held: float) -> Signal:
    return 0.8 * wind(pitch, held, [0.65, 0.36, 0.17, 0.08, 0.03], 0.015, 0.055)


def strings(pitch: float, held: float) -> Signal:
    """Three players who are never quite together."""
    t, chance = clock(held + 0.3), seeded("strings", pitch)
    weights = [1 / (k * (1 + (k * hertz(pitch) / 1500) ** 2)) for k in range(1, 9)]
    out = np.zeros(len(t))
    for detune, strength in ((-7, 0.25), (0, 0.6), (6, 0.25)):
        cents = detune + 5 * np.sin(2 * np.pi * chance.uniform(4, 5.5) * t + chance.uniform(0, 6))
        angle = phase(hertz(pitch) * 2 ** (cents / 1200)) + chance.uniform(0, 6)
        out += strength * harmonics(angle, weights)
    return fade(out, 0.3, 0.4)


# Percussion takes its pitch as a choice of take, so that no two strokes in a row need be alike.

def woodblock(frequency: float, life: float = 0.022) -> Signal:
    return modal(frequency, [(1, 1, life), (1.58, 0.4, life * 0.6), (2.7, 0.25, life * 0.35)], 0.0008)


def tick(take: float, _held: float) -> Signal:
    return woodblock(1760 + 12 * take, 0.009)


def tock(take: float, _held: float) -> Signal:
    return woodblock(1175 + 9 * take, 0.013)


def brush(take: float, _held: float) -> Signal:
    return unit(decay(noise(0.25, 900, 6500, take), 0.055, 0.006))


def shaker(take: float, _held: float) -> Signal:
    return unit(decay(noise(0.11, 4000, 9000, take), 0.025, 0.016))


def sweep(take: float, held: float) -> Signal:
    return swell(noise(held, 1500, 5500, take))


def drum(take: float, _held: float) -> Signal:
    angle = phase((82 + take) * (1 + 0.7 * np.exp(-clock(0.3) / 0.02)))
    skin = harmonics(angle, [1, 0.25]) + 0.3 * noise(0.3, 150, 900, take)
    return unit(decay(skin, 0.055, 0.003))


def triangle(take: float, _held: float) -> Signal:
    return modal(2349, [(1, 0.6, 0.25), (2.01, 0.8, 0.2), (2.93, 0.4 + 0.05 * take, 0.15), (4.1, 0.3, 0.1)])
