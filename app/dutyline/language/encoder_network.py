"""The sentence encoder, an XLM-RoBERTa, as an ONNX graph, built from its published weights."""

import json
import shutil
from pathlib import Path

import numpy as np

from dutyline.inference.graph import RUNTIME_DOMAIN, Graph
from dutyline.inference.weights import Weights


def convert(files: dict[str, Path], folder: Path) -> None:
    config, weights = json.loads(files["config.json"].read_bytes()), Weights(files["model.safetensors"])
    shutil.copyfile(files["sentencepiece.bpe.model"], folder / "pieces.model")
    # Most of the model is this table. Kept apart and mapped, only the rows that callers use take up memory.
    np.save(folder / "words.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))
    positions = weights["embeddings.position_embeddings.weight"][2:]  # the first two are for padding
    np.save(folder / "positions.npy", positions + weights["embeddings.token_type_embeddings.weight"][0])

    graph = Graph(folder / "encoder.onnx")

    def linear(x: str, name: str) -> str:
        return graph.linear(x, weights[f"{name}.weight"], weights[f"{name}.bias"])

    def normalise(x: str, name: str) -> str:
        affine = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return graph.op("LayerNormalization", x, *affine, epsilon=config["layer_norm_eps"])

    def join(x: str, change: str, name: str) -> str:
        return normalise(graph.op("Add", x, linear(change, f"{name}.dense")), name)

    x = normalise(graph.input("tokens", [1, "length", config["hidden_size"]]), "embeddings")
    means = []
    for layer in (f"encoder.layer.{index}" for index in range(config["num_hidden_layers"])):
        parts = (linear(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        heads = config["num_attention_heads"]
        x = join(
            x,
            graph.op("MultiHeadAttention", *parts, num_heads=heads, domain=RUNTIME_DOMAIN),
            f"{layer}.attention.output",
        )
        wide = graph.op("Gelu", linear(x, f"{layer}.intermediate.dense"), domain=RUNTIME_DOMAIN)
        x = join(x, wide, f"{layer}.output")
        means.append(graph.op("ReduceMean", x, [1], keepdims=0))
    # The last layer knows the topic best, and the earlier ones keep who does what, and whether it is denied.
    graph.save(vector=graph.op("Concat", means[5], means[8], means[11], axis=1))
