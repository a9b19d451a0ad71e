"""Tool definitions, and the check of a call against its tool's schema."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from referencing import Registry
from referencing.exceptions import Unresolvable

from refdir.calls.call import Call


class Tool(BaseModel):
    """A JSON-schema function, given bare or in OpenAI's wrapper."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(min_length=1)
    description: str = ""
    parameters: dict[str, Any] = {"type": "object", "properties": {}}
    strict: bool | None = Field(default=None, exclude=True)  # OpenAI's decoding option; no model reads it.

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, value: Any) -> Any:
        if isinstance(value, Mapping) and value.get("type", "function") == "function":
            value = value.get("function", {key: item for key, item in value.items() if key != "type"})
        if isinstance(value, Mapping):
            return {key: item for key, item in value.items() if item is not None}
        return value

    @field_validator("parameters")
    @classmethod
    def _is_a_schema(cls, schema: dict[str, Any]) -> dict[str, Any]:
        try:
            Draft202012Validator.check_schema(schema)
        except SchemaError as error:
            raise ValueError(f"not a JSON schema at {error.json_path}: {error.message}") from None
        return schema

    @cached_property
    def validator(self) -> Draft202012Validator:
        # An empty registry keeps a `$ref` from being fetched over the network.
        return Draft202012Validator(self.parameters, registry=Registry())


def schema_problem(call: Call, tools: Sequence[Tool]) -> str | None:
    """Why the call does not fit the tools, or None if it does."""
    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        return f"no tool is named {call.name!r}"
    try:
        error = best_match(tool.validator.iter_errors(call.args))
    except (Unresolvable, RecursionError) as failure:
        return f"the schema of {call.name} cannot be applied: {failure}"
    return error and f"{call.name}: {error.message}"
