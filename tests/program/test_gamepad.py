"""The real window with virtual pads, which reach it through GLFW's own evdev code."""
import math

from desktop import DesktopCase
from harness import BUILD, count, speed, started

TOOLS = BUILD / "tests" / "vpad"


class Gamepad(DesktopCase):
    def setUp(self):
        super().setUp()
        self.env["VPAD_DIR"] = str(self.folder)
        self.vpad("init")

    def vpad(self, words):
        self.tool(TOOLS / "vpad", *words.split())

    def start(self, *arguments, **env):
        return self.launch(*arguments, env={"LD_PRELOAD": str(TOOLS / "vpad_shim.so"), **env})

    def test_both_kinds_of_pad_drive_look_and_jump(self):
        game = self.start()
        for jumps, model in enumerate(("xbox360", "ds4"), 1):
            self.vpad(f"plug 0 {model}")
            before = game.idle()
            self.vpad("axis 0 ly -1 rx 1")
            game.wait(lambda frame: speed(frame) > 5.99 and
                      frame["camera"]["orbit"] != before["camera"]["orbit"])
            self.vpad("button 0 a 1")
            game.wait(lambda frame: count(game.frames, "events", "land") == jumps)
            self.vpad("unplug 0")
            game.wait(lambda frame: speed(frame) == 0)

    def test_the_help_has_the_labels_of_the_pad_that_is_plugged_in(self):
        def help_with(model):
            self.vpad(f"plug 0 {model}")
            picture = self.picture(script, "--set", "window.hints=off")
            self.vpad("unplug 0")
            return picture

        script = "0 tap F1; 0.3 end"
        usual = self.picture(script, "--set", "window.hints=off")
        self.env["LD_PRELOAD"] = str(TOOLS / "vpad_shim.so")
        self.assertTrue(usual == help_with("xbox360") != help_with("ds4"))

    def test_a_pad_at_rest_does_nothing_and_its_trigger_is_a_throttle(self):
        self.vpad("plug 0 xbox360")
        game = self.start()
        self.vpad("axis 0 lx 0.1 ly 0.1")
        still = game.idle()
        self.assertEqual((still["pos"], still["heading"]), ([0, 0, 0], 0))
        self.vpad("axis 0 lx 0 ly 0 rt 0.55")
        game.wait(lambda frame: abs(speed(frame) - 3) < 0.05)
        self.vpad("axis 0 rt 0")
        game.wait(lambda frame: speed(frame) == 0)

    def test_a_pad_with_one_trigger_reads_zero_for_the_other(self):
        mapping = "03000000091200000100000000010000,Half pad,a:b0,lefty:a1,lefttrigger:a2,\n"
        self.vpad("plug 0 unknown")
        game = self.start(SDL_GAMECONTROLLERCONFIG=mapping)
        self.assertEqual(game.idle()["pos"], [0, 0, 0])
        self.vpad("axis 0 throttle 1")
        game.wait(lambda frame: frame["vel"][2] == -6)

    def test_a_pad_works_again_each_time_it_is_plugged_back_in(self):
        self.vpad("plug 0 xbox360")
        game = self.start()
        for slot, next_slot in ((0, 0), (0, 7), (7, 1)):
            self.vpad(f"hat {slot} up")
            game.wait(lambda frame: speed(frame) == 6)
            self.vpad(f"unplug {slot}")
            game.wait(lambda frame: speed(frame) == 0)
            self.vpad(f"plug {next_slot} xbox360")
            self.assertEqual(speed(game.idle()), 0)
        self.assertEqual(count(game.frames, "actions", "forward"), 3)

    def test_a_pad_is_ignored_while_another_window_has_the_focus(self):
        self.vpad("plug 0 xbox360")
        game = self.start()
        self.vpad("axis 0 ly -1")
        game.wait(lambda frame: speed(frame) == 6)
        self.launch()
        game.wait(lambda frame: speed(frame) == 0)
        self.vpad("button 0 a 1")
        game.idle()
        self.assertEqual(count(game.frames, "actions", "jump"), 0)
        self.xdotool(f"windowfocus {self.window_of(game)}")
        game.wait(lambda frame: speed(frame) == 6)

    def test_a_joystick_with_no_mapping_is_no_obstacle(self):
        self.vpad("plug 0 unknown")
        self.vpad("plug 1 ds4")
        game = self.start()
        self.vpad("axis 0 ly -1")
        self.assertEqual(speed(game.idle()), 0)
        self.vpad("button 1 start 1")
        game.wait(lambda frame: frame["state"] == "pause")

    def test_a_stick_rises_from_nothing_with_its_angle_kept(self):
        self.vpad("plug 0 xbox360")
        game = self.start("--set", "player.scheme=camera", "--set", "camera.auto_recentre=off")
        for push in (0.14, 0.3, 0.6, 1, 0.14):
            self.vpad(f"axis 0 lx {-0.6 * push} ly {-0.8 * push}")
            value = 6 * min(max((push - 0.15) / 0.8, 0), 1)
            game.idle()
            game.wait(lambda frame: math.dist(frame["vel"], [0.6 * value, 0, 0.8 * value]) < 0.01)

    def test_unplugging_fires_nothing_on_the_release(self):
        self.vpad("plug 0 xbox360")
        game = self.start("--set", "bindings.play.respawn=tap(Pad.B, 60)")
        self.vpad("button 0 b 1")
        game.wait(lambda frame: started(game.frames))
        self.vpad("unplug 0")
        game.wait(lambda frame: frame["clip"] == "Idle")
        game.idle()
        self.assertEqual(started(game.frames), ["crouch"])

    def test_a_joystick_is_bound_by_number_and_an_axis_counts_once_it_has_moved(self):
        self.vpad("plug 0 unknown")
        game = self.start("--set", "bindings.play.jump=Joy.Button2",
                          "--set", "bindings.play.forward=Joy.Axis1-",
                          "--set", "bindings.play.back=Joy.Axis2-")
        self.assertEqual(game.idle()["pos"], [0, 0, 0])  # though the throttle rests at -1
        self.vpad("axis 0 ly -1")
        game.wait(lambda frame: speed(frame) == 6)
        self.vpad("button 0 b2 1")
        game.wait(lambda frame: count(game.frames, "events", "land"))
        self.vpad("unplug 0")
        game.wait(lambda frame: speed(frame) == 0)
        self.assertEqual(started(game.frames), ["forward", "jump"])

    def test_mappings_come_from_files_and_the_variable_wins(self):
        def mapping(button):
            return f"03000000091200000100000000010000,Stick,{button}:b0,platform:Linux,"

        self.vpad("plug 0 unknown")
        for file, button, env, action in [
            ("config/amble/gamecontrollerdb.txt", "a", {}, "jump"),
            ("gamecontrollerdb.txt", "b", {}, "crouch"),
            ("gamecontrollerdb.txt", "b", {"SDL_GAMECONTROLLERCONFIG": mapping("start")}, "pause"),
        ]:
            self.write(file, f"# Mine\r\n{mapping(button)}\r\n")
            game = self.start(**env)
            self.vpad("button 0 b0 1")
            game.wait(lambda frame: started(game.frames))
            self.vpad("button 0 b0 0")
            self.assertEqual(started(game.frames), [action])
            game.process.terminate()
            game.finish()
