"""Pure functions on arrays that measure accuracy, calibrate error radii and estimate uncertainty."""
