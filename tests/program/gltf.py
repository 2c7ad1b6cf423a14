"""Writes small glTF characters for tests: a square on one animated joint, and variations on it."""
import base64
import json
import struct

COMPONENTS = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
CORNERS = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]


def data_uri(data, kind="application/octet-stream"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


class Square(dict):
    """A document to change at will. `primitive`, `attributes` and `material` are parts of it."""

    def __init__(self, height=1.0, clips=(), texture=None):
        super().__init__(asset={"version": "2.0"}, scene=0, scenes=[{"nodes": [0]}],
                         nodes=[{"name": "Body", "children": [1]}, {"name": "Body", "mesh": 0}],
                         accessors=[], bufferViews=[])
        self.data = bytearray()
        self.attributes = {
            "POSITION": self.accessor([((x - 0.5) * height, y * height, 0) for x, y in CORNERS]),
            "TEXCOORD_0": self.accessor([(x, 1 - y) for x, y in CORNERS])}
        self.primitive = {"attributes": self.attributes, "material": 0}
        self.material = {"pbrMetallicRoughness": {}}
        sampler = {"input": self.accessor([(0,), (1,)]),
                   "output": self.accessor([(0, 0, 0), (0, 0, 0.1)])}
        channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
        self.update(meshes=[{"primitives": [self.primitive]}], materials=[self.material],
                    animations=[{"name": name, "samplers": [sampler], "channels": [channel]}
                                for name in clips])
        if texture:
            self.update(images=[{"uri": texture}], textures=[{"source": 0}])
            self.material["pbrMetallicRoughness"]["baseColorTexture"] = {"index": 0}

    def view(self, data):
        self["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data),
                                    "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return len(self["bufferViews"]) - 1

    def accessor(self, rows, code="f", **more):
        data = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        self["accessors"].append({"bufferView": self.view(data), "componentType": COMPONENTS[code],
                                  "type": TYPES[len(rows[0])], "count": len(rows), **more})
        return len(self["accessors"]) - 1

    def add_node(self, **node):
        self["nodes"].append(node)
        self["nodes"][0]["children"].append(len(self["nodes"]) - 1)
        return len(self["nodes"]) - 1

    def skin(self, heights, top_weights):
        """The top corners follow bones at these heights; the others follow the root."""
        bones = [self.add_node(name=f"Bone{i}", translation=[0, y, 0])
                 for i, y in enumerate(heights)]
        self["skins"] = [{"joints": [0, *bones]}]
        self["nodes"][1]["skin"] = 0
        influences = [(i + 1, weight) for i, weight in enumerate(top_weights)]
        for group in range((len(influences) + 3) // 4):
            top = (influences[4 * group:] + [(0, 0)] * 4)[:4]
            rows = [top if y else [(0, group == 0)] + [(0, 0)] * 3 for _, y in CORNERS]
            for name, part, code in (("JOINTS", 0, "B"), ("WEIGHTS", 1, "f")):
                self.attributes[f"{name}_{group}"] = self.accessor(
                    [[pair[part] for pair in row] for row in rows], code)
        return self

    def text(self, uri=None):
        buffer = {"byteLength": len(self.data), "uri": uri or data_uri(self.data)}
        return json.dumps({**self, "buffers": [buffer]})

    def binary(self):
        text = json.dumps({**self, "buffers": [{"byteLength": len(self.data)}]}).encode()
        text += b" " * (-len(text) % 4)
        chunks = (struct.pack("<I4s", len(text), b"JSON") + text +
                  struct.pack("<I4s", len(self.data), b"BIN") + self.data)
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def square(height=1.0, clips=(), texture=None):
    return Square(height, clips, texture).text()
