"""SVG building blocks in one sticker style. A drawing is a string of markup, and a shape is path data."""

import hashlib
import math
import re

INK = "#2b2456"
WHITE = "#ffffff"

# Gradients run from top to foot.
GOLD = "#ffee8a #ffc21f #f08f12"
BRASS = "#ffe48a #f0b63e #d48a26"
CYAN = "#c9fbff #4fdcf7 #1c9fe6"
GREEN = "#c4f566 #62cf4a #2c9f48"
CREAM = "#fffaea #f0d7a6"


def _name(markup: str) -> str:
    return "n" + hashlib.sha256(markup.encode()).hexdigest()[:12]


def _paint(colours: str) -> str:
    """One colour, or a reference to a gradient that `document` defines from its name."""
    return f"url(#fade{colours.replace(' ', '').replace('#', '-')})" if " " in colours else colours


def _gradient(name: str) -> str:
    colours = name.split("-")[1:]
    stops = "".join(f'<stop offset="{k / (len(colours) - 1)}" stop-color="#{colour}"/>'
                    for k, colour in enumerate(colours))
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def document(drawing: str, width: int, height: int) -> str:
    gradients = "".join(_gradient(name) for name in sorted(set(re.findall(r"fade[-0-9a-f]+", drawing))))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" stroke-linejoin="round" stroke-linecap="round">'
            f'{gradients}{drawing}</svg>')


def polar(degrees: float, radius: float) -> tuple[float, float]:
    """Clockwise from twelve o'clock."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def polygon(points: list[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx},{ry or rx} 0 1 0"
    return f"M{x - rx},{y}{arc} {2 * rx},0{arc} {-2 * rx},0Z"


def box(left: float, top: float, right: float, foot: float, r: float) -> str:
    arc = f"a{r},{r} 0 0 1"
    return (f"M{left + r},{top}H{right - r}{arc} {r},{r}V{foot - r}{arc} {-r},{r}"
            f"H{left + r}{arc} {-r},{-r}V{top + r}{arc} {r},{-r}Z")


def turning_arrow(radius: float, tail: float, neck: float, widths: tuple[float, float], head: float) -> str:
    """An arc about the origin from bearing `tail` back to `neck`, pointing counter-clockwise."""
    steps = [(tail + (neck - tail) * k / 60, (widths[0] + (widths[1] - widths[0]) * k / 60) / 2)
             for k in range(61)]
    (x, y), (dx, dy) = polar(neck, radius), polar(neck - 98, head * 1.3)
    return polygon([*(polar(a, radius + w) for a, w in steps), polar(neck, radius + head), (x + dx, y + dy),
                    polar(neck, radius - head), *(polar(a, radius - w) for a, w in reversed(steps))])


def fill(shape: str, colours: str, opacity: float = 1) -> str:
    return f'<path d="{shape}" fill="{_paint(colours)}" fill-rule="evenodd" opacity="{opacity}"/>'


def line(shape: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'


def swollen(shape: str, colours: str, by: float) -> str:
    """Grown on every side, which rounds its corners."""
    return fill(shape, colours) + line(shape, _paint(colours), 2 * by)


def inked(shape: str, colours: str, edge: float = 3.5, ink: str = INK) -> str:
    return line(shape, ink, 2 * edge) + fill(shape, colours)


def place(drawing: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{drawing}</g>'


def flipped(drawing: str) -> str:
    return f'<g transform="scale(-1 1)">{drawing}</g>'


def mirrored(drawing: str) -> str:
    return drawing + flipped(drawing)


def faded(drawing: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{drawing}</g>'


def masked(drawing: str, mask: str) -> str:
    """Shows `drawing` where `mask` is white."""
    name = _name(mask)
    return (f'<mask id="{name}" maskUnits="userSpaceOnUse" x="-300" y="-300" width="600" height="600">'
            f'{mask}</mask><g mask="url(#{name})">{drawing}</g>')


def _filtered(drawing: str, effect: str) -> str:
    name = _name(effect)
    return (f'<filter id="{name}" x="-25%" y="-25%" width="150%" height="150%" '
            f'color-interpolation-filters="sRGB">{effect}</filter><g filter="url(#{name})">{drawing}</g>')


def blurred(drawing: str, radius: float) -> str:
    return _filtered(drawing, f'<feGaussianBlur stdDeviation="{radius}"/>')


def toned(drawing: str, colours: str) -> str:
    """Maps brightness onto `colours`, listed from dark to light."""
    tables = "".join(
        f'<feFunc{channel} type="table" tableValues="'
        + " ".join(str(int(colour[k:k + 2], 16) / 255) for colour in colours.split()) + '"/>'
        for channel, k in (("R", 1), ("G", 3), ("B", 5)))
    return _filtered(drawing, '<feColorMatrix type="saturate" values="0"/>'
                              f'<feComponentTransfer>{tables}</feComponentTransfer>')


def candy(shape: str, colours: str, shade: str, swell: float = 0, depth: float = 7, edge: float = 3.5) -> str:
    """A bevelled solid: lit along its upper edges, and `shade` along its lower ones."""
    body, hole = swollen(shape, WHITE, swell), swollen(shape, "#000000", swell)
    lower = masked(swollen(shape, shade, swell), body + place(hole, -depth * 0.3, -depth))
    upper = masked(body, body + place(hole, depth * 0.3, depth * 0.65))
    outline = swollen(shape, INK, swell + edge) if edge else ""
    return outline + swollen(shape, colours, swell) + lower + faded(upper, 0.6)


def border(drawing: str, width: float, drop: float, colour: str = INK) -> str:
    """The silhouette of `drawing`, grown by `width` and drawn out downward by `drop`."""
    # A blurred edge has fallen to 7% at one and a half deviations, which is where the ramp cuts it.
    return _filtered(drawing, f'<feGaussianBlur in="SourceAlpha" stdDeviation="{width / 1.5}"/>'
                              '<feComponentTransfer result="grown">'
                              '<feFuncA type="linear" slope="40" intercept="-2.2"/></feComponentTransfer>'
                              f'<feOffset dy="{drop}"/><feComposite in2="grown" result="shape"/>'
                              f'<feFlood flood-color="{colour}"/><feComposite in2="shape" operator="in"/>')


def glint(shape: str, width: float = 7) -> str:
    return line(shape, WHITE, width, 0.85)


def sparkle(x: float, y: float, size: float, colour: str = WHITE) -> str:
    return place(swollen("M0,-10Q1.5,-1.5 10,0Q1.5,1.5 0,10Q-1.5,1.5 -10,0Q-1.5,-1.5 0,-10Z", colour, 0.6),
                 x, y, size=size / 10)
