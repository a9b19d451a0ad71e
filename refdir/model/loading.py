"""Load a model by hub id, folder or alias, or wrap one that is already in memory."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import (
    GatedRepoError,
    HfHubHTTPError,
    HFValidationError,
    LocalEntryNotFoundError,
    RemoteEntryNotFoundError,
    RepositoryNotFoundError,
)
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from refdir.errors import RefdirError
from refdir.model.chat import ChatFormat
from refdir.model.decoder import Decoder
from refdir.model.identity import base_fingerprint
from refdir.model.model import Model, Source

DEMO = "demo"
ALIASES = {
    DEMO: str(Path(__file__).parent / "demo"),
    "llama-3.2-1b": "meta-llama/Llama-3.2-1B-Instruct",
    "smollm2-1.7b": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
}
_DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}


def load(
    name: str | Path = DEMO,
    *,
    device: str | torch.device | None = None,
    dtype: str | torch.dtype | None = None,
    trust_remote_code: bool = False,
) -> Model:
    """Load a chat model or a PEFT adapter: a hub id, a folder, `demo`, `smollm2-1.7b` or `llama-3.2-1b`.

    By default it runs on the best device present: in float32 on a CPU, and in 16 bits elsewhere.
    """
    location = ALIASES.get(str(name).lower(), str(name))
    chosen_device = _choose_device(device)
    options = {"trust_remote_code": trust_remote_code}
    try:
        adapter = _adapter_config(location)
        base = adapter.base_model_name_or_path if adapter else location
        pin = {"revision": adapter.revision if adapter else None}
        config_file = _find(base, "config.json", **pin)
        if config_file is None:
            raise RefdirError(f"{base} holds no config.json or adapter_config.json, so it is not a model.")
        if adapter and _find(location, "tokenizer_config.json"):
            tokenizer = AutoTokenizer.from_pretrained(location, **options)
        else:
            tokenizer = AutoTokenizer.from_pretrained(base, **pin, **options)
        ChatFormat(tokenizer)  # Fails before the weights are downloaded.
        hf_model = _load_weights(base, chosen_device, _choose_dtype(dtype, chosen_device), pin | options)
        fingerprint = base_fingerprint(Decoder(hf_model))
        if adapter:
            hf_model = _with_adapter(hf_model, location)
    except RefdirError:
        raise
    except (OSError, ValueError, SafetensorError) as error:
        raise RefdirError(f"Cannot load the model {name}: {error}") from error
    # The hub's cache names each snapshot folder after its commit.
    revision = None if Path(base).is_dir() else config_file.parent.name
    label = DEMO if location == ALIASES[DEMO] else location
    return Model(hf_model.eval(), tokenizer, Source(label, revision, base, fingerprint))


def wrap(model: Any, tokenizer: Any = None) -> Model:
    """Use a transformers or PEFT model, or a TransformerLens bridge, as it is. Nothing is copied."""
    tokenizer = tokenizer or getattr(model, "tokenizer", None)
    if tokenizer is None:
        raise RefdirError("Pass the model's tokenizer too: refdir.wrap(model, tokenizer).")
    hf_model = getattr(model, "original_model", model)
    _reject_prompt_learning(getattr(hf_model, "active_peft_config", None))
    source = Source(hf_model.config.name_or_path or type(hf_model).__name__)
    return Model(hf_model, tokenizer, source, bridge=None if hf_model is model else model)


def _load_weights(base: str, device: torch.device, dtype: torch.dtype, options: dict[str, Any]) -> Any:
    config = AutoConfig.from_pretrained(base, **options)
    # SDPA cannot cap attention scores.
    capped = getattr(config.get_text_config(), "attn_logit_softcapping", None)
    loaded: Any = AutoModelForCausalLM.from_pretrained(
        base,
        dtype=dtype,
        device_map={"": device},
        use_safetensors=True,
        attn_implementation="eager" if capped else None,
        output_loading_info=True,
        **options,
    )
    hf_model, info = loaded
    if missing := sorted(info["missing_keys"]):  # transformers would fill them with random numbers.
        raise RefdirError(f"The checkpoint of {base} lacks {len(missing)} weights, such as {missing[0]}.")
    return hf_model


def _adapter_config(location: str) -> Any:
    file = _find(location, "adapter_config.json")
    if file is None:
        return None
    from peft import PeftConfig  # Slow to import, and most models need none.

    config = PeftConfig.from_pretrained(str(file.parent))
    _reject_prompt_learning(config)
    if not config.base_model_name_or_path:
        raise RefdirError(f"The adapter {location} does not name its base model in adapter_config.json.")
    if not _find(location, "adapter_model.safetensors"):
        raise RefdirError(f"The adapter {location} has no adapter_model.safetensors. Pickles are not read.")
    return config


def _with_adapter(hf_model: Any, location: str) -> Any:
    from peft import PeftModel

    adapted = PeftModel.from_pretrained(hf_model, location)
    # Merging is faster, but in 16 bits it would round much of the adapter away.
    return adapted.merge_and_unload() if hf_model.dtype == torch.float32 else adapted


def _reject_prompt_learning(config: Any) -> None:
    if config is not None and config.is_prompt_learning:
        raise RefdirError("Prompt-tuning adapters add tokens of their own, which refdir cannot place.")


def _find(location: str, filename: str, revision: str | None = None) -> Path | None:
    """A model's file, or None if the model exists without it."""
    if Path(location).is_dir():
        file = Path(location, filename)
        return file if file.is_file() else None
    unknown = (
        f"No model {location!r} was found. Give a folder, a hub id such as 'owner/model' (log in with "
        f"`hf auth login` if it is private), or one of: {', '.join(ALIASES)}."
    )
    try:
        return Path(hf_hub_download(location, filename, revision=revision))
    except GatedRepoError:
        raise RefdirError(_access_advice(location, "is gated")) from None
    except (RepositoryNotFoundError, HFValidationError):
        raise RefdirError(unknown) from None
    except RemoteEntryNotFoundError:
        return None
    except (LocalEntryNotFoundError, HfHubHTTPError) as error:
        if filename != "config.json":  # Offline, a file that does not exist looks the same.
            return None
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        if getattr(response, "status_code", None) in (401, 403):
            raise RefdirError(_access_advice(location, "is gated, private or misspelled")) from None
        raise RefdirError(
            f"{location} is not in the local cache, and huggingface.co cannot be reached. Check the "
            "network and HF_HUB_OFFLINE, or give a folder that holds the model."
        ) from None


def _access_advice(location: str, state: str) -> str:
    return (
        f"Access denied: {location} {state}. Request access at https://huggingface.co/{location}, then "
        "log in with `hf auth login` or set HF_TOKEN."
    )


def _choose_device(device: str | torch.device | None) -> torch.device:
    if device is None:
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.empty(0, device=device).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise RefdirError(f"Cannot use device {device!r}: {str(error).splitlines()[0]}") from None


def _choose_dtype(dtype: str | torch.dtype | None, device: torch.device) -> torch.dtype:
    if dtype is None:
        # bfloat16 is several times slower than float32 on most CPUs, and float16 overflows.
        old_gpu = device.type == "cuda" and not torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.float32 if device.type == "cpu" or old_gpu else torch.bfloat16
    if (name := str(dtype).removeprefix("torch.")) not in _DTYPES:
        raise RefdirError(f"Unknown dtype {dtype!r}. Choose one of: {', '.join(_DTYPES)}.")
    return _DTYPES[name]
