"""Renders the logo and icons into assets/ui, as PNGs with straight alpha."""

import io
import subprocess
import sys
from pathlib import Path

from PIL import Image

from icons import ICONS, SIZE
from logo import HEIGHT, WIDTH, logo
from vector import INK, document

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "ui"
OVERSAMPLING = 2
PICTURES = {"logo": (logo, WIDTH, HEIGHT)} | {name: (draw, SIZE, SIZE) for name, draw in ICONS.items()}


def render(name: str) -> None:
    draw, width, height = PICTURES[name]
    png = subprocess.run(["rsvg-convert", "--zoom", str(OVERSAMPLING)], check=True, stdout=subprocess.PIPE,
                         input=document(draw(), width, height).encode()).stdout
    image = Image.open(io.BytesIO(png)).convert("RGBa").reduce(OVERSAMPLING).convert("RGBA")
    # Clear pixels take the outline's colour, or texture filtering would draw black in from them.
    image.paste(f"{INK}00", mask=image.getchannel("A").point([255] + [0] * 255))
    image.save(OUTPUT / f"{name}.png", optimize=True)


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PICTURES]:
        sys.exit(f"build-art: no picture is called {', '.join(unknown)}; choose from {', '.join(PICTURES)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names or PICTURES:
        render(name)


if __name__ == "__main__":
    main(sys.argv[1:])
