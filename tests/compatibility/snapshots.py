"""Descriptions of what is released, made through public names alone so that any version can produce them.

The files in `golden/` are this module's output under commit c0ba122. A later version may add entries, and may not
change or remove one.
"""

import annotationlib
import contextlib
import dataclasses
import inspect
import io
import json
import re
import shutil
import sqlite3
import tomllib
import zipfile
from pathlib import Path

import h5py
import numpy as np
import pydantic
import typer
from safetensors import safe_open

import posessl
from posessl.cli.main import app
from tests.support.reporters import RecordingReporter

GOLDEN_DIRECTORY = Path(__file__).with_name("golden")
DIGEST_PATTERN = re.compile(r"[0-9a-f]{16,}")


def read_golden(name):
    return json.loads((GOLDEN_DIRECTORY / f"{name}.json").read_text(encoding="utf-8"))


def find_missing_entries(golden_name, snapshot):
    """Return the golden entries that `snapshot`, a mapping from a subject to its entries, lacks."""
    golden = read_golden(golden_name)
    assert golden
    return [
        f"{subject}: {entry}"
        for subject, entries in golden.items()
        for entry in entries
        if entry not in snapshot.get(subject, ())
    ]


def describe_signatures():
    from posessl.review.server import serve

    public_names = set(posessl.__all__) - {"InputError", "__version__", "classify"}
    functions = {name: getattr(posessl, name) for name in sorted(public_names)}
    functions |= {f"classify.{name}": getattr(posessl.classify, name) for name in ("train", "predict", "evaluate")}
    functions |= {"review.server.serve": serve, "Predictor.__call__": posessl.Predictor.__call__}
    return {name: list(describe_parameters(function)) for name, function in functions.items()}


def describe_parameters(function):
    signature = inspect.signature(function, annotation_format=annotationlib.Format.STRING)
    for index, parameter in enumerate(signature.parameters.values()):
        position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else index
        if parameter.default is parameter.empty:
            yield f"{position} {parameter.name}"
        elif parameter.name == "report":
            yield f"{position} report=silent"
        else:
            yield f"{position} {parameter.name}={parameter.default!r}"


def describe_commands(command=None, name="posessl"):
    command = command or typer.main.get_command(app)
    entries = []
    for index, parameter in enumerate(command.params):
        if parameter.param_type_name == "argument":
            entries.append(f"argument {index} required={parameter.required} default={parameter.default}")
        else:
            flags = "/".join(parameter.opts + parameter.secondary_opts)
            entries.append(f"{flags} required={parameter.required} default={parameter.default}")
    snapshot = {name: entries}
    for subcommand_name, subcommand in getattr(command, "commands", {}).items():
        snapshot |= describe_commands(subcommand, f"{name} {subcommand_name}")
    return snapshot


def list_key_paths(value, prefix=""):
    """Return the dotted paths of all keys or attributes in `value`. Digests as keys become `*`, and lists `[]`."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif isinstance(value, pydantic.BaseModel):
        value = dict(value)
    paths = set()
    if isinstance(value, dict):
        for key, item in value.items():
            is_data = isinstance(key, Path) or DIGEST_PATTERN.fullmatch(str(key))
            path = f"{prefix}.{'*' if is_data else key}".lstrip(".")
            paths.add(path)
            paths.update(list_key_paths(item, path))
    elif isinstance(value, list | tuple):
        for item in value:
            paths.update(list_key_paths(item, f"{prefix}[]"))
    return sorted(paths)


def describe_json_outputs():
    """Run each command that has `--json`, in a copy of the `1-full` fixture."""
    command_lines = [
        "status study",
        "evaluate study",
        "evaluate pair",
        "runs compare study run-1 paper",
        "classify evaluate classifier classes.npz",
    ]
    snapshot = {}
    for command_line in command_lines:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            app([*command_line.split(), "--json"], standalone_mode=False)
        snapshot[command_line] = list_key_paths(json.loads(output.getvalue()))
    return snapshot


def describe_results():
    """Call each function that returns a result without training, in a copy of the `1-full` fixture."""
    results = {
        "status": posessl.status("study"),
        "evaluate": posessl.evaluate("pair"),
        "compare_runs": posessl.compare_runs("study", "run-1", "paper"),
        "label": posessl.label("study", out="results"),
        "export": posessl.export("study", "labels.slp", labels=True),
        "convert": posessl.convert("results/pair.h5", "pair.csv"),
        "import_labels": posessl.import_labels("imported", "labels.slp"),
        "init": posessl.init("new", "arena.mp4", ["nose"]),
        "add": posessl.add("new", "pair.mp4"),
        "find": posessl.find("new", "."),
        "setup": posessl.setup("study", "arena.mp4"),
        "suggest": posessl.suggest("new", count=2),
        "Predictor": posessl.Predictor("model.posessl", device="reference")(np.zeros((96, 128), np.uint8)),
        "classify.predict": posessl.classify.predict("classifier", "classes.npz"),
        "classify.evaluate": posessl.classify.evaluate("classifier", "classes.npz"),
    }
    return {name: list_key_paths(result) for name, result in results.items()}


def describe_file(path):
    """Return the keys, columns or datasets of a stored file."""
    match path.suffix:
        case ".json":
            return list_key_paths(json.loads(path.read_text(encoding="utf-8")))
        case ".jsonl":
            return list_key_paths([json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()])
        case ".toml":
            return list_key_paths(tomllib.loads(path.read_text(encoding="utf-8")))
        case ".csv":
            return path.read_text(encoding="utf-8-sig").splitlines()[:1]
        case ".posessl":
            with zipfile.ZipFile(path) as archive:
                return list_key_paths(json.loads(archive.read("model.json")))
        case ".sqlite":
            return describe_database(path)
        case ".h5":
            with h5py.File(path) as file:
                datasets = [f"{name} {dataset.dtype} {dataset.shape}" for name, dataset in file.items()]
                return datasets + [f"attribute {name}" for name in file.attrs]
        case ".safetensors" | ".checkpoint":
            with safe_open(path, "np") as file:
                metadata = json.loads(file.metadata()["posessl"])
                tensor_names = file.keys()
            # `weight_keys.json` has the networks' full keys, so their prefixes are enough here.
            prefixes = {re.sub(r"\d+", "N", ".".join(name.split(".")[:3])) for name in tensor_names}
            return sorted(prefixes) + list_key_paths(metadata, "metadata")
    raise ValueError(f"No description for the suffix of {path}.")


def describe_database(path):
    query = """SELECT tables.name, columns.cid, columns.name, columns.type
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return [" ".join(map(str, row)) for row in connection.execute(query)]


def describe_written_files():
    """Write each kind of stored file anew, in a copy of the `1-full` fixture, and describe them."""
    snapshot = {}

    def add_files(*patterns):
        for pattern in patterns:
            (path,) = Path().glob(pattern)
            snapshot[pattern] = describe_file(path)

    with contextlib.suppress(KeyboardInterrupt):
        posessl.train("interrupted", resume=True, report=RecordingReporter(interrupt_at=0.8, stage="Training"))
    add_files("interrupted/runs/run-1/start.json", "interrupted/runs/run-1/ensemble.checkpoint")
    training_result = posessl.train("interrupted", resume=True)
    snapshot["train"] = list_key_paths(training_result)
    for name in ("run.json", "check.json", "ensemble.metrics.jsonl", "ensemble.safetensors"):
        add_files(f"interrupted/runs/run-1/{name}")

    posessl.setup("study", "arena.mp4", skip="100-119")
    posessl.label("study", out="new-results", smooth=True, device="reference")
    posessl.status("study", csv="status.csv")
    posessl.export("study", "new.posessl")
    add_files("study/posessl.toml", "new-results/arena.cage.h5", "status.csv", "new.posessl")

    shutil.rmtree("pair/predictions")
    posessl.label("pair", device="reference")
    posessl.export("pair", "pair.posessl")
    add_files("pair/predictions/run-1/*/summary.json", "pair/predictions/run-1/*/pair.h5", "pair.posessl")

    posessl.init("new", "pair.mp4", ["nose"])
    add_files("new/labels.sqlite", "new/posessl.toml")

    classifier_result = posessl.classify.train("classes.npz", "new-classifier", labels=4, steps=2, config="scratch")
    snapshot["classify.train"] = list_key_paths(classifier_result)
    add_files("new-classifier/run.json", "new-classifier/model.safetensors")
    return snapshot
