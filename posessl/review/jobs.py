"""The app's handle on a worker process, through which it reads a job's progress or cancels it."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any, Literal

type JobState = Literal["running", "done", "failed", "cancelled"]


class WorkerProcess:
    """A process that runs one job of `posessl.review.worker`. The constructor starts it.

    Attributes:
        kind: The job's key in `worker.JOB_FUNCTIONS`.
        state: Whether the job is running, or how it ended.
        progress: The last reported `stage`, its completed `fraction`, and a `note`.
        log_lines: The messages that the job has reported.
        error: Why the job failed, or "" if it did not.
    """

    def __init__(self, kind: str, project_directory: Path, options: dict[str, Any]) -> None:
        """Start the job `kind` on a project, with the JSON values in `options` as its keyword arguments."""
        self.kind = kind
        self.state: JobState = "running"
        self.progress: dict[str, Any] = {"stage": "Starting", "fraction": 0, "note": ""}
        self.log_lines: list[str] = []
        self.error = ""
        self._process = subprocess.Popen(
            # -P keeps the working directory off sys.path, so that no file in it can shadow a library.
            [sys.executable, "-P", "-m", "posessl.review.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # Only Windows defines it.
        )
        request = {"kind": kind, "project_directory": str(project_directory), "options": options}
        print(json.dumps(request), file=self._process.stdin, flush=True)
        self._reader_thread = threading.Thread(target=self._read_until_exit, daemon=True)
        self._reader_thread.start()

    @property
    def is_running(self) -> bool:
        """Whether the job has neither ended nor been cancelled."""
        return self.state == "running"

    def cancel(self) -> None:
        """Kill the process if it is running. That is safe at any time, because files are written atomically."""
        if self.is_running:
            self.state = "cancelled"
            self._process.kill()
            self._reader_thread.join()

    def _read_until_exit(self) -> None:
        with self._process as process:
            assert process.stdout
            for line in process.stdout:
                # A library may print other text, and a killed process may leave a partial line.
                if line.startswith('{"') and line.endswith("}\n"):
                    self._apply_event(json.loads(line))
            exit_status = process.wait()
        if not self.is_running:
            return
        if exit_status != 0 and not self.error:
            self.error = f"The worker process exited with status {exit_status}; see the terminal."
        self.state = "failed" if self.error else "done"

    def _apply_event(self, event: dict[str, Any]) -> None:
        if "log_line" in event:
            self.log_lines.append(event["log_line"])
        if "progress" in event:
            self.progress = event["progress"]
        if "error" in event:
            self.error = event["error"]
