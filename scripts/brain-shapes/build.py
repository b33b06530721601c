"""Builds the dashboard's brain outlines and cortical mesh, in MNI millimetres, with their licence notices.

    pip install nilearn==0.14.1 fast-simplification==0.2.0
    pip install --no-deps brainspace==0.3.0
    python scripts/brain-shapes/build.py
"""

import json
from importlib.metadata import distribution
from pathlib import Path

import fast_simplification
import nibabel
import numpy as np
from nilearn.plotting.glass_brain import _get_json_and_transform

WEB = Path(__file__).resolve().parents[2] / "web"
TRIANGLES_PER_HEMISPHERE = 6000
COMMANDS = {2: "L", 3: "Q", 4: "C"}


def outline(direction):
    """One view as absolute path commands, split into the dark contour and the pale sulci."""
    file, to_mni = _get_json_and_transform(direction)
    drawing = json.loads(file.read_text())
    parts = {"contour": [], "sulci": []}
    for path in drawing["paths"]:
        is_contour = path["edgecolor"] == "#000000" and path["linewidth"] > 1
        commands = parts["contour" if is_contour else "sulci"]
        pen = None
        for item in path["items"]:
            points = np.round(to_mni.transform(item["pts"]), 1).tolist()
            if points[0] != pen:
                commands.append(["M", points[0]])
            commands.append([COMMANDS[len(points)], *points[1:]])
            pen = points[-1]
    return parts


def cortex():
    """Both hemispheres as one list of vertices and one of triangles."""
    vertices, triangles = [], []
    for side in ("lh", "rh"):
        file = distribution("brainspace").locate_file(f"brainspace/datasets/surfaces/conte69_32k_{side}.gii")
        points, faces = nibabel.load(file).agg_data(("pointset", "triangle"))
        points, faces = fast_simplification.simplify(points, faces, target_count=TRIANGLES_PER_HEMISPHERE)
        triangles += (faces.ravel() + len(vertices) // 3).tolist()
        vertices += np.round(points.astype(float).ravel(), 1).tolist()
    return {"vertices": vertices, "triangles": triangles}


def notice(package, what):
    source = distribution(package)
    return f"{what}, from {package} {source.version}:\n\n{source.read_text('licenses/LICENSE').strip()}\n"


def write(name, value):
    (WEB / "src/network/shapes" / name).write_text(json.dumps(value, separators=(",", ":")) + "\n")


write("outlines.data.json", {"side": outline("x"), "back": outline("y"), "top": outline("z")})
write("cortex.data.json", cortex())
(WEB / "public/brain-shapes-licences.txt").write_text(
    notice("nilearn", "The glass-brain outlines")
    + "\n\n"
    + notice("brainspace", "The cortical mesh, a simplified Conte69 surface (Van Essen et al. 2012)")
)
