"""Generates the default character: python3 models/make_hiker.py [OUTPUT]"""
import argparse
from pathlib import Path

import glb
from backpack import backpack
from body import body
from clips import CLIPS
from head import head


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate Amble's default character.")
    parser.add_argument("output", nargs="?", type=Path,
                        default=Path(__file__).with_name("hiker.glb"),
                        help="the file to write (default: hiker.glb beside this script)")
    output = parser.parse_args().output
    model = glb.encode("Hiker", head() + body() + backpack(), CLIPS)
    try:
        output.write_bytes(model)
    except OSError as error:
        parser.error(f"cannot write {output}: {error.strerror}")


if __name__ == "__main__":
    main()
