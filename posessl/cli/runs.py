"""The `runs` commands."""

from typing import Annotated

import typer
from typer import Argument, Option

import posessl
from posessl.cli import json_output, output
from posessl.cli.options import (
    DeviceOption,
    EnsembleOption,
    JsonOption,
    OnOption,
    ProjectArgument,
    SplitOption,
    TruthOption,
)

app = typer.Typer(help="Name, pin, compare and delete runs.\n\nThe status command lists them.", no_args_is_help=True)

RunArgument = Annotated[str, Argument(help="A run, such as run-2, or the name that it was given.")]


@app.command("name")
def name_run(
    project: ProjectArgument, run: RunArgument, name: Annotated[str, Argument(help="The run's new name.")]
) -> None:
    """Give a run a name."""
    posessl.name_run(project, run, name)


@app.command("pin")
def pin_run(
    project: ProjectArgument,
    run: Annotated[str | None, Argument(help="The run to pin. The default is the active run.")] = None,
) -> None:
    """Make a run the active run, even after later training."""
    output.print_line(f"{posessl.pin_run(project, run)} is pinned as the active run.")


@app.command("unpin")
def unpin_run(project: ProjectArgument) -> None:
    """Let the next trained run become the active run."""
    posessl.unpin_run(project)


@app.command("compare")
def compare_runs(
    project: ProjectArgument,
    run: RunArgument,
    other: RunArgument,
    truth: TruthOption = None,
    split: SplitOption = None,
    on: OnOption = None,
    ensemble: EnsembleOption = False,
    device: DeviceOption = "auto",
    json: JsonOption = False,
) -> None:
    """Compare two runs on frames that neither was trained on."""
    result = posessl.compare_runs(
        project, run, other, truth=truth, split=split, on=on, ensemble=ensemble, device=device
    )
    if json:
        json_output.print_comparison(result)
    else:
        output.print_comparison(result)


@app.command("delete")
def delete_run(
    project: ProjectArgument,
    run: RunArgument,
    results: Annotated[bool, Option("--results", help="Also delete the run's predictions in the project.")] = False,
) -> None:
    """Delete a run."""
    posessl.delete_run(project, run, results=results)
    output.print_line(f"Deleted {run}.")
