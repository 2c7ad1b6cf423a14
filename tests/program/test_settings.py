"""--config, --set and --print-config."""
import configparser
import re

from harness import Case, ROOT, speed

CLEAN = "[player]\nrun_speed = 7.5\n\n[render]\nquality = low\n"


def parse(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return {f"{name}.{key}": parser[name][key] for name in parser for key in parser[name]}


class Settings(Case):
    def printed(self, *arguments):
        return self.output("--print-config", *arguments)

    def test_the_manual_lists_every_setting_with_its_default(self):
        manual = (ROOT / "docs" / "settings.md").read_text()
        self.assertEqual(dict(re.findall(r"^\| `(\w+\.\w+)` \| `?([\w.-]+)", manual, re.M)),
                         parse(self.printed().split("[bindings.")[0]))

    def test_printed_settings_load_back_to_the_same(self):
        changes = {"player.run_speed": "7.123456", "player.turn_speed": "33.3",
                   "camera.pitch": "-80", "terrain.cell": "30.922080775909", "window.vsync": "off",
                   "terrain.water_level": "-0.001"}
        first = self.printed(*(f"--set={name}={value}" for name, value in changes.items()))
        self.assertEqual(parse(first), {**parse(self.printed()), **changes})
        self.assertEqual(self.printed("--config", self.write("a.ini", first)), first)

    def test_set_wins_over_the_file_wherever_it_stands(self):
        self.write("a.ini", CLEAN)
        self.assertEqual(speed(self.play("0 press W; 1 end", "--config", "a.ini")[-1]), 7.5)
        trace = self.play("0 press W; 1 end", "--set", "player.run_speed=2",
                          "--set", "player.run_speed=3", "--config", "a.ini")
        self.assertEqual(speed(trace[-1]), 3)

    def test_the_users_own_file_is_read_except_by_scripted_and_headless_runs(self):
        defaults = self.printed()
        self.write("config/amble/amble.ini", CLEAN)
        self.assertEqual(parse(self.printed())["player.run_speed"], "7.5")
        self.assertEqual(self.printed("--headless"), defaults)
        self.assertEqual(self.printed("--script", "-"), defaults)

    def test_a_file_as_people_type_it_reads_like_a_clean_one(self):
        expected = self.printed("--config", self.write("a.ini", CLEAN))
        for variant in [
            CLEAN.replace("\n", "\r\n"), CLEAN.replace("\n", "\r"), "\ufeff" + CLEAN,
            CLEAN.upper(), CLEAN.rstrip(), CLEAN.replace("\n", "\n\t "),
            CLEAN.replace("7.5", '"7.5"').replace("low", "'low'"),
            CLEAN.replace("\n", " # why = not\n"), CLEAN.replace("\n", "; why\n"),
            CLEAN.replace(" = ", ": "), CLEAN.replace("[player]", "[ player ]"),
            CLEAN.replace("= 7.5", "=" + " " * 300 + "7.5"),
            CLEAN.replace("_speed", "_speed" + " " * 300), CLEAN.replace(" ", "\u00a0"),
            "#" + "-" * 500 + " sim.rate = 1\n" + CLEAN,
        ]:
            with self.subTest(variant):
                self.assertEqual(self.printed("--config", self.write("a.ini", variant)), expected)

    def test_a_bad_line_is_named_with_the_nearest_valid_form(self):
        for line, *words in [
            ("run_speed = 7,5", "7.5"), ("run_sped = 7", "player.run_speed"),
            ("run_speed = 5000", "1000"), ("run_speed = fast", '"fast"', "6"),
            ("run_speed = nan", "not a number"), ("run_speed = 7 m/s", "not a number"),
            ("run_speed =", "missing"), ("run_speed 7", "key = value"),
            ("scheme = %s%n", "%s%n", "tank"), ("[camera", "[section]"),
        ]:
            with self.subTest(line):
                self.write("a.ini", f"# mine\n[player]\n{line}\ngravity = 9.8\n")
                self.assert_refused(["--print-config", "--config", "a.ini"], "a.ini:3", *words)

    def test_a_switch_takes_the_usual_words(self):
        for word, meaning in (("False", "off"), ("0", "off"), ("yes", "on"), ("true", "on")):
            self.assertEqual(parse(self.printed(f"--set=window.vsync={word}"))["window.vsync"],
                             meaning)

    def test_utf_16_is_named_as_the_cause(self):
        self.write("a.ini", CLEAN.encode("utf-16"))
        self.assert_refused(["--headless", "--config", "a.ini"], "a.ini", "UTF-8")

    def test_a_bad_set_is_refused(self):
        for setting, word in [("gravity=9", "player.gravity"), ("player.gravity", "key=value"),
                              ("sim.rate=0", "10"), ("render.quality=ultra", "low or high")]:
            self.assert_refused(["--headless", "--set", setting], "--set", word)

    def test_a_clips_name_stays_text_through_a_printed_file(self):
        for name in ["Armature|Run", "Take #1; fast", 'He said "go" # twice', "it's %s", "a  b",
                     "'quoted'", "both \" and ' # marks"]:
            with self.subTest(name):
                printed = self.output("--print-config", "--set", f'clips.run="{name}"')
                self.assertIn(name, printed)
                self.assertEqual(self.output("--print-config", "--config",
                                             self.write("a.ini", printed)), printed)
