"""A real review server in its own process, and a browser tab that is driven with real mouse and key events."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, expect

from posessl.project.directory import Project
from tests.support.scenes import FRAME_SIZE

JOB_TIMEOUT_MS = 240_000
"""The timeout for anything that waits for a worker process."""


class ServerProcess:
    """`posessl review` on a loopback port."""

    def __init__(self, project_directory, *options, port=0):
        self.project_directory = project_directory
        command = [sys.executable, "-m", "posessl", "review", project_directory, "--no-browser", "--port", str(port)]
        self._process = subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True)
        self._error_output = None
        first_line = self._process.stderr.readline()
        match = re.search(r"http://\S+:(\d+)/", first_line)
        assert match, first_line + self.kill()
        self.url = match[0]
        self.port = int(match[1])

    def kill(self):
        """Kill the server, unless that has been done, and return what it wrote to standard error."""
        if self._error_output is None:
            self._process.kill()
            _, self._error_output = self._process.communicate()
        return self._error_output


@dataclass
class BrowserTab:
    """One page of the app."""

    page: Page
    project_directory: Path

    def click_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def press_keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def expect_text(self, selector, text, timeout=None):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=timeout)

    def get_frame_index(self):
        return int(self.page.locator("#title").inner_text().rpartition("#")[2])

    def click_frame_pixel(self, point):
        """Click the frame's (x, y) `point`. The frame must have `FRAME_SIZE` and be zoomed to fit."""
        box = self.page.locator("#canvas").bounding_box()
        frame_width, frame_height = FRAME_SIZE
        zoom = min(box["width"] / frame_width, box["height"] / frame_height)
        canvas_center = np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
        screen_point = canvas_center + zoom * (np.asarray(point) + 0.5 - np.array(FRAME_SIZE) / 2)
        self.page.mouse.click(*screen_point.tolist())

    def drag_mouse(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def accept_frame(self):
        """Press Enter, and wait for the next frame."""
        title = self.page.locator("#title").inner_text()
        self.press_keys("Enter")
        expect(self.page.locator("#title")).not_to_have_text(title)

    def wait_until_saved(self):
        expect(self.page.locator("#saved")).to_have_text("Saved")

    def read_saved_labels(self):
        """Return the labels on disk by frame index, once the page reports that everything is saved."""
        self.wait_until_saved()
        with Project(self.project_directory).open_label_store() as store:
            revisions = store.get_latest_revisions()
        return {revision.frame.frame_index: revision.label for revision in revisions if not revision.label.is_empty}
