"""A screen, a pointer and a keyboard: Xvfb and xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

PATIENCE = 120  # seconds; spent only on a failure, or on a very busy machine

_WIDTH, _HEIGHT = 1600, 1000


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
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"]
    command += ["-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            desktop = Desktop(f":{int(server.stdout.readline())}")
            desktop.park_pointer()
            yield desktop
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
        """None at all if one closes during the search, so wait for the answer that you expect."""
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
        self.park_pointer()

    def park_pointer(self):
        """In a corner it calls up no tooltip, which would count as a window."""
        self.xdotool("mousemove", _WIDTH - 1, _HEIGHT - 1)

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
