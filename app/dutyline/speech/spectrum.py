"""The mel scale that both recognisers were trained on."""

import numpy as np
from numpy.typing import NDArray


def mel_filters(bands: int, fft_size: int, rate: int) -> NDArray[np.float32]:
    """Triangles of equal area, [band, FFT bin], on Slaney's scale: linear up to 1 kHz (15 mel), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(rate / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))[:, None]
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(fft_size, 1 / rate)
    triangles = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak)).clip(0)
    return np.asarray(triangles * 2 / (high - low), np.float32)
