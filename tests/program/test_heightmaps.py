"""--terrain: from a file's samples to the ground under the feet."""
import math
import random
import struct

import png
from harness import Case, ground_height


class Heightmaps(Case):
    def height_at(self, name, x, z, *arguments):
        position = self.play("", f"--spawn={x},{z}", *arguments, terrain=name)[0]["pos"]
        self.assert_near(position[::2], [x, z], 1e-6)
        return position[1]

    def test_all_16_bits_reach_the_ground_whatever_the_gamma_or_alpha(self):
        values = [0, 1, 2, 255, 256, 30001, 65534, 65535]
        files = {
            "plain": png.encode([values] * 2, 16),
            "gamma": png.encode([values] * 2, 16, png.chunk(b"gAMA", struct.pack(">I", 35000))),
            "keyed": png.encode([values] * 2, 16, png.chunk(b"tRNS", struct.pack(">H", 255))),
            "alpha": png.encode([[(value, 1234) for value in values]] * 2, 16),
            "rgba": png.encode([[(value, value, value, 0) for value in values]] * 2, 16),
        }
        for name, content in files.items():
            with self.subTest(name):
                self.write("map.png", content)
                heights = [self.height_at("map.png", i - 3.5, 0, "--set", "terrain.height=655.35")
                           for i in range(8)]
                self.assert_near(heights, [value / 100 for value in values], 1e-4)

    def test_columns_run_towards_x_and_rows_towards_z(self):
        self.write("map.png", png.encode([[10, 20, 30], [40, 50, 60]]))
        scale = ("--set", "terrain.height=255", "--set", "terrain.cell=4")
        corners = [self.height_at("map.png", x, z, *scale) for z in (-2, 2) for x in (-4, 4)]
        self.assert_near(corners, [10, 30, 40, 60], 1e-4)

    def test_the_default_height_is_a_tenth_of_the_longer_side(self):
        for depth, cell, expected in ((8, 1, 4), (16, 1, 4), (8, 50, 100), (16, 50, 200)):
            self.write("map.png", png.encode([[2 ** depth - 1] * 3] * 41, depth))
            self.assert_near(self.height_at("map.png", 0, 0, "--set", f"terrain.cell={cell}"),
                             expected, 1e-4)

    def test_feet_are_on_the_triangle_at_their_new_position(self):
        dice = random.Random(1)
        rows = [[dice.randrange(65536) for _ in range(40)] for _ in range(31)]
        trace = self.play("0 press W; 0 pad 0 connect; 0 pad 0 axis LeftX 0.35; 10 end",
                          "--spawn", "9,0", "--set", "terrain.cell=1.5",
                          "--set", "terrain.height=0.9",
                          terrain=self.write("map.png", png.encode(rows, 16)))
        self.assertGreater(math.dist(trace[0]["pos"], trace[200]["pos"]), 10)
        for frame in trace:
            x, y, z = frame["pos"]
            self.assertTrue(frame["grounded"])
            self.assert_near(y, ground_height(rows, 1.5, x, z) * 0.9 / 65535, 1e-5)

    def test_the_default_spawn_is_off_cliffs_and_out_of_water(self):
        ramp = [[min(max(20 * (x - 26), 0), 240) for x in range(65)]] * 65
        self.write("map.png", png.encode(ramp))
        for water, height in (("auto", (0, 48)), (20, (48,))):
            start = self.play("", "--set", "terrain.height=51", "--set",
                              f"terrain.water_level={water}", terrain="map.png")[0]
            self.assertIn(start["pos"][1], height)
            self.assertLess(math.hypot(*start["pos"][::2]), 9)

    def test_bad_files_are_refused_with_their_cause(self):
        whole = png.encode([[(x * y) % 256 for x in range(64)] for y in range(64)])
        for content, cause in [
            (b"", "not a PNG"),
            (b"heights", "not a PNG"),
            (whole[:20], "damaged"),
            (whole[:len(whole) // 2], "cut short"),
            (png.encode([[7]]), "1 x 1"),
            (png.header(20000, 20000, 16) + whole[33:], "16385"),
            (png.header(60000, 60000, 16) + whole[33:], "16385"),
            (png.encode([[(200, 30, 30)] * 2] * 2), "terrain.encoding"),
        ]:
            with self.subTest(cause):
                self.assert_refused(["--headless", "--terrain", self.write("bad.png", content)],
                                    "bad.png", cause)
