"""The latency of the review app, measured in Chromium. About 5 minutes.

POSESSL_DATA=... python benchmarks/review_app.py WORK_DIRECTORY
"""

import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace

import av
import numpy as np
from harness import get_data_directory, import_dataset, make_parser, print_table, run_command
from labelling import OPEN_FIELD_FRAME_COUNT
from playwright.sync_api import expect, sync_playwright

from posessl.artifacts.json_files import write_json_model
from posessl.datasets.synthetic import SKELETON, SyntheticScene
from posessl.io.hdf5 import read_result, write_result
from posessl.media.fingerprints import compute_fingerprint
from posessl.project.directory import Project
from posessl.project.prediction_store import (
    SUMMARY_FILE,
    PredictionSummary,
    find_stored_predictions,
    get_predictions_directory,
)
from posessl.project.runs import open_run
from posessl.structures.predictions import Predictions

OFFLINE_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
FRAME_SIZE = (640, 480)
ACTION_INTERVAL_MS = 250
"""Four frames a second, which is faster than a person can inspect them."""
LATENCY_RECORDER = """(title) => {
  window.latencies = [];
  let inputTime;
  let previousTitle = title.textContent;
  for (const type of ["keydown", "click"]) {
    addEventListener(type, (event) => { inputTime = event.timeStamp; }, true);
  }
  new MutationObserver(() => {
    if (title.textContent === previousTitle) return;
    previousTitle = title.textContent;
    requestAnimationFrame(() => latencies.push(performance.now() - inputTime));
  }).observe(title, { childList: true });
}"""
"""Records the milliseconds from the last key or click to the first animation frame that shows another video frame."""


@contextmanager
def open_app(browser, project_directory):
    """Start the app, and yield its page once it shows a frame, with the seconds that this took."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    command = [sys.executable, "-m", "posessl", "review", project_directory, "--port", "0", "--no-browser"]
    start_time = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            page.goto(re.search(r"http://\S+", server.stderr.readline())[0])
            expect(page.locator("#title")).not_to_be_empty()
            startup_seconds = time.perf_counter() - start_time
            page.locator("#title").evaluate(LATENCY_RECORDER)
            yield page, startup_seconds
        finally:
            page.close()
            server.terminate()


def time_action(page, action):
    """Return the milliseconds until `action` shows another frame."""
    page.evaluate("latencies.length = 0")
    action()
    page.wait_for_function("latencies.length", polling=20)
    return page.evaluate("latencies[0]")


def time_enter_key(page):
    """Press Enter, and return the milliseconds until another frame shows."""
    return time_action(page, lambda: page.keyboard.press("Enter"))


def measure_accepting(page):
    """Accept 45 frames, and describe the latency."""
    latencies = []
    for _ in range(45):
        page.wait_for_timeout(ACTION_INTERVAL_MS)
        if page.locator("#badge").is_visible():
            page.keyboard.press("x")  # A check frame has no proposal to accept.
        latencies.append(time_enter_key(page))
    return f"{np.percentile(latencies, 95):.0f} ms (median {np.median(latencies):.0f})"


def measure_seeking(page):
    """Jump to 60 random frames of the open field's video, and describe the latency."""
    page.locator("#recording").select_option(index=1)
    latencies = []
    for frame_index in np.random.default_rng(0).choice(OPEN_FIELD_FRAME_COUNT, 60, replace=False):
        page.wait_for_timeout(ACTION_INTERVAL_MS)
        page.locator("#frame-index").fill(str(frame_index))
        latencies.append(time_enter_key(page))
    return f"{max(latencies):.0f} ms at worst (median {np.median(latencies):.0f})"


def get_frame_index(page):
    """Return the index of the frame on screen."""
    return int(page.locator("#frame-index").input_value())


def measure_first_proposal(browser, project_directory, scene):
    """Label five frames from the truth, and describe the delay and the error of the first proposal."""
    with open_app(browser, project_directory) as (page, _):
        canvas = page.locator("#canvas").bounding_box()
        canvas_size = np.array([canvas["width"], canvas["height"]])
        zoom = (canvas_size / FRAME_SIZE).min()
        origin = np.array([canvas["x"], canvas["y"]]) + (canvas_size - zoom * np.array(FRAME_SIZE)) / 2
        for _ in range(5):
            for point in scene.truth[get_frame_index(page), 0]:
                page.mouse.click(*(origin + zoom * (point + 0.5)).tolist())
            time_enter_key(page)
        start_time = time.perf_counter()
        expect(page.locator("#slots")).to_contain_text("model")
        seconds = time.perf_counter() - start_time
        frame_index = get_frame_index(page)
        time_enter_key(page)
        expect(page.locator("#saved")).to_have_text("Saved")
    with Project(project_directory).open_label_store() as store:
        accepted_points = store.get_latest_revisions(frame_index=frame_index)[0].label.points
    mean_error = np.linalg.norm(accepted_points - scene.truth[frame_index], axis=-1).mean()
    return f"{seconds:.0f} s ({mean_error:.1f} px off)"


def measure_editor(browser, project_directory):
    """Yield the latencies of the editor on a trained project, when idle and during training."""
    with open_app(browser, project_directory) as (page, startup_seconds):
        yield "From the command to a usable page", f"{startup_seconds:.1f} s"
        expect(page.locator("#model")).to_contain_text("Mean error")
        yield "Jump to any frame", measure_seeking(page)
        time_action(page, page.get_by_role("button", name="Worst first").click)
        yield "Accept and show the next frame, 95th percentile", measure_accepting(page)
        page.get_by_role("button", name="Train", exact=True).click()
        page.get_by_role("button", name="Train and label").click()
        expect(page.locator("#job")).to_contain_text("step")
        page.get_by_role("button", name="Label", exact=True).click()
        yield "... while training runs", measure_accepting(page)


def add_long_video(project_directory, frame_count):
    """Add a blank video of `frame_count` frames, whose stored predictions repeat those of the project's first video."""
    video_path = project_directory / "long.mp4"
    with av.open(video_path, "w") as container:
        stream = container.add_stream("libx264", 30, {"preset": "ultrafast"})
        stream.cctx.width = 16
        stream.cctx.height = 16
        frame = av.VideoFrame.from_ndarray(np.zeros((24, 16), np.uint8), format="yuv420p")
        for frame_index in range(frame_count):
            frame.pts = frame_index
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    run_command("add", project_directory, video_path)

    def repeat_rows(values):
        return np.resize(values, (frame_count, *values.shape[1:]))

    project = Project(project_directory)
    bundle = open_run(project)
    recordings = project.settings.recordings
    table = read_result(find_stored_predictions(project, bundle, recordings[0].prediction_key))
    predictions = Predictions(*map(repeat_rows, table.predictions.arrays))
    long_table = replace(
        table,
        predictions=predictions,
        source=predictions.sources,
        origin=replace(table.origin, media_fingerprint=compute_fingerprint(video_path)),
        timestamps=np.arange(frame_count) / 30,
        error_scale=repeat_rows(table.error_scale),
    )
    directory = get_predictions_directory(project, bundle, recordings[-1].prediction_key)
    write_result(directory / "long.h5", [long_table])
    write_json_model(directory / SUMMARY_FILE, PredictionSummary(run_id=bundle.metadata.id, file_name="long.h5"))


def measure_long_queue(browser, project_directory):
    """Describe the time to open the queue of a million predicted frames."""
    add_long_video(project_directory, 1_000_000)
    with open_app(browser, project_directory) as (page, _):
        milliseconds = time_action(page, page.get_by_role("button", name="Worst first").click)
        expect(page.locator("#frames")).to_contain_text("long.mp4")
    return f"{milliseconds / 1000:.1f} s"


def main():
    """Prepare a new project and a trained one, and measure the app on both."""
    work_directory = make_parser(__doc__).parse_args().work_directory
    get_data_directory()  # Fails early without the data.
    expect.set_options(timeout=120_000)
    scene = SyntheticScene(900, FRAME_SIZE, 110)
    scene.write_video(work_directory / "scene.mp4")
    new_project = work_directory / "new"
    run_command("init", new_project, work_directory / "scene.mp4", "--keypoints", ",".join(SKELETON.keypoints))
    rows = [("`suggest`, before there is a model", f"{run_command('suggest', new_project).seconds:.1f} s")]
    trained_project = import_dataset(work_directory / "field", "openfield")
    run_command("train", trained_project, "--minutes", 0.7)
    run_command("label", trained_project)
    project_copy = shutil.copytree(trained_project, work_directory / "copy")
    rows.append(("`suggest`, with a model", f"{run_command('suggest', project_copy).seconds:.1f} s"))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS)
        rows.append(("From the fifth label to the first proposal", measure_first_proposal(browser, new_project, scene)))
        rows.extend(measure_editor(browser, trained_project))
        rows.append(("Opening the queue of a million frames", measure_long_queue(browser, trained_project)))
    print_table(["Case", "Result"], rows)


if __name__ == "__main__":
    main()
