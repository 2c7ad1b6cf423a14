"""Counts the instructions that a program spends within one function."""
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple


class Profile(NamedTuple):
    instructions: int
    allocates: bool
    output: str  # what the program printed


def profile(function: str, *command: object) -> Profile:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "profile"
        # The star takes in the copies that a compiler makes, such as update.constprop.0.
        output = subprocess.run(
            ["valgrind", "-q", "--tool=callgrind", f"--toggle-collect={function}*",
             "--compress-strings=no", f"--callgrind-out-file={file}", *map(str, command)],
            check=True, stdout=subprocess.PIPE, text=True).stdout
        text = file.read_text()
    total = re.search(r"^totals: ([1-9]\d*)", text, re.MULTILINE)
    assert total, f"nothing ran in {function}"
    allocates = re.search(r"^fn=\w*alloc\n\S+ [1-9]", text, re.MULTILINE)
    return Profile(int(total[1]), bool(allocates), output)
