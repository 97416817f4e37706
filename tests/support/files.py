"""Reading files independently of posessl's own readers."""

from pathlib import Path

import h5py
import numpy as np


def snapshot_files(directory: Path) -> dict[Path, bytes]:
    """Return the bytes of every file below `directory`, except lock files."""
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file() and path.name != ".lock"}


def read_dataset(path: Path, name: str = "keypoints") -> np.ndarray:
    """Return the dataset `name` of an HDF5 file."""
    with h5py.File(path) as file:
        return file[name][()]


def read_datasets(path: Path) -> dict[str, np.ndarray]:
    """Return every top-level dataset of an HDF5 file, by name."""
    with h5py.File(path) as file:
        return {name: dataset[()] for name, dataset in file.items()}


def compute_errors(result_path: Path, truth: np.ndarray) -> np.ndarray:
    """Return the distance in pixels from each point of a result file to `truth`."""
    return np.linalg.norm(read_dataset(result_path) - truth, axis=-1)
