"""What the device has, and what follows from that for each type."""

from .actions import Action

# `TypeLegalizer.action` returns it, so callers import it from here.
__all__ = ["Action"]
