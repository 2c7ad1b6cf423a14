"""The three control schemes, aiming and the laser."""
import math

import levels
import png
from desktop import DesktopCase
from harness import Case, at, count, pairs, speed, wrap

PAD = "0 pad 0 connect;"
BARE = ("--set", "world.props=0")
TWIN_STICK = ("--set", "player.scheme=twin_stick")


def bearing(frame):
    return wrap(90 - frame["camera"]["yaw"])


def course(frame):
    return math.degrees(math.atan2(frame["vel"][0], frame["vel"][2]))


def stick(time, side, x, y):
    return f"{time} pad 0 axis {side}X {x}; {time} pad 0 axis {side}Y {y};"


class SchemeCase(Case):
    scheme = "tank"

    def drive(self, script, *arguments, terrain="flat.png"):
        return self.play(script, "--set", f"player.scheme={self.scheme}", *BARE, *arguments,
                         terrain=terrain)

    def assert_angle(self, value, expected, tolerance=0.02):
        self.assert_near(wrap(value - expected), 0, tolerance)

    def assert_follows_formula(self, frame):
        camera = frame["camera"]
        theta, pitch = map(math.radians, (frame["heading"] + camera["orbit"], camera["pitch"]))
        level, up = camera["distance"] * math.cos(pitch), camera["distance"] * math.sin(-pitch)
        offset = (-level * math.sin(theta), up, -level * math.cos(theta))
        self.assert_near(camera["pos"], [a + b for a, b in zip(camera["pivot"], offset)], 1e-3)
        self.assert_angle(bearing(frame), math.degrees(theta))


class Switching(SchemeCase):
    def test_tab_and_y_go_round_the_schemes(self):
        trace = self.drive(PAD + "1 tap Tab; 2 pad 0 tap Y; 3 tap Tab; 4 tap Tab; 4 tap Tab; 5 end")
        self.assertEqual([at(trace, time + 0.5)["scheme"] for time in range(5)],
                         ["tank", "camera", "twin_stick", "tank", "twin_stick"])

    def test_switching_keeps_the_heading_and_bearing_and_never_jumps_the_view(self):
        for times in ((1, 2, 3), (1, 1.2, 1.4)):
            trace = self.drive("0 mouse 400 0;" + "".join(f"{time} tap Tab;" for time in times) +
                               "4 end", "--heading", 170)[2:]
            for before, after in pairs(trace):
                self.assert_angle(after["heading"], 170)
                self.assert_angle(bearing(after), 110)
                self.assert_near(after["camera"]["pos"], before["camera"]["pos"], 0.45)
                self.assert_near(after["camera"]["pitch"], before["camera"]["pitch"], 2)

    def test_tank_takes_over_the_orbit_that_turning_left(self):
        trace = self.drive("0 tap Tab; 0.1 press D; 1 release D; 2 tap Tab; 2 tap Tab; 3 press A;"
                           "3.45 release A; 4 end")
        self.assert_angle(bearing(at(trace, 3)), 0)
        self.assert_angle(bearing(trace[-1]), 90)
        self.assert_angle(trace[-1]["camera"]["orbit"], 90)

    def test_the_players_own_pitch_and_distance_come_back(self):
        trace = self.drive("0 mouse 0 100; 0 scroll 3; 1 tap Tab; 1 tap Tab; 2 mouse 300 300;"
                           "2 scroll -2; 3 tap Tab; 4 end")
        for field in ("pitch", "distance", "yaw"):
            self.assert_near(trace[-1]["camera"][field], at(trace, 1)["camera"][field], 1e-3)

    def test_a_respawn_keeps_the_scheme_and_cuts_to_its_view(self):
        trace = self.drive("0 tap Tab; 0 tap Tab; 0.1 mouse 900 0; 0.1 press W; 1 release W;"
                           "2 tap Home; 3 end")
        for frame in (at(trace, 2.01), trace[-1]):
            self.assertEqual((frame["scheme"], frame["heading"]), ("twin_stick", 0))
            self.assert_near(frame["camera"]["distance"], 13, 1e-4)

    def test_the_same_keys_give_the_same_run_at_any_frame_rate(self):
        script = ("0 mouse 333 0; 0 press W; 0.4 press D; 0.8 tap Space; 1 release W; 1.2 press S;"
                  "1.4 mouse -200 0; 2 end")
        runs = [self.drive(script, "--set", "player.scheme=camera", "--heading", 90,
                           "--fps", fps)[-1] for fps in (15, 60, 500)]
        runs += [self.drive(script, *TWIN_STICK, "--fps", fps)[-1] for fps in (15, 60, 500)]
        for first, second in [*pairs(runs[:3]), *pairs(runs[3:])]:
            self.assertEqual((first["pos"], first["heading"]), (second["pos"], second["heading"]))


class CameraScheme(SchemeCase):
    scheme = "camera"

    def test_it_moves_relative_to_the_view_and_turns_that_way_while_the_view_holds(self):
        for key, way in (("W", 0), ("A", 90), ("S", 180), ("D", -90)):
            trace = self.drive(f"0 press {key}; 1 end", "--heading", 40)
            self.assert_angle(course(trace[-1]), 40 + way)
            self.assert_angle(trace[-1]["heading"], 40 + way)
            for frame in trace:
                self.assert_angle(bearing(frame), 40)
                self.assert_follows_formula(frame)

    def test_mouse_look_is_in_the_same_frames_commands(self):
        frame = self.drive("0 mouse 600 0; 0 press W; 1 end")[1]
        self.assert_angle(bearing(frame), -90)
        self.assert_angle(course(frame), -90)

    def test_recentre_ends_even_while_running_across_the_view(self):
        for release in ("0.9 release D;", ""):
            trace = self.drive(f"0 press D; {release} 1 tap R; 3 end")
            self.assert_angle(bearing(trace[-1]), -90)

    def test_the_view_does_not_trail_a_pad(self):
        trace = self.drive(PAD + stick(0, "Left", 0.7, -0.7) + "4 end")
        self.assert_angle(bearing(trace[-1]), 0)

    def test_sprint_works_in_any_direction(self):
        for self.scheme in ("camera", "twin_stick"):
            for key in "WASD":
                trace = self.drive(f"0 press LeftShift; 0 press {key}; 1 end")
                self.assert_near(speed(trace[-1]), 10, 0.01)

    def test_a_click_of_the_stick_sprints_any_way_until_the_player_stops(self):
        trace = self.drive(PAD + "0 pad 0 axis LeftX 1; 0.2 pad 0 tap LeftThumb;"
                           "1 pad 0 axis LeftY 1;" + stick(1.1, "Left", 0, 1) +
                           stick(2, "Left", 0, 0) + stick(2.5, "Left", -1, 0) + "3 end")
        self.assert_near([speed(at(trace, time)) for time in (1, 2, 3)], [10, 10, 6], 0.01)

    def test_m15_no_mix_of_keys_and_sticks_is_faster_than_running(self):
        for self.scheme in ("camera", "twin_stick"):
            for script in ("0 press W; 0 press D;", stick(0, "Left", 1, -1),
                           "0 press W;" + stick(0, "Left", 0, -1),
                           "0 press W;" + stick(0, "Left", 1, -1)):
                trace = self.drive(PAD + script + "1 end")
                self.assert_near(max(map(speed, trace)), 6, 1e-3)

    def test_m15_opposites_cancel_and_half_a_stick_is_slower(self):
        for self.scheme in ("camera", "twin_stick"):
            trace = self.drive("0 press W; 0 press S; 0 press A; 0 press D; 1 end")
            self.assertEqual((trace[-1]["pos"], trace[-1]["heading"]), (trace[0]["pos"], 0))
            trace = self.drive(PAD + stick(0, "Left", 0.5, 0) + "1 end")
            self.assert_near(speed(trace[-1]), 6 * (0.5 - 0.15) / 0.8, 0.01)

    def test_m22_looking_straight_down_changes_nothing(self):
        level, down = (self.drive(f"0 mouse 250 {counts}; 0.1 press W; 0.5 press A; 1 end")[-1]
                       for counts in (-100, 5000))
        self.assert_near([level["camera"]["pitch"], down["camera"]["pitch"]], [0, -80], 0.01)
        self.assertEqual((level["pos"], level["vel"]), (down["pos"], down["vel"]))


class TwinStick(SchemeCase):
    scheme = "twin_stick"

    def test_the_view_is_high_and_fixed(self):
        for frame in self.drive(PAD + "0 press D; 0.2 mouse 500 300; 0.4 tap R;" +
                                stick(0.6, "Right", -1, 1) + "2 end", "--heading", 30):
            camera = frame["camera"]
            self.assert_near([camera["pitch"], camera["distance"], bearing(frame)], [-55, 13, 30],
                             1e-3)
            self.assert_follows_formula(frame)

    def test_a_roof_does_not_bring_the_view_down(self):
        room = self.write("a.obj", levels.obj(levels.flipped(levels.box((-5, 0, -5), (5, 3, 5)))))
        trace = self.drive("1 tap Tab; 2 end", "--level", room, "--spawn", "0,0,0", terrain=None)
        self.assert_near(at(trace, 1)["camera"]["distance"], 13, 1e-3)
        for before, after in pairs(trace):
            self.assert_near(after["camera"]["pos"], before["camera"]["pos"], 0.5)

    def test_it_moves_relative_to_the_view_while_facing_the_aim(self):
        frame = self.drive(PAD + stick(0, "Right", 1, 0) + "0 press S; 1 end", "--heading", 30)[-1]
        self.assert_angle(frame["heading"], -60)
        self.assert_angle(course(frame), 210)

    def test_the_aim_stays_as_the_stick_springs_back_crookedly_and_overshoots(self):
        path = ((0.7, -0.7), (0.3, -0.65), (0, -0.4), (-0.4, 0.3), (0.1, 0.2), (0, 0))
        for fps in (60, 240):
            script = "".join(stick(round(1 + i / 60, 4), "Right", *place)
                             for i, place in enumerate(path))
            trace = self.drive(PAD + stick(0, "Right", *path[0]) + script + "2 end", "--fps", fps)
            for frame in trace[fps // 2:]:
                self.assert_angle(frame["heading"], -45)

    def test_a_gentle_push_aims_too(self):
        trace = self.drive(PAD + stick(0, "Right", 1, 0) + stick(1, "Right", 0, 0.4) + "2 end")
        self.assert_angle(trace[-1]["heading"], 180)

    def test_the_mouse_aims_the_way_it_moves_on_the_screen(self):
        for motion, way in (("900 0", -90), ("-900 0", 90), ("0 900", 180), ("-700 -700", 45)):
            trace = self.drive(f"0 mouse {motion}; 2 end", "--heading", 30)
            self.assert_angle(trace[-1]["heading"], 30 + way, 0.5)

    def test_the_mouse_aims_alike_in_one_move_or_many(self):
        whole, parts = (self.drive(script + "1 end")[-1]["heading"] for script in
                        ("0 mouse 200 0;", "".join(f"{i / 40} mouse 10 0;" for i in range(20))))
        self.assert_angle(whole, parts, 0.5)

    def test_the_aim_ignores_the_mouse_in_a_pause_or_a_flight(self):
        for key in ("Escape", "F"):
            trace = self.drive(f"0 tap {key}; 0.5 mouse 900 0; 1 tap {key}; 2 end")
            self.assertEqual(trace[-1]["heading"], 0)


class Laser(SchemeCase):
    scheme = "twin_stick"

    def test_a_tap_fires_exactly_once_at_any_frame_rate(self):
        for fps in (5, 15, 500):
            for tap in ("tap Mouse.Left", "pad 0 tap X"):
                trace = self.drive(PAD + f"0.2 {tap}; 1 end", "--fps", fps)
                self.assertEqual(count(trace, "events", "fire"), 1)
                self.assertTrue(next(frame for frame in trace if frame["events"])["laser"])
                self.assertIsNone(trace[-1]["laser"])

    def test_the_keyboards_interact_neither_fires_nor_holds_the_beam(self):
        trace = self.drive(PAD + "0 press E; 0 pad 0 axis LeftY -1; 0.5 tap Mouse.Left; 1 end")
        self.assertEqual((count(trace, "events", "fire"), trace[-1]["laser"]), (1, None))

    def test_holding_keeps_a_steady_beam_from_the_chest_along_the_aim(self):
        trace = self.drive(PAD + stick(0, "Right", -1, 0) + "0.5 pad 0 axis RightTrigger 1;"
                           "2 pad 0 axis RightTrigger 0; 3 end")
        self.assertEqual(count(trace, "events", "fire"), 1)
        self.assertEqual((trace[-1]["pos"], trace[-1]["laser"]), (trace[0]["pos"], None))
        for frame in trace[31:121]:
            self.assert_near(frame["laser"]["from"], [0, 1.17, 0], 1e-3)
            self.assert_near(frame["laser"]["to"], [40, 1.17, 0], 1e-3)
            self.assertFalse(frame["laser"]["hit"])

    def test_it_fires_only_on_foot_in_twin_stick(self):
        for script in ("0 tap Tab;", "0 tap Tab; 0 tap Tab;", "0 tap F;", "0 tap Escape;"):
            trace = self.drive(script + "0.5 press Mouse.Left; 1 end")
            self.assertEqual(count(trace, "events", "fire"), 0)
            self.assertFalse(any(frame["laser"] for frame in trace))

    def test_it_goes_out_with_the_focus_or_the_scheme(self):
        for event in ("focus lost", "tap Tab"):
            self.assertIsNone(self.drive(f"0 press Mouse.Left; 0.5 {event}; 1 end")[-1]["laser"])

    def end_of_beam(self, *arguments, terrain=None):
        laser = self.drive("0 press Mouse.Left; 0.2 end", *arguments, terrain=terrain)[-1]["laser"]
        self.assertTrue(laser["hit"])
        return laser["to"]

    def test_it_stops_at_a_level_a_hill_and_the_playground(self):
        wall = self.write("a.obj", levels.obj(levels.floor() + levels.box((-2, 0, 6), (2, 3, 7))))
        self.assert_near(self.end_of_beam("--level", wall, "--spawn", "0,0"), [0, 1.17, 6], 1e-3)
        hill = self.write("hill.png", png.encode([[max(z - 30, 0)] * 41 for z in range(41)]))
        self.assert_near(self.end_of_beam("--set", "terrain.height=255", "--spawn", "0,0",
                                          terrain=hill), [0, 1.17, 11.17], 1e-3)
        self.assert_near(self.end_of_beam("--spawn=-15,30", "--heading", 180)[2], 25, 0.4)

    def test_it_stops_at_trunks_and_rocks(self):
        sweep = "".join(stick(i / 60, "Right", round(math.sin(i / 50), 4),
                              round(math.cos(i / 50), 4)) for i in range(315))
        for density in (0, 1):
            trace = self.drive(PAD + "0 press Mouse.Left;" + sweep,
                               "--set", f"world.props={density}")
            self.assertEqual(any(frame["laser"]["hit"] for frame in trace[1:]), density > 0)

    def test_it_stops_at_the_lift_only_while_that_is_in_the_way(self):
        trace = self.drive("0 press Mouse.Left; 12 end", "--spawn=-15,15", terrain=None)
        ends = [frame["laser"]["to"][2] for frame in trace[1:]]
        self.assertGreater(max(ends) - min(ends), 1.5)


class Pictures(DesktopCase):
    def shot(self, script, *arguments):
        self.trace(script, "--fps", 10, "--size", "480x270", "--screenshot", "a.png", *BARE,
                   *arguments)
        return png.decode(self.folder / "a.png")

    def test_the_beam_has_a_white_core_in_a_red_glow_in_both_tiers(self):
        for quality in ("low", "high"):
            for script, lit in (("0 press Mouse.Left;", True), ("", False)):
                picture = self.shot(script + "0.2 end", "--terrain", "flat.png", *TWIN_STICK,
                                    "--set", f"render.quality={quality}")
                across = picture[90][230:250]
                self.assertEqual(any(min(pixel) > 190 for pixel in across), lit)
                self.assertEqual(any(red > 1.5 * green for red, green, _ in across), lit)

    def test_a_roof_is_cut_away_from_over_the_character(self):
        room = levels.gltf(levels.floor(0, 30) + levels.floor(3, 30), colour=(0, 0, 1))
        picture = self.shot("0 end", "--level", self.write("a.gltf", room), "--spawn", "0,0,0",
                            *TWIN_STICK)
        middle = [pixel for row in picture[125:155] for pixel in row[230:250]]
        self.assertGreater(sum(red > blue for red, _, blue in middle), 40)

    def test_the_scheme_is_named_for_a_moment(self):
        plain, named, later = (self.shot(script, "--terrain", "flat.png")[35:52]
                               for script in ("0.5 end", "0 tap Tab; 0.5 end", "0 tap Tab; 2 end"))

        def dark(rows):
            return sum(sum(pixel) < 400 for row in rows for pixel in row[200:280])
        self.assertGreater(dark(named), dark(plain) + 400)
        self.assertEqual(dark(later), dark(plain))
