"""Rows from a CSV, TSV, JSON, JSON Lines, Parquet or plain-text file."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from refdir.data.documents import MAX_BYTES, check_file, parse_json, read_text
from refdir.errors import RefdirError

_SEPARATORS = ",;\t|"
_ONE_COLUMN = "\0"  # No text holds it, so a file with one column keeps its commas.
_MAX_TITLE_LINES = 50


@dataclass(frozen=True)
class Row:
    """`fields` has lower-case names and no empty values. `where` is for error messages."""

    where: str
    fields: dict[str, Any]


def read_rows(path: Path, main_columns: Sequence[str]) -> list[Row]:
    """A header is known by one of `main_columns`. Plain lines go under the first of them."""
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        records = _parquet(path)
    elif suffix in (".json", ".jsonl", ".ndjson"):
        records = _json(path, read_text(path))
    elif suffix in (".csv", ".tsv"):
        records = _delimited(path, read_text(path), main_columns)
    elif suffix in (".txt", ".text", ""):
        records = _plain(path, read_text(path), main_columns)
    else:
        check_file(path)
        raise RefdirError(f"Cannot read {path}: use .csv, .tsv, .json, .jsonl, .parquet or .txt.")
    return [_row(f"{path}, {place}", record, main_columns[0]) for place, record in records]


def _row(where: str, record: Any, main_column: str) -> Row:
    if isinstance(record, str):
        record = {main_column: record}
    if not isinstance(record, dict):
        raise RefdirError(f"{where}: expected an object or a string, not {record!r:.60}.")
    fields = {_name(key): value.strip() if isinstance(value, str) else value for key, value in record.items()}
    if len(fields) < len(record):
        raise RefdirError(f"{where}: two fields have the same name, apart from case.")
    return Row(where, {key: value for key, value in fields.items() if value not in (None, "")})


def _name(cell: str) -> str:
    return cell.strip().lower()


def _parquet(path: Path) -> Iterator[tuple[str, Any]]:
    import pyarrow.parquet

    check_file(path)
    try:
        records = pyarrow.parquet.read_table(path).to_pylist()
    except pyarrow.ArrowException as error:
        raise RefdirError(f"{path} is not a Parquet file: {error}") from None
    yield from ((f"row {number}", record) for number, record in enumerate(records, 1))


def _json(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    """The content decides, since JSON Lines often comes named .json."""
    lines = [(f"line {number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    first = lines[0][1].strip() if lines else ""
    if first.startswith("[") or (first.startswith("{") and not first.endswith("}")):
        value = parse_json(text, str(path))
        records = [
            (f"item {n}", item) for n, item in enumerate(value if isinstance(value, list) else [value], 1)
        ]
    else:
        records = [(place, parse_json(line, f"{path}, {place},")) for place, line in lines]
    yield from records


def _plain(path: Path, text: str, main_columns: Sequence[str]) -> Iterator[tuple[str, Any]]:
    header = {_name(cell) for cell in text.lstrip().partition("\n")[0].split("\t")}
    if header & set(main_columns):  # A spreadsheet's "text" export.
        yield from _delimited(path, text, main_columns)
    else:
        yield from (
            (f"line {number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()
        )


def _find_header(lines: Sequence[str], main_columns: Sequence[str]) -> tuple[int, str] | None:
    """The first line with a cell that names a main column, and its separator."""
    for at, line in enumerate(lines):
        for separator in [*(mark for mark in _SEPARATORS if mark in line), _ONE_COLUMN]:
            if {_name(cell).strip('" ') for cell in line.split(separator)} & set(main_columns):
                return at, separator
    return None


def _delimited(path: Path, text: str, main_columns: Sequence[str]) -> Iterator[tuple[str, Any]]:
    lines = io.StringIO(text).readlines()
    found = _find_header(lines[:_MAX_TITLE_LINES], main_columns)
    if found is None:
        raise RefdirError(
            f"{path} has no header with a column named {' or '.join(main_columns)}. "
            f"Its first line is {text.lstrip().partition(chr(10))[0]!r:.80}."
        )
    start, separator = found
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(lines[start:], delimiter=separator, strict=True, skipinitialspace=True)
    line = start + 1
    try:
        header = [_name(cell) for cell in next(reader)]
        if repeated := [name for name in header if name and header.count(name) > 1]:
            raise RefdirError(f"{path} has two columns named {repeated[0]!r}.")
        line += 1
        for cells in reader:
            named = len(header) - next(at for at, name in enumerate(reversed(header)) if name)
            if any(cell.strip() for cell in cells[named:]):
                raise RefdirError(
                    f"{path}, line {line}: more cells than the header has names. "
                    f"Put quotes around text that holds {separator!r}."
                )
            repeats_header = named > 1 and [_name(cell) for cell in cells] == header  # Files were joined.
            if "".join(cells).strip() and not repeats_header:
                yield f"line {line}", {name: cell for name, cell in zip(header, cells, strict=False) if name}
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise RefdirError(f"{path}, line {line}: broken quoting ({error}).") from None
