"""The backpack, with its straps, bedroll and mug: the side of the hiker that players see most."""
from __future__ import annotations

from body import ON_TORSO, jacket
from mesh import Mesh, both_sides, rigid, skinned
from palette import CREAM, DARK_LEATHER, DARK_RED, GOLD, LEATHER, LIGHT_TEAL, OATMEAL, TEAL
from shapes import Section, Shape, front_of, patch, placed, ribbon, strap, tube
from vectors import Transform, Vec, turn

ON_PACK = rigid("Backpack")

# The pack is made facing +Z, where patches go, and then turned round on to the back.
WORN = Transform(Vec(0, 0, -0.215), turn(yaw=180))


def backpack() -> Mesh:
    middle = placed(_bag() + _lid() + _badge() + _bedroll() + _mug(), WORN)
    return (skinned(middle, ON_PACK, crease=55)
            + both_sides(skinned(placed(_lid_strap(), WORN), ON_PACK) + _shoulder_strap()))


def _bag() -> Shape:
    return tube([
        Section(0.895, 0.125, 0.080, TEAL),
        Section(0.945, 0.158, 0.112, TEAL),
        Section(1.150, 0.148, 0.102, TEAL),
    ], sides=12, boxiness=0.42)


def _lid() -> Shape:
    return tube([
        Section(1.105, 0.160, 0.116, LIGHT_TEAL),
        Section(1.185, 0.154, 0.112, LIGHT_TEAL),
        Section(1.232, 0.118, 0.082, LIGHT_TEAL),
        Section(1.245, 0, 0, LIGHT_TEAL),
    ], sides=12, boxiness=0.42)


def _badge() -> Shape:
    """Two peaks, the taller in front."""
    bag = _bag()
    return (patch(bag, [(-0.052, 0.985), (-0.012, 1.062), (0.028, 0.985)], CREAM, lift=0.005)
            + patch(bag, [(-0.004, 0.985), (0.025, 1.04), (0.054, 0.985)], GOLD, lift=0.002))


def _lid_strap() -> Shape:
    x = 0.088
    path = [Vec(x, 0.93, 0.104), Vec(x, 1.105, 0.115), Vec(x, 1.187, 0.111), Vec(x, 1.235, 0.072)]
    buckle = strap([Vec(x, 1.07, 0.12), Vec(x, 1.105, 0.122)], 0.042, GOLD)
    return strap(path, 0.028, LEATHER) + buckle


def _bedroll() -> Shape:
    """Made upright, then laid across the bottom of the bag."""
    # (distance from the middle, radius, colour): the ends step inwards like rolled layers.
    profile = [
        (-0.215, 0, DARK_RED), (-0.208, 0.042, OATMEAL), (-0.195, 0.076, CREAM),
        (-0.104, 0.072, LEATHER), (-0.074, 0.072, CREAM), (0.074, 0.072, LEATHER),
        (0.104, 0.072, CREAM), (0.195, 0.076, OATMEAL), (0.208, 0.042, DARK_RED),
        (0.215, 0, DARK_RED),
    ]
    roll = tube([Section(y, radius, radius, colour) for y, radius, colour in profile], sides=8)
    return placed(roll, Transform(Vec(0, 0.845, 0.022), turn(roll=90)))


def _mug() -> Shape:
    cup = tube([
        Section(-0.036, 0.033, 0.033, CREAM),
        Section(0.034, 0.039, 0.039, DARK_LEATHER),
        Section(0.0, 0, 0, DARK_LEATHER),
    ], sides=6)
    loop = [Vec(0, -0.02, 0.03), Vec(0, -0.014, 0.06), Vec(0, 0.018, 0.062), Vec(0, 0.024, 0.032)]
    handle = ribbon(loop, [(-0.008, -0.005), (0.008, -0.005), (0, 0.007)], [CREAM])
    return placed(cup + placed(handle, Transform(rotation=turn(yaw=70))),
                  Transform(Vec(0.18, 1.0, 0.062), turn(roll=-12)))


def _shoulder_strap() -> Mesh:
    chest = [front_of(jacket(), x, y) + Vec(z=0.009)
             for x, y in ((0.128, 1.06), (0.108, 1.14), (0.098, 1.235))]
    over = [Vec(0.1, 1.264, 0), Vec(0.094, 1.24, -0.09), Vec(0.088, 1.2, -0.16)]
    under_arm = [chest[0] + Vec(0, 0.012, -0.008), Vec(0.17, 1.02, 0.05), Vec(0.173, 0.985, -0.05),
                 Vec(0.12, 0.955, -0.15)]
    cord = ribbon(under_arm, [(-0.008, -0.012), (-0.008, 0.012), (0.008, 0)], [LEATHER])
    return skinned(strap(chest + over, 0.046, TEAL) + cord, ON_TORSO)
