"""Times numpy.savetxt on the matrices that an export holds. They are in memory already, and get no labels."""

import json
import sys
import time
from pathlib import Path

import numpy as np

source, out = map(Path, sys.argv[1:])
matrices = [np.load(file) for file in sorted(source.glob("*/*.npy"))]
started = time.perf_counter()
for number, matrix in enumerate(matrices):
    np.savetxt(out / f"{number}.tsv", matrix, fmt="%.9g", delimiter="\t")
print(json.dumps(time.perf_counter() - started))
