"""The application's icon: Kron's face, with less in it the smaller it is shown."""

from portraits import kron
from vector import GOLD, INK, WHITE, border, box, fill, inked, mirrored, oval, place

SIZES = (16, 32, 48, 256)
DIAL = "#fffdf4 #fff1d0"
MOUTH = "#8c2a3c"


def _tiny() -> str:
    """In the pixels of a 16 px icon, whose grid the features keep to. The origin is the top's middle."""
    case = inked(oval(0, 8.5, 6.8), GOLD, 0.7) + fill(oval(0, 8.5, 5.5), DIAL)
    crown = fill(box(-3, 0, 3, 2, 0.6), INK) + fill("M-2,0H2V2H-2Z", "#ffc21f")
    eyes = mirrored(fill(box(1, 5, 3, 8, 0.5), INK))
    moustache = mirrored(fill("M0,9H2V10H4V9H5V10.5L4,11H1L0,10Z", INK))
    return case + crown + eyes + fill("M-1,12H1V13H-1Z", MOUTH) + moustache


def _small() -> str:
    """Likewise for a 32 px icon."""
    crown = inked(box(-3, 1, 3, 4, 0.8), GOLD, 1)
    pushers = mirrored(place(inked(box(-1.5, -15.6, 1.5, -12, 0.8), GOLD, 1), y=17.5, turn=45))
    case = inked(oval(0, 17.5, 13.5), GOLD, 1) + inked(oval(0, 17.5, 10.6), DIAL, 0.6, "#a8551a")
    eyes = mirrored(fill(oval(4, 14, 2.4, 3.3), INK)) + fill("M-5,12h2v2h-2ZM3,12h2v2h-2Z", WHITE)
    mouth = inked("M-3.2,22H3.2C3.2,27.4 -3.2,27.4 -3.2,22Z", MOUTH, 0.7, "#5c1a30") \
        + fill(oval(0, 25.3, 1.6, 0.8), "#ff8585")
    moustache = mirrored(fill("M0,19.5C3,17.5 6,22 9.5,18C10,23.5 3,24 0,22Z", INK))
    return crown + pushers + case + eyes + mouth + moustache + fill(oval(0, 19.4, 1.5), "#f5a516")


def face(size: int) -> str:
    if size <= 16:
        return place(_tiny(), size / 2, size=size / 16)
    if size <= 32:
        return place(_small(), size / 2, size=size / 32)
    watch = kron(squat=True)
    return place(border(watch, 3.5, 2) + watch, size / 2, size * 0.553, size=size / 256)
