"""NVIDIA's Parakeet TDT 0.6B v3 on ONNX Runtime."""
