"""Projects that are labelled with a synthetic scene's truth."""

from collections.abc import Iterable
from pathlib import Path

from posessl.datasets.synthetic import SyntheticScene
from posessl.project.directory import Project
from posessl.project.label_store import Revision
from posessl.structures.labels import Label
from posessl.workflows import demo

TINY_OVERRIDES = {"network.pretrained": False, "network.width": 16, "views.input_size": 64}
"""Recipe overrides for runs that have to work but need not be accurate. They need no download."""
QUICK_OVERRIDES = TINY_OVERRIDES | {"network.encoder": "test_resnet", "views.crop": 0}
"""The cheapest real run: timm's smallest ResNet, and no detector."""
CONVERGING_OVERRIDES = {"network.encoder": "test_resnet", "network.width": 32, "views.input_size": 64}
CONVERGING_STEPS = 300
"""With the `scratch` preset and `CONVERGING_OVERRIDES`, this many steps give an error of about one pixel.

With 200, an empty arena still gets positions.
"""


def create_labelled_project(
    directory: Path, video_path: Path, scene: SyntheticScene, frame_indices: Iterable[int]
) -> Path:
    """Create a project for the scene's video with `frame_indices` labelled, and return `directory`."""
    demo.create_labelled_project(directory, video_path, scene, list(frame_indices))
    return directory


def label_pending_frames(project_directory: Path, scene: SyntheticScene) -> None:
    """Label every stored frame that has no label with the scene's truth, as a person would in the review app."""
    with Project(project_directory).open_label_store(write=True) as store:
        for revision in store.get_latest_revisions():
            if revision.label.is_empty:
                label = Label.from_points(scene.truth[revision.frame.frame_index])
                store.add_revision(revision.frame.id, label, "synthetic truth")


def read_revisions(project_directory: Path) -> list[Revision]:
    """Return the latest revision of every stored frame."""
    with Project(project_directory).open_label_store() as store:
        return store.get_latest_revisions()
