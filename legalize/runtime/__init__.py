"""`igc-run`: an OpenCL loader layer, the workers that compile for it, and their cache."""
