"""Tests that a subject's answers pass the audit in one scene. Time plays no part.

    python3 bench/controllers/check.py COMPARE SUBJECT.so SCENE
"""
import json
import subprocess
import sys


def faults(result: dict[str, float]) -> list[str]:
    holds = {
        "a character fell through": result["fall_throughs"] == 0,
        "a character was 5 mm or more inside something": result["penetration_mm"] < 5,
        "a cast was out by 1 mm or more": result["cast_error_mm"] < 1,
        # Characters that stood still would pass all of the above.
        "the characters covered under half of their 30 m": result["distance_m"] > 15,
    }
    return [fault for fault, held in holds.items() if not held]


def main(compare: str, subject: str, scene: str) -> None:
    output = subprocess.check_output([compare, "--json", "--scene", scene, subject], text=True)
    print(output, end="", flush=True)
    (result,) = json.loads(output)["results"]
    sys.exit("\n".join(faults(result)) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
