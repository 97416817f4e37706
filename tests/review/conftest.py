"""Fixtures that start review servers and open them in Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.review.harness import BrowserTab, ServerProcess

OFFLINE_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
NO_GPU_FLAG = "--disable-gpu"
"""Without it, Chromium emulates a GPU, which costs more CPU time than drawing directly."""
RECIPE = """
[network]
pretrained = false
encoder = "test_resnet"
width = 16
[views]
input_size = 64
crop = 0
[student]
share = 0
"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    executable = os.environ.get("POSESSL_CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    if not executable:
        message = "The test needs chromium on PATH, or its path in POSESSL_CHROMIUM."
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which(executable), args=[*OFFLINE_FLAGS, NO_GPU_FLAG])


@pytest.fixture
def recipe_path(tmp_path):
    """The servers' recipe, which is cheap to train and needs no download."""
    path = tmp_path / "recipe.toml"
    path.write_text(RECIPE)
    return path


@pytest.fixture
def start_server(recipe_path):
    """A function that starts a server. The test fails if any of them printed a traceback."""
    servers = []

    def start_server_process(project_directory, *options, port=0):
        server = ServerProcess(project_directory, "--config", recipe_path, *options, port=port)
        servers.append(server)
        return server

    yield start_server_process
    error_output = "".join(server.kill() for server in servers)
    assert "Traceback" not in error_output, error_output


@pytest.fixture
def open_tab(browser):
    """A function that opens a tab. The test fails if any of them had a script error or requested another host.

    Tabs with the same pixel ratio and window size share their localStorage.
    """
    contexts = {}
    errors = []

    def record_policy_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_browser_tab(server, pixel_ratio=1, window_size=(1366, 768)):
        def record_foreign_request(request):
            if not request.url.startswith((server.url, "data:", "blob:")):
                errors.append(request.url)

        if (pixel_ratio, window_size) not in contexts:
            width, height = window_size
            contexts[pixel_ratio, window_size] = browser.new_context(
                viewport={"width": width, "height": height}, device_scale_factor=pixel_ratio
            )
        page = contexts[pixel_ratio, window_size].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", record_policy_violation)
        page.on("request", record_foreign_request)
        page.goto(server.url)
        expect(page.locator("#saved")).not_to_be_empty()
        return BrowserTab(page, server.project_directory)

    yield open_browser_tab
    for context in contexts.values():
        context.close()
    assert errors == []
