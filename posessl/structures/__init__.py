"""Value types that every layer shares: skeletons, labels, predictions, pose tables and frame records.

A *pose array* has the shape (frames, animals, keypoints, 2). It holds x then y in the frame's pixels, and NaN for a
keypoint that has no position. A *label* is made by a person and a *prediction* by a model.
"""
