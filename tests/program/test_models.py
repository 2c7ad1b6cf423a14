"""--model, and the character that is built in."""
import subprocess
import sys
import unittest

import gltf
from harness import Case, ROOT, SAMPLES, at

HIKER = ROOT / "models" / "hiker.glb"
ROUTINE = "1 press X; 1 press W; 2 release X; 3 press Space; 3.3 end"


class Models(Case):
    def clips_played(self, model):
        trace = self.play(ROUTINE, "--model", model)
        return [at(trace, time)["clip"] for time in (1, 2, 3, 3.3)]

    def test_the_hiker_is_what_its_script_makes(self):
        made = self.folder / "made.glb"
        subprocess.run([sys.executable, "-B", HIKER.parent / "make_hiker.py", made], check=True)
        self.assertTrue(made.read_bytes() == HIKER.read_bytes(), "run models/make_hiker.py")

    def test_the_hiker_is_a_model_like_any_other(self):
        self.assertEqual(self.play(ROUTINE, "--model", HIKER), self.play(ROUTINE))

    def test_clips_are_found_by_name_and_traced_as_text(self):
        names = ['Rig|Idle "%s"\\', "Walk é", "RUNNING", "Death"]
        self.assertEqual(self.clips_played(self.write("a.gltf", gltf.square(clips=names))),
                         [*names[:3], "RUNNING"])

    def test_a_model_with_no_clips_still_plays(self):
        self.assertEqual(self.clips_played(self.write("a.gltf", gltf.square())), [None] * 4)

    def test_a_missing_texture_is_named_and_the_model_still_loads(self):
        result = self.amble("--headless", "--model",
                            self.write("a.gltf", gltf.square(texture="coat.png")))
        self.assertEqual(result.returncode, 0)
        self.assertIn("coat.png", result.stderr)

    def test_bad_files_are_refused(self):
        whole = HIKER.read_bytes()
        for name, content in [("empty.glb", b""), ("text.glb", b"a hero"),
                              ("start.glb", whole[:100]), ("half.glb", whole[:len(whole) // 2]),
                              ("points.obj", "v 0 0 0\nv 1 1 1\nl 1 2\n"),
                              ("speck.gltf", gltf.square(0)),
                              ("broken.gltf", gltf.square(float("nan")))]:
            with self.subTest(name):
                self.assert_refused(["--headless", "--model", self.write(name, content)], name)

    @unittest.skipUnless(SAMPLES.is_dir(), "the folder of public sample files is absent")
    def test_public_characters_play_their_own_clips(self):
        for name, clips in [("RobotExpressive.glb", ["Idle", "Walking", "Running", "Jump"]),
                            ("Fox.glb", ["Survey", "Walk", "Run", "Run"])]:
            self.assertEqual(self.clips_played(SAMPLES / "characters" / name), clips)
