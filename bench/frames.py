"""Times Amble's frames beside Godot's bare terrain, and on other maps.

    python3 bench/frames.py BUILD [HEIGHTMAP]...

The landscape for the comparison is the public eroded one, or a generated one if that is absent.
Each heightmap given is timed too, from its default spawn. It needs a display of 1280x720 or more.
"""
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import program
from assets.terrain import generate

ROUNDS = 3
HERE = Path(__file__).resolve().parent
ERODED = HERE.parents[1] / "shared" / "samples" / "heightmaps" / "erosion_513_16bit.png"


class Figures(NamedTuple):
    frame: float  # ms, the mean while walking
    first_frame: float  # ms
    megabytes: float


def time_godot(project: Path, heightmap: Path) -> Figures:
    with subprocess.Popen(["godot3", "--audio-driver", "Dummy", "--path", project], text=True,
                          env={**os.environ, "HEIGHTMAP": str(heightmap)}, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        lines = [line for line in process.stdout if line.startswith("{")]
        usage = os.wait4(process.pid, 0)[2]
    if not lines:
        sys.exit("bench: Godot gave no timings")
    timings = json.loads(lines[-1])
    return Figures(timings["frame_ms"], timings["first_frame_ms"], usage.ru_maxrss / 1024)


def time_amble(command: list[str]) -> Figures:
    walk = program.run(command, program.WALK)
    return Figures(1e3 * statistics.mean(walk.frames), 1e3 * walk.first_line, walk.megabytes)


def median(rounds: list[Figures]) -> Figures:
    return Figures(*(float(statistics.median(column)) for column in zip(*rounds)))


def unevenness(command: list[str]) -> float:
    """The mean of the slowest 1% of frames while sprinting and orbiting, over the median."""
    frames = sorted(frame for _ in range(ROUNDS)
                    for frame in program.run(command, program.SPRINT_AND_ORBIT).frames)
    return statistics.mean(frames[-max(len(frames) // 100, 1):]) / statistics.median(frames)


def report(name: str, figures: Figures, godot: Figures, command: list[str] | None) -> None:
    frame, first, memory = (f"{theirs / ours:.1f}x" for ours, theirs in zip(figures, godot))
    print(f"{name:<32}{figures.frame:7.1f} ms{frame:>6}{figures.first_frame:8.0f} ms{first:>7}"
          f"{figures.megabytes:7.0f} MB{memory:>6}",
          f"{unevenness(command):11.2f}" if command else "", flush=True)


def resized(source: Path, side: int, folder: Path) -> Path:
    path = folder / f"{side}.png"
    subprocess.run(["convert", source, "-resize", f"{side}x{side}", path], check=True)
    return path


def main(build: Path, maps: list[str], folder: Path) -> None:
    source = ERODED if ERODED.exists() else generate(build / "bench" / "terrain_map", 513,
                                                     folder / "generated.png")
    small, large = (resized(source, side, folder) for side in (1025, 4097))
    amble = program.windowed([str(build / "amble"), "--set", "render.quality=low"])
    on_small = [*amble, str(small), "--set", "terrain.height=96"]
    scenes = {"1025x1025, from 0,0": [*on_small, "--spawn", "0,0"],
              "4097x4097, from 0,0": [*amble, str(large), "--set", "terrain.height=384",
                                      "--spawn", "0,0"],
              "1025x1025, default spawn": on_small, "the island": amble,
              **{Path(path).name: [*amble, path] for path in maps}}
    project = Path(shutil.copytree(HERE / "godot", folder / "godot"))

    # Taking turns shares out whatever else the machine is doing.
    rounds = [[time_godot(project, small), *map(time_amble, scenes.values())]
              for _ in range(ROUNDS)]
    godot, *ours = (median(list(column)) for column in zip(*rounds))
    print(f"From {source.name}. The median of {ROUNDS} runs, and how many times less than Godot:")
    print(f"{'':<32}{'frame':>10}{'first frame':>17}{'memory':>17}{'slowest 1%':>18}")
    report("Godot, 1025x1025", godot, godot, None)
    for (name, command), figures in zip(scenes.items(), ours):
        report(name, figures, godot, command)
    print(f"A frame on the large map takes {ours[1].frame / ours[0].frame:.2f} times as long.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), sys.argv[2:], Path(scratch))
