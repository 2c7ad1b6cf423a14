"""Poses the skeleton: legs by inverse kinematics, everything else by angles in degrees."""
from __future__ import annotations

import math
from typing import NamedTuple

from skeleton import ANKLE_HEIGHT, BALL, HEEL, HIP_SPREAD, JOINTS, SHIN, THIGH, Side
from vectors import UP, Rotation, Transform, Vec, between, turn

# A knee any straighter than this snaps visibly as the foot moves.
MAX_LEG_REACH = 0.993 * (THIGH + SHIN)

# Each joint of the scarf's tail, the degrees it rises to stream, and its share of the flutter.
SCARF_LINKS = (("Scarf", 9, 0.25), ("ScarfMiddle", 44, 0.8), ("ScarfEnd", 34, 1.3))


class Foot(NamedTuple):
    ankle: Vec
    pitch: float = 0.0  # positive lifts the heel
    toe_bend: float = 0.0  # upwards
    yaw: float = 0.0


def planted_foot(x: float, z: float, pitch: float = 0.0, yaw: float = 0.0) -> Foot:
    """A foot whose print is at (x, z), rocked on to its heel or ball without slipping."""
    pivot = BALL if pitch > 0 else HEEL
    shift = turn(yaw=yaw).apply(pivot - turn(pitch).apply(pivot))
    return Foot(Vec(x, ANKLE_HEIGHT, z) + shift, pitch, max(pitch, 0.0), yaw)


def _angle_opposite(opposite: float, a: float, b: float) -> float:
    return math.degrees(math.acos((a * a + b * b - opposite * opposite) / (2 * a * b)))


class Pose:
    """The place of the hips, and each joint's rotation relative to its parent."""

    def __init__(self, hips: Vec, pelvis: Rotation) -> None:
        self.hips = hips
        self.rotations = {joint.name: joint.rest.rotation for joint in JOINTS}
        self.rotations["Hips"] = pelvis

    def aim_torso(self, chest: Rotation, head: Rotation, hunch: float = 0.0) -> None:
        """Both are in model space, which keeps the head steady whatever the hips do.

        Hunch cranes the neck forwards, lowering the head without turning it.
        """
        self._share_bend("Spine", "Chest", self.rotations["Hips"].inverse() * chest)
        self._share_bend("Neck", "Head", chest.inverse() * head)
        self.rotations["Neck"] *= turn(hunch)
        self.rotations["Head"] = turn(-hunch) * self.rotations["Head"]

    def _share_bend(self, lower: str, upper: str, bend: Rotation) -> None:
        scale = 1 / math.sqrt(2 + 2 * bend.scalar)
        half = Rotation(bend.vector * scale, (1 + bend.scalar) * scale)
        self.rotations[lower] = self.rotations[upper] = half

    def swing_arm(self, side: Side, forward: float, out: float, elbow: float,
                  inward: float = 0.0) -> None:
        """Angles are from hanging straight. Inward twists the forearm across the body."""
        self.rotations[side.name + "UpperArm"] = (turn(pitch=-forward, roll=side.sign * out)
                                                  * turn(yaw=-side.sign * inward))
        self.rotations[side.name + "LowerArm"] = turn(pitch=-elbow)
        self.rotations[side.name + "Hand"] = turn(pitch=-0.1 * elbow, roll=-side.sign * 6)

    def place_foot(self, side: Side, foot: Foot, knee_out: float = 0.0) -> None:
        pelvis = Transform(self.hips, self.rotations["Hips"])
        reach = foot.ankle - pelvis.apply(Vec(x=side.sign * HIP_SPREAD))
        distance = reach.length()
        if distance > MAX_LEG_REACH:
            raise ValueError(f"the {side.name.lower()} ankle at {foot.ankle} is "
                             f"{distance - MAX_LEG_REACH:.3f} m out of reach; lower the hips")
        straight = between(UP * -1, reach.unit()) * turn(yaw=foot.yaw + side.sign * knee_out)
        thigh = straight * turn(pitch=-_angle_opposite(SHIN, THIGH, distance))
        knee = turn(pitch=180 - _angle_opposite(distance, THIGH, SHIN))
        self.rotations[side.name + "UpperLeg"] = pelvis.rotation.inverse() * thigh
        self.rotations[side.name + "LowerLeg"] = knee
        self.rotations[side.name + "Foot"] = (thigh * knee).inverse() * turn(foot.pitch, foot.yaw)
        self.rotations[side.name + "Toes"] = turn(pitch=-foot.toe_bend)

    def jostle_gear(self, bounce: float, sway: float) -> None:
        """Swings the pack away from the back and to the left. The pompom does more of both."""
        self.rotations["Backpack"] = turn(pitch=bounce, roll=sway)
        self.rotations["Pompom"] = turn(pitch=-2 * bounce, roll=-2 * sway)

    def blow_scarf(self, lift: float, flutter: float, ripple: float) -> None:
        """Lift is 0 for draped and 1 for streaming. Ripple counts waves sent down its length."""
        for link, (name, raised, looseness) in enumerate(SCARF_LINKS):
            wave = math.tau * (ripple - 0.22 * link)
            swing = flutter * looseness
            # The twist shows the scarf's face to a camera that follows from behind.
            self.rotations[name] = turn(pitch=lift * raised + swing * math.sin(wave),
                                        yaw=-0.6 * swing * math.cos(wave) - 10 * lift,
                                        roll=lift * (4 + 7 * link))
