"""Background work while a person labels: the job that they started or, if there is none, proposal model training."""

import logging
import threading
from typing import Any, Self

from posessl.errors import InputError
from posessl.project.directory import Project
from posessl.project.label_store import Revision
from posessl.review.assessment import ModelAssessment
from posessl.review.jobs import WorkerProcess
from posessl.review.proposal_training import is_training_due
from posessl.review.session import ReviewSession

_POLL_INTERVAL_SECONDS = 0.4

_logger = logging.getLogger(__name__)


class JobScheduler:
    """Starts worker processes and, inside its `with` block, keeps the session's proposal model up to date.

    Attributes:
        config: The recipe for all training, or None for the default.
        user_job: The last job that the person started.
        proposal_job: The last training of a proposal model.
        assessment: The accuracy of the session's proposal model.
        has_saved_label: Whether this app has saved a label. Until then a project with a run needs no proposal model.
    """

    def __init__(self, session: ReviewSession, config: str | None) -> None:
        """Create a scheduler for the project of `session`, with no jobs."""
        self.config = config
        self.user_job: WorkerProcess | None = None
        self.proposal_job: WorkerProcess | None = None
        self.assessment: ModelAssessment | None = None
        self.has_saved_label = False
        self._session = session
        self._proposal_job_label_count = 0
        self._lock = threading.Lock()
        self._stop_event = threading.Event()
        self._polling_thread = threading.Thread(target=self._poll_project, daemon=True)

    def __enter__(self) -> Self:
        """Start polling the project for changes."""
        self._polling_thread.start()
        return self

    def __exit__(self, *exception_info: object) -> None:
        """Stop polling, and cancel the running jobs."""
        self._stop_event.set()
        self._polling_thread.join()
        for job in self._list_running_jobs():
            job.cancel()

    def start_user_job(self, kind: str, options: dict[str, Any]) -> None:
        """Start a job of `posessl.review.worker`, or raise `InputError` if the previous one is still running.

        Any job but "suggest" cancels the training of a proposal model, because two trainings on the same cores slow
        each other down by far more than a factor of two.
        """
        with self._lock:
            if self.user_job and self.user_job.is_running:
                raise InputError(f"The {self.user_job.kind!r} job is still running. Wait for it, or cancel it.")
            if self.proposal_job and kind != "suggest":
                self.proposal_job.cancel()
            self.user_job = WorkerProcess(kind, self._session.directory, options)

    def _list_running_jobs(self) -> list[WorkerProcess]:
        return [job for job in (self.user_job, self.proposal_job) if job and job.is_running]

    def _poll_project(self) -> None:
        previous_state = None
        while True:
            try:
                state = (self._session.get_change_token(), bool(self._list_running_jobs()), self.has_saved_label)
                if state != previous_state:
                    previous_state = state
                    self._update_proposal_model()
            except (InputError, OSError) as error:  # For example, somebody is editing posessl.toml by hand.
                _logger.warning("%s", error)
            if self._stop_event.wait(_POLL_INTERVAL_SECONDS):
                return

    def _update_proposal_model(self) -> None:
        """Start training a proposal model if one is due, and select and assess the best model that exists."""
        session = self._session
        project = session.project
        labelled_revisions = [revision for revision in session.list_training_revisions() if not revision.label.is_empty]
        with self._lock:
            if self._should_train_proposal_model(project, labelled_revisions):
                self.proposal_job = WorkerProcess("train_proposal_model", session.directory, {"config": self.config})
                self._proposal_job_label_count = len(labelled_revisions)
        bundle = session.proposal_service.select_model(project, labelled_revisions)
        session.proposal_model = bundle
        self.assessment = session.proposal_service.assess_model(project, bundle, labelled_revisions) if bundle else None

    def _should_train_proposal_model(self, project: Project, labelled_revisions: list[Revision]) -> bool:
        if project.settings.active_run and not self.has_saved_label:
            return False
        if self._list_running_jobs():
            return False
        has_failed = self.proposal_job is not None and self.proposal_job.state == "failed"
        if has_failed and self._proposal_job_label_count == len(labelled_revisions):
            return False  # It would fail again on the same labels.
        return is_training_due(project, labelled_revisions)
