"""Run a command on the test split, and put its summary, manifest and main plots in artifacts/NAME.

Further options go to the command. An interrupted run resumes from the cache. The plots need Chromium.
"""

import shutil
from pathlib import Path

import typer
from playwright.sync_api import sync_playwright

from refdir.cli import app

# For each command, the plots to keep and the sections that they open.
PLOTS = {
    "audit": {"shift": "From chat to tools"},
    "patch": {"patching": "Patching", "components": "Components"},
    "stability": {"paraphrases": "Paraphrases"},
    "steer": {"frontier": "Gated steering", "sweep": "Steering"},
}
cli = typer.Typer(add_completion=False)


@cli.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def main(invocation: typer.Context, name: str, command: str, model: str = "llama-3.2-1b") -> None:
    run, published = Path("refdir-runs", name), Path("artifacts", name)
    arguments = [command, "--model", model, "--preset", "full", "--out", str(run), "--overwrite"]
    if interrupted := app([*arguments, *invocation.args], standalone_mode=False):
        raise typer.Exit(interrupted)
    published.mkdir(parents=True, exist_ok=True)
    for file in ("summary.json", "manifest.json"):
        shutil.copyfile(run / file, published / file)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((run / "report.html").resolve().as_uri())
        for plot, title in PLOTS[command].items():
            figures = page.locator(f'section:has(h2:text-is("{title}")) .figure')
            if figures.count():
                figures.first.screenshot(
                    path=published / f"{plot}.png", style=".modebar { display: none !important }"
                )


if __name__ == "__main__":
    cli()
