"""The registry of file formats.

To add a format, write a module in this package with three functions, as `coco` has: one that recognizes a file, one
that reads it and one that writes it. Then add a `FileFormat` to `FORMATS`, and name the format in the message of
`sources` that lists what posessl reads. The round-trip tests and the fuzzer run on every entry of `FORMATS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from posessl.errors import InputError
from posessl.io import coco, hdf5, plain_csv
from posessl.io.deeplabcut import reading as deeplabcut_reading
from posessl.io.deeplabcut import writing as deeplabcut_writing
from posessl.io.features import Feature, describe_lost_features
from posessl.io.nwb import reading as nwb_reading
from posessl.io.nwb import writing as nwb_writing
from posessl.io.sleap import analysis_csv, analysis_hdf5
from posessl.io.sleap import reading as sleap_reading
from posessl.io.sleap import writing as sleap_writing
from posessl.structures.pose_table import DEFAULT_FRAME_RATE, FileContents, PoseTable

type Writer = Callable[[Path, list[PoseTable]], None]

_PROJECT_FEATURES = frozenset({Feature.EDGES, Feature.LABEL_SOURCE, Feature.LABELLED_IMAGES})
"""What a directory of labels and their images stores, beyond the features of a single file."""


@dataclass(frozen=True)
class Reader:
    """The functions that recognize and read one format."""

    can_read: Callable[[Path], bool]
    read: Callable[[Path], FileContents]
    is_fallback: bool = False
    """Whether `can_read` may accept files of other formats, so that it must be tried after their readers."""


@dataclass(frozen=True)
class FileFormat:
    """A file format: how to read and write it, and what it can store."""

    name: str
    """The value of `--format`."""
    suffixes: tuple[str, ...]
    """The file suffixes, of which the first is the default."""
    reader: Reader
    write: Writer
    features: frozenset[Feature]
    """The features that a file stores."""
    holds_multiple_media: bool = False
    """Whether one file can hold the tables of several videos or image sets."""
    write_project: Writer | None = None
    """The function that writes labels as the other tool's project directory, if that tool has projects."""
    references_images: bool = False
    """Whether a file refers to images and states their sizes, so that labels go in a directory with their images."""
    requires_times: bool = False
    """Whether a file must have a time for each frame."""

    def describe_losses(self, tables: list[PoseTable], as_project: bool = False) -> list[str]:
        """Describe what `tables` contain and this format cannot store.

        Args:
            tables: The tables to write.
            as_project: Whether they are written as a directory of labels with their images.
        """
        supported_features = set(self.features)
        if as_project:
            supported_features |= _PROJECT_FEATURES
        if self.write_project and all(deeplabcut_writing.is_label_table(table) for table in tables):
            supported_features.add(Feature.LABEL_SOURCE)
        losses = describe_lost_features(tables, supported_features)
        if self.requires_times and not all(table.has_measured_timestamps for table in tables):
            losses.append(f"true times: they are assumed, at {DEFAULT_FRAME_RATE} frames a second if no rate is known")
        return losses


_PLAIN_CSV_FEATURES = frozenset(
    {
        Feature.RADIUS,
        Feature.TIMESTAMPS,
        Feature.LABEL_SOURCE,
        Feature.MIXED_SOURCE_POSES,
        Feature.ACCEPTED_LABELS,
        Feature.OCCLUSION,
        Feature.ABSENCE,
        Feature.FILE_NAMES,
        Feature.UNITS,
        Feature.REGIONS,
    }
)
_HDF5_FEATURES = _PLAIN_CSV_FEATURES | {
    Feature.EDGES,
    Feature.UNIQUE_KEYPOINTS,
    Feature.SMOOTHED_POINTS,
    Feature.IDENTITY_UNCERTAINTY,
    Feature.SKIPPED_FRAMES,
}
# This reader comes last and accepts any remaining CSV file, so that it can report what is wrong with it.
_DEEPLABCUT_READER = Reader(
    deeplabcut_reading.is_deeplabcut_source, deeplabcut_reading.read_deeplabcut, is_fallback=True
)

DEFAULT_FORMAT = FileFormat(
    name="hdf5",
    suffixes=(".h5", ".hdf5"),
    reader=Reader(hdf5.is_result_file, hdf5.read_result_contents),
    write=hdf5.export_result,
    features=_HDF5_FEATURES,
)
FORMATS = (
    DEFAULT_FORMAT,
    FileFormat(
        name="csv",
        suffixes=(".csv",),
        reader=Reader(plain_csv.is_plain_csv, plain_csv.read_plain_csv, is_fallback=True),
        write=plain_csv.write_plain_csv,
        features=_PLAIN_CSV_FEATURES,
        holds_multiple_media=True,
    ),
    FileFormat(
        name="deeplabcut",
        suffixes=(".h5", ".csv"),
        reader=_DEEPLABCUT_READER,
        write=deeplabcut_writing.write_deeplabcut_table,
        features=frozenset({Feature.FILE_NAMES, Feature.UNIQUE_KEYPOINTS}),
        write_project=deeplabcut_writing.write_deeplabcut_project,
    ),
    FileFormat(
        name="lightning-pose",
        suffixes=(".csv",),
        reader=_DEEPLABCUT_READER,
        write=deeplabcut_writing.write_lightning_pose_table,
        features=frozenset({Feature.FILE_NAMES}),
        write_project=deeplabcut_writing.write_lightning_pose_project,
    ),
    FileFormat(
        name="sleap",
        suffixes=(".slp",),
        reader=Reader(sleap_reading.is_slp_file, sleap_reading.read_slp),
        write=sleap_writing.write_slp,
        features=frozenset(
            {Feature.EDGES, Feature.FLIP_PAIRS, Feature.LABEL_SOURCE, Feature.FILE_NAMES, Feature.LABELLED_IMAGES}
        ),
        holds_multiple_media=True,
    ),
    FileFormat(
        name="sleap-analysis",
        suffixes=(".h5",),
        reader=Reader(analysis_hdf5.is_analysis_hdf5, analysis_hdf5.read_analysis_hdf5),
        write=analysis_hdf5.write_analysis_hdf5,
        features=frozenset({Feature.EDGES}),
    ),
    FileFormat(
        name="sleap-csv",
        suffixes=(".csv",),
        reader=Reader(analysis_csv.is_analysis_csv, analysis_csv.read_analysis_csv),
        write=analysis_csv.write_analysis_csv,
        features=frozenset(),
    ),
    FileFormat(
        name="coco",
        suffixes=(".json",),
        reader=Reader(coco.is_coco_file, coco.read_coco),
        write=coco.write_coco,
        features=frozenset(
            {Feature.EDGES, Feature.LABEL_SOURCE, Feature.OCCLUSION, Feature.FILE_NAMES, Feature.ANIMAL_TYPES}
        ),
        holds_multiple_media=True,
        references_images=True,
    ),
    FileFormat(
        name="nwb",
        suffixes=(".nwb",),
        reader=Reader(nwb_reading.is_nwb_file, nwb_reading.read_nwb),
        write=nwb_writing.write_nwb,
        features=frozenset({Feature.TIMESTAMPS, Feature.EDGES, Feature.UNITS}),
        requires_times=True,
    ),
)
"""All formats. If several share a suffix, the first is the default for that suffix."""

_FORMAT_ALIASES = {"dlc": "deeplabcut", "slp": "sleap"}


def find_reader(path: Path) -> Reader | None:
    """Return the first reader that recognizes `path`, with the fallback readers last."""
    readers = sorted((file_format.reader for file_format in FORMATS), key=lambda reader: reader.is_fallback)
    return next((reader for reader in dict.fromkeys(readers) if reader.can_read(path)), None)


def resolve_format(output_path: Path, format_name: str | None) -> FileFormat:
    """Return the format named `format_name`, or else the first with `output_path`'s suffix, or else the default."""
    if format_name is None:
        for file_format in FORMATS:
            if output_path.suffix.lower() in file_format.suffixes and not output_path.is_dir():
                return file_format
        return DEFAULT_FORMAT
    canonical_name = _FORMAT_ALIASES.get(format_name.lower(), format_name.lower())
    for file_format in FORMATS:
        if file_format.name == canonical_name:
            return file_format
    format_names = ", ".join(file_format.name for file_format in FORMATS)
    raise InputError(f"There is no format {format_name!r}. The formats are: {format_names}.")


def is_file_destination(output_path: Path, file_format: FileFormat) -> bool:
    """Return whether `output_path` names a file and not a directory. A file's suffix must suit `file_format`."""
    if output_path.is_dir():
        return False
    suffix = output_path.suffix.lower()
    has_known_suffix = any(suffix in known_format.suffixes for known_format in FORMATS)
    if not (output_path.is_file() or has_known_suffix):
        return False
    if suffix not in file_format.suffixes:
        expected_suffixes = " or ".join(file_format.suffixes)
        raise InputError(
            f"A file of the format {file_format.name} ends in {expected_suffixes}; {output_path} does not."
        )
    return True
