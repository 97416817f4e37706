"""Training in a project: choosing the recipe and the parent run, loading the data, and registering the new run."""
