"""Mean Teacher (Tarvainen and Valpola, 2017)."""

from posessl.semisupervised.methods.method import Method


class MeanTeacher(Method):
    """The student and its teacher must agree on two views that are augmented equally strongly."""

    teacher_augmentation = "strong"
