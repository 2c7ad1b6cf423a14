"""Running, turning, jumping, and the loop that times them."""
from harness import Case, at, count, pairs, speed

RATES = [(fps, rate) for fps in (15, 60, 144, 500) for rate in (30, 120, 240)]


class Movement(Case):
    def apex(self, script, fps, rate):
        trace = self.play(script, "--fps", fps, "--set", f"sim.rate={rate}")
        self.assertEqual((count(trace, "events", "jump"), count(trace, "events", "land")), (1, 1))
        return max(frame["pos"][1] for frame in trace)

    def test_holding_jump_reaches_its_height_once_at_every_rate(self):
        for fps, rate in RATES:
            with self.subTest(fps=fps, rate=rate):
                self.assert_near(self.apex("0.1 press Space; 2 end", fps, rate), 1.2, 0.012)

    def test_a_tap_gives_a_low_jump_at_every_rate(self):
        for fps, rate in RATES:
            for tap in ("0.2 tap Space", "0.2 press Space; 0.25 release Space"):
                with self.subTest(fps=fps, rate=rate, tap=tap):
                    self.assert_near(self.apex(f"{tap}; 1 end", fps, rate), 0.5, 0.2)

    def test_keys_set_the_speed_and_direction(self):
        for keys, velocity in [("W", 6), ("Up", 6), ("S", -6), ("W LeftShift", 10), ("W C", 2),
                               ("W X", 2), ("S LeftShift", -6)]:
            with self.subTest(keys):
                script = "".join(f"0 press {key};" for key in keys.split()) + "0.15 end"
                self.assert_near(self.play(script)[-1]["vel"], [0, 0, velocity], 1e-5)

    def test_it_turns_and_then_runs_where_it_faces(self):
        trace = self.play("0 press A; 0.45 release A; 0.45 press W; 1 end")
        self.assert_near(trace[-1]["heading"], 90, 1e-3)
        self.assert_near(trace[-1]["vel"], [6, 0, 0], 1e-3)

    def test_opposite_keys_cancel(self):
        last = self.play("0 press W; 0 press S; 0 press A; 0 press D; 1 end")[-1]
        self.assertEqual((last["pos"], last["heading"]), ([0, 0, 0], 0))

    def test_a_key_and_a_stick_together_are_no_faster(self):
        trace = self.play("0 press W; 0 press D; 0 pad 0 connect; 0 pad 0 axis LeftY -1;"
                          "0 pad 0 axis RightTrigger 1; 1 end")
        self.assert_near(max(map(speed, trace)), 6, 1e-4)

    def test_any_run_speed_is_reached_in_time(self):
        for run_speed in (0.1, 1000):
            trace = self.play("0 press W; 0.15 release W; 0.3 end", "--set", "terrain.cell=10",
                              "--set", f"player.run_speed={run_speed}")
            self.assert_near(speed(at(trace, 0.15)), run_speed, run_speed * 1e-5)
            self.assertEqual(speed(trace[-1]), 0)

    def test_the_same_keys_give_the_same_run_at_any_frame_rate(self):
        script = "0 press W; 0.4 press A; 1 release A; 1.2 press Space; 2.4 press LeftShift; 6 end"
        ends = [self.play(script, "--fps", fps, terrain=None)[-1] for fps in (15, 60, 500)]
        self.assertEqual([end["tick"] for end in ends], [720] * 3)
        self.assertEqual([end["pos"] for end in ends], [ends[0]["pos"]] * 3)

    def test_a_long_frame_is_clamped(self):
        trace = self.play("0 press W; 1 stall 2; 3.5 end")
        before, after = next(pair for pair in pairs(trace) if pair[1]["t"] - pair[0]["t"] > 1)
        self.assertEqual((before["t"], after["t"], after["tick"] - before["tick"]), (1, 3, 12))
        self.assert_near(after["pos"][2] - before["pos"][2], 0.6, 1e-5)

    def test_a_pause_stops_everything_and_saves_up_nothing(self):
        trace = self.play("0 press W; 1 tap Escape; 1.2 tap Space; 1.3 mouse 500 0;"
                          "2 mouse 500 0; 2 tap Space; 2 tap Escape; 3 release W; 3 press W;"
                          "4 end")
        first, last = at(trace, 1.1), at(trace, 2)
        self.assertEqual((first["state"], trace[-1]["state"]), ("pause", "play"))
        self.assertEqual((first["tick"], first["pos"]), (last["tick"], last["pos"]))
        self.assertEqual((count(trace, "events", "jump"), trace[-1]["camera"]["orbit"]), (0, 0))
        self.assertEqual(speed(at(trace, 3)), 0)
        self.assertGreater(trace[-1]["pos"][2], at(trace, 3)["pos"][2] + 5)

    def test_respawning_cuts_to_the_start(self):
        trace = self.play("0 press W; 0 press A; 1 release W; 1 release A; 2 tap Home; 2.1 end",
                          "--spawn", "3,4", "--heading", "30")
        cut = next(frame for frame in trace if "respawn" in frame["events"])
        self.assertEqual((cut["drawn"], cut["camera"]), ([3, 0, 4], trace[0]["camera"]))

    def test_it_runs_as_fast_100_km_out(self):
        trace = self.play("0 press W; 2 end", "--set", "terrain.cell=1100", "--spawn", "1e5,1e5")
        self.assert_near(trace[-1]["pos"][2] - at(trace, 1)["pos"][2], 6, 1e-5)

    def test_clips_follow_what_the_player_does(self):
        trace = self.play("0.5 press X; 0.5 press W; 1 release X; 1.5 press Space; 3 press C;"
                          "3.5 release W; 4 end")
        clips = [b["clip"] for a, b in pairs(trace) if a["clip"] != b["clip"]]
        self.assertEqual([trace[0]["clip"], *clips],
                         ["Idle", "Walk", "Run", "Jump", "Fall", "Run", "CrouchWalk", "Crouch"])
