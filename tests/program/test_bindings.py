"""Bindings in the settings, and what each gesture does in play."""
from harness import Case, at, count, speed, started
from test_settings import parse

EXAMPLE = """[bindings.play]
# A line replaces that action's bindings. Commas separate alternatives.
jump = Space, Pad.A
quit = Ctrl+Q, Pad.Back+Pad.Start
sprint = LeftShift, double(W)
interact = hold(E, 0.5)
fire = J > K > L
"""


class Example(Case):
    def example(self, script, *arguments):
        return self.play(f"0 pad 0 connect; {script}", "--config", self.write("a.ini", EXAMPLE),
                         *arguments)

    def test_a_double_tap_sprints_and_delays_nothing(self):
        for second, top_speed in ((0.25, 10), (0.35, 6)):
            trace = self.example(f"0 press W; 0.1 release W; {second} press W; 1 end")
            self.assertEqual((trace[1]["actions"], speed(trace[-1])), (["forward"], top_speed))

    def test_a_hold_fires_on_time_at_any_frame_rate(self):
        for fps in (10, 60, 500):
            trace = self.example("0 press E; 0.4 release E; 1 press E; 1.5 tap X; 3 end",
                                 "--fps", fps)
            self.assertEqual([frame["actions"] for frame in trace if frame["actions"]],
                             [["walk", "interact"]])

    def test_gestures_that_straddle_slow_frames_still_count(self):
        for script, action in (("0.06 pad 0 press Back; 0.07 pad 0 press Start", "quit"),
                               ("0 press Q; 0.02 press RightControl", "quit"),
                               ("0.06 tap W; 0.34 press W", "sprint"),
                               ("0.06 tap J; 0.54 tap K; 1.01 tap L", "fire")):
            trace = self.example(f"{script}; 2 end", "--fps", 15)
            self.assertEqual([name for name in started(trace) if name != "forward"], [action])

    def test_a_button_that_is_in_a_chord_waits_for_just_its_tolerance(self):
        trace = self.example("1 pad 0 press Back; 1.05 tap F1; 2 end")
        self.assertEqual([frame["actions"] for frame in trace if frame["actions"]],
                         [["free_camera", "help"]])

    def test_the_wheel_does_not_zoom_when_it_finishes_a_chord(self):
        trace = self.example("0 press LeftControl; 0.1 scroll 1; 1 end",
                             "--set", "bindings.play.jump=Ctrl+Wheel.Up")
        self.assertEqual((started(trace), trace[-1]["camera"]["distance"]), (["jump"], 5))

    def test_a_sequence_needs_its_order_and_its_pace(self):
        for script, fires in (("0 tap J; 0.4 tap K; 0.8 tap L", 1),
                              ("0 tap J; 0 tap K; 0 tap L", 1),
                              ("0 tap J; 0.6 tap K; 0.8 tap L", 0),
                              ("0 tap K; 0 tap J; 0 tap L", 0), ("0 tap Mouse.Left", 0)):
            self.assertEqual(count(self.example(script), "actions", "fire"), fires, script)

    def test_a_chord_of_plain_buttons_fires_alone_in_either_order(self):
        for first, second in (("Back", "Start"), ("Start", "Back")):
            trace = self.example(f"1 pad 0 press {first}; 1.03 pad 0 press {second}; 5 end")
            self.assertEqual(started(trace), ["quit"])
            self.assertLess(trace[-1]["t"], 1.1)
        trace = self.example("1 pad 0 press Back; 1.1 pad 0 press Start; 2 end")
        self.assertEqual(started(trace), ["free_camera", "pause"])


class Bindings(Case):
    def bound(self, script, *lines, section="play"):
        text = "\n".join([f"[bindings.{section}]", *lines])
        return self.play(f"0 pad 0 connect; {script}", "--config", self.write("a.ini", text))

    def printed(self, text):
        return self.output("--print-config", "--config", self.write("a.ini", text))

    def test_the_other_gestures(self):
        mash = "; ".join(f"{i / 10} tap J" for i in range(6))
        slow = "; ".join(f"{i / 2} tap J" for i in range(6))
        circle = "; ".join(f"{i / 10} pad 0 stick Right {x} {y}" for i, (x, y) in
                           enumerate([(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]))
        for binding, script, times in [
            ("tap(J)", "0 press J; 0.1 release J; 1 press J; 1.5 release J", 1),
            ("mash(J, 5)", mash, 1), ("mash(J, 5)", slow, 0),
            ("rotate(Pad.RightStick)", circle, 1), ("rotate(Pad.RightStick, -360)", circle, 0),
            ("held(J)+K", "0 tap K; 1 press J; 2 tap K", 1),
            ("Wheel.Right", "0 scroll 0 2", 2),
            ("Pad.LeftTrigger", "0 pad 0 axis LeftTrigger 1", 1),
        ]:
            trace = self.bound(script, f"overlay = {binding}")
            self.assertEqual(count(trace, "actions", "overlay"), times, binding)

    def test_a_chord_hides_its_key_and_shift_does_not_block_w(self):
        lines = ("jump = Q", "respawn = Ctrl+Q", "quit = none")
        self.assertEqual(started(self.bound("0 press RightControl; 1 tap Q", *lines)), ["respawn"])
        self.assertEqual(self.bound("0 press Q; 1 end", *lines)[1]["actions"], ["jump"])
        self.assertEqual(speed(self.bound("0 press LeftShift; 0.2 press W; 1 end")[-1]), 10)

    def test_nothing_fires_on_the_release_that_losing_focus_or_a_pad_makes(self):
        for script in ("0 press J; 0.1 focus lost; 0.1 release J",
                       "0 pad 0 press Guide; 0.1 pad 0 disconnect"):
            trace = self.bound(f"{script}; 2 end", "jump = tap(J), tap(Pad.Guide)",
                               "walk = hold(J), hold(Pad.Guide)")
            self.assertEqual(started(trace), [])

    def test_a_line_replaces_the_defaults_in_the_schemes_too(self):
        trace = self.bound("0 tap W; 0 pad 0 axis RightTrigger 1; 1 press I; 2 end", "forward = I")
        self.assertEqual(started(trace), ["forward"])
        self.assertEqual((speed(at(trace, 1)), speed(trace[-1])), (0, 6))

    def test_nothing_and_none_unbind(self):
        for line in ("jump =", "jump = None", 'jump = ""', "jump = # not now", "jump = ;; not now"):
            self.assertEqual(started(self.bound("0 tap Space; 0 pad 0 tap A", line)), [], line)

    def test_pause_and_quit_are_set_in_play_and_work_while_paused(self):
        trace = self.bound("0 tap Escape; 1 tap P; 2 tap P; 3 tap P; 4 tap O; 9 end",
                           "pause = P", "quit = O")
        self.assertEqual([at(trace, t)["state"] for t in (1, 2, 3, 4)], ["play", "pause"] * 2)
        self.assertLess(trace[-1]["t"], 4.1)

    def test_a_section_adds_to_play_in_its_own_mode_alone(self):
        script = "0 tap J; 1 tap Tab; 2 tap J; 3 tap Tab; 4 tap J; 5 tap F; 6 tap J"
        for section, action, seconds in (("tank", "jump", [0]), ("twin_stick", "jump", [4]),
                                         ("free_camera", "rise", [6]), ("play", "jump", [0, 2, 4]),
                                         ("play", "left", [0, 2, 4, 6])):
            trace = self.bound(script, f"{action} = J", section=section)
            self.assertEqual([int(f["t"]) for f in trace if action in f["actions"]], seconds)

    def test_a_wheel_that_is_bound_no_longer_zooms_by_itself(self):
        usual = self.bound("0 scroll 1; 2 end")[-1]["camera"]["distance"]
        self.assertLess(usual, 4.5)
        for line, script, distance in (("jump = Wheel.Up", "0 scroll 1", 5),
                                       ("zoom_in = Wheel.Down", "0 scroll -1", usual)):
            end = self.bound(f"{script}; 2 end", line)[-1]
            self.assertEqual(end["camera"]["distance"], distance)

    def test_a_joystick_is_bound_by_number_and_is_no_obstacle_to_a_pad(self):
        script = ("0 joy 0 connect; 0 pad 1 connect; 0 joy 0 axis 1 -1; 0 joy 0 tap 3;"
                  "1 joy 0 disconnect; 1.5 pad 1 axis LeftY -1; 2 end")
        trace = self.play(script)
        self.assertEqual(started(trace), ["forward"])
        self.assertEqual((speed(at(trace, 1)), speed(trace[-1])), (0, 6))
        trace = self.play(script, "--set", "bindings.play.back=Joy.Axis1-",
                          "--set", "bindings.play.walk=Joy.Button3", "--set", "player.walk_speed=6")
        self.assertEqual(started(trace), ["back", "walk", "forward"])
        self.assertEqual([at(trace, time)["vel"][2] for time in (1, 1.5, 2)], [-6, 0, 6])

    def test_window_events_can_be_bound(self):
        for name, event in (("Resize", "window resize 640 480"), ("CursorEnter", "window enter"),
                            ("CursorLeave", "window leave"), ("Blur", "focus lost")):
            trace = self.bound(f"0 text é wasd; 0 cursor 5 5; 1 {event}", f"pause = Window.{name}")
            self.assertEqual(started(trace), ["pause"])

    def test_closing_the_window_quits_whatever_quit_is_bound_to(self):
        for lines, actions in (((), ["quit"]), (("quit = none",), [])):
            trace = self.bound("1 window close; 5 end", *lines)
            self.assertEqual(started(trace), actions)
            self.assertLess(trace[-1]["t"], 1.1)

    def test_printed_bindings_load_back_to_the_same(self):
        first = self.printed(EXAMPLE + "forward = Comma\nwalk =\n[bindings.tank]\njump = Plus\n")
        self.assertEqual(self.printed(first), first)
        for name, value in (("play.fire", "J > K > L"), ("play.walk", "none"),
                            ("play.sprint", "LeftShift, double(W)"), ("tank.forward", "none"),
                            ("tank.back", "Pad.LeftTrigger"), ("free_camera.rise", "E, Pad.A")):
            self.assertEqual(parse(first)[f"bindings.{name}"], value)

    def test_bindings_as_people_type_them_read_like_clean_ones(self):
        expected = self.printed(EXAMPLE)
        for variant in [
            EXAMPLE.replace("\n", "\r\n"), "\ufeff" + EXAMPLE, EXAMPLE.upper(), EXAMPLE.lower(),
            EXAMPLE.replace("\n", "\n\t "), EXAMPLE.replace("\n", " # a, b\n"),
            EXAMPLE.replace("\n", ";\n"), EXAMPLE.replace("J > K > L", '"J>K>L";'),
            EXAMPLE.replace(", ", "," + " " * 999), EXAMPLE.replace("Space, ", "Space, " * 5000),
            EXAMPLE.replace("[bindings.play]", "[ bindings.play ]").replace(" = ", ": "),
        ]:
            with self.subTest(variant[:200]):
                self.assertEqual(self.printed(variant), expected)

    def test_a_long_line_is_kept_to_its_end(self):
        chords = ", ".join(f"Ctrl+Alt+F{i}" for i in range(1, 26))
        self.assertEqual(started(self.bound("0 tap J", f"jump = {chords}, J")), ["jump"])

    def test_a_bad_line_is_named_with_its_cause_and_the_nearest_name(self):
        for line, *words in [
            ("jmup = J", '"jmup"', "jump"), ("jump = J, Spcae", '"Spcae"', "Space"),
            ("jump = Pad.Strat", "Pad.Start"), ("jump = Ctlr+J", '"Ctlr"'), ("jump = /", "Slash"),
            ("jump = hlod(J)", '"hlod"', "hold"), ("jump = hold(J", "hold(J", "bracket"),
            ("jump = hold(J, 0,5)", "0.5"), ("jump = J K", '"K"', "comma"),
            ("jump = Pad.LeftStick", "Pad.LeftStickUp"), ("rise = J", "[bindings.free_camera]"),
            ("jump = ,", "Comma"), ("jump = +", "Plus"), ("jump = ;", "Semicolon"),
            ("jump = J, ;", "Semicolon"), ("jump = ;, J", "Semicolon"), ('jump = ";"', "Semicolon"),
            ("jump = Ctrl+;", "Semicolon"), ("jump = ; # why", "Semicolon"),
            ("jump = #", "comment"),
        ]:
            with self.subTest(line):
                self.write("a.ini", f"# mine\n[bindings.play]\n{line}\nwalk = V\n")
                self.assert_refused(["--headless", "--config", "a.ini"], "a.ini:3", *words)

    def test_a_bad_section_is_named_with_the_nearest(self):
        for section, nearest in (("bindings.paly", "bindings.play"), ("bindings", "bindings.play"),
                                 ("bnidings.tank", "bindings.tank"), ("keys", "bindings.play")):
            self.write("a.ini", f"[{section}]\njump = J\n")
            self.assert_refused(["--headless", "--config", "a.ini"], "a.ini:2", section, nearest)
        self.assert_refused(["--headless", "--set", "bindings.play.jump=;"], "--set", "Semicolon")

    def test_too_many_bindings_are_refused(self):
        holds = ", ".join(f"hold(J, {i / 100})" for i in range(1, 500))
        self.assert_refused(["--headless", f"--set=bindings.play.jump={holds}"], "400")
