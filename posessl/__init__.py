"""Animal pose estimation from about 30 labelled frames and the unlabelled video.

Each command is a function of this package. `__init__.pyi` lists the public names, which load on first use.
"""

import os

import lazy_loader

# These libraries read their telemetry opt-outs when they are imported, and posessl sends nothing.
os.environ.update(GRADIO_ANALYTICS_ENABLED="False", HF_HUB_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")
os.environ.setdefault("NNCF_CI", "1")

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
