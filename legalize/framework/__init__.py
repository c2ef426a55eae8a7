"""What a pass is, how it is found, and how it rewrites a function."""
