"""Weights and checkpoints as safetensors files, which cannot contain code.

A checkpoint's tensor keys are `networks/NAME`, `optimiser/PARAMETER_INDEX/NAME` and `bank/INDEX/NAME`.
"""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from posessl.errors import InputError
from posessl.filesystem import atomic_write, check_format_version
from posessl.semisupervised.pseudo_labels import PseudoLabelBank
from posessl.semisupervised.task import Targets

FORMAT_VERSION = 1
_METADATA_KEY = "posessl"
_NETWORKS_PREFIX = "networks/"
_OPTIMIZER_PREFIX = "optimiser/"
_BANK_PREFIX = "bank/"


def save_tensors(path: Path, tensors: dict[str, Tensor], metadata: dict[str, Any]) -> None:
    """Write tensors and JSON-serializable `metadata` to `path` atomically."""
    cpu_tensors = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    header = {_METADATA_KEY: json.dumps({"format_version": FORMAT_VERSION, **metadata})}
    with atomic_write(path) as partial_path:
        # The library's `save_file` creates a file that only its owner can read, which would lock out colleagues.
        partial_path.write_bytes(save(cpu_tensors, header))


def load_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    """Return the tensors and the metadata that `save_tensors` wrote."""
    try:
        with safe_open(path, "pt") as file:
            metadata = json.loads((file.metadata() or {}).get(_METADATA_KEY, "{}"))
            check_format_version(path, metadata.get("format_version"), FORMAT_VERSION)
            names = file.keys()
            return {name: file.get_tensor(name).clone() for name in names}, metadata
    except (SafetensorError, FileNotFoundError) as error:
        raise InputError(f"The weights in {path} are missing or damaged. Train again.") from error


def save_checkpoint(
    path: Path,
    networks: nn.Module,
    optimizer: torch.optim.Optimizer,
    bank: PseudoLabelBank | None,
    metadata: dict[str, Any],
) -> None:
    """Write everything that is needed to resume training."""
    tensors = dict(networks.state_dict(prefix=_NETWORKS_PREFIX))
    for index, state in optimizer.state_dict()["state"].items():
        for name, tensor in state.items():
            tensors[f"{_OPTIMIZER_PREFIX}{index}/{name}"] = tensor
    if bank is not None:
        for index, targets in enumerate(bank.teacher_targets + bank.ensemble_targets):
            for name, tensor in _serialize_targets(targets).items():
                tensors[f"{_BANK_PREFIX}{index}/{name}"] = tensor
    save_tensors(path, tensors, metadata)


def load_checkpoint(
    path: Path, networks: nn.Module, optimizer: torch.optim.Optimizer
) -> tuple[PseudoLabelBank | None, dict[str, Any]]:
    """Restore `networks` and `optimizer` in place, and return the stored bank and metadata."""
    tensors, metadata = load_tensors(path)
    networks.load_state_dict(_select_by_prefix(tensors, _NETWORKS_PREFIX))
    _restore_optimizer(optimizer, _group_by_index(_select_by_prefix(tensors, _OPTIMIZER_PREFIX)))
    return _deserialize_bank(_group_by_index(_select_by_prefix(tensors, _BANK_PREFIX))), metadata


def _select_by_prefix(tensors: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {key.removeprefix(prefix): tensor for key, tensor in tensors.items() if key.startswith(prefix)}


def _group_by_index(tensors: dict[str, Tensor]) -> dict[int, dict[str, Tensor]]:
    """Convert keys of the form `INDEX/NAME` to nested dictionaries."""
    groups: dict[int, dict[str, Tensor]] = {}
    for key, tensor in tensors.items():
        index, name = key.split("/")
        groups.setdefault(int(index), {})[name] = tensor
    return groups


def _restore_optimizer(optimizer: torch.optim.Optimizer, states: dict[int, dict[str, Tensor]]) -> None:
    # The fused optimizer reads a parameter and its moments as flat memory, so their memory formats must match.
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    for index, state in states.items():
        for name, tensor in state.items():
            if tensor.ndim > 0:
                state[name] = torch.empty_like(parameters[index]).copy_(tensor)
    optimizer.load_state_dict({**optimizer.state_dict(), "state": states})


def _serialize_targets(targets: Targets) -> dict[str, Tensor]:
    return {
        "samples": torch.tensor(targets.sample_indices),
        "target": torch.tensor(targets.values),
        "weight": torch.tensor(targets.weights),
        "group": torch.tensor(targets.groups),
    }


def _deserialize_targets(tensors: dict[str, Tensor]) -> Targets:
    return Targets(
        sample_indices=tensors["samples"].numpy(),
        values=tensors["target"].numpy(),
        weights=tensors["weight"].numpy(),
        groups=tensors["group"].numpy(),
    )


def _deserialize_bank(entries: dict[int, dict[str, Tensor]]) -> PseudoLabelBank | None:
    if not entries:
        return None
    targets = [_deserialize_targets(entries[index]) for index in sorted(entries)]
    branch_count = len(targets) // 2
    return PseudoLabelBank(teacher_targets=targets[:branch_count], ensemble_targets=targets[branch_count:])
