"""Writing of an NWB file through pynwb, which is an optional dependency."""

import uuid
import warnings
from datetime import datetime
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_output import create_hdf5
from posessl.io.nwb.schema import SINGLE_ANIMAL_CONTAINER_NAME, sanitize_names
from posessl.structures.pose_table import PoseTable
from posessl.structures.units import METERS_PER_UNIT
from posessl.version import __version__


def write_nwb(path: Path, tables: list[PoseTable]) -> None:
    """Write one table, with a `PoseEstimation` for each animal and a row for every frame."""
    try:
        import ndx_pose
        import pynwb
    except ImportError as error:
        raise InputError('Writing NWB needs more packages: pip install "posessl[nwb]".') from error

    table = tables[0].to_dense()
    keypoint_names = table.skeleton.keypoints
    # The data stays in pixels. NWB multiplies it by `conversion` to get the stated unit.
    meters_per_pixel = table.units.pixel_size * METERS_PER_UNIT.get(table.units.unit, 0)

    nwb_file = pynwb.NWBFile("Poses from posessl", str(uuid.uuid4()), datetime.now().astimezone())
    edges = np.array(table.skeleton.get_edge_indices(), np.uint16).reshape(-1, 2)
    skeleton = ndx_pose.Skeleton(name="Skeleton", nodes=list(keypoint_names), edges=edges if len(edges) else None)
    module = nwb_file.create_processing_module("behavior", "Pose estimates")
    module.add(ndx_pose.Skeletons(skeletons=[skeleton]))
    camera = nwb_file.create_device("camera")
    video = pynwb.image.ImageSeries(
        name="video", timestamps=table.times, external_file=[table.origin.media], starting_frame=[0], format="external"
    )
    nwb_file.add_acquisition(video)

    container_names = [SINGLE_ANIMAL_CONTAINER_NAME] if len(table.animals) == 1 else sanitize_names(table.animals)
    for animal_index, container_name in enumerate(container_names):
        keypoint_series = [
            ndx_pose.PoseEstimationSeries(
                name=series_name,
                data=table.predictions.points[:, animal_index, keypoint_index],
                unit="meters" if meters_per_pixel else "pixels",
                conversion=meters_per_pixel or 1.0,
                reference_frame="(0, 0) is the centre of the top-left pixel; x runs right and y down.",
                timestamps=video,
                confidence=table.predictions.confidence[:, animal_index, keypoint_index],
            )
            for keypoint_index, series_name in enumerate(sanitize_names(keypoint_names))
        ]
        container = ndx_pose.PoseEstimation(
            name=container_name,
            pose_estimation_series=keypoint_series,
            description=f"Animal {animal_index + 1}: {table.animals[animal_index]}",
            source_video=video,
            device=camera,
            source_software="posessl",
            source_software_version=__version__,
            skeleton=skeleton,
        )
        module.add(container)

    with (
        warnings.catch_warnings(action="ignore"),  # pynwb warns that the partial file's name lacks the suffix .nwb.
        create_hdf5(path) as hdf5_file,
        pynwb.NWBHDF5IO(file=hdf5_file, mode="w") as nwb_io,
    ):
        nwb_io.write(nwb_file)
