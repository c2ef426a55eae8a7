"""Constrained intrinsics, made from the cases for the plain operations."""

from .common import (
    CASES,
    cases_for,
)


def constrained(name, case, plain):
    """`case`, with the constrained intrinsic for the plain operation."""
    exact = "fptoui fptosi fpext fcmp fcmps maxnum minnum maximum minimum ceil floor round"
    modes = 'metadata !"fpexcept.strict"'
    if plain not in f"{exact} roundeven lround llround trunc".split():
        modes = 'metadata !"round.dynamic", ' + modes
    *before, last = case.code.strip().split("\n")
    words = last.split()
    if "call" in words:
        last = last.replace(f"llvm.{plain}", f"llvm.{name}").removesuffix(")") + f", {modes})"
    else:
        given = [
            f"{ty} %{x}" for ty, x in zip(case.operands, "xb" if before else "ab", strict=False)
        ]
        if words[2] == "fcmp":
            given.append(f'metadata !"{words[3]}"')
        last = f"%r = call {case.result} @llvm.{name}({', '.join(given)}, {modes})"
    return case._replace(code="\n".join([*before, last]), reference=case.reference or case.code)


CONSTRAINED = """fadd fsub fmul fdiv frem fma fmuladd fptoui fptosi uitofp sitofp fptrunc fpext fcmp
fcmps sqrt pow powi ldexp sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log10 log2
rint lrint llrint nearbyint maxnum minnum maximum minimum ceil floor round roundeven lround llround
trunc"""


@cases_for(" ".join("experimental.constrained." + name for name in CONSTRAINED.split()))
def in_the_default_environment(name):
    plain = name.rpartition(".")[2]
    cases = CASES[{"fcmps": "fcmp", "trunc": "llvm.trunc"}.get(plain, plain)]()
    lanes = (0,) if plain.startswith("l") and plain.endswith(("rint", "round")) else (0, 4)
    chosen = [c for c in cases if c.result.lanes in lanes and " true " not in c.code]
    chosen = [c for c in chosen if " false " not in c.code and "float" in c.code]
    return [constrained(name, case, plain) for case in chosen[-3:]]
