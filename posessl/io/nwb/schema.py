"""The parts of the ndx-pose schema that predictions and labels share."""

import re
from collections.abc import Sequence

import h5py

from posessl.io.hdf5_input import decode_string, read_array, read_strings
from posessl.io.names import make_names_unique
from posessl.structures.skeleton import Skeleton

SINGLE_ANIMAL_CONTAINER_NAME = "PoseEstimation"
"""The name under which other programs look for the poses of a single animal."""
_RESERVED_NAMES = [
    "description", "nodes", "edges", "scorer", "source_software", "source_video", "Skeletons", "Skeleton", ".",
]  # fmt: skip


def find_children(group: h5py.Group, neurodata_type: str) -> dict[str, h5py.Group]:
    """Return the direct subgroups of `group` that have the given NWB type, by name."""
    return {
        name: member
        for name, member in group.items()
        if isinstance(member, h5py.Group) and decode_string(member.attrs.get("neurodata_type")) == neurodata_type
    }


def read_skeleton(container: h5py.Group) -> Skeleton:
    """Read the skeleton of a `PoseEstimation` or a `SkeletonInstance`."""
    # ndx-pose 0.1 has no Skeleton type, and stores nodes and edges in the container itself.
    group = next(iter(find_children(container, "Skeleton").values()), container)
    nodes = read_strings(group["nodes"]) if "nodes" in group else []
    edges = read_array(group["edges"]).reshape(-1, 2).tolist() if "edges" in group else []
    return Skeleton(tuple(nodes), tuple((nodes[start], nodes[end]) for start, end in edges))


def sanitize_names(names: Sequence[str]) -> list[str]:
    """Return unique NWB object names, which have no slash or colon and differ from a container's own members."""
    cleaned_names = [re.sub("[/:]", "_", name) for name in names]
    return make_names_unique([*_RESERVED_NAMES, *cleaned_names])[len(_RESERVED_NAMES) :]
