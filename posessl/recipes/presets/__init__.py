"""The recipes that `--config` accepts by name, in one directory for each task."""
