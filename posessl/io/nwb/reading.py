"""Reading of an NWB file's predictions and labels, with h5py alone."""

from pathlib import Path

from posessl.errors import InputError
from posessl.io.hdf5_input import open_hdf5
from posessl.io.nwb.estimation import read_pose_estimations
from posessl.io.nwb.schema import find_children
from posessl.io.nwb.training import read_pose_training
from posessl.structures.pose_table import FileContents


def is_nwb_file(path: Path) -> bool:
    """Return whether `path` has the suffix of an NWB file."""
    return path.suffix.lower() == ".nwb"


def read_nwb(path: Path) -> FileContents:
    """Read the predictions and then the labels of all processing modules, with one table for each video."""
    with open_hdf5(path, "an NWB file") as file:
        modules = list(find_children(file.get("processing", {}), "ProcessingModule").values())
        tables = read_pose_estimations(modules, path.parent)
        for module in modules:
            for container in find_children(module, "PoseTraining").values():
                tables.extend(read_pose_training(container, path.parent))
        if not tables:
            raise InputError("The file has neither a PoseEstimation nor a PoseTraining container of ndx-pose.")
    return FileContents(tables)
