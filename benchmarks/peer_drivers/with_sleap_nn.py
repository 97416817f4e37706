"""sleap-nn, in its own environment. `peers.py` says how it is called."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

MODES = {"torch": "models/run", "ONNX": "exported"}


def run_sleap_nn(*arguments):
    """Run a command of sleap-nn."""
    subprocess.run([Path(sys.executable).with_name("sleap-nn"), *arguments], check=True)


def train_model(epochs):
    """Train on the exported labels."""
    run_sleap_nn("config", "labels.slp", "--auto", "--pipeline", "single_instance", "-o", "config.yaml")
    overrides = {
        "data_config.preprocessing.scale": 0.5,
        "data_config.data_pipeline_fw": "torch_dataset_cache_img_memory",
        "data_config.augmentation_config.geometric.rotation_min": -180,
        "data_config.augmentation_config.geometric.rotation_max": 180,
        "model_config.backbone_config.unet.filters": 16,
        "model_config.head_configs.single_instance.confmaps.sigma": 2.5,
        "trainer_config.optimizer.lr": 1e-3,
        "trainer_config.train_data_loader.batch_size": 4,
        "trainer_config.min_train_steps_per_epoch": 100,
        "trainer_config.max_epochs": epochs,
        "trainer_config.early_stopping.stop_training_on_plateau": False,
        "trainer_config.visualize_preds_during_training": False,
        "trainer_config.model_ckpt.save_top_k": -1,
        "trainer_config.run_name": "run",
    }
    run_sleap_nn("train", "config.yaml", *(f"{key}={value}" for key, value in overrides.items()))


def score_checkpoints(image_list_path, max_count):
    """Write the last checkpoints' predictions to scored.json. Each becomes best.ckpt in turn, so the last remains."""
    import sleap_io
    from sleap_nn.inference import predict

    video = sleap_io.Video.from_filename(json.loads(Path(image_list_path).read_text()))
    checkpoints = []
    Path("checkpoints").mkdir(exist_ok=True)
    for path in Path(MODES["torch"]).glob("best*.ckpt"):
        path.rename(Path("checkpoints", path.name))
    for path in sorted(Path("checkpoints").iterdir(), key=lambda path: path.stat().st_mtime)[-int(max_count) :]:
        shutil.copy(path, Path(MODES["torch"], "best.ckpt"))
        points = [None] * len(video)
        for frame in predict(video, model_paths=[MODES["torch"]], device="cpu", peak_threshold=0.0):
            points[frame.frame_idx] = frame.instances[0].numpy().tolist()
        checkpoints.append({"saved": path.stat().st_mtime, "points": points})
    Path("scored.json").write_text(json.dumps(checkpoints))
    run_sleap_nn("export", MODES["torch"], "-o", MODES["ONNX"])


def predict_video(video, mode):
    """Predict every frame of `video` in one of `MODES`."""
    run_sleap_nn("predict", "-i", video, "-m", MODES[mode], "-o", "predicted.slp", "-d", "cpu")


if __name__ == "__main__":
    commands = {"train": train_model, "score": score_checkpoints, "label": predict_video}
    commands[sys.argv[1]](*sys.argv[2:])
