"""Batch prediction, which is the `label` command.

`run` coordinates it: `targets` resolves the media and the output paths, `batch_predictor` (or `dask_executor`) runs
the pipeline into a journal, and `prediction_writer` turns each journal into the project's stored predictions.
"""
