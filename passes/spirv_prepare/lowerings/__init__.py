"""Instructions and intrinsics that the back end lacks or gets wrong, a family to a module."""
