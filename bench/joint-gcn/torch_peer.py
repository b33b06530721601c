"""Joint-GCN with the default recipe in PyTorch: Â·diag(x) precomputed, fused AdamW, one fold per core.

Usage: torch_peer.py FOLDER EPOCHS stock|tuned. "tuned" replaces PyTorch's dropout and pooling by faster ones.
"""
import ctypes
import json
import multiprocessing
import sys
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

torch.set_num_threads(1)
# Stops glibc from returning freed tensors to the system, which would cost page faults in every step.
for option, value in [(-1, 2**30), (-4, 0)]:
    ctypes.CDLL(None).mallopt(option, value)
folder, epochs, tuned = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "tuned"
plan = json.loads((folder / "plan.json").read_text())
N, H, ages = plan["regionCount"], 40, torch.tensor(plan["ages"])


def load(name, *shape):
    return torch.from_numpy(np.fromfile(folder / name, np.float32)).view(len(ages), *shape)


graphs, descriptive = load("graphs", 2 * N, N), load("descriptive", N)
other_features = load("features", 2, N).flip(1)


class JointGcn(nn.Module):
    def __init__(self):
        super().__init__()
        self.w, self.b = (nn.Parameter((2 * torch.rand(shape) - 1) / H**0.5) for shape in [(H, N), H])
        self.theta, self.beta = nn.Parameter(torch.zeros(N)), nn.Parameter(torch.zeros(N))
        self.head = nn.Sequential(
            nn.BatchNorm1d(N * H // 2), nn.Linear(N * H // 2, 128), nn.ReLU(), nn.Dropout(0.3), nn.Linear(128, 1)
        )

    def forward(self, rows, rho):
        coupled = torch.sigmoid(self.theta + self.beta * rho)[:, None] * other_features[rows]
        z = F.linear(graphs.index_select(0, rows), self.w, self.b).view(-1, 2, N, H)
        z = F.selu(z + coupled[..., None] * self.w.T.contiguous()).view(-1, 2 * N, H)
        if tuned and self.training:
            draws = torch.empty(z.numel() // 4, dtype=torch.int64).random_(-(2**63), None).view(torch.int16)
            pairs = (z * (draws.view_as(z) >= -13107)).view(-1, N, 2, H).sum(2).view(len(rows), -1, 2)
            pooled = (pairs[..., 0] + pairs[..., 1]) / (4 * 0.7)
        else:
            pooled = F.avg_pool2d(F.dropout(z, 0.3, self.training)[:, None], 2).flatten(1)
        return self.head(pooled)[:, 0]


def fit(fold, epochs=epochs):
    started = time.process_time()
    train, test = torch.tensor(fold["train"]), torch.tensor(fold["test"])
    torch.manual_seed(fold["test"][0])
    rho = (descriptive - descriptive[train].mean(0)) / descriptive[train].std(0)
    target = (ages - ages[train].mean()) / ages[train].std()
    model = JointGcn()
    groups = [{"params": [p for p in model.parameters() if p is not model.beta]}, {"params": [model.beta], "lr": 3e-3}]
    optimiser = torch.optim.AdamW(groups, 1e-3, weight_decay=0.01, fused=True)
    batches = -(-len(train) // 64)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, epochs * batches)
    for _ in range(epochs):
        for rows in train[torch.randperm(len(train))].tensor_split(batches):
            model.head[0].momentum = max(0.1, 1 / (schedule.last_epoch + 1))
            optimiser.zero_grad()
            F.mse_loss(model(rows, rho[rows]), target[rows]).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        predicted = torch.cat([model.eval()(rows, rho[rows]) for rows in test.split(64)])
    return np.corrcoef(predicted, ages[test])[0, 1], time.process_time() - started


# One epoch before forking keeps PyTorch's lazy imports out of the timing.
fit(plan["folds"][0], 1)
with multiprocessing.get_context("fork").Pool(plan["cores"]) as pool:
    started = time.perf_counter()
    scores, cpu = zip(*pool.map(fit, plan["folds"], chunksize=1))
    print(json.dumps({"seconds": time.perf_counter() - started, "cpuSeconds": sum(cpu), "r": np.mean(scores)}))
