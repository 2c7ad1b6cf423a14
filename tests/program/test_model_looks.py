"""How a character's materials look on the desktop."""
import collada
import fbx
import gltf
import png
import wavefront
from desktop import DesktopCase
from gltf import Square

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
QUARTERS = png.encode([[RED] * 8 + [GREEN] * 8] * 8 + [[BLUE] * 8 + [YELLOW] * 8] * 8)
LEFT_CLEAR = png.encode([[(*RED, 0)] * 8 + [(*RED, 255)] * 8])
# The square is seen from behind, so these are its own top left, top right, and so on.
SPOTS = [(91, 57), (69, 57), (90, 80), (70, 80)]


def colour_name(pixel):
    """One letter for a strong colour, or a dot for the ground."""
    lit = tuple(channel > 0.25 * max(pixel) for channel in pixel)
    return {(1, 0, 0): "r", (0, 1, 0): "g", (0, 0, 1): "b", (1, 1, 0): "y"}.get(lit, ".")


def textured(image, transform=None, sampler=None, **material):
    model = Square(texture=gltf.data_uri(image, "image/png"))
    model.material.update(material)
    model.update(samplers=[sampler or {}], textures=[{"source": 0, "sampler": 0}])
    model.material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = {
        "KHR_texture_transform": transform or {}}
    return model


def plain(*colour, **material):
    model = Square()
    model.material.update(pbrMetallicRoughness={"baseColorFactor": colour}, **material)
    return model


class Looks(DesktopCase):
    def shot(self, content, name="a.gltf"):
        text = content.text() if hasattr(content, "text") else content
        self.trace("0 end", "--terrain", "flat.png", "--set", "world.props=0", "--fps", 10,
                   "--set", "window.hints=off",
                   "--size", "160x120", "--model", self.write(name, text), "--screenshot", "a.png")
        return png.decode(self.folder / "a.png")

    def pixels(self, *model):
        picture = self.shot(*model)
        return [picture[y][x] for x, y in SPOTS]

    def colours(self, *model):
        return "".join(map(colour_name, self.pixels(*model)))

    def in_other_formats(self, texture, colour=(1, 1, 1), *lines):
        self.write("a.mtl", wavefront.material("Kd {} {} {}".format(*colour), *lines,
                                               f"map_Kd {texture}" if texture else ""))
        return [(fbx.square(colour, texture), "a.fbx"), (wavefront.square(), "a.obj"),
                (collada.square(colour, texture), "a.dae")]

    def test_a_texture_is_upright_in_every_format_and_replaces_a_black_colour(self):
        self.assertEqual(self.colours(textured(QUARTERS)), "rgby")
        for model in self.in_other_formats(self.write("map.png", QUARTERS), (0, 0, 0)):
            self.assertEqual(self.colours(*model), "rgby", model[1])

    def test_transforms_and_wrapping(self):
        for transform, sampler, expected in [
                ({"offset": [0.5, 0]}, {}, "gryb"), ({"scale": [1, 0.4]}, {}, "rgrg"),
                ({"rotation": 1.5708, "offset": [0, 1]}, {}, "bryg"),
                ({"offset": [1, 1]}, {"wrapS": 33648, "wrapT": 33071}, "ybyb")]:
            self.assertEqual(self.colours(textured(QUARTERS, transform, sampler)), expected)

    def test_the_named_uv_set_is_used(self):
        model = textured(QUARTERS, {"texCoord": 1})
        model.attributes["TEXCOORD_1"] = model.accessor([(192, 192)] * 6, "B", normalized=True)
        self.assertEqual(self.colours(model), "yyyy")

    def test_a_nearest_filter_keeps_pixels_square(self):
        pair, between = png.encode([[RED, GREEN]]), {"scale": [0, 0], "offset": [0.49, 0]}
        self.assertEqual(self.colours(textured(pair, between)), "yyyy")
        self.assertEqual(self.colours(textured(pair, between, {"magFilter": 9728})), "rrrr")

    def test_alpha_cuts_out_only_where_the_material_says(self):
        faint = png.encode([[(*RED, 100)]])
        for model, expected in [(textured(LEFT_CLEAR), "rrrr"),
                                (textured(LEFT_CLEAR, alphaMode="MASK"), ".r.r"),
                                (textured(LEFT_CLEAR, alphaMode="BLEND"), ".r.r"),
                                (textured(faint, alphaMode="MASK"), "...."),
                                (textured(faint, alphaMode="MASK", alphaCutoff=0.3), "rrrr")]:
            self.assertEqual(self.colours(model), expected, model.material)

    def test_other_formats_cut_out_by_alpha_or_an_opacity_map(self):
        for model in self.in_other_formats(self.write("map.png", LEFT_CLEAR)):
            self.assertEqual(self.colours(*model), ".r.r", model[1])
        self.write("mask.png", png.encode([[255] * 8 + [0] * 8]))
        masked = self.in_other_formats(self.write("map.png", QUARTERS), (1, 1, 1), "map_d mask.png")
        self.assertEqual(self.colours(*masked[1]), "r.b.")

    def test_an_alpha_or_opacity_of_nothing_at_all_is_not_believed(self):
        self.write("map.png", png.encode([[(*RED, 0)]]))
        model = self.in_other_formats("map.png", (1, 1, 1), "d 0")[1]
        self.assertEqual(self.colours(*model), "rrrr")

    def test_blending_covers_its_share(self):
        picture = self.shot(plain(1, 0, 0, 0.5, alphaMode="BLEND"))
        names = [colour_name(pixel) for row in picture[60:68] for pixel in row[76:84]]
        self.assertEqual(names.count("r"), 32)

    def test_what_is_cut_out_casts_no_shadow(self):
        empty = Square()
        empty.primitive["indices"] = empty.accessor([(0,), (1,), (1,), (2,), (5,), (5,)], "B")
        gone = textured(png.encode([[(*RED, 0)]]), alphaMode="MASK")
        self.assertTrue(self.shot(gone) == self.shot(empty))

    def test_one_colour_looks_the_same_from_every_format(self):
        linear, srgb = (0.5, 0.1, 0.02), (188 / 255, 89 / 255, 39 / 255)
        expected = self.pixels(plain(*linear, 1))[0]
        painted, glossy = Square(), Square()
        painted.attributes["COLOR_0"] = painted.accessor([linear] * 6)
        glossy.material["extensions"] = {
            "KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [*linear, 1]}}
        corners = "".join("v {} {} 0 {} {} {}\n".format(x - 0.5, y, *srgb) for x, y in gltf.CORNERS)
        for model in [(painted, "a.gltf"), (glossy, "b.gltf"),
                      (textured(png.encode([[(188, 89, 39)]])), "c.gltf"),
                      (fbx.square(linear, creator="Blender"), "blender.fbx"),
                      (corners + "f 1 2 3\nf 4 5 6\n", "painted.obj"),
                      *self.in_other_formats(None, srgb)]:
            with self.subTest(model[1]):
                self.assert_near(self.pixels(*model)[0], expected, 3)

    def test_bad_normals_and_mirrors_are_lit_as_good_ones_are(self):
        def with_normals(normal, scale=(1, 1, 1)):
            model = plain(1, 1, 1, 1)
            model["nodes"][1]["scale"] = scale
            if normal:
                model.attributes["NORMAL"] = model.accessor([normal] * 6)
            return self.pixels(model)[0]
        expected = with_normals((0, 0, -1))
        for case in [(None,), ((0, 0, 0),), ((0, 0, 9),), ((float("nan"),) * 3,),
                     ((0, 0, -1), (-1, 1, 1))]:
            self.assert_near(with_normals(*case), expected, 3)
