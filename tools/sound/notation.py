"""Reads tunes and chord symbols. Time is counted in eighth notes, and pitch in MIDI numbers."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "sus": (0, 5, 7)}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    force: float = 1.0

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Chord:
    start: float
    length: float
    tones: tuple[int, ...]
    bass: int

    @property
    def end(self) -> float:
        return self.start + self.length


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def pitch_of(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def read_tune(text: str, bar: int, start: float = 0) -> list[Note]:
    """Reads "F4 A4:3 r:4 | ...": a note or a rest, then its length if that is more than one eighth."""
    notes = []
    for number, written in enumerate(text.split("|")):
        time = start + number * bar
        for word in written.split():
            name, _, count = word.partition(":")
            length = float(count or 1)
            if name != "r":
                notes.append(Note(time, length, pitch_of(name)))
            time += length
        if time != start + (number + 1) * bar:
            raise ValueError(f"the bar '{written}' is not {bar} eighths long")
    return notes


def read_chords(text: str, bar: int, start: float = 0) -> list[Chord]:
    """Reads "F/A | Gm7 C7 | ...". The chords of a bar share it evenly."""
    chords = []
    for number, written in enumerate(text.split("|")):
        length = bar / len(written.split())
        for index, symbol in enumerate(written.split()):
            match = re.fullmatch(r"([A-G][b#]?)(m7|m|7|sus|)(?:/([A-G][b#]?))?", symbol)
            if not match:
                raise ValueError(f"'{symbol}' is not a chord")
            tones = tuple((pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]])
            time = start + number * bar + index * length
            chords.append(Chord(time, length, tones, pitch_class(match[3] or match[1])))
    return chords
