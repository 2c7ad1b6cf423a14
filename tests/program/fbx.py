"""Writes small FBX files for tests, as text or binary. A record is (name, values, records)."""
import struct
import zlib
from array import array

TICKS_A_SECOND = 46186158000


class Id(int):
    """Written in 64 bits."""


def properties(values):
    records = []
    for name, value in values.items():
        if isinstance(value, tuple):
            records.append(("P", [name, "Vector3D", "", "", *map(float, value)], []))
        else:
            kind = "double" if isinstance(value, float) else "int"
            records.append(("P", [name, kind, "", "", value], []))
    return ("Properties70", [], records)


def field(name, *values):
    return (name, list(values), [])


def layer(kind, name, values):
    return (f"LayerElement{kind}", [0], [
        field("MappingInformationType", "ByPolygonVertex"),
        field("ReferenceInformationType", "Direct"), field(name, array("d", values))])


def translation(x, y, z):
    return array("d", [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1])


class Scene:
    def __init__(self, creator="tests", **settings):
        self.creator, self.settings = creator, {"UnitScaleFactor": 100.0, **settings}
        self.objects, self.links = [], []

    def link(self, child, parent, slot=None):
        self.links.append(field("C", "OP" if slot else "OO", Id(child), Id(parent),
                                *([slot] if slot else [])))

    def add(self, kind, name, variety, records, parent, slot=None):
        number = Id(len(self.objects) + 1)
        self.objects.append((kind, [number, f"{kind}::{name}", variety], records))
        if parent is not None:
            self.link(number, parent, slot)
        return number

    def node(self, name, parent=0, **values):
        """An underscore in the name of a value stands for a space."""
        values = {key.replace("_", " "): value for key, value in values.items()}
        return self.add("Model", name, "Null", [field("Version", 232), properties(values)], parent)

    def square(self, node, corners=(-0.5, 0, 0, 0.5, 0, 0, 0.5, 1, 0, -0.5, 1, 0)):
        return self.add("Geometry", "Square", "Mesh", [
            field("Vertices", array("d", corners)),
            field("PolygonVertexIndex", array("i", [0, 1, 2, -4])),
            layer("UV", "UV", [0, 0, 1, 0, 1, 1, 0, 1]),
            ("LayerElementMaterial", [0], [field("MappingInformationType", "AllSame"),
                                           field("ReferenceInformationType", "IndexToDirect"),
                                           field("Materials", array("i", [0]))]),
            ("Layer", [0], [("LayerElement", [], [field("Type", f"LayerElement{kind}"),
                                                  field("TypedIndex", 0)])
                            for kind in ("UV", "Material")])], node)

    def paint(self, node, colour, texture=None, slot="DiffuseColor", **values):
        material = self.add("Material", "Paint", "", [
            field("ShadingModel", "phong"), properties({"DiffuseColor": colour, **values})], node)
        if texture:
            self.add("Texture", "Map", "", [field("RelativeFilename", texture), properties({})],
                     material, slot)

    def skin(self, geometry, *clusters):
        """Each cluster is a bone, its corners, and where it and the mesh were when bound."""
        skin = self.add("Deformer", "Skin", "Skin", [field("Version", 101)], geometry)
        for bone, corners, bone_place, mesh_place in clusters:
            offset = (mesh - own for mesh, own in zip(mesh_place, bone_place))
            self.link(bone, self.add("Deformer", "Cluster", "Cluster", [
                field("Indexes", array("i", corners)),
                field("Weights", array("d", [1] * len(corners))),
                field("Transform", translation(*offset)),
                field("TransformLink", translation(*bone_place))], skin))

    def clip(self, name, node, seconds, slot="Lcl Rotation", end=(0, 0, 90)):
        stack = self.add("AnimationStack", name, "", [properties({})], None)
        level = self.add("AnimationLayer", "Base", "", [properties({})], stack)
        curves = self.add("AnimationCurveNode", "R", "", [properties({})], level)
        self.link(curves, node, slot)
        for axis, value in zip("XYZ", end):
            self.add("AnimationCurve", "", "", [
                field("KeyTime", array("q", [0, int(seconds * TICKS_A_SECOND)])),
                field("KeyValueFloat", array("f", [0, value]))], curves, f"d|{axis}")

    def records(self):
        return [("FBXHeaderExtension", [], [field("FBXVersion", 7400),
                                            field("Creator", self.creator)]),
                ("GlobalSettings", [], [properties(self.settings)]),
                ("Objects", [], self.objects), ("Connections", [], self.links)]

    def text(self):
        return "; FBX 7.4.0 project file\n" + "".join(map(as_text, self.records()))

    def binary(self):
        data = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400)
        for record in self.records():
            data += as_binary(record, len(data))
        return data + bytes(13)


def as_text(record):
    def word(value):
        if isinstance(value, array):
            return f"*{len(value)} {{\na: {','.join(map(str, value))}\n}}"
        return f'"{value}"' if isinstance(value, str) else str(value)
    name, values, records = record
    inside = " {\n" + "".join(map(as_text, records)) + "}" if records or not values else ""
    return f"{name}: {', '.join(map(word, values))}{inside}\n"


def packed(value):
    if isinstance(value, array):
        data = zlib.compress(value.tobytes())
        return struct.pack("<cIII", value.typecode.replace("q", "l").encode(), len(value), 1,
                           len(data)) + data
    if isinstance(value, str):
        data = "\0\1".join(reversed(value.split("::"))).encode()
        return struct.pack("<cI", b"S", len(data)) + data
    kind, code = {Id: (b"L", "q"), int: (b"I", "i"), float: (b"D", "d")}[type(value)]
    return struct.pack(f"<c{code}", kind, value)


def as_binary(record, start):
    name, values, records = record
    head = b"".join(map(packed, values))
    body = name.encode() + head
    for inner in records:
        body += as_binary(inner, start + 13 + len(body))
    body += bytes(13 if records or not values else 0)
    return struct.pack("<IIIB", start + 13 + len(body), len(values), len(head), len(name)) + body


def square(colour=(1, 1, 1), texture=None, creator="tests", **material):
    scene = Scene(creator)
    body = scene.node("Body")
    scene.square(body)
    scene.paint(body, colour, texture, **material)
    return scene


def rigged():
    """A square 1 m high, whose top a bone has lifted by 1 m since it was bound."""
    scene = Scene()
    hips = scene.node("Hips")
    head = scene.node("Head", hips, Lcl_Translation=(0, 2, 0))
    scene.skin(scene.square(scene.node("Head")), (hips, [0, 1], (0, 0, 0), (0, 0, 0)),
               (head, [2, 3], (0, 1, 0), (0, 0, 0)))
    scene.clip("Walk", head, 1.5)
    return scene
