"""Reductions and scans over work-items, for operations that the device cannot do itself."""
