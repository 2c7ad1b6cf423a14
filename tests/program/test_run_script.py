"""./run, with stand-ins for the package manager and CMake."""
import os
import subprocess

import png
from harness import AMBLE, Case, ROOT


class RunScript(Case):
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

    def run_script(self, *arguments):
        result = subprocess.run([ROOT / "run", *arguments], cwd=self.folder, env=self.env,
                                capture_output=True, text=True, timeout=200)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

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

    def test_it_passes_options_on_and_leaves_standard_output_to_the_program(self):
        arguments = ["--headless", "--terrain", "flat.png", "--trace", "-"]
        self.assertEqual(self.run_script(*arguments).stdout, self.output(*arguments))

    def test_with_no_display_it_plays_a_tour_and_says_where_the_pictures_are(self):
        result = self.run_script("--size", "160x90")
        self.assertIn(str(self.build / "tour"), result.stderr)
        self.assertEqual({path.name: png.size(path) for path in (self.build / "tour").iterdir()},
                         {f"{name}.png": (160, 90)
                          for name in ("standing", "running", "jumping", "front")})
