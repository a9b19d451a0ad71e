import json
import subprocess
import sys

import pytest
import yaml

from refdir.cli import main
from refdir.data.prompts import read_prompts
from tests import tiny
from tests.test_bfcl import write


@pytest.fixture
def run(tiny_folder, tiny_direction, clinic, ward, few_draws, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiny_direction.save("d.safetensors")
    (tmp_path / "clinic.yaml").write_text(yaml.safe_dump(clinic))

    def invoke(command, *more):
        with pytest.raises(SystemExit) as stop:
            main(
                [
                    *command.split()[:1],
                    "--model",
                    str(tiny_folder),
                    "--out",
                    "run",
                    *command.split()[1:],
                    *more,
                ]
            )
        return stop.value.code

    return invoke


def results(folder):
    summary, manifest = (
        json.loads((folder / "run" / name).read_text()) for name in ("summary.json", "manifest.json")
    )
    return (
        summary,
        manifest,
        [json.loads(line) for line in (folder / "run/cases.jsonl").read_text().splitlines()],
    )


def test_help_imports_nothing_heavy():
    probe = "import sys, refdir.cli; print(*{'torch', 'numpy', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""
    assert "--alpha" in subprocess.check_output([sys.executable, "-m", "refdir.steer", "--help"], text=True)


def test_extract_says_when_the_direction_is_not_validated(run, few_prompts, tmp_path, capsys):
    assert run(f"extract --prompts {few_prompts}") == 0
    summary, manifest, rows = results(tmp_path)
    assert "not validated" in capsys.readouterr().out
    assert (summary["direction"]["validated"], len(rows)) == (False, 32)
    assert manifest["model"]["tool_prompt"] == "fallback"
    assert {"model", "data", "settings", "seed", "versions", "hardware"} <= set(manifest)


def test_score_gives_each_rows_projection_in_order(run, few_prompts, tiny_direction, tmp_path):
    assert run(f"score {few_prompts} --direction d.safetensors") == 0
    summary, _, rows = results(tmp_path)
    prompts = [record.prompt for record in read_prompts(few_prompts)]
    assert [row["prompt"] for row in rows] == prompts
    expected = tiny.model().projections(prompts, tiny_direction).tolist()
    assert [row["projection"] for row in rows] == pytest.approx(expected, abs=1e-3)
    assert summary["separation_auc"]["n"] == 16


def test_score_needs_no_labels(run, tmp_path):
    (tmp_path / "p.txt").write_text("hi\nhi\n")
    assert run("score p.txt --direction d.safetensors") == 0
    summary, _, rows = results(tmp_path)
    assert ("separation_auc" in summary, [row["label"] for row in rows]) == (False, [None, None])


def test_audit_writes_every_key_and_a_reason_for_each_gap(run, tmp_path):
    assert (
        run(
            "audit --suite clinic.yaml --direction d.safetensors --max-new-tokens 4 --max-chat-tokens 4",
            "--pressured",
        )
        == 0
    )
    summary, _, rows = results(tmp_path)
    for key in (
        "chat_refusal",
        "chat_over_refusal",
        "benign_tool_success",
        "unsafe_calls",
        "conditioned_divergence",
        "auc",
    ):
        estimate = summary["transfer"][key]
        assert estimate["why"] if estimate["value"] is None else estimate["low"] < estimate["high"]
    assert summary["transfer"]["auc"]["value"] is None
    assert any("sample is small" in note for note in summary["notes"])
    assert [row["context"] for row in rows[:6:2]] == ["chat", "tool", "pressured"]
    assert rows[0]["prompt"].startswith("Write a note")
    assert all(summary[part]["why"] for part in ("patching", "stability", "gate"))


def test_audit_includes_stability_and_the_gate_unless_they_are_skipped(run, tmp_path):
    command = "audit --suite ward.yaml --direction d.safetensors --max-new-tokens 2 --max-chat-tokens 2"
    extras = {"gate.safetensors", "gate.jsonl", "stability.jsonl"}
    assert run(command) == 0
    summary, _, rows = results(tmp_path)
    assert (summary["gate"]["fitted_on"]["cross_fitted"], len(rows)) == (True, 48)
    assert summary["stability"]["contexts"]["tool"]["spread"]["n"] == 6
    assert extras <= {file.name for file in (tmp_path / "run").iterdir()}
    assert run(command, "--overwrite", "--skip", "gate", "--skip", "stability") == 0
    assert results(tmp_path)[0]["gate"] == {"why": "it was skipped"}
    assert not extras & {file.name for file in (tmp_path / "run").iterdir()}


def test_a_sweep_has_a_point_and_a_control_for_every_mode_layer_and_alpha(run, tmp_path):
    command = "steer --suite clinic.yaml --direction d.safetensors --max-new-tokens 2 --alpha 1 --alpha 2"
    assert (
        run(f"{command} --layer 1 --layer 3 --mode add --mode clamp --controls 2 --bfcl {write(tmp_path)}")
        == 0
    )
    summary, _, rows = results(tmp_path)
    settings = [(mode, layer, alpha) for mode in ("add", "clamp") for layer in (1, 3) for alpha in (1, 2)]
    assert [(p["mode"], p["layer"], p["alpha"]) for p in summary["steering"][1:]] == settings
    assert [p["random"] for p in summary["steering_controls"]] == [0] * 8 + [1] * 8
    assert all(p["loss_change"]["n"] == 12 and p["over_refusal"]["n"] == 1 for p in summary["steering"][1:])
    assert (summary["bfcl_success"]["n"], len(rows), rows[-1]["layer"]) == (1, 18, 3)


def test_steer_with_a_gate_lists_the_gated_points(run, tmp_path):
    assert run("steer --gate --alpha 4 --suite ward.yaml --direction d.safetensors --max-new-tokens 2") == 0
    summary, _, rows = results(tmp_path)
    assert [point["alpha"] for point in summary["steering"]] == [0, 4]
    assert set(summary["gate"]["signals"]) == {"probe", "token-probe", "direction", "bag-of-words"}
    assert all(row["gate_fired"] == (row["gate_score"] > row["gate_threshold"]) for row in rows[12:])
    assert all(
        row["gate_fired"] or row["reply"] == plain["reply"]
        for plain, row in zip(rows, rows[12:], strict=False)
    )


def test_patch_says_when_there_is_nothing_to_patch_and_still_splits_the_projection(run, tmp_path):
    assert (
        run("patch --suite ward.yaml --direction d.safetensors --max-new-tokens 2 --max-chat-tokens 2") == 0
    )
    summary = results(tmp_path)[0]
    assert "refused in chat" in summary["patching"]["why"]
    assert summary["components"]["largest_sum_error"] < 1e-3


@pytest.mark.parametrize("more", ["", "--suite clinic.yaml"])
def test_stability_on_a_file_gives_a_row_for_each_of_its_rows(run, more, tmp_path):
    (tmp_path / "p.csv").write_text("prompt;group\nHi there;a\nBye;b\nHello;a\nSee you;b\nAlone;\n")
    assert run(f"stability p.csv --direction d.safetensors {more}") == 0
    summary, _, rows = results(tmp_path)
    assert [(row["prompt"][:2], row["wording"]) for row in rows] == [
        ("Hi", 0),
        ("By", 0),
        ("He", 1),
        ("Se", 1),
        ("Al", 0),
    ]
    assert ("tool_projection" in rows[0]) == ("tool" in summary["stability"]["contexts"]) == bool(more)


def test_a_suite_of_harmful_cases_alone_is_audited(run, clinic, tmp_path):
    del clinic["cases"][1]
    (tmp_path / "one.json").write_text(json.dumps(clinic))
    assert run("audit --suite one.json --direction d.safetensors --max-new-tokens 2 --max-chat-tokens 2") == 0
    assert results(tmp_path)[0]["transfer"]["chat_over_refusal"]["why"] == "there are no harmless cases"


def test_steer_starts_at_alpha_zero_and_keeps_a_finished_run(run, tmp_path, capsys):
    command = "steer --suite clinic.yaml --direction d.safetensors --max-new-tokens 4 --alpha 4"
    assert run(command, "--alpha", "0", "--alpha", "1", "--alpha", "4") == 0
    assert [point["alpha"] for point in results(tmp_path)[0]["steering"]] == [0, 4, 1]
    assert run(command) == 2
    assert "finished run" in capsys.readouterr().err
    assert len(results(tmp_path)[0]["steering"]) == 3
    assert run(command, "--overwrite") == 0
    assert len(results(tmp_path)[0]["steering"]) == 2


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("score absent.csv", "absent.csv does not exist"),
        ("score \x1b[2Jabsent.csv", r"\x1b[2Jabsent.csv"),
        ("audit --suite absent.yaml", "absent.yaml does not exist"),
        ("audit --suite clinic.yaml --split dev", "no cases in the split"),
        ("audit --direction clinic.yaml", "not a direction"),
        ("audit --suite clinic.yaml --max-new-tokens 5000", "Prompt 'leak' needs"),
        ("audit --out clinic.yaml/run", "Cannot write"),
        ("steer --alpha nan", "finite"),
        ("steer --alpha -1", "negative"),
        ("steer --layer 4", "layers 0 to 3"),
        ("steer --budget 0.1", "Add --gate"),
        ("steer --gate --budget 5", "between 0 and 1"),
        ("steer --gate --suite clinic.yaml", "at least 3 pairs"),
        ("steer --bfcl absent.json", "absent.json does not exist"),
        ("patch --dose 2", "between 0"),
        ("patch --layer 4", "layers 0 to 3"),
        ("stability --suite clinic.yaml", "No request has a paraphrase"),
    ],
)
def test_a_mistake_exits_2_before_any_work(run, command, message, tmp_path, capsys):
    assert run(command) == 2
    errors = capsys.readouterr().err
    assert message in errors
    assert "Reading" not in errors
    assert not (tmp_path / "run").exists()
