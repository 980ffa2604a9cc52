"""Writes and reads Ogg Vorbis through vorbis-tools."""

import subprocess
from pathlib import Path

import numpy as np

from dsp import RATE, Signal, gain, peak

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SEAM_ERROR = -60
SEAM_TRIES = 16


def write(path: Path, x: Signal, quality: float) -> None:
    channels = np.atleast_2d(x)
    path.parent.mkdir(parents=True, exist_ok=True)
    # The stream's serial number is random unless given, which would change the file on every build.
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}",
               "--serial=1337", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)


def write_loop(path: Path, x: Signal, quality: float) -> None:
    """Vorbis codes the two ends separately, and their errors meet as a faint tick at the seam.

    An inaudible change of level gives different errors, so this keeps the version whose ends agree best.
    """
    errors: dict[float, float] = {}
    for attempt in range(SEAM_TRIES):
        scale = gain(-0.025 * attempt)
        write(path, x * scale, quality)
        error = read(path) - x * scale
        errors[scale] = peak(error[:, 0] - error[:, -1])
        if errors[scale] < gain(SEAM_ERROR):
            return
    write(path, x * min(errors, key=errors.__getitem__), quality)


def read(path: Path) -> Signal:
    """The decoded sound as (channels, frames)."""
    data = path.read_bytes()
    header = data.index(b"\x01vorbis")
    channels, rate = data[header + 11], int.from_bytes(data[header + 12:header + 16], "little")
    if rate != RATE:
        raise ValueError(f"{path} is at {rate} Hz")
    raw = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", path], capture_output=True, check=True)
    return np.frombuffer(raw.stdout, "<i2").reshape(-1, channels).T.astype(np.float64) / 32768
