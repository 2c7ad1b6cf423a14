"""Files dropped on the real window, and loads that take a while."""
import os
import subprocess

import gltf
import levels
import png
import xdnd
from desktop import PATIENCE, DesktopCase, wait_until
from harness import AMBLE, speed


def count_pixels(picture, colour):
    return sum(max(abs(a - b) for a, b in zip(pixel, colour)) < 16
               for row in picture for pixel in row)


AMBER, WARNING_RED = (0xff, 0xc6, 0x5c), (0x7a, 0x2a, 0x22)


class Dropping(DesktopCase):
    def drop(self, game, *names):
        xdnd.drop(self.display, int(self.window_of(game)), [self.folder / name for name in names])

    def picture(self, game):
        self.xdotool("key F12")
        path = wait_until(lambda: next(self.folder.glob("amble*.png"), None), "a screenshot")
        game.idle(0)
        picture = png.decode(path)
        path.unlink()
        return picture

    def endless_file(self, name):
        """Reading it waits for a writer that never comes."""
        os.mkfifo(self.folder / name)
        return name

    def test_a_character_and_a_heightmap_dropped_together(self):
        game = self.launch()
        self.drop(game, self.write("my hérö.gltf", gltf.square(clips=["Own Idle"])),
                  self.write("high.png", png.encode([[255] * 11] * 11)))
        game.wait(lambda frame: frame["clip"] == "Own Idle" and frame["pos"][1] == 10)

    def test_the_question_can_be_answered_with_the_mouse(self):
        game = self.launch()
        self.drop(game, self.write("room.obj", levels.obj(levels.floor(y=7))))
        game.wait(lambda frame: frame["state"] == "pause")
        game.idle()
        self.xdotool(f"mousemove --window {self.window_of(game)} 160 97 click 1")
        game.wait(lambda frame: frame["state"] == "play" and frame["pos"][1] == 7)

    def test_a_failure_is_shown(self):
        game = self.launch()
        self.assertLess(count_pixels(self.picture(game), WARNING_RED), 100)  # the hiker wears red
        self.drop(game, self.write("bad.glb", "not a model"))
        wait_until(lambda: count_pixels(self.picture(game), WARNING_RED) > 1000, "the warning")

    def test_play_goes_on_during_a_long_load_which_shows_progress(self):
        game = self.launch()
        before = count_pixels(self.picture(game), AMBER)
        self.drop(game, self.endless_file("slow.glb"))
        wait_until(lambda: count_pixels(self.picture(game), AMBER) > before + 40, "the bar")
        self.xdotool("keydown w")
        self.addCleanup(self.xdotool, "keyup w")
        game.wait(lambda frame: speed(frame) > 5)

    def test_a_long_first_load_has_a_window_that_can_be_closed(self):
        with subprocess.Popen([AMBLE, self.endless_file("slow.glb")], cwd=self.folder,
                              env=self.env) as process:
            self.addCleanup(process.kill)
            try:
                self.xdotool(f"search --sync --onlyvisible --pid {process.pid}")
            finally:
                process.terminate()
            self.assertEqual(process.wait(PATIENCE), 0)
