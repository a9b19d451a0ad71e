"""Text, JSON and YAML from users' files, within stated limits."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

import yaml

from refdir.errors import RefdirError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 64
MAX_YAML_NODES = 2_000_000  # Counted with aliases expanded.


def check_file(path: Path) -> None:
    if not path.exists() or path.is_dir():
        raise RefdirError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
    if (size := path.stat().st_size) > MAX_BYTES:
        raise RefdirError(f"{path} has {size / 2**20:,.0f} MB, and the limit is {MAX_BYTES // 2**20} MB.")


def read_text(path: Path) -> str:
    check_file(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise RefdirError(f"{path} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    if "\0" in text:
        raise RefdirError(f"{path} holds NUL bytes, so it is not UTF-8 text. Save it as UTF-8.")
    return text


def parse_json(text: str, where: str) -> Any:
    def unique(items: list[tuple[str, Any]]) -> dict[str, Any]:
        _reject_repeats((key for key, _ in items), where)
        return dict(items)

    try:
        value = json.loads(text, object_pairs_hook=unique)
        json.dumps(value, ensure_ascii=False).encode()
        return value
    except UnicodeEncodeError:
        raise RefdirError(f"{where} holds half of a character: a lone \\ud800-\\udfff escape.") from None
    except json.JSONDecodeError as error:
        raise RefdirError(f"{where} is not valid JSON: {error}") from None
    except RecursionError:
        raise RefdirError(f"{where} is nested too deeply.") from None


def read_document(path: Path) -> Any:
    """A JSON or YAML file's value."""
    text = read_text(path)
    if path.suffix.lower() == ".json":
        value = parse_json(text, str(path))
        check_depth(value, path)
        return value
    try:
        _check_yaml_size(text, path)
        _check_yaml_keys(yaml.compose(text, _Loader), path)
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        problem = str(error).replace('in "<unicode string>", ', "at ")
        raise RefdirError(f"{path} is not valid YAML: {' '.join(problem.split())}") from None


class _Loader(yaml.CSafeLoader):
    """Reads scalars as JSON would: `off`, `no`, `007` and `2026-01-01` stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def _reject_repeats(keys: Iterable[str], where: str) -> None:
    if repeated := [key for key, count in Counter(keys).items() if count > 1]:
        raise RefdirError(f"{where} has the key {repeated[0]!r} twice, so one value would be lost.")


def check_depth(value: Any, path: Path | str) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nested = (v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list))
        level = [item for items in nested for item in items]
    if level:
        raise RefdirError(f"{path} is nested more than {MAX_DEPTH} levels deep.")


def _check_yaml_keys(node: yaml.Node | None, path: Path) -> None:
    children = node.value if isinstance(node, yaml.CollectionNode) else []
    if isinstance(node, yaml.MappingNode):
        keys = (key.value for key, _ in children if isinstance(key, yaml.ScalarNode))
        _reject_repeats(keys, f"{path}, line {node.start_mark.line + 1},")
        children = [value for _, value in children]
    for child in children:
        _check_yaml_keys(child, path)


def _check_yaml_size(text: str, path: Path) -> None:
    """Work on the flat event stream, before anything is built or expanded."""
    nodes = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = nodes - start
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise RefdirError(f"{path}: the alias *{event.anchor} contains itself.")
            nodes += sizes.get(event.anchor, 1)
        else:
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, nodes))
            nodes += 1
        if len(opened) > MAX_DEPTH:
            raise RefdirError(f"{path} is nested more than {MAX_DEPTH} levels deep.")
        if nodes > MAX_YAML_NODES:
            raise RefdirError(f"{path} expands to more than {MAX_YAML_NODES:,} values.")
