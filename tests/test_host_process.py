"""Importing posessl and training change nothing in the host process but the telemetry opt-outs."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.projects import QUICK_OVERRIDES

TELEMETRY_OPT_OUTS = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "NNCF_CI": "1",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
}


def probe_host_process(*arguments):
    """Run `tests.support.host_probe` in a new interpreter, and return the state that changed with its new values."""
    environment = {name: value for name, value in os.environ.items() if name not in TELEMETRY_OPT_OUTS}
    command = [sys.executable, "-m", "tests.support.host_probe", *arguments]
    process = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_importing_posessl_sets_only_the_telemetry_opt_outs():
    assert probe_host_process() == {f"environment {name}": value for name, value in TELEMETRY_OPT_OUTS.items()}


@pytest.mark.slow
def test_training_changes_nothing(labelled_project):
    # 64 steps draw the smallest pool for which a student is distilled and quantized.
    overrides = QUICK_OVERRIDES | {"steps": 64, "student.share": 0.01}
    assert probe_host_process(labelled_project, json.dumps(overrides)) == {}
    assert (labelled_project / "runs/run-1/student.safetensors").exists()
    assert (labelled_project / "runs/run-1/report.html").exists()
