"""Closed, coloured surfaces, all made by lofting a skin over a run of rings."""
from __future__ import annotations

import math
from typing import NamedTuple, Sequence

from palette import Colour
from vectors import LEFT, Transform, Vec, cosine, sine


class Face(NamedTuple):
    """A triangle, counter-clockwise from outside."""
    points: tuple[Vec, ...]
    colour: Colour

    def area_normal(self) -> Vec:
        a, b, c = self.points
        return (b - a).cross(c - a)


Shape = list[Face]


class Ring(NamedTuple):
    points: Sequence[Vec]
    colours: Sequence[Colour]  # repeated round the band between this ring and the next


class Section(NamedTuple):
    """A level slice through a tube. With no width or depth it closes the tube to a point."""
    y: float
    half_width: float
    half_depth: float
    colour: Colour  # from here to the next section
    z: float = 0.0
    x: float = 0.0


def loft(rings: Sequence[Ring]) -> Shape:
    """Joins rings with equal numbers of points, and caps both ends."""
    faces = _flipped(_cap(rings[0].points, rings[0].colours[0]))
    for ring, following in zip(rings, rings[1:]):
        faces += _band(ring, following)
    faces += _cap(rings[-1].points, rings[-1].colours[0])
    return _facing_outwards([face for face in faces if face.area_normal().length() > 1e-9])


def _cap(points: Sequence[Vec], colour: Colour) -> Shape:
    """Zigzags from side to side, so that a cap can fold across its length as a sole does."""
    count = len(points)
    faces = []
    for i in range(1, count // 2 + 1):
        faces.append(Face((points[1 - i], points[i], points[-i]), colour))
        if i + 1 < count - i:
            faces.append(Face((points[-i], points[i], points[i + 1]), colour))
    return faces


def _band(ring: Ring, following: Ring) -> Shape:
    count = len(ring.points)
    faces = []
    for i in range(count):
        a, b = ring.points[i], ring.points[(i + 1) % count]
        d, c = following.points[i], following.points[(i + 1) % count]
        # The diagonals change direction half way round, to keep left and right alike.
        halves = ((a, b, c), (a, c, d)) if i < count / 2 else ((a, b, d), (b, c, d))
        faces += [Face(half, ring.colours[i % len(ring.colours)]) for half in halves]
    return faces


def _facing_outwards(shape: Shape) -> Shape:
    volume = sum(face.points[0].dot(face.area_normal()) for face in shape)
    return shape if volume > 0 else _flipped(shape)


def _flipped(shape: Shape) -> Shape:
    return [Face(face.points[::-1], face.colour) for face in shape]


def outline(section: Section, sides: int, boxiness: float = 0.0) -> Ring:
    """Starts at the front. Boxiness runs from 0 for an ellipse to 1 for a rectangle."""
    def swell(value: float) -> float:
        return math.copysign(abs(round(value, 9)) ** (1 - boxiness), value)

    return Ring([Vec(section.x + section.half_width * swell(sine(i / sides)), section.y,
                     section.z + section.half_depth * swell(cosine(i / sides)))
                 for i in range(sides)], [section.colour])


def tube(sections: Sequence[Section], sides: int, boxiness: float = 0.0) -> Shape:
    return loft([outline(section, sides, boxiness) for section in sections])


def blob(radii: Vec, colour: Colour, sides: int, bands: int) -> Shape:
    """An ellipsoid about the origin, with its poles on the Y axis."""
    latitudes = [band / bands / 2 for band in range(bands + 1)]
    return tube([Section(radii.y * cosine(at), radii.x * sine(at), radii.z * sine(at), colour)
                 for at in latitudes], sides)


def ribbon(path: Sequence[Vec], profile: Sequence[tuple[float, float]],
           colours: Sequence[Colour]) -> Shape:
    """Sweeps (across, out) points along a path. Out is +Z where the path climbs."""
    rings = []
    for i, centre in enumerate(path):
        along = (path[min(i + 1, len(path) - 1)] - path[max(i - 1, 0)]).unit()
        out = LEFT.cross(along).unit()
        across = along.cross(out)
        rings.append(Ring([centre + across * u + out * v for u, v in profile],
                          [colours[i % len(colours)]]))
    return loft(rings)


def strap(path: Sequence[Vec], width: float, colour: Colour) -> Shape:
    """A ribbon with a flat face, and a keel that sinks into whatever it lies on."""
    return ribbon(path, [(-width / 2, 0), (width / 2, 0), (0, -0.025)], [colour])


def placed(shape: Shape, transform: Transform) -> Shape:
    return [Face(tuple(map(transform.apply, face.points)), face.colour) for face in shape]


def front_of(shape: Shape, x: float, y: float) -> Vec:
    """Where the line through (x, y) leaves the shape towards +Z."""
    depths = []
    for face in shape:
        normal = face.area_normal()
        edges = zip(face.points, face.points[1:] + face.points[:1])
        if normal.z > 1e-9 and all((b - a).cross(Vec(x, y) - a).z > -1e-12 for a, b in edges):
            depths.append(normal.dot(face.points[0] - Vec(x, y)) / normal.z)
    return Vec(x, y, max(depths))


def patch(shape: Shape, rim: Sequence[tuple[float, float]], colour: Colour, lift: float) -> Shape:
    """A low dome over (x, y) points on the front of a shape, which stands in for a texture."""
    x, y = (sum(values) / len(rim) for values in zip(*rim))
    edge = [front_of(shape, *point) + Vec(z=lift) for point in rim]
    peak = front_of(shape, x, y) + Vec(z=lift + 0.002)
    return loft([Ring(edge, [colour]), Ring([peak] * len(rim), [colour])])


def oval(x: float, y: float, half_width: float, half_height: float,
         sides: int) -> list[tuple[float, float]]:
    return [(x + half_width * sine(i / sides), y + half_height * cosine(i / sides))
            for i in range(sides)]
