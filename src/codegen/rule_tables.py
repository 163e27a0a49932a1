"""Writes the rules as C++: a table of their steps, and the decision code that picks among them by opcode."""

from __future__ import annotations

import itertools
import struct
from dataclasses import dataclass, replace

import rule_options
from op_model import OPS, Trait
from rule_model import RULES, Loss, Rule
from rule_steps import Program, Step

TYPE_CHECKS = ("has_", "same_", "different_", "is_unsigned", "is_vector", "is_spirv")


def compile_rule(rule: Rule) -> Program:
    try:
        return Program(rule)
    except AssertionError as problem:
        raise SystemExit(f"rule {rule.name}: {problem}") from problem


def op_name(name: str) -> str:
    return "op::construct" if name == "splat" else f"op::{name}"


def literal_code(step: Step) -> int:
    """An integer's low 16 bits, or a float's 16-bit encoding."""
    if step.role == "literal" and step.kind == "real":
        return int.from_bytes(struct.pack("<e", step.number), "little")
    return int(step.number) & 0xFFFF


# The table


def step_text(step: Step) -> str:
    code = op_name(step.name) if step.role in ("instruction", "compute", "build") else "{}"
    args = ", ".join(map(str, step.args))
    kind = "uint" if step.kind == "int" else step.kind
    shape = f"K::{kind}, {step.scalar_from}, {step.lanes_from}"
    return f"{{R::{step.role}, {shape}, {len(step.args)}, {{{args}}}, {code}, {literal_code(step)}}},"


def barring_options(program: Program) -> list[str]:
    """No rule may build what the target lowers, which is what keeps the two directions from looping."""
    barring = {option for step in program.built() for option in rule_options.options_lowering(step.name)}
    return sorted(barring - {"lower_fclamp"} if program.rule.option == "form_saturate" else barring)


def table_header(programs: list[Program]) -> list[str]:
    steps, rows, total = [], [], 0
    for program in programs:
        rule = program.rule
        type_checks = [check for check in program.checks if check.role.startswith(TYPE_CHECKS)]
        listed = program.steps + type_checks + [check for check in program.checks if check not in type_checks]
        steps += [f"    // {rule.name}: {rule.pattern} -> {rule.to}", "    " + " ".join(map(step_text, listed))]
        loses = " | ".join(f"float_loss::{str(loss.name).lower()}" for loss in Loss if loss and loss in rule.loses)
        ends = (program.pattern_size, len(program.steps), len(program.steps) + len(type_checks), len(listed))
        options = map(rule_options.flags, (rule.option.split(), barring_options(program)))
        rows.append(f"    {{{', '.join(map(str, (total, *ends, program.result, loses or '{}', *options)))}}},")
        total += len(listed)
    assert total < 1 << 16
    lines = ["#include <shaderkit/opt/rule_model.hpp>", "", "namespace shaderkit::rule_table {", ""]
    lines += ["using R = rule_role;", "using K = scalar_kind;", ""]
    lines += ["inline constexpr rule_step steps[] = {", *steps, "};", "", "inline constexpr rule rules[] = {", *rows]
    lines += ["};", "", "inline constexpr const char* names[] = {"]
    lines += [f'    "{program.rule.name}",' for program in programs]
    return [*lines, "};", "", "} // namespace shaderkit::rule_table"]


# The decision code. An operand is named by its path: v[1] is the root's second operand, v1[0] the first of that.


@dataclass(frozen=True)
class Candidate:
    """One order of a rule's commutative operands, with what is still to be tested."""

    cases: tuple[tuple[str, str], ...]  # What to switch on, and the label; outer instructions first.
    equalities: frozenset[str]
    call: str
    name: str


def operand_text(path: str) -> str:
    return f"v{path[:-1]}[{path[-1]}]"


def tests_of(program: Program, swapped: set[int]) -> tuple[tuple[tuple[str, str], ...], frozenset[str]]:
    cases: list[tuple[str, str]] = []
    paths: dict[int, list[str]] = {}

    def visit(index: int, path: str) -> None:
        step = program.steps[index]
        paths.setdefault(index, []).append(path)
        if len(paths[index]) > 1 or step.role == "variable":
            return
        cases.append((path, op_name(step.name) if step.role == "instruction" else "op::constant"))
        if step.role == "literal":
            cases.append((f"m.literal({operand_text(path)})", hex(literal_code(step))))
        # Constants sit on the right, and decide the most.
        for position, arg in reversed(list(enumerate(step.args))):
            visit(arg, path + str(position ^ (index in swapped and position < 2)))

    visit(0, "")
    pairs = (pair for same in paths.values() for pair in itertools.pairwise(sorted(same)))
    return tuple(cases), frozenset(f"{operand_text(one)} == {operand_text(other)}" for one, other in pairs)


def candidates_of(number: int, programs: list[Program]) -> list[Candidate]:
    program = programs[number]
    free = []
    for index, step in enumerate(program.steps[: program.pattern_size]):
        if step.role == "instruction" and step.name in OPS and Trait.COMMUTES in OPS[step.name].traits:
            assert not program.is_constant(step.args[0]), f"{program.rule.name}: write the constant on the right"
            free += [] if program.is_constant(step.args[1]) else [index]
    found: dict[object, Candidate] = {}
    for count in range(len(free) + 1):
        for swapped in itertools.combinations(free, count):
            cases, equalities = tests_of(program, set(swapped))
            call = f"m.fires({number}, {sum(1 << index for index in swapped)})"
            candidate = Candidate(cases, equalities, call, program.rule.name)
            found.setdefault((frozenset(cases), equalities), candidate)
    return list(found.values())


def leaf(candidate: Candidate) -> str:
    return f"if ({' && '.join([*sorted(candidate.equalities), candidate.call])}) return true; // {candidate.name}"


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def decide(candidates: list[Candidate]) -> list[str]:
    """Switches on what the first candidate tests next. Those that do not care about it come after the switch."""
    lines = []
    while candidates:
        if not candidates[0].cases:
            lines.append(leaf(candidates.pop(0)))
            continue
        subject = candidates[0].cases[0][0]
        branches: dict[str, list[Candidate]] = {}
        for each in candidates:
            if label := dict(each.cases).get(subject):
                rest = tuple(case for case in each.cases if case[0] != subject)
                branches.setdefault(label, []).append(replace(each, cases=rest))
        candidates = [each for each in candidates if subject not in dict(each.cases)]
        lines += switch(subject, {label: decide(branch) for label, branch in branches.items()})
    return lines


def switch(subject: str, branches: dict[str, list[str]]) -> list[str]:
    is_path = subject.isdigit()
    tested = f"{operand_text(subject)}.code" if is_path else subject or "m.root_code()"
    for body in branches.values():
        if is_path and any(f"v{subject}[" in line for line in body):
            body.insert(0, f"const rule_operands v{subject} = m.operands({operand_text(subject)});")
    if len(branches) == 1:
        ((label, body),) = branches.items()
        return [f"if ({tested} == {label}) {{", *indented(body), "}"]
    lines = [f"switch ({tested}) {{"]
    for label, body in branches.items():
        lines += [f"case {label}: {{", *indented(body), "} break;"]
    return [*lines, "default: break;", "}"]


def finder(name: str, programs: list[Program], optional: bool) -> list[str]:
    numbers = [number for number, program in enumerate(programs) if bool(program.rule.option) == optional]
    candidates = [each for number in numbers for each in candidates_of(number, programs)]
    body = ["const rule_operands v = m.root_operands();", *decide(candidates), "return false;"]
    return [f"inline bool {name}(rule_matcher& m) {{", *indented(body), "}"]


def decision_header(programs: list[Program]) -> list[str]:
    return [
        "#include <shaderkit/generated/rule_table.hpp>",
        "#include <shaderkit/opt/rule_matcher.hpp>",
        "",
        "namespace shaderkit {",
        "",
        "/// The rules that need no option.",
        *finder("find_rule", programs, optional=False),
        "",
        "/// The rules that a target must ask for.",
        *finder("find_target_rule", programs, optional=True),
        "",
        "/// What a rule of `Find` makes of an ALU instruction, a select or a bitcast; none if no rule applies.",
        "template <bool (*Find)(rule_matcher&) = find_rule>",
        "value apply_rules(builder& b, const inst_view& inst, target_flags target = {}) {",
        "    rule_matcher m(b, inst, rule_table::rules, rule_table::steps, target);",
        "    return Find(m) ? m.result() : value();",
        "}",
        "",
        "} // namespace shaderkit",
    ]


def headers() -> dict[str, list[str]]:
    programs = [compile_rule(rule) for rule in RULES.values()]
    options = {"target_flags.hpp": rule_options.header()}
    return {"rule_table.hpp": table_header(programs), "rules.hpp": decision_header(programs)} | options
