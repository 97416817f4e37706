"""The training curves of a run's report. This is the only module that imports matplotlib."""

import io
import re

from posessl.semisupervised.trainer import Metrics

CURVE_TITLES = {
    "supervised": "Loss on labels",
    "pseudo": "Loss on the ensemble's pseudo-labels",
    "consistency": "Loss on a branch's own pseudo-labels",
    "passed": "Fraction of pseudo-labels kept",
}
"""The title of each plotted metric, by its key in the metrics log."""
PANEL_SIZE_INCHES = (2.8, 1.9)
MARGINS = {"left": 0.17, "right": 0.96, "bottom": 0.22, "top": 0.86}
"""The edges of the axes, as fractions of a panel. An automatic layout would draw the figure twice."""
LINE_COLOR = "#0072b2"
FONT_SIZE = 8


def plot_training_curves(history: list[Metrics], step_count: int) -> str:
    """Return an `<svg>` element with one panel for each of the metrics in `history`, or "" if there are none."""
    keys = [key for key in CURVE_TITLES if any(key in metrics for metrics in history)]
    if not keys:
        return ""
    # The object API needs no display and, unlike pyplot, selects no backend for the host process.
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    panel_width, panel_height = PANEL_SIZE_INCHES
    figure = Figure(figsize=(panel_width * len(keys), panel_height))
    for key, panel in zip(keys, figure.subfigures(1, len(keys), squeeze=False)[0], strict=True):
        rows = [metrics for metrics in history if key in metrics]
        axes = panel.subplots(gridspec_kw=MARGINS)
        marker = "." if len(rows) == 1 else ""  # A line through one point is invisible.
        axes.plot([row["step"] for row in rows], [row[key] for row in rows], color=LINE_COLOR, marker=marker, gid=key)
        axes.set_title(CURVE_TITLES[key], fontsize=FONT_SIZE)
        axes.set_xlabel("Step", fontsize=FONT_SIZE)
        axes.set_xlim(0, step_count)
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.tick_params(labelsize=FONT_SIZE)
        axes.spines[["top", "right"]].set_visible(False)

    output = io.StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "posessl"}):  # Text stays text, and ids are repeatable.
        figure.savefig(output, format="svg", metadata={"Creator": None, "Date": None, "Format": None, "Type": None})
    document = output.getvalue()
    # Inside HTML, an SVG element needs neither the XML prolog nor the namespace declarations.
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", document[document.index("<svg") :])
