"""Frame-exact video decoding.

Frame N is the Nth picture in presentation order. One pass over the packets, without decoding, lists their timestamps,
and a decoded picture is identified by its timestamp. So variable frame rates and wrong headers have no effect, seeking
is exact, and a damaged frame shifts no other frame's index.
"""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from posessl.errors import InputError
from posessl.filesystem import atomic_write
from posessl.geometry.affine import Size
from posessl.media.images import MAX_PIXELS
from posessl.media.lazy_frame import LazyFrame
from posessl.media.selection import SELECT_ALL, Box, Selection
from posessl.media.thumbnails import sample_evenly

VIDEO_SUFFIXES = {
    ".264", ".avi", ".flv", ".h264", ".h265", ".hevc", ".m2ts", ".m4v", ".mjpeg", ".mjpg", ".mkv", ".mov",
    ".mp4", ".mpeg", ".mpg", ".mts", ".ogv", ".ts", ".webm", ".wmv",
}  # fmt: skip
MIN_FRAMES_TO_CACHE_INDEX = 20_000

# FFmpeg detects the format from the content, and would follow a playlist named like a video to other files or hosts.
_OPEN_OPTIONS = {
    "protocol_whitelist": "file",
    "format_whitelist": "asf,avi,flv,h264,hevc,jpeg_pipe,matroska,mjpeg,mov,mpeg,mpegts,mpegvideo,ogg",
}
_FALLBACK_FRAME_RATE = Fraction(25)
_PROGRESSIVE_FIELD_ORDER = 1
"""FFmpeg's AV_FIELD_PROGRESSIVE."""
_DROPPED_FRAME_INTERVAL_RATIO = 1.5
"""An interval between frames that exceeds the median by this factor is a gap of dropped frames."""
_DECODED_PIXELS_PER_SAMPLE = 4_000_000
"""The decoding budget of `sample_frame_indices` for each frame that it returns."""
_MIN_SEEKABLE_KEYFRAMES = 8

_IndexedFrames = Iterator[tuple[int, av.VideoFrame]]


class Video:
    """A video file as a `FrameSource`, which documents the attributes that are not listed here.

    Args:
        path: The video file.
        index_path: A file in which a long video's packet index is cached, to avoid the pass over its packets.
        selection: The region and the skipped ranges.

    Attributes:
        size: The (width, height) at which a player shows the frames.
    """

    is_sequential = True
    files = None

    def __init__(self, path: Path, index_path: Path | None = None, selection: Selection = SELECT_ALL) -> None:
        self.path = path
        self.selection = selection
        self._thread_count = 0
        with self._open_container() as container:
            stream = container.streams.video[0]
            _check_stream(stream, path)
            frame_rate = stream.average_rate or stream.guessed_rate or _FALLBACK_FRAME_RATE
            self.frame_rate = Fraction(frame_rate.numerator, frame_rate.denominator)
            self._pixel_aspect_ratio = stream.sample_aspect_ratio or 1
            has_timestamp, timestamps, is_keyframe = _load_packet_index(container, index_path).T
            # AVI timestamps are in decoding order, which differs from presentation order if there are B-frames.
            is_in_decoding_order = container.format.name == "avi" and stream.cctx.has_b_frames
            time_base = float(stream.time_base or 0)

        are_timestamps_unique = bool(has_timestamp.all() and np.diff(np.sort(timestamps)).all())
        self._has_usable_timestamps = are_timestamps_unique and not is_in_decoding_order
        self.times_assumed = not self._has_usable_timestamps
        if self._has_usable_timestamps:
            presentation_order = np.argsort(timestamps)
            self._timestamps = timestamps[presentation_order]
            self._keyframe_indices = np.union1d([0], np.flatnonzero(is_keyframe[presentation_order])).astype(int)
            self.times = (self._timestamps - self._timestamps[:1]) * time_base
        else:  # Frames can be identified only by counting them, so every read starts at frame 0.
            self._timestamps = timestamps.copy()
            self._keyframe_indices = np.zeros(1, int)
            self.times = np.arange(len(timestamps)) / float(self.frame_rate)
        self.is_included = selection.compute_frame_mask(self.times)
        self.size = self._read_first_frame_size()
        if selection.box:
            self.check_box(selection.box)

    def __len__(self) -> int:
        return len(self._timestamps)

    @cached_property
    def measured_frame_rate(self) -> float:
        """The frames per second according to the timestamps, ignoring the gaps of dropped frames."""
        intervals = np.diff(self.times)
        if not len(intervals):
            return float(self.frame_rate)
        is_regular = intervals <= _DROPPED_FRAME_INTERVAL_RATIO * np.median(intervals)
        return 1 / float(intervals[is_regular].mean())

    @property
    def has_non_square_pixels(self) -> bool:
        """Whether frames are shown at another width than they are stored at."""
        return self._pixel_aspect_ratio != 1

    def read_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, np.ndarray]]:
        """Yield (frame index, image) in ascending order, masked to the region, omitting undecodable frames."""
        for frame_index, frame in self.read_lazy_frames(frame_indices, grayscale):
            yield frame_index, self.selection.mask_image(frame.full_image)

    def read_lazy_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, LazyFrame]]:
        """Yield the frames of `read_frames` unmasked and unconverted, for callers that need only a part of each."""
        with self._open_container() as container:
            codec = container.streams.video[0].cctx
            codec.thread_type = "AUTO"
            codec.thread_count = self._thread_count
            if frame_indices is None:
                frames = self._decode_forward(container)
            else:
                frames = self._decode_selected(container, _sort_indices(frame_indices))
            for frame_index, frame in frames:
                display_width = round(frame.width * self._pixel_aspect_ratio)
                yield frame_index, LazyFrame(self.path, frame, display_width, grayscale)

    def read_frame_sizes(self) -> list[Size]:
        """Return `size` once for each frame."""
        return [self.size] * len(self)

    def sample_frame_indices(self, count: int) -> list[int]:
        """Return up to `count` included frames from all over the video.

        In a long video they lie shortly after keyframes, so that the time to read them is proportional to `count` and
        not to the video's length.
        """
        candidates = np.flatnonzero(self.is_included)
        width, height = self.size
        frame_budget = count * max(2, _DECODED_PIXELS_PER_SAMPLE // (width * height))
        keyframes = self._keyframe_indices
        if len(keyframes) < _MIN_SEEKABLE_KEYFRAMES:  # Nearly every frame before a sample has to be decoded.
            return sample_evenly(candidates[: 10 * frame_budget], count)
        keyframe_distances = candidates - keyframes[np.searchsorted(keyframes, candidates, "right") - 1]
        max_distance = frame_budget // min(len(keyframes), max(count, 1))
        cheap_candidates = candidates[keyframe_distances <= max_distance]
        return sample_evenly(cheap_candidates if len(cheap_candidates) else candidates, count)

    def find_keyframe(self, frame_index: int) -> int:
        """Return the index of the last keyframe at or before `frame_index`, where decoding must start."""
        return int(self._keyframe_indices[self._find_gop(frame_index)])

    def get_prefetch_range(self, frame_index: int, behind: int, ahead: int, max_bytes: int) -> range:
        """Return `frame_index` with up to `behind` frames since its keyframe and `ahead` frames within `max_bytes`."""
        width, height = self.size
        ahead = min(ahead, max_bytes // (3 * width * height))
        start = max(self.find_keyframe(frame_index), frame_index - behind)
        return range(start, min(frame_index + ahead + 1, len(self)))

    def set_decoder_threads(self, thread_count: int) -> None:
        """Set the number of decoder threads for later reads. The default, 0, is one on each core."""
        self._thread_count = thread_count

    def check_box(self, box: Box) -> None:
        """Raise `InputError` unless the region `box` fits in the frames."""
        left, top, box_width, box_height = box
        width, height = self.size
        if left + box_width > width or top + box_height > height:
            raise InputError(
                f"The region {list(box)} (left, top, width, height) does not fit in the "
                f"{width}×{height} frames of {self.path}."
            )

    def _read_first_frame_size(self) -> Size:
        first_frame = next(self.read_frames(grayscale=True), None) if len(self) else None
        if first_frame is None:
            raise InputError(f"No frame of {self.path} can be decoded. The file is damaged or empty.")
        _, image = first_frame
        return image.shape[1], image.shape[0]

    def _find_gop(self, frame_index: int) -> int:
        """Return the index of the group of pictures (a keyframe and the frames up to the next) that has a frame."""
        return int(np.searchsorted(self._keyframe_indices, frame_index, "right")) - 1

    def _find_frame_index(self, timestamp: int | None) -> int:
        """Return the index of the first frame at or after `timestamp`."""
        return int(np.searchsorted(self._timestamps, timestamp or 0))

    def _decode_selected(self, container: InputContainer, frame_indices: Sequence[int]) -> _IndexedFrames:
        """Decode the ascending `frame_indices`, seeking whenever the next one's keyframe lies ahead."""
        requested = frame_indices if isinstance(frame_indices, range) else set(frame_indices)
        frames = self._decode_forward(container, requested)
        current_index = -1
        frame = None
        if frame_indices and self.find_keyframe(frame_indices[0]) > 0:
            # Only the first packet names the encoder. Unless the decoder has seen it, old x264's frames are corrupted.
            list(_decode_packets(container.streams.video[0].cctx, islice(_demux_packets(container), 1)))
        for frame_index in frame_indices:
            gop_index = self._find_gop(frame_index)
            if self._keyframe_indices[gop_index] > current_index + 1:
                frames, current_index, frame = self._seek_to_gop(container, gop_index, requested)
            while current_index < frame_index:
                current_index, frame = next(frames, (len(self), None))
            if current_index == frame_index and frame is not None:
                yield frame_index, frame

    def _seek_to_gop(
        self, container: InputContainer, gop_index: int, requested: Container[int]
    ) -> tuple[_IndexedFrames, int, av.VideoFrame | None]:
        """Seek to the keyframe of `gop_index` or earlier.

        Some containers seek past the target, so this retries from ever earlier keyframes, and at last from before the
        start of the video.

        Returns:
            The frames after the first decoded one, and the first one's index and picture.
        """
        backoff = 0
        while True:
            offset_before_start = 0 if backoff <= gop_index else int(self._timestamps[-1] - self._timestamps[0])
            keyframe_index = self._keyframe_indices[max(gop_index - backoff, 0)]
            timestamp = int(self._timestamps[keyframe_index]) - offset_before_start
            container.seek(timestamp, stream=container.streams.video[0])
            frames = self._decode_forward(container, requested)
            frame_index, frame = next(frames, (len(self), None))
            if frame_index <= self._keyframe_indices[gop_index] or offset_before_start:
                return frames, frame_index, frame
            backoff = 2 * backoff + 1

    def _decode_forward(self, container: InputContainer, requested: Container[int] | None = None) -> _IndexedFrames:
        """Decode from the container's current position. Frames that are not in `requested` may be omitted."""
        codec = container.streams.video[0].cctx
        packets = _demux_packets(container)
        # An HEVC picture marked as non-reference may still be a reference, and an interlaced one may span two packets.
        is_progressive_h264 = codec.name == "h264" and codec.field_order == _PROGRESSIVE_FIELD_ORDER
        if requested is not None and self._has_usable_timestamps and is_progressive_h264:
            packets = self._skip_unneeded_packets(codec, packets, requested)
        previous_index = -1
        for frame in _decode_packets(codec, packets):
            frame_index = self._find_frame_index(frame.pts) if self._has_usable_timestamps else previous_index + 1
            if not previous_index < frame_index < len(self):
                continue
            if self._has_usable_timestamps and self._timestamps[frame_index] != frame.pts:
                continue
            previous_index = frame_index
            yield frame_index, frame

    def _skip_unneeded_packets(
        self, codec: av.VideoCodecContext, packets: Iterator[av.Packet], requested: Container[int]
    ) -> Iterator[av.Packet]:
        """Yield `packets`, and let `codec` skip each one whose frame is neither requested nor a reference."""
        for packet in packets:
            codec.skip_frame = "DEFAULT" if self._find_frame_index(packet.pts) in requested else "NONREF"
            yield packet

    @contextmanager
    def _open_container(self) -> Iterator[InputContainer]:
        if not self.path.is_file():
            raise InputError(f"The video {self.path} does not exist.")
        try:
            with av.open(f"file:{self.path}", options=_OPEN_OPTIONS) as container:
                if not container.streams.video:
                    raise InputError(f"{self.path} holds no video stream.")
                yield container
        except av.FFmpegError as error:
            raise InputError(f"{self.path} is damaged or is not a video ({error.strerror}).") from error


def _check_stream(stream: av.VideoStream, path: Path) -> None:
    codec = stream.cctx
    if codec is None:
        raise InputError(f"{path} uses a codec that can't be decoded. Convert it to H.264.")
    if codec.width * codec.height > MAX_PIXELS:
        raise InputError(f"{path} is {codec.width}×{codec.height}; the limit is {MAX_PIXELS:,} pixels.")


def _sort_indices(frame_indices: Sequence[int]) -> Sequence[int]:
    """Return the indices in ascending order without duplicates. An ascending range stays a range, to save memory."""
    if isinstance(frame_indices, range) and frame_indices.step > 0:
        return frame_indices
    return sorted(set(frame_indices))


def _load_packet_index(container: InputContainer, index_path: Path | None) -> np.ndarray:
    """Return an int64 row (has timestamp, timestamp, is keyframe) for each packet that is shown.

    The cache at `index_path` only saves time, so a failure to read or write it is ignored.
    """
    if index_path:
        with suppress(OSError, ValueError, EOFError):
            return np.load(index_path)
    rows = (
        (packet.pts is not None, packet.pts or 0, packet.is_keyframe)
        for packet in _demux_packets(container)
        if not packet.is_discard
    )
    packet_index = np.fromiter(rows, np.dtype((np.int64, 3)))
    if index_path and len(packet_index) >= MIN_FRAMES_TO_CACHE_INDEX:
        with suppress(OSError), atomic_write(index_path) as partial_path, partial_path.open("wb") as file:
            np.save(file, packet_index)
    return packet_index


def _demux_packets(container: InputContainer) -> Iterator[av.Packet]:
    """Yield the video stream's packets, up to its end or to the first invalid data of a truncated file."""
    with suppress(av.InvalidDataError):
        yield from (packet for packet in container.demux(video=0) if packet.size)


def _decode_packets(codec: av.VideoCodecContext, packets: Iterator[av.Packet]) -> Iterator[av.VideoFrame]:
    """Yield the frames in `packets`, ignoring the packets that can't be decoded."""
    for packet in chain(packets, [None]):  # None flushes the frames that the decoder has buffered.
        try:
            yield from codec.decode(packet)
        except av.FFmpegError:
            continue
