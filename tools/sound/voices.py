"""Babble: four syllables for each speaker, made of harmonics shaped by moving formants."""

from dataclasses import dataclass

import numpy as np

from dsp import Signal, clock, curve, fade, phase

LEVEL = -22
Formants = tuple[float, float, float]

# The mouth's starting shape, its vowel, and the pitch in semitones from start to end: "ba", "di", "wo", "ne".
SYLLABLES: tuple[tuple[Formants, Formants, tuple[float, ...]], ...] = (
    ((300, 850, 2300), (780, 1250, 2650), (-1, 0.5, 0)),
    ((260, 1750, 2700), (350, 2200, 2950), (1, 3, 4)),
    ((300, 620, 2300), (500, 880, 2550), (0, -1, -3)),
    ((270, 1500, 2550), (540, 1850, 2600), (2.5, 2, 1)),
)


@dataclass(frozen=True)
class Speaker:
    pitch: float
    mouth: float  # Scales the formants: smaller people have higher ones.
    seconds: float
    tilt: float  # How fast the harmonics fall away: higher is softer.
    quaver: float = 0.0
    metal: float = 0.0
    growl: float = 0.0


SPEAKERS = {
    "kron": Speaker(440, 1.25, 0.078, 0.7, metal=0.35),
    "xylos": Speaker(330, 1.2, 0.085, 1.0),
    "villager": Speaker(220, 1.02, 0.095, 1.15),
    "child": Speaker(494, 1.38, 0.076, 1.2),
    "ancient": Speaker(147, 0.93, 0.106, 1.1, quaver=0.25),
    "ploo": Speaker(277, 1.1, 0.1, 1.3, quaver=0.6),
    "worf": Speaker(104, 0.85, 0.105, 0.65, growl=0.35),
}


def syllable(speaker: Speaker, index: int) -> Signal:
    onset, vowel, tune = SYLLABLES[index]
    t = clock(speaker.seconds)
    semitones = curve(speaker.seconds, tune) + speaker.quaver * np.sin(2 * np.pi * 19 * t)
    frequency = speaker.pitch * 2 ** (semitones / 12)
    angle, opening = phase(frequency), 1 - np.exp(-t / 0.016)
    centres = [speaker.mouth * (start + (end - start) * opening) for start, end in zip(onset, vowel)]
    out = np.zeros(len(t))
    for k in range(1, int(5500 / speaker.pitch)):
        # High voices have few harmonics, which would slip between narrow formants.
        resonance = sum(weight / (1 + ((k * frequency - centre) / (width + 0.2 * speaker.pitch)) ** 2)
                        for centre, weight, width in zip(centres, (1, 1.2, 0.7), (70, 90, 130)))
        out += (resonance + (0.25 if k == 1 else 0.01)) * np.sin(k * angle + 0.2 * k * k) / k ** speaker.tilt
    out *= 1 + speaker.metal * np.sin(2 * np.pi * 1130 * t) + speaker.growl * np.sin(angle / 2)
    return fade(out, 0.01, 0.35 * speaker.seconds)
