"""Correctly rounded arithmetic on the bits of a float, written once for every format."""
