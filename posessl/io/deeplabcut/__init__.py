"""DeepLabCut's projects and tables, and those of Lightning Pose, which uses the same table layout."""
