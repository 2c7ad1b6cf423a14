"""--terrain with RAW files, SRTM surveys and map tiles."""
import math
import os

import jpeg
import png
from terrains import TerrainCase, packed, settings, tile

SQUARE = [[1, 258, 65535], [40000, 0, 513], [7, 30001, 12]]
OBLONG = [[1, 2, 200], [40, 255, 0]]
METRES = [[-412, 0, 8848], [1, 255, 256], [-1, 1000, 37]]
VOID = -32768


class Raw(TerrainCase):
    def test_a_square_is_little_endian_and_sized_by_its_length(self):
        for name in ("a.raw", "a.r16", "A.RAW"):
            self.assert_holds(self.write(name, packed(SQUARE, "<H")), SQUARE, 0.01, height=65535)

    def test_the_usual_sizes_have_metre_cells_and_a_tenth_of_their_side_in_height(self):
        for side in (1024, 1025):
            self.write("a.r16", bytes(2 * side * (side - 2)) + b"\xFF" * 4 * side)
            self.assertEqual(self.half_width("a.r16"), (side - 1) / 2)
            self.assert_near(self.height_at("a.r16", 0, (side - 1) / 2), (side - 1) / 10, 1e-4)

    def test_samples_that_look_like_a_signature_are_still_samples(self):
        for first in (0x8B1F, 0xD8FF):
            rows = [[first, 255], [0, 9]]
            self.assert_holds(self.write("a.raw", packed(rows, "<H")), rows, 0.01, height=65535)

    def test_settings_give_the_size_the_depth_and_the_byte_order(self):
        for name, layout, values in [
                ("a.raw", "<H", {"raw_columns": 3, "height": 65535}),
                ("a.raw", ">H", {"raw_rows": 2, "raw_byte_order": "big", "height": 65535}),
                ("a.bin", "<B", {"raw_columns": 3, "raw_rows": 2, "raw_depth": 8, "height": 255}),
                ("a.raw", ">f", {"raw_columns": 3, "raw_depth": "float", "raw_byte_order": "big"})]:
            with self.subTest(layout):
                self.assert_holds(self.write(name, packed(OBLONG, layout)), OBLONG, **values)

    def test_land_in_the_other_byte_order_loads_with_a_warning(self):
        land = [[30000 + round(4000 * math.sin(x / 9 + z / 7)) for x in range(65)]
                for z in range(65)]
        for layout, right, wrong in ((">H", "big", "little"), ("<H", "little", "big")):
            inspect = ["--inspect", self.write("a.raw", packed(land, layout)), "--set"]
            self.output(*inspect, f"terrain.raw_byte_order={right}")
            result = self.amble(*inspect, f"terrain.raw_byte_order={wrong}")
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stderr, f"a.raw.*terrain.raw_byte_order={right}")

    def test_floats_are_shares_from_0_to_1_and_otherwise_metres(self):
        self.write("a.r32", packed([[0, 0.25], [1, 0.5]], "<f"))
        self.assert_holds("a.r32", [[0, 20], [80, 40]], height=80)
        self.assert_holds(self.write("a.r32", packed(METRES, "<f")), METRES, height=80)
        for void in (math.nan, -9999, -3.4e38):
            self.write("a.r32", packed([[10, void], [20, 30]], "<f"))
            self.assert_holds("a.r32", [[10, 20], [20, 30]])

    def test_a_length_that_does_not_fit_names_the_settings(self):
        names = ["terrain.raw_" + name for name in ("columns", "rows", "depth", "byte_order")]
        for content in (packed(OBLONG, "<H"), bytes(19), b""):
            self.assert_map_refused("a.raw", content, *names)
        self.assert_map_refused("a.raw", bytes(18), "not the given size", *names, raw_columns=4)
        self.assert_map_refused("a.raw", bytes(64 * 64), "64 x 64 with terrain.raw_depth=8")
        self.assert_map_refused("a.raw", bytes(2), "1 x 1")
        self.assert_map_refused("a.r32", packed([[0.1, 0.2], [0.3, 0.123]], ">f"), "byte_order")

    def test_a_file_past_the_limit_is_refused(self):
        for name in ("a.raw", "a.hgt"):
            os.truncate(self.folder / self.write(name, b""), 2 * 16386 ** 2)
            self.assert_refused(["--headless", "--terrain", name], name, "16386", "16385")


class Survey(TerrainCase):
    def test_metres_are_kept_with_north_towards_minus_z(self):
        for name in ("N44W072.hgt", "n44w072.HGT"):
            self.assert_holds(self.write(name, packed(METRES, ">h")), METRES, height=5)

    def test_the_cell_has_the_area_of_a_real_one_at_the_latitude_in_the_name(self):
        for name, latitude in [("N44W072.hgt", 44.5), ("s34e018.hgt", -33.5), ("N00E010.hgt", 0.5),
                               ("srtm_N70E020 (1).hgt", 70.5), ("n59_w003_3arc.hgt", 59.5),
                               ("home.hgt", 0), ("N60E010/home.hgt", 0)]:
            with self.subTest(name):
                self.write(name, bytes(2 * 121 * 121))
                self.assert_near(2 * self.half_width(name),
                                 111195 * math.sqrt(math.cos(math.radians(latitude))), 1)
        self.assertEqual(self.half_width("N44W072.hgt", *settings(cell=2)), 120)

    def test_a_slope_is_carried_across_its_voids(self):
        slope = [[100 + 7 * x - 3 * y for x in range(6)] for y in range(6)]
        holed = [[VOID if 0 < x < 5 and 0 < y < 4 else slope[y][x] for x in range(6)]
                 for y in range(6)]
        self.assert_holds(self.write("a.hgt", packed(holed, ">h")), slope)

    def test_one_known_sample_fills_a_whole_survey(self):
        self.write("a.hgt", packed([[VOID]], ">h") * (1201 ** 2 - 1) + packed([[77]], ">h"))
        self.assert_near(self.height_at("a.hgt", -40000, -30000), 77, 1e-3)

    def test_a_survey_of_nothing_or_cut_short_is_refused(self):
        self.assert_map_refused("a.hgt", packed([[VOID] * 3] * 3, ">h"), "only voids")
        self.assert_map_refused("a.hgt", bytes(5000 + 2), "cut short")


class Tiles(TerrainCase):
    def test_metres_are_kept_above_and_below_the_sea(self):
        rows = [[-9950, -0.5, 0], [0.5, 1234.5, 8848]]
        for encoding in ("terrarium", "mapbox"):
            self.assert_holds(self.write("a.png", tile(rows, encoding)), rows, encoding=encoding)

    def test_the_relief_is_a_tenth_of_the_longer_side_unless_the_tile_is_flat(self):
        for low, high, half_width in ((700, 1100, 2000), (-3000, -2900, 500), (-50, 30, 400),
                                      (0, 0, 4), (12, 12.5, 4)):
            self.write("a.png", tile([[low] * 9, [high] * 9], "terrarium"))
            self.assert_near(self.half_width("a.png", *settings(encoding="terrarium")),
                             half_width, 1e-3)

    def test_black_pixels_are_voids(self):
        for encoding in ("terrarium", "mapbox"):
            self.write("a.png", tile([[10, None], [20, 30]], encoding))
            self.assert_holds("a.png", [[10, 20], [20, 30]], encoding=encoding)

    def test_the_wrong_encoding_is_refused_with_the_right_one(self):
        for given, right in (("terrarium", "mapbox"), ("mapbox", "terrarium")):
            self.assert_map_refused("a.png", tile(METRES, right), f"terrain.encoding={right}",
                                    encoding=given)
            for grey in ([[128, 130]] * 2, [[(128,) * 3, (130,) * 3]] * 2):
                self.assert_map_refused("a.png", png.encode(grey), "terrain.encoding=grey",
                                        encoding=given)
            self.assert_map_refused("a.jpg", jpeg.encode([[(60, 100, 170)]]), "JPEG", "PNG",
                                    encoding=given)
            self.assert_map_refused("a.png", png.encode([[(250, 0, 0)] * 2] * 2), "--texture",
                                    encoding=given)
