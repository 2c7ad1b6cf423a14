"""Counts the instructions in animating a character for one frame, with callgrind.

    python3 bench/assets/pose.py BUILD_FOLDER
"""
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from callgrind import profile  # noqa: E402

FRAMES = 1000
BUDGET = 40_000


def main(build: Path) -> None:
    print(f"From choosing clips to joint matrices, with both feet placed, over {FRAMES} frames:")
    print(f"{'ground':<8}{'joints':>7}{'clips':>7}{'instructions':>14}{'bytes':>7}  allocates")
    for ground in ("hills", "stairs"):
        result = profile("counted", build / "bench" / "pose", FRAMES, ground)
        joints, blended, state = map(int, result.output.split())
        print(f"{ground:<8}{joints:>7}{blended / FRAMES:>7.1f}{result.instructions / FRAMES:>14.0f}"
              f"{state:>7}  {'yes' if result.allocates else 'no'}")
    print(f"The budget is {BUDGET} instructions. The bytes are what each character keeps.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
