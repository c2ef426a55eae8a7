"""Writes SPIR-V with LLVM's back end, corrects it, and holds it against the profile."""
