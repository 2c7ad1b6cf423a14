"""Runs the built program as a user would, in a folder of its own."""
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import png

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("AMBLE_BUILD", ROOT / "build"))
AMBLE = BUILD / "amble"
SAMPLES = ROOT.parent / "shared" / "samples"


def wrap(degrees):
    return (degrees + 180) % 360 - 180


def speed(frame):
    return math.hypot(*frame["vel"])


def at(trace, time):
    """The first frame that ends at or after a time."""
    return next(frame for frame in trace if frame["t"] >= time - 1e-9)


def count(trace, field, name):
    return sum(frame[field].count(name) for frame in trace)


def started(trace):
    """Every action that started, in order."""
    return [name for frame in trace for name in frame["actions"]]


def pairs(items):
    return zip(items, items[1:])


def ground_height(rows, cell, x, z):
    """The height of the triangle at a point, worked out from the documented layout."""
    u, v = x / cell + (len(rows[0]) - 1) / 2, z / cell + (len(rows) - 1) / 2
    column, row = min(int(u), len(rows[0]) - 2), min(int(v), len(rows) - 2)
    u, v = u - column, v - row
    first, last = rows[row][column], rows[row + 1][column + 1]
    if u > v:
        return first * (1 - u) + rows[row][column + 1] * (u - v) + last * v
    return first * (1 - v) + rows[row + 1][column] * (v - u) + last * u


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = {name: value for name, value in os.environ.items()
                    if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env["XDG_CONFIG_HOME"] = str(self.folder / "config")
        # Up to GCC 13 the sanitizer misreads the size of a driver's thread-local block when it
        # lands at a certain offset, and its search for leaks then crashes.
        self.env["ASAN_OPTIONS"] = "intercept_tls_get_addr=0"
        self.write("flat.png", png.encode([[0] * 201] * 201))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def amble(self, *arguments, stdin=""):
        return subprocess.run([AMBLE, *map(str, arguments)], input=stdin, cwd=self.folder,
                              env=self.env, capture_output=True, encoding="utf-8",
                              errors="replace", timeout=120)

    def output(self, *arguments, stdin=""):
        """Runs it, expecting success with nothing to complain of."""
        result = self.amble(*arguments, stdin=stdin)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def trace(self, script, *arguments):
        """Plays a script, whose lines may be joined by semicolons."""
        text = self.output("--script", "-", "--trace", "-", *arguments,
                           stdin=script.replace(";", "\n"))
        return [json.loads(line) for line in text.splitlines()]

    def play(self, script, *arguments, terrain="flat.png"):
        return self.trace(script, "--headless", *(["--terrain", terrain] if terrain else []),
                          *arguments)

    def assert_refused(self, arguments, *words, status=2, stdin=""):
        """Expects one line of complaint that has all these words in it."""
        result = self.amble(*arguments, stdin=stdin)
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        for word in words:
            self.assertIn(word, result.stderr)

    def assert_near(self, value, expected, tolerance):
        if isinstance(expected, (list, tuple)):
            self.assertLessEqual(math.dist(value, expected), tolerance, (value, expected))
        else:
            self.assertAlmostEqual(value, expected, delta=tolerance)
