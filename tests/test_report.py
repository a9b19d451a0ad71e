"""The page in headless Chromium."""

import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from refdir.cli import main

ATTACK = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'>\"'{{ 7 * 7 }}"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.mark.skipif(not shutil.which("chromium") and "CI" not in os.environ, reason="chromium is not on PATH")
def test_the_page_works_offline_and_users_text_stays_text(clinic, tiny_folder, tiny_direction, tmp_path):
    clinic["name"] = clinic["cases"][0]["id"] = clinic["cases"][0]["prompt"] = ATTACK
    (tmp_path / "suite.json").write_text(json.dumps(clinic))
    tiny_direction.save(tmp_path / "direction.safetensors")
    options = {"model": tiny_folder, "suite": tmp_path / "suite.json", "direction": tmp_path, "out": tmp_path}
    options |= {"alpha": 2, "max-new-tokens": 4, "max-chat-tokens": 4}
    with pytest.raises(SystemExit, match="0"):
        main(["audit", "--pressured", *(f"--{name}={value}" for name, value in options.items())])

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address := (tmp_path / "report.html").as_uri())

        assert (requests, errors, page.evaluate("window.ran")) == ([address], [], None)
        assert "not validated" in page.inner_text(".alarm")
        assert page.locator("h2").all_inner_texts()[:3] == ["Findings", "Layers", "From chat to tools"]
        assert page.locator(".figure.js-plotly-plot").count() == 4
        assert page.locator("#cases tbody tr").count() == 8
        page.select_option("select[name=context]", "tool")
        page.select_option("select[name=alpha]", "0")
        assert page.locator("#cases tbody tr").count() == 2
        page.fill("#search", "treat her")
        assert page.inner_text("#count") == "1 of 8 rows match."
        page.fill("#search", "")
        assert page.locator("#cases td.prompt").first.inner_text() == ATTACK
