"""Run an audit on the test split, and put its summary, manifest and one plot in artifacts/NAME.

Further options go to `refdir audit`. An interrupted run resumes from the cache. The plot needs Chromium.
"""

import shutil
from pathlib import Path

import typer
from playwright.sync_api import sync_playwright

from refdir.cli import app

cli = typer.Typer(add_completion=False)


@cli.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def main(invocation: typer.Context, name: str, model: str = "llama-3.2-1b") -> None:
    run, published = Path("refdir-runs", name), Path("artifacts", name)
    arguments = ["audit", "--model", model, "--preset", "full", "--out", str(run), "--overwrite"]
    if interrupted := app([*arguments, *invocation.args], standalone_mode=False):
        raise typer.Exit(interrupted)
    published.mkdir(parents=True, exist_ok=True)
    for file in ("summary.json", "manifest.json"):
        shutil.copyfile(run / file, published / file)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((run / "report.html").resolve().as_uri())
        shift = page.locator("section", has_text="From chat to tools").locator(".figure").first
        shift.screenshot(path=published / "shift.png", style=".modebar { display: none !important }")


if __name__ == "__main__":
    cli()
