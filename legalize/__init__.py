"""Rewrites LLVM IR so that it uses only the types that SPIR-V and Intel GPUs have."""

__version__ = "0.1.0"
