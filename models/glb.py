"""Writes the mesh, skeleton and clips as binary glTF 2.0, with the same bytes on every machine."""
from __future__ import annotations

import json
import struct
from typing import Iterable, NamedTuple, Sequence

from clips import Clip
from mesh import Corner, Mesh
from palette import linear
from skeleton import JOINT_INDEX, JOINTS, Joint, rest_transform
from vectors import Rotation, rounded

Json = dict[str, object]
Row = tuple[float, ...]

COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}  # by their struct module codes
ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_BUFFER = 34962
INDEX_BUFFER = 34963


class Vertex(NamedTuple):
    position: Row
    normal: Row
    colour: Row
    joints: Row
    weights: Row


class Buffer:
    """The binary chunk, and the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: Sequence[Row], code: str = "f", target: int = 0,
            bounded: bool = False) -> int:
        """Appends rows of numbers and returns their accessor."""
        layout = struct.Struct(f"<{len(rows[0])}{code}")
        packed = b"".join(layout.pack(*(_round(row) if code == "f" else row)) for row in rows)
        view: Json = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)}
        if target:
            view["target"] = target
        accessor: Json = {"bufferView": len(self.views), "componentType": COMPONENT_TYPES[code],
                          "count": len(rows), "type": ELEMENT_TYPES[len(rows[0])]}
        if bounded:
            columns = list(zip(*layout.iter_unpack(packed)))
            accessor.update(min=list(map(min, columns)), max=list(map(max, columns)))
        self.data += _padded(packed, b"\0")
        self.views.append(view)
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def encode(name: str, mesh: Mesh, clips: Sequence[Clip]) -> bytes:
    buffer = Buffer()
    binds = buffer.add([rest_transform(joint.name).inverse().matrix() for joint in JOINTS])
    document: Json = {
        "asset": {"version": "2.0", "generator": "Amble make_hiker.py"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(JOINTS)]}],
        "nodes": [*map(_node, JOINTS), {"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(JOINTS))), "skeleton": 0,
                   "inverseBindMatrices": binds}],
        "meshes": [{"name": name, "primitives": [_primitive(buffer, mesh)]}],
        "materials": [{"name": "Matte", "pbrMetallicRoughness": {
            "baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": 1}}],
        "animations": [_animation(buffer, clip) for clip in clips],
    }
    document.update(accessors=buffer.accessors, bufferViews=buffer.views,
                    buffers=[{"byteLength": len(buffer.data)}])
    text = _padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = _chunk(b"JSON", text) + _chunk(b"BIN\0", bytes(buffer.data))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _round(values: Iterable[float]) -> Row:
    return tuple(map(rounded, values))


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data


def _node(joint: Joint) -> Json:
    node: Json = {"name": joint.name, "translation": _round(joint.rest.position.parts()),
                  "rotation": _round(joint.rest.rotation.parts())}
    children = [index for index, child in enumerate(JOINTS) if child.parent == joint.name]
    if children:
        node["children"] = children
    return node


def _vertex(corner: Corner) -> Vertex:
    # Sixteenths are exact in binary and in five decimals, so the weights total exactly 1.
    shares = [(rounded(16 * weight, 0) / 16, JOINT_INDEX[name])
              for name, weight in corner.weights.items()]
    used = sorted((share for share in shares if share[0] > 0), reverse=True)
    weights, joints = zip(*used, *[(0.0, 0)] * (4 - len(used)))
    return Vertex(_round(corner.position.parts()), _round(corner.normal.parts()),
                  _round(linear(corner.colour)), joints, (1 - sum(weights[1:]), *weights[1:]))


def _primitive(buffer: Buffer, mesh: Mesh) -> Json:
    index_of: dict[Vertex, int] = {}
    indices = [(index_of.setdefault(_vertex(corner), len(index_of)),) for corner in mesh]
    positions, normals, colours, joints, weights = zip(*index_of)
    attributes = {
        "POSITION": buffer.add(positions, target=VERTEX_BUFFER, bounded=True),
        "NORMAL": buffer.add(normals, target=VERTEX_BUFFER),
        "COLOR_0": buffer.add(colours, target=VERTEX_BUFFER),
        "JOINTS_0": buffer.add(joints, "B", VERTEX_BUFFER),
        "WEIGHTS_0": buffer.add(weights, target=VERTEX_BUFFER),
    }
    return {"attributes": attributes, "indices": buffer.add(indices, "H", INDEX_BUFFER),
            "material": 0}


def _continuous(rotations: Iterable[Rotation]) -> list[Row]:
    """Keeps each key in the hemisphere of the last, so that it is reached the short way round."""
    keys = [Rotation()]
    for rotation in rotations:
        keys.append(rotation.nearest_to(keys[-1]))
    return [key.parts() for key in keys[1:]]


def _animation(buffer: Buffer, clip: Clip) -> Json:
    poses = clip.poses()
    times = buffer.add([(time,) for time in clip.times()], bounded=True)
    tracks = [(JOINT_INDEX["Hips"], "translation", [pose.hips.parts() for pose in poses])]
    tracks += [(index, "rotation", _continuous(pose.rotations[name] for pose in poses))
               for name, index in JOINT_INDEX.items()]
    return {
        "name": clip.name,
        "samplers": [{"input": times, "output": buffer.add(keys), "interpolation": "LINEAR"}
                     for _, _, keys in tracks],
        "channels": [{"sampler": sampler, "target": {"node": node, "path": path}}
                     for sampler, (node, path, _) in enumerate(tracks)],
    }
