"""Every effect, with its loudness. Tuned ones keep close to C, D, G and A, which suit all five pieces."""

from collections.abc import Callable

import numpy as np

from dsp import (Signal, curve, decay, fade, frames, gain, highpass, lowpass, mix, noise, peak, power, swell)
from foley import bubble, bubbles, glide, halo, motor, pebbles, puff, ratchet, run, thump, whoosh
from instruments import (bass, brush, celesta, clarinet, drum, glockenspiel, harp, horn, kalimba, marimba,
                         modal, ocarina, pizzicato, strings, triangle, woodblock)
from notation import pitch_of

# Vorbis overshoots a little, and the decoded peak has to stay under -6 dBFS.
CEILING = -6.6
Recipe = tuple[float, Callable[[], Signal]]


def step(frequency: float, seed: int) -> Signal:
    return mix((0, thump(frequency, 0.016)), (0.003, 1.2 * puff(0.018, 450, 2400, seed)))


def knock(frequency: float) -> Signal:
    return mix((0, woodblock(frequency, 0.03)), (0, 0.7 * thump(frequency / 2.5)))


def machine_run() -> Signal:
    """Exactly eight chugs, starting and ending in the gap between two, so that grains join in time."""
    cogs = ratchet([0.125] * 3, 900, 900)
    return fade(mix((0, motor(0.5, [128, 128])), (0.025, 0.4 * cogs)), 0.008, 0.008)


def grow() -> Signal:
    climb = run(harp, "C4 D4 G4 A4 C5 D5 G5 A5 C6 D6", 0.125)
    stretch = swell(glide(1.5, [131, 196, 392], 0.03, 9))
    bloom = run(celesta, "C6 G6", 0.06, 0.25)
    out = halo(mix((0, 0.7 * climb), (0, 0.25 * stretch), (0.5, 0.2 * swell(noise(1.3, 1800, 6000))),
                   (1.3, 0.6 * bloom)))
    return fade(out[:frames(2)], 0, 0.25)


def chain() -> Signal:
    links = ((0, 1900, 1), (0.05, 2350, 0.6), (0.12, 1700, 0.8), (0.16, 2150, 0.5), (0.24, 1850, 0.3))
    return mix(*((time, force * modal(frequency, [(1, 1, 0.025), (1.47, 0.5, 0.02), (2.3, 0.25, 0.012)]))
                 for time, frequency, force in links))


def fanfare() -> Signal:
    """The motif over I and V, and then home."""
    motif = ((0, "C5", 0.12), (0.13, "E5", 0.12), (0.26, "G5", 0.24), (0.52, "D6", 0.36), (0.91, "C6", 0.12),
             (1.04, "G5", 0.24), (1.3, "C6", 0.85))
    placed = []
    for time, name, held in motif:
        pitch = pitch_of(name)
        placed += [(time, 0.7 * ocarina(pitch, held)), (time, 0.55 * horn(pitch - 12, held)),
                   (time, 0.3 * celesta(pitch, held))]
    for time, root, chord, held in ((0, "C3", "E4 G4", 0.45), (0.52, "F2", "F4 A4", 0.45),
                                    (1.04, "G2", "D4 B4", 0.22), (1.3, "C3", "E4 G4", 0.85)):
        placed += [(time, 0.55 * bass(pitch_of(root), held)), (time, 0.25 * run(horn, chord, 0, held)),
                   (time, 0.2 * brush(time, 0))]
    placed += [(1.3, 0.12 * triangle(0, 0)), (1.43, 0.2 * run(glockenspiel, "E6 G6 C7", 0.13, 0.4))]
    return fade(halo(mix(*placed), 1.3)[:frames(2.8)], 0, 0.4)


def gadget_fanfare() -> Signal:
    """Three steps up, by way of the flat sixth and seventh, to a held chord of C."""
    steps = ((0.3, "Ab2", "Ab4 C5 Eb5", "Eb5 Eb5 Ab5"), (0.85, "Bb2", "Bb4 D5 F5", "F5 F5 Bb5"))
    placed = [(0.0, 0.4 * run(harp, "C4 Eb4 G4 C5 Eb5", 0.06))]
    for time, root, chord, call in steps:
        placed += [(time, 0.5 * bass(pitch_of(root), 0.45)), (time, 0.2 * run(horn, chord, 0, 0.42)),
                   (time, 0.7 * run(ocarina, call, 0.14, 0.2)), (time, 0.35 * drum(0, 0))]
    placed += [(1.4, 0.6 * bass(pitch_of("C3"), 1.2)), (1.4, 0.3 * run(horn, "C4 G4 C5 E5", 0, 1.2)),
               (1.4, 0.75 * run(ocarina, "C6", 0, 1.2)), (1.4, 0.5 * drum(0, 0)),
               (1.4, 0.15 * triangle(0, 0)),
               (1.55, 0.25 * run(glockenspiel, "C6 E6 G6 C7 G6 C7", 0.11, 0.5))]
    return fade(halo(mix(*placed), 1.3)[:frames(3.2)], 0, 0.45)


def journey() -> Signal:
    """Ticks that quicken under a rising wind, and a chime on arrival."""
    ticks = ratchet([0.26 * 0.87 ** k + 0.015 for k in range(19)], 800, 1900)
    climb = run(harp, "C4 G4 D5 G4 D5 A5 D5 A5 C6 D6 G6 A6", 0.11)
    out = mix((0, 0.45 * ticks), (0.1, 0.4 * whoosh(2.3, 250, 2200)),
              (0.2, 0.2 * swell(glide(2.1, [98, 147, 294, 784], 0.03, 9))), (0.75, 0.4 * climb),
              (2.1, 0.5 * thump(98, 0.1)), (2.1, 0.4 * run(celesta, "C5 G5 D6 G6", 0.025, 0.5)))
    return fade(halo(out, 1.2)[:frames(3.1)], 0, 0.45)


MOVEMENT: dict[str, Recipe] = {
    "step_1": (-32, lambda: step(190, 1)),
    "step_2": (-32, lambda: step(215, 2)),
    "step_3": (-32, lambda: step(170, 3)),
    "jump": (-22, lambda: mix((0, glide(0.15, [290, 470, 620])), (0, 0.3 * puff(0.02, 600, 2500)))),
    "land": (-25, lambda: mix((0, thump(125, 0.035)), (0, 1.1 * puff(0.035, 300, 2000)))),
    "splash": (-20, lambda: mix((0, puff(0.11, 500, 4500)), (0, 0.7 * bubble(220)),
                                (0.06, 0.45 * bubbles(0.45, 11, 450, 1300)))),
    "stroke": (-29, lambda: mix((0, swell(noise(0.3, 400, 2200))), (0.1, 0.5 * bubbles(0.22, 4, 380, 800)))),
    "spring": (-18, lambda: mix((0, decay(glide(0.55, [170, 380, 470, 520], 0.16, 17), 0.25)),
                                (0, 0.5 * thump(140)))),
    "crate_up": (-23, lambda: mix((0, 0.7 * knock(390)), (0.03, 0.6 * glide(0.14, [260, 440])))),
    "crate_down": (-22, lambda: mix((0, knock(290)), (0.08, 0.35 * knock(330)),
                                    (0, 0.3 * puff(0.04, 300, 1800)))),
    "died": (-19, lambda: mix((0, 0.8 * glide(0.5, [660, 700, 500, 262], 0.03)), (0.47, thump(130)),
                              (0.5, 0.6 * run(marimba, "G4 C4", 0.12, 0)))),
}

MACHINES: dict[str, Recipe] = {
    "button_down": (-20, lambda: mix((0, knock(520)), (0.04, 0.7 * run(marimba, "G5", 0, 0)))),
    "button_up": (-24, lambda: mix((0, 0.7 * woodblock(700)), (0.03, 0.7 * run(marimba, "D5", 0, 0)))),
    "lever": (-21, lambda: mix((0, 0.5 * ratchet([0.04, 0.035, 0.03], 900, 1300)), (0.16, knock(440)))),
    "field_open": (-20, lambda: halo(mix((0, 0.5 * swell(glide(0.35, [262, 784], 0.03, 28))),
                                         (0.08, 0.5 * run(celesta, "G5 C6 G6", 0.07, 0))))),
    "field_close": (-21, lambda: halo(mix((0, 0.5 * swell(glide(0.35, [784, 196], 0.03, 28))),
                                          (0.05, 0.5 * run(celesta, "D6 G5 D5", 0.07, 0))))),
    "machine_start": (-24, lambda: mix((0, knock(330)),
                                       (0.03, 0.6 * fade(motor(0.45, [60, 115, 128]), 0.1, 0.1)))),
    "machine_stop": (-24, lambda: mix((0, 0.6 * fade(motor(0.35, [128, 105, 55]), 0.02, 0.15)),
                                      (0.28, knock(290)))),
    "machine_run": (-30, machine_run),
    "crumble": (-21, lambda: mix((0, 0.8 * thump(110, 0.06)), (0, 0.6 * puff(0.16, 150, 1500)),
                                 (0.02, 0.7 * pebbles(0.65, 17, 300, 1100)))),
    "unlock": (-18, lambda: mix((0, 0.6 * ratchet([0.06, 0.05], 1300, 1600)), (0.19, knock(480)),
                                (0.28, 0.6 * halo(run(celesta, "G5 D6", 0.09))))),
}

TREASURES: dict[str, Recipe] = {
    "seed": (-17, lambda: halo(mix((0, 0.6 * bubble(520)), (0.03, run(kalimba, "G5 C6 G6", 0.07))))),
    "book": (-17, lambda: mix((0, 0.5 * puff(0.025, 700, 4000)), (0.06, 0.4 * puff(0.025, 900, 4500, 1)),
                              (0.1, halo(mix((0, 0.8 * run(harp, "G4 C5 D5 G5", 0.07)),
                                             (0.28, 0.6 * run(celesta, "C6 G6", 0.09, 0.25))))))),
    "fanfare": (-13, gadget_fanfare),
    "heal": (-18, lambda: halo(mix((0, 0.25 * run(strings, "C4 G4 E5", 0, 0.7)),
                                   (0, 0.6 * run(kalimba, "C5 E5 G5 C6", 0.11, 0.3)),
                                   (0.48, 0.3 * run(glockenspiel, "E6 G6", 0.1, 0.2))))),
    "key": (-17, lambda: halo(run(glockenspiel, "D6 A6 G6 D7", 0.075))),
    "energy": (-18, lambda: halo(mix((0, 0.4 * swell(glide(0.3, [392, 1047]))),
                                     (0, run(celesta, "C5 G5 C6 D6 G6", 0.055))))),
    "eat": (-22, lambda: mix((0, puff(0.02, 700, 3800)), (0, 0.5 * thump(240, 0.02)),
                             (0.13, 0.8 * puff(0.02, 600, 3200)), (0.13, 0.4 * thump(210, 0.02)),
                             (0.29, 0.6 * glide(0.12, [380, 230, 440])))),
    "gadget_switch": (-24, lambda: mix((0, ratchet([0.04], 1200, 1900)), (0.06, 0.7 * bubble(700)))),
    "plant": (-21, lambda: mix((0, thump(150)), (0, 0.6 * puff(0.04, 300, 1800)), (0.12, 0.6 * bubble(390)),
                               (0.18, 0.5 * run(kalimba, "C5", 0, 0)))),
    "grow": (-18, grow),
    "osei": (-21, lambda: halo(mix((0, 0.7 * bubbles(0.55, 10, 550, 1400)),
                                   (0.02, 0.6 * run(harp, "D6 A5 G5 D5 A5", 0.09))))),
    "acea": (-19, lambda: halo(mix((0, 0.35 * run(strings, "C5 G5 D6", 0, 0.5)),
                                   (0, 0.5 * run(celesta, "G5 A5 C6 D6 G6", 0.09))))),
}

GUARDS: dict[str, Recipe] = {
    "guard_alert": (-18, lambda: mix((0, run(clarinet, "D4", 0, 0.07)), (0.11, run(clarinet, "A4", 0, 0.17)),
                                     (0.11, 0.5 * woodblock(880)))),
    "guard_chain": (-27, chain),
    "shot": (-22, lambda: mix((0, decay(glide(0.18, [720, 330, 240]), 0.07)),
                              (0, 0.4 * puff(0.025, 500, 2500)))),
    "topple": (-19, lambda: mix((0, woodblock(620)), (0.02, 0.4 * glide(0.3, [560, 480, 230], 0.07, 15)),
                                (0.32, knock(270)), (0.46, 0.5 * knock(310)), (0.55, 0.25 * knock(350)))),
}

TIME: dict[str, Recipe] = {
    "echo_made": (-19, lambda: halo(mix(*((0.17 * i, 0.45 ** i * run(celesta, "G5 D6", 0.06, 0))
                                          for i in range(3))))),
    "echo_break": (-20, lambda: halo(mix((0, bubble(600)), (0, 0.3 * puff(0.03, 1500, 5000)),
                                         (0.02, 0.5 * run(glockenspiel, "A6 Eb6 D6 Ab5", 0.05, 0))))),
    "echo_end": (-26, lambda: halo(mix((0, run(kalimba, "D6 G5", 0.11, 0)),
                                       (0, 0.3 * whoosh(0.4, 1800, 700))))),
    "rewind_start": (-21, lambda: mix((0, 0.6 * woodblock(1175, 0.013)), (0, 0.4 * whoosh(0.45, 500, 1800)),
                                      (0, 0.5 * fade(run(celesta, "G5 D6", 0, 0)[::-1], 0, 0.03)))),
    "rewind_stop": (-22, lambda: mix((0, 0.4 * whoosh(0.16, 1700, 600)), (0.05, woodblock(880)),
                                     (0.05, 0.5 * run(celesta, "G5", 0, 0)))),
    "travel": (-20, lambda: fade(mix((0, whoosh(0.7, 350, 1900)), (0.4, 0.6 * whoosh(0.55, 1700, 600)),
                                     (0.35, 0.2 * run(celesta, "G5 D6 G6", 0.07, 0)))[:frames(1.1)], 0, 0.2)),
    "journey": (-16, journey),
    "rewind_click": (-31, lambda: woodblock(1568, 0.009)),
    "rewind_halt": (-21, lambda: mix((0, knock(390)),
                                     (0.01, 0.5 * decay(glide(0.3, [294, 294], 0.06, 22), 0.09)))),
    "restart": (-21, lambda: mix((0, 0.5 * ratchet([0.08, 0.065, 0.05, 0.04, 0.035, 0.03], 900, 1700)),
                                 (0, 0.4 * whoosh(0.4, 500, 1600)),
                                 (0.37, 0.7 * run(celesta, "C5 G5", 0.02, 0)))),
}

INTERFACE: dict[str, Recipe] = {
    "refuse": (-22, lambda: run(pizzicato, "Eb4 C4", 0.12, 0.05)),
    "puzzle_enter": (-19, lambda: halo(mix((0, run(kalimba, "C5 E5 G5 D6", 0.11, 0.3)),
                                           (0, 0.5 * run(harp, "C4 G4", 0.03, 0.5))))),
    "puzzle_won": (-13, fanfare),
    "menu_move": (-27, lambda: decay(run(marimba, "G5", 0, 0)[:frames(0.12)], 0.04)),
    "menu_confirm": (-22, lambda: decay(run(marimba, "G5 C6", 0.07, 0), 0.25)),
    "menu_back": (-24, lambda: decay(run(marimba, "G5 C5", 0.07, 0), 0.18)),
    "saved": (-34, lambda: mix((0, woodblock(1175, 0.012)), (0.07, 0.6 * woodblock(1568, 0.014)))),
    "page": (-28, lambda: mix((0, noise(0.2, 900, 4500) * curve(0.2, [0, 0.3, 1, 0.3, 0])),
                              (0.15, 0.6 * puff(0.014, 500, 3000)))),
}

EFFECTS = MOVEMENT | MACHINES | TREASURES | GUARDS | TIME | INTERFACE


def finish(x: Signal, level: float, margin: float) -> Signal:
    """Rounds off the top, drops the silent tail, and sets the loudest tenth of a second to `level`."""
    x = highpass(lowpass(x, 9000), 45)
    end = int(np.flatnonzero(np.abs(x) > gain(-52) * peak(x))[-1]) + 1
    # Silence at each end, `margin` seconds of it, gives the coder's pre-echo room to die away.
    x = np.pad(fade(x[:end], 0.002, 0.008), frames(margin))
    loudness = float(np.sqrt(power(np.pad(x, frames(0.1)), 0.1).max()))
    return x * min(gain(level) / loudness, gain(CEILING) / peak(x))
