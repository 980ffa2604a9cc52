"""The ancients' town as it stood in the golden past. All of it is square."""

import random
from collections.abc import Callable

from forms import finish, panel, rectangle, solid_box, square_lathe, varied
from palette import BRASS, CREAM, FOLIAGE, GOLD, LIMESTONE, PANE, SANDSTONE, TEAL, WOOD
from sculpt import Outline, Shape, box, extrude, join

WALL = ("#e2b070", "#f8dfa8", "#fff2d0")
TILE = ("#2c5fae", "#5fa6e8")


def square(half: float) -> Outline:
    return rectangle(-half, -half, half, half)


def relief(width: float, height: float, depth: float, bevel: float = 0.05) -> Shape:
    """A bevelled block with no back, which stands `depth` proud of a wall at y = 0."""
    return extrude(rectangle(-width / 2, -height / 2, width / 2, height / 2), depth * 2, bevel, back=False)


def emblem(size: float) -> Shape:
    """The ancients' mark: squares within squares."""
    return relief(size, size, 0.07, 0.04).paint(*GOLD) + panel(square(size * 0.3)).at(y=-0.085) \
        .paint(TEAL[0]) + panel(square(size * 0.13)).at(y=-0.1).paint(GOLD[2])


def _mass(profile: Outline, colours: tuple[str, ...], caps: bool = False) -> Shape:
    return square_lathe(profile, 0.1 / profile[0][0], caps).paint(*colours)


def _storey(half: float, low: float, high: float) -> Shape:
    """Walls, with a frieze of tiles under a cornice and a flat roof."""
    walls = _mass([(half, low), (half, (low + high) / 2), (half, high - 0.3)], WALL)
    cornice = _mass([(half, high - 0.4), (half + 0.22, high - 0.28), (half + 0.22, high - 0.06),
                     (half + 0.14, high)], TEAL)
    roof = _mass([(half + 0.14, high), (half - 0.1, high)], TEAL[1:]) \
        + _mass([(half - 0.1, high), (0, high)], SANDSTONE[2:])
    count = round(half * 2.4)
    frieze = join(panel(square(0.11)).at((k - (count - 1) / 2) * 0.74, -half - 0.015, high - 0.64)
                  for k in range(count))
    return walls + cornice + roof + frieze.around(4).paint(*TILE)


def _plinth(half: float, height: float = 0.5) -> Shape:
    return _mass([(half + 0.15, 0), (half + 0.15, height - 0.1), (half, height)], SANDSTONE[:2])


def _cap(half: float, steps: int) -> Shape:
    """A stepped roof."""
    return join(_mass([(r, 0), (r, 0.32), (r - 0.07, 0.4), (0, 0.4)], TILE).at(z=0.4 * k)
                for k in range(steps) for r in [half * (1 - k / (steps + 0.3))])


def _window(size: float = 0.95) -> Shape:
    quarter = size * 0.18
    panes = join(panel(square(quarter * 0.86)).at(x * quarter, -0.115, z * quarter)
                 for x in (-1, 1) for z in (-1, 1))
    return relief(size, size, 0.1).paint(*SANDSTONE[:2]) + panes.paint(*PANE)


def _door() -> Shape:
    frame = relief(1.6, 2.1, 0.22, 0.07).at(z=1.03).paint(*SANDSTONE)
    leaf = panel(rectangle(-0.55, 0, 0.55, 1.85)).at(y=-0.235).paint("#17607a", TEAL[0])
    panels = join(panel(square(0.18)).at(0.25, -0.25, z) for z in (0.5, 1, 1.5)).mirrored().paint(*TEAL)
    return frame + leaf + panels + box((1.9, 0.7, 0.16), 0.05).at(y=-0.35, z=0.08).paint(*LIMESTONE)


def _bricks(half: float, spots: Outline) -> Shape:
    rng = random.Random(2)
    return join(varied(relief(0.5, 0.3, 0.05, 0.04).paint(*SANDSTONE[1:]), rng).at(x, -half, z).turn(z=90 * k)
                for k, (x, z) in enumerate(spots))


def _topiary() -> Shape:
    return square_lathe([(0.2, 0), (0.28, 0.4), (0, 0.4)], caps=False).paint(*WOOD) \
        + box((0.62, 0.62, 0.62), 0.1).at(z=0.72).paint(*FOLIAGE)


def house_square() -> None:
    body = _plinth(2.1) + _storey(2.1, 0.4, 3.2) + _cap(1.75, 3).at(z=3.2) + _door().at(-0.75, -2.1)
    body += _window().at(1.05, -2.1, 1.55) + join(_window().at(x, -2.1, 1.55).turn(z=turn)
                                                  for x in (-0.9, 0.9) for turn in (90, 180, 270))
    body += _bricks(2.1, ((1.5, 0.75), (0, 0.8), (0.3, 0.75), (-1.5, 0.75))) + _topiary().at(0.75, -2.6)
    finish(body + box((0.4, 0.4, 0.4), 0.06).at(z=4.58).paint(*GOLD),
           solid_box(4.4, 4.4, 3.2) + solid_box(2.6, 2.6, 4), 0.5, 0.4)


def house_square_tall() -> None:
    body = _plinth(2) + _storey(2, 0.4, 3.2) + _door().at(0.65, -2) + _window(0.85).at(-1.1, -2, 1.55)
    body += join(_window().at(0, -2, 1.55).turn(z=turn) for turn in (90, 180, 270))
    upper = _storey(1.45, 3.2, 5.9) + _window().at(0, -1.45, 4.3).around(4) + _cap(1.2, 2).at(z=5.9)
    body += upper.at(-0.35, 0.4) + _topiary().at(1.5, -1.5, 3.2) + box((0.36, 0.36, 0.36), 0.06) \
        .at(-0.35, 0.4, 6.86).paint(*GOLD)
    body += _bricks(2, ((-1.3, 0.75), (1.2, 0.9), (-1.2, 1.2), (-1.3, 0.8)))
    finish(body, solid_box(4.2, 4.2, 3.2) + solid_box(2.9, 2.9, 5.9).at(-0.35, 0.4), 0.5, 0.4)


def tower_square() -> None:
    body = _plinth(1.9, 0.8) + _storey(1.9, 0.7, 3.6) + _storey(1.55, 3.6, 8.2) + _door().at(y=-1.95)
    body += (_window(0.8).at(y=-1.55, z=4.6) + emblem(1.2).at(y=-1.55, z=6.3)).around(4)
    piers = square_lathe([(0.22, 8.2), (0.22, 9.9)], caps=False).at(1.1, 1.1).around(4).paint(*WALL)
    bell = square_lathe([(0.55, 8.75), (0.38, 9), (0.3, 9.6), (0.05, 9.9)]).paint(*BRASS)
    eaves = square_lathe([(1.3, 9.8), (1.65, 9.95)], 0.06).paint(*TILE[:1])
    body += piers + bell + eaves + _cap(1.65, 3).at(z=9.95) + box((0.45, 0.45, 0.45), 0.07).at(z=11.36) \
        .paint(*GOLD)
    finish(body, solid_box(4, 4, 3.6) + solid_box(3.1, 3.1, 10), 0.5, 0.4)


def fence_square() -> None:
    """2 long, with its posts inset so that lengths laid end to end stay even."""
    post = square_lathe([(0.12, 0), (0.12, 0.74)], caps=False).paint(*LIMESTONE) \
        + box((0.32, 0.32, 0.16), 0.035).at(z=0.8).paint(*TEAL)
    rails = join(box((2, 0.15, 0.12), 0.025).at(z=z) for z in (0.14, 0.62)).paint(*SANDSTONE[1:])
    tile = box((0.36, 0.1, 0.38), 0.025).paint(*CREAM)
    tile += panel(square(0.09)).at(y=-0.06).around(2).paint(*TILE)
    baluster = square_lathe([(0.05, 0.18), (0.05, 0.58)], caps=False).paint(*CREAM).at(x=0.84)
    finish((post.at(x=0.5) + baluster).mirrored() + rails + tile.at(z=0.38),
           solid_box(2, 0.26, 0.8), 0.15, 0.4)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (house_square, house_square_tall, tower_square, fence_square)
}
