"""The head: face, hair and beanie."""
from __future__ import annotations

from mesh import Mesh, both_sides, rigid, shaded_as_ball, skinned
from palette import AMBER, BLUSH, CREAM, DARK_GOLD, GLINT, GOLD, HAIR, INK, MOUTH, NOSE, SKIN
from shapes import Ring, Section, Shape, blob, front_of, loft, outline, oval, patch, placed, tube
from skeleton import HEIGHT
from vectors import Transform, Vec, cosine, sine, turn

ON_HEAD = rigid("Head")

# Lower than the head's true centre, which tips the normals up and keeps the face in the sun.
FACE_LIGHT_CENTRE = Vec(0, 1.41, -0.02)

BEANIE = Transform(Vec(0, 1.562, -0.008), turn(pitch=-17, roll=-3))

# The hair's lower edge as (degrees left of the nose, height, distance out): tips and partings.
HAIRLINE = [
    (-8, 1.588, 0.186), (16, 1.552, 0.194), (26, 1.604, 0.184), (52, 1.545, 0.205),
    (60, 1.555, 0.200), (72, 1.440, 0.206), (84, 1.510, 0.202), (102, 1.500, 0.202),
    (116, 1.390, 0.204), (130, 1.425, 0.194), (146, 1.372, 0.182), (162, 1.405, 0.178),
    (180, 1.366, 0.170), (198, 1.405, 0.178), (214, 1.372, 0.182), (230, 1.425, 0.194),
    (244, 1.390, 0.204), (258, 1.500, 0.202), (276, 1.510, 0.202), (288, 1.440, 0.206),
    (302, 1.550, 0.200), (314, 1.540, 0.204), (316, 1.585, 0.192), (346, 1.550, 0.194),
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
    brow = [(0.052, 1.526), (0.078, 1.531), (0.103, 1.524), (0.079, 1.541), (0.054, 1.535)]
    return (patch(skull, brow, HAIR, lift=0.003)
            + patch(skull, oval(0.075, 1.473, 0.023, 0.033, 12), INK, lift=0.003)
            + patch(skull, oval(0.118, 1.421, 0.026, 0.017, 8), BLUSH, lift=0.003))


def _glints(skull: Shape) -> Shape:
    """Not mirrored, since both eyes catch the same light."""
    return [face for x in (-0.068, 0.082)
            for face in patch(skull, oval(x, 1.486, 0.0085, 0.0095, 6), GLINT, lift=0.007)]


def _smile(skull: Shape) -> Shape:
    left = [(0.036, 1.410), (0.029, 1.393), (0.016, 1.383)]
    right = [(-x, y) for x, y in reversed(left)]
    mouth = patch(skull, [(0, 1.406), *left, (0, 1.380), *right], MOUTH, lift=0.002)
    return mouth + patch(skull, oval(0, 1.3885, 0.017, 0.007, 6), BLUSH, lift=0.0045)


def _nose(skull: Shape) -> Mesh:
    button = blob(Vec(0.021, 0.024, 0.016), NOSE, sides=6, bands=3)
    return skinned(placed(button, Transform(front_of(skull, 0, 1.438), turn(pitch=90))),
                   ON_HEAD, crease=90)


def _ear() -> Mesh:
    dish = tube([Section(-0.036, 0, 0, SKIN), Section(0.003, 0.034, 0.040, SKIN),
                 Section(0.016, 0.019, 0.024, NOSE), Section(0.010, 0, 0, NOSE)], sides=7)
    return skinned(placed(dish, Transform(Vec(0.198, 1.457, 0.006), turn(pitch=90, yaw=52))),
                   ON_HEAD, crease=130)


def _hair() -> Mesh:
    roots, edge = [], []
    for degrees, height, reach in HAIRLINE:
        outwards = Vec(sine(degrees / 360), 0, cosine(degrees / 360))
        roots.append(BEANIE.apply(Vec(outwards.x * 0.198, 0.012, outwards.z * 0.19)))
        edge.append(outwards * reach + Vec(y=height))
    rings = [[BEANIE.apply(Vec(y=0.05))] * len(edge), roots, edge, [Vec(y=1.47)] * len(edge)]
    return skinned(loft([Ring(points, [HAIR]) for points in rings]), ON_HEAD, crease=30)


def _beanie() -> Mesh:
    cuff = [outline(section, sides=20)._replace(colours=[DARK_GOLD, AMBER]) for section in (
        Section(-0.004, 0.214, 0.208, DARK_GOLD),
        Section(0.058, 0.210, 0.203, DARK_GOLD),
    )]
    crown = tube([
        Section(0.055, 0.197, 0.190, GOLD),
        Section(0.112, 0.176, 0.172, GOLD, z=-0.006),
        Section(0.160, 0.112, 0.114, GOLD, z=-0.018),
        Section(0.182, 0, 0, GOLD, z=-0.03),
    ], sides=12)
    return skinned(placed(loft(cuff) + crown, BEANIE), ON_HEAD, crease=50)


def _pompom() -> Mesh:
    radius = 0.06
    ball = blob(Vec(0.066, radius, 0.066), CREAM, sides=7, bands=4)
    return skinned(placed(ball, Transform(Vec(0.008, HEIGHT - radius, -0.115))), rigid("Pompom"))
