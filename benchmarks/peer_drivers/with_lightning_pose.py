"""Lightning Pose, in its own environment. `peers.py` says how it is called."""

import json
import os
import sys
from pathlib import Path

import numpy as np
import torch
from lightning_pose.api.model import Model
from PIL import Image

LABELS = Path("labels").resolve()
MODEL = Path("model").resolve()
TORCH_HOME = Path("torch").resolve()
MODES = {"fp32": {}, "ONNX": {"runtime": "onnx"}}


def train_model(epochs):
    """Train on the exported labels."""
    from huggingface_hub import hf_hub_download
    from lightning_pose.train import train
    from lightning_pose.utils import recommender
    from safetensors.torch import load_file

    # The ImageNet weights that posessl starts from, instead of torchvision's.
    (TORCH_HOME / "hub/checkpoints").mkdir(parents=True, exist_ok=True)
    weights = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
    torch.save(weights, TORCH_HOME / "hub/checkpoints/resnet18-f37072fd.pth")
    analysis = recommender.analyze_dataset(LABELS)
    config = recommender.build_config(recommender.recommend(analysis, None, top_down_freely_moving=True), analysis)
    config.model.backbone = "resnet18"
    config.model.model_type = "heatmap"
    config.model.losses_to_use = []
    config.data.image_resize_dims = {"height": 256, "width": 256}
    config.training.min_epochs = config.training.max_epochs = int(epochs)
    config.training.train_batch_size = 8
    config.training.ckpt_every_n_epochs = 30
    config.training.lr_scheduler_params.multisteplr.milestones = [int(epochs) * sixths // 6 for sixths in (3, 4, 5)]
    train(config, MODEL, skip_evaluation=True)


def score_checkpoints(image_list_path, max_count):
    """Write the last checkpoints' predictions to scored.json, and export the model to ONNX."""
    frames = [np.array(Image.open(file).convert("RGB")) for file in json.loads(Path(image_list_path).read_text())]
    model = Model.from_dir(MODEL)
    checkpoints = []
    model.predict_frame(frames[0])
    for path in sorted(MODEL.rglob("*.ckpt"), key=lambda path: path.stat().st_mtime)[-int(max_count) :]:
        model.model.load_state_dict(torch.load(path, weights_only=False)["state_dict"])
        points = np.stack([model.predict_frame(frame)["keypoints"] for frame in frames])
        checkpoints.append({"saved": path.stat().st_mtime, "points": points.tolist()})
    Path("scored.json").write_text(json.dumps(checkpoints))
    Model.from_dir(MODEL).export("onnx", onnx_precision="fp32", max_batch_size=96)


def predict_video(video, mode):
    """Predict every frame of `video` in one of `MODES`."""
    Model.from_dir(MODEL, **MODES[mode]).predict_on_video_file(video, compute_metrics=False)


if __name__ == "__main__":
    os.environ["TORCH_HOME"] = str(TORCH_HOME)
    commands = {"train": train_model, "score": score_checkpoints, "label": predict_video}
    commands[sys.argv[1]](*sys.argv[2:])
