"""Writes the PNG files that tests feed in, and reads the screenshots that come out."""
import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}  # by the number of channels
PALETTE = 3
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]  # each pass's first column and row, and its steps


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def header(width, height, depth=8, channels=1, palette=False, interlaced=False):
    kind = PALETTE if palette else COLOUR_TYPES[channels]
    fields = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced)
    return SIGNATURE + chunk(b"IHDR", fields)


def scanline(row, depth):
    values = row if isinstance(row[0], int) else [value for pixel in row for value in pixel]
    if depth >= 8:
        return struct.pack(f">x{len(values)}{'B' if depth == 8 else 'H'}", *values)
    bits = "".join(f"{value:0{depth}b}" for value in values)
    return b"\0" + bytes(int(bits[i:i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8))


def encode(rows, depth=8, extra=b"", palette=(), interlaced=False):
    """Each pixel is a grey value, an index into the palette, or a tuple of channels.

    `extra` holds more chunks.
    """
    channels = 1 if isinstance(rows[0][0], int) else len(rows[0][0])
    lines = [row[x::across] for x, y, across, down in (ADAM7 if interlaced else [(0, 0, 1, 1)])
             for row in rows[y::down]]
    data = b"".join(scanline(line, depth) for line in lines if line)
    colours = chunk(b"PLTE", bytes(sum(palette, ()))) if palette else b""
    return (header(len(rows[0]), len(rows), depth, channels, palette, interlaced) + colours +
            extra + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b""))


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
