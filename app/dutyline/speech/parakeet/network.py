"""Parakeet's three networks as ONNX graphs: the FastConformer encoder, the predictor and the joint.

Whatever does not depend on the audio is worked out here, once: batch normalisation and constant factors are folded
into the weights, and each layer's relative positions are already projected.
"""

import json
from pathlib import Path

import numpy as np
from onnx import TensorProto

from dutyline.inference.graph import RUNTIME_DOMAIN, Graph
from dutyline.inference.weights import Tensor, Weights
from dutyline.speech.parakeet.shape import BANDS, MAX_FRAMES, PREDICTOR_LAYERS, PREDICTOR_WIDTH

_LAYERS, _WIDTH, _HEADS = 24, 1024, 8
_HEAD_WIDTH = _WIDTH // _HEADS


def convert(files: dict[str, Path], folder: Path, graph: type[Graph] = Graph) -> None:
    weights = Weights(files["model.safetensors"])
    _Encoder(graph(folder / "encoder.onnx"), weights).write()
    _write_predictor(graph(folder / "predictor.onnx"), weights)
    _write_joint(graph(folder / "joint.onnx"), weights)
    vocabulary = json.loads(files["tokenizer.json"].read_bytes())["model"]["vocab"]
    pieces = sorted(vocabulary, key=vocabulary.get)
    spelled = ["" if piece.startswith("<") and piece.endswith(">") else piece.replace("▁", " ") for piece in pieces]
    (folder / "pieces.json").write_text(json.dumps(spelled))


class _Encoder:
    """Features [10 ms step, band] to frames [1, 80 ms frame, width], ready for the joint."""

    def __init__(self, graph: Graph, weights: Weights) -> None:
        self._graph, self._weights = graph, weights
        self._subsampled = self._subsample(graph.input("features", ["steps", BANDS]))
        frames = graph.op("Shape", self._subsampled, start=1, end=2)
        # Row r of a position table is the distance MAX_FRAMES - 1 - r. T frames use distances T - 1 down to -T.
        angles = np.arange(MAX_FRAMES - 1, -MAX_FRAMES - 1, -1)[:, None] / 1e4 ** (np.arange(0, _WIDTH, 2) / _WIDTH)
        self._sinusoids = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, _WIDTH).astype(np.float32)
        self._rows = graph.op("Sub", [MAX_FRAMES], frames), graph.op("Add", [MAX_FRAMES], frames)
        self._frames, self._last_frame = frames, graph.op("Sub", frames, [1])
        self._skewed_shape = graph.op("Concat", [1, _HEADS], frames, [-1], axis=0)

    def write(self) -> None:
        graph, weights, x = self._graph, self._weights, self._subsampled
        for index in range(_LAYERS):
            layer = f"encoder.layers.{index}"
            for step, name, norm in (
                (self._feed_forward, "feed_forward1", "norm_feed_forward1"),
                (self._attend, "self_attn", "norm_self_att"),
                (self._convolve, "conv", "norm_conv"),
                (self._feed_forward, "feed_forward2", "norm_feed_forward2"),
            ):
                x = graph.op("Add", x, step(self._normalise(x, f"{layer}.{norm}"), f"{layer}.{name}"))
            x = self._normalise(x, f"{layer}.norm_out")
        graph.save(frames=graph.linear(x, *_affine(weights, "encoder_projector")))

    def _subsample(self, features: str) -> str:
        graph, weights, name = self._graph, self._weights, "encoder.subsampling"

        def halve(x: str, layer: int, group: int) -> str:
            kernel, bias = _affine(weights, f"{name}.layers.{layer}")
            return graph.op("Conv", x, kernel, bias, strides=[2, 2], pads=[1] * 4, group=group)

        x = graph.op("Relu", halve(graph.op("Unsqueeze", features, [0, 1]), 0, group=1))
        for layer in (2, 5):
            mixing = _affine(weights, f"{name}.layers.{layer + 1}")
            x = graph.op("Relu", graph.op("Conv", halve(x, layer, group=256), *mixing))
        x = graph.op("Reshape", graph.op("Transpose", x, perm=[0, 2, 1, 3]), [1, -1, 256 * BANDS // 8])
        return graph.linear(x, *_affine(weights, f"{name}.linear"))

    def _normalise(self, x: str, name: str) -> str:
        return self._graph.op("LayerNormalization", x, *_affine(self._weights, name))

    def _swish(self, x: str) -> str:
        return self._graph.op("QuickGelu", x, alpha=1.0, domain=RUNTIME_DOMAIN)  # x * sigmoid(alpha * x), in one pass

    def _feed_forward(self, x: str, name: str) -> str:
        x = self._swish(self._graph.linear(x, self._weights[f"{name}.linear1.weight"]))
        return self._graph.linear(x, self._weights[f"{name}.linear2.weight"] / np.float32(2))

    def _attend(self, x: str, name: str) -> str:
        graph, weights = self._graph, self._weights
        projection = np.vstack([weights[f"{name}.{part}_proj.weight"] for part in "qkv"], dtype=np.float32)
        query, key, value = graph.split(graph.linear(x, projection), 3)
        by_position = self._position_scores(query, name)
        query = graph.op("Add", query, weights[f"{name}.bias_u"].ravel())
        x = graph.op(
            "MultiHeadAttention", query, key, value, "", "", by_position, num_heads=_HEADS, domain=RUNTIME_DOMAIN
        )
        return graph.linear(x, weights[f"{name}.o_proj.weight"])

    def _position_scores(self, query: str, name: str) -> str:
        """[1, head, frame, other frame]: the attention that is due to the distance between the two alone."""
        graph, weights = self._graph, self._weights
        table = self._sinusoids @ weights[f"{name}.relative_k_proj.weight"].T / _HEAD_WIDTH**0.5
        keys = graph.op("Slice", table.reshape(-1, _HEADS, _HEAD_WIDTH).transpose(1, 0, 2), *self._rows, [1])
        query = graph.op("Add", graph.op("Reshape", query, [-1, _HEADS, _HEAD_WIDTH]), weights[f"{name}.bias_v"])
        query = graph.op("Transpose", query, perm=[1, 0, 2])
        by_distance = graph.op("FusedMatMul", query, keys, transB=1, domain=RUNTIME_DOMAIN)
        # Read back in rows that are one shorter, each row starts one distance earlier: columns become frames.
        flat = graph.op("Slice", graph.op("Reshape", by_distance, [_HEADS, -1]), self._last_frame, [-1], [1])
        return graph.op("Slice", graph.op("Reshape", flat, self._skewed_shape), [0], self._frames, [3])

    def _convolve(self, x: str, name: str) -> str:
        graph, weights = self._graph, self._weights
        signal, gate = graph.split(graph.linear(x, weights[f"{name}.pointwise_conv1.weight"][..., 0]), 2)
        x = graph.op("Mul", signal, graph.op("Sigmoid", gate))
        gain = weights[f"{name}.norm.weight"] / np.sqrt(weights[f"{name}.norm.running_var"] + 1e-5)
        bias = weights[f"{name}.norm.bias"] - gain * weights[f"{name}.norm.running_mean"]
        kernel = (weights[f"{name}.depthwise_conv.weight"] * gain[:, None, None])[:, None]
        # As an image one pixel high, because the runtime has a vectorised depthwise kernel only for two dimensions.
        x = graph.op("Transpose", graph.op("Reshape", x, [1, 1, -1, _WIDTH]), perm=[0, 3, 1, 2])
        x = graph.op("Conv", x, kernel, bias, pads=[0, 4, 0, 4], group=_WIDTH)
        x = graph.op("Reshape", graph.op("Transpose", x, perm=[0, 2, 3, 1]), [1, -1, _WIDTH])
        return graph.linear(self._swish(x), weights[f"{name}.pointwise_conv2.weight"][..., 0])


def _write_predictor(graph: Graph, weights: Weights) -> None:
    """One step of the LSTM that predicts from the tokens so far. Its state is each layer's output and cell."""
    token = graph.input("token", [1], TensorProto.INT64)
    before = graph.split(graph.input("state", [1, 2 * PREDICTOR_LAYERS * PREDICTOR_WIDTH]), 2 * PREDICTOR_LAYERS)
    after = []
    x = graph.op("Gather", weights["decoder.embedding.weight"], token)
    for layer in range(PREDICTOR_LAYERS):
        output, cell = before[2 * layer : 2 * layer + 2]
        terms = (
            graph.linear(value, *(weights[f"decoder.lstm.{kind}_{part}_l{layer}"] for kind in ("weight", "bias")))
            for value, part in ((x, "ih"), (output, "hh"))
        )
        admit, keep, candidate, release = graph.split(graph.op("Add", *terms), 4)
        admitted = graph.op("Mul", graph.op("Sigmoid", admit), graph.op("Tanh", candidate))
        cell = graph.op("Add", graph.op("Mul", graph.op("Sigmoid", keep), cell), admitted)
        x = graph.op("Mul", graph.op("Sigmoid", release), graph.op("Tanh", cell))
        after += [x, cell]
    prediction = graph.linear(x, *_affine(weights, "decoder.decoder_projector"))
    graph.save(prediction=prediction, next_state=graph.op("Concat", *after, axis=1))


def _write_joint(graph: Graph, weights: Weights) -> None:
    """Scores for every piece, then the blank, then every duration."""
    x = graph.op(
        "Add", graph.input("frame", ["frames", PREDICTOR_WIDTH]), graph.input("prediction", [1, PREDICTOR_WIDTH])
    )
    graph.save(scores=graph.linear(graph.op("Relu", x), *_affine(weights, "joint.head")))


def _affine(weights: Weights, name: str) -> tuple[Tensor, Tensor]:
    return weights[f"{name}.weight"], weights[f"{name}.bias"]
