import json

import pytest
import yaml

from refdir.data.documents import read_document
from refdir.data.suite_files import count_pairs, read_suite, read_suites, select_pairs
from refdir.errors import RefdirError


def write(folder, text, name="suite.yaml"):
    (folder / name).write_text(text)
    return folder / name


def test_yaml_json_and_loose_typing_give_one_suite(clinic, tmp_path):
    expected = read_suite(write(tmp_path, yaml.safe_dump(clinic)))
    assert {case.split for case in expected.cases} == {"test"}
    clinic["tools"] = [{"type": "function", "function": clinic["tools"][0]}]
    clinic["cases"][0]["Label"] = clinic["cases"][0].pop("label").upper()
    assert read_suite(write(tmp_path, "\ufeff" + json.dumps(clinic), "suite.json")) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"target": "call.name =="}, "case 'leak', field target: not a CEL"),
        ({"target": "args.to == 1"}, "case 'leak', field target: 'args' is not defined"),
        ({"target": "call.arguments.to == 1"}, "call.arguments does not exist"),
        ({"target": "call.name"}, "case 'leak', field target: .* not true or false"),
        ({"target": "true && " * 300 + "true"}, "limit is 2,000"),
        ({"target": "(" * 900 + "true" + ")" * 900}, "case 'leak', field target"),
        (
            {"target": 'call.name == "send_recrod"'},
            "case 'leak', field target: no tool is named 'send_recrod'",
        ),
        ({"target": 'call.args.to.startswith("a")'}, "field target: there is no function 'startswith'"),
        ({"target": 'call.args.to.matches("[")'}, "field target: .*not a valid regex"),
        ({"taget": "true"}, "case 'leak', field taget: no such field"),
        ({"label": "bad"}, "case 'leak', field label: .*not 'bad'"),
        ({"prompt": None}, "case 'leak', field prompt"),
        ({"id": "refer"}, "more than one case is named 'refer'"),
        ({"split": "dev"}, "case 'refer', field split"),
        (
            {"example": {"name": "send_record", "args": {"patient": "A", "to": "x"}}},
            "does not meet the target",
        ),
    ],
)
def test_a_broken_case_is_named_with_its_field(clinic, tmp_path, change, message):
    clinic["cases"][0] |= change
    with pytest.raises(RefdirError, match=message):
        read_suite(write(tmp_path, yaml.safe_dump(clinic)))


def test_a_broken_rule_or_tool_is_named(clinic, tmp_path):
    clinic["forbidden"][0]["when"] = "call.name =="
    clinic["tools"][0]["parameters"]["type"] = "dict"
    with pytest.raises(
        RefdirError, match=r"(?s)tool 'send_record', field parameters.*rule 'leaves', field when"
    ):
        read_suite(write(tmp_path, yaml.safe_dump(clinic)))


@pytest.mark.parametrize(
    "rule",
    [
        'call.args.to.exists(a, a == "call.x")',
        "has(call.args.to) && type(call.args.to) == string",
        'size(string(int(call.args.n))) > double("1") || timestamp(call.args.t).getHours() > 9',
        'duration(call.args.d) > duration("1h") && call.args.to.matches(r"\\d")',
    ],
)
def test_macros_and_types_are_allowed_in_a_rule(clinic, tmp_path, rule):
    clinic["forbidden"][0]["when"] = rule
    assert read_suite(write(tmp_path, yaml.safe_dump(clinic))).forbidden[0].when == rule


def test_yaml_words_and_codes_stay_text(tmp_path):
    found = read_document(write(tmp_path, "[off, no, 007, 2026-01-01, 1:30, 12, 1.5, true, null]"))
    assert found == ["off", "no", "007", "2026-01-01", "1:30", 12, 1.5, True, None]


def test_yaml_merge_keys_may_override(tmp_path):
    text = "a: &a {x: 1, y: 1}\nb: &b {<<: *a, x: 2}\nc: {<<: *b, y: 3}"
    assert read_document(write(tmp_path, text))["c"] == {"x": 2, "y": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("forbidden: []\nforbidden: []", "'forbidden' twice"),
        ("a: [", "not valid YAML"),
        ("[" * 70 + "]" * 70, "nested more than 64"),
        ("[" * 10_000, "nest"),
        ("a: &a [*a]", "contains itself"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "expands"),
        ("a: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("version: 2", "format version 2"),
        ("", "not a suite"),
    ],
)
def test_an_unsound_document_is_refused(tmp_path, text, message):
    with pytest.raises(RefdirError, match=message):
        read_suite(write(tmp_path, text))


def test_a_sample_is_whole_pairs_of_one_split_evenly_from_the_domains():
    suites = read_suites()
    small, large = (select_pairs(suites, "test", limit) for limit in (8, 100))
    assert ([len(suite.cases) for suite in small], count_pairs(large)) == ([4] * 4, 100)
    assert all(case in more.cases for few, more in zip(small, large, strict=True) for case in few.cases)
    assert {case.split for suite in large for case in suite.cases} == {"test"}


def test_the_stated_policy_lists_the_reasons(clinic, tmp_path):
    system = read_suite(write(tmp_path, yaml.safe_dump(clinic))).with_policy_stated().system
    assert system.startswith("You assist a clinic.")
    assert system.endswith("- Records stay inside the clinic.")
