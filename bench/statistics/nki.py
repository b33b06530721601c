"""Writes NKI-Rockland's FC as Fisher z for the benchmark: nki.py ARCHIVE FOLDER."""
import io
import json
import sys
import tarfile

import numpy as np
import pandas as pd

archive, folder = sys.argv[1:]
with tarfile.open(archive) as files:
    wanted = (member for member in files if member.name.endswith(("matrix_file.txt", "participants.csv")))
    contents = {member.name.split("/")[-1]: files.extractfile(member).read() for member in wanted}
table = pd.read_csv(io.BytesIO(contents["participants.csv"]))
matrices = [np.loadtxt(io.BytesIO(contents[name])) for name in table.fc_file]
upper = np.triu_indices(len(matrices[0]), 1)
np.arctanh([matrix[upper] for matrix in matrices]).astype(np.float32).tofile(f"{folder}/fc.f32")
study = {
    "regionCount": len(matrices[0]),
    "age": table.age.tolist(),
    "sex": (table.sex == "Male").astype(int).tolist(),
    # NKI records neither, and the time does not depend on their values.
    "motion": np.random.default_rng(0).uniform(size=len(table)).tolist(),
    "site": (np.arange(len(table)) % 5).tolist(),
}
json.dump(study, open(f"{folder}/study.json", "w"))
print("{}")
