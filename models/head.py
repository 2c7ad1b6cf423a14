"""The head: face, hair and beanie."""
from __future__ import annotations

from mesh import Mesh, both_sides, rigid, shaded_as_ball, skinned
from palette import BLUSH, CREAM, DARK_GOLD, GLINT, GOLD, HAIR, INK, MOUTH, NOSE, SKIN
from shapes import Ring, Section, Shape, blob, front_of, loft, outline, oval, patch, placed, tube
from skeleton import HEIGHT
from vectors import Transform, Vec, cosine, sine, turn

ON_HEAD = rigid("Head")

# Lower than the head's true centre, which tips the normals up and keeps the face in the sun.
FACE_LIGHT_CENTRE = Vec(0, 1.41, -0.02)

BEANIE = Transform(Vec(0, 1.562, -0.008), turn(pitch=-17, roll=-3))

# The hair's lower edge as (degrees left of the nose, height, distance out): tips and partings.
HAIRLINE = [
    (-6, 1.590, 0.188), (14, 1.538, 0.198), (34, 1.612, 0.184), (50, 1.545, 0.205),
    (58, 1.555, 0.200), (72, 1.440, 0.206), (84, 1.510, 0.202), (102, 1.500, 0.202),
    (116, 1.385, 0.205), (130, 1.420, 0.196), (146, 1.368, 0.200), (162, 1.410, 0.190),
    (180, 1.360, 0.196), (198, 1.410, 0.190), (214, 1.368, 0.200), (230, 1.420, 0.196),
    (244, 1.385, 0.205), (258, 1.500, 0.202), (276, 1.510, 0.202), (288, 1.440, 0.206),
    (302, 1.550, 0.200), (314, 1.535, 0.206), (322, 1.580, 0.194), (338, 1.552, 0.198),
]


def head() -> Mesh:
    skull = _skull()
    return (shaded_as_ball(skull + _smile(skull), ON_HEAD, FACE_LIGHT_CENTRE)
            + both_sides(shaded_as_ball(_brow_eye_and_cheek(skull), ON_HEAD, FACE_LIGHT_CENTRE))
            + shaded_as_ball(_glints(skull), ON_HEAD, FACE_LIGHT_CENTRE)
            + _nose(skull) + both_sides(_ear()) + _hair() + _beanie() + _pompom())


def _skull() -> Shape:
    return tube([
        Section(1.322, 0, 0, SKIN, z=0.04),
        Section(1.338, 0.098, 0.098, SKIN, z=0.03),
        Section(1.378, 0.160, 0.148, SKIN, z=0.018),
        Section(1.435, 0.188, 0.170, SKIN, z=0.008),
        Section(1.520, 0.186, 0.172, SKIN, z=0.004),
        Section(1.620, 0.155, 0.150, SKIN, z=0.004),
    ], sides=14, boxiness=0.06)


def _brow_eye_and_cheek(skull: Shape) -> Shape:
    brow = [(0.050, 1.528), (0.077, 1.530), (0.106, 1.520), (0.079, 1.541), (0.052, 1.538)]
    return (patch(skull, brow, HAIR, lift=0.003)
            + patch(skull, oval(0.074, 1.472, 0.021, 0.032, 10), INK, lift=0.003)
            + patch(skull, oval(0.118, 1.421, 0.027, 0.017, 7), BLUSH, lift=0.003))


def _glints(skull: Shape) -> Shape:
    """Not mirrored, since both eyes catch the same light."""
    return [face for x in (-0.068, 0.080)
            for face in patch(skull, oval(x, 1.484, 0.008, 0.009, 5), GLINT, lift=0.007)]


def _smile(skull: Shape) -> Shape:
    lips = [(0, 1.402), (0.038, 1.409), (0.026, 1.388), (0, 1.379), (-0.026, 1.388),
            (-0.038, 1.409)]
    return patch(skull, lips, MOUTH, lift=0.002)


def _nose(skull: Shape) -> Mesh:
    button = blob(Vec(0.021, 0.024, 0.016), NOSE, sides=6, bands=3)
    return skinned(placed(button, Transform(front_of(skull, 0, 1.438), turn(pitch=90))),
                   ON_HEAD, crease=90)


def _ear() -> Mesh:
    dish = tube([Section(-0.022, 0, 0, SKIN), Section(0.008, 0.034, 0.042, BLUSH),
                 Section(0.003, 0, 0, BLUSH)], sides=7)
    return skinned(placed(dish, Transform(Vec(0.197, 1.455, 0), turn(pitch=90, yaw=30))),
                   ON_HEAD, crease=90)


def _hair() -> Mesh:
    roots, edge = [], []
    for degrees, height, reach in HAIRLINE:
        outwards = Vec(sine(degrees / 360), 0, cosine(degrees / 360))
        roots.append(BEANIE.apply(Vec(outwards.x * 0.198, 0.012, outwards.z * 0.19)))
        edge.append(outwards * reach + Vec(y=height))
    rings = [[BEANIE.apply(Vec(y=0.05))] * len(edge), roots, edge, [Vec(y=1.47)] * len(edge)]
    return skinned(loft([Ring(points, [HAIR]) for points in rings]), ON_HEAD, crease=30)


def _beanie() -> Mesh:
    rings = [outline(section, sides=14) for section in (
        Section(0.004, 0, 0, DARK_GOLD),
        Section(-0.004, 0.214, 0.208, DARK_GOLD),
        Section(0.058, 0.212, 0.205, DARK_GOLD),
        Section(0.062, 0.194, 0.188, GOLD),
        Section(0.118, 0.165, 0.162, GOLD, z=-0.006),
        Section(0.162, 0.098, 0.100, GOLD, z=-0.016),
        Section(0.178, 0, 0, GOLD, z=-0.026),
    )]
    return skinned(placed(loft(rings), BEANIE), ON_HEAD, crease=50)


def _pompom() -> Mesh:
    radius = 0.054
    ball = blob(Vec(0.06, radius, 0.06), CREAM, sides=7, bands=4)
    return skinned(placed(ball, Transform(Vec(0.008, HEIGHT - radius, -0.1))), rigid("Pompom"))
