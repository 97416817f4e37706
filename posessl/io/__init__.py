"""Readers and writers of pose files, with one module or subpackage for each file format.

`sources` is the entry point for reading a path of unknown format. `registry` lists the formats and explains how to add
one. Every reader returns `PoseTable` objects, and every writer takes them.
"""
