"""Setting the regions, skipped ranges, scale and frame rate of a project's media."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from posessl.errors import InputError
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.frame_source import FrameSource
from posessl.project.directory import Project
from posessl.project.frame_links import link_frames_to_new_media
from posessl.project.recordings import Setup

ScaleArgument = tuple[Sequence[float], Sequence[float], float, str]
"""Two points (x, y) in pixels, the real length between them, and its unit."""

_UNIT_SPELLINGS = {"um": "µm", "μm": "µm"}  # The second key has a Greek mu, and the values have a micro sign.


def parse_setup(
    regions: Mapping[str, Sequence[int]] | None,
    skip: Sequence[str] | None,
    scale: ScaleArgument | None,
    rate: float | None,
) -> Setup:
    """Validate a user's setup values. The result's `model_fields_set` names those that are not None."""
    values = {
        "regions": regions,
        "skip": [skip] if isinstance(skip, str) else skip,
        "scale": _to_scale_values(scale) if scale else scale,
        "rate": rate,
    }
    try:
        return Setup.model_validate({key: value for key, value in values.items() if value is not None})
    except ValidationError as error:
        first_error = error.errors()[0]
        message = first_error["msg"].removeprefix("Value error, ")
        raise InputError(f"Invalid {first_error['loc'][0]}: {message}.") from error


def apply_setup(project: Project, setup: Setup, keys_by_path: Mapping[Path, Collection[str]]) -> dict[Path, Setup]:
    """Copy values of `setup` to media, atomically. Media that the project lacks are added.

    Args:
        project: The project to change.
        setup: The new values.
        keys_by_path: For each path, which of `SETUP_KEYS` it takes from `setup`.

    Returns:
        The resulting setup of each path.
    """
    setups = {}
    with project.edit_settings():
        for path, keys in keys_by_path.items():
            source = project.open_frame_source(path)
            _check_setup_fits(source, setup)
            project.register_media([source])
            entry = project.get_media_entry(compute_fingerprint(path))
            entry.copy_from(setup, keys)
            setups[path] = Setup.model_validate(entry.setup_values)
    link_frames_to_new_media(project, list(keys_by_path))
    return setups


def _to_scale_values(scale: ScaleArgument) -> dict[str, object]:
    unit = scale[3].lower()
    return {"ends": scale[:2], "length": scale[2], "unit": _UNIT_SPELLINGS.get(unit, unit)}


def _check_setup_fits(source: FrameSource, setup: Setup) -> None:
    if not source.is_sequential and (setup.regions or setup.skip or setup.rate):
        raise InputError(f"{source.path} is not a video, so it can have a scale, but no regions, skip or rate.")
    for box in setup.regions.values():
        source.check_box(box)
