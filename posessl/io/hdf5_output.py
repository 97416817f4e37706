"""Creation of HDF5 files such that a full disk raises `OSError`."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import h5py


@contextmanager
def create_hdf5(path: Path) -> Iterator[h5py.File]:
    """Create or truncate an HDF5 file, with libhdf5's write buffers disabled.

    Buffers would be flushed where no exception can be raised, and libhdf5 may then crash.
    """
    access_properties = h5py.h5p.create(h5py.h5p.FILE_ACCESS)
    access_properties.set_sieve_buf_size(0)
    access_properties.set_cache(0, 0, 0, 0)
    access_properties.set_libver_bounds(h5py.h5f.LIBVER_EARLIEST, h5py.h5f.LIBVER_LATEST)
    try:
        file_id = h5py.h5f.create(os.fsencode(path), h5py.h5f.ACC_TRUNC, fapl=access_properties)
        with h5py.File(file_id) as file:
            yield file
    except RuntimeError as error:
        match = re.search(r"errno = (\d+)", str(error))
        if match is None:
            raise
        error_number = int(match[1])
        raise OSError(error_number, os.strerror(error_number), str(path)) from error
