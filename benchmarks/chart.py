"""Draws the chart of docs/performance.md from runs of test_peers.py, one panel for each.

python benchmarks/chart.py OUTPUT.svg TITLE=BENCHMARK.json...
"""

import json
import sys
from pathlib import Path

from matplotlib import pyplot


def read_speeds(path):
    results = [result for result in json.loads(path.read_text())["benchmarks"] if result["group"] == "HTML"]
    return {each["extra_info"]["name"]: each["extra_info"]["bytes"] / each["stats"]["min"] / 1e6 for each in results}


def main(output, *runs):
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ragparse"})
    figure, panels = pyplot.subplots(1, len(runs), figsize=(10, 3.2), sharey=True, squeeze=False, layout="constrained")
    for panel, run in zip(panels[0], runs, strict=True):
        title, _, path = run.partition("=")
        speeds = read_speeds(Path(path))
        names = sorted(speeds, key=speeds.get)
        colours = ["#1f6feb" if name.startswith("ragparse") else "#9aa4b0" for name in names]
        panel.bar_label(panel.barh(names, [speeds[name] for name in names], color=colours), fmt="%.0f", padding=3)
        panel.set(title=title, xlabel="MB of HTML per second, one core")
        panel.margins(x=0.12)
        panel.spines[["top", "right"]].set_visible(False)
    figure.savefig(output, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
