"""Decoding videos, image directories and TIFF stacks into indexed frames, and operations on their pixels.

A frame is a uint8 array of shape (height, width, 1) for grayscale or (height, width, 3) for RGB. `FrameSource` is the
one interface to all media, and `discovery.open_frame_source` opens any of them.
"""
