"""The pause menu, the settings screen and the overlay's sliders, by each kind of device."""
from harness import Case, at, count, speed, started

MINE = "# mine\n[player]\nrun_speed = 7 ; fast\n"

# Where things are in a window of the usual size.
MAIN = {name: f"cursor 640 {236 + 40 * row}" for row, name in enumerate(
    ["resume", "settings", "controls", "help", "tuning", "respawn", "quit"])}
CLICK = "tap Mouse.Left"
SLIDER_LEFT, SLIDER_RIGHT = 622, 811


def on_settings(row, x):
    return f"cursor {x} {194 + 36 * row}"


def keys(names):
    return [f"tap {name}" for name in names.split()]


def buttons(names):
    return [f"pad 0 tap {name}" for name in names.split()]


class Menus(Case):
    def setUp(self):
        super().setUp()
        self.file = self.folder / self.write("a.ini", MINE)

    def act(self, *events, then="", arguments=()):
        """One event every tenth of a second. The rest of the script is timed from 10 s."""
        script = "".join(f"{i / 10} {event};" for i, event in enumerate(events))
        return self.play(f"0 pad 0 connect; {script} {then}", "--config", "a.ini", *arguments)

    def added(self):
        text = self.file.read_text()
        self.assertTrue(text.startswith(MINE), text)
        return [line for line in text[len(MINE):].splitlines() if "=" in line]

    def test_each_device_alone_changes_a_setting_that_applies_at_once_and_is_kept(self):
        ways = {"keys": keys("Escape Down Enter Down Down Down Right Escape Escape"),
                "pad": buttons("Start DpadDown A DpadDown DpadDown DpadDown A B B"),
                "mouse": ["tap Escape", MAIN["settings"], CLICK, on_settings(3, 700), CLICK,
                          "cursor 888 146", CLICK, MAIN["resume"], CLICK]}
        look = "10 mouse 0 -100; 10.1 end"
        for device, events in ways.items():
            with self.subTest(device):
                self.write("a.ini", MINE)
                self.assertEqual(self.act(*events, then=look)[-1]["camera"]["pitch"], -30)
                self.assertEqual(self.added(), ["invert_y = on"])
                self.assertEqual(self.act(then=look)[-1]["camera"]["pitch"], -30)

    def test_every_row_of_the_settings_screen(self):
        self.act(*keys("Escape Down Enter" + " Right Down" * 10))
        self.assertCountEqual(self.added(), [
            "scheme = camera", "mouse_sensitivity = 0.16", "stick_look_speed = 170",
            "invert_y = on", "dead_zone = 0.16", "auto_recentre = off", "field_of_view = 61",
            "quality = low", "volume = 0.85", "hints = off"])

    def test_a_slider_follows_a_drag_past_its_ends_and_off_its_row(self):
        grab = ["tap Escape", MAIN["settings"], CLICK, on_settings(6, 700), "press Mouse.Left"]
        middle = (SLIDER_LEFT + SLIDER_RIGHT) / 2
        for x, value in [(SLIDER_RIGHT + 300, 100), (0, 40), (middle, 70)]:
            self.act(*grab, on_settings(1, x), "release Mouse.Left", on_settings(6, 650), "tap Q")
            self.assertEqual(self.added(), [f"field_of_view = {value}"])

    def test_a_held_direction_repeats_and_backspace_restores_the_default(self):
        to_volume = keys("Escape Down Enter Up Up")
        self.act(*to_volume, "press Left", then="10 release Left; 11 end")
        self.assertEqual(self.added(), ["volume = 0"])
        self.act(*to_volume, "tap Backspace")
        self.assertEqual(self.added(), ["volume = 0.8"])

    def test_a_change_is_saved_even_if_the_game_ends_in_the_middle_of_it(self):
        self.act(*keys("Escape Down Enter Up Up"), "press Left", "window close")
        self.assertEqual(self.added(), ["volume = 0.75"])

    def test_the_scheme_steps_on_from_the_one_in_use(self):
        self.assertEqual(self.act(*keys("Tab Escape Down Enter Left"))[-1]["scheme"], "tank")
        self.assertEqual(self.act(*keys("Tab Escape Down Enter Right"))[-1]["scheme"], "twin_stick")

    def test_a_dead_zone_that_would_not_load_again_is_not_taken(self):
        self.write("a.ini", MINE + "[input]\nfull_zone = 0.17\n")
        self.act(*keys("Escape Down Enter Down Down Down Down Right Right Right"))
        self.assertCountEqual(self.added(), ["full_zone = 0.17", "dead_zone = 0.16"])

    def test_a_pad_respawns_and_quits_from_the_menu(self):
        last = self.act("press W", "release W", *buttons("Start DpadUp DpadUp A"))[-1]
        self.assertEqual((last["state"], last["pos"], last["events"]),
                         ("play", [0, 0, 0], ["respawn"]))
        self.assertLess(self.act(*buttons("Start DpadUp A"), then="10 end")[-1]["t"], 1)

    def test_the_mouse_rebinds_and_restores(self):
        to_jump = ["tap Escape", MAIN["controls"], CLICK, "cursor 600 230"]
        self.act(*to_jump, CLICK, "tap Mouse.Right", "tap Q")
        self.assertEqual(self.added(), ["jump = Mouse.Right, Pad.A"])
        self.act(*to_jump, "tap Mouse.Right")
        self.assertEqual(self.added(), [])

    def test_escape_resumes_whatever_pause_is_bound_to(self):
        for pause, opening in [("Enter", keys("Enter")), ("Enter", keys("F3 Enter")),
                               ("P", keys("P F2 Escape")), ("hold(P, 0.05)", ["press P", "tap Q"])]:
            with self.subTest(opening):
                self.write("a.ini", f"[bindings.play]\npause = {pause}\n")
                trace = self.act(*opening, then="1 tap Escape; 2 end")
                self.assertEqual([at(trace, 0.9)["state"], trace[-1]["state"]], ["pause", "play"])

    def test_the_menus_own_controls_set_off_nothing_else(self):
        for control, event in [("Mouse.Left", CLICK), ("Mouse.Right", "tap Mouse.Right"),
                               ("F2", "tap F2"), ("Pad.Y", "pad 0 tap Y"), ("Pad.B", "pad 0 tap B"),
                               ("Escape", "tap Escape")]:
            with self.subTest(control):
                self.write("a.ini", f"[bindings.play]\npause = P\nquit = {control}\n")
                self.assertNotIn("quit", started(self.act("tap P", event, then="1 end")))

    def test_what_closes_a_menu_does_nothing_in_play_until_pressed_again(self):
        for closing in (["pad 0 press A"], ["pad 0 press B"], [MAIN["resume"], "press Mouse.Left"],
                        ["press Left", "tap Enter"]):
            with self.subTest(closing):
                trace = self.act("tap Escape", *closing, then="1 end",
                                 arguments=["--set", "player.scheme=twin_stick"])
                self.assertEqual((trace[-1]["state"], speed(trace[-1])), ("play", 0))
                self.assertFalse({"jump", "crouch", "fire", "left"} & set(started(trace)))

    def test_what_is_held_as_a_menu_opens_does_nothing_in_it(self):
        for held in ("press Down", "pad 0 axis LeftY 1", "pad 0 press A"):
            with self.subTest(held):
                trace = self.act(held, "tap Escape", then="2 tap Enter; 3 end")
                self.assertEqual([at(trace, 2)["state"], trace[-1]["state"]], ["pause", "play"])
                self.assertEqual(count(trace, "events", "respawn"), 0)

    def test_the_overlays_sliders_apply_at_once_and_are_saved_only_when_asked(self):
        faster = keys("F3 Escape Right Right Escape")
        self.assertEqual(speed(self.act(*faster, then="10 press W; 11 end")[-1]), 7.5)
        self.assertEqual(self.file.read_text(), MINE)
        self.act(*faster, *keys("Escape Up Up Left Down Enter"))
        self.assertEqual(self.file.read_text(),
                         MINE.replace("7", "7.5") + "\n[sun]\nelevation = 37\n")

    def test_unsaved_sliders_outlast_a_rebinding(self):
        trace = self.act(*keys("F3 Escape Right F2 Enter I Escape Escape"),
                         then="10 press I; 11 end")
        self.assertEqual(speed(trace[-1]), 7.25)
        self.assertIn("run_speed = 7 ", self.file.read_text())

    def test_the_scheme_in_use_outlasts_a_visit_to_the_settings_and_a_rebinding(self):
        trace = self.act(*keys("Tab Escape Down Enter F2 Enter I"))
        self.assertEqual(trace[-1]["scheme"], "camera")

    def test_a_dial_turned_away_from_a_set_outlasts_a_rebinding(self):
        trace = self.act(*keys("Escape Down Enter Down Down Down Right F2 Enter I Escape Escape"),
                         then="10 mouse 0 -100; 10.1 end",
                         arguments=["--set", "input.invert_y=off"])
        self.assertEqual(trace[-1]["camera"]["pitch"], -30)

    def test_a_question_about_a_drop_returns_to_the_row_that_it_interrupted(self):
        drop = "drop " + self.write("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n")
        for before, after, line in [("Escape Down Enter Up", "Right", "hints = off"),
                                    ("Escape F2 Up Enter", "Enter I", "screenshot = I"),
                                    ("F3 Escape Up Up", "Left Down Enter", "elevation = 37")]:
            with self.subTest(before):
                self.write("a.ini", MINE)
                self.act(*keys(before), drop, *keys("Q Escape " + after))
                self.assertEqual(self.added(), [line])

    def test_the_cameras_sliders_move_it_during_the_pause(self):
        last = self.act(*keys("F3 Escape" + " Down" * 12 + " Right Down Left Down Right"))[-1]
        camera = last["camera"]
        self.assertEqual((last["state"], camera["pitch"]), ("pause", -16))
        self.assert_near([camera["distance"], camera["pivot"][1]], [5.25, 1.45], 1e-5)

    def test_play_goes_on_under_the_help_and_the_overlay(self):
        self.assertEqual(speed(self.act("press W", "tap F1", "tap F3", then="2 end")[-1]), 7)
