"""The dressed body from the neck down. Limbs are made on the left and mirrored."""
from __future__ import annotations

from mesh import Mesh, Weights, both_sides, graded, moved, rigid, skinned
from palette import (CREAM, DARK_GOLD, DARK_LEATHER, DARK_RED, GOLD, LEATHER, LIGHT_NAVY, NAVY,
                     RED, SKIN)
from shapes import Section, Shape, blob, front_of, placed, ribbon, strap, tube
from skeleton import BALL, HEEL, HIP_HEIGHT, HIP_SPREAD, THIGH, UPPER_ARM, rest_transform
from vectors import Transform, Vec, turn

ON_TORSO = graded((0.86, "Hips"), (0.98, "Spine"), (1.11, "Chest"))
SCARF_PROFILE = [(-0.046, 0.0), (0.0, 0.013), (0.046, 0.0), (0.0, -0.013)]


def body() -> Mesh:
    arm = moved(_sleeve(), rest_transform("LeftUpperArm"))
    hand = moved(_hand(), rest_transform("LeftHand"))
    leg = moved(_shorts_leg() + _leg() + _boot(), Transform(Vec(x=HIP_SPREAD)))
    return (skinned(jacket() + _zip(), ON_TORSO) + _scarf() + _scarf_tails() + _seat()
            + both_sides(arm + hand + leg))


def jacket() -> Shape:
    return tube([
        Section(0.825, 0.186, 0.128, DARK_RED),
        Section(0.865, 0.192, 0.138, RED),
        Section(0.980, 0.172, 0.138, RED, z=0.004),
        Section(1.080, 0.170, 0.138, CREAM, z=0.004),
        Section(1.130, 0.170, 0.134, RED, z=0.003),
        Section(1.235, 0.150, 0.108, RED),
        Section(1.305, 0, 0, RED),
    ], sides=12, boxiness=0.12)


def _zip() -> Shape:
    path = [front_of(jacket(), 0, y) + Vec(z=0.003) for y in (0.826, 0.865, 0.98, 1.11, 1.235)]
    return strap(path, 0.016, DARK_RED)


def _scarf() -> Mesh:
    wrap = tube([
        Section(-0.050, 0.105, 0.105, DARK_GOLD),
        Section(-0.020, 0.146, 0.142, GOLD),
        Section(0.026, 0.138, 0.134, GOLD),
        Section(0.060, 0.080, 0.080, GOLD),
    ], sides=10)
    return skinned(placed(wrap, Transform(Vec(0, 1.292, 0.008), turn(pitch=9))),
                   graded((1.24, "Chest"), (1.42, "Neck")))


def _scarf_tails() -> Mesh:
    """A short end lies on the chest. The long one is thrown over the pack, free to stream."""
    short = [Vec(-0.04, 1.27, 0.122), Vec(-0.052, 1.19, 0.137), Vec(-0.058, 1.14, 0.145),
             Vec(-0.06, 1.12, 0.147)]
    root, middle, end = (rest_transform(name).position
                         for name in ("Scarf", "ScarfMiddle", "ScarfEnd"))
    drop = Vec(0.003, -0.032, -0.001)
    long = [root, (root + middle) * 0.5 + Vec(y=0.004), middle, end, end + drop * 2,
            end + drop * 3, end + drop * 4]
    along = Vec(0, -1, -1).unit()
    streaming = graded((middle.dot(along) - 0.05, "Scarf"),
                       (middle.dot(along) + 0.05, "ScarfMiddle"),
                       (end.dot(along) + 0.04, "ScarfEnd"), along=along)
    return (skinned(ribbon(short, SCARF_PROFILE, [GOLD, GOLD, DARK_GOLD]), ON_TORSO)
            + skinned(ribbon(long, SCARF_PROFILE, [GOLD] * 4 + [RED, GOLD, GOLD]), streaming))


def _sleeve() -> Mesh:
    """In the shoulder's space."""
    sleeve = tube([
        Section(0.062, 0, 0, RED, x=-0.02),
        Section(0.036, 0.042, 0.050, RED, x=-0.008),
        Section(-0.030, 0.062, 0.068, RED),
        Section(-0.165, 0.061, 0.063, RED),
        Section(-0.220, 0.060, 0.063, RED),
        Section(-0.275, 0.060, 0.061, RED),
        Section(-0.365, 0.057, 0.058, CREAM),
        Section(-0.405, 0.043, 0.046, CREAM),
    ], sides=7)
    elbow = -UPPER_ARM
    return skinned(sleeve, graded((elbow - 0.065, "LeftLowerArm"), (elbow + 0.065, "LeftUpperArm")))


def _hand() -> Mesh:
    """In the wrist's space: loosely curled, with the palm towards the body."""
    palm = tube([
        Section(0.025, 0, 0, SKIN),
        Section(-0.015, 0.031, 0.040, SKIN),
        Section(-0.065, 0.035, 0.052, SKIN),
        Section(-0.105, 0.026, 0.040, SKIN, x=-0.012),
        Section(-0.118, 0, 0, SKIN, x=-0.024),
    ], sides=6)
    thumb = placed(blob(Vec(0.019, 0.038, 0.019), SKIN, sides=4, bands=3),
                   Transform(Vec(-0.018, -0.045, 0.046), turn(pitch=-38, roll=-15)))
    return skinned(palm + thumb, rigid("LeftHand"), crease=100)


def _seat() -> Mesh:
    return skinned(tube([
        Section(0.710, 0, 0, NAVY, z=-0.01),
        Section(0.755, 0.125, 0.082, NAVY, z=-0.02),
        Section(0.850, 0.170, 0.116, NAVY, z=-0.004),
    ], sides=8, boxiness=0.15), rigid("Hips"))


def _shorts_leg() -> Mesh:
    return skinned(tube([
        Section(0.545, 0.092, 0.097, LIGHT_NAVY, x=0.006),
        Section(0.585, 0.091, 0.097, NAVY, x=0.006),
        Section(0.730, 0.094, 0.102, NAVY, x=-0.002),
        Section(0.820, 0.104, 0.104, NAVY, x=-0.026),
        Section(0.890, 0, 0, NAVY, x=-0.04),
    ], sides=8), graded((0.72, "LeftUpperLeg"), (0.90, "Hips")))


def _leg() -> Mesh:
    """The bare knee and the sock."""
    knee = HIP_HEIGHT - THIGH
    return skinned(tube([
        Section(0.130, 0, 0, CREAM),
        Section(0.180, 0.052, 0.054, CREAM),
        Section(0.300, 0.064, 0.066, RED, z=-0.005),
        Section(0.325, 0.066, 0.068, CREAM, z=-0.006),
        Section(0.355, 0.066, 0.069, SKIN, z=-0.006),
        Section(0.420, 0.060, 0.062, SKIN),
        Section(0.470, 0.064, 0.070, SKIN, z=0.006),
        Section(0.535, 0.068, 0.070, SKIN),
        Section(0.660, 0, 0, SKIN),
    ], sides=7), graded((knee - 0.065, "LeftLowerLeg"), (knee + 0.065, "LeftUpperLeg")))


def _boot() -> Mesh:
    half_length = 0.148
    middle = HEEL.z + half_length
    boot = tube([
        Section(0.000, 0.074, half_length, DARK_LEATHER, z=middle),
        Section(0.034, 0.079, 0.152, LEATHER, z=middle),
        Section(0.094, 0.070, 0.138, LEATHER, z=0.048),
        Section(0.128, 0.062, 0.082, LEATHER, z=0.006),
        Section(0.185, 0.066, 0.070, DARK_LEATHER),
        Section(0.212, 0.069, 0.073, DARK_LEATHER),
    ], sides=10, boxiness=0.18)
    # The soles face the camera in every running stride, so they get a paler instep.
    boot = [face._replace(colour=LEATHER) if all(map(_under_arch, face.points)) else face
            for face in boot]
    laces = [face for y, z, pitch in ((0.131, 0.092, -45), (0.162, 0.079, -14))
             for face in placed(strap([Vec(y=-0.008), Vec(y=0.008)], 0.064, CREAM),
                                Transform(Vec(0, y, z), turn(pitch)))]
    return skinned(boot + laces, _boot_weights, crease=58)


def _under_arch(point: Vec) -> bool:
    return point.y == 0 and -0.02 < point.z < BALL.z + 0.02


def _boot_weights(point: Vec) -> Weights:
    # Nothing ahead of the ball may follow the foot, or it would dig in as the heel lifts.
    if point.z > BALL.z:
        return {"LeftToes": 1.0} if point.y < 0.05 else {"LeftToes": 0.7, "LeftFoot": 0.3}
    return graded((0.10, "LeftFoot"), (0.18, "LeftLowerLeg"))(point)
