"""Two passes that between them use each member that release 0.1.0 documented."""

from legalize.pass_api import I32, PTR, Call, InstructionPass, Pass, constant, int_type


class Survey(Pass):
    name = "survey"

    def run(self, module, context):
        (kernel,) = module.callers(module.function("old"))
        first = next(iter(kernel.instructions()))
        names = [function.name for function in module.functions]
        for message in (
            f"{module.triple}, {module.layout.bits(PTR)}-bit pointers, {names}",
            f"{kernel.name}: kernel {kernel.is_kernel}, declaration {kernel.is_declaration}, "
            f"{len(kernel.blocks)} block, {context.module.function_attribute(kernel, 'target-cpu')}"
            f", sizes {module.metadata.integers(kernel.attachment('sizes'))}",
            f"{first.opcode} {first.operation} {first.type} {len(first.operands)} "
            f"{list(first.flags)}",
            f"legal: {context.target.is_legal(I32)} {context.target.is_legal(int_type(24))}",
        ):
            context.report("note", message, kernel, first)
        kernel.attach("seen", module.metadata.add_tuple(constant(I32, 9)))
        kernel.changed = True


class Replace(InstructionPass):
    name = "replace"
    symbols = ("old",)

    def __init__(self, max_size=0, label="", loud=False, lanes=()):
        self.max_size, self.label, self.loud, self.lanes = max_size, label, loud, lanes

    def matches(self, instruction):
        return isinstance(instruction, Call) and instruction.callee_name == "old"

    def rewrite(self, b, call):
        byte = b.and_(call.arguments[1], 255)
        users = [user.opcode for user in self.users[call]]
        self.remark(
            call,
            f"{call.callee_name}({len(call.arguments)} arguments), align {call.alignment(0)}, "
            f"used by {users}, ones {byte.ones:#x}",
        )
        self.context.count("calls")
        new = self.context.module.declare(self.label, I32, [I32])
        small = b.icmp("ult", byte, self.max_size)
        return b.guarded(small, lambda: b.call(new, byte), constant(I32, 0))

    def finish(self):
        message = f"finished {self.function.name} with {self.max_size} {self.loud} {self.lanes}"
        self.context.report("note", message)
