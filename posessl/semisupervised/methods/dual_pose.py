"""DualPose (Xie et al., 2021), as the UBPL paper uses it."""

from posessl.semisupervised.methods.method import Method


class DualPose(Method):
    """The teacher's estimate on a weak view is the student's target on a strong view.

    The difference in strength keeps heatmap consistency from collapsing to empty heatmaps.
    """

    teacher_augmentation = "weak"
