"""A screen, a pointer and a keyboard: Xvfb and xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

PATIENCE = 120  # seconds; spent only on a failure, or on a very busy machine


def wait_for(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.1)
    return value


@contextmanager
def virtual_desktop():
    # Xvfb picks a free display, and prints its number once it takes clients.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Desktop(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()


class Desktop:
    def __init__(self, display):
        self.display = display

    def xdotool(self, *args, check=True):
        return subprocess.run(
            ["xdotool", *map(str, args)],
            env=os.environ | {"DISPLAY": self.display},
            stdout=subprocess.PIPE,
            text=True,
            check=check,
            timeout=PATIENCE,
        ).stdout.strip()

    def windows_of(self, pid):
        query = ("--all", "--onlyvisible", "--pid", pid, "--name", ".")
        return set(self.xdotool("search", *query, check=False).split())

    def focus(self, window):
        """There is no window manager to do it."""
        self.xdotool("windowfocus", "--sync", window)

    def drag(self, start, end):
        halfway = (start[0] + end[0]) // 2, min(start[1], end[1]) - 30
        self.xdotool(
            *("mousemove", *start, "mousedown", 1),
            *("mousemove", *halfway, "mousemove", *end, "mouseup", 1),
        )

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)

    def widest_stripe(self, colour):
        """The left, right and height of the longest row of pixels of about that colour, or None."""
        pixels = np.asarray(self.screenshot(), dtype=np.int16)
        alike = (abs(pixels - colour.getRgb()[:3]) < 14).all(axis=2)
        edges = np.diff(alike.astype(np.int8), axis=1, prepend=0, append=0)
        (rows, lefts), (_, rights) = np.nonzero(edges > 0), np.nonzero(edges < 0)
        if not len(rows):
            return None
        widest = np.argmax(rights - lefts)
        return int(lefts[widest]), int(rights[widest]), int(rows[widest])
