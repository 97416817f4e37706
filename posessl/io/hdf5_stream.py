"""A file stream for libhdf5 that detects the damaged heaps on which libhdf5 would loop forever."""

import io
import os
import struct
from typing import Any

# The layouts are those of the HDF5 file format specification.
_GLOBAL_HEAP_SIGNATURE = b"GCOL\x01"
_GLOBAL_HEAP_HEADER_BYTES = 16
_OBJECT_HEADER_BYTES = 16
_OBJECT_ALIGNMENT_BYTES = 8
_FREE_SPACE_OBJECT_INDEX = 0

_LOCAL_HEAP_SIGNATURE = b"HEAP\0\0\0\0"
_LOCAL_HEAP_HEADER_BYTES = 32
_FREE_BLOCK_HEADER_BYTES = 16
_END_OF_FREE_LIST = 1


class HeapCheckingStream(io.FileIO):
    """A binary file that validates each global heap (strings) and local heap (names) before libhdf5 receives it."""

    def readinto(self, buffer: Any) -> int:
        """Fill `buffer` and return the byte count, or raise `ValueError` if the bytes start a damaged heap."""
        start_offset = self.tell()
        view = memoryview(buffer).cast("B")
        byte_count = 0
        while byte_count < len(view):
            received_count = super().readinto(view[byte_count:])
            if not received_count:
                break
            byte_count += received_count

        if byte_count >= _GLOBAL_HEAP_HEADER_BYTES and view[: len(_GLOBAL_HEAP_SIGNATURE)] == _GLOBAL_HEAP_SIGNATURE:
            (heap_size,) = struct.unpack_from("<8xQ", view)
            _check_global_heap(self._read_range(start_offset, heap_size))
        elif byte_count >= _LOCAL_HEAP_HEADER_BYTES and view[: len(_LOCAL_HEAP_SIGNATURE)] == _LOCAL_HEAP_SIGNATURE:
            heap_size, first_free_offset, heap_address = struct.unpack_from("<8xQQQ", view)
            _check_free_list(self._read_range(heap_address, heap_size), first_free_offset)
        self.seek(start_offset + byte_count)
        return byte_count

    def _read_range(self, offset: int, byte_count: int) -> bytes:
        file_size = os.fstat(self.fileno()).st_size
        self.seek(min(offset, file_size))
        return self.read(min(byte_count, file_size))


def _check_free_list(heap: bytes, offset: int) -> None:
    """Raise if a local heap's free list has a cycle. Each free block starts with the offset of the next."""
    visited_offsets: set[int] = set()
    while offset != _END_OF_FREE_LIST and offset + _FREE_BLOCK_HEADER_BYTES <= len(heap):
        if offset in visited_offsets:
            raise ValueError("a heap of names is broken")
        visited_offsets.add(offset)
        (offset,) = struct.unpack_from("<Q", heap, offset)


def _check_global_heap(heap: bytes) -> None:
    """Raise if an object of a global heap is shorter than its header or extends past the end of the heap."""
    offset = _GLOBAL_HEAP_HEADER_BYTES
    while offset + _OBJECT_HEADER_BYTES <= len(heap):
        object_index, declared_size = struct.unpack_from("<H6xQ", heap, offset)
        if object_index == _FREE_SPACE_OBJECT_INDEX:
            object_size = declared_size  # The size of the free space includes its header.
        else:
            padding = -declared_size % _OBJECT_ALIGNMENT_BYTES
            object_size = _OBJECT_HEADER_BYTES + declared_size + padding
        if not _OBJECT_HEADER_BYTES <= object_size <= len(heap) - offset:
            raise ValueError("a heap of strings is broken")
        offset += object_size
