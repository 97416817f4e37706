"""SLEAP's formats: the `.slp` file (`reading`, `writing`) and the two analysis exports."""
