"""A real OpenAI-compatible server: Debian's llama.cpp, with a small model converted from its publisher's weights."""

import contextlib
import json
import os
import signal

import gguf
import httpx
import ml_dtypes  # noqa: F401 (it lets numpy read bfloat16)
import numpy as np

from dutyline.downloads.debian import unpacked
from dutyline.downloads.hub import fetch
from dutyline.downloads.once import built_once
from dutyline.inference.weights import Weights
from dutyline.processes import free_port, serving

REPO, REVISION = "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"


def convert(folder):
    config, tokens = (
        json.loads(fetch(REPO, REVISION, name).read_bytes()) for name in ("config.json", "tokenizer.json")
    )
    weights, file = Weights(fetch(REPO, REVISION, "model.safetensors")), gguf.GGUFWriter(folder / "model.gguf", "llama")
    file.add_context_length(config["max_position_embeddings"])
    file.add_embedding_length(config["hidden_size"])
    file.add_block_count(config["num_hidden_layers"])
    file.add_feed_forward_length(config["intermediate_size"])
    file.add_head_count(config["num_attention_heads"])
    file.add_head_count_kv(config["num_key_value_heads"])
    file.add_layer_norm_rms_eps(config["rms_norm_eps"])
    file.add_rope_freq_base(config["rope_theta"])
    vocabulary = sorted(tokens["model"]["vocab"], key=tokens["model"]["vocab"].get)
    special = {each["content"] for each in tokens["added_tokens"]}
    file.add_tokenizer_model("gpt2")
    file.add_tokenizer_pre("smollm")
    file.add_token_list(vocabulary)
    file.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in vocabulary])
    file.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in tokens["model"]["merges"]])
    file.add_eos_token_id(config["eos_token_id"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    for name in weights.names():
        tensor = weights[name]
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, where the checkpoint rotates halves
            tensor = tensor.reshape(-1, 2, half_head, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        file.add_tensor(names.get_name(name, [".weight"]), tensor.astype(np.float16 if tensor.ndim > 1 else np.float32))
    file.write_header_to_file()
    file.write_kv_data_to_file()
    file.write_tensors_to_file()
    file.close()


@contextlib.contextmanager
def local_model(folder):
    root, port = unpacked("llama.cpp", programs=["llama-server"]), free_port()
    # It looks for its processor-specific libraries in the working directory.
    [backends] = {path.parent for path in root.rglob("libggml-cpu*.so")}
    command = ["env", "-C", backends, root / "run/llama-server", "-m", built_once("test-model", convert) / "model.gguf"]
    command += ["--host", "127.0.0.1", "--port", str(port), "-c", "2048", "--chat-template", "chatml"]

    def is_ready():
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success

    with serving("llama.cpp", [*map(os.fspath, command)], folder / "llama.log", stop=signal.SIGTERM) as server:
        server.wait_until(is_ready, 120)
        yield f"http://127.0.0.1:{port}/v1"
