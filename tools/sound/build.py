"""Rebuilds the game's sounds and music. Start it with tools/build-sounds.

Arguments choose folders or single items, as in `sounds`, `sounds/jump` or `music/mellut`.
With none, all are built.
"""

import sys
from collections.abc import Callable
from functools import partial

import effects
import mixer
import ogg
import voices
from scores import SCORES

# The added layers are always heard behind the base, which hides their coarser coding.
QUALITY = {"base": 3.0, "echo1": 2.0, "echo2": 1.0, "healed": 1.0}
EFFECT_QUALITY = 7
MARGIN = 0.001
EXACT_LENGTH = {"machine_run"}


def build_music(place: str) -> None:
    for layer, sound in mixer.render(SCORES[place]).items():
        ogg.write_loop(ogg.ASSETS / "music" / place / f"{layer}.ogg", sound, QUALITY[layer])


def build_effect(name: str, recipe: effects.Recipe) -> None:
    level, make = recipe
    sound = effects.finish(make(), level, 0 if name in EXACT_LENGTH else MARGIN)
    ogg.write(ogg.ASSETS / "sounds" / f"{name}.ogg", sound, EFFECT_QUALITY)


def recipes() -> dict[str, effects.Recipe]:
    found = dict(effects.EFFECTS)
    for who, speaker in voices.SPEAKERS.items():
        for index in range(len(voices.SYLLABLES)):
            found[f"voice_{who}_{index + 1}"] = (voices.LEVEL, partial(voices.syllable, speaker, index))
    return found


def main(wanted: list[str]) -> None:
    jobs: dict[str, Callable[[], None]] = {f"music/{place}": partial(build_music, place) for place in SCORES}
    jobs |= {f"sounds/{name}": partial(build_effect, name, recipe) for name, recipe in recipes().items()}
    unknown = set(wanted) - {*jobs, "music", "sounds"}
    if unknown:
        sys.exit(f"build-sounds: nothing is called {', '.join(sorted(unknown))}")
    for name, job in jobs.items():
        if not wanted or name in wanted or name.partition("/")[0] in wanted:
            print(name)
            job()


if __name__ == "__main__":
    main(sys.argv[1:])
