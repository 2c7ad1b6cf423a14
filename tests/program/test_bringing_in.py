"""Bare arguments, scripted drops, files that change during a run, and --inspect."""
import base64
import json
import subprocess

import fbx
import gltf
import levels
import png
from harness import AMBLE, Case, at, speed


def plateau(value, side=101):
    """With the default height, a tenth of its side, 255 is 10 m."""
    return png.encode([[value] * side] * side)


def without_mesh(text):
    document = json.loads(text)
    document["nodes"] = [{"name": "Body"}]
    del document["meshes"], document["materials"]
    return json.dumps(document)


class Files(Case):
    def setUp(self):
        super().setUp()
        self.write("hero.gltf", gltf.square(clips=["Hero Idle"]))
        self.write("other.gltf", gltf.square(clips=["Other Idle", "Other Run"]))
        self.write("run.gltf", without_mesh(gltf.square(clips=["Lent Run"])))
        self.write("high.png", plateau(255))
        self.write("room.obj", levels.obj(levels.floor(y=7)))


class BareArguments(Files):
    def bare(self, *names):
        return self.play("0.5 press W; 1.5 end", *names, terrain=None)

    def test_they_are_the_same_as_options_in_any_order(self):
        expected = self.bare("--model", "hero.gltf", "--terrain", "high.png", "--clips", "run.gltf")
        self.assertEqual([at(expected, 0.4)["clip"], expected[-1]["clip"], expected[-1]["pos"][1]],
                         ["Hero Idle", "Lent Run", 10])
        self.assertEqual(self.bare("hero.gltf", "high.png", "run.gltf"), expected)
        self.assertEqual(self.bare("run.gltf", "high.png", "--model", "hero.gltf"), expected)

    def test_a_later_character_lends_its_clips(self):
        trace = self.bare("hero.gltf", "other.gltf", "flat.png")
        self.assertEqual(trace[-1]["clip"], "Other Run")

    def test_a_models_own_texture_is_not_taken_for_a_heightmap(self):
        self.write("coat.gltf", gltf.square(clips=["Idle"], texture="high.png"))
        self.assertEqual(self.bare("./high.png", "coat.gltf", "flat.png")[-1]["pos"][1], 0)

    def test_nor_is_a_map_of_its_own_that_amble_does_not_draw(self):
        model, scene = gltf.Square(clips=["Idle"]), fbx.rigged()
        model.update(images=[{"uri": "high.png"}], textures=[{"source": 0}])
        model.material["occlusionTexture"] = {"index": 0}
        scene.paint(3, (1, 1, 1), "high.png", slot="NormalMap")
        for name, content in (("a.gltf", model.text()), ("a.fbx", scene.text())):
            with self.subTest(name):
                trace = self.bare("high.png", self.write(name, content), "flat.png")
                self.assertEqual(trace[-1]["pos"][1], 0)

    def test_a_whole_download_can_be_given(self):
        self.write("coat.gltf", gltf.square(clips=["Own Idle"], texture="high.png"))
        rest = ["high.png", self.write("License.txt", "CC0"), self.write("README", "Hello"),
                self.write("Textures/a.png", "").split("/")[0]]
        for model in (["coat.gltf"], ["--model", "coat.gltf"]):
            last = self.bare(*model, *rest, "flat.png")[-1]
            self.assertEqual((last["clip"], last["pos"][1]), ("Own Idle", 0))
        self.assert_refused(["--headless", "License.txt"], "License.txt")

    def test_what_is_unclear_is_refused(self):
        self.assert_refused(["--headless", "room.obj"], "room.obj", "--model", "--level")
        self.assert_refused(["--headless", "high.png", "flat.png"], "high.png", "--texture")
        self.assert_refused(["--headless", "--model", "run.gltf"], "run.gltf", "--clips")
        self.assert_refused(["--headless", "absent.glb"], "absent.glb", "cannot be read")
        self.assert_refused(["--headless", *(f"{i}.glb" for i in range(257))], "limit of 256")


class Drops(Files):
    def test_a_character_takes_over_in_stride(self):
        script = "0 press W; 2 end"
        trace = self.play(script + "; 1 drop other.gltf")
        self.assertEqual([at(trace, time)["clip"] for time in (0.9, 2)], ["Run", "Other Run"])
        self.assertEqual([frame["pos"] for frame in trace],
                         [frame["pos"] for frame in self.play(script)])

    def test_clips_join_the_character_and_leave_with_it(self):
        trace = self.play("0 press W; 1 drop run.gltf; 2 drop hero.gltf; 3 end", "hero.gltf")
        self.assertEqual([at(trace, time)["clip"] for time in (0.9, 1.9, 2.9)],
                         ["Hero Idle", "Lent Run", "Hero Idle"])

    def test_a_heightmap_replaces_the_world_with_a_cut(self):
        trace = self.play("0 press W; 1 drop high.png; 1.5 end", "--level", "room.obj",
                          terrain=None)
        self.assertEqual({frame["pos"][1] for frame in trace}, {7, 10})
        for frame in trace:
            self.assert_near(frame["camera"]["pivot"][1], frame["pos"][1] + 1.4, 0.01)
        self.assertGreater(speed(trace[-1]), 5)

    def test_a_plain_model_is_asked_about(self):
        self.write("post.obj", levels.obj(levels.box((-1, 5, -1), (1, 7, 1))))
        for answer, clip, height in [("tap Enter", None, 0), ("tap Escape", "Idle", 0),
                                     ("tap Down; 2.2 tap Enter", "Idle", 7),
                                     ("pad 0 tap DpadUp; 2.2 pad 0 tap A", "Idle", 7),
                                     ("pad 0 tap Start", "Idle", 0)]:
            with self.subTest(answer):
                trace = self.play(f"0 pad 0 connect; 1 drop post.obj; 2 {answer}; 3 end")
                self.assertEqual([at(trace, 1.9)[key] for key in ("state", "clip")],
                                 ["pause", "Idle"])
                last = trace[-1]
                self.assertEqual((last["state"], last["clip"], last["pos"][1]),
                                 ("play", clip, height))
                self.assertTrue(all(frame["grounded"] for frame in trace))

    def test_a_question_during_a_pause_leaves_it_paused(self):
        trace = self.play("0 tap Escape; 0.2 tap F2; 0.4 tap Enter; 1 drop room.obj; "
                          "2 tap Down; 2.2 tap Enter; 3 end")
        self.assertEqual((trace[-1]["state"], trace[-1]["pos"][1]), ("pause", 7))

    def test_one_bad_file_leaves_everything_as_it_was(self):
        script = "0 press W\n2 end\n"
        self.write("cut.png", plateau(9)[:60])
        for names in (["cut.png"], ["hero.gltf", "cut.png"], ["high.png", "absent.glb"], ["."]):
            with self.subTest(names):
                result = self.amble("--headless", "flat.png", "--script", "-", "--trace", "-",
                                    stdin=script + "".join(f"1 drop {name}\n" for name in names))
                self.assertEqual(result.returncode, 0)
                self.assertIn(f"Not loaded: {names[-1]}: ", result.stderr)
                self.assertEqual([json.loads(line) for line in result.stdout.splitlines()],
                                 self.play(script))


class Changes(Files):
    def start(self, script, *arguments):
        """The run waits for its trace to be read, and the pipe holds under 0.1 s of that."""
        self.game = subprocess.Popen(
            [AMBLE, "--headless", "--fps", "2000", "--trace", "-", *arguments, "--script",
             self.write("s", script.replace(";", "\n") + "\n99 end")],
            cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            text=True)
        self.addCleanup(self.game.__exit__, None, None, None)
        self.addCleanup(self.game.kill)
        return self.later()

    def later(self):
        return json.loads([self.game.stdout.readline() for _ in range(1400)][-1])

    def test_a_heightmap_reloads_under_a_player_who_stays_put(self):
        self.start("0 press W; 0.2 release W; 0.2 mouse 200 50; 0.2 scroll 1",
                   "high.png", "--heading", "30")
        before = self.later()
        for value, height in [(51, 2), (204, 8)]:
            self.write("high.png", plateau(value))
            after = self.later()
            self.assert_near(after["pos"], [before["pos"][0], height, before["pos"][2]], 1e-4)
            for key in ("yaw", "pitch", "distance"):
                self.assert_near(after["camera"][key], before["camera"][key], 0.01)

    def test_a_player_who_is_off_the_new_map_starts_again(self):
        self.start("", "high.png", "--spawn", "40,40")
        self.write("high.png", plateau(255, side=11))
        self.assert_near(self.later()["pos"], [0, 1, 0], 1e-4)

    def test_models_clips_and_levels_reload(self):
        self.start("0 press A", "--level", "room.obj", "hero.gltf", "run.gltf")
        self.write("room.obj", levels.obj(levels.floor(y=9)))
        self.write("run.gltf", without_mesh(gltf.square(clips=["New Run"])))
        after = self.later()
        self.assertEqual((after["pos"][1], after["clip"]), (9, "New Run"))

    def test_a_bad_save_is_told_once_and_the_next_good_one_loads(self):
        self.start("", "hero.gltf", "flat.png")
        self.write("hero.gltf", "{")
        self.assertEqual([self.later()["clip"], self.later()["clip"]], ["Hero Idle"] * 2)
        self.write("hero.gltf", gltf.square(clips=["Mended Idle"]))
        self.assertEqual(self.later()["clip"], "Mended Idle")
        self.game.kill()
        complaint, = self.game.stderr.read().splitlines()
        self.assertIn("Not reloaded: hero.gltf", complaint)

    def test_a_change_to_a_side_file_reloads_its_model(self):
        self.write("coat.gltf", gltf.square(clips=["Idle"], texture="high.png"))
        self.start("", "coat.gltf", "flat.png")
        self.write("high.png", "no longer a picture")
        self.later()
        self.game.kill()
        self.assertIn("high.png", self.game.stderr.read())

    def test_a_buffer_that_is_written_after_its_model_is_waited_for(self):
        self.start("", "hero.gltf", "flat.png")
        document = json.loads(gltf.square(clips=["Late Idle"]))
        buffer, = document["buffers"]
        data, buffer["uri"] = base64.b64decode(buffer["uri"].split(",")[1]), "late.bin"
        self.write("hero.gltf", json.dumps(document))
        self.assertEqual(self.later()["clip"], "Hero Idle")
        self.write("late.bin", data)
        self.assertEqual(self.later()["clip"], "Late Idle")

    def test_settings_for_files_apply_during_play(self):
        self.start("", "other.gltf", "high.png", "--config", self.write("a.ini", "#"))
        self.write("a.ini", "[terrain]\nheight = 3\n[clips]\nidle = Other Run\n")
        after = self.later()
        self.assertEqual((after["pos"][1], after["clip"]), (3, "Other Run"))


class Inspect(Files):
    def inspect(self, *arguments):
        line, = self.output("--inspect", *arguments).splitlines()
        return json.loads(line)

    def test_a_heightmap(self):
        self.write("a.png", png.encode([[7, 300, 9], [60000, 8, 8]], depth=16))
        self.assertEqual(self.inspect("a.png"),
                         {"kind": "heightmap", "columns": 3, "rows": 2, "min": 7, "max": 60000})

    def test_a_model_with_more_clips(self):
        self.write("a.gltf", gltf.square(2, clips=['Idle "é"']))
        self.assertEqual(self.inspect("a.gltf", "--clips", "run.gltf"), {
            "kind": "model", "triangles": 2, "joints": 0, "size": [2, 2, 0],
            "clips": [{"name": 'Idle "é"', "seconds": 1}, {"name": "Lent Run", "seconds": 1}],
            "roles": {"idle": 'Idle "é"', **dict.fromkeys(["walk", "run", "jump", "fall"],
                                                          "Lent Run")}})

    def test_clips_alone_and_a_level(self):
        clips, level = self.inspect("run.gltf"), self.inspect("room.obj")
        self.assertEqual((clips["triangles"], clips["roles"]["run"]), (0, "Lent Run"))
        self.assertEqual((level["size"], set(level["roles"].values())), ([20, 0, 20], {None}))

    def test_a_bad_file_is_refused(self):
        self.assert_refused(["--inspect", self.write("a.glb", "text")], "a.glb")
        self.assert_refused(["--inspect", "high.png", "flat.png"], "one file")
