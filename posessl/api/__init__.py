"""The public functions, one for each command. Each validates its arguments and calls a workflow.

Users import them from `posessl`.
"""
