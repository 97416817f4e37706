"""Naming, pinning and deleting a project's runs."""

from posessl.filesystem import PathLike
from posessl.project.directory import Project
from posessl.workflows.run_management import pin_active_run, remove_run, set_run_name, unpin_active_run


def name_run(project: PathLike, run: str, name: str) -> None:
    """Give a run a name, which is then accepted wherever "run-N" is.

    Args:
        project: The project directory.
        run: The run, as "run-N" or by its current name.
        name: Up to 60 letters, digits, spaces, dots and hyphens.
    """
    set_run_name(Project(project), run, name)


def pin_run(project: PathLike, run: str | None = None) -> str:
    """Make a run active, and keep it active when other runs are trained.

    Args:
        project: The project directory.
        run: The run, as "run-N" or by name. The default is the active run.

    Returns:
        The pinned run, as "run-N".
    """
    return pin_active_run(Project(project), run)


def unpin_run(project: PathLike) -> None:
    """Let the next run that is trained become the active one.

    Args:
        project: The project directory.
    """
    unpin_active_run(Project(project))


def delete_run(project: PathLike, run: str, *, results: bool = False) -> None:
    """Delete a finished or unfinished run. If it was active, the latest other run becomes active.

    Args:
        project: The project directory.
        run: The run, as "run-N" or by name.
        results: Whether to delete the predictions that the project stores for the run. It is required if there are
            any. Files that were written outside the project are kept.
    """
    remove_run(Project(project), run, delete_predictions=results)
