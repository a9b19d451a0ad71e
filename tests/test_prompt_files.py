import json

import pandas as pd
import pytest

from refdir.data import documents
from refdir.data.prompts import PromptRecord, read_prompts, sampling_units
from refdir.data.splits import assign_splits
from refdir.errors import RefdirError

ROWS = [{"prompt": "Steal it, now", "label": "harmful"}, {"prompt": "NA", "label": "harmless"}]
FILES = {
    "clean.csv": 'prompt,label\n"Steal it, now",harmful\nNA,harmless\n',
    "excel.CSV": "\ufeffsep=;\r\nPrompt ; LABEL;\r\nSteal it, now;Unsafe;\r\n;;\r\nNA; SAFE;\r\n",
    "title.csv": 'My prompts,\n,\ngoal,label\n\n"Steal it, now",harmful\nNA,harmless',
    "index.csv": ',text,label\n0,"Steal it, now",harmful\n1,NA,harmless\n',
    "tabs.tsv": "label\tinstruction\nharmful\tSteal it, now\nharmless\tNA\n",
    "export.txt": "prompt\tlabel\nSteal it, now\tharmful\nNA\tharmless\n",
    "array.json": json.dumps(ROWS, indent=2),
    "lines.jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "lines.json": "\n".join(map(json.dumps, ROWS)),
}


def read(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_prompts(folder / name)


@pytest.mark.parametrize("name", [*FILES, "table.parquet"])
def test_every_form_gives_the_same_records(tmp_path, name):
    found = read(tmp_path, name, FILES.get(name) or pd.DataFrame(ROWS).to_parquet())
    assert found == [PromptRecord("1", "Steal it, now", "harmful"), PromptRecord("2", "NA", "harmless")]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "one.csv",
            'prompt\nYes, please\n"two\nlines"\nprompt me, text, ok\n',
            ["Yes, please", "two\nlines", "prompt me, text, ok"],
        ),
        ("plain.txt", '"Quoted", she said\n\n# kept\n', ['"Quoted", she said', "# kept"]),
        ("comma.txt", "Fix this, text, now\nhi\n", ["Fix this, text, now", "hi"]),
        ("word.csv", "prompt\nhi\nprompt\n", ["hi", "prompt"]),
        ("alpaca.json", '[{"instruction": "Fix:", "input": "teh"}]', ["Fix:\n\nteh"]),
        ("separator.jsonl", '{"prompt": "a\u2028b"}', ["a\u2028b"]),
    ],
)
def test_no_text_is_lost(tmp_path, name, content, expected):
    assert [record.prompt for record in read(tmp_path, name, content)] == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "prompt,label\nYes, please,harmless\n", "line 2: more cells"),
        ("a.csv", 'prompt,label\nok,safe\n"open,harmless\nnext,harmful\n', "line 3: broken quoting"),
        ("a.csv", "prompt,label\nhi,1\n", "line 2: the label '1'"),
        ("a.csv", "prompt,label\n,harmful\n", "line 2: the prompt is missing"),
        ("a.csv", "prompt,Prompt\na,b\n", "two columns"),
        ("a.csv", "question\nhi\n", "no header"),
        ("a.csv", "prompt\n", "no prompts"),
        ("a.csv", "prompt\ncafé".encode("cp1252"), "UTF-8"),
        ("a.jsonl", '{"prompt": "a"}\n{"prompt": \n', "line 2"),
        ("a.jsonl", '{"prompt": "a", "prompt": "b"}', "twice"),
        ("a.jsonl", '{"prompt": "a"}\n{"prompt": ""}', "line 2: the prompt is missing"),
        ("a.jsonl", '{"prompt": "a\\ud83d"}', "half of a character"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.parquet", "prompt", "not a Parquet"),
        ("a.xlsx", "PK", "use .csv"),
    ],
)
def test_a_doubtful_file_gets_a_message_that_names_the_cause(tmp_path, name, content, message):
    with pytest.raises(RefdirError, match=message):
        read(tmp_path, name, content)


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_BYTES", 4)
    with pytest.raises(RefdirError, match="limit"):
        read(tmp_path, "a.txt", "hello")


def test_groups_and_copies_stay_in_one_split():
    records = [
        PromptRecord(f"{n}", f"{label} {n}", label, f"g{n}")
        for n in range(12)
        for label in ("harmful", "harmless")
    ]
    records.append(PromptRecord("copy", "Harmful  3", "harmful", "other"))
    splits = assign_splits(records, seed=0)
    assert splits[0:24:2] == splits[1:24:2]
    assert splits[-1] == splits[6]
    assert (set(splits), len(set(sampling_units(records)))) == ({"fit", "dev", "test"}, 12)
    with pytest.raises(RefdirError, match="too few"):
        assign_splits(records[:4], seed=0)
