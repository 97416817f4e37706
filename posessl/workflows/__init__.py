"""Multi-step operations on a project, and their result types. `posessl.api` validates arguments and calls them."""
