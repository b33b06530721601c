"""Times GGLasso on correlation matrices: python gglasso_peer.py FILE GROUPS REGIONS. Compilation is not timed."""

import json
import os
import sys
import time
from importlib.metadata import version

# One thread, as our fits have.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from gglasso.solver.admm_solver import ADMM_MGL

groups, regions = int(sys.argv[2]), int(sys.argv[3])
correlations = np.fromfile(sys.argv[1]).reshape(groups, regions, regions)
identity = np.array([np.eye(regions)] * groups)
off_diagonal = 1 - np.eye(regions)


def objective(theta, lambda1, lambda2):
    misfit = np.sum(correlations * theta) - np.linalg.slogdet(theta)[1].sum()
    outer = theta * off_diagonal
    return misfit + lambda1 * np.abs(outer).sum() + lambda2 * np.abs(np.diff(outer, axis=0)).sum()


def fit(lambda1, lambda2, **tolerances):
    seconds = []
    for _ in range(2):
        start = time.perf_counter()
        theta = ADMM_MGL(correlations, lambda1, lambda2, "FGL", identity, **tolerances)[0]["Theta"]
        seconds.append(time.perf_counter() - start)
    return {"lambda1": lambda1, "lambda2": lambda2, "seconds": min(seconds), "objective": objective(theta, lambda1, lambda2)}


def path():
    start = time.perf_counter()
    omega = identity
    for lambda1 in np.geomspace(0.25, 0.005, 9):
        omega = ADMM_MGL(correlations, lambda1, 0.2, "FGL", omega)[0]["Omega"]
    return time.perf_counter() - start


ADMM_MGL(correlations[:, :8, :8].copy(), 0.1, 0.1, "FGL", identity[:, :8, :8].copy())
fits = {
    "default tolerance": fit(0.15, 0.05),
    "default tolerance, dense": fit(0.03, 0.1),
    "tolerance 1e-8": fit(0.15, 0.05, tol=1e-8, rtol=1e-8),
}
print(json.dumps({"version": version("gglasso"), "pathSeconds": path(), "fits": fits}))
