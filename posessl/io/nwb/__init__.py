"""Neurodata Without Borders (NWB) files with the ndx-pose extension."""
