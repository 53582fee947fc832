"""Building ONNX models straight from their publishers' weights, with no PyTorch."""
