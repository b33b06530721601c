"""Prints the seconds that numpy.loadtxt needs to read the matrices that a manifest names: the best of three."""

import csv
import json
import sys
import time
from pathlib import Path

import numpy as np

manifest, folder = sys.argv[1:]
with open(manifest) as table:
    files = [Path(folder, row[column]) for row in csv.DictReader(table) for column in ("sc_file", "fc_file")]
times = []
for _ in range(3):
    start = time.perf_counter()
    for file in files:
        np.loadtxt(file)
    times.append(time.perf_counter() - start)
print(json.dumps(min(times)))
