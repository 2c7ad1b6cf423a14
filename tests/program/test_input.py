"""Keys and pads, from a script through to the player."""
import math

from harness import Case, at, count, speed, started


class Input(Case):
    def test_losing_focus_releases_everything_and_shuts_pads_out(self):
        trace = self.play("0 press W; 0 pad 0 connect; 0 pad 0 axis LeftX 1; 1 focus lost;"
                          "1 release W; 1.2 pad 0 tap A; 1.3 pad 0 axis LeftY -1;"
                          "1.4 pad 0 tap Start; 2 end")
        unfocused = [frame for frame in trace if frame["t"] > 1]
        self.assertEqual([frame for frame in unfocused if frame["actions"] or frame["events"]], [])
        self.assertEqual((speed(trace[-1]), trace[-1]["heading"]), (0, at(trace, 1)["heading"]))

    def test_unplugging_releases_everything(self):
        trace = self.play("0 pad 0 connect; 0 pad 0 axis LeftY -1; 0 pad 0 press B;"
                          "1 pad 0 disconnect; 2 pad 0 connect; 3 end")
        self.assert_near(speed(at(trace, 1)), 2, 1e-5)
        self.assertEqual((speed(trace[-1]), trace[-1]["clip"]), (0, "Idle"))
        self.assertFalse(any(frame["actions"] for frame in trace if frame["t"] > 1))

    def test_a_tap_within_one_frame_fires_exactly_once(self):
        for fps in (15, 500):
            for tap in ("tap Space", "pad 0 tap A"):
                trace = self.play(f"0 pad 0 connect; 0.103 {tap}; 1.005 {tap}; 2 end", "--fps", fps)
                self.assertEqual(count(trace, "actions", "jump"), 2)
                self.assertEqual(count(trace, "events", "jump"), 2)

    def test_a_tap_on_a_movement_key_lasts_one_tick(self):
        for fps in (15, 500):
            trace = self.play("0.103 tap A; 0.5 tap F; 0.7 tap A; 0.9 tap F; 1.5 end", "--fps", fps)
            self.assert_near(trace[-1]["heading"], 200 / 120, 1e-3)

    def test_releasing_one_of_two_keys_keeps_the_action_going(self):
        trace = self.play("0 press W; 0.2 press Up; 0.5 release W; 1 end")
        self.assertEqual(count(trace, "actions", "forward"), 1)
        self.assertEqual({speed(frame) for frame in trace if frame["t"] > 0.15}, {6})

    def test_a_stick_does_nothing_near_its_centre_and_then_rises_smoothly(self):
        pushes = [math.hypot(0.1, 0.1), 0.16, 0.3, 0.55, 0.8, 0.95, 1]
        for degrees in (0, 45, 80, 200):
            x, y = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            script = "".join(f"{i} pad 0 axis LeftX {x * push}; {i} pad 0 axis LeftY {-y * push};"
                             for i, push in enumerate(pushes))
            trace = self.play(f"0 pad 0 connect; {script} 7 end")
            for i, push in enumerate(pushes):
                value = min(max((push - 0.15) / 0.8, 0), 1)
                turned = at(trace, i + 0.5)["heading"] - at(trace, i + 1)["heading"]
                self.assert_near(speed(at(trace, i + 1)), 6 * value * abs(y), 1e-3)
                self.assert_near((turned + 180) % 360 - 180, 100 * value * x, 0.01)

    def test_triggers_are_a_throttle_that_rests_at_zero(self):
        trace = self.play("0 pad 0 connect; 1 pad 0 axis RightTrigger 0.55;"
                          "2 pad 0 axis LeftTrigger 1; 3 end")
        for time, velocity in ((1, 0), (2, 3), (3, -3)):
            self.assert_near(at(trace, time)["vel"][2], velocity, 1e-3)

    def test_a_click_of_the_stick_sprints_until_the_player_stops(self):
        trace = self.play("0 pad 0 connect; 0 pad 0 axis LeftY -1; 0.2 pad 0 tap LeftThumb;"
                          "1 pad 0 axis LeftY 0; 1.2 pad 0 axis LeftY -1; 2 pad 0 press LeftThumb;"
                          "3 pad 0 release LeftThumb; 4 tap LeftShift; 5 end")
        self.assertEqual([speed(at(trace, time)) for time in range(1, 6)], [10, 6, 10, 6, 6])

    def test_a_pad_plugged_back_in_drives_the_same_player_at_once(self):
        trace = self.play("0 pad 0 connect; 0.5 pad 0 disconnect; 1 pad 5 connect;"
                          "1 pad 5 axis LeftY -1; 1.15 end")
        self.assertEqual(speed(trace[-1]), 6)

    def test_every_default_binding_starts_its_action(self):
        bindings = {
            "forward": "W Up Pad.DpadUp", "back": "S Down Pad.DpadDown",
            "left": "A Left Pad.DpadLeft", "right": "D Right Pad.DpadRight",
            "jump": "Space Pad.A", "sprint": "LeftShift Pad.LeftThumb", "crouch": "C Pad.B",
            "walk": "X", "respawn": "Home", "recentre": "R Pad.RightThumb",
            "zoom_in": "Pad.RightBumper", "zoom_out": "Pad.LeftBumper", "interact": "E Pad.X",
            "fire": "Mouse.Left", "scheme": "Tab Pad.Y", "help": "F1", "overlay": "F3",
            "fullscreen": "F5", "screenshot": "F12", "free_camera": "F Pad.Back",
            "pause": "Escape Pad.Start",
        }
        taps = [(action, control) for action in bindings for control in bindings[action].split()]
        script = "".join(f"{i} {('tap ' + control).replace('tap Pad.', 'pad 0 tap ')};"
                         for i, (_, control) in enumerate(taps))
        trace = self.play(f"0 pad 0 connect; {script}", "--fps", 1)
        self.assertEqual([frame["actions"] for frame in trace[1:]], [[tap[0]] for tap in taps])

    def test_control_q_quits(self):
        trace = self.play("0.5 tap Q; 1 press LeftControl; 1 tap Q; 5 end")
        self.assertEqual(trace[-1]["actions"], ["quit"])
        self.assert_near(trace[-1]["t"], 1, 0.02)

    def test_a_key_held_as_the_pause_opens_or_closes_needs_a_new_press(self):
        for script in ("0 press W; 1 tap Escape; 2 tap Escape",
                       "1 tap Escape; 1.5 press W; 2 tap Escape",
                       "1 press W; 1 tap Escape; 2 tap Escape",
                       "1 tap Escape; 1 press W; 2 tap Escape",
                       "1 tap Escape; 2 press W; 2 tap Escape",
                       "0 press W; 2 tap Escape; 2 tap Escape"):
            with self.subTest(script):
                trace = self.play(f"{script}; 3 release W; 3 press W; 4 end")
                self.assertEqual((speed(at(trace, 3)), speed(trace[-1])), (0, 6))

    def test_keys_in_the_same_frame_as_escape_are_not_saved_up(self):
        trace = self.play("1 tap Space; 1 tap Escape; 1 tap Home; 1 tap F; 1 tap Tab;"
                          "2 tap Space; 2 tap Escape; 3 end")
        self.assertEqual(started(trace), ["jump", "pause", "pause"])
        self.assertEqual([frame["events"] for frame in trace if frame["events"]], [])

    def test_a_key_pressed_after_escape_in_the_frame_that_resumes_counts(self):
        for pause in ("1 tap Escape", "2 tap Escape"):
            trace = self.play(f"{pause}; 2 tap Escape; 2 press W; 2 tap Space; 3 end")
            self.assertEqual((speed(trace[-1]), count(trace, "events", "jump")), (6, 1))

    def test_only_a_pads_own_click_latches_a_sprint(self):
        for script, top_speed in (("0.1 pad 0 tap LeftThumb; 0.1 mouse 3 0", 10),
                                  ("0.1 tap LeftShift; 0.1 pad 0 axis RightX 0.6", 6)):
            trace = self.play(f"0 pad 0 connect; 0 press W; {script}; 1 end")
            self.assertEqual(speed(trace[-1]), top_speed)

    def test_a_held_movement_key_carries_on_into_the_free_camera_and_out(self):
        for hold in ("press W", "pad 0 axis RightTrigger 1"):
            trace = self.play(f"0 pad 0 connect; 0 {hold}; 1 tap F; 1.5 tap Space; 2 tap F; 3 end")
            flown = math.dist(at(trace, 1.5)["camera"]["pos"], at(trace, 2)["camera"]["pos"])
            self.assertGreater(flown, 1)
            self.assertEqual((speed(at(trace, 2)), speed(trace[-1])), (0, 6))
            self.assertEqual(started(trace), ["forward", "free_camera", "free_camera"])

    def test_the_full_zone_and_the_curve_shape_a_stick_and_keep_its_angle(self):
        for setting, value in (("full_zone=0.65", 0.7), ("stick_curve=2", (0.35 / 0.8) ** 2)):
            end = self.play("0 pad 0 connect; 0 pad 0 stick Left -0.3 -0.4; 2 end",
                            "--set", f"input.{setting}", "--set", "player.scheme=camera")[-1]
            self.assert_near(end["vel"], [6 * value * 0.6, 0, 6 * value * 0.8], 2e-3)
        self.write("a.ini", "[input]\nfull_zone = 0.1\n")
        self.assert_refused(["--headless", "--config", "a.ini"], "a.ini:2", "dead_zone")
        self.assert_refused(["--headless", "--set", "input.full_zone=0.1"], "--set", "dead_zone")

    def test_invert_y_turns_the_mouse_and_the_stick_over(self):
        for look in ("0 mouse 0 -40", "0 pad 0 axis RightY -0.3"):
            usual, inverted = (self.play(f"0 pad 0 connect; {look}; 1 end", "--set",
                                         f"input.invert_y={word}")[-1]["camera"]["pitch"] + 15
                               for word in ("off", "on"))
            self.assertGreater(usual, 5)
            self.assert_near(inverted, -usual, 0.01)
