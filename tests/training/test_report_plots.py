from xml.etree import ElementTree

from posessl.training.report_plots import plot_training_curves


def test_each_logged_metric_is_one_curve_with_a_vertex_for_each_of_its_rows():
    history = [
        {"step": 10, "supervised": 3.0},
        {"step": 20, "supervised": 1.0, "passed": 0.5},
        {"step": 30, "supervised": 0.5, "passed": 0.9},
    ]
    svg = plot_training_curves(history, step_count=30)
    assert "http" not in svg
    root = ElementTree.fromstring(svg.replace("xlink:", ""))
    vertex_counts = {
        key: path.get("d").count("L") + 1
        for key in ("supervised", "pseudo", "consistency", "passed")
        for path in root.findall(f".//g[@id='{key}']/path")
    }
    assert vertex_counts == {"supervised": 3, "passed": 2}
    assert "Loss on labels" in "".join(root.itertext())
