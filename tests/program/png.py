"""Writes the PNG files that tests feed in, and reads the screenshots that come out."""
import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}  # by the number of channels


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def header(width, height, depth=8, channels=1):
    fields = struct.pack(">IIBBBBB", width, height, depth, COLOUR_TYPES[channels], 0, 0, 0)
    return SIGNATURE + chunk(b"IHDR", fields)


def encode(rows, depth=8, extra=b""):
    """Each pixel is a grey value or a tuple of channels. `extra` holds more chunks."""
    grey = isinstance(rows[0][0], int)
    channels = 1 if grey else len(rows[0][0])
    layout = f">x{len(rows[0]) * channels}{'B' if depth == 8 else 'H'}"
    data = b"".join(struct.pack(layout, *(row if grey else sum(row, ()))) for row in rows)
    return (header(len(rows[0]), len(rows), depth, channels) + extra +
            chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b""))


def paeth(left, up, corner):
    guess = left + up - corner
    return min((left, up, corner), key=lambda value: abs(guess - value))


PREDICTORS = [
    lambda left, up, corner: 0,
    lambda left, up, corner: left,
    lambda left, up, corner: up,
    lambda left, up, corner: (left + up) // 2,
    paeth,
]


def size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def decode(path):
    """Reads 8-bit RGB in one data chunk, as rows of (red, green, blue)."""
    width, height = size(path)
    content = path.read_bytes()
    data = zlib.decompressobj().decompress(content[content.index(b"IDAT") + 4:])
    rows, above, stride = [], bytearray(3 * width + 3), 3 * width + 1
    for start in range(0, height * stride, stride):
        predict = PREDICTORS[data[start]]
        line = bytearray(3) + data[start + 1:start + stride]
        for i in range(3, len(line)):
            line[i] = (line[i] + predict(line[i - 3], above[i], above[i - 3])) & 255
        rows.append(list(zip(line[3::3], line[4::3], line[5::3])))
        above = line
    return rows
