"""Vectors, rotations and rigid transforms. Angles are in degrees, since people type them."""
from __future__ import annotations

import math
from dataclasses import dataclass


def sine(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def cosine(cycles: float) -> float:
    return math.cos(math.tau * cycles)


def rounded(value: float, decimals: int = 5) -> float:
    """Rounds so that the last bits of a libm's answer cannot change the result."""
    # Typed decimals often land on an exact tie, which the first rounding settles.
    # Adding zero turns -0.0 into 0.0.
    return round(round(value, 10), decimals) + 0.0


@dataclass(frozen=True)
class Vec:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, scale: float) -> Vec:
        return Vec(self.x * scale, self.y * scale, self.z * scale)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y,
                   self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def mirrored(self) -> Vec:
        return Vec(-self.x, self.y, self.z)

    def parts(self) -> tuple[float, ...]:
        return (self.x, self.y, self.z)


LEFT = Vec(1, 0, 0)
UP = Vec(0, 1, 0)
FORWARD = Vec(0, 0, 1)


@dataclass(frozen=True)
class Rotation:
    """A unit quaternion."""
    vector: Vec = Vec()
    scalar: float = 1.0

    def __mul__(self, other: Rotation) -> Rotation:
        vector = other.vector * self.scalar + self.vector * other.scalar
        return Rotation(vector + self.vector.cross(other.vector),
                        self.scalar * other.scalar - self.vector.dot(other.vector))

    def apply(self, point: Vec) -> Vec:
        twice = self.vector.cross(point) * 2
        return point + twice * self.scalar + self.vector.cross(twice)

    def inverse(self) -> Rotation:
        return Rotation(self.vector * -1, self.scalar)

    def nearest_to(self, other: Rotation) -> Rotation:
        """The same rotation, in the hemisphere of the other."""
        if self.vector.dot(other.vector) + self.scalar * other.scalar >= 0:
            return self
        return Rotation(self.vector * -1, -self.scalar)

    def parts(self) -> tuple[float, ...]:
        return (*self.vector.parts(), self.scalar)


def about(axis: Vec, degrees: float) -> Rotation:
    return Rotation(axis * sine(degrees / 720), cosine(degrees / 720))


def turn(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Rotation:
    """Positive pitch nods forwards, yaw turns left and roll tips the top to the right."""
    return about(UP, yaw) * about(LEFT, pitch) * about(FORWARD, roll)


def between(start: Vec, end: Vec) -> Rotation:
    """The shortest rotation from one unit vector to another that is not its opposite."""
    halfway = (start + end).unit()
    return Rotation(start.cross(halfway), start.dot(halfway))


@dataclass(frozen=True)
class Transform:
    position: Vec = Vec()
    rotation: Rotation = Rotation()

    def __mul__(self, child: Transform) -> Transform:
        return Transform(self.apply(child.position), self.rotation * child.rotation)

    def apply(self, point: Vec) -> Vec:
        return self.position + self.rotation.apply(point)

    def inverse(self) -> Transform:
        back = self.rotation.inverse()
        return Transform(back.apply(self.position * -1), back)

    def matrix(self) -> tuple[float, ...]:
        """Sixteen numbers, column by column."""
        x, y, z = (self.rotation.apply(axis).parts() for axis in (LEFT, UP, FORWARD))
        return (*x, 0, *y, 0, *z, 0, *self.position.parts(), 1)
