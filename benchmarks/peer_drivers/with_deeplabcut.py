"""DeepLabCut 3, in its own environment. `peers.py` says how it is called."""

import json
import sys
from pathlib import Path

import deeplabcut
import numpy as np
from deeplabcut.pose_estimation_pytorch import analyze_images

LABELS = "labels"
CONFIG = str(Path(LABELS, "config.yaml").resolve())
MODES = {
    "whole frames": {},
    "dynamic cropping": {"batch_size": 1, "dynamic": (True, 0.5, 40)},
    "dynamic cropping, bf16": {
        "batch_size": 1,
        "dynamic": (True, 0.5, 40),
        "inference_cfg": {"autocast": {"enabled": True}},
    },
}


def train_model(epochs):
    """Train on the exported labels."""
    deeplabcut.auxiliaryfunctions.edit_config(CONFIG, {"project_path": str(Path(LABELS).resolve())})
    deeplabcut.create_training_dataset(CONFIG, userfeedback=False, net_type="resnet_50")
    overrides = {
        "model.backbone.model_name": "resnet50.a1_in1k",
        "data.train.crop_sampling.width": 256,
        "data.train.crop_sampling.height": 256,
    }
    save_interval = max(1, int(epochs) // 5)
    deeplabcut.train_network(
        CONFIG, epochs=int(epochs), save_epochs=save_interval, max_snapshots_to_keep=99, pytorch_cfg_updates=overrides
    )


def score_checkpoints(image_list_path, max_count):
    """Write the last snapshots' predictions to scored.json. Their indices go by epoch, with the best one last."""
    snapshots = sorted(Path(LABELS).glob("dlc-models-pytorch/*/*/train/snapshot-*.pt"))
    files = json.loads(Path(image_list_path).read_text())
    checkpoints = []
    for index, path in sorted(enumerate(snapshots), key=lambda pair: pair[1].stat().st_mtime)[-int(max_count) :]:
        predictions = analyze_images(CONFIG, files, output_dir="scored", snapshot_index=index, progress_bar=False)
        points = np.stack([predictions[file]["bodyparts"][0, :, :2] for file in files])
        checkpoints.append({"saved": path.stat().st_mtime, "points": points.tolist()})
    Path("scored.json").write_text(json.dumps(checkpoints))


def predict_video(video, mode):
    """Predict every frame of `video` in one of `MODES`."""
    deeplabcut.analyze_videos(CONFIG, [video], destfolder="videos", overwrite=True, **MODES[mode])


if __name__ == "__main__":
    commands = {"train": train_model, "score": score_checkpoints, "label": predict_video}
    commands[sys.argv[1]](*sys.argv[2:])
