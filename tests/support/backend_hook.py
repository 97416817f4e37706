"""Routes the weights of fake runs to the fake backend, with no hook in the product.

This module runs at the start of every subprocess, so it imports only the standard library until a backend is opened.
"""

import functools
import sys
from importlib.machinery import PathFinder, SourceFileLoader

LOADING_MODULE = "posessl.inference.backends.loading"


def install_backend_hook() -> None:
    """Wrap `open_backend` now if its module is loaded, or else when that module is imported."""
    if LOADING_MODULE in sys.modules:
        _wrap_open_backend(sys.modules[LOADING_MODULE])
    elif _PatchingFinder not in sys.meta_path:
        sys.meta_path.insert(0, _PatchingFinder)


def _wrap_open_backend(module):
    open_real_backend = module.open_backend

    @functools.wraps(open_real_backend)
    def open_backend(weights_path, input_size, grayscale, config):
        from tests.support.fake_backend import FakeBackend, read_fake_model

        fake_model = read_fake_model(weights_path)
        if fake_model is None:
            return open_real_backend(weights_path, input_size, grayscale, config)
        return FakeBackend(fake_model, input_size, grayscale)

    module.open_backend = open_backend


class _PatchingLoader(SourceFileLoader):
    def exec_module(self, module):
        super().exec_module(module)
        _wrap_open_backend(module)


class _PatchingFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name != LOADING_MODULE:
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = _PatchingLoader(name, spec.origin)
        return spec
