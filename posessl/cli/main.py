"""The top-level commands. Nothing heavy is imported here, so that `--help` is fast.

The list of commands in `--help` shows the first line of each docstring, and truncates one of over 64 characters.
"""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import posessl
from posessl.cli import classify, json_output, output, runs
from posessl.cli.options import (
    MEDIA_HELP,
    BranchesOption,
    ConfigOption,
    DeviceOption,
    EnsembleOption,
    FormatOption,
    JsonOption,
    LabelsOption,
    MediaArgument,
    MinutesOption,
    OnOption,
    OutputArgument,
    OverwriteOption,
    ProjectArgument,
    ResumeOption,
    RunOption,
    SeedOption,
    SetOption,
    SmoothOption,
    SourceArgument,
    SplitOption,
    StepsOption,
    TruthOption,
    UbplOption,
    parse_overrides,
    parse_regions,
    parse_scale,
)
from posessl.cli.terminal import TerminalReporter
from posessl.errors import InputError
from posessl.semisupervised.launch import is_worker_rank

INPUT_ERROR_EXIT_STATUS = 2

app = typer.Typer(
    help="Estimate animal poses in every frame of a video, from about 30 labelled frames.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(runs.app, name="runs")
app.add_typer(classify.app, name="classify")


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(posessl.__version__)
        raise typer.Exit


@app.callback()
def _declare_global_options(
    version: Annotated[bool, Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command("demo")
def run_demo(
    directory: Annotated[Path, Argument(help="A new or empty directory for the demo's files.")] = Path("posessl-demo"),
    minutes: Annotated[float, Option(help="The time budget for training.")] = 1.5,
    config: ConfigOption = None,
) -> None:
    """Train and predict on a synthetic animal.

    The animal's true poses are known, so this prints the true error.
    """
    from posessl.allocator import tune_allocator

    tune_allocator()
    with TerminalReporter() as reporter:
        result = posessl.demo(directory, minutes=minutes, config=config, report=reporter)
    output.print_demo(result)


@app.command("init")
def create_project(
    project: ProjectArgument,
    media: MediaArgument,
    keypoints: Annotated[str, Option(help="The names of the keypoints, separated by commas.")],
    animals: Annotated[int, Option(help="The maximum number of animals in a frame.")] = 1,
) -> None:
    """Create a project."""
    keypoint_names = keypoints.strip(", ").split(",")
    output.print_added_media(posessl.init(project, media, keypoint_names, animals=animals))


@app.command("import")
def import_labels(
    project: ProjectArgument,
    source: SourceArgument,
    split: Annotated[
        Path | None, Option(help="A JSON file that lists the labelled, unlabelled, validation and test images.")
    ] = None,
) -> None:
    """Import labels or predictions into a new or existing project.

    The source is another tool's labels or predictions, or another copy of the project, which is merged into this one.
    """
    with TerminalReporter() as reporter:
        result = posessl.import_labels(project, source, split=split, report=reporter)
    output.print_import(result)


@app.command("add")
def add_media(project: ProjectArgument, media: MediaArgument) -> None:
    """Add media to a project."""
    output.print_added_media(posessl.add(project, media))


@app.command("find")
def find_media(
    project: ProjectArgument, directory: Annotated[Path, Argument(help="The directory to search recursively.")]
) -> None:
    """Find moved or renamed media by their content."""
    with TerminalReporter() as reporter:
        result = posessl.find(project, directory, report=reporter)
    output.print_relocation(result)
    raise typer.Exit(1 if result.missing else 0)


@app.command("setup")
def set_up_media(
    project: ProjectArgument,
    media: MediaArgument,
    regions: Annotated[
        list[str] | None,
        Option(
            "--region",
            metavar="NAME=LEFT,TOP,WIDTH,HEIGHT",
            help="A region in pixels that is predicted separately. Repeat this for each arena.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        Option(metavar="RANGE", help="Skip a range of times, such as 1:00-2:00, or of frames, such as 0-99."),
    ] = None,
    scale: Annotated[
        str | None,
        Option(metavar="X,Y,X,Y,LENGTH", help="Two points and their real distance, such as 20,30,420,30,40cm."),
    ] = None,
    rate: Annotated[float | None, Option(help="The true frame rate, in frames per second.")] = None,
    clear: Annotated[bool, Option("--clear", help="Unset each value that this command does not give.")] = False,
) -> None:
    """Set or show regions, skipped ranges, scale and frame rate."""
    setups = posessl.setup(
        project,
        media,
        regions=parse_regions(regions) if regions else None,
        skip=skip or None,
        scale=None if scale is None else parse_scale(scale),
        rate=rate,
        clear=clear,
    )
    output.print_setups(setups)


@app.command("suggest")
def suggest_frames(
    project: ProjectArgument,
    media: Annotated[list[Path] | None, Argument(help="Choose frames only from these media.")] = None,
    count: Annotated[int, Option(help="The number of frames to choose.")] = 30,
) -> None:
    """Choose frames to label.

    Before there is a model, this chooses varied frames. Afterwards it chooses those that the model is least certain of.
    """
    with TerminalReporter() as reporter:
        suggestions = posessl.suggest(project, media or [], count=count, report=reporter)
    output.print_suggestions(suggestions)


@app.command("review")
def serve_review_app(
    project: Annotated[Path, Argument(help="The project directory, or a new or empty directory.")],
    port: Annotated[
        int | None, Option(min=0, max=65535, help="The port to listen on. The default is 7860, or else any free port.")
    ] = None,
    host: Annotated[
        str, Option(help="The address to listen on. Any address but loopback requires a password.")
    ] = "127.0.0.1",
    password: Annotated[
        str | None,
        Option(envvar="POSESSL_PASSWORD", help="The app's password. It is safer to set it in POSESSL_PASSWORD."),
    ] = None,
    browser: Annotated[bool, Option(help="Set whether to open the app in a browser.")] = True,
    config: ConfigOption = None,
) -> None:
    """Label, train, correct and export in a browser."""
    from posessl.review.server import serve

    serve(project, port=port, host=host, password=password, browser=browser, config=config, report=TerminalReporter())


@app.command("train")
def train_model(
    project: ProjectArgument,
    minutes: MinutesOption = None,
    steps: StepsOption = None,
    method: Annotated[
        str | None, Option(help="The training method: dual-pose (the default), mean-teacher, baps or supervised.")
    ] = None,
    branches: BranchesOption = None,
    ubpl: UbplOption = None,
    seed: SeedOption = None,
    config: ConfigOption = None,
    assignments: SetOption = None,
    resume: ResumeOption = False,
    name: Annotated[str | None, Option(help="Give the new run this name.")] = None,
    start_from: Annotated[
        str | None, Option("--from", metavar="RUN", help="Start from the weights of this run or model file.")
    ] = None,
    adapt: Annotated[list[Path] | None, Option(metavar="MEDIA", help="Adapt the active run to these media.")] = None,
) -> None:
    """Train a model on the labels and the unlabelled frames."""
    from posessl.allocator import tune_allocator

    tune_allocator()
    with TerminalReporter() as reporter:
        result = posessl.train(
            project,
            minutes=minutes,
            steps=steps,
            method=method,
            branches=branches,
            ubpl=ubpl,
            seed=seed,
            config=config,
            overrides=parse_overrides(assignments),
            resume=resume,
            name=name,
            start_from=start_from,
            adapt=adapt or [],
            report=reporter,
        )
    output.print_training(result)


@app.command("label")
def predict_poses(
    project: Annotated[Path, Argument(help="The project directory, or a model file.")],
    media: Annotated[list[Path] | None, Argument(help=f"{MEDIA_HELP} The default is all media of the project.")] = None,
    run: RunOption = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write the results to this directory: clip.mp4 gives DIR/clip.h5.")
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace other results in the --out directory.")] = False,
    smooth: SmoothOption = False,
    ensemble: EnsembleOption = False,
    device: DeviceOption = "auto",
    scheduler: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Run on the Dask scheduler at this address, such as tcp://host:8786."),
    ] = None,
    workers: Annotated[int | None, Option(metavar="N", help="Run on a local Dask cluster of N processes.")] = None,
    shard: Annotated[
        str | None, Option(metavar="I/N", help="Process only every Nth of the media, starting with the Ith.")
    ] = None,
) -> None:
    """Predict the poses in every frame.

    This writes an HDF5 file for each video or image directory.
    """
    with TerminalReporter() as reporter:
        result = posessl.label(
            project,
            media or [],
            run=run,
            out=out,
            overwrite=overwrite,
            smooth=smooth,
            ensemble=ensemble,
            device=device,
            scheduler=scheduler,
            workers=workers,
            shard=shard,
            report=reporter,
        )
    output.print_prediction(result)
    raise typer.Exit(1 if result.failed else 0)


@app.command("evaluate")
def evaluate_run(
    project: ProjectArgument,
    run: RunOption = None,
    truth: TruthOption = None,
    split: SplitOption = None,
    on: OnOption = None,
    ensemble: EnsembleOption = False,
    device: DeviceOption = "auto",
    json: JsonOption = False,
) -> None:
    """Measure a run's accuracy.

    This prints the error, the PCK and the fraction of missing points, on frames that the run was not trained on.
    """
    result = posessl.evaluate(project, run=run, truth=truth, split=split, on=on, ensemble=ensemble, device=device)
    if json:
        json_output.print_evaluation(result)
    else:
        output.print_evaluation(result)


@app.command("export")
def export_project(
    project: ProjectArgument,
    out: OutputArgument,
    run: RunOption = None,
    format: FormatOption = None,
    labels: LabelsOption = False,
    overwrite: OverwriteOption = False,
    smooth: SmoothOption = False,
    ensemble: EnsembleOption = False,
) -> None:
    """Write a project's results, labels or model.

    The results are the predictions for the project's media, in which labels replace the predicted points.
    """
    with TerminalReporter() as reporter:
        result = posessl.export(
            project,
            out,
            run=run,
            format=format,
            labels=labels,
            overwrite=overwrite,
            smooth=smooth,
            ensemble=ensemble,
            report=reporter,
        )
    output.print_prediction(result)
    raise typer.Exit(1 if result.failed else 0)


@app.command("convert")
def convert_format(
    source: SourceArgument,
    out: OutputArgument,
    format: FormatOption = None,
    labels: LabelsOption = False,
    overwrite: OverwriteOption = False,
) -> None:
    """Convert labels or predictions to another format.

    This needs no project.
    """
    output.print_conversion(posessl.convert(source, out, format=format, labels=labels, overwrite=overwrite))


@app.command("render")
def render_overlay(
    project: ProjectArgument,
    media: Annotated[Path, Argument(help="A video or an image directory.")],
    out: Annotated[Path, Argument(help="The MP4 file to write.")],
    run: RunOption = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace OUT even if render did not write it.")] = False,
    smooth: SmoothOption = False,
    ensemble: EnsembleOption = False,
) -> None:
    """Write a video with the poses drawn on it."""
    with TerminalReporter() as reporter:
        output_path = posessl.render(
            project, media, out, run=run, overwrite=overwrite, smooth=smooth, ensemble=ensemble, report=reporter
        )
    output.print_line(f"Wrote {output_path}")


@app.command("status")
def show_status(
    project: ProjectArgument,
    json: JsonOption = False,
    csv: Annotated[Path | None, Option(metavar="FILE.csv", help="Also write the table of media to this file.")] = None,
) -> None:
    """Show a project's labels, media and runs."""
    status = posessl.status(project, csv=csv)
    if json:
        json_output.print_status(status)
    else:
        output.print_status(status)


def main() -> None:
    """Run the command line, and report invalid input or a file system error without a traceback."""
    if is_worker_rank():  # Under torchrun, only the first rank prints.
        output.silence()
    try:
        # The API expands glob patterns, so that they behave the same on every system.
        app(prog_name="posessl", windows_expand_args=False)
    except InputError as error:
        output.print_error(str(error))
        sys.exit(INPUT_ERROR_EXIT_STATUS)
    except OSError as error:  # Examples are a full disk, a read-only directory, and a name that is too long.
        output.print_error(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(INPUT_ERROR_EXIT_STATUS)
