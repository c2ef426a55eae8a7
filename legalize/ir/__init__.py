"""A small typed IR, read from LLVM's canonical print and printed for LLVM's parser."""
