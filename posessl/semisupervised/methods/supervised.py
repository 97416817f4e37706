"""The supervised baseline."""

from posessl.semisupervised.methods.method import Method


class Supervised(Method):
    """Training on labels alone. The teacher still averages the student's weights, and is the model that is kept."""

    uses_unlabelled_data = False
