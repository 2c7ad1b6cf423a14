"""./run, with stand-ins for the package manager and CMake."""
import os
import subprocess

import png
from harness import AMBLE, Case, ROOT


class ScriptCase(Case):
    def setUp(self):
        super().setUp()
        self.build = self.folder / "my build"
        self.build.mkdir()
        (self.build / "amble").symlink_to(AMBLE)
        self.env.update(AMBLE_BUILD=str(self.build), PATH=f"{self.folder}/bin:{self.env['PATH']}")
        self.stand_in("cmake", "echo configuring")
        self.stand_in("apt-get", 'echo "$@" >> installed')
        self.stand_in("sudo", 'touch used_sudo; exec "$@"')

    def stand_in(self, name, commands):
        (self.folder / self.write(f"bin/{name}", f"#!/bin/sh\n{commands}\n")).chmod(0o755)

    def run_script(self, *arguments, status=0):
        result = subprocess.run([ROOT / "run", *arguments], cwd=self.folder, env=self.env,
                                capture_output=True, text=True, timeout=200)
        self.assertEqual(result.returncode, status, result.stderr)
        return result


class RunScript(ScriptCase):
    def test_it_names_and_installs_only_what_is_missing(self):
        self.stand_in("dpkg-query", "echo 'config-files libglew-dev'")
        wanted = self.run_script("build").stderr.splitlines()[0].split("installing ")[1].split()
        self.assertIn("libglew-dev", wanted)
        self.assertEqual((self.folder / "used_sudo").exists(), os.geteuid() != 0)

        present = [name for name in wanted if name != "libglew-dev"]
        self.stand_in("dpkg-query", "printf 'installed %s \\n' " + " ".join(present))
        self.assertIn("installing libglew-dev\n", self.run_script("build").stderr)
        self.assertRegex((self.folder / "installed").read_text(), r"recommends libglew-dev\n$")

        self.stand_in("dpkg-query", "printf 'installed %s \\n' " + " ".join(wanted))
        self.assertNotIn("installing", self.run_script("build").stderr)

    def test_building_and_testing_ask_for_none_of_the_peers(self):
        self.stand_in("dpkg-query", "true")
        self.stand_in("ctest", "true")
        for command in ("build", "test"):
            self.assertNotRegex(self.run_script(command).stderr, r"g\+\+|bullet|jolt")

    def test_it_passes_options_on_and_leaves_standard_output_to_the_program(self):
        arguments = ["--headless", "--terrain", "flat.png", "--trace", "-"]
        self.assertEqual(self.run_script(*arguments).stdout, self.output(*arguments))

    def test_with_no_display_it_plays_a_tour_and_says_where_the_pictures_are(self):
        result = self.run_script("--size", "160x90")
        self.assertIn(str(self.build / "tour"), result.stderr)
        self.assertEqual({path.name: png.size(path) for path in (self.build / "tour").iterdir()},
                         {f"{name}.png": (160, 90)
                          for name in ("standing", "running", "jumping", "front")})


class Bench(ScriptCase):
    """Each benchmark's stand-in prints its name and its arguments."""

    def setUp(self):
        super().setUp()
        self.env.pop("AMBLE_JOLT", None)
        self.stand_in("dpkg-query", "true")
        self.stand_in("xvfb-run", 'shift 6; echo program "$@"')
        self.stand_in("micromamba", 'echo "$@" >> fetched; mkdir -p "$4/include/Jolt"')
        (self.build / "bench/peers").mkdir(parents=True)
        self.stand_in("valgrind", 'echo "totals: 9" > "${5#*=}"; '
                      'case $6 in *pose) echo 1 2 3;; *) echo 1;; esac')
        for name in ("compare", "crowd", "load_models"):
            self.stand_in(name, f'echo {name} "$@"')
            (self.folder / "bin" / name).rename(self.build / "bench" / name)

    def let_peers_build(self):
        self.stand_in("cmake", 'echo "$@" >> configured; '
                      'case $2 in */peers) touch "$2/bullet.so" "$2/jolt.so";; esac')

    def bench(self, *arguments):
        return self.run_script("bench", *arguments).stdout

    def subjects(self, output):
        return [word.rsplit("/")[-1] for word in output.split() if word.endswith(".so")]

    def test_it_runs_every_part_or_the_one_that_is_named(self):
        self.assertRegex(self.bench(), r"^compare .*\n\ncrowd\n\nA frame's input(.+\n)+\n"
                                       r"load_models .*hiker.glb.*\n\n(.+\n)+\nprogram\n\n"
                                       r"program .*\n\nprogram\n\n$")
        self.assertEqual(self.bench("crowd"), "crowd\n")
        self.assertEqual(self.bench("program", "--fps", "9"), "program --fps 9\n")
        self.assertEqual(self.bench("--terrain", "a.png"), "program --terrain a.png\n")
        self.assertIn("frames, input or", self.run_script("bench", "mob", status=2).stderr)

    def test_the_seed_is_fresh_unless_one_is_given(self):
        self.assertNotEqual(self.bench("controllers"), self.bench("controllers"))
        self.assertRegex(self.bench("controllers", "--seed", "7"), r"--seed 7 /")

    def test_jolt_is_fetched_once_and_goes_first(self):
        self.let_peers_build()
        for _ in range(2):
            self.assertEqual(self.subjects(self.bench("controllers")),
                             ["jolt.so", "bullet.so", "amble_subject.so"])
        self.assertEqual(len((self.folder / "fetched").read_text().splitlines()), 1)

    def test_a_jolt_that_is_named_is_used_as_it_is(self):
        self.let_peers_build()
        self.env["AMBLE_JOLT"] = "my jolt"
        self.bench("controllers")
        self.assertIn(f"={self.folder.resolve()}/my jolt", (self.folder / "configured").read_text())
        self.assertFalse((self.folder / "fetched").exists())

    def test_it_goes_on_without_peers_and_says_how_to_get_them(self):
        (self.build / "bench/peers/jolt.so").touch()  # left by an earlier run
        self.stand_in("apt-get", 'case "$*" in *bullet*) exit 100;; esac')
        self.stand_in("micromamba", "exit 1")
        result = self.run_script("bench", "controllers")
        self.assertEqual(self.subjects(result.stdout), ["amble_subject.so"])
        self.assertIn("AMBLE_JOLT", result.stderr)
