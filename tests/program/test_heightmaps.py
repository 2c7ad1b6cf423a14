"""--terrain: from a file's samples to the ground under the feet."""
import json
import math
import random
import struct

import jpeg
import png
from harness import ground_height
from terrains import TerrainCase, packed, settings, tile


def stripes(count):
    """Values below `count`, in an odd number of columns, and unlike any mirror image."""
    return [[(3 * x + 5 * y + x * y // 2) % count for x in range(5)] for y in range(3)]


class Heightmaps(TerrainCase):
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

    def test_every_depth_loads_with_or_without_interlacing(self):
        for depth in (1, 2, 4, 8, 16):
            white = 2 ** depth - 1
            rows = stripes(white + 1)
            for interlaced in (False, True):
                with self.subTest(depth=depth, interlaced=interlaced):
                    self.write("map.png", png.encode(rows, depth, interlaced=interlaced))
                    self.assert_holds("map.png", rows, height=white)
                    facts = json.loads(self.output("--inspect", "map.png"))
                    self.assertEqual((facts["min"], facts["max"]), (0, max(map(max, rows))))

    def test_a_palette_gives_its_greys_and_not_its_indices(self):
        for depth in (1, 2, 4, 8):
            greys = [(250 - 37 * i) % 256 for i in range(2 ** depth)]
            rows = stripes(len(greys))
            self.write("map.png", png.encode(rows, depth, png.chunk(b"tRNS", b"\x00"),
                                             [(grey,) * 3 for grey in greys]))
            self.assert_holds("map.png", [[greys[i] for i in row] for row in rows], height=255)

    def test_grey_loads_from_any_channels_and_from_the_smallest_map(self):
        rows = [[0, 255], [17, 101]]
        for pixel in (lambda v: (v, 9), lambda v: (v, v, v), lambda v: (v, v, v, 0)):
            self.write("map.png", png.encode([[pixel(value) for value in row] for row in rows]))
            self.assert_holds("map.png", rows, height=255)

    def test_the_longest_side_loads_either_way(self):
        line = [x % 251 for x in range(16385)]
        for rows, far in (([line] * 2, (8192, 0)), ([[value] * 2 for value in line], (0, 8192))):
            self.write("map.png", png.encode(rows))
            self.assert_near(self.height_at("map.png", *far, *settings(height=2.55)),
                             line[-1] / 100, 1e-5)

    def test_a_jpeg_is_grey_in_spite_of_a_little_colour(self):
        levels = [[40 + 20 * x + 9 * y for x in range(6)] for y in range(4)]
        noisy = [[(level, 127 + level % 3, 128) for level in row] for row in levels]
        noisy[3][5] = (levels[3][5], 138, 121)
        for blocks in ([[(level,) for level in row] for row in levels], noisy):
            self.write("map.JPG", jpeg.encode(blocks))
            for x, y in ((0, 0), (5, 0), (0, 3), (5, 3)):
                self.assert_near(self.sample("map.JPG", (48, 32), 8 * x + 3, 8 * y + 3, height=255),
                                 levels[y][x], 1.01)

    def test_a_coloured_image_names_the_encoding_that_fits_or_else_the_texture_option(self):
        land = [[300 + 200 * math.sin(x / 9) + 3 * y for x in range(40)] for y in range(40)]
        for encoding in ("terrarium", "mapbox"):
            self.assert_map_refused("a.png", tile(land, encoding), f"terrain.encoding={encoding}")
        dice = random.Random(2)
        mud = [[(dice.randrange(110, 140), 90, 40) for _ in range(40)] for _ in range(40)]
        for picture in (png.encode(mud), png.encode([[(200, 30, 30)] * 2] * 2),
                        jpeg.encode([[(128, 100, 128)] * 2] * 2),
                        jpeg.encode([[(128, 120, 134)] * 2] * 2)):
            self.assert_map_refused("a.png", picture, "no terrain.encoding fits", "--texture")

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

    def test_the_default_spawn_has_somewhere_to_walk(self):
        dice = random.Random(3)
        for cell in (0.25, 1, 80):
            # Crags, with a level speck in the very middle and a clearing off to one side.
            rows = [[128 if max(abs(x - 100), abs(y - 100)) <= 1 and cell <= 1 or
                     math.hypot(x - 35, y - 150) < 30 else dice.choice((0, 60, 200, 255))
                     for x in range(201)] for y in range(201)]
            with self.subTest(cell):
                trace = self.play("0 press W; 1 end", *settings(cell=cell, height=40 * cell),
                                  terrain=self.write("map.png", png.encode(rows)))
                self.assertTrue(all(frame["grounded"] for frame in trace))
                self.assertGreater(trace[-1]["pos"][2] - trace[0]["pos"][2], 5)

    def test_the_default_spawn_finds_the_only_shelf_of_a_narrow_map(self):
        line = [0 if 1500 < x < 1700 else x % 2 * 255 for x in range(2001)]
        start = self.play("", terrain=self.write("map.png", png.encode([line] * 3)))[0]
        self.assertTrue(500 < start["pos"][0] < 700 and start["grounded"], start)

    def test_kinds_that_are_not_read_are_named_with_a_way_out(self):
        for name, content, *words in [
            ("dem.tif", b"MM\0*" + bytes(60), "TIFF", "gdal_translate"),
            ("renamed.png", b"II*\0" + bytes(60), "TIFF", "16-bit grey PNG"),
            ("a.exr", b"v/1\x01" + bytes(60), "OpenEXR", "PNG"),
            ("tile.pngraw", b"RIFF\0\0\0\0WEBP" + bytes(60), "WebP", "PNG"),
            ("a.BMP", b"BM" + bytes(60), "BMP", "PNG"),
            ("a.asc", b"ncols 3\nnrows 3\n", "GIS", "gdal_translate"),
            ("N44W072.hgt.zip", b"PK\x03\x04" + bytes(60), "zip", "unpack"),
            ("N44W072.hgt", b"PK\x03\x04" + bytes(68), "zip", "unpack"),
            ("N44W072.hgt.gz", b"\x1f\x8b\x08" + bytes(60), "gzip", "unpack"),
        ]:
            with self.subTest(name):
                self.assert_map_refused(name, content, *words)

    def test_a_cut_or_damaged_file_never_loads_wrongly(self):
        dice = random.Random(4)
        rows = [[dice.randrange(256) for _ in range(12)] for _ in range(12)]
        whole = png.encode(rows)
        for at in range(8, len(whole) - 12, 5):
            flipped = whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1:]
            self.assert_map_refused("a.png", flipped)
        for name, content in [("a.png", whole), ("a.r16", packed(rows, "<H")),
                              ("a.hgt", packed(rows, ">h")),
                              ("a.jpg", jpeg.encode([[(v,) for v in row] for row in rows]))]:
            for length in range(1, len(content) - 12, 14):
                self.assert_map_refused(name, content[:length])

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
            (png.header(16385, 16385, 8, 4) + whole[33:], "plain grey"),
            (jpeg.header(20000, 8) + bytes(4000), "16385"),
            (jpeg.header(16000, 16000) + b"\xFF\xD9", "cut short"),
            (png.encode([[(200, 30, 30)] * 2] * 2), "terrain.encoding"),
        ]:
            with self.subTest(cause):
                self.assert_refused(["--headless", "--terrain", self.write("bad.png", content)],
                                    "bad.png", cause)
