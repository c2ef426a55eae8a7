"""One run: its options, its pipeline and its result."""
