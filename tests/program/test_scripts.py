"""--script and --trace."""
import json

from harness import Case

CLEAN = "0 press W\n0.5 mouse 120 -40\n1 pad 0 connect\n1.2 pad 0 tap A\n2 end\n"


class Scripts(Case):
    def test_the_trace_has_a_line_for_the_start_and_for_each_frame(self):
        self.output("--headless", "--script", self.write("s", "1 end"), "--trace", "t.jsonl")
        trace = [json.loads(line) for line in (self.folder / "t.jsonl").read_text().splitlines()]
        self.assert_near([frame["t"] for frame in trace], [i / 60 for i in range(61)], 1e-8)
        self.assertEqual([frame["tick"] for frame in trace], list(range(0, 121, 2)))
        self.assertEqual(list(trace[0]), ["t", "tick", "state", "scheme", "pos", "vel", "heading",
                                          "grounded", "landing_speed", "drawn", "events", "actions",
                                          "camera", "clip", "laser"])
        self.assertEqual((trace[0]["state"], trace[0]["grounded"]), ("play", True))

    def test_an_event_enters_in_the_first_frame_that_begins_at_or_after_its_time(self):
        for time, frame_end in ((0, 0.1), (0.3, 0.4), (0.31, 0.5), (700.7, 700.8)):
            self.assertEqual(self.play(f"{time} tap X", "--fps", 10)[-1]["t"], frame_end)

    def test_a_script_as_people_type_it_reads_like_a_clean_one(self):
        expected = self.play(CLEAN)
        for variant in [
            CLEAN.replace("\n", "\r\n"), "\ufeff" + CLEAN, CLEAN.upper(), CLEAN.lower(),
            CLEAN.rstrip(), CLEAN.replace(" ", "\t "), CLEAN.replace("\n", "  # note\n\n  "),
            "\n".join(reversed(CLEAN.splitlines())),
        ]:
            with self.subTest(variant):
                self.assertEqual(self.play(variant), expected)

    def test_a_bad_line_is_named_with_the_way_out(self):
        for line, word in [
            ("press W", "time"), ("0,5 press W", "0.5"), ("-1 end", "range"), ("1 push W", "press"),
            ("1 press Spacebar", "Space"), ("1 press", "missing"), ("1 press W A", "one event"),
            ("1 mouse 5", "missing"), ("1 pad 16 connect", "15"), ("1 pad 0 tap Strat", "Start"),
            ("1 pad 0 axis LeftY 2", "-1 to 1"), ("1 pad 0 axis LeftTrigger -1", "0 to 1"),
            ("1 joy 0 tap 60", "59"), ("1 joy 0 axis 10 1", "9"), ("1 pad 0 stick Up 0 0", "Left"),
            ("1 window shut", "close"), ("1 window resize 5", "height"), ("1 text", "missing"),
            ("1 focus gone", "lost or gained"), ("1 screenshot a.png", "--headless"),
        ]:
            with self.subTest(line):
                self.write("run.txt", f"0 press W\n\n{line}\n")
                self.assert_refused(["--headless", "--script", "run.txt"], "run.txt:3", word)
