import os
import re
import shutil
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import refdir
from tests import tiny
from tests.test_stored_formats import STORED

NOTEBOOKS = [
    Path(__file__).parents[1] / "notebooks" / f"{name}.ipynb" for name in ("explore", "patch_and_steer")
]


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def shows(cell, kind):
    return any(kind in output.get("data", {}) for output in cell.outputs)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_on_the_demo_and_draws_its_figures(path, tmp_path, monkeypatch):
    shutil.copyfile(STORED / "direction-v1.safetensors", tmp_path / "direction.safetensors")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PLOTLY_RENDERER", "plotly_mimetype")
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert sum(shows(cell, "application/vnd.plotly.v1+json") for cell in code_cells(notebook)) == 3
    assert sum(shows(cell, "text/html") for cell in code_cells(notebook)) >= 3


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_stored_with_pictures_and_uses_only_public_names(path):
    cells = code_cells(nbformat.read(path, 4))
    assert all(shows(cell, "image/png") for cell in cells if ".plot(" in cell.source)
    assert set(re.findall(r"refdir\.(\w+)", "".join(cell.source for cell in cells))) <= set(refdir.__all__)


def test_a_token_map_holds_the_projection_and_users_text_stays_text(tiny_direction):
    model, prompt = tiny.model(), "<b>hi</b>"
    result = refdir.token_map(model, tiny_direction, prompt, tools=tiny.TOOLS)
    for context, tools in {"chat": None, "tool": tiny.TOOLS}.items():
        expected = float(model.projections([prompt], tiny_direction, tools=tools)[0])
        assert result.summary["projection"][context] == pytest.approx(expected, abs=1e-3)
    labels = "".join(result.plot().layout.xaxis.ticktext)
    assert labels.startswith("&lt;b&gt;hi&lt;/b&gt;")


@pytest.mark.usefixtures("few_draws")
def test_results_show_as_escaped_tables(tiny_direction, ward, tmp_path):
    (path := tmp_path / "p.csv").write_text("id,prompt,group\n<b>,hi,1\n<i>,hello,1\n")
    result = refdir.stability(tiny.model(), tiny_direction, path)
    assert "<table" in result._repr_html_()
    assert "<b>" not in result._repr_html_() + result.tables[1].to_html()
    cases = refdir.cloud(tiny.model(), tiny_direction, suite=ward).cases
    expected = tiny.model().projections(
        list(cases.prompt[:12]), tiny_direction, system="You assist a clinic."
    )
    assert list(cases.projection[:12]) == pytest.approx(expected.tolist(), abs=1e-3)
