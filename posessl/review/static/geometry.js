// Arithmetic on numbers and on [x, y] points.

export function clamp(value, minimum, maximum) {
  return Math.min(maximum, Math.max(minimum, value));
}

export function computeDistance([firstX, firstY], [secondX, secondY]) {
  return Math.hypot(firstX - secondX, firstY - secondY);
}

/** Return the bounding box of a non-empty list of points. */
export function computeBounds(points) {
  const xValues = points.map(([x]) => x);
  const yValues = points.map(([, y]) => y);
  return {
    minX: Math.min(...xValues),
    maxX: Math.max(...xValues),
    minY: Math.min(...yValues),
    maxY: Math.max(...yValues),
  };
}
