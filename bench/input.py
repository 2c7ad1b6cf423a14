"""Counts the instructions in a frame's update of the input library, with callgrind.

    python3 bench/input.py PROGRAM
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

FRAMES = 3000
FEW, MANY = 100, 1000  # bindings


class Count(NamedTuple):
    instructions: float  # a frame
    presses: int
    allocates: bool


def count(program: str, bindings: int, load: str) -> Count:
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        presses = subprocess.run(
            ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=update*",
             "--compress-strings=no", f"--callgrind-out-file={profile}",
             program, str(bindings), str(FRAMES), load],
            check=True, stdout=subprocess.PIPE, text=True).stdout
        text = profile.read_text()
    total = re.search(r"^totals: (\d+)", text, re.MULTILINE)
    assert total
    allocates = re.search(r"^fn=\w*alloc\n\S+ [1-9]", text, re.MULTILINE)
    return Count(int(total[1]) / FRAMES, int(presses), bool(allocates))


def main(program: str) -> None:
    print(f"A frame's input, with 64 actions and four pads, over {FRAMES} frames:")
    print(f"{'frame':<6}{'bindings':>9}{'instructions':>14}{'presses':>9}  allocates")
    counts = {(load, bindings): count(program, bindings, load)
              for load in ("idle", "busy") for bindings in (FEW, MANY)}
    for (load, bindings), result in counts.items():
        print(f"{load:<6}{bindings:>9}{result.instructions:>14.0f}{result.presses:>9}  "
              f"{'yes' if result.allocates else 'no'}")
    ratio = counts["busy", MANY].instructions / counts["busy", FEW].instructions
    print(f"Ten times the bindings cost {ratio:.1f} times as much.")


if __name__ == "__main__":
    main(sys.argv[1])
