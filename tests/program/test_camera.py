"""The follow camera and the free camera, as a player drives them."""
import math

import png
from harness import Case, at, ground_height, pairs, wrap


def series(trace, field):
    return [frame["camera"][field] for frame in trace]


class Camera(Case):
    def test_it_keeps_to_the_formula(self):
        trace = self.play("0 press W; 0.3 mouse 300 100; 0.5 press A; 0.8 scroll 3; 1 release A;"
                          "1.2 press Space; 1.5 mouse -900 -500; 3 end", terrain=None)
        self.assert_near(trace[0]["camera"]["distance"], 5, 0)
        self.assert_near(trace[0]["camera"]["pivot"][1] - trace[0]["pos"][1], 1.4, 1e-6)
        for camera in (frame["camera"] for frame in trace):
            theta, pitch = math.radians(90 - camera["yaw"]), math.radians(camera["pitch"])
            h, v = camera["distance"] * math.cos(pitch), camera["distance"] * math.sin(-pitch)
            offset = [a - b for a, b in zip(camera["pos"], camera["pivot"])]
            self.assert_near(offset, [-h * math.sin(theta), v, -h * math.cos(theta)], 1e-4)
        last = trace[-1]
        self.assert_near(wrap(90 - last["heading"] - last["camera"]["orbit"]),
                         last["camera"]["yaw"], 1e-3)

    def test_the_mouse_acts_in_its_own_frame_even_with_no_tick(self):
        frame = self.play("0 mouse 100 -40; 0 scroll 1; 0.01 end", "--fps", 500)[1]
        self.assertEqual((frame["tick"], frame["camera"]["orbit"], frame["camera"]["pitch"]),
                         (0, -15, -9))
        self.assertLess(frame["camera"]["distance"], 5)

    def test_a_straight_run_moves_evenly_at_any_frame_rate(self):
        for fps in (50, 75, 144):
            trace = [f for f in self.play("0 press W; 2 end", "--fps", fps) if f["t"] > 0.3]
            for points in ([frame["drawn"] for frame in trace], series(trace, "pos")):
                for before, after in pairs(points):
                    self.assert_near(math.dist(before, after), 6 / fps, 0.001 * 6 / fps)

    def test_pitch_stops_at_its_limits_and_reverses_at_once(self):
        for push, limit in ((-400, 60), (400, -80)):
            script = "".join(f"{i / 10} mouse 0 {push};" for i in range(10))
            trace = self.play(f"{script} 1 mouse 0 {-push / 40}; 1.01 end")
            self.assertEqual(set(series(trace, "yaw")), {90})
            self.assert_near(trace[-2]["camera"]["pitch"], limit, 1e-3)
            self.assert_near(trace[-1]["camera"]["pitch"], limit + 1.5 * push / 400, 1e-3)

    def test_zoom_stops_at_its_limits_and_reverses_at_once(self):
        for notches, limit in ((9, 1.5), (-9, 20)):
            script = "".join(f"{i / 10} scroll {notches};" for i in range(10))
            distances = series(self.play(f"{script} 2 scroll {-notches / 9}; 2.01 end"), "distance")
            self.assertEqual(distances[-2], limit)
            self.assertTrue(all(1.5 <= distance <= 20 for distance in distances))
            self.assertGreater(abs(distances[-1] - limit), 0.02)

    def test_the_mouse_and_the_stick_turn_as_far_at_any_frame_rate(self):
        mouse = "".join(f"{i / 100} mouse 7 1;" for i in range(50))
        stick = ("0 pad 0 connect; 0 pad 0 axis RightX 0.6; 0 pad 0 axis RightY -0.3;"
                 "0.5 pad 0 disconnect;")
        for script in (mouse, stick):
            slow, fast = (self.play(script + "1 end", "--fps", fps)[-1]["camera"]
                          for fps in (30, 240))
            self.assertLess(slow["orbit"], -30)
            self.assert_near(slow["orbit"], fast["orbit"], 0.01)
            self.assert_near(slow["pitch"], fast["pitch"], 0.01)

    def test_nothing_spins_the_long_way_through_a_heading_of_180(self):
        for key, heading, rate in (("A", 150, -200), ("D", -150, 200)):
            trace = self.play(f"0 press {key}; 0.5 end", "--heading", heading, "--fps", 144)
            self.assertLess(trace[-1]["heading"] * heading, 0)
            for before, after in pairs(series(trace[3:], "yaw")):
                self.assert_near(wrap(after - before), rate / 144, 0.01)

    def test_it_never_goes_under_the_ground(self):
        rows = [[round(128 + 90 * math.sin(x / 4) * math.cos(z / 5) + 30 * math.sin(x * z))
                 for x in range(129)] for z in range(129)]
        script = "".join(f"{i / 8} mouse 130 {-170 if i % 16 < 5 else 70};" for i in range(160))
        trace = self.play(f"0 press W; 0 press A; 0 scroll -4; {script}", "--set",
                          "terrain.height=8", terrain=self.write("m.png", png.encode(rows)))
        self.assertLess(min(series(trace, "distance")), 2)
        for x, y, z in series(trace, "pos"):
            self.assertGreater(y, ground_height(rows, 1, x, z) * 8 / 255 + 0.2)

    def test_the_free_camera_flies_while_the_player_waits(self):
        trace = self.play("0 mouse 0 -100; 1 tap F; 1.1 press W; 2 release W; 2 press E;"
                          "3 release E; 3 press Q; 6 release Q; 6 press D; 7 release D; 7 tap F;"
                          "7.4 end")
        self.assertEqual(at(trace, 1.05)["camera"]["pos"], at(trace, 0.9)["camera"]["pos"])
        self.assertEqual(at(trace, 2)["state"], "free_camera")
        self.assertGreater(at(trace, 2)["camera"]["pos"][2], 5)
        self.assertGreater(at(trace, 3)["camera"]["pos"][1], 10)
        self.assert_near(at(trace, 6)["camera"]["pos"][1], 0.25, 1e-6)
        self.assertLess(at(trace, 7)["camera"]["pos"][0], -10)
        self.assertEqual((trace[-1]["state"], trace[-1]["pos"]), ("play", [0, 0, 0]))
        self.assertEqual(trace[-1]["camera"], at(trace, 0.9)["camera"])

    def test_it_glides_back_from_the_free_camera(self):
        trace = self.play("0 tap F; 0.1 press D; 0.1 mouse 300 0; 1 release D; 1.5 tap F; 2 end")
        home = trace[0]["camera"]["pos"]
        gaps = [math.dist(frame["camera"]["pos"], home) for frame in trace if frame["t"] >= 1.5]
        self.assertEqual(gaps, sorted(gaps, reverse=True))
        self.assertLess(max(before - after for before, after in pairs(gaps)), gaps[0] / 8)
        self.assertGreater(math.dist(at(trace, 1.8)["camera"]["pos"], home), 0.01)
        self.assertEqual(at(trace, 1.87)["camera"], trace[0]["camera"])

    def test_a_respawn_cuts_that_glide(self):
        trace = self.play("0 tap F; 0.1 press D; 1 release D; 1 tap F; 1.1 tap Home; 1.2 end")
        self.assertNotEqual(at(trace, 1.1)["camera"], trace[0]["camera"])
        self.assertEqual(at(trace, 1.11)["camera"], trace[0]["camera"])

    def test_it_recentres_by_itself_only_while_a_pad_drives_forwards(self):
        def orbit(drive, *arguments):
            return self.play(f"0 pad 0 connect; 0 mouse 400 0; 0.1 {drive}; 6 end",
                             *arguments)[-1]["camera"]["orbit"]
        self.assert_near(orbit("pad 0 axis LeftY -1"), 0, 3)
        self.assertEqual(orbit("pad 0 axis LeftY -1", "--set", "camera.auto_recentre=off"), -60)
        self.assertEqual((orbit("pad 0 axis LeftY 1"), orbit("press W")), (-60, -60))

    def test_a_shoulder_offset_moves_the_pivot_to_the_right(self):
        camera = self.play("", "--set", "camera.shoulder=0.5")[0]["camera"]
        self.assert_near(camera["pivot"], [-0.5, 1.4, 0], 1e-5)

    def test_the_wheel_sets_the_free_cameras_speed(self):
        def flown(notches):
            trace = self.play(f"0 tap F; 0.1 scroll {notches}; 0.2 press D; 1 end")
            return -trace[-1]["camera"]["pos"][0]
        self.assert_near(flown(2) / flown(0), 1.25 ** 2, 1e-3)
