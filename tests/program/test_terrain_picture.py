"""How the ground looks: in its own colours on any map, and under --texture."""
import jpeg
import png
from desktop import DesktopCase
from terrains import settings

WIDTH, HEIGHT = 320, 180
RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)
NO_PROPS = ("--set", "world.props=0")


def pixel(picture, x, y):
    return picture[int(y * HEIGHT)][int(x * WIDTH)]


def hue(colour):
    return tuple(200 * (channel > 0.6 * max(colour)) for channel in colour)


def ground_kind(colour):
    if min(colour) > 190:
        return "snow"
    return "grass" if colour[1] > max(colour[0], 1.3 * colour[2]) else "rock"


class TerrainPicture(DesktopCase):
    def shot(self, *arguments, script="0 end"):
        self.trace(script, "--fps", 10, "--size", f"{WIDTH}x{HEIGHT}", "--screenshot", "last.png",
                   "--set", "window.hints=off", *arguments)
        return png.decode(self.folder / "last.png")

    def from_above(self, *arguments):
        """North, which is -Z, is at the top."""
        return self.shot("--spawn", "0,70,0", "--heading", 180, "--set", "camera.pitch=-80",
                         *NO_PROPS, *arguments)

    def test_a_colour_map_of_any_shape_lies_as_the_heightmap_does(self):
        for across, down, cell in ((4, 4, 1), (301, 9, 1), (8192, 2, 1), (4, 4, 50)):
            rows = [[left] * across + [right] * across
                    for left, right in [(RED, GREEN)] * down + [(BLUE, YELLOW)] * down]
            self.write("map.png", png.encode([[0] * (200 // cell + 1)] * (100 // cell + 1)))
            with self.subTest(across=across, cell=cell):
                picture = self.from_above("--terrain", "map.png", *settings(cell=cell), "--texture",
                                          self.write("colours.png", png.encode(rows)))
                self.assertEqual([hue(pixel(picture, x, y)) for y in (0.3, 0.9)
                                  for x in (0.3, 0.7)], [RED, GREEN, BLUE, YELLOW])

    def test_a_colour_map_keeps_its_colour_in_the_sun_and_takes_the_characters_shadow(self):
        for name, content in [("a.png", png.encode([[(200 * 257, 0, 0, 0)]], 16)),
                              ("a.jpg", jpeg.encode([[(60, 94, 228)]]))]:
            picture = self.shot("--terrain", "flat.png", "--texture", self.write(name, content))
            self.assert_near(pixel(picture, 0.2, 0.8), RED, 25)
            self.assertLess(min(pixel(picture, x / 100, y / 100)[0] for x in range(56, 64)
                                for y in range(60, 75)), 140)

    def test_the_island_takes_a_colour_map_and_grows_nothing_on_red(self):
        picture = self.shot("--texture", self.write("a.png", png.encode([[RED]])))
        colours = [colour for row in picture[HEIGHT // 2:] for colour in row[:WIDTH // 3]]
        self.assertEqual({hue(colour) for colour in colours}, {RED})

    def test_a_bad_colour_map_is_refused_with_its_cause(self):
        good = png.encode([[RED] * 9] * 9)
        for name, content, cause in [("a.png", good[:-20], "cut short"),
                                     ("a.png", b"red", "not a PNG or JPEG"),
                                     ("a.tif", b"II*\0", "TIFF"),
                                     ("a.png", png.header(16386, 2) + good[33:], "16385")]:
            self.assert_refused(["--texture", self.write(name, content)], name, cause)
        self.assert_refused(["--texture", "absent.png"], "absent.png", "cannot be read")
        level = self.write("a.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n")
        self.assert_refused(["--level", level, "--texture", self.write("a.png", good)],
                            "a.png", "level alone", "--terrain")

    def test_grass_rock_and_snow_follow_slope_and_height_whatever_the_cell(self):
        # A plain, and in one corner a 60 degree face that leads up to a small summit.
        rows = [[min(max(min(x, y) - 80, 0) * 17, 255) for x in range(101)] for y in range(101)]
        self.write("map.png", png.encode(rows))
        for cell in (4, 80, 1000):
            for place, kind in (((0, 0), "grass"), ((47, 34), "rock"), ((48, 48), "snow")):
                with self.subTest(cell=cell, kind=kind):
                    picture = self.shot("--terrain", "map.png", *NO_PROPS,
                                        *settings(cell=cell, height=26 * cell),
                                        f"--spawn={place[0] * cell},{place[1] * cell}",
                                        "--set", "camera.pitch=-70")
                    self.assertEqual(ground_kind(pixel(picture, 0.3, 0.3)), kind)
