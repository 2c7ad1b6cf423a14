"""Writes small levels for tests, as lists of triangles that become OBJ or glTF."""
import base64
import json
import struct


def quad(a, b, c, d):
    return [(a, b, c), (a, c, d)]


def floor(y=0, reach=10, x=0, z=0):
    """A square that faces up."""
    return quad((x - reach, y, z - reach), (x - reach, y, z + reach),
                (x + reach, y, z + reach), (x + reach, y, z - reach))


def box(low, high):
    """Closed, and facing out."""
    triangles = []
    for axis in range(3):
        def corner(side, second, third):
            sides = {axis: side, (axis + 1) % 3: second, (axis + 2) % 3: third}
            return tuple((low, high)[sides[i]][i] for i in range(3))
        far, near = (quad(corner(side, 0, 0), corner(side, 1, 0), corner(side, 1, 1),
                          corner(side, 0, 1)) for side in (1, 0))
        triangles += far + flipped(near)
    return triangles


def flipped(triangles):
    return [triangle[::-1] for triangle in triangles]


def obj(triangles):
    return "".join("".join(f"v {x} {y} {z}\n" for x, y, z in triangle) + "f -3 -2 -1\n"
                   for triangle in triangles)


def gltf(triangles, nodes=({"mesh": 0},), colour=(1, 1, 1), vertex_colour=None):
    """The first node is the root."""
    corners = [number for triangle in triangles for corner in triangle for number in corner]
    count = len(corners) // 3
    data = struct.pack(f"<{6 * count}f", *corners, *(vertex_colour or (1, 1, 1)) * count)
    attributes = {"POSITION": 0, **({"COLOR_0": 1} if vertex_colour else {})}
    return json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": attributes, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1]}}],
        "accessors": [{"bufferView": 0, "byteOffset": 12 * count * i, "componentType": 5126,
                       "type": "VEC3", "count": count} for i in range(2)],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": "data:application/octet-stream;base64," +
                     base64.b64encode(data).decode()}],
    })


def fbx_floor(height, centimetres_a_unit, up_axis):
    """A floor 10 units across, whose height is measured along the axis that the file calls up."""
    corners = [(-5, height, -5), (-5, height, 5), (5, height, 5), (5, height, -5)]
    if up_axis == 2:
        corners = [(x, -z, y) for x, y, z in corners]
    return f"""; FBX 7.4.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7400
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",{up_axis}
    P: "FrontAxis", "int", "Integer", "",{3 - up_axis}
    P: "FrontAxisSign", "int", "Integer", "",{1 if up_axis == 1 else -1}
    P: "UnitScaleFactor", "double", "Number", "",{centimetres_a_unit}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::Floor", "Mesh" {{
    Vertices: *12 {{
      a: {",".join(str(number) for corner in corners for number in corner)}
    }}
    PolygonVertexIndex: *4 {{
      a: 0,1,2,-4
    }}
  }}
  Model: 2, "Model::Floor", "Mesh" {{
    Version: 232
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
}}
"""
