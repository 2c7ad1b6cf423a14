"""Every public sample model, against the facts that its folder's SOURCES.md gives."""
import json
import re
import unittest

from harness import SAMPLES, Case

MODEL_ENDINGS = (".glb", ".gltf", ".fbx", ".obj")


def listed_facts():
    """The last column of each model's row, by its path."""
    text = (SAMPLES / "SOURCES.md").read_text(encoding="utf-8")
    rows = [[cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
            for line in text.splitlines() if line.startswith("| `")]
    return {row[0].strip("`"): row[-1] for row in rows if row[0][:-1].endswith(MODEL_ENDINGS)}


def count_of(things, facts):
    return 0 if facts.startswith("No mesh") else int(re.search(rf"(\d+) {things}", facts)[1])


def size_in_metres(facts):
    if facts.startswith("No mesh"):
        return [0, 0, 0]
    low, high = (corner.split(",") for corner in
                 re.search(r"box \((.*?)\) to \((.*?)\)", facts).groups())
    unit = 0.01 if "Centimetres" in facts else 1
    return [(float(end) - float(start)) * unit for start, end in zip(low, high)]


def clips_of(facts):
    listed = re.search(r"(\d+) clips?: (.*?\d)\.(?: |$)", facts)
    clips = re.findall(r"(?:`([^`]*)`|\(no name\)) (\d+\.\d+)", listed[2]) if listed else []
    assert len(clips) == (int(listed[1]) if listed else 0), facts
    return clips


@unittest.skipUnless(SAMPLES.is_dir(), "the folder of public sample files is absent")
class Samples(Case):
    def test_every_model_has_its_facts_listed(self):
        present = {path.relative_to(SAMPLES).as_posix() for path in SAMPLES.rglob("*")
                   if path.suffix in MODEL_ENDINGS}
        self.assertEqual(set(listed_facts()), present)

    def test_every_model_is_as_listed(self):
        for name, facts in listed_facts().items():
            with self.subTest(name):
                found = json.loads(self.output("--inspect", SAMPLES / name))
                self.assertEqual((found["triangles"], found["joints"]),
                                 (count_of("triangles", facts), count_of("joints", facts)))
                self.assert_near(found["size"], size_in_metres(facts), 0.002)
                clips = clips_of(facts)
                self.assertEqual([clip["name"] for clip in found["clips"]],
                                 [title for title, _ in clips])
                for clip, (_, seconds) in zip(found["clips"], clips):
                    self.assert_near(clip["seconds"], float(seconds), 0.0006)
