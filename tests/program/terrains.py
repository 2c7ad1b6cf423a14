"""Writes heightmaps that are not plain images, and finds how high the ground is in them."""
import struct

import png
from harness import Case


def packed(rows, layout):
    """`layout` is a byte order and a type, as struct has them."""
    values = sum(rows, [])
    return struct.pack(f"{layout[0]}{len(values)}{layout[1]}", *values)


def tile(rows, encoding):
    """None is a black pixel."""
    lowest, step = {"terrarium": (-32768, 1 / 256), "mapbox": (-10000, 0.1)}[encoding]
    return png.encode([[tuple(round((lowest if metres is None else metres) / step - lowest / step)
                              .to_bytes(3, "big")) for metres in row] for row in rows])


def settings(**values):
    return [word for key, value in values.items() for word in ("--set", f"terrain.{key}={value}")]


class TerrainCase(Case):
    def height_at(self, name, x, z, *arguments):
        position = self.play("", f"--spawn={x},{z}", "--set", "world.props=0", *arguments,
                             terrain=name)[0]["pos"]
        self.assert_near(position[::2], [x, z], 1e-6)
        return position[1]

    def sample(self, name, size, column, row, **values):
        """Cells of 10 km make every slope gentle enough to stand on."""
        x, z = ((index - (count - 1) / 2) * 1e4 for index, count in zip((column, row), size))
        return self.height_at(name, x, z, *settings(cell=1e4, **values))

    def assert_holds(self, name, rows, tolerance=1e-3, **values):
        size = len(rows[0]), len(rows)
        for row, heights in enumerate(rows):
            found = [self.sample(name, size, column, row, **values) for column in range(size[0])]
            self.assert_near(found, heights, tolerance)

    def half_width(self, name, *arguments):
        """Reads it from the complaint about a start that is off the edge."""
        result = self.amble("--headless", "--terrain", name, "--spawn", "1000000,0", *arguments)
        return float(result.stderr.split("keep X within ")[1].split()[0])

    def assert_map_refused(self, name, content, *words, **values):
        self.assert_refused(["--headless", "--terrain", self.write(name, content),
                             *settings(**values)], name, *words)
