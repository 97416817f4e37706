"""Start the command line from a checkout: `python apps/cli.py --help`."""

from posessl.cli.main import main

if __name__ == "__main__":
    main()
