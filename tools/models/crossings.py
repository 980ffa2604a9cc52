"""Foot bridges, one for each people. Each is 12 long from front to back, and 4 wide."""

import random
from collections.abc import Callable

from ancient_town import TILE, WALL
from castle_pieces import STONE, TRIM
from forms import beam, finish, square_lathe, triangle_lathe, varied
from palette import DARK_WOOD, GOLD, NIGHT, PALE_WOOD, SANDSTONE, TEAL, VIOLET, WOOD
from sculpt import Outline, Shape, ball, box, extrude, join, lathe, tube

HALF_LENGTH = 6
RAIL_X = 1.85
RAIL_HEIGHT = 0.95

Height = Callable[[float], float]


def _stations(count: int, end: float = HALF_LENGTH) -> list[float]:
    return [end * (2 * k / count - 1) for k in range(count + 1)]


def _lengthways(outline: Outline, width: float, bevel: float = 0) -> Shape:
    """A slab from an outline of (y, z) pairs."""
    return extrude(outline, width, bevel).turn(z=90)


def _band(height: Height, low: float, high: float, end: float = HALF_LENGTH) -> Outline:
    places = _stations(12, end)
    return [(y, height(y) + low) for y in places] + [(y, height(y) + high) for y in reversed(places)]


def _deck(height: Height, count: int, *batches: tuple[str, ...]) -> Shape:
    rng, places = random.Random(count), _stations(count)
    return join(varied(beam((0, a + 0.01, height(a) - 0.08), (0, b - 0.01, height(b) - 0.08), 0.2, 3.8)
                       .paint(*batches[k % len(batches)]), rng, 0.08)
                for k, (a, b) in enumerate(zip(places, places[1:])))


def _finish(body: Shape, height: Height) -> None:
    rails = _lengthways(_band(height, -0.3, RAIL_HEIGHT, 5.6), 0.3).at(x=RAIL_X).mirrored()
    finish(body, _lengthways(_band(height, -0.4, 0), 4) + rails, strength=0)


def bridge_round() -> None:
    def height(y: float) -> float:
        return 0.9 * (1 - (y / HALF_LENGTH) ** 2)
    post = lathe([(0.14, -0.3), (0.13, 1), (0.08, 1.06)], 7, 180).paint(*WOOD)
    post += ball(0.17, 7, 4).at(z=1.17).paint(*TEAL)
    side = join(post.at(y=y, z=height(y)) for y in _stations(4, 5.5))
    side += join(tube([(0, y, height(y) + z) for y in _stations(8, 5.5)], radius, 5, False).paint(*colours)
                 for z, radius, colours in ((0.88, 0.09, TEAL), (0.45, 0.055, PALE_WOOD)))
    side += _lengthways(_band(height, -0.45, 0.08), 0.3).paint(*DARK_WOOD)
    _finish(_deck(height, 20, PALE_WOOD) + side.at(x=RAIL_X).mirrored(), height)


def bridge_square() -> None:
    def height(y: float) -> float:
        return min((HALF_LENGTH - abs(y)) * 0.2, 0.6)
    post = square_lathe([(0.22, -1.5), (0.22, 1.05)], caps=False).paint(*WALL)
    post += square_lathe([(0.29, 1.03), (0.29, 1.2), (0.2, 1.28)]).paint(*TILE)
    side = join(post.at(y=y, z=height(y)) for y in (-5.6, -3, 0, 3, 5.6))
    side += join(beam((0, a, height(a) + 0.82), (0, b, height(b) + 0.82), 0.2, 0.28).paint(*TILE)
                 for a, b in ((-5.6, -3), (-3, 3), (3, 5.6)))
    side += join(box((0.16, 0.24, 0.8)).at(y=y, z=height(y) + 0.4).paint(*WALL)
                 for y in (0.75, 1.5, 2.25, 3.87, 4.73)).mirrored(1)
    side += _lengthways(_band(height, -0.55, 0.16), 0.34).paint(*SANDSTONE)
    _finish(_deck(height, 12, WALL[1:], WALL[:2]) + side.at(x=RAIL_X).mirrored(), height)


def bridge_triangle() -> None:
    def height(y: float) -> float:
        return (HALF_LENGTH - abs(y)) * 0.13

    def truss(start: float, end: float, rise: float) -> Shape:
        middle = (start + end) / 2
        apex = (0, middle, height(middle) + rise)
        return join(beam((0, y, height(y)), apex, 0.2).paint(*VIOLET) for y in (start, end)) \
            + triangle_lathe([(0, -0.25), (0.25, 0), (0, 0.55)], 8).at(*apex).paint(*GOLD)
    side = truss(-1.9, 1.9, 2.1) + truss(1.9, 5.6, 1.5).mirrored(1)
    side += beam((0, 0, height(0) + 0.85), (0, 5.6, height(5.6) + 0.85), 0.13).paint(*TRIM).mirrored(1)
    side += triangle_lathe([(0.36, -0.3), (0.2, 1.05), (0, 1.4)], 8).at(y=5.6).paint(*STONE).mirrored(1)
    side += _lengthways(_band(height, -0.5, 0.12), 0.3).paint(*NIGHT)
    _finish(_deck(height, 14, STONE[1:], TRIM) + side.at(x=RAIL_X).mirrored(), height)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (bridge_round, bridge_square, bridge_triangle)
}
