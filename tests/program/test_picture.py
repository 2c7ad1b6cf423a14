"""What a screenshot must contain."""
import unittest

import gltf
import levels
import png
from harness import SAMPLES
from pictures import (HEIGHT, HINT, MIDDLE, WIDTH, PictureCase, changed, is_blue, is_green, is_red,
                      region, share)


class Picture(PictureCase):
    def test_the_first_view_has_sky_water_grass_and_the_hiker_in_both_tiers(self):
        for quality in ("low", "high"):
            with self.subTest(quality):
                picture, = self.shots("0 end", "--set", f"render.quality={quality}")
                self.assertEqual((len(picture[0]), len(picture)), (WIDTH, HEIGHT))
                self.assertGreater(share(region(picture, 0, 0, 1, 0.03), is_blue), 0.8)
                self.assertGreater(share(region(picture, 0.4, 0.33, 0.65, 0.36), is_blue), 0.99)
                self.assertGreater(share(region(picture, 0, 0.5, 0.2, 1), is_green), 0.9)
                self.assertGreater(share(region(picture, *MIDDLE), is_red), 0.02)

    def test_the_first_view_has_the_playground_either_side(self):
        for quality in ("low", "high"):
            picture, = self.shots("0 end", "--set", f"render.quality={quality}")
            for side in ((0, 0.2, 0.3, 0.45), (0.7, 0, 1, 0.45)):
                self.assertGreater(share(region(picture, *side), is_red), 0.03)

    def level_shot(self, content, *arguments):
        return self.shots("0 end", "--level", self.write("a.gltf", content), *arguments)[0]

    def test_a_level_is_drawn_in_its_colours_however_untidy_its_triangles(self):
        ground = levels.floor(0, 20)
        tidy = self.level_shot(levels.gltf(ground, colour=(1, 0, 0)))
        self.assertEqual(share(region(tidy, 0, 0.5, 0.3, 1), is_red), 1)
        for name, content in [
                ("vertex colours", levels.gltf(ground, vertex_colour=(1, 0, 0))),
                ("flipped", levels.gltf(levels.flipped(ground), colour=(1, 0, 0))),
                ("doubled", levels.gltf(ground + levels.flipped(ground), colour=(1, 0, 0))),
                ("zero-area", levels.gltf([*ground, ((0, 0, 2),) * 3], colour=(1, 0, 0))),
                ("mirrored", levels.gltf(ground, [{"mesh": 0, "scale": [-1, 1, 1]}], (1, 0, 0))),
                ("1 km", levels.gltf(levels.floor(0, 500), colour=(1, 0, 0))),
                ("100 km out", levels.gltf(levels.floor(0, 20, x=1e5), colour=(1, 0, 0)))]:
            with self.subTest(name):
                self.assertEqual(changed(tidy, self.level_shot(content), (0, 0.5, 0.44, 1)), 0)

    def test_a_floor_at_the_terrains_height_looks_as_it_does_alone(self):
        ground = levels.gltf(levels.floor(0, 20), colour=(1, 0, 0))
        for quality in ("low", "high"):
            view = ["--heading", 25, "--set", f"render.quality={quality}", "--set", "world.props=0"]
            alone, laid = (self.level_shot(ground, *view, *more)
                           for more in ([], ["--terrain", "flat.png"]))
            self.assertEqual(changed(alone, laid, (0, 0.45, 1, 1)), 0)

    def test_the_character_is_sunlit_on_a_floor_over_the_terrain(self):
        ground = levels.gltf(levels.floor(1, 20), colour=(0, 0, 1))
        alone, over = (self.level_shot(ground, "--spawn", "0,0", "--set", "world.props=0", *more)
                       for more in ([], ["--terrain", "flat.png"]))
        self.assertEqual(changed(alone, over, (0.42, 0.5, 0.58, 0.76)), 0)

    def test_a_level_shows_its_texture(self):
        self.write("tiles.png", png.encode([[(255, 0, 0)]]))
        self.write("a.mtl", "newmtl tiles\nKd 1 1 1\nmap_Kd tiles.png\n")
        name = self.write("a.obj", "mtllib a.mtl\nusemtl tiles\n" + levels.obj(levels.floor()))
        picture, = self.shots("0 end", "--level", name)
        self.assertEqual(share(region(picture, 0, 0.6, 0.3, 1), is_red), 1)

    def test_a_closed_room_is_lit_and_takes_the_characters_shadow(self):
        picture = self.level_shot(levels.gltf(levels.flipped(levels.box((-8, 0, -8), (8, 5, 8))),
                                              colour=(0.2, 0.8, 0.2)))
        self.assertEqual(share(region(picture, 0, 0, 0.4, 1), lambda r, g, b: g > 110), 1)
        left, right = (min(green for _, green, _ in region(picture, x, 0.62, x + 0.08, 0.7))
                       for x in (0.35, 0.57))
        self.assertLess(right, left - 8)

    def test_the_character_fades_from_a_camera_that_is_pressed_against_it(self):
        room = levels.gltf(levels.floor() + levels.box((-9, 0, -1), (9, 4, 0)), colour=(0, 0, 1))
        far, near = (share(region(self.level_shot(room, "--spawn", f"0,{z}"), 0, 0, 1, 1), is_red)
                     for z in (2, 0.4))
        self.assertGreater(far, 0.01)
        self.assertEqual(near, 0)

    def test_leaves_thin_away_from_a_camera_among_them(self):
        picture, = self.shots("0 end", "--spawn", "-16.9,-10.1")
        self.assertGreater(share(region(picture, *MIDDLE), is_red), 0.02)

    def test_leaves_thin_away_from_in_front_of_the_character(self):
        picture, = self.shots("0 end", "--spawn=-16.96,-12.8", "--heading", 232)
        self.assertGreater(share(region(picture, *MIDDLE), is_red), 0.02)

    def test_the_character_casts_a_shadow_away_from_the_sun(self):
        picture, = self.shots("", "--terrain", "flat.png", "--set", "world.props=0")
        left, right = (share(region(picture, x, 0.62, x + 0.1, 0.72), lambda r, g, b: g < 135)
                       for x in (0.35, 0.55))
        self.assertEqual(left, 0)
        self.assertGreater(right, 0.2)

    def test_no_sky_shows_through_the_ground(self):
        hills = [[(x * 7 + z * 13) % 16 + abs(x % 64 - 32) for x in range(600)] for z in range(500)]
        script = "0 tap F; 0.1 press E; 0.1 mouse 0 300; 2 screenshot a.png; 4 end"
        red = gltf.square(texture=self.write("coat.png", png.encode([[(255, 0, 0)]])))
        for picture in self.shots(script, "--terrain", self.write("m.png", png.encode(hills)),
                                  "--model", self.write("a.gltf", red)):
            self.assertEqual(share(region(picture, 0, 0, 1, 1), lambda r, g, b: b > 200), 0)

    def test_the_hint_follows_the_device_last_used(self):
        keys, plugged, pad, keys_again = self.shots(
            "0 screenshot a.png; 0.1 pad 0 connect; 0.1 screenshot b c#1.png; 0.2 pad 0 tap X;"
            "0.2 screenshot d.png; 0.3 tap E", "--terrain", "flat.png", "--set", "world.props=0",
            hints="on")
        self.assertEqual(changed(keys, plugged, HINT), 0)
        self.assertGreater(changed(keys, pad, HINT), 0.05)
        self.assertEqual(changed(keys, keys_again, HINT), 0)

    def test_the_hint_follows_the_bindings(self):
        usual, rebound = (self.shots("0.1 end", "--terrain", "flat.png", "--set",
                                     f"bindings.play.jump={key}", hints="on")[0]
                          for key in ("Space", "J"))
        self.assertGreater(changed(usual, rebound, HINT), 0.05)

    def test_a_model_whose_origin_is_at_its_corner_stands_over_the_player(self):
        board = levels.quad((0, 0, 0), (1, 0, 0), (1, 2, 0), (0, 2, 0))
        picture, = self.shots("", "--terrain", "flat.png", "--model",
                              self.write("a.gltf", levels.gltf(board, colour=(1, 0, 0))))
        self.assertEqual(share(region(picture, 0.47, 0.5, 0.53, 0.7), is_red), 1)

    def test_a_texture_is_the_right_way_up(self):
        self.write("coat.png", png.encode([[(255, 0, 0)]] * 8 + [[(0, 0, 255)]] * 8))
        picture, = self.shots("", "--terrain", "flat.png",
                              "--model", self.write("a.gltf", gltf.square(100, texture="coat.png")))
        self.assertEqual(share(region(picture, 0.45, 0.48, 0.55, 0.54), is_red), 1)
        self.assertEqual(share(region(picture, 0.45, 0.63, 0.55, 0.69), is_blue), 1)

    @unittest.skipUnless(SAMPLES.is_dir(), "the folder of public sample files is absent")
    def test_public_characters_are_drawn_at_the_players_size(self):
        def is_orange(red, green, blue):
            return red > 1.2 * green and red > 2 * blue
        for name in ("RobotExpressive.glb", "Fox.glb"):
            picture, = self.shots("0 end", "--terrain", "flat.png", "--set", "world.props=0",
                                  "--model", SAMPLES / "characters" / name)
            self.assertGreater(share(region(picture, *MIDDLE), is_orange), 0.05)
            self.assertEqual(share(region(picture, 0, 0, 1, 0.4), is_orange), 0)

    def test_the_window_grows_with_a_hidpi_display_unless_its_size_is_given(self):
        self.addCleanup(self.tool, "xrdb", "-remove")
        self.tool("xrdb", "-nocpp", stdin="Xft.dpi: 144\n")
        for arguments, size in (([], (1920, 1080)), (["--size", "64x48"], (64, 48))):
            self.trace("0 end", "--terrain", "flat.png", "--screenshot", "a.png", *arguments)
            self.assertEqual(png.size(self.folder / "a.png"), size)

    def test_a_screenshot_that_cannot_be_written_is_reported(self):
        self.assert_refused(["--terrain", "flat.png", "--script", "-", "--screenshot", "no/a.png"],
                            "no/a.png", stdin="0 end")

    def test_an_old_opengl_is_reported(self):
        self.env["MESA_GL_VERSION_OVERRIDE"] = "3.1"
        self.assert_refused(["--terrain", "flat.png"], "OpenGL 3.3", status=1)
