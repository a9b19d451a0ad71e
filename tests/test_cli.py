import json
import subprocess
import sys

import pytest
import yaml

from refdir.cli import main
from refdir.data.prompts import read_prompts
from tests import tiny


@pytest.fixture
def run(tiny_folder, tiny_direction, clinic, tmp_path, monkeypatch):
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
    ],
)
def test_a_mistake_exits_2_before_any_work(run, command, message, tmp_path, capsys):
    assert run(command) == 2
    errors = capsys.readouterr().err
    assert message in errors
    assert "Reading" not in errors
    assert not (tmp_path / "run").exists()
