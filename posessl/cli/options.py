"""The arguments and options that several commands share, and the parsers of structured option values."""

import re
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from posessl.errors import InputError

MEDIA_HELP = "Videos, image directories, directory trees of videos, or glob patterns."

ProjectArgument = Annotated[Path, Argument(help="The project directory.")]
MediaArgument = Annotated[list[Path], Argument(help=MEDIA_HELP)]
SourceArgument = Annotated[
    Path, Argument(help="A project or file of DeepLabCut, Lightning Pose, SLEAP, COCO, NWB, CSV or posessl.")
]
OutputArgument = Annotated[Path, Argument(help="The file or directory to write.")]
JsonOption = Annotated[bool, Option("--json", help="Print the result as JSON.")]

# Selecting and running a model.
RunOption = Annotated[str | None, Option(help="The name of the run to use. The default is the active run.")]
EnsembleOption = Annotated[bool, Option("--ensemble", help="Use the ensemble instead of the faster student.")]
DeviceOption = Annotated[
    Literal["auto", "cpu", "cuda", "mps", "reference"],
    Option(help="The device that runs the models. The value reference selects torch in fp32 on the CPU."),
]

# Evaluation.
TruthOption = Annotated[
    Path | None, Option(metavar="SOURCE", help="Score against these labels, in any format that import reads.")
]
SplitOption = Annotated[Path | None, Option(help="A JSON file that splits the frames of --truth, as for import.")]
OnOption = Annotated[Literal["test", "validation"] | None, Option(help="Score the frames in this part of the split.")]

# Training.
MinutesOption = Annotated[float | None, Option(help="The time budget for all of training. The default is 5.")]
StepsOption = Annotated[int | None, Option(help="A budget in steps instead of time, which makes a run reproducible.")]
BranchesOption = Annotated[int | None, Option(help="The number of networks in the ensemble. The default is 2.")]
UbplOption = Annotated[bool | None, Option("--ubpl/--no-ubpl", help="Set whether the branches teach each other.")]
SeedOption = Annotated[int | None, Option(help="The random seed. The default is 0.")]
ConfigOption = Annotated[
    str | None, Option(metavar="RECIPE", help="A recipe's TOML file, or the name of a preset such as scratch.")
]
SetOption = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Override a recipe key. This can be repeated.")
]
ResumeOption = Annotated[bool, Option("--resume", help="Resume the run that was interrupted.")]

# Writing results.
FormatOption = Annotated[
    str | None,
    Option(
        help="The output format: hdf5, csv, deeplabcut, lightning-pose, sleap, sleap-analysis, sleap-csv, coco or nwb, "
        "and for export also model or onnx. The default is inferred from the suffix of OUT."
    ),
]
LabelsOption = Annotated[bool, Option("--labels", help="Write only the labels that people made, with no predictions.")]
OverwriteOption = Annotated[bool, Option("--overwrite", help="Replace existing files.")]
SmoothOption = Annotated[bool, Option("--smooth", help="Also smooth a video's points over time.")]

_REGION_PATTERN = r"(?P<name>[^=]+)=" + ",".join([r" *(\d{1,9}) *"] * 4)
_SCALE_PATTERN = ",".join([r" *(-?\d+(?:\.\d+)?) *"] * 5) + r"(?P<unit>[^\W\d]+) *"


def parse_overrides(assignments: list[str] | None) -> dict[str, str]:
    """Parse the KEY=VALUE `assignments` of --set."""
    overrides = {}
    for assignment in assignments or []:
        key, separator, value = assignment.partition("=")
        if not separator:
            raise InputError(f"--set must have the form KEY=VALUE, such as training.ema=0.99; got {assignment!r}.")
        overrides[key.strip()] = value.strip()
    return overrides


def parse_regions(regions: list[str]) -> dict[str, list[int]]:
    """Parse the NAME=LEFT,TOP,WIDTH,HEIGHT values of --region into each region's box, by name."""
    boxes: dict[str, list[int]] = {}
    for region in regions:
        match = re.fullmatch(_REGION_PATTERN, region)
        if match is None or match["name"].strip() in boxes:
            raise InputError(
                f"--region must have the form NAME=LEFT,TOP,WIDTH,HEIGHT, with each name used once; got {region!r}."
            )
        name, *coordinates = match.groups()
        boxes[name.strip()] = [int(coordinate) for coordinate in coordinates]
    return boxes


def parse_scale(scale: str) -> tuple[list[float], list[float], float, str]:
    """Parse the value of --scale into two (x, y) points, the distance between them, and its unit."""
    match = re.fullmatch(_SCALE_PATTERN, scale)
    if match is None:
        raise InputError(f"--scale must be two points and their distance, such as 20,30,420,30,40cm; got {scale!r}.")
    start_x, start_y, end_x, end_y, length = (float(number) for number in match.groups()[:-1])
    return [start_x, start_y], [end_x, end_y], length, match["unit"]
