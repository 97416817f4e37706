"""The files of a classification run: `run.json`, `model.safetensors` and `model.metrics.jsonl`."""

from pathlib import Path
from typing import Annotated

from posessl.artifacts.json_files import RUN_METADATA_FILE, RUN_SPEC_FILE, StoredModel, read_json_model, stored_as
from posessl.classify.recipe import ClassificationRecipe
from posessl.errors import InputError

MODEL_FILE = "model.safetensors"


class ClassRunSpec(StoredModel):
    """The contents of `start.json`, from which an unfinished run is resumed.

    Attributes:
        recipe: The run's configuration.
        label_count: The number of labels that are used, or None for all.
        data_fingerprint: A digest of the images and their classes.
        input_side: The side of the network's input in pixels, once it has been chosen.
        pool_size: The number of unlabelled images that could be read within the budget, once that is known.
        preparation_seconds: The time that was used before the training loop started.
    """

    recipe: ClassificationRecipe
    label_count: Annotated[int | None, stored_as("labels")]
    data_fingerprint: Annotated[str, stored_as("data")]
    input_side: Annotated[int | None, stored_as("side")] = None
    pool_size: Annotated[int | None, stored_as("pool")] = None
    preparation_seconds: Annotated[float, stored_as("spent")] = 0


class ClassRunMetadata(StoredModel):
    """The contents of `run.json`, which marks a run as finished."""

    software_version: str
    recipe: ClassificationRecipe
    class_names: list[str]
    choices: list[str]
    steps: int
    seconds: float
    training_digests: Annotated[list[str], stored_as("learned")]
    """The digests of all images that the run was trained on, labelled or not."""


def read_run_metadata(run_directory: Path) -> ClassRunMetadata:
    """Read the metadata of a finished run. Raise InputError if `run_directory` does not hold one."""
    if (run_directory / RUN_METADATA_FILE).is_file():
        return read_json_model(ClassRunMetadata, run_directory / RUN_METADATA_FILE)
    if (run_directory / RUN_SPEC_FILE).exists():
        raise InputError(f"{run_directory} is not a finished run. Finish it with `classify train --resume`.")
    raise InputError(f"{run_directory} is not a finished run. Make one with `classify train`.")
