"""Start the review app from a checkout: `python apps/review.py PROJECT`."""

import sys

from posessl.cli.main import main

if __name__ == "__main__":
    sys.argv.insert(1, "review")
    main()
