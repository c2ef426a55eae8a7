"""The rules for vectors of any length and lane width."""
