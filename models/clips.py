"""The animation clips, each a function from phase (0 to 1) to a pose."""
from __future__ import annotations

from typing import Callable, NamedTuple

from gait import Gait, Waypoint
from posing import Foot, Pose, planted_foot
from skeleton import SIDES
from vectors import Vec, cosine, sine, turn

LEFT_SIDE, RIGHT_SIDE = SIDES

WALK = Gait(seconds=0.8, speed=1.7, track=0.094, reach=0.315, strike_pitch=-20, push_pitch=52,
            flat_from=0.1, flat_until=0.24, toe_off=0.55,
            swing=[Waypoint(0.63, -0.34, 0.25, 56, 18), Waypoint(0.76, -0.07, 0.222, 22),
                   Waypoint(0.91, 0.27, 0.162, -12)])

RUN = Gait(seconds=0.62, speed=6.2, track=0.09, reach=0.3, strike_pitch=-8, push_pitch=52,
           flat_from=0.05, flat_until=0.1, toe_off=0.2,
           swing=[Waypoint(0.28, -0.51, 0.35, 90, 10), Waypoint(0.42, -0.44, 0.56, 122),
                  Waypoint(0.56, -0.16, 0.46, 92), Waypoint(0.7, 0.17, 0.38, 38),
                  Waypoint(0.84, 0.39, 0.31, -2), Waypoint(0.93, 0.4, 0.205, -14)])

SNEAK = Gait(seconds=0.8, speed=1.4, track=0.115, reach=0.27, strike_pitch=-16, push_pitch=50,
             flat_from=0.1, flat_until=0.25, toe_off=0.55,
             swing=[Waypoint(0.63, -0.27, 0.235, 52, 28), Waypoint(0.77, 0.0, 0.215, 22, 5),
                    Waypoint(0.91, 0.24, 0.165, -10)])


class Clip(NamedTuple):
    name: str
    seconds: float
    intervals: int  # one fewer than the keys
    pose_at: Callable[[float], Pose]
    loops: bool = True

    def times(self) -> list[float]:
        return [self.seconds * key / self.intervals for key in range(self.intervals + 1)]

    def poses(self) -> list[Pose]:
        poses = [self.pose_at(key / self.intervals) for key in range(self.intervals)]
        return poses + [poses[0] if self.loops else self.pose_at(1.0)]


def _ease(phase: float, start: float, end: float) -> float:
    t = min(1.0, max(0.0, (phase - start) / (end - start)))
    return t * t * (3 - 2 * t)


def _idle(phase: float) -> Pose:
    breath, shift = sine(2 * phase), sine(phase)
    glance = _ease(phase, 0.28, 0.4) - _ease(phase, 0.62, 0.78)
    pose = Pose(Vec(0.016 * shift, 0.808 + 0.002 * breath, 0), turn(roll=1.5 * shift))
    pose.aim_torso(chest=turn(1 - 1.3 * breath, 6 * glance, -1.2 * shift),
                   head=turn(-1 - 4 * glance - sine(2 * phase - 0.1), 28 * glance, -3 * glance))
    for side in SIDES:
        pose.place_foot(side, planted_foot(side.sign * 0.118, side.sign * 0.015,
                                           yaw=side.sign * 9))
        pose.swing_arm(side, forward=-3 + side.sign * 1.5 * shift, inward=8,
                       out=19.5 + sine(2 * phase - 0.08), elbow=20 + 2 * sine(2 * phase - 0.15))
    pose.jostle_gear(bounce=0.6 + 0.6 * breath, sway=0.8 * sine(phase - 0.1))
    pose.blow_scarf(lift=0.07, flutter=2.5, ripple=2 * phase)
    return pose


def _walk(phase: float) -> Pose:
    stride, support = cosine(phase), sine(phase - 0.02)  # both positive for the left leg
    pose = Pose(Vec(0.016 * support, 0.782 - 0.02 * cosine(2 * (phase - 0.035)), 0),
                turn(3, -8 * stride, 2.5 * support))
    pose.aim_torso(chest=turn(5 + cosine(2 * (phase - 0.1)), 7 * stride, -1.5 * support),
                   head=turn(0.8 * cosine(2 * (phase - 0.16)), stride))
    for side in SIDES:
        pose.place_foot(side, WALK.foot(side, phase), knee_out=2)
        pose.swing_arm(side, forward=-side.sign * 27 * cosine(phase - 0.02), out=20, inward=6,
                       elbow=34 - side.sign * 15 * cosine(phase - 0.09))
    pose.jostle_gear(bounce=2 + 2 * sine(2 * (phase - 0.25)), sway=2.5 * sine(phase - 0.15))
    pose.blow_scarf(lift=0.35, flutter=7, ripple=2 * phase)
    return pose


def _run(phase: float) -> Pose:
    stride, support = cosine(phase + 0.1), cosine(phase - 0.1)
    squash = cosine(2 * (phase - 0.09))
    pose = Pose(Vec(0.01 * support, 0.748 - 0.042 * squash, 0.01),
                turn(11, -10 * stride, 3 * support))
    pose.aim_torso(chest=turn(17 + 2 * squash, 14 * stride, -2 * support),
                   head=turn(5 + 1.5 * cosine(2 * (phase - 0.16)), 2 * stride))
    for side in SIDES:
        pose.place_foot(side, RUN.foot(side, phase), knee_out=3)
        # The arm goes wide as it swings back, to clear the hip and the bedroll.
        drive = -side.sign * cosine(phase + 0.14)
        pose.swing_arm(side, forward=2 + 52 * drive, out=25 - 5 * drive, inward=6 + 12 * drive,
                       elbow=88 - side.sign * 14 * cosine(phase + 0.07))
    pose.jostle_gear(bounce=4 + 4 * sine(2 * (phase - 0.3)), sway=4 * sine(phase - 0.05))
    pose.blow_scarf(lift=1, flutter=16, ripple=2 * phase)
    return pose


def _jump(phase: float) -> Pose:
    """Springs off the right foot and drives the left knee up."""
    def towards(start: float, end: float) -> float:
        return start + (end - start) * (1 - (1 - phase) ** 3)

    pose = Pose(Vec(0, towards(0.8, 0.83), 0), turn(towards(7, 2), towards(-2, -10)))
    pose.aim_torso(chest=turn(towards(12, -2), towards(2, 10), towards(0, -4)),
                   head=turn(towards(2, -7), towards(0, 2)))
    pose.place_foot(LEFT_SIDE, Foot(Vec(0.1, towards(0.2, 0.47), towards(0.06, 0.2)),
                                    pitch=towards(15, 32)), knee_out=5)
    pose.place_foot(RIGHT_SIDE, Foot(Vec(-0.1, towards(0.165, 0.29), towards(-0.08, -0.35)),
                                     pitch=towards(35, 84), toe_bend=towards(35, 0)))
    pose.swing_arm(LEFT_SIDE, forward=towards(-10, -42), out=towards(20, 48), elbow=towards(50, 32))
    pose.swing_arm(RIGHT_SIDE, forward=towards(20, 112), out=towards(20, 38), elbow=towards(65, 42))
    pose.jostle_gear(bounce=6 * _ease(phase, 0.25, 1), sway=towards(0, -3))
    pose.blow_scarf(lift=0.25 + 0.5 * _ease(phase, 0.2, 1), flutter=9, ripple=phase)
    return pose


def _fall(phase: float) -> Pose:
    pose = Pose(Vec(0, 0.87, 0), turn(3, 3 * sine(phase)))
    pose.aim_torso(chest=turn(5, -3 * sine(phase), 2 * cosine(phase)), head=turn(11))
    for side in SIDES:
        # The left leg stays in front, as the jump leaves it.
        lead, pedal = side.sign, side.sign * sine(phase)
        ankle = Vec(side.sign * 0.135, 0.255 + 0.015 * lead * (1 + cosine(phase)),
                    -0.01 + 0.08 * lead + 0.06 * pedal)
        pose.place_foot(side, Foot(ankle, 26 - 10 * lead - 8 * pedal, yaw=side.sign * 10))
        pose.swing_arm(side, forward=14 - 14 * pedal, out=106 + 9 * lead * cosine(phase),
                       elbow=28 + 9 * lead * sine(phase - 0.15), inward=-55)
    pose.jostle_gear(bounce=7 + 1.5 * sine(2 * phase), sway=2 * sine(phase))
    pose.blow_scarf(lift=1.6, flutter=15, ripple=2 * phase)
    return pose


def _crouch(phase: float) -> Pose:
    breath = sine(phase)
    pose = Pose(Vec(0, 0.38 + 0.004 * breath, -0.15), turn(26, -5))
    pose.aim_torso(chest=turn(50 - 1.5 * breath), head=turn(13 - sine(phase - 0.1)), hunch=34)
    pose.place_foot(LEFT_SIDE, planted_foot(0.15, 0.07, yaw=12), knee_out=6)
    pose.place_foot(RIGHT_SIDE, planted_foot(-0.15, -0.11, pitch=24, yaw=-14), knee_out=6)
    for side in SIDES:
        pose.swing_arm(side, forward=60 + 3 * side.sign, out=45 + breath, inward=14,
                       elbow=84 + 2 * sine(phase - 0.15))
    pose.jostle_gear(bounce=0.6 * breath, sway=0)
    pose.blow_scarf(lift=0.07, flutter=1, ripple=phase)
    return pose


def _crouch_walk(phase: float) -> Pose:
    stride, support = cosine(phase), sine(phase)
    pose = Pose(Vec(0.018 * support, 0.462 - 0.01 * cosine(2 * (phase - 0.05)), -0.11),
                turn(38, -7 * stride, 2 * support))
    pose.aim_torso(chest=turn(60, 4 * stride, -2 * support), head=turn(16, stride), hunch=40)
    for side in SIDES:
        pose.place_foot(side, SNEAK.foot(side, phase), knee_out=9)
        pose.swing_arm(side, forward=34 - side.sign * 18 * cosine(phase - 0.03), out=44, inward=12,
                       elbow=88 - side.sign * 8 * cosine(phase - 0.1))
    pose.jostle_gear(bounce=1 + sine(2 * (phase - 0.25)), sway=2 * sine(phase - 0.15))
    pose.blow_scarf(lift=0.12, flutter=3, ripple=2 * phase)
    return pose


# In the gaits, touchdown and toe-off fall exactly on keys.
CLIPS = [
    Clip("Idle", 4.0, 48, _idle),
    Clip("Walk", WALK.seconds, 40, _walk),
    Clip("Run", RUN.seconds, 80, _run),
    Clip("Jump", 0.35, 14, _jump, loops=False),
    Clip("Fall", 0.7, 20, _fall),
    Clip("Crouch", 2.4, 16, _crouch),
    Clip("CrouchWalk", SNEAK.seconds, 40, _crouch_walk),
]
