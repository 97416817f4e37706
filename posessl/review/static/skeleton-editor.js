// The editor of the skeleton's edges and left-right pairs, with the keypoints laid out on a circle.
// A link is an edge or a pair, as two keypoint indices.

import { createButton, createElement, createNote, setChildren } from "./dom.js";

const Mode = Object.freeze({ EDGES: "edges", PAIRS: "pairs" });
// These are in the units of the SVG's view box.
const LAYOUT_RADIUS = 95;
const MAX_NODE_RADIUS = 9;
const MAX_TOTAL_NODE_RADIUS = 250;
const CENTERED_TEXT_MAX_X = 10;

export class SkeletonEditor {
  #app;
  #mode = Mode.EDGES;
  /** The index of the keypoint that was clicked as the first end of a link, or null. */
  #selectedIndex = null;
  /** The edited pairs until they are confirmed, or null. */
  #draftPairs = null;
  #keypointsSignature = null;

  constructor(app) {
    this.#app = app;
    this.element = createElement("div", { id: "skeleton" });
  }

  get #pairs() {
    return this.#draftPairs ?? this.#app.project.pairs;
  }

  render() {
    const { keypoints, pairs_confirmed: arePairsStored } = this.#app.project;
    const keypointsSignature = String(keypoints.map(({ id }) => id));
    if (keypointsSignature !== this.#keypointsSignature) {
      this.#keypointsSignature = keypointsSignature;
      this.#selectedIndex = null;
      this.#draftPairs = null;
    }
    const isConfirmed = arePairsStored && !this.#draftPairs;
    const pairTexts = this.#toKeypointNames(this.#pairs).map((names) => names.join(" ↔ "));
    setChildren(
      this.element,
      createElement(
        "div",
        { class: "tabs" },
        this.#createModeButton(Mode.EDGES, "Edges"),
        this.#createModeButton(Mode.PAIRS, "Left–right pairs"),
      ),
      this.#createGraph(),
      createElement("p", {}, `Pairs${isConfirmed ? " (confirmed)" : ""}: ${pairTexts.join(", ") || "none"}`),
      !isConfirmed && [
        createNote("Training mirrors frames with these swapped. Confirm only if no pair is missing."),
        createButton("Confirm pairs", () => this.#confirmPairs(), { disabled: keypoints.length === 0 }),
      ],
    );
  }

  #createModeButton(mode, text) {
    const selectMode = () => {
      this.#mode = mode;
      this.#selectedIndex = null;
      this.render();
    };
    return createButton(text, selectMode, { "aria-pressed": String(mode === this.#mode) });
  }

  #createGraph() {
    const { keypoints, edges } = this.#app.project;
    const positions = keypoints.map((_, index) => {
      const angle = (2 * Math.PI * index) / keypoints.length;
      return [LAYOUT_RADIUS * Math.sin(angle), -LAYOUT_RADIUS * Math.cos(angle)];
    });
    const createLine = ([start, end], className) => {
      const [x1, y1] = positions[start];
      const [x2, y2] = positions[end];
      return createElement("line", { class: className, x1, y1, x2, y2 });
    };
    return createElement(
      "svg",
      { viewBox: "-190 -130 380 260" },
      edges.map((edge) => createLine(edge, "edge")),
      this.#pairs.map((pair) => createLine(pair, "pair")),
      positions.map((position, index) => this.#createNode(index, position)),
    );
  }

  #createNode(index, [x, y]) {
    const { keypoints } = this.#app.project;
    const { name, color } = keypoints[index];
    const radius = Math.min(MAX_NODE_RADIUS, MAX_TOTAL_NODE_RADIUS / keypoints.length);
    return createElement(
      "g",
      { onclick: () => this.#handleNodeClick(index), class: index === this.#selectedIndex && "selected" },
      createElement("circle", { cx: x, cy: y, r: radius, fill: color }),
      createElement("text", { x: 1.15 * x, y: 1.2 * y + 4, "text-anchor": getTextAnchor(x) }, name),
    );
  }

  #handleNodeClick(index) {
    const firstIndex = this.#selectedIndex;
    if (firstIndex === null) {
      this.#selectedIndex = index;
    } else {
      this.#selectedIndex = null;
      if (firstIndex !== index) this.#toggleLink([firstIndex, index]);
    }
    this.render();
  }

  #toggleLink(link) {
    if (this.#mode === Mode.PAIRS) {
      this.#draftPairs = togglePair(this.#pairs, link);
      return;
    }
    const { project } = this.#app;
    project.edges = toggleEdge(project.edges, link); // Display the edge before the server has replied.
    this.#app.requestChange("set_edges", { edges: this.#toKeypointNames(project.edges) });
  }

  async #confirmPairs() {
    const reply = await this.#app.requestChange("confirm_pairs", { pairs: this.#toKeypointNames(this.#pairs) });
    if (reply) this.#draftPairs = null;
    this.render();
  }

  #toKeypointNames(links) {
    return links.map((link) => link.map((index) => this.#app.project.keypoints[index].name));
  }
}

function getTextAnchor(x) {
  if (Math.abs(x) < CENTERED_TEXT_MAX_X) return "middle";
  return x > 0 ? "start" : "end";
}

function isSameLink(firstLink, secondLink) {
  return firstLink.every((index) => secondLink.includes(index));
}

function toggleEdge(edges, toggledEdge) {
  const otherEdges = edges.filter((edge) => !isSameLink(edge, toggledEdge));
  return otherEdges.length < edges.length ? otherEdges : [...edges, toggledEdge];
}

/** A keypoint is in at most one pair, so a new pair replaces those that it overlaps. */
function togglePair(pairs, toggledPair) {
  const disjointPairs = pairs.filter((pair) => !pair.some((index) => toggledPair.includes(index)));
  return pairs.some((pair) => isSameLink(pair, toggledPair)) ? disjointPairs : [...disjointPairs, toggledPair];
}
