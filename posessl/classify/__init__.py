"""Semi-supervised image classification: `train`, `predict` and `evaluate`.

`api` defines those three functions, and `training` and `prediction` are their workflows. None of them imports torch
until a network is needed. `task` connects classification to `posessl.semisupervised`.
"""

from posessl.classify.api import evaluate, predict, train

__all__ = ["evaluate", "predict", "train"]
