// A small SVG line chart, with the extreme values as axis labels.

import { createElement } from "./dom.js";
import { computeBounds } from "./geometry.js";

/** The area of the line, in the units of the SVG's view box. */
const PLOT = { left: 40, bottom: 100, width: 290, height: 90 };

/** Return a figure of [x, y] `points`, or null if there are fewer than two. */
export function createLineChart(title, points) {
  if (points.length < 2) return null;
  const { minX, maxX, minY, maxY } = computeBounds(points);
  const vertices = points.map(([x, y]) => {
    const plotX = PLOT.left + (PLOT.width * (x - minX)) / (maxX - minX || 1);
    const plotY = PLOT.bottom - (PLOT.height * (y - minY)) / (maxY - minY || 1);
    return `${plotX},${plotY}`;
  });
  const chart = createElement(
    "svg",
    { viewBox: "0 0 340 120" },
    createElement("polyline", { class: "axes", points: "40,8 40,102 332,102" }),
    createElement("polyline", { points: vertices.join(" ") }),
    createAxisLabel(maxY, { x: 35, y: 14, "text-anchor": "end" }),
    createAxisLabel(minY, { x: 35, y: 102, "text-anchor": "end" }),
    createAxisLabel(minX, { x: 40, y: 116, "text-anchor": "start" }),
    createAxisLabel(maxX, { x: 332, y: 116, "text-anchor": "end" }),
  );
  return createElement("figure", {}, createElement("figcaption", {}, title), chart);
}

function createAxisLabel(value, attributes) {
  return createElement("text", attributes, String(Number(value.toPrecision(3))));
}
