"""The prompt on the pause screen, and what it saves."""
import os
import resource
import signal
import subprocess
import unittest

from harness import AMBLE, Case, count, started

MINE = ("\ufeff# My settings\r\n[Player]\r\nrun_speed = 7.5 ; fast\r\n\r\n[bindings.play]\r\n"
        "  JUMP  =  Space, Pad.A   # hop\r\n\r\n# Looks\r\n[render]\r\nquality = low")
TO_JUMP = ["tap Escape", "tap F2"] + ["tap Down"] * 4


def script_of(events):
    return "0 pad 0 connect\n" + "".join(f"{i / 10} {event}\n" for i, event in enumerate(events))


class Rebinding(Case):
    def setUp(self):
        super().setUp()
        self.file = self.folder / self.write("a.ini", MINE)

    def text(self):
        return self.file.read_bytes().decode()

    def act(self, *events):
        return self.play(script_of(events), "--config", "a.ini")

    def arguments(self, *events):
        return ["--headless", "--terrain", "flat.png", "--trace", "-",
                "--script", self.write("s", script_of(events))]

    def test_an_action_that_set_overrides_keeps_its_line_in_the_file(self):
        result = self.amble(*self.arguments(*TO_JUMP, "tap Enter", "pad 0 tap B", "tap F1"),
                            "--config", "a.ini", "--set", "bindings.play.jump=J")
        self.assertIn("--set wins", result.stderr)
        self.assertEqual(self.text(), MINE)

    def test_a_stick_is_heard_in_the_direction_that_it_leans_most(self):
        self.act(*TO_JUMP, "tap Enter", "pad 0 stick Left 0.6 -0.8", "tap F1")
        self.assertIn("Pad.LeftStickUp, Space", self.text())

    def test_a_new_binding_works_at_once_and_after_a_restart(self):
        for event, line in [
            ("tap Comma", "Comma, Pad.A"), ("tap Semicolon", "Semicolon, Pad.A"),
            ("tap Equal", "Equal, Pad.A"), ("tap KpAdd", "KpAdd, Pad.A"),
            ("scroll -1", "Wheel.Down, Pad.A"), ("tap Mouse.Right", "Mouse.Right, Pad.A"),
            ("pad 0 axis RightX -1", "Pad.RightStickLeft, Space"),
        ]:
            with self.subTest(event):
                self.write("a.ini", MINE)
                trace = self.act(*TO_JUMP, "tap Enter", event, "pad 0 axis RightX 0", "tap Escape",
                                 "tap Escape", event)
                self.assertEqual(count(trace, "actions", "jump"), 1)
                self.assertEqual((trace[-1]["state"], trace[-1]["actions"][0]), ("play", "jump"))
                self.assertEqual(self.text(), MINE.replace("Space, Pad.A", line))
                self.assertIn("jump", started(self.act(event)))

    def test_it_works_by_pad_alone(self):
        taps = ["Start", "Y"] + ["DpadDown"] * 5 + ["DpadUp", "A", "B", "B", "Start", "B"]
        trace = self.act(*(f"pad 0 tap {button}" for button in taps))
        self.assertEqual(trace[-1]["actions"], ["jump", "crouch"])
        self.assertIn("Pad.B, Space   # hop", self.text())

    def test_a_chord_and_a_raw_axis_are_heard(self):
        self.act(*TO_JUMP, "tap Enter", "press LeftControl", "tap J", "release LeftControl",
                 "joy 1 connect", "tap Enter", "joy 1 axis 2 1")
        self.assertIn("=  Joy.Axis2+, Ctrl+J, Pad.A ", self.text())

    def test_a_new_key_leaves_the_throttle_alone_and_backspace_undoes_it(self):
        self.act("tap Escape", "tap F2", "tap Enter", "tap I")
        self.assertEqual(self.text(), MINE.replace(
            "hop\r\n", "hop\r\nforward = I, Pad.LeftStickUp, Pad.DpadUp\r\n") +
            "\r\n\r\n[bindings.tank]\r\nforward = Pad.RightTrigger\r\n")
        self.assertEqual(started(self.act("tap W", "pad 0 axis RightTrigger 1")), ["forward"])
        self.act("tap Escape", "tap F2", "tap Backspace")
        self.assertNotIn("forward", self.text())
        self.assertEqual(started(self.act("tap W", "tap I")), ["forward"])

    def test_restoring_takes_out_every_line_for_it_and_keeps_the_comments(self):
        self.write("a.ini", "[bindings.play]\njump = J # one\nwalk = V\njump = K\n")
        self.act(*TO_JUMP, "tap Backspace")
        self.assertEqual(self.text(), "[bindings.play]\n# one\nwalk = V\n")

    def test_escape_or_five_seconds_give_up_listening(self):
        for wait in ("tap Escape", "stall 5.1"):
            self.play(script_of([*TO_JUMP, "tap Enter", wait]) + "6 tap J", "--config", "a.ini")
            self.assertEqual(self.text(), MINE)

    def test_the_prompt_is_only_for_the_pause_screen(self):
        self.assertEqual(started(self.act("tap F2", "tap Enter", "tap J", "tap Backspace")), [])

    def test_a_link_is_followed_and_permissions_are_kept(self):
        real = self.folder / self.write("dotfiles/real.ini", MINE)
        real.chmod(0o640)
        self.file.unlink()
        self.file.symlink_to("dotfiles/real.ini")
        self.act(*TO_JUMP, "tap Enter", "tap J")
        self.assertTrue(self.file.is_symlink())
        self.assertIn("J, Pad.A", self.text())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
        self.assertEqual(list(real.parent.iterdir()), [real])

    def run_with_a_size_limit(self, on_reaching_it):
        def limit():
            signal.signal(signal.SIGXFSZ, on_reaching_it)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
        return subprocess.run([AMBLE, *self.arguments(*TO_JUMP, "tap Enter", "tap J"), "--config",
                               "a.ini"], cwd=self.folder, env=self.env, preexec_fn=limit,
                              capture_output=True, text=True, timeout=120)

    def test_a_crash_half_way_through_saving_leaves_the_old_file_whole(self):
        self.assertEqual(self.run_with_a_size_limit(signal.SIG_DFL).returncode, -signal.SIGXFSZ)
        self.assertEqual(self.text(), MINE)

    def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(self):
        result = self.run_with_a_size_limit(signal.SIG_IGN)
        self.assertEqual((result.returncode, self.text()), (0, MINE))
        self.assertRegex(result.stderr, "not saved.*a.ini")
        self.assertEqual(list(self.folder.glob("a.ini*")), [self.file])

    @unittest.skipIf(os.geteuid() == 0, "root may write anything")
    def test_a_read_only_file_is_left_alone(self):
        self.file.chmod(0o444)
        result = self.amble(*self.arguments(*TO_JUMP, "tap Enter", "tap J"), "--config", "a.ini")
        self.assertIn("not saved", result.stderr)
        self.assertEqual(self.text(), MINE)

    def test_a_file_that_can_no_longer_be_read_is_left_alone(self):
        arguments = self.arguments(*TO_JUMP, "tap Enter", "tap J")
        with subprocess.Popen([AMBLE, *arguments, "--config", "a.ini", "--fps", "4000"], text=True,
                              cwd=self.folder, env=self.env, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as game:
            game.stdout.readline()
            self.write("a.ini", MINE.encode("utf-16"))
            self.assertRegex(game.communicate()[1], "not saved.*UTF-16")
        self.assertEqual(self.file.read_bytes(), MINE.encode("utf-16"))

    def test_a_scripted_run_never_touches_the_users_own_file(self):
        self.file = self.folder / self.write("config/amble/amble.ini", MINE)
        result = self.amble(*self.arguments(*TO_JUMP, "tap Enter", "tap J", "tap Escape",
                                            "tap Escape", "tap J"))
        self.assertIn('"actions":["jump"]', result.stdout)
        self.assertRegex(result.stderr, "not saved.*--config")
        self.assertEqual(self.text(), MINE)
