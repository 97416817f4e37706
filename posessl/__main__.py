"""The entry point of `python -m posessl`."""

from posessl.cli.main import main

main()
