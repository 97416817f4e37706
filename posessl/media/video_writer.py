"""Writing H.264 videos that a browser can play."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from posessl.filesystem import atomic_write

_TIME_BASE = Fraction(1, 90_000)
_OVERLAY_COMMENT = "posessl overlay"


def write_video(
    path: Path, frames: Iterable[tuple[float, np.ndarray]], frame_rate: Fraction, is_overlay: bool = False
) -> None:
    """Write an MP4 file atomically. H.264 needs an even width and height, so an odd one is padded by a pixel.

    Args:
        path: The file to write.
        frames: Pairs of a time in seconds and an RGB image. All images have the same size.
        frame_rate: The nominal frames per second.
        is_overlay: Whether to mark the file so that `is_overlay_video` recognizes it.
    """
    with (
        atomic_write(path) as partial_path,
        av.open(f"file:{partial_path}", "w", format="mp4", options={"movflags": "faststart"}) as container,
    ):
        if is_overlay:
            container.metadata["comment"] = _OVERLAY_COMMENT
        stream = container.add_stream("libx264", frame_rate, {"preset": "veryfast", "crf": "20"})
        assert isinstance(stream, av.VideoStream)
        codec = stream.cctx
        codec.pix_fmt = "yuv420p"
        codec.time_base = _TIME_BASE
        codec.thread_type = "AUTO"
        timestamp = -1
        for frame_index, (seconds, image) in enumerate(frames):
            image = cv2.copyMakeBorder(image, 0, image.shape[0] % 2, 0, image.shape[1] % 2, cv2.BORDER_REPLICATE)
            if frame_index == 0:
                codec.height, codec.width = image.shape[:2]
            timestamp = max(timestamp + 1, round(seconds / _TIME_BASE))  # Timestamps must increase strictly.
            planes: np.ndarray = cv2.cvtColor(image, cv2.COLOR_RGB2YUV_I420)
            frame = av.VideoFrame.from_ndarray(planes, format="yuv420p")
            frame.pts = timestamp
            frame.time_base = _TIME_BASE
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def is_overlay_video(path: Path) -> bool:
    """Return whether `path` is a rendered overlay, which is safe to overwrite, and not somebody's recording."""
    try:
        with av.open(f"file:{path}", format="mp4") as container:
            return container.metadata.get("comment") == _OVERLAY_COMMENT
    except av.FFmpegError:
        return False
