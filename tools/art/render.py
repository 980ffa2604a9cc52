"""Renders the pictures into assets/ui and the application's icon into assets/icon, with straight alpha."""

import io
import subprocess
import sys
from pathlib import Path

from PIL import Image

import application
from icons import ICONS, SIZE
from logo import HEIGHT, WIDTH, logo
from vector import INK, document

ASSETS = Path(__file__).resolve().parents[2] / "assets"
OVERSAMPLING = 2
PICTURES = {"logo": (logo, WIDTH, HEIGHT)} | {name: (draw, SIZE, SIZE) for name, draw in ICONS.items()}


def render(drawing: str, width: int, height: int) -> Image.Image:
    png = subprocess.run(["rsvg-convert", "--zoom", str(OVERSAMPLING)], check=True, stdout=subprocess.PIPE,
                         input=document(drawing, width, height).encode()).stdout
    image = Image.open(io.BytesIO(png)).convert("RGBa").reduce(OVERSAMPLING).convert("RGBA")
    # Clear pixels take the outline's colour, or texture filtering would draw black in from them.
    image.paste(f"{INK}00", mask=image.getchannel("A").point([255] + [0] * 255))
    return image


def write_picture(name: str) -> None:
    draw, width, height = PICTURES[name]
    folder = ASSETS / "ui"
    folder.mkdir(parents=True, exist_ok=True)
    render(draw(), width, height).save(folder / f"{name}.png", optimize=True)


def write_application_icon() -> None:
    *smaller, largest = images = [render(application.face(size), size, size) for size in application.SIZES]
    folder = ASSETS / "icon"
    folder.mkdir(parents=True, exist_ok=True)
    largest.save(folder / "xylos.png", optimize=True)
    largest.save(folder / "xylos.ico", sizes=[image.size for image in images], append_images=smaller)


def main(names: list[str]) -> None:
    known = [*PICTURES, "application"]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"build-art: no picture is called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names or known:
        if name in PICTURES:
            write_picture(name)
        else:
            write_application_icon()


if __name__ == "__main__":
    main(sys.argv[1:])
