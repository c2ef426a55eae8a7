"""The rules for integers of any width, one family to a file."""
