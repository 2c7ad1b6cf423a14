"""Gives shapes their normals and skin weights."""
from __future__ import annotations

from collections import defaultdict
from typing import Callable, NamedTuple

from palette import Colour
from shapes import Shape
from vectors import UP, Transform, Vec, cosine, rounded

Weights = dict[str, float]
Skin = Callable[[Vec], Weights]


class Corner(NamedTuple):
    position: Vec
    normal: Vec
    colour: Colour
    weights: Weights


Mesh = list[Corner]  # three corners to a triangle


def rigid(joint: str) -> Skin:
    return lambda point: {joint: 1.0}


def graded(*stops: tuple[float, str], along: Vec = UP) -> Skin:
    """Fades from joint to joint between stops, given in rising order along an axis."""
    def skin(point: Vec) -> Weights:
        at = point.dot(along)
        for (low, below), (high, above) in zip(stops, stops[1:]):
            if at < high:
                share = max(0.0, (at - low) / (high - low))
                return {below: 1.0} if below == above else {below: 1 - share, above: share}
        return {stops[-1][1]: 1.0}
    return skin


def skinned(shape: Shape, skin: Skin, crease: float = 65) -> Mesh:
    """Shades smoothly, except across edges that bend by more than `crease` degrees."""
    meeting: dict[tuple[float, ...], list[Vec]] = defaultdict(list)
    for face in shape:
        for point in face.points:
            meeting[_weld(point)].append(face.area_normal().unit())

    def normal_at(point: Vec, own: Vec) -> Vec:
        near = [n for n in meeting[_weld(point)] if n.dot(own) > cosine(crease / 360) - 1e-6]
        # The two halves of a flat quad count once.
        return sum({_weld(n): n for n in near}.values(), Vec()).unit()

    return [Corner(point, normal_at(point, face.area_normal().unit()), face.colour, skin(point))
            for face in shape for point in face.points]


def _weld(point: Vec) -> tuple[float, ...]:
    return tuple(map(rounded, point.parts()))


def shaded_as_ball(shape: Shape, skin: Skin, centre: Vec) -> Mesh:
    """Points every normal away from a centre, so that many pieces light as one surface."""
    return [Corner(point, (point - centre).unit(), face.colour, skin(point))
            for face in shape for point in face.points]


def moved(mesh: Mesh, transform: Transform) -> Mesh:
    return [corner._replace(position=transform.apply(corner.position),
                            normal=transform.rotation.apply(corner.normal)) for corner in mesh]


def both_sides(left: Mesh) -> Mesh:
    """Adds the mirror image, bound to the joints on the right."""
    return left + [Corner(position.mirrored(), normal.mirrored(), colour,
                          {name.replace("Left", "Right"): w for name, w in weights.items()})
                   for position, normal, colour, weights in reversed(left)]
