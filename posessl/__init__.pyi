from . import classify
from .api.demo import demo
from .api.evaluation import compare_runs, evaluate
from .api.exchange import convert, export, import_labels
from .api.prediction import label
from .api.predictor import Predictor
from .api.projects import add, find, init, setup, status
from .api.rendering import render
from .api.runs import delete_run, name_run, pin_run, unpin_run
from .api.skeleton import add_keypoints, confirm_pairs, remove_keypoint, rename_keypoint, set_edges
from .api.suggestion import suggest
from .api.training import train
from .errors import InputError
from .version import __version__

__all__ = [
    "InputError",
    "Predictor",
    "__version__",
    "add",
    "add_keypoints",
    "classify",
    "compare_runs",
    "confirm_pairs",
    "convert",
    "delete_run",
    "demo",
    "evaluate",
    "export",
    "find",
    "import_labels",
    "init",
    "label",
    "name_run",
    "pin_run",
    "remove_keypoint",
    "rename_keypoint",
    "render",
    "set_edges",
    "setup",
    "status",
    "suggest",
    "train",
    "unpin_run",
]
