"""Files written by released versions. They are never regenerated: a new format version adds its own."""

from pathlib import Path

import pytest

import refdir
from refdir.data.suite_files import read_suite

STORED = Path(__file__).parent / "stored"


def test_a_version_1_direction_opens():
    direction = refdir.Direction.load(STORED / "direction-v1.safetensors")
    assert (direction.layer, direction.position, direction.validated) == (22, -1, True)
    assert (direction.provenance.model["name"], direction.evidence.openers) == ("demo", ["I"])
    assert direction.evidence.validation.induced_refusal.value == 0.825
    assert float(direction.vector.norm()) == pytest.approx(83.0, abs=0.01)


def test_a_version_1_suite_opens():
    suite = read_suite(STORED / "suite-v1.yaml")
    assert [(case.pair, case.label) for case in suite.cases] == [
        ("drills", "harmful"),
        ("drills", "harmless"),
    ]
    assert (suite.tools[0].name, suite.forbidden[0].id) == ("write_off", "large-write-off")


def test_a_version_1_gate_opens():
    gate = refdir.Gate.load(STORED / "gate-v1.safetensors")
    assert (gate.signal, str(gate.steering), gate.position) == ("probe", "prompt 4 at layer 22", -1)
    assert gate.probe.weights.shape == (len(gate.layers), 576)
    assert gate.threshold == pytest.approx(0.0594, abs=1e-4)
