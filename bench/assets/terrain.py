"""Times a heightmap from the program's start to its first frame, against decoding it alone.

    python3 bench/assets/terrain.py BUILD [PNG | SIDE]...

It makes a 16-bit landscape 4097 samples a side, and one for each SIDE given. It needs a display.
"""
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

ROUNDS = 5
SIDE = 4097


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def generate(helper: Path, side: int, path: Path) -> Path:
    """It is streamed, since a child's peak memory is reported as no less than its parent's."""
    packer = zlib.compressobj(3)
    with subprocess.Popen([helper, "rows", str(side)], stdout=subprocess.PIPE) as rows, \
            path.open("wb") as file:
        assert rows.stdout
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIB4x", side, side, 16)))
        while block := rows.stdout.read(1 << 20):
            file.write(chunk(b"IDAT", packer.compress(block)))
        file.write(chunk(b"IDAT", packer.flush()) + chunk(b"IEND", b""))
    return path


def first_frame(amble: Path, path: Path) -> tuple[float, float]:
    """Seconds until the trace starts, just after the first frame, and the run's peak megabytes."""
    started = time.perf_counter()
    with subprocess.Popen([amble, "--terrain", path, "--size", "1280x720", "--fps", "60",
                           "--script", "-", "--trace", "-"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdin.write(b"0.1 end\n")
        process.stdin.close()
        process.stdout.readline()
        seconds = time.perf_counter() - started
        process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"bench: the program failed on {path}")
    return seconds, usage.ru_maxrss / 1024


def measure(amble: Path, helper: Path, path: Path) -> None:
    decodes, frames = [], []
    for _ in range(ROUNDS):
        decodes.append(float(subprocess.check_output([helper, "decode", path])))
        frames.append(first_frame(amble, path))
    decode, frame = statistics.median(decodes), statistics.median(run[0] for run in frames)
    print(f"{path.name:<28}{1e3 * decode:9.0f} ms{1e3 * frame:11.0f} ms{frame / decode:8.2f}"
          f"{max(run[1] for run in frames):11.0f} MB", flush=True)


def main(build: Path, maps: list[str]) -> None:
    amble, helper = build / "amble", build / "bench" / "terrain_map"
    print(f"{f'The median of {ROUNDS} runs':<28}{'stb_image':>12}{'first frame':>14}{'ratio':>8}"
          f"{'peak memory':>14}")
    with tempfile.TemporaryDirectory() as folder:
        for name in [str(SIDE), *maps]:
            made = Path(folder, f"{name}x{name}.png")
            measure(amble, helper, generate(helper, int(name), made) if name.isdigit()
                    else Path(name))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
