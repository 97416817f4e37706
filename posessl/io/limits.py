"""Limits on the contents of input files that apply to several formats."""

MAX_FRAME_INDEX = 1e9
"""A frame index beyond this is treated as a sign of a damaged file."""
