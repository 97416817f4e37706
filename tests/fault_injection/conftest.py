"""The fault injection tests need Linux: they use `forkserver`, resource limits and capabilities."""

import sys

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*"]
