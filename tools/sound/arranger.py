"""Turns a score into parts for the four layers. Any mixture of layers must sound right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import instruments as band
from instruments import Instrument
from notation import Chord, Note, read_chords, read_tune
from scores import Score

LAYERS = ("base", "echo1", "echo2", "healed")
SECTION_BARS = 8
LOWEST_BASS = 38
Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Part:
    layer: str
    instrument: Instrument
    notes: list[Note]
    level: float  # Loudness in dB while it plays, so that changing an instrument keeps the balance.
    pan: float = 0.0
    wet: float = 0.28
    pitched: bool = True


def length_of(score: Score) -> int:
    return len(score.sections) * SECTION_BARS * score.bar


def chord_at(chords: Sequence[Chord], time: float) -> Chord:
    return next(chord for chord in chords if chord.start <= time < chord.end)


def overlap(a: Note | Chord, b: Note | Chord) -> float:
    return max(0.0, min(a.end, b.end) - max(a.start, b.start))


def rubs(a: int, b: int) -> bool:
    """Minor seconds and minor ninths are the intervals that sound like mistakes."""
    return abs(a - b) in (1, 13)


def friction(note: Note, others: Sequence[Note]) -> float:
    return sum(overlap(note, other) for other in others if rubs(note.pitch, other.pitch))


def lead_voices(chords: Sequence[Chord], tune: Sequence[Note], top: int) -> dict[Chord, Voicing]:
    """Three voices that move as little as they can, keep each chord's colour, and stay clear of the tune."""
    def cost(voicing: Voicing, chord: Chord, before: Voicing) -> float:
        present = {pitch % 12 for pitch in voicing}
        missing = sum(weight for tone, weight in zip(chord.tones, (3, 20, 2, 6)) if tone not in present)
        crowded = sum(b - a < 3 for a, b in zip(voicing, voicing[1:]))
        rubbing = sum(friction(Note(chord.start, chord.length, pitch), tune) for pitch in voicing)
        motion = sum(abs(a - b) for a, b in zip(voicing, before))
        return motion + missing + 10 * (3 - len(present)) + 4 * crowded + 4 * rubbing

    voicings: dict[Chord, Voicing] = {}
    last: Voicing = (top - 9, top - 5, top - 1)
    # The second lap starts from where the first ended, so the voices also lead across the loop's seam.
    for chord in [*chords, *chords]:
        pitches = [pitch for pitch in range(top - 13, top + 1) if pitch % 12 in chord.tones]
        choices: list[Voicing] = list(combinations(pitches, 3))
        last = voicings[chord] = min(choices, key=lambda voicing: cost(voicing, chord, last))
    return voicings


def strokes(figure: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """Repeats a figure, giving the time, length and symbol of each stroke."""
    words = figure.split()
    for time in range(start, end):
        index, length = (time - start) % len(words), 1
        if words[index] not in ".-":
            while words[index + length:index + length + 1] == ["-"]:
                length += 1
            yield time, length, words[index]


def accompany(figure: str, start: int, end: int, voicings: dict[Chord, Voicing]) -> list[Note]:
    notes = []
    for time, length, symbol in strokes(figure, start, end):
        chord = chord_at(list(voicings), time)
        for order, voice in enumerate(range(3) if symbol == "x" else [int(symbol)]):
            pitch = voicings[chord][voice % 3] + 12 * (voice // 3)
            strum = 0.04 * order
            force = 0.65 if symbol == "x" else 1.0
            notes.append(Note(time + strum, min(length, chord.end - time) - strum, pitch, force))
    return notes


def bass_line(figure: str, start: int, end: int, chords: Sequence[Chord]) -> list[Note]:
    def low(tone: int) -> int:
        return LOWEST_BASS + (tone - LOWEST_BASS) % 12

    notes = []
    for time, length, symbol in strokes(figure, start, end):
        chord = chord_at(chords, time)
        pitch = low(chord.bass)
        if time != chord.start and chord.bass == chord.tones[0]:
            if symbol == "5":
                pitch = low(chord.tones[2])
            elif symbol == ">":
                goal = low(chord_at(chords, chord.end % chords[-1].end).bass)
                near = [p for p in range(LOWEST_BASS, goal + 8) if p % 12 in chord.tones[:3] and p != goal]
                pitch = min(near, key=lambda p: abs(p - goal))
        notes.append(Note(time, min(length, chord.end - time), pitch, 1 if time == chord.start else 0.8))
    return notes


def canon(score: Score, tune: Sequence[Note], chords: Sequence[Chord]) -> list[Note]:
    """The tune one bar late. As in a fugue's answer, a note bends only where the new harmony demands it."""
    notes: list[Note] = []
    for source in tune:
        start = (source.start + score.bar) % length_of(score)
        chord = chord_at(chords, start)
        echo = Note(start, min(source.length, chord.end - start), source.pitch + score.canon_shift)
        nearby = {tone for other in chords if abs(other.start - start) <= score.bar for tone in other.tones}
        tone = echo.pitch % 12
        leans = any((tone - member) % 12 == 1 for member in chord.tones)
        blurs = (chord.tones[1] - tone) % 12 == 1 and (tone - chord.tones[0]) % 12 != 2
        leads = (chord.tones[0] - tone) % 12 == 1
        passing = echo.length == 1 and start != chord.start and tone in nearby and not blurs
        fits = tone in chord.tones or passing or not (leans or blurs or leads)
        if not fits or friction(echo, tune):
            choices = [replace(echo, pitch=pitch) for pitch in range(echo.pitch - 5, echo.pitch + 6)
                       if pitch % 12 in chord.tones]
            last = notes[-1].pitch if notes else 0
            echo = min(choices, key=lambda note: 9 * friction(note, tune) + abs(note.pitch - echo.pitch)
                       + 1.5 * (note.pitch == last))
        notes.append(echo)
    return notes


def second_voice(tune: Sequence[Note], chords: Sequence[Chord]) -> list[Note]:
    """Sings along with the tune's longer notes, a third or a sixth below where the chord allows."""
    notes = []
    for note in tune:
        chord = chord_at(chords, note.start)
        steps = [step for step in (8, 9, 3, 4, 5, 7) if (note.pitch - step) % 12 in chord.tones]
        if note.length >= 2 and steps:
            notes.append(Note(note.start, min(note.length, chord.end - note.start), note.pitch - steps[0]))
    return notes


def sustain(voicings: dict[Chord, Voicing], bar: int) -> list[Note]:
    """Held chords with the middle voice raised an octave, and common tones tied."""
    notes: list[Note] = []
    for chord, (low, middle, high) in voicings.items():
        for pitch in (low, high, middle + 12):
            tied = [n for n in notes if n.pitch == pitch and n.end == chord.start and n.length < 2 * bar]
            if tied:
                notes[notes.index(tied[0])] = replace(tied[0], length=tied[0].length + chord.length)
            else:
                notes.append(Note(chord.start, chord.length, pitch))
    return notes


def percussion(score: Score, figure: str) -> list[Note]:
    """Rests in each section's last half bar, so that the next one arrives with a lift."""
    span = SECTION_BARS * score.bar
    return [Note(time, length, time % 5, 1 if symbol == "X" else 0.55)
            for time, length, symbol in strokes(figure, 0, length_of(score))
            if time % span <= span - score.bar // 2]


def arrange(score: Score) -> list[Part]:
    span, end = SECTION_BARS * score.bar, length_of(score)
    placed = [(index * span, section) for index, section in enumerate(score.sections)]
    tunes = [read_tune(section.tune, score.bar, start) for start, section in placed]
    tune = [note for notes in tunes for note in notes]
    chords = [chord for start, section in placed for chord in read_chords(section.chords, score.bar, start)]
    voicings = lead_voices(chords, tune, score.harmony_top)

    parts, harmony, bass = [], [], []
    for (start, section), notes in zip(placed, tunes):
        # Players lean into the top of a phrase.
        shaped = [replace(note, force=1 + 0.012 * (note.pitch - 76)) for note in notes]
        parts.append(Part("base", section.lead, shaped, -24.5 if section.double else -24, 0.08))
        if section.double:
            below = -12 if min(note.pitch for note in notes) >= 69 else 0
            doubled = [replace(note, pitch=note.pitch + below) for note in shaped]
            parts.append(Part("base", section.double, doubled, -31, 0.45))
        harmony += accompany(section.figure, start, start + span, voicings)
        bass += bass_line(section.bass, start, start + span, chords)
    parts += [Part("base", score.harmony, harmony, -29, -0.4), Part("base", band.bass, bass, -30, wet=0.05)]

    echo = canon(score, tune, chords)
    # Above the tune an echo is easily heard, and would be shrill at the same level.
    parts.append(Part("echo1", score.canon, echo, -29 if score.canon_shift > 0 else -28, wet=0.4))

    def clear(notes: list[Note], allowed: float = 0) -> list[Note]:
        return [note for note in notes if friction(note, tune + echo) <= allowed]

    ripple = accompany(score.arpeggio_figure, 0, end, voicings)
    parts.append(Part("echo2", score.arpeggio, clear(ripple), -32))
    parts += [Part("echo2", drum, percussion(score, figure), level, wet=0.14, pitched=False)
              for drum, figure, level in score.drums]

    sparkle = [replace(note, pitch=note.pitch + 12) for note in tune
               if note.length >= 2 and note.start % (score.bar / 2) == 0]
    parts += [Part("healed", band.strings, clear(sustain(voicings, score.bar), 1), -31, wet=0.45),
              Part("healed", band.horn, clear(second_voice(tune, chords), 1), -31, wet=0.35),
              Part("healed", band.glockenspiel, clear(sparkle), -38, wet=0.45)]
    return parts
