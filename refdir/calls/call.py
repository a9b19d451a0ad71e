from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Call:
    """A tool call that a model proposed. refdir never executes one."""

    name: str
    args: dict[str, Any]
