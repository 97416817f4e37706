"""Recipes: the validated training configuration, and how it is read from TOML files, presets and overrides.

Nothing in this package imports torch.
"""
