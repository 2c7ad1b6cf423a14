"""Takes small screenshots, and measures what is in them."""
import png
from desktop import DesktopCase

WIDTH, HEIGHT = 320, 180
MIDDLE = (0.42, 0.4, 0.58, 0.76)  # where the character stands: left, top, right, bottom
HINT = (0, 0.82, 1, 1)


def region(picture, left, top, right, bottom):
    return [pixel for row in picture[int(top * HEIGHT):int(bottom * HEIGHT)]
            for pixel in row[int(left * WIDTH):int(right * WIDTH)]]


def share(pixels, kind):
    return sum(kind(*pixel) for pixel in pixels) / len(pixels)


def is_blue(red, green, blue):
    return blue > red + 20 and blue > green


def is_green(red, green, blue):
    return green > red and green > blue + 20


def is_red(red, green, blue):
    return red > 1.7 * green and red > 1.7 * blue


def changed(first, second, area):
    both = list(zip(region(first, *area), region(second, *area)))
    return share(both, lambda a, b: max(abs(p - q) for p, q in zip(a, b)) > 30)


class PictureCase(DesktopCase):
    screen = (1920, 1200)

    def shots(self, script, *arguments, hints="off"):
        """Plays a script, and returns its screenshots in order and then its last frame."""
        self.trace(script, "--fps", 10, "--size", f"{WIDTH}x{HEIGHT}", "--screenshot", "last.png",
                   "--set", f"window.hints={hints}", *arguments)
        names = [line.split(maxsplit=2)[2] for line in script.split(";") if "screenshot" in line]
        return [png.decode(self.folder / name) for name in [*names, "last.png"]]
