"""Performs an arrangement and mixes it into four layers that loop together."""

from functools import cache

import numpy as np
from scipy import ndimage

from arranger import LAYERS, Part, arrange, length_of
from dsp import Signal, frames, gain, power, reverberation, rms, seeded
from scores import Score

BASE_LEVEL = -22.0
# Vorbis overshoots a little, and the decoded sum has to stay under -5 dBFS.
CEILING = -5.9
# The loop starts just ahead of the first beat, so that no attack is cut in two.
LEAD_IN = 0.03


def seconds_at(score: Score, time: float) -> float:
    swung = time + score.swing * (1 - abs(time % 2 - 1))
    return swung * 60 / score.eighths_per_minute


def wrap(x: Signal, length: int) -> Signal:
    """Folds whatever rings past the end back on to the beginning."""
    return np.asarray(np.pad(x, (0, -len(x) % length)).reshape(-1, length).sum(axis=0))


def perform(score: Score, part: Part, length: int) -> Signal:
    play = cache(part.instrument)
    chance = seeded(part.layer, part.instrument.__name__, part.notes[0].start)
    looseness = 0.006 if part.pitched else 0.003
    out = np.zeros(length + frames(8))
    for note in part.notes:
        start = seconds_at(score, note.start)
        sound = play(note.pitch, round(seconds_at(score, note.end) - start, 2))
        at = frames(LEAD_IN + start + looseness * float(np.clip(chance.normal(), -2, 2)))
        accent = 1.0 if note.start % score.bar < 0.5 else 0.92 if note.start % 2 < 0.5 else 0.84
        out[at:at + len(sound)] += sound * note.force * accent * chance.uniform(0.92, 1.08)
    heard = power(out, 0.4)
    loudness = float(np.sqrt(heard[heard > 0.03 * heard.max()].mean()))
    return wrap(out, length) * gain(part.level) / loudness


def limit(layers: dict[str, Signal]) -> dict[str, Signal]:
    """Dips all layers together round the few moments at which some mixture of them would be too high."""
    above = sum(np.maximum(x, 0) for x in layers.values())
    below = sum(np.maximum(-x, 0) for x in layers.values())
    needed = gain(CEILING) / np.maximum(np.maximum(above, below).max(axis=0), gain(CEILING))
    held = ndimage.minimum_filter1d(needed, frames(0.04), mode="wrap")
    smooth = ndimage.uniform_filter1d(held, frames(0.03), mode="wrap")
    return {name: x * smooth for name, x in layers.items()}


def render(score: Score) -> dict[str, Signal]:
    """Each layer as (channels, frames)."""
    length = frames(seconds_at(score, length_of(score)))
    parts, layers = arrange(score), {}
    for name in LAYERS:
        out, send = np.zeros((2 if name == "base" else 1, length)), np.zeros(length)
        for part in parts:
            if part.layer == name:
                dry = perform(score, part, length)
                angle = (part.pan + 1) * np.pi / 4
                out += np.sqrt(2) * np.outer([np.cos(angle), np.sin(angle)], dry) if len(out) == 2 else dry
                send += part.wet * dry
        for channel in range(len(out)):
            out[channel] += wrap(reverberation(send, score.room, channel), length)
        layers[name] = out
    scale = gain(BASE_LEVEL) / rms(layers["base"])
    return limit({name: x * scale for name, x in layers.items()})
