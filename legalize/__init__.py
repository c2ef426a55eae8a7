"""Rewrites LLVM IR so that it uses only the types that SPIR-V and Intel GPUs have.

The public interface is these names, and for writing passes those in `legalize.pass_api`.
"""

from .api import legalize
from .driver.result import Result
from .support.diagnostics import Diagnostic, InputError, InternalError, LegalizeError, UsageError

__version__ = "0.1.0"
__all__ = [
    "Diagnostic",
    "InputError",
    "InternalError",
    "LegalizeError",
    "Result",
    "UsageError",
    "legalize",
]
