"""Loading a level, starting in it, and playing in it."""
import math
import unittest

import levels
from harness import SAMPLES, Case, at, count, pairs, speed
from levels import box, flipped, floor

WALL = box((-10, 0, 5), (10, 4, 5.02))


class LevelCase(Case):
    def level(self, triangles, script="", *arguments, terrain=None):
        name = self.write("level.obj", levels.obj(triangles))
        return self.play(script, "--level", name, *arguments, terrain=terrain)

    def start(self, triangles, *arguments, terrain=None):
        return self.level(triangles, "", *arguments, terrain=terrain)[0]["pos"]

    def start_in(self, name, content, *arguments):
        return self.play("", "--level", self.write(name, content), *arguments,
                         terrain=None)[0]["pos"]

    def assert_warned(self, arguments, *words):
        """Expects it to run, with one line of warning that has all these words in it."""
        result = self.amble("--headless", *arguments)
        self.assertEqual((result.returncode, len(result.stderr.splitlines())), (0, 1), result)
        for word in words:
            self.assertIn(word, result.stderr)


class Loading(LevelCase):
    def test_settings_scale_it_and_then_lift_it(self):
        start = self.start(floor(1, x=3), "--set", "level.scale=2", "--set", "level.lift=5")
        self.assert_near(start, [6, 7, 0], 1e-4)

    def test_a_buried_level_is_told_how_far_to_rise(self):
        both = ["--terrain", "flat.png", "--level", self.write("a.obj", levels.obj(floor(-7)))]
        self.assert_warned(both, "a.obj", "buried", "-7.0 m", " 0.0 m", "level.lift=7.0")
        self.output("--headless", *both, "--set", "level.lift=7.0")

    def test_foundations_are_not_a_burial(self):
        self.level(box((-5, -3, -5), (5, 1, 5)), terrain="flat.png")

    def test_a_tiny_or_cramped_level_is_told_of_the_scale(self):
        shaft = floor(0, 0.2) + [triangle for triangle in box((-0.2, 0, -0.2), (0.2, 3, 0.2))
                                 if len({y for _, y, _ in triangle}) > 1]
        for triangles, cause in ((floor(0, 0.1), "0.2 m across"),
                                 (shaft + [((0, 0, 0), (0, 1, 0), (2, 0, 0))], "no room")):
            name = self.write("a.obj", levels.obj(triangles))
            self.assert_warned(["--level", name], name, cause, "level.scale")

    def test_a_heightmap_is_sent_to_the_right_option(self):
        self.assert_refused(["--headless", "--level", "flat.png"], "flat.png", "--terrain")

    def test_a_byte_order_mark_makes_no_difference(self):
        text = "v -5 2 -5\nv -5 2 5\nv 5 2 5\nv 5 2 -5\nf 1 2 3 4\n"
        self.assert_near(self.start_in("marked.obj", "\ufeff" + text), [0, 2, 0], 1e-5)
        self.output("--headless", "--terrain", "flat.png", "--model", "marked.obj")

    def test_a_concave_face_keeps_its_notch_whichever_corner_it_starts_from(self):
        for outline in ([(-9, -9), (-9, 9), (-2, 9), (-2, -3), (2, -3), (2, 9), (9, 9), (9, -9)],
                        [(0, -9), (-9, 9), (0, -3), (9, 9)]):
            count = len(outline)
            for first in range(count):
                face = " ".join(str((first + i) % count + 1) for i in range(count))
                text = "".join(f"v {x} 2 {z}\n" for x, z in outline) + f"f {face}\n"
                text += levels.obj(floor())
                for spawn, height in (("0,2", 0), ("0,-5", 2), ("-4,0", 2), ("4,0", 2)):
                    start = self.start_in("a.obj", text, "--spawn", spawn)
                    self.assert_near(start[1], height, 1e-5)

    def test_it_is_neither_fitted_nor_moved(self):
        self.assert_near(self.start(floor(-37.5, x=300, z=-80)), [300, -37.5, -80], 1e-4)

    def test_nested_node_transforms_are_baked(self):
        nodes = [{"children": [1], "translation": [5, 2, 0], "rotation": [0, 0.6, 0, 0.8]},
                 {"mesh": 0, "translation": [0, 0, 10], "scale": [1, 3, 1]}]
        start = self.start_in("a.gltf", levels.gltf(floor(1), nodes))
        self.assert_near(start, [14.6, 5, 2.8], 1e-4)

    def test_fbx_is_read_in_its_own_unit_and_stood_upright(self):
        for unit, up_axis in ((100, 1), (50, 1), (100, 2)):
            with self.subTest(unit=unit, up_axis=up_axis):
                self.assert_near(self.start_in("a.fbx", levels.fbx_floor(4, unit, up_axis)),
                                 [0, 4 * unit / 100, 0], 1e-4)

    def test_bad_files_are_refused(self):
        whole = levels.gltf(floor())
        for name, content, cause in [
                ("empty.obj", "", "cannot be read"), ("cut.gltf", whole[:200], "cannot be read"),
                ("words.glb", "not a model\n" * 9, "cannot be read"),
                ("words.fbx", "not a model\n" * 9, "cannot be read"),
                ("index.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n", "cannot be read"),
                ("line.obj", levels.obj([((0, 0, 0), (1, 0, 0), (2, 0, 0))]), "no triangles"),
                ("map.obj", levels.obj(floor(x=5e5, z=5.4e6)), "move it to the origin"),
                ("vast.obj", levels.obj(floor(reach=5e6)), "in metres")]:
            with self.subTest(name):
                self.write(name, content)
                self.assert_refused(["--headless", "--level", name], name, cause)
        self.assert_refused(["--headless", "--level", "absent.obj"], "absent.obj")

    def test_it_has_water_only_if_asked(self):
        dry, wet = (self.level(floor(-5), "4 end", *more)[-1]["pos"][1]
                    for more in ([], ["--set", "terrain.water_level=0"]))
        self.assert_near(dry, -5, 1e-5)
        self.assert_near(wet, -0.9, 0.05)

    def test_with_a_terrain_both_are_solid_and_the_edges_hold_both(self):
        pier = floor(0.2, 10, z=105)
        for heading, end in ((0, [0, 0.2, 115]), (90, [100, 0, 90])):
            trace = self.level(pier, "0 press W; 18 end", "--spawn", "0,90", "--heading", heading,
                               "--set", "world.props=0", terrain="flat.png")
            self.assert_near(trace[-1]["pos"], end, 1e-3)

    @unittest.skipUnless(SAMPLES.is_dir(), "the folder of public sample files is absent")
    def test_public_levels_have_somewhere_to_stand(self):
        for name in ("zdm2.glb", "kenney/platform-large.glb", "kaykit/Primitive_Stairs.obj"):
            trace = self.play("1 end", "--level", SAMPLES / "levels" / name, terrain=None)
            self.assertTrue(all(frame["grounded"] for frame in trace))
            self.assert_near(trace[-1]["pos"], trace[0]["pos"], 1e-4)


class Spawning(LevelCase):
    def test_two_numbers_mean_the_highest_ground_and_three_that_point(self):
        storeys = floor(0) + floor(4)
        self.assert_near(self.start(storeys, "--spawn", "1,2"), [1, 4, 2], 1e-5)
        trace = self.level(storeys, "1 end", "--spawn", "1,1.5,2")
        self.assert_near(trace[0]["pos"], [1, 1.5, 2], 1e-5)
        self.assert_near(trace[-1]["pos"], [1, 0, 2], 1e-5)

    def test_a_place_with_no_ground_is_refused(self):
        arguments = ["--headless", "--level", self.write("a.obj", levels.obj(floor()))]
        self.assert_refused([*arguments, "--spawn", "30,0"], "--spawn", "no ground", "-10")
        self.assert_refused([*arguments, "--spawn", "0,-50,0"], "--spawn", "below the level")

    def test_the_default_is_the_lowest_floor_that_faces_up_and_has_room(self):
        house = box((-9, -3, -9), (9, 0, 9)) + box((-9, 3, -9), (9, 3.3, 9))
        self.assert_near(self.start(house), [0, 0, 0], 1e-5)
        self.assert_near(self.start(floor(0) + floor(1) + floor(5)), [0, 1, 0], 1e-5)

    def test_the_default_keeps_back_from_an_edge(self):
        x, _, _ = self.start(floor(0, 4, x=-5) + floor(0, 4, x=5))
        self.assertTrue(2 < abs(x) < 8, x)

    def test_the_default_has_room_for_the_camera_and_a_way_ahead(self):
        pillars = box((-1, 0, -2), (1, 6, -1)) + box((-1, 0, 1), (1, 6, 2))
        trace = self.level(floor(0, 20) + pillars, "0 press W; 0.8 end")
        start, camera = trace[0]["pos"], trace[0]["camera"]
        self.assert_near(start, [0, 0, 0], 5)
        self.assert_near(math.dist(camera["pos"], camera["pivot"]), 5, 1e-3)
        self.assertGreater(trace[-1]["pos"][2], start[2] + 4)

    def test_the_default_is_not_inside_a_closed_box(self):
        x, y, z = self.start(floor() + box((-3, 0.01, -3), (3, 5, 3)))
        self.assertTrue(y > 4.9 or max(abs(x), abs(z)) > 3.3, (x, y, z))

    def test_any_floor_serves_if_none_faces_up_or_is_near_the_centre(self):
        self.assert_near(self.start(flipped(floor(2))), [0, 2, 0], 1e-5)
        x, y, _ = self.start(floor(1, 1, x=-900) + floor(1, 1, x=900))
        self.assert_near([abs(x), y], [900, 1], 1)

    def test_a_level_with_no_floor_needs_a_point(self):
        name = self.write("a.obj", levels.obj([((0, 0, 0), (1, 0, 0), (0, 1, 0))]))
        self.assert_refused(["--headless", "--level", name], name, "no floor", "--spawn X,Y,Z",
                            "--terrain")
        self.assert_warned(["--level", name, "--spawn", "3,5,0"], "--spawn", "nothing below 3,5,0")

    def test_a_spawn_inside_a_box_is_freed(self):
        trace = self.level(floor() + box((-0.5, 0, -0.5), (0.5, 1, 0.5)), "0.5 press W; 1.5 end",
                           "--spawn", "0,0,0")
        x, y, z = at(trace, 0.5)["pos"]
        self.assertTrue(y > 0.999 or max(abs(x), abs(z)) > 0.8, (x, y, z))
        self.assertGreater(trace[-1]["pos"][2], z + 4)


class Playing(LevelCase):
    def test_falling_off_cuts_back_to_the_start_with_no_frame_between(self):
        for fps in (15, 60, 500):
            trace = self.level(floor(3, 2), "0 press W; 1 release W; 1 mouse 200 50; 3 end",
                               "--fps", fps)
            self.assertEqual(count(trace, "events", "respawn"), 1)
            before, cut = next(pair for pair in pairs(trace) if "respawn" in pair[1]["events"])
            self.assert_near(before["pos"][1], -16, 1.1)
            self.assertLess(before["camera"]["pos"][1], -5)
            self.assertEqual((cut["drawn"], cut["camera"]), (trace[0]["drawn"], trace[0]["camera"]))

    def test_a_thin_wall_holds_through_a_stall_at_any_speed(self):
        for run_speed in (6, 1000):
            trace = self.level(floor() + WALL, "0 press W; 0.05 stall 2; 3 end", "--spawn", "0,0",
                               "--set", f"player.run_speed={run_speed}", "--set", "sim.max_frame=2")
            self.assertLess(max(frame["pos"][2] for frame in trace), 4.655)
            self.assert_near(trace[-1]["pos"], [0, 0, 4.65], 0.01)

    def test_untidy_triangles_collide_as_they_look(self):
        tidy = floor() + WALL
        slivers = [((0, 0, 1), (0, 1, 1), (0, 2, 1)), ((0, 1, 2),) * 3]
        for name, triangles in [("flipped", flipped(tidy)),
                                ("doubled", tidy + tidy + flipped(tidy)),
                                ("zero-area", tidy + slivers), ("1 km", floor(0, 500) + WALL)]:
            with self.subTest(name):
                trace = self.level(triangles, "0 press W; 2 end", "--spawn", "0,0")
                self.assertTrue(all(frame["grounded"] for frame in trace))
                self.assert_near(at(trace, 0.6)["vel"], [0, 0, 6], 1e-3)
                self.assert_near(trace[-1]["pos"], [0, 0, 4.65], 0.01)

    def test_a_mirrored_node_collides_where_it_is_drawn_and_keeps_its_outside_out(self):
        slab = box((0, -3, -5), (10, 0, 5)) + box((8, 0, -5), (9, 3, 5))
        name = self.write("a.gltf", levels.gltf(slab, [{"mesh": 0, "scale": [-1, 1, 1]}]))
        trace = self.play("0 press W; 2 end", "--level", name, "--heading", -90, terrain=None)
        self.assert_near(trace[0]["pos"], [-5, 0, 0], 1e-5)
        self.assert_near(trace[-1]["pos"], [-7.65, 0, 0], 0.01)

    def test_footfalls_and_landings_are_traced(self):
        trace = self.level(floor(0, 50), "1 press W; 3 release W; 4 end", "--spawn", "0,2.5,0")
        landing, = (frame for frame in trace if "land" in frame["events"])
        self.assert_near(landing["landing_speed"], 10, 0.2)
        self.assertEqual(trace[-1]["landing_speed"], landing["landing_speed"])
        steps = [frame for frame in trace if "step" in frame["events"]]
        self.assertIn(len(steps), range(4, 13))
        self.assertTrue(all(frame["grounded"] and speed(frame) > 0 for frame in steps))

    def test_the_character_fades_when_a_wall_brings_the_camera_close(self):
        clear, backed = (self.level(floor() + WALL, "0.5 end", "--spawn", f"0,{z}", "--heading",
                                    180)[-1]["camera"] for z in (-3, 4.6))
        self.assertEqual(clear["opacity"], 1)
        self.assertLess(backed["opacity"], 0.2)
        self.assertLess(backed["pos"][2], 4.95)
