"""Run the notebooks, and store them with their figures as pictures, which a code host can show.

The pictures need Chromium.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
import typer
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))


def main(direction: Path | None = None) -> None:
    """With the demo's saved `direction`, the notebooks need not search for it."""
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    os.environ |= {"PLOTLY_RENDERER": "png", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    with tempfile.TemporaryDirectory() as folder:
        if direction:
            shutil.copyfile(direction, Path(folder, "direction.safetensors"))
        for path in NOTEBOOKS:
            notebook = nbformat.read(path, 4)
            NotebookClient(notebook, record_timing=False, resources={"metadata": {"path": folder}}).execute()
            for cell in notebook.cells:  # Warnings name the paths of whoever ran it.
                if cell.cell_type == "code":
                    cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
            nbformat.write(notebook, path)


if __name__ == "__main__":
    typer.run(main)
