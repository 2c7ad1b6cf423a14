"""Every part of the island's playground can be done, and its trees and rocks are solid."""
import math

from harness import Case, at, count, pairs, speed, wrap

LAWN, TERRACE, TRESTLES, LOOKOUT = 11, 13.34, 15.14, 15.8  # heights
RAMPS = {60: 15.1, 55: 16.9, 45: 18.7, 30: 20.5}  # the x of each
NEST, TURNTABLE = (-25.6, 23), (-9.8, 12)
PILLARS = [(-14.3, 12.6), (-17, 13.8), (-19.4, 15.6), (-21.2, 18), (-23.6, 20), NEST]
TREE, ROCK = (-16.011066, -12.791584), (-38.358311, -19.433061)


def heights(trace):
    return [frame["pos"][1] for frame in trace]


def from_above(frame):
    return frame["pos"][::2]


class IslandCase(Case):
    def island(self, script, place, heading=0, *arguments):
        return self.play(script, "--spawn", ",".join(map(str, place)), "--heading", heading,
                         *arguments, terrain=None)

    def assert_grounded(self, trace):
        self.assertEqual([frame["t"] for frame in trace if not frame["grounded"]], [])


class Course(IslandCase):
    def test_only_the_ramps_under_the_slope_limit_can_be_climbed(self):
        for degrees, x in RAMPS.items():
            with self.subTest(degrees):
                trace = self.island("0 press W; 1.3 end", (x, 14.5))
                if degrees < 50:
                    self.assert_near(max(heights(trace)), TERRACE, 1e-3)
                else:
                    self.assertLess(max(heights(trace)), LAWN + 0.5)

    def test_both_flights_of_stairs_are_climbed_without_leaving_them(self):
        for place, seconds, top in (((22.3, 15), 1.2, TERRACE), ((17.7, 20.5), 0.95, TRESTLES)):
            trace = self.island(f"0 press W; {seconds} end", place)
            self.assert_grounded(trace)
            self.assert_near(trace[-1]["pos"][1], top, 1e-3)

    def test_two_ledges_are_stepped_up_and_two_need_a_jump(self):
        for x, height in ((8.45, 0.2), (10.15, 0.39), (11.85, 0.6), (13.55, 1)):
            with self.subTest(height):
                walked, jumped = (
                    self.island(f"0 press W; {jump} 0.55 release W; 1.2 end", (x, 7.5))
                    for jump in ("", "0.05 press Space;"))
                self.assert_near(walked[-1]["pos"][1], LAWN + height * (height < 0.4), 1e-3)
                self.assert_near(jumped[-1]["pos"][1], LAWN + height, 1e-3)

    def test_the_tunnel_takes_a_crouch_and_holds_it_to_the_far_end(self):
        self.assertLess(self.island("0 press W; 2 end", (13, 18))[-1]["pos"][2], 20)
        trace = self.island("0 press W; 0 press C; 1.5 release C; 3.8 end", (13, 18))
        self.assert_near(speed(at(trace, 2.5)), 2, 1e-3)
        self.assert_near(trace[-1]["vel"], [0, 0, 6], 1e-3)
        self.assertGreater(trace[-1]["pos"][2], 25)

    def test_the_gaps_are_cleared_in_one_run(self):
        jumps = "".join(f"{t} press Space; {t + 0.4} release Space;" for t in (0.15, 0.92, 1.76))
        trace = self.island(f"0 press W; {jumps} 2.45 release W; 3 end", (17, 25.3), 90)
        self.assertEqual(count(trace, "events", "land"), 3)
        self.assert_near(min(heights(trace)), TRESTLES, 1e-3)
        self.assertGreater(trace[-1]["pos"][0], 30.3)

    def test_the_pillars_can_be_hopped_up_and_down(self):
        for first, second in [*pairs(PILLARS), *pairs(PILLARS[::-1])]:
            with self.subTest(first=first, second=second):
                heading = math.degrees(math.atan2(second[0] - first[0], second[1] - first[1]))
                trace = self.island("0 press W; 0.05 press Space; 0.45 release W; 1.3 end", first,
                                    heading)
                self.assert_near(from_above(trace[-1]), second, 1.2)
                self.assert_near(abs(trace[-1]["pos"][1] - trace[0]["pos"][1]), 0.8, 1e-3)


class Rides(IslandCase):
    def test_the_lift_and_the_slider_lead_from_the_lawn_to_the_tallest_pillar(self):
        trace = self.island("3.2 press W; 3.7 release W; 9.1 press W; 9.65 release W; 9.8 press D;"
                            "10.25 release D; 10.5 press W; 11.05 release W; 16.2 press W;"
                            "16.6 release W; 17 end", (-15, 16.7))
        self.assert_grounded(trace)
        self.assert_near(at(trace, 9)["pos"][1], LOOKOUT, 1e-3)
        self.assert_near(trace[-1]["pos"], [NEST[0], LOOKOUT, NEST[1]], 0.6)

    def test_a_rider_stands_idle_and_moves_as_fast_as_the_lift(self):
        trace = self.island("12 end", (-15, 19.7))
        self.assert_grounded(trace)
        self.assertEqual({(*from_above(frame), frame["clip"]) for frame in trace},
                         {(-15, 19.7, "Idle")})
        self.assert_near(min(heights(trace)), LAWN + 0.3, 1e-3)
        self.assert_near(at(trace, 7.5)["vel"], [0, 2.25, 0], 0.01)

    def test_walking_into_the_tower_on_the_way_up_ends_on_the_lookout(self):
        trace = self.island("4 press W; 9.3 end", (-15, 19.7))
        self.assert_near(trace[-1]["pos"][1], LOOKOUT, 1e-3)
        self.assertGreater(trace[-1]["pos"][2], 21.5)

    def test_the_turntable_turns_a_rider_who_takes_no_step(self):
        trace = self.island("10 end", (TURNTABLE[0] + 2, TURNTABLE[1]), 0, "--fps", 144)
        self.assertEqual(({frame["clip"] for frame in trace}, count(trace, "events", "step")),
                         ({"Idle"}, 0))
        self.assert_near(wrap(at(trace, 2.5)["heading"]), 90, 0.01)
        self.assert_near(trace[-1]["pos"], trace[0]["pos"], 1e-3)
        for before, after in pairs(trace[3:]):
            self.assert_near(math.dist(before["drawn"], after["drawn"]), 0.4 * math.pi / 144, 1e-4)

    def test_rides_follow_the_ticks_and_so_stop_for_a_pause(self):
        ends = [self.island(script, (-15, 19.7), 0, "--fps", fps)[-1] for script, fps in
                (("2 end", 10), ("2 end", 500), ("1 tap Escape; 5.9 tap Escape; 7 end", 10))]
        self.assertEqual([(end["tick"], end["pos"]) for end in ends], [(240, ends[0]["pos"])] * 3)


class Props(IslandCase):
    def test_a_trunk_stops_the_player_but_not_the_camera(self):
        x, z = TREE
        blocked, clear = (self.island("0 press W; 1 end", (x, z - 3), 0, "--set",
                                      f"world.props={density}")[-1] for density in (1, 0))
        self.assertLess(blocked["pos"][2], z - 0.45)
        self.assertGreater(clear["pos"][2], z + 2)
        self.assertEqual(self.island("0.5 end", (x, z + 2))[-1]["camera"]["distance"], 5)

    def test_a_rock_can_be_stood_on(self):
        on_rock, on_ground = (self.island("1 end", ROCK, 0, "--set", f"world.props={density}")[-1]
                              for density in (1, 0))
        self.assertTrue(on_rock["grounded"])
        self.assert_near(on_rock["pos"][1] - on_ground["pos"][1], 1, 0.35)
