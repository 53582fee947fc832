"""Compares Dutyline's Parakeet graphs with the `transformers` implementation, on sound files of your choice.

Needs torch, transformers and librosa beside Dutyline, and about 7 GB of memory:

    python scripts/check_parakeet.py FILE...

The graphs are built once more without quantisation, and must then agree with the reference to rounding error.
The installed 8-bit model is shown beside them.
"""

import importlib
import sys
import tempfile
import tomllib
from pathlib import Path

import numpy as np

from dutyline.audio import Audio
from dutyline.inference.graph import Graph
from dutyline.inference.weights import Tensor
from dutyline.paths import shipped
from dutyline.speech.parakeet.features import log_mel
from dutyline.speech.parakeet.network import convert
from dutyline.speech.parakeet.recogniser import Parakeet

TOLERANCE = 1e-3


class FloatGraph(Graph):
    def linear(self, value: str, weight: Tensor, bias: Tensor | None = None) -> str:
        product = self.op("MatMul", value, weight.T)
        return product if bias is None else self.op("Add", product, bias)


def error(ours: Tensor, reference: Tensor) -> float:
    return float(np.linalg.norm(ours - reference) / np.linalg.norm(reference))


def main(paths: list[Path]) -> bool:
    torch, transformers = importlib.import_module("torch"), importlib.import_module("transformers")
    torch.set_grad_enabled(False)
    pin = tomllib.loads((shipped("models") / "recognisers.toml").read_text())["parakeet"]
    model = transformers.ParakeetForTDT.from_pretrained(pin["repo"], revision=pin["revision"])
    processor = transformers.AutoProcessor.from_pretrained(pin["repo"], revision=pin["revision"])
    files = {
        name: Path(transformers.utils.cached_file(pin["repo"], name, revision=pin["revision"])) for name in pin["files"]
    }
    agree = True
    with tempfile.TemporaryDirectory() as folder:
        convert(files, Path(folder), FloatGraph)
        recognisers = {"float32": Parakeet(Path(folder)), "int8": Parakeet()}
        for path in paths:
            samples = Audio.read(path).at(Parakeet.rate).samples
            levels = log_mel(samples)
            features = (levels - levels.mean(axis=0)) / (levels.std(axis=0, ddof=1) + 1e-5)  # as the publisher does
            inputs = processor.feature_extractor(samples, sampling_rate=Parakeet.rate, return_tensors="pt")
            expected = inputs.input_features[:, : len(features)]
            frames = model.encoder_projector(model.encoder(expected).last_hidden_state)[0].numpy()
            sequences = model.generate(
                input_features=expected, attention_mask=torch.ones(expected.shape[:2]).bool()
            ).sequences
            text = processor.batch_decode(sequences, skip_special_tokens=True)[0].strip()
            feature_error = error(features, expected[0].numpy())
            print(f"{path}\n  reference  features differ by {feature_error:.1e}  {text}")
            for name, recogniser in recognisers.items():
                ours = recogniser.encode(expected[0].numpy())
                heard = "".join(token.text for token in recogniser.decoder.decode(ours)).strip()
                print(f"  {name:9}    frames differ by {error(ours, frames):.1e}  {heard}")
                if name == "float32":
                    agree &= heard == text and max(feature_error, error(ours, frames)) < TOLERANCE
    return agree


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(0 if main([Path(argument) for argument in sys.argv[1:]]) else "The graphs differ from the reference.")
