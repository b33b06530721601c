"""Prints the significant edges of a finished run. It needs only Python's standard library.

    export COMMISSURE_SERVER=http://127.0.0.1:4747 COMMISSURE_TOKEN=...
    python3 run_edges.py RUN_ID

With pandas: pandas.read_csv(url, sep="\\t", storage_options=headers).
"""

import csv
import io
import os
import sys
from urllib.request import Request, urlopen

url = f"{os.environ['COMMISSURE_SERVER']}/download/runs/{sys.argv[1]}/tables/edges.tsv"
headers = {"Authorization": f"Bearer {os.environ['COMMISSURE_TOKEN']}"}
with urlopen(Request(url, headers=headers)) as response:
    for edge in csv.DictReader(io.TextIOWrapper(response, encoding="utf-8", newline=""), delimiter="\t"):
        if edge["significant"] == "true":
            print(edge["source"], edge["target"], sep="\t")
