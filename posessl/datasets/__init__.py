"""Readers of public data sets in their authors' layouts, and a synthetic scene with exact ground truth."""
