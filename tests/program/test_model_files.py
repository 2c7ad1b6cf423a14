"""What is read from model files of each format, and which are refused."""
import json
import random
import re
import resource
import struct
from array import array

import collada
import fbx
import gltf
import png
import wavefront
from gltf import Square
from harness import Case

RED = png.encode([[(255, 0, 0)]])


class ModelCase(Case):
    def inspect(self, name, content, *more):
        return json.loads(self.output("--inspect", self.write(name, content), *more))

    def assert_size(self, name, content, size):
        found = self.inspect(name, content)
        self.assert_near(found["size"], size, 1e-4)
        return found

    def assert_file_refused(self, name, content, *words):
        self.assert_refused(["--inspect", self.write(name, content)], name, *words)


class Shapes(ModelCase):
    def test_a_skin_and_a_clip_come_alike_from_every_format(self):
        skinned = Square(clips=["Walk"]).skin([1], [1])
        for name, content, seconds in [
                ("a.gltf", skinned.text(), 1), ("a.glb", skinned.binary(), 1),
                ("a.vrm", skinned.binary(), 1), ("marked.gltf", "\ufeff" + skinned.text(), 1),
                ("text.fbx", fbx.rigged().text(), 1.5), ("binary.FBX", fbx.rigged().binary(), 1.5),
                ("a.dae", collada.square(rigged=True), 1.5)]:
            with self.subTest(name):
                found = self.assert_size(name, content, [1, 2, 0])
                self.assertEqual((found["triangles"], found["joints"]), (2, 2))
                self.assertEqual([clip["seconds"] for clip in found["clips"]], [seconds])

    def test_the_unit_and_the_up_axis_are_obeyed(self):
        self.assert_size("a.dae", collada.square(metres=0.01, up="Z_UP"), [0.01, 0, 0.01])
        for settings, size in [({"UnitScaleFactor": 2.54}, [0.0254, 0.0254, 0]),
                               ({"UpAxis": 2, "FrontAxis": 1, "FrontAxisSign": -1}, [1, 0, 1]),
                               ({"UpAxis": 2}, [1, 0, 1]), ({"FrontAxis": 0}, [0, 1, 1])]:
            with self.subTest(settings):
                scene = fbx.Scene(**settings)
                scene.square(scene.node("Body"))
                self.assert_size("a.fbx", scene.text(), size)

    def test_fbx_pivots_and_geometric_offsets_place_parts(self):
        for values, size in [
                ({"RotationPivot": (0, 2, 0), "Lcl_Rotation": (0, 0, 180)}, [1, 4, 0]),
                ({"ScalingPivot": (0, 1, 0), "Lcl_Scaling": (1, 3, 1)}, [1, 3, 0]),
                ({"PreRotation": (90, 0, 0), "GeometricTranslation": (0, 2, 0)}, [1, 1, 3])]:
            with self.subTest(values):
                scene = fbx.square()
                scene.square(scene.node("Arm", **values))
                self.assert_size("a.fbx", scene.text(), size)

    def test_a_skinned_fbx_mesh_may_be_deep_in_the_tree(self):
        for values in ({}, {"RotationPivot": (1, 0, 0)}):
            with self.subTest(values):
                scene = fbx.square()
                outer = scene.node("Outer", Lcl_Translation=(0, 1, 0))
                inner = scene.node("Inner", outer, Lcl_Translation=(0, 2, 0), **values)
                mesh = scene.square(scene.node("Mesh", inner, Lcl_Translation=(0, 4, 0), **values))
                scene.skin(mesh, (scene.node("Bone"), [0, 1, 2, 3], (0, 0, 0), (0, 7, 0)))
                self.assert_size("a.fbx", scene.text(), [1, 8, 0])

    def test_the_strongest_weights_count_and_need_not_total_one(self):
        seven = Square().skin([50, 50, 50, 1, 1, 1, 1], [0.01] * 3 + [0.2] * 4)
        self.assertEqual(self.assert_size("a.gltf", seven.text(), [1, 2, 0])["joints"], 8)
        for weights in ([0.1, 0.1], [3, 3]):
            self.assert_size("a.gltf", Square().skin([1, 3], weights).text(), [1, 3, 0])

    def test_bones_are_told_apart_whatever_their_names(self):
        for name in ("", "Body"):
            model = Square().skin([9, 1], [0, 1])
            for node in model["nodes"]:
                node["name"] = name
            self.assertEqual(self.assert_size("a.gltf", model.text(), [1, 2, 0])["joints"], 3)

    def test_fbx_bones_that_only_a_name_could_tell_apart_are_refused(self):
        scene = fbx.rigged()
        scene.node("Hips", Lcl_Translation=(5, 0, 0))
        self.assert_file_refused("a.fbx", scene.text(), "two bones", "Hips")

    def test_an_fbx_bone_may_be_doubled_in_place_as_mixamo_does(self):
        scene = fbx.rigged()
        scene.node("Hips", parent=1)
        self.assert_size("a.fbx", scene.text(), [1, 2, 0])

    def test_collada_meshes_may_use_an_id_again(self):
        whole = collada.square()
        first = re.search("<geometry .*</geometry>", whole, re.DOTALL)[0]
        second = first.replace('"square"', '"spare"').replace('count="12"', 'count="9"')
        second = second.replace(" -0.5 1 0<", "<").replace('count="4"', 'count="3"')
        second = second.replace("4</vcount><p>0 1 2 3", "3</vcount><p>0 1 2")
        self.assert_size("a.dae", whole.replace(first, first + second), [1, 1, 0])

    def test_rigid_parts_hang_on_bones(self):
        model = Square().skin([1], [1])
        model["nodes"][2].update(mesh=0, translation=[0, 3, 0])
        self.assertEqual(self.assert_size("a.gltf", model.text(), [1, 4, 0])["triangles"], 4)

    def test_one_mesh_follows_each_of_its_skins(self):
        model = Square().skin([1], [1])
        model["skins"].append({"joints": [0, model.add_node(translation=[0, 4, 0])]})
        model.add_node(mesh=0, skin=1)
        found = self.assert_size("a.gltf", model.text(), [1, 5, 0])
        self.assertEqual((found["triangles"], found["joints"]), (4, 3))

    def test_a_mesh_may_have_over_65535_vertices(self):
        model, rows = Square(), 35000
        model.attributes.clear()
        model.attributes["POSITION"] = model.accessor(
            [(x, y / rows, 0) for y in range(rows + 1) for x in (0, 1)])
        model.primitive.update(mode=5, indices=model.accessor(
            [(i,) for i in range(2 * rows + 2)], "I"))
        self.assertEqual(self.assert_size("a.glb", model.binary(), [1, 1, 0])["triangles"], 70000)

    def test_a_gltf_may_hold_millions_of_json_values(self):
        self.assert_size("a.gltf", '{"extras": [' + "0," * 1500000 + "0]," + gltf.square()[1:],
                         [1, 1, 0])

    def test_quantised_sparse_and_morphed_positions(self):
        quantised, sparse, morphed = Square(), Square(), Square()
        quantised["extensionsRequired"] = ["KHR_mesh_quantization"]
        quantised.attributes["POSITION"] = quantised.accessor(
            [(-32767 * x, 32767 * y, 0) for x, y in gltf.CORNERS], "h", normalized=True)
        sparse["accessors"][0]["sparse"] = {
            "count": 1, "indices": {"bufferView": sparse.view(b"\5"), "componentType": 5121},
            "values": {"bufferView": sparse.view(struct.pack("<3f", 0, 3, 0))}}
        morphed.primitive["targets"] = [{"POSITION": 0}]
        morphed["meshes"][0]["weights"] = [0.5]
        for model, size in ((quantised, [1, 1, 0]), (sparse, [1, 3, 0]), (morphed, [1.5, 1.5, 0])):
            self.assert_size("a.gltf", model.text(), size)

    def test_what_cannot_be_read_whole_is_refused_with_the_cause(self):
        for extension, cause in [("KHR_draco_mesh_compression", "Draco"),
                                 ("EXT_meshopt_compression", "meshopt"), ("NEW_idea", "NEW_idea")]:
            model = Square()
            model["extensionsUsed"] = [extension]
            self.inspect("optional.gltf", model.text())
            model["extensionsRequired"] = [extension]
            self.assert_file_refused("a.gltf", model.text(), cause)
        instanced, old = Square(), Square()
        instanced["nodes"][1]["extensions"] = {"EXT_mesh_gpu_instancing": {}}
        old["asset"]["version"] = "1.0"
        self.assert_file_refused("a.gltf", instanced.text(), "instanc")
        self.assert_file_refused("a.gltf", old.text(), "glTF 2.0")


class Clips(ModelCase):
    def test_lengths_are_in_seconds_at_any_frame_rate(self):
        for mode in (3, 6, 11, 12):  # 60, 30, 24 and 1000 frames a second
            scene = fbx.rigged()
            scene.settings["TimeMode"] = mode
            self.assert_near(self.inspect("a.fbx", scene.text())["clips"][0]["seconds"], 1.5, 1e-5)

    def test_a_clip_from_another_file_plays_after_its_one_frame_pose(self):
        scene = fbx.Scene()
        body = scene.node("mixamorig:Body")
        scene.clip("Root|0.Targeting Pose", body, 1 / 30)
        scene.clip("Root|Run", body, 0.7)
        trace = self.play("0 press W; 1 end", "--model", self.write("a.gltf", gltf.square()),
                          "--clips", self.write("b.fbx", scene.binary()))
        self.assertEqual(trace[-1]["clip"], "Root|Run")

    def test_collada_may_hold_clips_alone(self):
        clips = self.write("b.dae", collada.document(collada.CLIP, collada.BONES))
        found = self.inspect("a.fbx", fbx.rigged().text(), "--clips", clips)
        self.assertEqual([clip["seconds"] for clip in found["clips"]], [1.5, 1.5])

    def test_collada_clips_that_share_an_id_are_refused_unless_their_keys_agree(self):
        first = collada.CLIP.replace('"nod" name="Walk"', '"wave" name="Idle"')
        self.inspect("a.dae", collada.document(first + collada.CLIP, collada.BONES))
        document = collada.document(first.replace("1.5", "2.5") + collada.CLIP, collada.BONES)
        self.assert_file_refused("a.dae", document, "two clips", "times-array")

    def test_clips_that_fit_only_a_few_bones_load_with_a_warning(self):
        model = self.write("a.gltf", Square().skin([1] * 7, [1]).text())
        for shared, warning in ((3, "b.fbx.*3 of the 8 bones.*Tail3"), (7, "^$")):
            scene = fbx.Scene()
            for i in range(8):
                scene.clip("Run", scene.node(f"Bone{i}" if i < shared else f"Tail{i}"), 1)
            result = self.amble("--inspect", model, "--clips", self.write("b.fbx", scene.text()))
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stderr, warning)

    def test_clips_that_are_absent_or_fit_nothing_are_refused(self):
        model = ["--headless", "--model", self.write("a.gltf", gltf.square()), "--clips"]
        self.assert_refused([*model, self.write("b.gltf", gltf.square())], "b.gltf", "no clips")
        self.assert_refused([*model, self.write("b.fbx", fbx.rigged().text())], "b.fbx", "Head")


class SideFiles(ModelCase):
    def test_textures_are_found_however_they_are_named(self):
        for i, (written, actual) in enumerate([
                ("my%20coat.png", "my coat.png"), ("100%25.png", "100%.png"),
                ("art\\coat.png", "art/coat.png"), ("C:\\Users\\Ann\\coat.png", "coat.png"),
                ("/home/ann/art/coat.png", "art/coat.png"), ("manteau-é❤.png", "manteau-é❤.png"),
                ("%C3%A9.png", "é.png"), ("coat.png", "Textures/coat.png"),
                ("ART/Coat.PNG", "art/coat.png"), ("coat.png", "../textures/coat.png"),
                ("coat.png", "a.fbm/coat.png"), ("coat.psd", "coat.png"),
                ("coat.png  ", "coat.png")]):
            folder = f"{i}/source"
            self.write(f"{folder}/a.mtl", wavefront.material(f"map_Kd {written}"))
            self.write(f"{folder}/{actual}", RED)
            for name, content in [("a.gltf", gltf.square(texture=written)),
                                  ("a.fbx", fbx.square(texture=written).text()),
                                  ("a.dae", collada.square(texture=written)),
                                  ("a.obj", wavefront.square())]:
                with self.subTest(name, written=written):
                    self.inspect(f"{folder}/{name}", content)

    def test_buffers_and_material_libraries_are_found_likewise(self):
        self.write("in/my é.bin", bytes(Square().data))
        self.write("in/my é.mtl", wavefront.material("Kd 1 0 0"))
        for stem in ("my é", "my%20%C3%A9", "D:\\work\\MY é"):
            with self.subTest(stem):
                self.inspect("in/a.gltf", Square().text(f"{stem}.bin"))
                self.inspect("in/a.obj", wavefront.square(f"{stem}.mtl"))

    def test_what_is_missing_or_unreadable_is_named_and_the_model_loads(self):
        self.write("a.mtl", wavefront.material("map_Kd coat.png"))
        self.write("cut.png", RED[:45])
        webp = Square(texture=self.write("coat2.webp", b"RIFF\0\0\0\0WEBPVP8 "))
        webp.update(extensionsRequired=["EXT_texture_webp"],
                    textures=[{"extensions": {"EXT_texture_webp": {"source": 0}}}])
        for name, content, words in [
                ("a.fbx", fbx.square(texture="coat.png").text(), "coat.png.*missing"),
                ("a.dae", collada.square(texture="coat.png"), "coat.png.*missing"),
                ("a.obj", wavefront.square(), "coat.png.*missing"),
                ("b.obj", wavefront.square("lost.mtl"), "lost.mtl.*missing"),
                ("a.gltf", gltf.square(texture="cut.png"), "cut.png.*damaged"),
                ("b.gltf", webp.text(), "coat2.webp.*WebP")]:
            with self.subTest(name):
                result = self.amble("--inspect", self.write(name, content))
                self.assertEqual(json.loads(result.stdout)["triangles"], 2)
                self.assertRegex(result.stderr, f"^amble: {name}.*{words}.*\n$")

    def test_embedded_data_may_have_json_escapes(self):
        model = Square(height=1.2)
        uri = gltf.data_uri(model.data)
        for plain, escaped in [("A", "\\u0041"), ("/", "\\/"), ("AAAA", "AAAA\\n")]:
            with self.subTest(escaped):
                self.assert_size("a.gltf", model.text().replace(uri, uri.replace(plain, escaped)),
                                 [1.2, 1.2, 0])

    def test_a_text_fbx_may_embed_a_texture_in_pieces_but_not_a_damaged_one(self):
        def embedding(*pieces):
            scene = fbx.square(texture="coat.png")
            scene.add("Video", "Coat", "Clip", [fbx.field("RelativeFilename", "coat.png"),
                                                fbx.field("Content", *pieces)], len(scene.objects))
            return scene.text()
        whole = gltf.data_uri(RED).split(",")[1]
        self.inspect("a.fbx", embedding(whole[:40], whole[40:]))
        for piece in (whole + "====", whole.replace("A", "*"), whole.replace("A", "="), "A==="):
            self.assert_file_refused("a.fbx", embedding(whole[:40], piece), "embedded image")

    def test_a_missing_buffer_is_refused(self):
        self.assert_file_refused("a.gltf", Square().text("lost.bin"), "lost.bin", "missing")


def declaring(accessor, count, instances=0, **options):
    model = Square(**options)
    model["accessors"][accessor]["count"] = count
    for _ in range(instances):
        model.add_node(mesh=0)
    return model.text()


def with_textures(*sides):
    model = Square()
    model.update(
        images=[{"uri": gltf.data_uri(png.header(side, side) + png.chunk(b"IDAT", b""))}
                for side in sides],
        textures=[{"source": i} for i in range(len(sides))],
        materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": i}}}
                   for i in range(len(sides))],
        meshes=[{"primitives": [{**model.primitive, "material": i} for i in range(len(sides))]}])
    return model.text()


def unfolding(levels):
    """Each node holds two of the next."""
    nodes = "".join(f'<node id="n{i}">' + f'<instance_node url="#n{i + 1}"/>' * 2 + "</node>"
                    for i in range(levels))
    return collada.document(f'<library_nodes>{nodes}<node id="n{levels}"/></library_nodes>',
                            '<node><instance_node url="#n0"/></node>')


class Refusals(ModelCase):
    def test_what_is_over_a_limit_is_refused_before_the_memory_is_taken(self):
        joints, nodes, dense, deep = Square().skin([1], [1]), Square(), fbx.square(), fbx.square()
        joints["skins"][0]["joints"] *= 9000
        nodes["nodes"] += [{}] * 250000
        dense.objects[1][2][1] = fbx.field("PolygonVertexIndex", array("i", [0, 1, -3]) * 5000001)
        parent = 0
        for i in range(500):
            parent = deep.node(f"n{i}", parent)
        for name, content, things in [
                ("vast.gltf", declaring(0, 4e9), "triangles"),
                ("copies.gltf", declaring(0, 30000, instances=500), "triangles"),
                ("keys.gltf", declaring(2, 3e7, clips=["Walk"]), "keys"),
                ("joints.gltf", joints.text(), "joints"), ("nodes.gltf", nodes.text(), "nodes"),
                ("values.gltf", '{"extras": [' + "0," * 20000000 + "0]}", "JSON values"),
                ("side.gltf", with_textures(40000), "pixels a side"),
                ("total.gltf", with_textures(*[8192] * 5), "all its textures"),
                ("dense.fbx", dense.binary(), "triangles"), ("deep.fbx", deep.text(), "nesting"),
                ("fans.obj", "v 0 0 0\n" + ("f" + " 1" * 1002 + "\n") * 5001, "triangles"),
                ("mac.obj", "v 0 0 0\r" + "g a\r" * 250001, "nodes"),
                ("face.obj", "v 0 0 0\nf" + " 1" * 1000000, "corners"),
                ("dense.dae", collada.square().replace('" count="1"', '" count="6000000"'),
                 "triangles"), ("copies.dae", unfolding(40), "nodes")]:
            with self.subTest(name):
                self.assert_file_refused(name, content, "limit", things)
        with open(self.folder / "long.glb", "wb") as file:
            file.truncate(1100 << 20)
        self.assert_refused(["--inspect", "long.glb"], "long.glb", "1024 MB")
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 400e3)

    def test_a_file_of_another_kind_is_called_what_it_is(self):
        for name, content, words in [
                ("a.png", RED, ["a PNG", "--terrain"]), ("a.r16", bytes(8), ["RAW", "--terrain"]),
                ("a.mtl", wavefront.material("Kd 1 0 0"), ["part of a model"]),
                ("a.bin", bytes(Square().data), ["part of a model"]),
                ("notes.txt", "Buy milk", ["no kind of model"]),
                ("README", "Buy milk", ["no kind of model"]),
                ("a.obj", wavefront.square().encode("utf-16"), ["UTF-16"]),
                ("a.dae", ("\ufeff" + collada.square()).encode("utf-16-be"), ["UTF-16"]),
                ("a.gltf", gltf.square().encode("utf-16"), ["UTF-16"])]:
            for option in ("--model", "--clips", "--level"):
                with self.subTest(name, option=option):
                    self.assert_refused(["--headless", option, self.write(name, content)],
                                        name, *words)
        self.assert_refused(["--headless", "--terrain", "a.obj"], "a.obj", "--level")

    def test_loops_and_wild_indices_are_refused(self):
        looped, wild, circular = Square(), Square().skin([1], [1]), fbx.rigged()
        looped["nodes"][1]["children"] = [0]
        wild["skins"][0]["joints"].pop()
        circular.link(1, 2)
        stray, twice, here = fbx.square(), fbx.square(), (0, 0, 0)
        stray.skin(2, (1, [4], here, here))
        twice.skin(2, (1, [0], here, here), (1, [1], here, here))
        rigged = collada.square(rigged=True)
        for name, content in [
                ("loop.gltf", looped.text()), ("joint.gltf", wild.text()),
                ("short.gltf", declaring(0, 600)), ("loop.fbx", circular.text()),
                ("loop2.fbx", circular.binary()),
                ("long.fbx", fbx.rigged().text().replace("*12", "*4000000000")),
                ("loop.dae", unfolding(3).replace("#n3", "#n0")),
                ("joint.dae", rigged.replace("1 0 1 0</v>", "1 0 70000 0</v>")),
                ("skin.dae", rigged.replace('weights count="4"', 'weights count="2"')),
                ("word.dae", rigged.replace("2 3</p>", "2 x</p>")),
                ("vertex.fbx", fbx.rigged().text().replace("a: 2,3", "a: 2,4")),
                ("vertex2.fbx", stray.binary()), ("twice.fbx", twice.binary()),
                ("spin.fbx", fbx.rigged().text().replace("90.0", "9e10")),
                ("unbound.dae", rigged.replace("bind_shape_matrix", "extra")),
                ("array.dae", rigged.replace('stride="3"', 'stride="900"'))]:
            with self.subTest(name):
                self.assert_file_refused(name, content, "cannot be read")

    def test_cut_and_corrupt_files_load_or_get_a_message(self):
        # Assimp leaks a little of its own when it gives up on a file.
        self.env["LSAN_OPTIONS"] = "suppressions=" + self.write("leaks.txt", "leak:libassimp\n")
        self.env["LSAN_OPTIONS"] += ":print_suppressions=0"
        skinned, chance = Square(clips=["Walk"]).skin([1], [1]), random.Random(1)
        for name, whole in [("a.gltf", skinned.text().encode()), ("a.glb", skinned.binary()),
                            ("a.fbx", fbx.rigged().text().encode()),
                            ("b.fbx", fbx.rigged().binary()),
                            ("a.dae", collada.square(rigged=True).encode()),
                            ("a.obj", wavefront.square().encode())]:
            for fifths in range(5):
                self.assert_file_refused(name, whole[:len(whole) * fifths // 5])
            digits = [found.start() for found in re.finditer(rb"[\d\0-\7]", whole)]
            for at in chance.sample(digits, 20):
                noise = chance.choice([b"9", b"-", b"\xff", b"\0", b"77777"])
                with self.subTest(name, at=at, noise=noise):
                    self.write(name, whole[:at] + noise + whole[at + len(noise):])
                    result = self.amble("--inspect", name)
                    self.assertIn(result.returncode, (0, 2), result.stderr)
                    self.assertTrue(result.stdout or name in result.stderr)
