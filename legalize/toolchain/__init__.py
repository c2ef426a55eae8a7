"""LLVM and the SPIR-V tools: text in, and text, bitcode or SPIR-V out."""
