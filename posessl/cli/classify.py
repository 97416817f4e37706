"""The `classify` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import posessl
from posessl.cli import json_output, output
from posessl.cli.options import (
    BranchesOption,
    ConfigOption,
    JsonOption,
    MinutesOption,
    ResumeOption,
    SeedOption,
    SetOption,
    StepsOption,
    UbplOption,
    parse_overrides,
)
from posessl.cli.terminal import TerminalReporter

app = typer.Typer(help="Classify images, learning from a few labelled ones.", no_args_is_help=True)

DataArgument = Annotated[
    Path, Argument(help="A directory with a subdirectory for each class, an .npz file, or the CIFAR or SVHN files.")
]
RunArgument = Annotated[Path, Argument(help="The run directory.")]
CacheOption = Annotated[
    Path | None, Option(metavar="DIR", help="Cache a frozen encoder's embeddings in this directory, for other runs.")
]


@app.command("train")
def train_classifier(
    data: DataArgument,
    run: RunArgument,
    labels: Annotated[
        int | None, Option(help="Use only this many labels, and treat the other images as unlabelled.")
    ] = None,
    minutes: MinutesOption = None,
    steps: StepsOption = None,
    method: Annotated[
        str | None, Option(help="The training method: baps (the default), fixmatch, mean-teacher or supervised.")
    ] = None,
    branches: BranchesOption = None,
    ubpl: UbplOption = None,
    seed: SeedOption = None,
    config: ConfigOption = None,
    assignments: SetOption = None,
    resume: ResumeOption = False,
    cache: CacheOption = None,
) -> None:
    """Train a classifier on labelled and unlabelled images."""
    from posessl.allocator import tune_allocator

    tune_allocator()
    with TerminalReporter() as reporter:
        result = posessl.classify.train(
            data,
            run,
            labels=labels,
            minutes=minutes,
            steps=steps,
            method=method,
            branches=branches,
            ubpl=ubpl,
            seed=seed,
            config=config,
            overrides=parse_overrides(assignments),
            resume=resume,
            cache=cache,
            report=reporter,
        )
    output.print_line(f"Trained {result.run}: {result.steps} steps, {result.seconds:.0f} s.")


@app.command("predict")
def predict_classes(
    run: RunArgument,
    images: Annotated[Path, Argument(help="An image, a directory that is searched recursively, or a data set.")],
    out: Annotated[
        Path, Option(metavar="FILE.csv", help="The file to write, with the columns file, label and confidence.")
    ],
    cache: CacheOption = None,
) -> None:
    """Predict the class of each image."""
    from posessl.allocator import tune_allocator

    tune_allocator()
    with TerminalReporter() as reporter:
        result = posessl.classify.predict(run, images, out=out, cache=cache, report=reporter)
    output.print_line(f"Wrote {len(result.files)} rows to {out}")
    for reason in result.failed:
        output.print_error(reason)
    raise typer.Exit(1 if result.failed else 0)


@app.command("evaluate")
def evaluate_classifier(
    run: RunArgument, data: DataArgument, json: JsonOption = False, cache: CacheOption = None
) -> None:
    """Measure a classifier's error.

    This prints the error, the balanced error and the confusion matrix, on images that the run was not trained on.
    """
    from posessl.allocator import tune_allocator

    tune_allocator()
    with TerminalReporter() as reporter:
        result = posessl.classify.evaluate(run, data, cache=cache, report=reporter)
    if json:
        json_output.print_class_evaluation(result)
    else:
        output.print_class_evaluation(result)
