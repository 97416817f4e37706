"""Batch prediction on a Dask cluster. Each worker writes its own files, and none takes a lock."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache

from posessl.errors import InputError
from posessl.inference.backends.loading import Device
from posessl.project.directory import Project
from posessl.project.recordings import MediaEntry
from posessl.project.runs import open_run
from posessl.workflows.prediction.batch_predictor import BatchPredictor, StoredPredictions, TargetOutcome
from posessl.workflows.prediction.targets import MediaTarget

RESULT_VISIBILITY_TIMEOUT_SECONDS = 90
"""How long a network file system may continue to report that a new file does not exist."""
LOCAL_CLUSTER_CONFIG = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.gil.enabled": False,
}
"""Dask's configuration without status pages, and without the sampling for them, which takes time from the workers."""
_CONNECT_TIMEOUT_SECONDS = 15
_POLL_INTERVAL_SECONDS = 1


class _Priority(IntEnum):
    """Dask task priorities, which finish the media that are in progress before starting others."""

    NEW_MEDIA = 0
    CHUNK = 1
    JOIN_CHUNKS = 2


@dataclass(frozen=True)
class _WorkerConfig:
    """All that a worker needs to create its own `BatchPredictor`, and the key under which it caches that."""

    project_directory: Path
    run_name: str
    run_id: str
    use_ensemble: bool
    device: Device
    settings_mtime_ns: int
    """Keeps a worker that outlives a command from using outdated project settings."""


_WORKER_PREDICTORS: LRUCache[_WorkerConfig, BatchPredictor] = LRUCache(maxsize=2)
_WORKER_PREDICTORS_LOCK = Lock()


@contextmanager
def open_dask_client(scheduler: str | None, worker_count: int | None) -> Iterator[Any]:
    """Yield a client of the scheduler at the address `scheduler`, or else of a new local cluster of `worker_count`."""
    try:
        import dask
        import distributed
    except ImportError as error:
        raise InputError('--scheduler and --workers need more packages: pip install "posessl[dask]".') from error
    if scheduler:
        try:
            client = distributed.Client(scheduler, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"No Dask scheduler answers at {scheduler} ({error}).") from error
        with client:
            yield client
        return
    with (
        dask.config.set(LOCAL_CLUSTER_CONFIG),
        distributed.LocalCluster(
            n_workers=worker_count,
            threads_per_worker=1,
            host="127.0.0.1",
            # Whoever can reach a worker can run code in it, so even loopback connections need this cluster's keys.
            security=True,
            memory_limit=0,
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


@dataclass
class DaskBatchPredictor(BatchPredictor):
    """A `BatchPredictor` whose `predict_targets` runs on the workers of the Dask client `client`."""

    client: Any = None

    def predict_targets(self, targets: list[MediaTarget]) -> Iterator[TargetOutcome]:
        """Yield the outcome of each of `targets` in order of completion. Copies of one file are predicted once."""
        copies_by_fingerprint: dict[str, list[MediaTarget]] = defaultdict(list)
        for target in targets:
            if stored := self.find_complete_predictions(target.entry):
                yield target, stored
            else:
                copies_by_fingerprint[target.entry.fingerprint].append(target)
        unique_targets = [copies[0] for copies in copies_by_fingerprint.values()]
        for target, outcome in self._predict_unique_targets(unique_targets):
            for copy in copies_by_fingerprint[target.entry.fingerprint]:
                yield copy, outcome

    def _predict_unique_targets(self, targets: list[MediaTarget]) -> Iterator[TargetOutcome]:
        invisible_targets = []
        for completed_count, (target, error) in enumerate(self._run_tasks(targets), 1):
            note = f"{completed_count} of {len(targets)} media"
            self.reporter.advance("Predicting on Dask", completed_count / len(targets), note)
            if outcome := error or self.find_complete_predictions(target.entry):
                yield target, outcome
            else:
                invisible_targets.append(target)
        deadline = time.monotonic() + RESULT_VISIBILITY_TIMEOUT_SECONDS
        for target in invisible_targets:
            yield target, self._wait_until_visible(target, deadline)

    def _wait_until_visible(self, target: MediaTarget, deadline: float) -> list[StoredPredictions] | InputError:
        """Wait until this machine sees the predictions that a worker stored, or until the monotonic `deadline`."""
        while True:
            if stored := self.find_complete_predictions(target.entry):
                return stored
            if time.monotonic() >= deadline:
                return InputError(
                    f"A worker has predicted {target.path}, but its result can't be seen from this machine."
                )
            time.sleep(_POLL_INTERVAL_SECONDS)

    def _run_tasks(self, targets: list[MediaTarget]) -> Iterator[tuple[MediaTarget, InputError | None]]:
        """Yield each target, with its error if any, once its tasks have ended.

        A short video is one task. The first task of a long one returns its missing chunks, each of which is a task,
        and a last task joins them.
        """
        from distributed import as_completed

        config = _WorkerConfig(
            project_directory=self.project.directory.resolve(),
            run_name=self.bundle.name,
            run_id=self.bundle.metadata.id,
            use_ensemble=self.bundle.use_ensemble,
            device=self.device,
            settings_mtime_ns=self.project.settings_mtime_ns,
        )
        futures = as_completed(loop=self.client.loop)
        targets_by_future: dict[Any, MediaTarget] = {}
        remaining_chunk_counts = Counter[Path]()
        failed_paths: set[Path] = set()

        def submit_task(task: Callable[..., object], target: MediaTarget, priority: _Priority, *args: range) -> None:
            future = self.client.submit(
                task, config, target.path.absolute(), target.entry, *args, pure=False, priority=priority.value
            )
            targets_by_future[future] = target
            futures.add(future)

        for target in targets:
            submit_task(_predict_or_split_media, target, _Priority.NEW_MEDIA)
        if targets and not self.client.nthreads():
            self.reporter.say("Waiting for a worker to join the scheduler.")
        for future in futures:
            target = targets_by_future.pop(future)
            if target.path in failed_paths:
                continue
            if error := future.exception():
                failed_paths.add(target.path)
                yield target, _convert_task_error(target, error)
                continue
            missing_chunks = future.result()
            if missing_chunks is None:  # The task was one chunk.
                remaining_chunk_counts[target.path] -= 1
                if remaining_chunk_counts[target.path] == 0:
                    submit_task(_predict_media, target, _Priority.JOIN_CHUNKS)
            elif missing_chunks:
                remaining_chunk_counts[target.path] = len(missing_chunks)
                for chunk in missing_chunks:
                    submit_task(_predict_chunk, target, _Priority.CHUNK, chunk)
            else:
                yield target, None


def _convert_task_error(target: MediaTarget, error: BaseException) -> InputError:
    from distributed import KilledWorker

    if isinstance(error, InputError):
        return error
    reason = "it crashed several workers" if isinstance(error, KilledWorker) else repr(error)
    return InputError(f"Prediction failed for {target.path}: {reason}.")


def _predict_or_split_media(config: _WorkerConfig, path: Path, entry: MediaEntry) -> list[range]:
    """On a worker, return the missing chunks if there are several. Otherwise finish the media and return `[]`."""
    missing_chunks = _get_worker_predictor(config).list_missing_chunks(path, entry)
    if len(missing_chunks) > 1:
        return missing_chunks
    return _predict_media(config, path, entry)


def _predict_chunk(config: _WorkerConfig, path: Path, entry: MediaEntry, frame_range: range) -> None:
    """On a worker, predict one chunk."""
    _get_worker_predictor(config).predict_chunk(path, entry, frame_range)


def _predict_media(config: _WorkerConfig, path: Path, entry: MediaEntry) -> list[range]:
    """On a worker, finish the media, after which no chunks are missing."""
    _get_worker_predictor(config).predict_media(path, entry)
    return []


def _get_worker_predictor(config: _WorkerConfig) -> BatchPredictor:
    """Return this worker's predictor, which its threads share. Each thread runs one task on one core."""
    from distributed import get_worker

    with _WORKER_PREDICTORS_LOCK:
        if config not in _WORKER_PREDICTORS:
            project = Project(config.project_directory)
            bundle = open_run(project, config.run_name, config.use_ensemble)
            predictor = BatchPredictor(
                project, bundle, config.device, is_distributed=True, thread_count=get_worker().state.nthreads
            )
            _ = predictor.pipeline  # Load the models under the lock, so that only one thread does.
            _WORKER_PREDICTORS[config] = predictor
        return _WORKER_PREDICTORS[config]
