"""Options, and what happens when one is wrong."""
import os
import re
import unittest

from harness import Case, ROOT


class CommandLine(Case):
    def test_help_and_the_manual_list_the_same_options(self):
        manual = (ROOT / "docs" / "command-line.md").read_text()
        self.assertEqual(re.findall(r"^  (--[\w-]+)", self.output("--help"), re.M),
                         re.findall(r"^\| `(--[\w-]+)", manual, re.M))

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^amble \d+\.\d+\.\d+\n$")

    def test_spawn_and_heading(self):
        start = self.play("", "--spawn", "-10.5, 20", "--heading", "-180")[0]
        self.assertEqual((start["pos"], start["heading"]), ([-10.5, 0, 20], 180))
        trace = self.play("1 end", "--spawn", "1,5,2", "--heading", "450")
        self.assertEqual((trace[0]["pos"], trace[0]["grounded"]), ([1, 5, 2], False))
        self.assertEqual((trace[-1]["pos"], trace[-1]["heading"]), ([1, 0, 2], 90))

    def test_bad_options_are_refused(self):
        for arguments, word in [
            ("--terain a.png", "--terrain"), ("hero.glb", "cannot be read"), ("--model", "FILE"),
            ("--trace --headless", "needs a value"), ("--headless=yes", "no value"),
            ("--fps 0", "range"), ("--size 1280", "WxH"), ("--size 0x5", "range"),
            ("--spawn 1", "X,Z"), ("--spawn 1,2,3,4", "X,Z"), ("--spawn 1,b", '"b"'),
            ("--heading north", "north"), ("--headless --screenshot a.png", "window"),
            ("--headless --terrain flat.png --spawn 101,0", "within 100"),
            ("--headless --trace nowhere/t", "nowhere/t"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), word)

    def test_a_missing_file_or_a_folder_is_named(self):
        (self.folder / "things").mkdir()
        for option in ("--terrain", "--model", "--config", "--script"):
            for name in ("100%s gone.txt", "things"):
                self.assert_refused([option, name], name, "cannot be read")

    def test_no_display(self):
        self.assert_refused([], "display", "--headless", status=1)

    def test_a_run_that_cannot_start_leaves_an_older_trace_alone(self):
        self.write("t.jsonl", "precious")
        self.assert_refused(["--trace", "t.jsonl", "--model", "gone.glb"], "gone.glb")
        self.assertEqual((self.folder / "t.jsonl").read_text(), "precious")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk_is_reported(self):
        self.assert_refused(["--headless", "--trace", "/dev/full"], "cannot write")
