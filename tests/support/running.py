"""Legalizes IR, and runs it on llvmlite's JIT."""

import ctypes
import random
import re
import subprocess
import sys
from functools import partial

import llvmlite.binding as llvm

from legalize.driver.options import Options
from legalize.driver.pipeline import transform

from .legality import illegal_types

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()


_CONTEXTS = []


def new_context():
    """It is never freed: the garbage collector might do that before freeing its modules."""
    _CONTEXTS.append(llvm.create_context())
    return _CONTEXTS[-1]


def legalized(source, for_spirv=False, **options):
    """Unlike the public function, this takes any widths, so that a word can be a byte."""
    if for_spirv:
        options["passes"] = "type-legalizer,spirv-prepare"
    text = transform(source, Options(**options)).text
    if not options:
        assert not illegal_types(text)
    return text


NO_DOUBLE = "--legal-floats=half,float"
softened = partial(legalized, floats=("float",))


def cli(*arguments, stdin=b"", **options):
    command = [sys.executable, "-m", "legalize", *map(str, arguments)]
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run(command, input=stdin, stderr=subprocess.PIPE, timeout=120, **options)
    done.stderr = done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def jit(*texts, optimize=False, with_half=False):
    """Link the modules and compile them for this machine."""
    context = new_context()
    texts = (re.sub(r"\bspir_(kernel|func) ", "", text) for text in texts)
    module, *others = (llvm.parse_assembly(text, context) for text in texts)
    features = llvm.get_host_cpu_features().flatten() * with_half  # or it calls a library for it
    target = llvm.Target.from_default_triple()
    machine = target.create_target_machine(features=features, opt=2 if optimize else 1)
    for each in (module, *others):
        each.triple = machine.triple
        each.data_layout = str(machine.target_data)
    for other in others:
        module.link_in(other)
    module.verify()
    if optimize:
        builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(2))
        builder.getModulePassManager().run(module, builder)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


def on_buffers(engine, name, *buffers):
    """Call a function that takes only pointers, and return what the buffers then hold."""
    copies = [ctypes.create_string_buffer(data, len(data)) for data in buffers]
    prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_char_p] * len(copies))
    prototype(engine.get_function_address(name))(*copies)
    return [copy.raw for copy in copies]


def _driver(function, slot):
    """A loop that loads each row's arguments by the function's legal signature, and calls it."""
    result, *parameters = map(str, function.global_value_type.elements)
    loads = "".join(
        f"%at{k} = getelementptr i8, ptr %row, i64 {k * slot}\n"
        f"%x{k} = load {ty}, ptr %at{k}, align 1\n"
        for k, ty in enumerate(parameters)
    )
    arguments = ", ".join(f"{ty} %x{k}" for k, ty in enumerate(parameters))
    return f"""
    define void @drive.{function.name}(ptr %rows, ptr %count) {{
    entry:
      %n = load i64, ptr %count
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      %row = getelementptr [{len(parameters) * slot} x i8], ptr %rows, i64 %i
      {loads}
      %r = call {result} @{function.name}({arguments}) noinline
      store {result} %r, ptr %row, align 1
      %next = add i64 %i, 1
      %more = icmp ult i64 %next, %n
      br i1 %more, label %loop, label %done
    done:
      ret void
    }}"""


class Program:
    """Functions over integers and packed vectors, called through the documented ABI."""

    def __init__(self, source, widest, optimize=False, **options):
        self.text = legalized(source, **options)
        self._slot = (widest + 63) // 64 * 8
        module = llvm.parse_assembly(self.text, new_context())
        public = [f for f in module.functions if not f.is_declaration and "__igc" not in f.name]
        drivers = "".join(_driver(function, self._slot) for function in public)
        self._engine = jit(self.text + drivers, optimize=optimize)

    def run(self, name, rows, widths, result_bits):
        """The result for each row of arguments. The bits above each argument get junk."""
        noise, slot = random.Random(0), self._slot
        data = b"".join(
            (value | noise.getrandbits(slot * 8 - bits) << bits).to_bytes(slot, "little")
            for row in rows
            for value, bits in zip(row, widths, strict=True)
        )
        data, _ = on_buffers(self._engine, "drive." + name, data, len(rows).to_bytes(8, "little"))
        starts = range(0, len(data), slot * len(widths))
        return [int.from_bytes(data[at : at + slot], "little") % 2**result_bits for at in starts]
