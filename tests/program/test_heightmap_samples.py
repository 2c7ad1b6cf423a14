"""Every sample heightmap, against the facts that are listed with it."""
import json
import re
import unittest

from harness import SAMPLES
from terrains import TerrainCase, settings

NUMBER = r"(-?\d+(?:\.\d+)?)"


def listed():
    """Each file's path, and the last column of its row."""
    rows = re.findall(r"^\| `(heightmaps/.*?)` \|.*\| (.*) \|$",
                      (SAMPLES / "SOURCES.md").read_text(encoding="utf-8"), re.MULTILINE)
    return {SAMPLES / name: facts for name, facts in rows}


def numbers(pattern, facts):
    return [float(text) for text in re.search(pattern.replace("#", NUMBER), facts).groups()]


def encoding_of(facts):
    return "terrarium" if "R*256" in facts else "grey"


@unittest.skipUnless((SAMPLES / "heightmaps").is_dir(), "the sample files are not here")
class HeightmapSamples(TerrainCase):
    def test_every_file_is_listed(self):
        files = {path for path in (SAMPLES / "heightmaps").rglob("*") if path.is_file()}
        self.assertEqual(files, set(listed()))

    def test_each_has_its_size_and_range(self):
        for path, facts in listed().items():
            with self.subTest(path.name):
                found = json.loads(self.output("--inspect", path,
                                               *settings(encoding=encoding_of(facts))))
                self.assert_near([found[key] for key in ("columns", "rows", "min", "max")],
                                 numbers("^#x#,.*min #, max #,", facts), 1e-3)

    def test_the_feet_find_its_corners_and_its_inner_sample(self):
        for path, facts in listed().items():
            columns, rows, bits = numbers(r"^#x#,\D*#-bit", facts)
            right, bottom = columns - 1, rows - 1
            *inner, inner_value = numbers(r"\(#,#\) = #", facts)
            with self.subTest(path.name):
                found = [self.sample(path, (columns, rows), *place, height=2 ** bits - 1,
                                     encoding=encoding_of(facts))
                         for place in ((0, 0), (right, 0), (0, bottom), (right, bottom), inner)]
                self.assert_near(found, [*numbers("TL #, TR #, BL #, BR #", facts), inner_value],
                                 0.01)

    def test_each_can_be_walked_from_its_default_spawn(self):
        for path, facts in listed().items():
            with self.subTest(path.name):
                trace = self.play("0.5 press W; 1.5 end", *settings(encoding=encoding_of(facts)),
                                  terrain=path)
                self.assertTrue(trace[25]["grounded"])
                self.assert_near(trace[25]["pos"], trace[0]["pos"], 1e-4)
                self.assertGreater(trace[-1]["pos"][2] - trace[0]["pos"][2], 4)
