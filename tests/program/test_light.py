"""The sun, shadows, lamps and dust, and what the menus do to the picture."""
import png
from pictures import PictureCase, changed, is_blue, region, share

WHOLE = (0, 0, 1, 1)
BARE = ["--terrain", "flat.png", "--set", "world.props=0"]
TIERS = [["--set", f"render.quality={quality}"] for quality in ("low", "high")]


def sun(heading, elevation=38):
    return ["--set", f"sun.heading={heading}", "--set", f"sun.elevation={elevation}"]


def taps(names):
    return "".join(f"{i / 10} tap {name};" for i, name in enumerate(names.split()))


def brightness(picture, area):
    pixels = region(picture, *area)
    return sum(map(sum, pixels)) / len(pixels) / 3


class Light(PictureCase):
    def shot(self, *arguments, script=""):
        return self.shots(script, *arguments)[-1]

    def test_the_characters_shadow_follows_the_sun(self):
        left, right = (0.36, 0.7, 0.46, 0.75), (0.54, 0.7, 0.64, 0.75)
        for tier in TIERS:
            for heading, lit, shaded in [(90, left, right), (-90, right, left)]:
                picture = self.shot(*BARE, *tier, *sun(heading))
                self.assertLess(brightness(picture, shaded), brightness(picture, lit) - 8)

    def test_a_ridge_shades_the_side_away_from_the_sun_whichever_that_is(self):
        ring = [[255 if 14 < max(abs(x - 50), abs(z - 50)) < 18 else 0 for x in range(101)]
                for z in range(101)]
        yard = ["--terrain", self.write("ring.png", png.encode(ring)), "--set", "world.props=0"]
        feet = (0.3, 0.8, 0.7, 1)
        for heading, near_it in [(0, (0, 9)), (90, (9, 0)), (180, (0, -9)), (-90, (-9, 0))]:
            shaded, lit = (self.shot(*yard, *sun(heading), f"--heading={heading + 90}",
                                     "--spawn={},{}".format(*(way * n for n in near_it)))
                           for way in (1, -1))
            self.assertLess(brightness(shaded, feet), brightness(lit, feet) - 20)

    def test_the_playground_shades_the_lawn_under_any_sun(self):
        lawn = (0.3, 0.8, 0.7, 1)
        beside_the_tower = ["--spawn=-15,28", "--heading", 90]
        for tier in TIERS:
            shaded, lit = (self.shot(*tier, *beside_the_tower, *sun(way)) for way in (170, 0))
            self.assertLess(brightness(shaded, lawn), brightness(lit, lawn) - 12)

    def test_a_low_sun_warms_the_sky(self):
        horizon = (0, 0.2, 1, 0.26)
        day, dusk = (self.shot(*BARE, *sun(120, elevation)) for elevation in (60, 6))
        self.assertGreater(share(region(day, *horizon), is_blue), 0.9)
        self.assertGreater(share(region(dusk, *horizon), lambda r, g, b: r > b + 20), 0.9)

    def test_a_lamp_lights_the_wall_and_the_ground_beside_it(self):
        def is_lamplit(red, green, blue):
            return red > 150 and red > blue + 60
        for tier in TIERS:
            picture = self.shot(*tier, *sun(0, 8), "--spawn", "10.5,18.5")
            self.assertGreater(share(region(picture, 0.25, 0.3, 0.45, 0.5), is_lamplit), 0.3)
            in_tunnel, in_the_open = (0.27, 0.58, 0.35, 0.62), (0.62, 0.62, 0.7, 0.68)
            self.assertGreater(brightness(picture, in_tunnel),
                               brightness(picture, in_the_open) + 20)

    def test_a_landing_raises_dust_that_settles(self):
        def is_dust(red, green, blue):
            return min(red, green) > 190 and blue > 160
        before, during, after = self.shots(
            "0 screenshot a.png; 0.1 press Space; 0.9 screenshot b.png; 2 end", *BARE)
        feet = (0.4, 0.72, 0.6, 0.82)
        self.assertGreater(share(region(during, *feet), is_dust), 0.05)
        for picture in (before, after):
            self.assertLess(share(region(picture, *feet), is_dust), 0.01)

    def test_what_a_menu_changes_looks_as_if_it_had_been_so_from_the_start(self):
        config = ["--config", self.write("a.ini", "#")]
        for keys, settings in [
                ("Escape Down Enter Up Up Up Left Escape Escape", TIERS[1]),
                ("F3 Escape Up Up Up" + " Right" * 8 + " F3 Escape", sun(160))]:
            with self.subTest(keys):
                self.write("a.ini", "#")
                script = taps(keys) + "2 end"
                turned = self.shot(*config, script=script)
                same_pause = (f"{keys.split().index('Escape') / 10} tap Escape;"
                              f"{keys.count(' ') / 10} tap Escape; 2 end")
                self.assertEqual(changed(turned, self.shot(*settings, script=same_pause), WHOLE), 0)
                self.assertGreater(changed(turned, self.shot(script=same_pause), WHOLE), 0.01)

    def test_the_help_the_menu_and_the_overlay_show(self):
        plain = self.shot(*BARE)
        for key, area in [("F1", (0.2, 0.2, 0.8, 0.7)), ("Escape", (0.4, 0.2, 0.6, 0.7)),
                          ("F3", (0.05, 0.1, 0.3, 0.8)), ("F3", (0.65, 0.1, 0.95, 0.8))]:
            self.assertGreater(changed(plain, self.shot(*BARE, script=f"0 tap {key}"), area), 0.9)
