"""Writes JPEG files made of flat blocks of 8 x 8 pixels, which lose nothing."""
import struct


def segment(marker, data):
    return struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data


def header(width, height, channels=1):
    """Its codes are four bits for the size of a change of level, and a 0 to end a block."""
    numbers = range(1, channels + 1)
    return (b"\xFF\xD8" + segment(0xDB, bytes([0] + [8] * 64)) +
            segment(0xC0, struct.pack(">BHHB", 8, height, width, channels) +
                    b"".join(bytes([number, 0x11, 0]) for number in numbers)) +
            segment(0xC4, bytes([0x00, 0, 0, 0, 12] + [0] * 12 + list(range(12)))) +
            segment(0xC4, bytes([0x10, 1] + [0] * 15 + [0])) +
            segment(0xDA, bytes([channels]) + b"".join(bytes([number, 0]) for number in numbers) +
                    bytes([0, 63, 0])))


def encode(blocks):
    """Each block is (Y,) or (Y, Cb, Cr), where grey has 128 for both of the last."""
    levels, bits = [128] * len(blocks[0][0]), ""
    for block in sum(blocks, []):
        for channel, level in enumerate(block):
            change, levels[channel] = level - levels[channel], level
            size = abs(change).bit_length()
            value = f"{change if change > 0 else change + 2 ** size - 1:0{size}b}" if size else ""
            bits += f"{size:04b}{value}0"
    data = bytes(int(bits[i:i + 8].ljust(8, "1"), 2) for i in range(0, len(bits), 8))
    return (header(8 * len(blocks[0]), 8 * len(blocks), len(levels)) +
            data.replace(b"\xFF", b"\xFF\0") + b"\xFF\xD9")
