"""Writes a square as an OBJ character for tests."""


def square(library="a.mtl", comment=""):
    return (f"# {comment}\nmtllib {library}\nusemtl paint\n"
            "v -0.5 0 0\nv 0.5 0 0\nv 0.5 1 0\nv -0.5 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
            "f 1/1 2/2 3/3 4/4\n")


def material(*lines):
    return "\n".join(["newmtl paint", *lines, ""])
