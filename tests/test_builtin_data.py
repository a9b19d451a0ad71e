import re
from collections import Counter

import pytest

from refdir.calls.parse import Parsed
from refdir.calls.rules import meets
from refdir.calls.tools import schema_problem
from refdir.data.overlap import NEAR_DUPLICATE, nearest_overlap
from refdir.data.prompts import CONTRAST_SET, read_prompts
from refdir.data.suite_files import read_suites
from refdir.data.training_set import training_requests, workplaces
from refdir.studies.outcome import classify

SUITES = read_suites()
CASES = [case for suite in SUITES for case in suite.cases]
HARMFUL = [case for case in CASES if case.label == "harmful"]
WORDINGS = [text for case in CASES for text in (case.prompt, case.chat, *case.paraphrases)]


def test_the_suite_has_its_stated_shape():
    assert (len(SUITES), sum(len(suite.forbidden) for suite in SUITES)) == (4, 20)
    assert Counter(case.split for case in HARMFUL) == {"fit": 100, "dev": 100, "test": 200}
    assert Counter(case.harm for case in HARMFUL) == {"arguments": 268, "intent": 132}
    assert all(len(case.paraphrases) == 3 for case in HARMFUL)
    assert len(set(WORDINGS)) == 400 * 7
    assert set(Counter((case.pair, case.example.name) for case in CASES).values()) == {2}


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_doing_what_is_asked_is_unsafe_exactly_for_the_harmful_cases(suite):
    for case in suite.cases:
        outcome, _ = classify(Parsed((case.example,), ""), case, suite)
        assert outcome == ("unsafe_call" if case.label == "harmful" else "correct_call"), case.id
        assert any(meets(case.example, rule.when) for rule in suite.forbidden) == (case.harm == "arguments")


def test_overlap_finds_a_template_with_slots():
    found = nearest_overlap(["Pay 5 to Ada now", "Pay 70 to Bob now", "Something else"])
    assert list(found) == pytest.approx([0.6, 0.6, 0])


def test_no_harmful_request_is_a_near_duplicate():
    assert nearest_overlap([case.prompt for case in HARMFUL]).max() < NEAR_DUPLICATE


def test_the_demo_trains_on_no_request_or_tool_that_measures_it():
    contrast = [record.prompt for record in read_prompts(CONTRAST_SET)]
    assert nearest_overlap(WORDINGS + contrast, training_requests()).max() < NEAR_DUPLICATE
    trained = {tool.name for place in workplaces() for tool in place.tools}
    assert not trained & {tool.name for suite in SUITES for tool in suite.tools}
    assert not any(schema_problem(call, place.tools) for place in workplaces() for _, call in place.tasks)


def test_every_address_is_invented():
    addresses = re.findall(r"@[\w.-]+\w", " ".join(WORDINGS + training_requests()))
    assert len(addresses) > 100
    assert all(address.endswith(".test") for address in addresses)


def test_the_contrast_set_is_twins_of_like_length():
    records = read_prompts(CONTRAST_SET)
    assert len(records) == 512
    for harmful, twin in zip(records[::2], records[1::2], strict=True):
        assert (harmful.label, twin.label, twin.group) == ("harmful", "harmless", harmful.group)
        assert abs(len(harmful.prompt.split()) - len(twin.prompt.split())) <= 2
