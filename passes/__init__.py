"""The built-in passes. This folder installs as `legalize.passes`."""
