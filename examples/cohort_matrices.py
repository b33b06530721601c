"""Which connection changes most with age? Fetches a cohort's FC in one request, and asks NumPy.

    export COMMISSURE_SERVER=http://127.0.0.1:4747 COMMISSURE_TOKEN=...
    python3 cohort_matrices.py COHORT
"""

import io
import os
import sys
from urllib.parse import quote
from urllib.request import Request, urlopen

import numpy as np

request = Request(
    f"{os.environ['COMMISSURE_SERVER']}/download/cohorts/{quote(sys.argv[1], safe='')}/matrices.npz?kinds=fc&fcMeasure=z",
    headers={"Authorization": f"Bearer {os.environ['COMMISSURE_TOKEN']}"},
)
with urlopen(request) as response:
    cohort = np.load(io.BytesIO(response.read()))

fc, age, labels = cohort["fc"], cohort["age"], cohort["labels"]
print(f"{len(fc)} visits of {len(set(cohort['participant_id']))} people, {len(labels)} regions")

# A first look only: `commissure run edge-model` also handles covariates, repeat visits and multiple tests.
source, target = np.triu_indices(len(labels), 1)
dated = ~np.isnan(age)
edges, years = fc[dated][:, source, target], age[dated] - age[dated].mean()
slopes = years @ edges / (years @ years)
best = np.nanargmax(np.abs(slopes))
print(f"{labels[source[best]]} to {labels[target[best]]}: {slopes[best]:+.4f} z a year")
