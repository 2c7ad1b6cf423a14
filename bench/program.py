"""Times the program as a user meets it: starting, drawing, and running with no window.

    python3 bench/program.py AMBLE [OPTION]...

The options, such as --terrain FILE, go to every run. It needs a display.
"""
import json
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

ROUNDS = 3
WALK = "0 press W\n5 end\n"
SPRINT_AND_ORBIT = ("0 press W\n0 press LeftShift\n0 pad 0 connect\n0 pad 0 axis RightX 0.6\n"
                    "5 end\n")
CIRCLE_SECONDS = 7200
CIRCLE = f"0 press W\n0 pad 0 connect\n0 pad 0 axis LeftX 0.2\n{CIRCLE_SECONDS} end\n"


class Run(NamedTuple):
    first_line: float  # s; the trace starts once the first frame has been presented
    total: float  # s
    frames: list[float]  # s each
    megabytes: float


def run(command: list[str], script: str) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen([*command, "--script", "-"], text=True,
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdin and process.stdout
    process.stdin.write(script)
    process.stdin.close()
    process.stdout.readline()
    first_line = time.perf_counter() - started
    times = [json.loads(line)["t"] for line in process.stdout.read().splitlines()]
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit("bench: the program failed")
    return Run(first_line, time.perf_counter() - started,
               [after - before for before, after in zip(times, times[1:])], usage.ru_maxrss / 1024)


def report(what: str, values: list[float], unit: str) -> None:
    print(f"{what:<48}{statistics.median(values):8.1f} {unit}", flush=True)


def windowed(command: list[str]) -> list[str]:
    return [*command, "--size", "1280x720", "--trace", "-", "--set", "window.fps_limit=0",
            "--set", "window.vsync=off"]


def time_window(command: list[str]) -> None:
    command = windowed(command)
    walks = [run(command, WALK) for _ in range(ROUNDS)]
    report("time to first frame", [1e3 * walk.first_line for walk in walks], "ms")
    report("peak memory", [walk.megabytes for walk in walks], "MB")
    report("mean frame, running", [1e3 * statistics.mean(walk.frames) for walk in walks], "ms")
    orbits = [run(command, SPRINT_AND_ORBIT).frames for _ in range(ROUNDS)]
    report("median frame, sprinting and orbiting",
           [1e3 * statistics.median(frames) for frames in orbits], "ms")
    report("slowest 1% of those frames",
           [1e3 * statistics.quantiles(frames, n=100)[-1] for frames in orbits], "ms")


def time_headless(command: list[str]) -> None:
    command = [*command, "--headless"]
    starts = [run(command, "").total for _ in range(ROUNDS)]
    report("headless start", [1e3 * start for start in starts], "ms")
    report("headless frame: two ticks, camera, clip weights",
           [1e6 * (run(command, CIRCLE).total - start) / (60 * CIRCLE_SECONDS) for start in starts],
           "us")


if __name__ == "__main__":
    print(f"The median of {ROUNDS} runs:")
    time_window(sys.argv[1:])
    time_headless(sys.argv[1:])
