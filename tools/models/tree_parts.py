"""The few meshes that grown trees are instanced from. A tree uses hundreds, so each is very cheap."""

from collections.abc import Callable

from palette import NEUTRAL
from sculpt import Shape, blob, circle, emit, lathe, loft, mesh

LEAFY = ("#8496a8", "#dde4e0", "#ffffff")  # Cool underneath, whatever colour the game gives it.


def _ball() -> Shape:
    """Stretched to 1 along each axis, which an icosahedron of radius 0.5 falls short of."""
    shape = blob(0.5, 1)
    return shape.scale(*(0.5 / max(p[axis] for p in shape.points) for axis in range(3))) \
        .bend_normals(lambda p: p, 1)


def _tuft() -> Shape:
    """A dome of foliage with a scalloped hem, 1 across."""
    rings = [[(x * (1 - frill * (k % 2)), y * (1 - frill * (k % 2)), z + frill * (k % 2))
              for k, (x, y) in enumerate(circle(r, 8, turn))]
             for r, z, frill, turn in ((0.52, -0.3, 0.16, 0), (0.47, 0.08, 0.04, 0), (0.3, 0.38, 0, 0))]
    return loft([[(0, 0, -0.36)], *rings, [(0, 0, 0.5)]], False, 180).bend_normals(lambda p: p, 1)


def _branch() -> Shape:
    # One flat colour, since a gradient would show as a stripe at every joint.
    return lathe([(0.5, 0), (0.4, 1)], 6, 180).paint("#f2f2f2")


def _cone() -> Shape:
    cone = lathe([(0.5, 0), (0, 1)], 7, 180, caps=True).paint("#a9b8c0", "#ffffff")
    return cone.bend_normals(lambda p: (p.x, p.y, 0.2), 1)


def _frond() -> Shape:
    """Rises from the origin, and arches over toward the front."""
    ribs = ((0.13, 0, 0.3), (0.18, -0.08, 0.62), (0.13, -0.22, 0.87))
    points = [(0, 0, 0), *((side * x, y, z) for x, y, z in ribs for side in (1, -1)), (0, -0.45, 1)]
    blade = mesh(points, [(0, 1, 2), (2, 1, 3, 4), (4, 3, 5, 6), (6, 5, 7)], 180).two_sided()
    return blade.paint("#a9b8c0", *LEAFY[1:]).bend_normals(lambda _p: (0, 0, 1), 0.45)


def _bough() -> Shape:
    lobes = [1 - 0.13 * (k % 3 == 0) for k in range(15)]
    rings = [[(x * lobe, y * lobe, z + (1 - lobe) * lift) for (x, y), lobe in zip(circle(r, 15, 20), lobes)]
             for r, z, lift in ((0.47, -0.2, 0.4), (0.5, -0.06, 0), (0.42, 0, 0))]
    return loft([[(0, 0, -0.3)], *rings, [(0, 0, 0)]], False, 180).paint(LEAFY[0], "#aebcc0", *LEAFY[1:])


def tree() -> None:
    emit("branch", _branch().made_of("tint"))
    emit("fruit", lathe([(0, -0.48), (0.4, -0.28), (0.5, 0.1), (0.3, 0.44), (0, 0.44)], 6, 180)
         .paint(*NEUTRAL).made_of("tint"))
    leaves = {"leaf_round": _tuft().paint(*LEAFY), "clump": _ball().paint(*LEAFY),
              "leaf_cone": _cone(), "leaf_frond": _frond(), "bough": _bough()}
    for name, shape in leaves.items():
        emit(name, shape.made_of("foliage"))


MODELS: dict[str, Callable[[], None]] = {"parts/tree": tree}
