"""Pure functions that post-process the trajectories of keypoints."""
