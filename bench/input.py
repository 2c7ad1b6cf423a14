"""Counts the instructions in a frame's update of the input library, with callgrind.

    python3 bench/input.py PROGRAM
"""
import sys
from typing import NamedTuple

from callgrind import profile

FRAMES = 3000
FEW, MANY = 100, 1000  # bindings


class Count(NamedTuple):
    instructions: float  # a frame
    presses: int
    allocates: bool


def count(program: str, bindings: int, load: str) -> Count:
    result = profile("update", program, bindings, FRAMES, load)
    return Count(result.instructions / FRAMES, int(result.output), result.allocates)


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
