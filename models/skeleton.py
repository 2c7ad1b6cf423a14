"""The joints and their rest pose. Metres, Y up, facing +Z, with the hiker's left at +X."""
from __future__ import annotations

from typing import NamedTuple

from vectors import Transform, Vec, turn

HEIGHT = 1.8
HIP_HEIGHT = 0.82
HIP_SPREAD = 0.092  # from the middle to each hip joint
THIGH = 0.35
SHIN = 0.35
ANKLE_HEIGHT = HIP_HEIGHT - THIGH - SHIN
UPPER_ARM = 0.22
FOREARM = 0.19

# The two points that a foot rolls over, from its ankle.
HEEL = Vec(0, -ANKLE_HEIGHT, -0.095)
BALL = Vec(0, 0.015 - ANKLE_HEIGHT, 0.1)


class Side(NamedTuple):
    name: str
    sign: int  # of x


SIDES = (Side("Left", 1), Side("Right", -1))


class Joint(NamedTuple):
    name: str
    parent: str  # empty for the root
    rest: Transform  # relative to the parent


def _joint(name: str, parent: str, offset: Vec, roll: float = 0) -> Joint:
    return Joint(name, parent, Transform(offset, turn(roll=roll)))


def _limbs(side: Side) -> list[Joint]:
    name, sign = side
    return [
        _joint(name + "UpperArm", "Chest", Vec(sign * 0.16, 0.105, 0), roll=sign * 24),
        _joint(name + "LowerArm", name + "UpperArm", Vec(0, -UPPER_ARM, 0)),
        _joint(name + "Hand", name + "LowerArm", Vec(0, -FOREARM, 0)),
        _joint(name + "UpperLeg", "Hips", Vec(sign * HIP_SPREAD, 0, 0)),
        _joint(name + "LowerLeg", name + "UpperLeg", Vec(0, -THIGH, 0)),
        _joint(name + "Foot", name + "LowerLeg", Vec(0, -SHIN, 0)),
        _joint(name + "Toes", name + "Foot", BALL),
    ]


# Parents come before their children.
JOINTS = [
    _joint("Hips", "", Vec(0, HIP_HEIGHT, 0)),
    _joint("Spine", "Hips", Vec(0, 0.12, 0)),
    _joint("Chest", "Spine", Vec(0, 0.15, 0)),
    _joint("Neck", "Chest", Vec(0, 0.19, 0)),
    _joint("Head", "Neck", Vec(0, 0.07, 0)),
    _joint("Pompom", "Head", Vec(0, 0.33, -0.08)),
    _joint("Backpack", "Chest", Vec(0, 0.11, -0.13)),
    # The scarf's tail lies on the pack, so it has to move with it.
    _joint("Scarf", "Backpack", Vec(0.05, 0.08, 0.035)),
    _joint("ScarfMiddle", "Scarf", Vec(0.04, -0.036, -0.2)),
    _joint("ScarfEnd", "ScarfMiddle", Vec(0.018, -0.085, -0.052)),
    *_limbs(SIDES[0]),
    *_limbs(SIDES[1]),
]
JOINT_INDEX = {joint.name: index for index, joint in enumerate(JOINTS)}


def rest_transform(name: str) -> Transform:
    """Takes a point from a joint's own space to the model's, in the rest pose."""
    joint = JOINTS[JOINT_INDEX[name]]
    return rest_transform(joint.parent) * joint.rest if joint.parent else joint.rest
