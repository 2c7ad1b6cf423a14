"""The hiker's colours, as sRGB: warm reds and golds that stand out on grass, cooled by teal."""

Colour = int

SKIN = 0xF5BE96
BLUSH = 0xF29680
NOSE = 0xF2A683
INK = 0x2B1D24
GLINT = 0xFFFFFF
MOUTH = 0x5E2528
HAIR = 0x7A4228

RED = 0xE8553A
DARK_RED = 0xB93B30
GOLD = 0xF7BC3C
DARK_GOLD = 0xE39E2B
AMBER = 0xEFAE34
CREAM = 0xFAEED5
OATMEAL = 0xDCC8A4
TEAL = 0x2A8890
LIGHT_TEAL = 0x45A5A3
NAVY = 0x3E4E7A
LIGHT_NAVY = 0x6577A6
LEATHER = 0xA86838
DARK_LEATHER = 0x573627


def linear(colour: Colour) -> tuple[float, ...]:
    """Red, green and blue in linear light, as glTF stores them."""
    channels = ((colour >> shift & 0xFF) / 255 for shift in (16, 8, 0))
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
