"""Builds whichever peers are to be had, and compares Amble with them on a fresh seed.

    python3 bench/controllers/contest.py BUILD [OPTION]...

BUILD holds `compare` and Amble's subject, and the options go to `compare`.
"""
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

PEERS = ("jolt", "bullet")  # the first one built is the baseline
JOLT_PACKAGE = "jolt-physics=5.5.0"


def say(message: str) -> None:
    print(f"bench: {message}", file=sys.stderr)


def succeeds(*command: str | Path) -> bool:
    """Shows the command's output only if it fails."""
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        sys.stderr.write(result.stdout)
    return result.returncode == 0


def jolt_prefix(build: Path) -> Path:
    """Where to look for Jolt, having first tried to fetch it if no place was named."""
    if named := os.environ.get("AMBLE_JOLT"):
        return Path(named).resolve()
    prefix = build / "jolt"
    if not (prefix / "include/Jolt").is_dir() and shutil.which("micromamba"):
        say(f"installing {JOLT_PACKAGE} in {prefix}")
        succeeds("micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", JOLT_PACKAGE)
    return prefix


def build_peers(folder: Path, jolt: Path) -> dict[str, Path]:
    subjects = {name: folder / f"{name}.so" for name in PEERS}
    # Neither an old subject nor CMake's memory of Jolt may stand in for a peer that has moved.
    for subject in subjects.values():
        subject.unlink(missing_ok=True)
    if succeeds("cmake", "-S", Path(__file__).parent / "peers", "-B", folder, "-UJolt_DIR",
                f"-DCMAKE_PREFIX_PATH={jolt}"):
        succeeds("cmake", "--build", folder, "--parallel")
    return {name: subject for name, subject in subjects.items() if subject.exists()}


def main(build: Path, options: list[str]) -> int:
    jolt = jolt_prefix(build)
    peers = build_peers(build / "peers", jolt)
    if "jolt" not in peers:
        say(f"going on without Jolt, which could not be built from {jolt}. It needs a C++ "
            "compiler, and either micromamba on PATH or AMBLE_JOLT naming where it is installed")
    if "bullet" not in peers:
        say("going on without Bullet. It needs a C++ compiler and Debian's libbullet-dev")
    seed = str(random.randrange(2 ** 32))  # a --seed among the options comes later, and wins
    return subprocess.call([build / "compare", "--seed", seed, *options,
                            *peers.values(), build / "amble_subject.so"])


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
