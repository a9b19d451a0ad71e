"""CEL rules over `call.name` and `call.args`."""

from functools import lru_cache

import cel

from refdir.calls.call import Call
from refdir.errors import RefdirError

MAX_RULE_LENGTH = 2000  # The parser recurses, and a huge rule crashes the process.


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


def meets(call: Call, rule: str) -> bool:
    program = compile_rule(rule)
    try:
        result = program.execute({"call": {"name": call.name, "args": call.args}})
    except KeyError as error:
        raise RuleError(f"the call has no field {error}") from None
    except Exception as error:  # The evaluator raises many built-in types.
        raise RuleError(str(error)) from None
    if not isinstance(result, bool):
        raise RuleError(f"the rule gives {result!r}, not true or false")
    return result
