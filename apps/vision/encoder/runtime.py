"""Runs a graph on ONNX Runtime."""

import math
import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

INPUT = "input"
OUTPUT = "vector"
CGROUP_CPU_LIMIT = Path("/sys/fs/cgroup/cpu.max")


class Session:
    """Takes one picture or text at a time, so a vector never depends on its neighbours."""

    def __init__(self, graph: Path, *, threads: int) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            graph, options, providers=["CPUExecutionProvider"]
        )

    def vector(self, values: NDArray[np.float32]) -> NDArray[np.float32]:
        vector: NDArray[np.float32] = self._session.run([OUTPUT], {INPUT: values})[0][0]
        return vector / np.linalg.norm(vector)

    def outputs(self, values: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        names = [output.name for output in self._session.get_outputs()]
        return dict(zip(names, self._session.run(names, {INPUT: values}), strict=True))


def usable_cores() -> int:
    """The cores this process may run on, or fewer in a container with a CPU quota."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    try:
        quota, period = CGROUP_CPU_LIMIT.read_text().split()
        return min(cores, math.ceil(int(quota) / int(period)))
    except (OSError, ValueError):  # No cgroup, or a quota of "max".
        return cores
