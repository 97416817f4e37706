"""The semi-supervised training core, which keypoints and classification share.

It implements two papers: UBPL (Wu, Pang and Huang) and BAPS (Zhao, Liu and Zhao). A suggested reading order:

- `task`: the interface that a task implements, and the types that cross it.
- `trainer`: the step loop. `callbacks` adds the metrics log, checkpoints and progress.
- `ubpl`: the loss of one step (UBPL equations 6 and 7), with `decorrelation` (equation 5).
- `pseudo_labels`: how pseudo-labels are made and selected (UBPL equations 2 to 4), with `balancing` and `mixture`.
- `methods`: one module for each unsupervised loss, such as Mean Teacher, FixMatch and BAPS.

`launch` can be imported without torch, so this module imports nothing.
"""
