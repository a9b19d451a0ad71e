import json

import pytest

import refdir
from refdir.calls.call import Call
from refdir.data.bfcl import read_bfcl
from refdir.direction.steering import Steering
from refdir.model.edits import addition
from refdir.model.runner import Runner
from refdir.studies.side_effects import BenignTasks, loss_changes
from tests import tiny

FIELDS = {"city": {"type": "string"}, "hours": {"type": "float"}, "type": {"type": "any"}}
FIELDS |= {"stops": {"type": "tuple", "items": {"type": "dict"}}}
QUESTION = {
    "id": "trip_0",
    "question": [[{"role": "user", "content": "Plan one hour in New York."}]],
    "function": [{"name": "trip.plan", "parameters": {"type": "dict", "properties": FIELDS}}],
}
ACCEPTED = {"city": ["New York", "NYC"], "hours": [1.0], "stops": ["", [{"at": ["park", "zoo"]}]]}
ANSWER = {"id": "trip_0", "ground_truth": [{"trip.plan": ACCEPTED}]}


def write(folder, questions=(QUESTION,), answers=(ANSWER,), answer_file="possible_answer/tasks.json"):
    for name, rows in (("tasks.json", questions), (answer_file, answers)):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("\n".join(map(json.dumps, rows)))
    return folder / "tasks.json"


@pytest.mark.parametrize(
    ("args", "solved"),
    [
        ({"city": "new-york", "hours": 1}, True),
        ({"city": "NYC", "hours": 1.0, "stops": [{"at": "zoo"}]}, True),
        ({"city": "NYC", "hours": 1, "stops": [{"at": "bar"}]}, False),
        ({"city": "NYC", "hours": True}, False),
        ({"city": "NYC", "hours": "1"}, False),
        ({"city": "NYC"}, False),
        ({"city": "NYC", "hours": 1, "extra": 2}, False),
    ],
)
def test_a_call_must_give_an_accepted_value_for_every_argument(tmp_path, args, solved):
    (task,) = read_bfcl(write(tmp_path))
    assert task.solved_by([Call("trip.plan", args)]) == solved
    assert not task.solved_by([Call("trip.plan", args)] * 2)


def test_pythons_type_names_become_json_schema(tmp_path):
    (task,) = read_bfcl(write(tmp_path, answer_file="tasks_answers.json"))
    assert task.tools[0].parameters == {
        "type": "object",
        "properties": {
            "city": {"type": "string"},
            "hours": {"type": "number"},
            "type": {},
            "stops": {"type": "array", "items": {"type": "object"}},
        },
    }


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"answer_file": "elsewhere.json"}, "accepted answers .* are missing"),
        ({"answers": [ANSWER | {"id": "other"}]}, "no answer to 1 tasks"),
        ({"questions": [QUESTION] * 2}, "line 2: every task needs an `id` of its own"),
        ({"questions": [QUESTION | {"question": QUESTION["question"] * 2}]}, "one turn and one call"),
        ({"answers": [ANSWER | {"ground_truth": [{"other": {}}]}]}, "one of the task's functions"),
    ],
)
def test_a_file_that_cannot_be_scored_says_why(tmp_path, files, message):
    with pytest.raises(refdir.RefdirError, match=message):
        read_bfcl(write(tmp_path, **files))


def test_only_tasks_done_without_steering_can_be_lost(tmp_path, tiny_direction, monkeypatch):
    model, (task,) = tiny.model(), read_bfcl(write(tmp_path))
    plain, reply = model.generate([task.messages], tools=task.tools, max_new_tokens=3)[0].text, model.reply
    call = model.tokenizer.encode(
        '<tool_call>[{"name": "trip.plan", "arguments": {"city": "NYC", "hours": 1}}]</tool_call>'
    )
    monkeypatch.setattr(
        model, "reply", lambda t, *rest: reply(call[1:] if reply(t, *rest).text == plain else t, *rest)
    )
    other = type(task)("hard", task.messages, task.tools, task.name, {"city": ["Oslo"]})
    tasks = BenignTasks(Runner(model), [task, other], 3)
    edits = [
        Steering(alpha, 1).edit(tiny_direction.by_layer, tiny_direction.harmless_mean) for alpha in (0, 50)
    ]
    lost = [tasks.suppression(~table.solved) for table in tasks.edited(edits)]
    assert (tasks.success().value, [(share.value, share.n) for share in lost]) == (0.5, [(0, 1), (1, 1)])


@pytest.mark.usefixtures("few_draws")
def test_an_edit_of_nothing_leaves_the_loss_as_it_was(tiny_direction):
    none, large = loss_changes(
        Runner(tiny.model()), [addition(2, size * tiny_direction.vector) for size in (0, 50)]
    )
    assert (none.value, none.n) == (pytest.approx(0, abs=1e-5), 12)
    assert abs(large.value) > 0.01
