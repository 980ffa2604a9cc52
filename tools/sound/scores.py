"""The five pieces.

All grow from the Xylos motif, do mi sol re' do' sol: a run-up, a jump that overshoots, and a landing.
Busy bars alternate with quiet ones, which leaves room for the canon that follows one bar behind.

A figure has one word per eighth: a digit picks a voice of the chord from the bottom (3 and up repeat the
voices an octave higher), `x` strikes all, `-` holds and `.` rests. The bass has `R` for its note, `5` for
the fifth and `>` for a step toward the next chord. Drums have `X` for a strong stroke and `x` for a weak one.
"""

from dataclasses import dataclass, replace

import instruments as band
from instruments import Instrument


@dataclass(frozen=True)
class Section:
    tune: str
    chords: str
    lead: Instrument
    figure: str
    bass: str
    double: Instrument | None = None


@dataclass(frozen=True)
class Score:
    eighths_per_minute: float
    bar: int
    swing: float
    room: float
    sections: tuple[Section, ...]
    harmony: Instrument
    canon: Instrument
    canon_shift: int
    arpeggio: Instrument
    arpeggio_figure: str
    drums: tuple[tuple[Instrument, str, float], ...]
    harmony_top: int = 67


def quarry() -> Score:
    """A work song in G that would rather be playing."""
    motif = "G4 r B4 D5 r A5 G5:2"
    head = f"{motif} | D5:2 D5 E5 D5:2 r:2 | F4 r A4 C5 r G5 F5:2 | C5:2 C5 D5 E5:2 r:2 | {motif} |" \
           "B5:2 A5 G5 E5:2 r:2 |"
    ask = Section(head + "C5 E5 A5 G5 E5:2 C5:2 | D5:2 A4:2 D5:2 r:2",
                  "G | G | F | F C | G | Em7 | Am7 | Dsus D",
                  band.marimba, ". . x . . . x .", "R - . . 5 - . .")
    answer = Section(head + "E5 G5 E5 C5 A4:2 F#5:2 | G5:2 D5:2 G4:2 r:2",
                     "G | G | F | F C | G | Em7 | C D7 | G",
                     band.marimba, ". . x . . x . x", "R - . . 5 - > -")
    bridge = Section("E5:3 G5 E5:2 C5:2 | A5:4 G5:3 r | D5:3 G5 D5:2 B4:2 | G5:4 E5:3 r |"
                     "C5:3 E5 C5:2 A4:2 | E5:2 G5:2 A5:2 C#5:2 | D5:3 E5 G5:2 A5:2 | F#5:4 D5:2 r:2",
                     "C | C | G/B | Em7 | Am7 | A7 | Dsus | D7",
                     band.ocarina, "0 - 2 1 - 2 1 -", "R - - R 5 - > -")
    return Score(232, 8, 0.2, 1.2, (ask, answer, bridge, replace(answer, double=band.ocarina)),
                 band.lute, band.kalimba, 12, band.pizzicato, "3 5 . 6 4 . 5 4",
                 ((band.drum, "X . . . X . . x", -35), (band.brush, ". . X . . . X .", -37),
                  (band.tick, ". . . x . . . X", -41), (band.tock, ". X . . . . x .", -41),
                  (band.shaker, "X x X x X x X x", -43)), harmony_top=65)


def mellut() -> Score:
    """The main theme, in F."""
    motif = "F4 A4 C5:2 G5:3 F5"
    head = f"{motif} | C5:6 r:2 | D5 F5 D5:2 C5 Bb4 A4 Bb4 | D5:2 G4:4 r:2 | {motif} |"
    ask = Section(head + "A5:4 F5:2 D5:2 | Bb4 D5 F5:2 E5 D5 C5 D5 | C5:6 r:2",
                  "F | F/A | Bb | Gm7 C7 | F | Dm7 | Gm7 | Csus C",
                  band.ocarina, "0 - 1 2 - 1 2 1", "R - - - 5 - - .")
    answer = Section(head + "A5:3 G5 F5:2 D5:2 | Bb4 D5 F5:2 E5:2 G5:2 | F5:6 r:2",
                     "F | F/A | Bb | Gm7 C7 | F | Dm7 | Bb C7 | Bb/F F",
                     band.ocarina, "0 - x . 1 x . 2", "R - - R 5 - > -")
    bridge = Section("r D5 F5 G5 F5:2 D5:2 | E5:3 D5 C5:4 | r C5 E5 G5 E5:2 C5:2 | D5:3 C5 A4:4 |"
                     "r Bb4 D5 F5 D5:2 Bb4:2 | C5:2 F5:2 A5:4 | G5:3 F5 D5:2 B4:2 | C5:4 r Bb4 A4 G4",
                     "Bb | C/Bb | Am7 | Dm7 | Gm7 | F/A | G7 | Csus C7",
                     band.flute, "x - - 1 2 - 1 -", "R - - - - - 5 -")
    return Score(216, 8, 0.14, 1.5, (ask, answer, bridge, replace(answer, double=band.marimba)),
                 band.lute, band.celesta, 12, band.marimba, "2 3 4 5 . 4 3 4",
                 ((band.drum, "X . . x X . . .", -36), (band.brush, ". . X . . . X x", -37),
                  (band.tick, "X . . . x . . .", -42), (band.tock, ". . x . . . x .", -42),
                  (band.shaker, "x X x X x X x X", -44)), harmony_top=65)


def ruins() -> Score:
    """A slow waltz in D Dorian: wondering rather than sad."""
    head = "D5 F5 A5:2 E6:2 | D6:2 A5:4 | B5:3 A5 G5:2 | D5:6 |"
    ask = Section(head + "C5 F5 A5:2 G5:2 | F5:2 D5:4 | E5:3 G5 E5 D5 | E5:4 r:2",
                  "Dm | Dm7 | G/D | G | F | Dm7 | C | Am7", band.kalimba, "0 - 1 - 2 -", "R - - - - -")
    answer = Section(head + "D5 F5 Bb5:2 C6:2 | A5:2 F5:4 | G5:3 E5 C5:2 | D5:6",
                     "Dm | Dm7 | G/D | G | Bb | F | C | Dm", band.kalimba, "0 1 2 - 1 -", "R - - - 5 -")
    bridge = Section("A4:2 C5:2 F5:2 | G5:4 E5:2 | F5:3 E5 D5:2 | C5:3 r A4:2 |"
                     "Bb4:2 D5:2 F5:2 | A5:4 F5:2 | G5:3 F5 D5:2 | E5:4 r:2",
                     "F | C/E | Dm7 | Am7 | Bb | F/A | Gm7 | Asus", band.flute, "0 1 2 1 2 1", "R - - - - -")
    return Score(168, 6, 0, 2.4, (ask, answer, bridge, replace(answer, double=band.flute)),
                 band.harp, band.clarinet, -12, band.celesta, ". 3 4 5 4 3",
                 ((band.drum, "X . . . . x", -38), (band.sweep, ". . X - - -", -43),
                  (band.tick, "X . . . x .", -41), (band.tock, ". . X . . .", -41)), harmony_top=69)


def castle() -> Score:
    """A tiptoe march in G minor, pompous and silly. Xylos answers it in the major."""
    motif = "G4 r Bb4 r D5 r A5 G5"
    head = f"{motif} | D5:2 C#5 D5 r:4 | C5 r Eb5 r G5 r F5 Eb5 | C5:2 B4 C5 D5:2 r:2 | {motif} |" \
           "Bb5:2 A5 G5 Eb5:2 r:2 |"
    ask = Section(head + "E5 r C#5 r A4 r G5 E5 | F#5:2 D5:2 r D5 C5 A4",
                  "Gm | Gm | Cm | Cm D7 | Gm | Eb | A7 | D7",
                  band.clarinet, ". . x . . . x .", "R . . . 5 . . .")
    answer = Section(head + "Eb5 r C5 r A4 r F#4 A4 | G4:2 D5:2 G4:2 r:2",
                     "Gm | Gm | Cm | Cm D7 | Gm | Eb | Cm D7 | Gm",
                     band.clarinet, ". x . x . x . x", "R . 5 . R . > .")
    bridge = Section("Bb4 D5 F5:2 C6:3 Bb5 | F5:6 r:2 | G5:2 Eb5:2 Bb5:3 G5 | F5:6 r:2 |"
                     "D5:2 G5:2 Bb5:3 G5 | Eb5:2 G5:2 C5:3 r | Eb5:2 G5:2 Bb4:2 C#5:2 | D5:4 r:4",
                     "Bb | Bb/D | Eb | Eb/F F | Gm | Cm7 | Eb7 | D",
                     band.flute, "0 1 2 1 0 1 2 1", "R - - - 5 - > -")
    return Score(236, 8, 0, 1.8, (ask, answer, bridge, replace(answer, double=band.celesta)),
                 band.pizzicato, band.marimba, 0, band.lute, "3 . 2 1 3 . 1 2",
                 ((band.drum, "X . . . X . . .", -35), (band.brush, ". . X x . x X .", -37),
                  (band.tick, "X . . . X . . .", -41), (band.tock, ". . X . . . X .", -41),
                  (band.triangle, "X . . . . . . . . . . . . . . .", -42)), harmony_top=66)


def past() -> Score:
    """A golden dance in six-eight. Its middle opens with the motif backward."""
    head = "C5 E5 G5 D6:2 C6 | G5:5 r | A5:2 F#5 D5 F#5 A5 | A5:3 D5:2 r |"
    ask = Section(head + "G5:2 E5 B5:2 G5 | E5:3 A5:2 G5 | F5 A5 F5 C5:2 E5 | D5:5 r",
                  "C | C | D/C | D/C | Em7 | Am7 | F | Dm7 G", band.flute, "0 1 2 3 2 1", "R - - - - .")
    answer = Section(head + "A4 C5 F5 C6:2 A5 | G5:3 E5:3 | F5 E5 D5 G5:2 B4 | C5:5 r",
                     "C | C | D/C | D/C | F | C/G | Dm7 G7 | C", band.flute, "0 1 2 3 2 1", "R - - 5 - -")
    bridge = Section("G5:2 C6 D6:2 G5 | E5:3 C5:2 r | F5:2 A5 C6:2 F5 | C5:3 A4:2 r |"
                     "D5:2 F5 A5:2 F5 | G5:2 E5 B4:3 | C5 D5 E5 F5:2 A5 | G5:5 r",
                     "Am7 | Am7 | F | F | Dm7 | Em7 | F | Gsus G", band.lute, "x - - 1 2 1", "R - - 5 - >")
    again = replace(bridge, lead=band.ocarina, double=band.lute, figure="0 2 1 x - 1")
    return Score(210, 6, 0, 1.9, (ask, answer, bridge, again, replace(answer, double=band.lute)),
                 band.harp, band.celesta, 0, band.kalimba, "3 . 2 4 3 2",
                 ((band.drum, "X . . x . x", -36), (band.shaker, "X . x X x x", -42),
                  (band.brush, ". . . X . .", -39), (band.tick, "X . . . . .", -43),
                  (band.tock, ". . . X . .", -43)))


SCORES = {"quarry": quarry(), "mellut": mellut(), "ruins": ruins(), "castle": castle(), "past": past()}
