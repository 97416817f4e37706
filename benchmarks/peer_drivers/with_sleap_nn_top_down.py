"""sleap-nn's top-down pair of models, in its own environment. `animals.py` says how it is called."""

import subprocess
import sys
from pathlib import Path

TIME_FRACTIONS = {"centroid": 0.25, "centered_instance": 0.75}
"""Each model's fraction of the training time."""
MODES = {"torch": [f"--model_paths=models/{name}" for name in TIME_FRACTIONS], "ONNX": ["-m", "exported"]}
TRAINING_SCRIPT = """
import sys, lightning
from sleap_nn.cli import cli
original_init = lightning.Trainer.__init__
seconds = int(sys.argv.pop(1))
lightning.Trainer.__init__ = lambda *args, **kwargs: original_init(*args, **kwargs, max_time={"seconds": seconds})
cli()
"""
"""sleap-nn has no time limit, so this sets Lightning's."""


def run_sleap_nn(*arguments):
    """Run a command of sleap-nn."""
    subprocess.run([Path(sys.executable).with_name("sleap-nn"), *arguments], check=True)


def train_models(seconds):
    """Train both models within `seconds`."""
    run_sleap_nn("config", "labels.slp", "--auto", "--pipeline", "topdown", "-o", "config.yaml")
    for name, time_fraction in TIME_FRACTIONS.items():
        overrides = {
            "data_config.preprocessing.scale": 0.25 if name == "centroid" else 1.0,
            "data_config.data_pipeline_fw": "torch_dataset_cache_img_memory",
            "data_config.augmentation_config.geometric.rotation_min": -180,
            "data_config.augmentation_config.geometric.rotation_max": 180,
            "model_config.backbone_config.unet.filters": 16,
            "trainer_config.optimizer.lr": 1e-3,
            "trainer_config.train_data_loader.batch_size": 4,
            "trainer_config.min_train_steps_per_epoch": 100,
            "trainer_config.max_epochs": 1000,
            "trainer_config.early_stopping.stop_training_on_plateau": False,
            "trainer_config.visualize_preds_during_training": False,
            "trainer_config.run_name": name,
        }
        time_limit = str(round(time_fraction * float(seconds)))
        assignments = [f"{key}={value}" for key, value in overrides.items()]
        subprocess.run(
            [sys.executable, "-c", TRAINING_SCRIPT, time_limit, "train", f"config_{name}.yaml", *assignments],
            check=True,
        )


def export_models():
    """Export both models to ONNX."""
    run_sleap_nn("export", *(f"models/{name}" for name in TIME_FRACTIONS), "-o", "exported", "--max-instances", "2")


def predict_video(video, mode):
    """Predict every frame of `video` in one of `MODES`."""
    output_path = f"{Path(video).stem}-{mode}.slp"
    run_sleap_nn("predict", "-i", video, *MODES[mode], "-o", output_path, "-d", "cpu", "--max_instances", "2")


if __name__ == "__main__":
    commands = {"train": train_models, "export": export_models, "label": predict_video}
    commands[sys.argv[1]](*sys.argv[2:])
