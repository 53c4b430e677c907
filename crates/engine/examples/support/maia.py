"""Runs Maia's networks in batches, for `maia.rs`, which starts this program and defines its messages.

Usage: maia.py FOLDER Exact|Quick, where the folder has the files from maia-1100.pb.gz to maia-1900.pb.gz.
It needs numpy, onnx and onnxruntime, and lc0 on the PATH.
"""

import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnxruntime import quantization

PLANES = 112
HALFMOVE_CLOCK_PLANE = 109
INPUT = "/input/planes"
# 80 planes of 64 squares, before lc0 picks out the moves that can exist.
OUTPUT = "/policy/flatten"
# By then the games have reached every phase.
CALIBRATION_BATCHES = 100

Floats: TypeAlias = NDArray[np.float32]


class Calibration:
    """The positions from which quantisation learns the range of each layer."""

    def __init__(self) -> None:
        self.batches: list[Floats] = []

    def get_next(self) -> dict[str, Floats] | None:
        return {INPUT: self.batches.pop()} if self.batches else None


class Network:
    """Starts in floating point. A quick one changes to 8 bits once it has seen enough positions."""

    def __init__(self, weights: Path, folder: Path, is_quick: bool) -> None:
        whole, self.path = folder / "whole.onnx", folder / f"{weights.name}.onnx"
        convert = ["lc0", "leela2onnx", f"--input={weights}", f"--output={whole}"]
        subprocess.run(convert, check=True, capture_output=True)
        onnx.utils.extract_model(whole, self.path, [INPUT], [OUTPUT])
        self.calibration = Calibration() if is_quick else None
        self.load()

    def load(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(self.path, options)

    def logits(self, planes: Floats) -> Floats:
        if self.calibration:
            self.calibration.batches.append(planes[:4].copy())
            if len(self.calibration.batches) == CALIBRATION_BATCHES:
                self.quantise()
        return np.asarray(self.session.run(None, {INPUT: planes})[0])

    def quantise(self) -> None:
        quantization.quantize_static(
            self.path,
            self.path,
            self.calibration,
            quant_format=quantization.QuantFormat.QOperator,
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            op_types_to_quantize=["Conv", "Relu"],
            # The clock is too large beside the other inputs, and the logits need their precision.
            nodes_to_exclude=["/inputconv", "/inputconv/relu", "/policy/conv2"],
        )
        self.calibration = None
        self.load()


def serve(maia: Path, folder: Path, is_quick: bool) -> None:
    networks: dict[int, Network] = {}
    read = sys.stdin.buffer.read
    while header := read(12):
        rating, positions, moves = struct.unpack("<3I", header)
        bits = np.unpackbits(np.frombuffer(read(8 * PLANES * positions), np.uint8), bitorder="little")
        planes = bits.reshape(positions, PLANES, 8, 8).astype(np.float32)
        planes[:, HALFMOVE_CLOCK_PLANE] = np.frombuffer(read(positions), np.uint8)[:, None, None]
        if rating not in networks:
            networks[rating] = Network(maia / f"maia-{rating}.pb.gz", folder, is_quick)
        logits = networks[rating].logits(planes).ravel()
        sys.stdout.buffer.write(logits[np.frombuffer(read(4 * moves), "<u4")].astype("<f4").tobytes())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        serve(Path(sys.argv[1]), Path(temporary), sys.argv[2] == "Quick")
