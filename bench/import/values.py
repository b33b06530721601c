"""Reads a folder's scans with NumPy, SciPy and nibabel, and writes the float32 values that an import should store.

Usage: values.py KIND FOLDER GLOB OUT [OPTION]. Prints each file's path and number of values, in the order written.
"""

import json
import sys
from pathlib import Path

import nibabel
import numpy as np
import scipy.io

kind, folder, pattern, out, *options = sys.argv[1:]


def read(path):
    if path.suffix == ".mat":
        [(name, _, _)] = scipy.io.whosmat(path)
        return scipy.io.loadmat(path)[name].astype(float)
    if path.suffix == ".nii":
        return nibabel.load(path).get_fdata()
    return np.loadtxt(path, delimiter="," if path.suffix == ".csv" else None)


def in_power_order(path, matrix):
    power = np.loadtxt(options[1], delimiter=",", skiprows=1)[:, 1:]
    centres = np.loadtxt(str(path).replace("connectivity_matrix", "region_xyz_centers"))
    order = np.linalg.norm(power[:, None] - centres, axis=2).argmin(axis=1)
    return matrix[np.ix_(order, order)]


files = []
with open(out, "wb") as sink:
    for path in sorted(Path(folder).glob(pattern)):
        values = read(path)
        if kind == "timeseries":
            values = values.T if "transposed" in options else values
            values = np.where(np.ptp(values, axis=0) == 0, np.nan, values)
        else:
            values = in_power_order(path, values) if "power" in options else values
            values = ((values + values.T) / 2)[np.triu_indices(len(values), 1)]
        sink.write(values.astype("<f4").tobytes())
        files.append([str(path.relative_to(folder)), values.size])
print(json.dumps(files))
