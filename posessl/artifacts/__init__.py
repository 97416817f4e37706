"""A trained model on disk, as a run directory or as one model file. This package needs neither torch nor a project."""
