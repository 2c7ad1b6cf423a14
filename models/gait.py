"""The path of a foot through one stride, as seen from a body moving at constant speed."""
from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Sequence

from posing import Foot, planted_foot
from skeleton import Side
from vectors import Vec


class Waypoint(NamedTuple):
    """Where the ankle is and how the foot tilts at one phase, with 0 the touchdown."""
    phase: float
    z: float
    y: float
    pitch: float
    toe_bend: float = 0.0


@dataclass(frozen=True)
class Gait:
    seconds: float  # for two steps
    speed: float  # m/s
    track: float  # m from the centre line to each foot
    reach: float  # m ahead of the origin that a foot lands
    strike_pitch: float  # degrees at touchdown
    push_pitch: float  # degrees at toe-off
    flat_from: float  # phase at which the whole sole is down
    flat_until: float  # phase at which the heel starts to lift
    toe_off: float  # phase at which the foot leaves the ground
    swing: Sequence[Waypoint]

    def foot(self, side: Side, cycle_phase: float) -> Foot:
        """The left foot lands at phase 0 and the right at 0.5."""
        phase = (cycle_phase + (0.0 if side.sign > 0 else 0.5)) % 1
        point = self._stance(phase) if phase <= self.toe_off else self._swing(phase)
        return Foot(Vec(side.sign * self.track, point.y, point.z), point.pitch, point.toe_bend)

    def _stance(self, phase: float) -> Waypoint:
        landing = max(0.0, 1 - phase / self.flat_from)
        pushing = max(0.0, (phase - self.flat_until) / (self.toe_off - self.flat_until))
        pitch = self.strike_pitch * landing ** 1.5 + self.push_pitch * pushing ** 2
        foot = planted_foot(0, self.reach - self.speed * self.seconds * phase, pitch)
        return Waypoint(phase, foot.ankle.z, foot.ankle.y, pitch, foot.toe_bend)

    def _swing(self, phase: float) -> Waypoint:
        # A neighbour from the stance at each end makes the foot leave and meet it smoothly.
        margin = 0.04
        landing = [self._stance(at)._replace(phase=1 + at) for at in (0, margin)]
        leaving = [self._stance(self.toe_off - at) for at in (margin, 0)]
        points = [*leaving, *self.swing, *landing]
        first = max(i for i, point in enumerate(points) if point.phase <= phase) - 1
        phases, *channels = zip(*points[first:first + 4])
        return Waypoint(phase, *(_spline(phases, values, phase) for values in channels))


def _spline(times: Sequence[float], values: Sequence[float], time: float) -> float:
    """The Catmull-Rom curve between the middle two of four keys."""
    span = times[2] - times[1]
    leaving = span * (values[2] - values[0]) / (times[2] - times[0])
    arriving = span * (values[3] - values[1]) / (times[3] - times[1])
    t = (time - times[1]) / span
    return (values[1] + (values[2] - values[1]) * t * t * (3 - 2 * t)
            + t * (1 - t) * (leaving * (1 - t) - arriving * t))
