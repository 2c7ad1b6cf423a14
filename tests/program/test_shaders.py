"""Has glslang validate every shader that the program builds, since llvmpipe forgives much."""
import re
import subprocess

import gltf
import levels
import png
from desktop import DesktopCase
from harness import ROOT

STAGES = {"vertex": "vert", "fragment": "frag"}


class Shaders(DesktopCase):
    def scenes(self):
        """Between them, each thing that makes a scene need other variants."""
        self.write("coat.png", png.encode([[(0, 200, 0, 0), (0, 200, 0, 255)]] * 2))
        leaf = gltf.square(texture="coat.png").replace(
            '"pbrMetallicRoughness"', '"alphaMode": "MASK", "pbrMetallicRoughness"')
        room = ["--level", self.write("room.obj", levels.obj(levels.floor(y=1)))]
        coarse, wet = ["--set", "terrain.cell=9"], ["--set", "terrain.water_level=-1"]
        yield from ([], ["--set", "sun.heading=0"], ["--texture", "coat.png"], room,
                    ["--level", self.write("leaf.gltf", leaf), "--spawn", "0,1,0"],
                    ["--model", "leaf.gltf", *room])
        for extra in ([], wet, room, ["--texture", "coat.png"]):
            yield from (["flat.png", *extra], ["flat.png", *coarse, *extra])

    def capture(self):
        """Mesa writes out each program as it is linked. Returns each distinct stage."""
        captured = self.folder / "captured"
        captured.mkdir()
        self.env["MESA_SHADER_CAPTURE_PATH"] = str(captured)
        for scene in self.scenes():
            for quality in ("low", "high"):
                result = self.amble("--fps", 10, "--size", "32x32", "--script", "-", *scene,
                                    "--set", f"render.quality={quality}")
                self.assertEqual(result.returncode, 0, result.stderr)
        stages = set()
        for path in captured.iterdir():
            parts = re.split(r"^\[(\w+) shader\]\n", path.read_text(), flags=re.M)[1:]
            stages.update(zip(parts[::2], parts[1::2]))
        return sorted(stages)

    def check_every_flag_was_tried_both_ways(self, sources):
        for shader in (ROOT / "shaders").glob("*.glsl"):
            text = shader.read_text()
            own = [source for source in sources if text in source]
            self.assertTrue(own, f"{shader.name} was never built")
            for flag in set(re.findall(r"(?:#ifn?def |defined\()(\w+)", text)):
                self.assertEqual({f"#define {flag}\n" in source for source in own}, {True, False},
                                 f"{flag} in {shader.name}")

    def test_every_variant_is_valid_glsl(self):
        stages = self.capture()
        self.check_every_flag_was_tried_both_ways([source for _, source in stages])
        names = [self.write(f"{i}.{STAGES[stage]}", source)
                 for i, (stage, source) in enumerate(stages)]
        result = subprocess.run(["glslangValidator", *names], cwd=self.folder, text=True,
                                capture_output=True, timeout=240)
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertNotIn("WARNING", result.stdout)
