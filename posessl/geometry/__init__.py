"""Pure functions on coordinates: affine transforms, crops, pose measurements and pose matching."""
