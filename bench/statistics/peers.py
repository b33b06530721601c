"""Times one peer on the study in FOLDER, at the best of its settings: peers.py FOLDER PEER. Prints JSON."""
import contextlib
import io
import json
import multiprocessing
import os
import sys
import time
import warnings

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

warnings.simplefilter("ignore")
folder, peer = sys.argv[1:]
study = json.load(open(f"{folder}/study.json"))
age, sex, motion = (np.array(study[name]) for name in ("age", "sex", "motion"))
edges = np.fromfile(f"{folder}/fc.f32", np.float32).reshape(len(age), -1)
size = study["regionCount"]
upper = np.triu_indices(size, 1)
CORES = len(os.sched_getaffinity(0))


def timed(work):
    start = time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()):
        result = work()
    return time.perf_counter() - start, result


def in_parallel(work, items):
    with multiprocessing.Pool(CORES, threadpool_limits, (1,)) as pool:
        return timed(lambda: pool.map(work, items))


def square(row):
    matrix = np.zeros((size, size))
    matrix[upper] = row
    return matrix + matrix.T


def strongest(row):
    kept = round(0.15 * row.size)
    return np.argpartition(row, -kept)[-kept:]


def nilearn():
    from nilearn.mass_univariate import permuted_ols

    def run(permutations, jobs, dtype):
        tested, confounds = age[:, None].astype(dtype), np.column_stack([sex, motion]).astype(dtype)
        data = edges.astype(dtype)
        return timed(lambda: permuted_ols(tested, data, confounds, n_perm=permutations, n_jobs=jobs, random_state=0))

    settings = [(jobs, dtype) for jobs in {1, CORES} for dtype in (np.float32, np.float64)]
    run(CORES, CORES, np.float32)  # Starts its worker processes.
    # The difference between two short runs is free of the cost of setting up.
    best = min(settings, key=lambda setting: run(50, *setting)[0] - run(10, *setting)[0])
    count = 5000 if edges.size < 5e6 else 500
    setting_up, (seconds, result) = run(CORES, *best)[0], run(count, *best)
    return setting_up + (seconds - setting_up) * 5000 / count, float(np.abs(result["t"]).max())


def bctpy_components(seed):
    import bct

    matrices = np.stack([square(row) for row in edges], axis=-1)
    run = lambda count: timed(lambda: bct.nbs_bct(matrices[..., sex == 0], matrices[..., sex == 1], 3.3, count, seed=seed))[0]
    return (run(3) - run(1)) / 2


def igraph_visit(row):
    import igraph

    kept = strongest(row)
    graph = igraph.Graph(size, list(zip(upper[0][kept].tolist(), upper[1][kept].tolist())))
    lengths = (1 / row[kept].astype(float)).tolist()
    distances = np.array(graph.distances(weights=lengths))[upper]
    return (1 / distances).mean(), distances[np.isfinite(distances)].mean(), graph.betweenness(weights=lengths)


def bctpy_visit(row):
    import bct

    kept = strongest(row)
    lengths = np.zeros(row.size)
    lengths[kept] = 1 / row[kept]
    distances = bct.distance_wei(square(lengths))[0][upper]
    return (1 / distances).mean(), distances[np.isfinite(distances)].mean(), bct.betweenness_wei(square(lengths))


def paths(visit, count):
    visit(edges[0])  # Imports the library before the workers fork.
    seconds, results = in_parallel(visit, edges[:count])
    return seconds * len(edges) / len(results), results[0][0]


def combat():
    from neuroCombat import neuroCombat

    table = pd.DataFrame({"site": study["site"], "age": age, "sex": sex})
    layouts = [edges.T, np.ascontiguousarray(edges.T), np.ascontiguousarray(edges.T, float)]
    run = lambda data: timed(lambda: neuroCombat(data, table, "site", ["sex"], ["age"])["data"][0, 0])
    return min(run(data) for data in layouts)


seconds, check = {
    "nilearn": nilearn,
    "bctpy-components": lambda: (5000 * np.mean(in_parallel(bctpy_components, range(CORES))[1]) / CORES, None),
    "igraph": lambda: paths(igraph_visit, 200),
    "bctpy-paths": lambda: paths(bctpy_visit, 2 * CORES),
    "neuroCombat": combat,
}[peer]()
print(json.dumps({"seconds": seconds, "check": check}))
