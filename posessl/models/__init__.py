"""The keypoint models, as `torch.nn.Module`s.

- `spec`: `ModelSpec`, from which a network is built.
- `backbones` and `networks`: from images to heatmap logits.
- `heads`, `heatmaps` and `peaks`: the losses on heatmaps, and their decoding.
- `estimators`: trained networks and decoding in one module, from images to keypoints.
- `student` and `pruning`: the output of a distilled network, and its initialization from a teacher.
- `serialization` and `export`: an estimator as a weights file, and as a graph for other runtimes.
"""
