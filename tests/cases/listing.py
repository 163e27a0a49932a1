"""Questions about a module's structure, answered from spirv-dis text."""

from __future__ import annotations

from dataclasses import dataclass

BRANCHES = ("OpBranch", "OpBranchConditional", "OpSwitch")


@dataclass(frozen=True)
class Instruction:
    position: int
    result: str
    op: str
    operands: tuple[str, ...]  # The result type comes first, if there is one.
    block: str


class Listing:
    def __init__(self, text: str) -> None:
        self.code: list[Instruction] = []
        block = ""
        for line in text.splitlines():
            parts = line.partition(";")[0].split()
            result = ""
            if parts[1:2] == ["="]:
                result, parts = parts[0], parts[2:]
            if parts:
                block = result if parts[0] == "OpLabel" else block
                self.code.append(Instruction(len(self.code), result, parts[0], tuple(parts[1:]), block))
        self.definitions = {inst.result: inst for inst in self.code if inst.result}

    def find(self, *prefixes: str) -> list[Instruction]:
        return [inst for inst in self.code if inst.op.startswith(prefixes)]

    def decorations(self, target: str, member: int | None = None) -> dict[str, str]:
        """Each decoration's name, with its arguments."""
        op, head = ("OpDecorate", (target,)) if member is None else ("OpMemberDecorate", (target, str(member)))
        tails = [
            inst.operands[len(head) :] for inst in self.code if inst.op == op and inst.operands[: len(head)] == head
        ]
        return {tail[0]: " ".join(tail[1:]) for tail in tails}

    def variables(self, storage: str) -> list[Instruction]:
        return [inst for inst in self.find("OpVariable") if inst.operands[1] == storage]

    def pointee(self, pointer: Instruction) -> Instruction:
        return self.definitions[self.definitions[pointer.operands[0]].operands[1]]

    def successors(self, block: str) -> list[str]:
        targets = [name for inst in self.find(*BRANCHES) if inst.block == block for name in inst.operands]
        return [name for name in targets if name in self.definitions and self.definitions[name].op == "OpLabel"]

    def can_follow(self, first: Instruction, then: Instruction) -> bool:
        """Whether some path within one function leads from one instruction to the other."""
        reached: set[str] = set()
        pending = self.successors(first.block)
        while pending:
            if (block := pending.pop()) not in reached:
                reached.add(block)
                pending += self.successors(block)
        return then.block in reached or (then.block == first.block and first.position < then.position)

    def expression(self, name: str) -> str:
        """The operations behind a value, free of ids. A local variable stands for everything stored in it."""
        if name not in self.definitions:
            return name
        inst = self.definitions[name]
        parts = [self.expression(operand) for operand in inst.operands]
        if inst.op == "OpVariable":
            parts += [self.expression(store.operands[1]) for store in self.find("OpStore") if store.operands[0] == name]
        return f"{inst.op}{sorted(self.decorations(name).items())}({', '.join(parts)})"
