"""Semi-supervised methods, each of which defines how a branch learns from unlabelled data.

To add one, subclass `Method` in a new module, and list it in `METHODS` and in a recipe's `supported_methods`.
"""

from posessl.semisupervised.methods.baps import Baps
from posessl.semisupervised.methods.dual_pose import DualPose
from posessl.semisupervised.methods.fixmatch import FixMatch
from posessl.semisupervised.methods.mean_teacher import MeanTeacher
from posessl.semisupervised.methods.method import Method
from posessl.semisupervised.methods.supervised import Supervised

METHODS: dict[str, Method] = {
    "baps": Baps(),
    "dual-pose": DualPose(),
    "fixmatch": FixMatch(),
    "mean-teacher": MeanTeacher(),
    "supervised": Supervised(),
}


def get_method(name: str) -> Method:
    """Return the method that the recipe key `training.method` calls `name`."""
    return METHODS[name]
