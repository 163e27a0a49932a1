"""What each `must:` line of a graphics case means for SPIR-V output."""

from __future__ import annotations

from collections.abc import Callable

from listing import Instruction, Listing

# Compiles the case with these further options.
Compile = Callable[[list[str]], Listing]
Check = Callable[[Compile], bool]

# By the start of the line. A line that is in neither table fails its case.
CHECKS: dict[str, Check] = {}
TEXT_TARGETS_ONLY = ("no two inputs get the same HLSL semantic", "GLSL output has nonuniformEXT")

TERMINATIONS = ("OpKill", "OpTerminateInvocation")
DEMOTION = "OpDemoteToHelperInvocation"


def must(start: str) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        CHECKS[start] = check
        return check

    return register


def holds(line: str, compiled: Compile) -> bool:
    return any(line.startswith(start) and check(compiled) for start, check in CHECKS.items())


def block_layout(module: Listing, storage: str) -> list[tuple[str, str | None]]:
    """The offset and the stride of each member."""
    layout = []
    for variable in module.variables(storage):
        block = module.pointee(variable)
        for index, member_type in enumerate(block.operands):
            member = module.decorations(block.result, index)
            stride = member.get("MatrixStride") or module.decorations(member_type).get("ArrayStride")
            layout.append((member["Offset"], stride))
    return layout


def inputs(module: Listing) -> set[tuple[str, str, str]]:
    """The location, component and kind of type of each of the entry point's inputs."""
    listed = module.find("OpEntryPoint")[0].operands
    found = [
        (module.decorations(v.result), module.pointee(v).op) for v in module.variables("Input") if v.result in listed
    ]
    return {(marks.get("Location", ""), marks.get("Component", "0"), kind) for marks, kind in found}


def position_stores(module: Listing) -> list[tuple[Instruction, dict[str, str]]]:
    """Each store to the position, with the position's decorations."""
    stores = []
    for store in module.find("OpStore"):
        pointer = module.definitions[store.operands[0]]
        marks = module.decorations(pointer.result)
        if pointer.op.endswith("AccessChain"):
            base, index = (module.definitions[name] for name in pointer.operands[1:3])
            member = module.decorations(module.pointee(base).result, int(index.operands[1]))
            marks = module.decorations(base.result) | member
        if marks.get("BuiltIn") == "Position":
            stores.append((store, marks))
    return stores


@must("uniform members are read at bytes 0")
def uniform_offsets(compiled: Compile) -> bool:
    return block_layout(compiled([]), "Uniform") == [("0", "16"), ("32", "32"), ("96", None)]


@must("push constants are read at bytes 0, 4, 8")
def push_constant_offsets(compiled: Compile) -> bool:
    return block_layout(compiled([]), "PushConstant") == [("0", "4"), ("12", None)]


@must("each input keeps its own location and component")
def input_components(compiled: Compile) -> bool:
    return inputs(compiled([])) == {("0", "0", "OpTypeVector"), ("0", "2", "OpTypeArray"), ("0", "3", "OpTypeFloat")}


@must("against a vertex stage that writes locations 0, 1 and 2")
@must("location 1 is removed from both stages or from neither")
def unread_input_stays(compiled: Compile) -> bool:
    return {location for location, _, _ in inputs(compiled([]))} == {"0", "1", "2"}


@must("a demoted invocation keeps running")
def demotion_continues(compiled: Compile) -> bool:
    module = compiled([])
    demotions, derivatives = module.find(DEMOTION), module.find("OpFwidth", "OpDPd")
    continues = [any(module.can_follow(demotion, derivative) for derivative in derivatives) for demotion in demotions]
    return bool(continues) and all(continues) and not module.find(*TERMINATIONS)


@must("a demoted invocation does not add to the counter")
def demotion_precedes_the_atomic(compiled: Compile) -> bool:
    module = compiled([])
    early = [module.can_follow(add, demotion) for add in module.find("OpAtomic") for demotion in module.find(DEMOTION)]
    return bool(early) and not any(early)


@must("the sample and the derivative execute before the branch")
def derivatives_precede_the_branch(compiled: Compile) -> bool:
    module = compiled([])
    samples, derivatives = module.find("OpImageSampleImplicitLod"), module.find("OpDPdx")
    branches = module.find("OpBranchConditional", "OpSwitch")
    sunk = any(module.can_follow(branch, inst) for branch in branches for inst in samples + derivatives)
    return bool(samples and derivatives) and not sunk


@must("with OpKill or OpTerminateInvocation")
def termination_precedes_the_loop(compiled: Compile) -> bool:
    module = compiled([])
    late = [module.can_follow(loop, end) for loop in module.find("OpLoopMerge") for end in module.find(*TERMINATIONS)]
    return bool(late) and not any(late) and not module.find(DEMOTION)


@must("GLSL ES output compiles, with the running total mediump")
def precisions_survive(compiled: Compile) -> bool:
    """In SPIR-V, mediump is the RelaxedPrecision decoration."""
    module = compiled([])

    def relaxed(op: str) -> set[bool]:
        return {"RelaxedPrecision" in module.decorations(inst.result) for inst in module.find(op)}

    return relaxed("OpFAdd") == {True} and relaxed("OpFMul") == {False}


@must("the sampled image given to the sample is decorated NonUniform")
def non_uniform_survives(compiled: Compile) -> bool:
    module = compiled([])
    return {"NonUniform" in module.decorations(inst.operands[1]) for inst in module.find("OpImageSample")} == {True}


@must("the position stays invariant")
def position_is_invariant(compiled: Compile) -> bool:
    variants = [compiled([]), compiled(["--spec", "SHADED=true"]), compiled(["--spec", "SHADED=false"])]
    return all({"Invariant" in marks for _, marks in position_stores(module)} == {True} for module in variants)


@must("the operations that feed it are the same for both values of SHADED")
def position_is_computed_alike(compiled: Compile) -> bool:
    shaded, unshaded = (
        [module.expression(store.operands[1]) for store, _ in position_stores(module)]
        for module in (compiled(["--spec", "SHADED=true"]), compiled(["--spec", "SHADED=false"]))
    )
    return bool(shaded) and shaded == unshaded
