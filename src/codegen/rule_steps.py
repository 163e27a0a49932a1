"""Turns a rule into the steps that opt/rule_matcher.hpp runs, inferring the type of each.

A type is a kind, a width and a number of lanes. The pattern's opcodes tie some of these together. Whatever more the
replacement ties together becomes a check, so that no rule can build an ill-typed instruction.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from op_model import OPS, Shape
from rule_model import Rule, Term

ASPECTS = ("kind", "width", "lanes")
MAX_STEPS, MAX_PATTERN, NO_STEP = 28, 16, 255  # As in opt/rule_model.hpp.

# What SPIR-V demands beyond the opcode table's shapes.
UNSIGNED_RESULT = {"udiv", "umod", "u2u", "f2u"}
CHANGES_WIDTH = {"u2u", "s2s", "f2f"}
VECTOR_RESULT = {"scale", "splat"}
VECTOR_OPERAND = {"dot", "any", "all"}


@dataclass(frozen=True)
class Aspect:
    """The kind, width or lanes of a step's type; or, with `known`, one particular kind or size."""

    name: str
    step: int = -1
    known: str | int | None = None


class Classes:
    """Union-find over aspects of types. A class is named by its known member, or else by its earliest step."""

    def __init__(self) -> None:
        self.parent: dict[Aspect, Aspect] = {}

    def leader(self, member: Aspect) -> Aspect:
        while member in self.parent:
            member = self.parent[member]
        return member

    def find(self, aspect: str, step: int) -> Aspect:
        return self.leader(Aspect(aspect, step))

    def join(self, one: Aspect, other: Aspect) -> None:
        first, second = sorted((self.leader(one), self.leader(other)), key=lambda each: each.step)
        if first != second:
            assert second.known is None, f"a {first.name} would be both {first.known} and {second.known}"
            self.parent[second] = first

    def fix(self, aspect: str, step: int, what: str | int) -> None:
        self.join(Aspect(aspect, step), Aspect(aspect, known="int" if what in ("sint", "uint") else what))

    def known(self, aspect: str, step: int) -> str | int | None:
        return self.find(aspect, step).known

    def same(self, aspect: str, one: int, other: int) -> bool:
        return self.find(aspect, one) == self.find(aspect, other)


@dataclass
class Step:
    role: str
    name: str = ""
    args: list[int] = field(default_factory=list)
    number: float = 0
    kind: str = "none"
    scalar_from: int = NO_STEP
    lanes_from: int = NO_STEP

    def exact_args(self) -> list[int]:
        """The operands that must have the result's very scalar type, signedness included."""
        if self.name in ("select", "splat"):
            return self.args[self.name == "select" :]
        return [arg for arg, shape in zip(self.args, OPS[self.name].args, strict=False) if shape.exact]


class Program:
    """The pattern in preorder, then the constants and the instructions to build, operands first."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.steps: list[Step] = []
        self.matched: dict[Term, int] = {}
        self.checks: list[Step] = []
        self.classes = Classes()
        self.add_pattern(rule.pattern)
        self.pattern_size = len(self.steps)
        self.describe_pattern()

        implied_by_pattern = Classes()
        implied_by_pattern.parent = dict(self.classes.parent)
        for matched, index in self.matched.items():
            for aspect, what in matched.restriction:
                self.classes.fix(aspect, index, what)
        for condition in rule.when:
            self.add_condition(condition)
        self.result = self.add(rule.to)
        assert self.result, "it rewrites an instruction to itself"
        self.join_types(0, self.result)
        self.join_select_conditions()
        self.check_new_ties(implied_by_pattern)
        self.choose_types()
        assert self.pattern_size <= MAX_PATTERN and len(self.steps) <= MAX_STEPS, "it is too large"
        assert len(self.built()) <= removed_count(rule.pattern), "it may add instructions"

    def built(self) -> list[Step]:
        return [step for step in self.steps if step.role == "build"]

    def push(self, step: Step) -> int:
        self.steps.append(step)
        return len(self.steps) - 1

    def add_pattern(self, matched: Term) -> int:
        if matched in self.matched:
            return self.matched[matched]
        if matched.role == "literal":
            return self.add_literal(matched)
        index = self.matched[matched] = self.push(Step(matched.role, matched.name))
        if matched.single_use:
            self.checks.append(Step("has_single_use", args=[index]))
        if matched.role == "instruction":
            assert len(matched.args) <= 3, f"rules cannot match {matched.name}"
            self.steps[index].args = [self.add_pattern(arg) for arg in matched.args]
            self.apply_shapes(index)
        return index

    def add(self, made: Term) -> int:
        if made in self.matched:
            return self.matched[made]
        if made.role == "literal":
            return self.add_literal(made)
        if made.role == "width":
            return self.push(Step("width", args=[self.matched[made.args[0]]]))
        assert made.role == "instruction", f"the pattern has no {made}"
        args = [self.add(arg) for arg in made.args]
        computed = made.name in OPS and OPS[made.name].result and all(map(self.is_constant, args))
        index = self.push(Step("compute" if computed else "build", made.name, args, made.number))
        self.apply_shapes(index)
        return index

    def add_literal(self, literal: Term) -> int:
        index = self.push(Step("literal", number=literal.number))
        self.classes.fix("kind", index, dict(literal.restriction)["kind"])
        for model in literal.args:
            self.join_types(index, self.matched[model])
        return index

    def add_condition(self, condition: Term) -> None:
        if condition.role == "instruction":
            condition = Term("is_true", args=(condition,))
        args = [self.add(arg) for arg in condition.args]
        assert all(map(self.is_constant, args)), "a condition can only test constants"
        self.checks.append(Step(condition.role, args=args, number=condition.number))

    def is_constant(self, index: int) -> bool:
        return self.steps[index].role in ("constant", "literal", "width", "compute")

    # Inference

    def join_types(self, one: int, other: int, aspects: tuple[str, ...] = ASPECTS) -> None:
        for aspect in aspects:
            self.classes.join(Aspect(aspect, one), Aspect(aspect, other))

    def apply_shape(self, index: int, shape: Shape, owner: int) -> None:
        self.classes.fix("kind", index, shape.kind)
        relative = {"result": owner, "first": self.steps[owner].args[0]}
        for aspect, size in (("lanes", shape.lanes), ("width", 1 if shape.kind == "boolean" else shape.width)):
            if isinstance(size, int):
                self.classes.fix(aspect, index, size)
            elif size != "any":
                self.join_types(index, relative[size], (aspect,))

    def apply_shapes(self, index: int) -> None:
        name, args = self.steps[index].name, self.steps[index].args
        if name == "select":
            self.apply_shape(args[0], Shape("boolean", lanes="any"), index)
            self.join_types(index, args[1])
            self.join_types(index, args[2])
        elif name in ("splat", "extract"):
            self.join_types(index, args[0], ("kind", "width"))
            self.classes.fix("lanes", args[0] if name == "splat" else index, 1)
        elif name != "bitcast":
            entry = OPS[name]
            assert entry.result, f"rules cannot use {name}"
            for each, shape in zip([index, *args], [entry.result, *entry.args], strict=True):
                self.apply_shape(each, shape, index)

    def join_select_conditions(self) -> None:
        """A condition has one lane or the result's. Only a select in the pattern shows that one of these holds."""

        def lanes(index: int) -> tuple[Aspect, Aspect]:
            return self.classes.find("lanes", self.steps[index].args[0]), self.classes.find("lanes", index)

        selects = [index for index, step in enumerate(self.steps) if step.name == "select"]
        for index in selects:
            condition = self.steps[index].args[0]
            shown = lanes(index) in [lanes(each) for each in selects if each < self.pattern_size]
            if not shown and self.classes.known("lanes", condition) != 1:
                self.join_types(index, condition, ("lanes",))

    def check_new_ties(self, before: Classes) -> None:
        for aspect in ASPECTS:
            for index in range(self.pattern_size):
                leader = self.classes.find(aspect, index)
                if before.find(aspect, index).step != index or leader.step == index:
                    continue
                if leader.known is None:
                    role = "same_scalar" if aspect == "kind" else f"same_{aspect}"
                    self.checks.append(Step(role, args=[index, leader.step]))
                elif isinstance(leader.known, int):
                    self.checks.append(Step(f"has_{aspect}", args=[index], number=leader.known))
                else:
                    self.checks.append(Step("has_kind", args=[index], kind=leader.known))

    # Types. A step takes its scalar type and its lanes from matched values.

    def first_like(self, index: int, aspects: tuple[str, ...], preferred: list[int]) -> int:
        candidates = [each for each in preferred if each < self.pattern_size] + list(range(self.pattern_size))
        return next((each for each in candidates if all(self.classes.same(a, each, index) for a in aspects)), NO_STEP)

    def describe_pattern(self) -> None:
        """For the tests, which build every instance that the pattern's own opcodes allow."""
        for index, step in enumerate(self.steps):
            step.kind = str(self.classes.known("kind", index) or "none")
            step.scalar_from = self.first_like(index, ("kind", "width"), [])
            step.lanes_from = (
                self.first_like(index, ("lanes",), []) if self.classes.known("lanes", index) != 1 else NO_STEP
            )

    def choose_types(self) -> None:
        for index in reversed(range(self.pattern_size, len(self.steps))):
            step = self.steps[index]
            user = next((at for at in range(index, len(self.steps)) if index in self.steps[at].args), None)
            neighbours = [] if user is None else self.steps[user].args
            step.kind = str(self.classes.known("kind", index) or "none")
            if step.scalar_from == NO_STEP:
                step.scalar_from = self.first_like(index, ("kind", "width"), neighbours)
            if self.classes.known("lanes", index) != 1:
                step.lanes_from = self.first_like(index, ("lanes",), [step.scalar_from])
            typed = step.scalar_from != NO_STEP or step.kind == "boolean" or step.role == "width"
            assert typed, f"nothing matched has the type that its {step.name or step.role} needs"
            if step.role == "build":
                self.check_built(index)

    def check_built(self, index: int) -> None:
        step = self.steps[index]
        for arg in step.exact_args() if step.kind in ("int", "none") else []:
            if arg < self.pattern_size:
                self.checks.append(Step("same_scalar", args=[arg, step.scalar_from]))
            else:
                self.steps[arg].scalar_from = step.scalar_from
        if step.name in UNSIGNED_RESULT:
            self.checks.append(Step("is_unsigned", args=[step.scalar_from]))
        if step.name in CHANGES_WIDTH:
            self.checks.append(
                Step("different_width", args=[step.scalar_from, self.first_like(step.args[0], ASPECTS, [])])
            )
        if step.name in VECTOR_RESULT | VECTOR_OPERAND:
            vector = index if step.name in VECTOR_RESULT else step.args[0]
            self.checks.append(Step("is_vector", args=[self.first_like(vector, ("lanes",), [])]))


def removed_count(pattern: Term) -> int:
    return 1 + sum(removed_count(arg) for arg in set(pattern.args) if arg.single_use)
