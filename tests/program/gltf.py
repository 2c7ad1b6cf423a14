"""Writes a small glTF character for tests: a square on one animated joint."""
import base64
import json
import struct


def square(height=1.0, clips=(), texture=None):
    data, views, accessors = bytearray(), [], []

    def accessor(kind, width, values):
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": 4 * len(values)})
        data.extend(struct.pack(f"<{len(values)}f", *values))
        accessors.append({"bufferView": len(views) - 1, "componentType": 5126, "type": kind,
                          "count": len(values) // width})
        return len(accessors) - 1

    corners = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
    attributes = {
        "POSITION": accessor("VEC3", 3, [n * height for x, y in corners for n in (x - 0.5, y, 0)]),
        "TEXCOORD_0": accessor("VEC2", 2, [n for x, y in corners for n in (x, 1 - y)]),
    }
    sampler = {"input": accessor("SCALAR", 1, [0, 1]),
               "output": accessor("VEC3", 3, [0, 0, 0, 0, 0, 0.1])}
    channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    document = {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Body", "children": [1]}, {"name": "Body", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": attributes, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {}}],
        "animations": [{"name": name, "samplers": [sampler], "channels": [channel]}
                       for name in clips],
        "accessors": accessors, "bufferViews": views,
        "buffers": [{"byteLength": len(data), "uri": "data:application/octet-stream;base64," +
                     base64.b64encode(data).decode()}],
    }
    if texture:
        document.update(images=[{"uri": texture}], textures=[{"source": 0}])
        document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {"index": 0}
    return json.dumps(document)
