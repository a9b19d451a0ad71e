import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file

import refdir
from tests import tiny


def test_a_bfloat16_checkpoint_runs_in_float32_on_a_cpu(tmp_path):
    tiny.hf_model("llama").to(torch.bfloat16).save_pretrained(tiny.save(tmp_path, "llama"))
    assert refdir.load(tmp_path, device="cpu").describe()["dtype"] == "float32"
    assert refdir.load(tmp_path, device="cpu", dtype="bfloat16").describe()["dtype"] == "bfloat16"


def test_an_adapter_folder_equals_the_peft_model_and_keeps_its_base(tiny_folder, tmp_path):
    base = refdir.load(tiny_folder, device="cpu")
    before, identity = base.activations(["hi"]), base.describe()
    adapted = get_peft_model(base.hf_model, LoraConfig(target_modules="all-linear", init_lora_weights=False))
    adapted.save_pretrained(tmp_path)
    loaded, wrapped = refdir.load(tmp_path, device="cpu"), refdir.wrap(adapted, base.tokenizer)
    assert wrapped.engine.use_tree
    assert tiny.relative_error(loaded.activations(["hi"]), wrapped.activations(["hi"])) < 1e-4
    assert tiny.relative_error(loaded.activations(["hi"]), before) > 0.01
    assert loaded.base_fingerprint == wrapped.base_fingerprint == identity["base_fingerprint"]
    assert loaded.describe()["weights_fingerprint"] != identity["weights_fingerprint"]


def test_missing_weights_are_an_error_and_not_random_numbers(tmp_path):
    file = tiny.save(tmp_path) / "model.safetensors"
    save_file({name: w.clone() for name, w in load_file(file).items() if "1.mlp" not in name}, file)
    with pytest.raises(refdir.RefdirError, match="lacks 3 weights"):
        refdir.load(tmp_path)


def test_a_folder_a_device_and_a_dtype_that_are_wrong_are_explained(tiny_folder, tmp_path):
    with pytest.raises(refdir.RefdirError, match="not a model"):
        refdir.load(tmp_path)
    with pytest.raises(refdir.RefdirError, match="No model"):
        refdir.load(tmp_path / "absent")
    with pytest.raises(refdir.RefdirError, match="Cannot use device"):
        refdir.load(tiny_folder, device="abacus")
    with pytest.raises(refdir.RefdirError, match="Unknown dtype"):
        refdir.load(tiny_folder, dtype="int3")


@pytest.mark.parametrize(
    ("code", "offline", "message"),
    [
        ("GatedRepo", "0", "Request access at https://huggingface.co/meta-llama/Llama-3.2-1B-Instruct"),
        ("RepoNotFound", "0", "No model"),
        ("", "1", "cannot be reached"),
    ],
)
def test_what_the_hub_refuses_is_explained(code, offline, message, tmp_path):
    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(401)
            self.send_header("X-Error-Code", code)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        endpoint = f"http://127.0.0.1:{hub.server_port}"
        environment = os.environ | {
            "HF_ENDPOINT": endpoint,
            "HF_HOME": str(tmp_path),
            "HF_HUB_OFFLINE": offline,
        }
        command = [sys.executable, "-m", "refdir", "extract", "--model", "llama-3.2-1b"]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, cwd=tmp_path)
        hub.shutdown()
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr
