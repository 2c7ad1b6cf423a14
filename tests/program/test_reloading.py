"""Edits to the settings file during a run."""
import json
import subprocess

from harness import AMBLE, Case, speed, started

FIRST, SECOND = "[bindings.play]\noverlay = J\n", "[bindings.play]\nhelp = J\n"


class Reloading(Case):
    def start(self, *arguments):
        """Starts a run that holds W and taps J ten times a second. It waits for its trace to be
        read, and at this frame rate the pipe holds only a few hundredths of a second."""
        self.write("a.ini", FIRST)
        self.write("s", "0 press W\n" + "".join(f"{i / 10} tap J\n" for i in range(600)))
        self.game = subprocess.Popen(
            [AMBLE, "--headless", "--fps", "4000", "--terrain", "flat.png", "--script", "s",
             "--trace", "-", "--config", "a.ini", *arguments], cwd=self.folder, env=self.env,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(self.game.__exit__, None, None, None)
        self.addCleanup(self.game.kill)
        self.run_for(0.3)

    def run_for(self, seconds):
        return [json.loads(self.game.stdout.readline()) for _ in range(int(4000 * seconds))]

    def settled(self):
        """What is going on from half a second after now."""
        self.run_for(0.5)
        trace = self.run_for(0.2)
        return set(started(trace)), speed(trace[-1])

    def complaints(self):
        self.game.kill()
        return self.game.stderr.read().splitlines()

    def test_an_edit_applies_within_half_a_second_and_held_keys_carry_on(self):
        self.start()
        self.write("a.ini", SECOND + "[player]\nrun_speed = 3\n")
        self.assertEqual(self.settled(), ({"help"}, 3))
        (self.folder / self.write("b.ini", FIRST)).replace(self.folder / "a.ini")
        self.assertEqual(self.settled(), ({"overlay"}, 6))
        self.assertEqual(self.complaints(), [])

    def test_set_still_wins(self):
        self.start("--set", "bindings.play.help=F1", "--set", "player.run_speed=2")
        self.write("a.ini", SECOND + "[player]\nrun_speed = 3\n")
        self.assertEqual(self.settled(), (set(), 2))

    def test_a_bad_edit_changes_nothing_and_is_reported_once(self):
        self.start()
        self.write("a.ini", SECOND + "jump = Spcae\n")
        for _ in range(2):
            self.assertEqual(self.settled(), ({"overlay"}, 6))
        self.write("a.ini", SECOND)
        self.assertEqual(self.settled(), ({"help"}, 6))
        complaint, = self.complaints()
        self.assertRegex(complaint, "a.ini:3.*Spcae.*Space")

    def test_a_missing_empty_or_half_written_file_wipes_nothing(self):
        self.start()
        (self.folder / "a.ini").unlink()
        self.assertEqual(self.settled(), ({"overlay"}, 6))
        self.write("a.ini", "")
        self.assertEqual(self.settled(), ({"overlay"}, 6))
        trace = []
        for length in range(1, len(FIRST) + 1, 2):
            self.write("a.ini", FIRST[:length])
            trace += self.run_for(0.1)
        self.write("a.ini", FIRST)
        trace += self.run_for(0.6)
        self.assertEqual(started(trace), ["overlay"] * (len(trace) // 400))
        self.assertEqual(self.complaints(), [])

    def test_settings_that_shape_the_world_wait_for_the_next_run(self):
        self.start()
        self.write("a.ini", SECOND + "[sim]\nrate = 10\n")
        self.assertEqual(self.settled(), ({"help"}, 6))
        trace = self.run_for(0.5)
        self.assert_near(trace[-1]["tick"] - trace[0]["tick"], 60, 1)
