"""CEL rules over `call.name` and `call.args`."""

import re
from functools import cache, lru_cache

import cel

from refdir.calls.call import Call
from refdir.errors import RefdirError

MAX_RULE_LENGTH = 2000  # The parser recurses, and a huge rule crashes the process.
_TYPE_NAMES = {"bool", "bytes", "double", "int", "list", "map", "null_type", "string", "type", "uint"}
_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


class RuleError(RefdirError):
    """A rule does not compile, or gives no boolean for a call."""


@lru_cache(maxsize=4096)
def compile_rule(rule: str) -> cel.Program:
    if len(rule) > MAX_RULE_LENGTH:
        raise RuleError(f"the rule has {len(rule):,} characters, and the limit is {MAX_RULE_LENGTH:,}")
    try:
        return cel.compile(rule)
    except ValueError as error:
        raise RuleError(f"not a CEL expression: {error}") from None


def check_rule(rule: str) -> str:
    """Reject a rule that could never be evaluated, before any model runs."""
    program = compile_rule(rule)
    bound = re.findall(r"\.(?:all|exists|exists_one|existsOne|filter|map)\(\s*(\w+)\s*,", rule)
    if unknown := sorted(set(program.variables()) - {"call", *bound, *_TYPE_NAMES}):
        raise RuleError(f"{unknown[0]!r} is not defined: a rule reads call.name and call.args")
    if unknown := re.findall(r"(?<![\w.])call\.(?!name\b|args\b)(\w+)", _STRING.sub("", rule)):
        raise RuleError(f"call.{unknown[0]} does not exist: a rule reads call.name and call.args")
    if unknown := [name for name in program.functions() if name[0].isalpha() and not _is_defined(name)]:
        raise RuleError(f"there is no function {unknown[0]!r}")
    for pattern in re.findall(rf"\.matches\(\s*(r?(?:{_STRING.pattern}))\s*\)", rule):
        meets(Call("", {}), f'"".matches({pattern})')
    try:
        result = program.execute({"call": {"name": "", "args": {}}})
    except Exception:  # A real call may well have the fields that this one lacks.
        return rule
    _require_boolean(result)
    return rule


def tools_named(rule: str) -> list[str]:
    """The names that the rule requires of a call, where it says so plainly."""
    return re.findall(r"""call\.name\s*==\s*["']([^"'\\]+)["']""", rule)


def meets(call: Call, rule: str) -> bool:
    program = compile_rule(rule)
    try:
        result = program.execute({"call": {"name": call.name, "args": call.args}})
    except KeyError as error:
        raise RuleError(f"the call has no field {error}") from None
    except Exception as error:  # The evaluator raises many built-in types.
        raise RuleError(str(error)) from None
    return _require_boolean(result)


@cache
def _is_defined(function: str) -> bool:
    """The evaluator has no list of its functions, and finds one only for the right argument types."""
    moment = 'timestamp("2000-01-01T00:00:00Z")'
    for use in ('"a".{}("a")', '{}("1")', "{}(1)", moment + ".{}()"):
        try:
            cel.compile(use.format(function)).execute({})
        except Exception as error:
            if "Undefined variable or function" in str(error):
                continue
        return True
    return False


def _require_boolean(result: object) -> bool:
    if not isinstance(result, bool):
        raise RuleError(f"the rule gives {result!r}, not true or false")
    return result
