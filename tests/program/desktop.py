"""A private X display, and the real window playing on it in real time."""
import json
import os
import subprocess
import threading
import time

from harness import AMBLE, Case

PATIENCE = 30  # seconds; waits end as soon as what they wait for happens


def stop(process):
    process.terminate()
    process.wait()


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.01)
    return result


class Live:
    """A running window, and its trace so far."""

    def __init__(self, arguments, folder, env):
        self.process = subprocess.Popen([AMBLE, "--trace", "-", *arguments], cwd=folder, env=env,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.frames = []
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        for line in self.process.stdout:
            self.frames.append(json.loads(line))

    def wait(self, condition):
        """Returns the newest frame, once a new one meets the condition."""
        seen = len(self.frames)

        def newest():
            assert self.process.poll() is None, self.process.stderr.read()
            frame = self.frames[-1] if len(self.frames) > seen else None
            return frame if frame and condition(frame) else None
        return wait_until(newest, "a frame")

    def idle(self, seconds=0.3):
        """Lets some time and some frames pass."""
        until, frames = self.wait(bool)["t"] + seconds, len(self.frames) + 3
        return self.wait(lambda frame: frame["t"] >= until and len(self.frames) >= frames)

    def finish(self):
        """Waits for it to end, and returns its exit status and what it said."""
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.reader.join()
        return self.process.returncode, self.process.stderr.read()


class DesktopCase(Case):
    screen = (1024, 768)

    @classmethod
    def setUpClass(cls):
        read_end, write_end = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(write_end), "-noreset", "-nolisten",
                                   "tcp", "-screen", "0", "{}x{}x24".format(*cls.screen)],
                                  pass_fds=[write_end], stderr=subprocess.DEVNULL)
        cls.addClassCleanup(stop, server)
        os.close(write_end)
        with open(read_end) as number:
            cls.display = f":{int(number.readline())}"

    def setUp(self):
        super().setUp()
        self.env["DISPLAY"] = self.display
        # The pads' shim is loaded ahead of the sanitizer.
        self.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"

    def launch(self, *arguments, env=None):
        game = Live(["--terrain", "flat.png", "--set", "terrain.cell=10", "--size", "320x200",
                     *arguments], self.folder, {**self.env, **(env or {})})
        self.addCleanup(self.check_clean_exit, game)
        game.idle(0)
        return game

    def check_clean_exit(self, game):
        game.process.terminate()
        status, complaints = game.finish()
        game.process.stdout.close()
        game.process.stderr.close()
        self.assertEqual(status, 0, complaints)

    def picture(self, script, *arguments):
        """The last frame of a script in simulated time, as a PNG's bytes."""
        self.trace(script, "--terrain", "flat.png", "--size", "640x400", "--fps", 10,
                   "--screenshot", "last.png", *arguments)
        return (self.folder / "last.png").read_bytes()

    def tool(self, *command, stdin=None):
        return subprocess.run(list(map(str, command)), env=self.env, check=True, input=stdin,
                              timeout=PATIENCE, stdout=subprocess.PIPE, text=True).stdout

    def xdotool(self, words):
        return self.tool("xdotool", *words.split())

    def window_of(self, game):
        return self.xdotool(f"search --sync --onlyvisible --pid {game.process.pid}").strip()
