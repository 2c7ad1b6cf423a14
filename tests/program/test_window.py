"""The real window, under a window manager, with real key and mouse events."""
import os
import re
import subprocess
import time
from pathlib import Path

import png
from desktop import DesktopCase, stop, wait_until
from harness import count, speed, started


def cpu_seconds(game):
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Window(DesktopCase):
    def setUp(self):
        super().setUp()
        manager = subprocess.Popen(["openbox", "--startup", "touch ready"], cwd=self.folder,
                                   env={**self.env, "HOME": str(self.folder)},
                                   stderr=subprocess.DEVNULL)
        self.addCleanup(stop, manager)
        wait_until((self.folder / "ready").exists, "the window manager")
        self.addCleanup(self.xdotool, "keyup w a space")

    def focus(self, game):
        self.xdotool(f"windowactivate --sync {self.window_of(game)}")
        game.idle()

    def start(self, *arguments):
        game = self.launch(*arguments)
        self.focus(game)
        return game

    def size_drawn(self, game):
        game.idle()
        self.xdotool("key F12")
        shot, = wait_until(lambda: list(self.folder.glob("amble-*.png")), "a screenshot")
        game.idle(0)
        size = png.size(shot)
        shot.unlink()
        return size

    def cursor_is_free(self, game):
        game.idle()
        self.xdotool("mousemove 1020 764")
        return re.match(r"x:1020 y:764 ", self.xdotool("getmouselocation")) is not None

    def test_keys_run_turn_and_jump(self):
        game = self.start()
        self.xdotool("keydown w")
        game.wait(lambda frame: speed(frame) == 6)
        game.idle(1)  # long enough for the key to repeat
        self.xdotool("keydown a key space XF86AudioPlay")
        game.wait(lambda frame: frame["heading"] > 20 and count(game.frames, "events", "land"))
        self.xdotool("keyup w a")
        game.wait(lambda frame: speed(frame) == 0)
        self.assertEqual([name for frame in game.frames for name in frame["actions"]],
                         ["forward", "left", "jump"])

    def test_the_mouse_orbits_and_the_wheel_zooms(self):
        game = self.start()
        self.xdotool("mousemove_relative -- 100 -40 click 4 click 1")
        game.wait(lambda frame: count(game.frames, "actions", "fire"))
        camera = game.idle(0.8)["camera"]
        self.assert_near([camera["orbit"], camera["pitch"]], [-15, -9], 0.01)
        self.assert_near(camera["distance"], 4.4, 0.01)

    def test_escape_pauses_and_frees_the_cursor(self):
        game = self.start()
        self.assertFalse(self.cursor_is_free(game))
        self.xdotool("key Escape")
        paused = game.wait(lambda frame: frame["state"] == "pause")
        self.assertTrue(self.cursor_is_free(game))
        self.assertEqual(game.idle()["tick"], paused["tick"])
        self.xdotool("key Escape")
        game.wait(lambda frame: frame["state"] == "play")
        self.assertFalse(self.cursor_is_free(game))

    def test_losing_focus_releases_the_keys_and_the_cursor(self):
        other = self.launch("--script", self.folder / self.write("s", "0 tap Escape"))
        game = self.start()
        self.xdotool("keydown w")
        game.wait(lambda frame: speed(frame) == 6)
        self.focus(other)
        game.wait(lambda frame: speed(frame) == 0)
        self.assertTrue(self.cursor_is_free(game))
        self.assertEqual(count(game.frames, "actions", "forward"), 1)

    def test_the_first_mouse_move_after_any_interruption_does_not_lurch(self):
        other = self.launch("--script", self.folder / self.write("s", "0 tap Escape"))
        self.xdotool("mousemove 900 700")
        game = self.start()

        def pause():
            self.xdotool("key Escape")
            self.assertTrue(self.cursor_is_free(game))
            self.xdotool("key Escape")

        def refocus():
            self.focus(other)
            self.assertTrue(self.cursor_is_free(game))
            self.focus(game)

        def fullscreen():
            self.xdotool("key F5")

        for moves, interrupt in enumerate([game.idle, pause, refocus, fullscreen, fullscreen], 1):
            interrupt()
            game.idle(0.5)
            self.xdotool("mousemove_relative 10 0")
            game.wait(lambda frame: frame["camera"]["orbit"] < -1.5 * moves + 1)
            camera = game.idle()["camera"]
            self.assert_near([camera["orbit"], camera["pitch"]], [-1.5 * moves, -15], 0.01)

    def test_it_follows_resizing_and_fullscreen(self):
        game = self.start()
        self.xdotool(f"windowsize --sync {self.window_of(game)} 401 303")
        self.assertEqual(self.size_drawn(game), (401, 303))
        self.xdotool("key F5")
        self.assertEqual(self.size_drawn(game), self.screen)
        self.xdotool("key F5")
        self.assertEqual(self.size_drawn(game), (401, 303))

    def test_the_limiter_sleeps_when_vsync_does_not_hold(self):
        game = self.start("--set", "window.fps_limit=5")
        first, busy, frames = game.wait(bool), cpu_seconds(game), len(game.frames)
        seconds = game.idle(1.5)["t"] - first["t"]
        self.assertLessEqual(len(game.frames) - frames, 5 * seconds + 2)
        self.assertLess(cpu_seconds(game) - busy, 0.6 * seconds)

    def test_it_idles_while_minimised(self):
        game = self.start("--set", "window.fps_limit=0", "--size", "1000x700")
        window = self.window_of(game)
        self.xdotool(f"windowminimize --sync {window}")
        game.idle()
        busy, began = cpu_seconds(game), time.monotonic()
        game.idle(1)
        self.assertLess(cpu_seconds(game) - busy, 0.05 * (time.monotonic() - began))
        self.xdotool(f"windowactivate --sync {window} keydown w")
        game.wait(lambda frame: speed(frame) == 6)

    def test_control_q_and_the_close_button_quit_cleanly(self):
        for keys in ("ctrl+q", "alt+F4"):
            game = self.start()
            self.xdotool(f"key {keys}")
            self.assertEqual(game.finish(), (0, ""))

    def test_the_close_button_works_even_if_quit_is_unbound(self):
        game = self.start("--set", "bindings.play.quit=none")
        self.xdotool("key alt+F4")
        self.assertEqual(game.finish(), (0, ""))

    def test_the_windows_own_events_can_be_bound(self):
        game = self.start("--set", "bindings.play.overlay=Window.Resize",
                          "--set", "bindings.play.help=Window.CursorLeave")
        window = self.window_of(game)
        self.xdotool("key Escape")
        game.idle()
        self.xdotool(f"mousemove --window {window} 20 20")
        game.idle()
        before = len(game.frames)
        self.xdotool(f"mousemove 1020 764 windowsize --sync {window} 401 303")
        game.wait(lambda frame: set(started(game.frames[before:])) == {"overlay", "help"})

    def test_the_users_own_file_is_made_by_a_rebinding(self):
        game = self.start()
        for key in ("Escape", "F2", "Up", "Return", "semicolon"):
            self.xdotool(f"key {key}")
            game.idle(0.1)
        file = self.folder / "config" / "amble" / "amble.ini"
        wait_until(file.exists, "the file")
        self.assertEqual(file.read_text(), "[bindings.play]\nscreenshot = Semicolon\n")

    def test_the_users_own_file_is_read_when_it_appears(self):
        game = self.start()
        self.write("config/amble/amble.ini", "[bindings.play]\njump = J\n")
        game.idle(1)
        self.xdotool("key space j")
        game.wait(lambda frame: count(game.frames, "events", "land"))
        self.assertEqual(started(game.frames), ["jump"])

    def test_a_bad_edit_is_shown_on_screen_until_it_is_put_right(self):
        def warning_shows():
            game.idle(1)
            self.xdotool("key F12")
            shot, = wait_until(lambda: list(self.folder.glob("amble-*.png")), "a screenshot")
            game.idle(0)
            top = [pixel for row in png.decode(shot)[:30] for pixel in row]
            shot.unlink()
            return sum(red > 1.7 * green for red, green, _ in top) > 0.1 * len(top)

        game = self.start("--config", self.write("a.ini", ""))
        self.write("a.ini", "[bindings.play]\njump = Spcae\n")
        self.assertTrue(warning_shows())
        self.write("a.ini", "[bindings.play]\njump = Space\n")
        self.assertFalse(warning_shows())

    def test_the_overlay_gives_way_to_a_page_that_would_lie_over_it(self):
        for page in ("0.1 tap F1", "0.1 tap Escape; 0.2 tap F2"):
            with self.subTest(page):
                script = f"{page}; 0.4 end"
                self.assertTrue(self.picture(script) == self.picture("0 tap F3;" + script))

    def test_on_azerty_the_same_places_move_and_the_hint_has_their_labels(self):
        wasd = self.picture("0.1 end")
        zqsd = self.picture("0.1 end", "--set", "bindings.play.forward=Z",
                            "--set", "bindings.play.left=Q")
        self.addCleanup(self.tool, "setxkbmap", "us")
        self.tool("setxkbmap", "fr")
        self.assertTrue(wasd != zqsd == self.picture("0.1 end"))

        game = self.start()
        self.xdotool("key 25 38")  # X's codes for the places of W and A
        game.wait(lambda frame: started(game.frames) == ["forward", "left"])
