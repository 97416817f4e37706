// DOM construction. Strings only ever become text nodes, so a name can't inject markup.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "g", "line", "circle", "text", "polyline"]);

/**
 * Create an HTML or SVG element. A property named "onEVENT" adds a listener, and any other sets an attribute,
 * unless its value is false, null or undefined.
 */
export function createElement(tag, properties = {}, ...children) {
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice("on".length), value);
    } else if (isRendered(value)) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  setChildren(element, ...children);
  return element;
}

/** Replace the children of `element`. Arrays are flattened, and false, null and undefined are skipped. */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(2).filter(isRendered));
}

function isRendered(value) {
  return value !== false && value !== null && value !== undefined;
}

export function createButton(text, onclick, properties = {}) {
  return createElement("button", { type: "button", onclick, ...properties }, text);
}

/** Create a form of one input and a submit button. Enter in the input also calls `onSubmit(value)`. */
export function createForm(input, buttonText, onSubmit, buttonProperties = {}) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(input.value);
  };
  return createElement(
    "form",
    { class: "row", onsubmit },
    input,
    createElement("button", buttonProperties, buttonText),
  );
}

export function createCard(title, ...children) {
  return createElement("section", { class: "card" }, createElement("h2", {}, title), children);
}

/** Create a paragraph of secondary text. */
export function createNote(text) {
  return createElement("p", { class: "muted" }, text);
}

/** Format a count with its noun, as in "1 frame" or "2,330 frames". */
export function formatCount(count, noun) {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

/** Clear `canvas` and size its bitmap in device pixels. The returned context and size are in CSS pixels. */
export function resetCanvas(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  const bitmapWidth = Math.max(1, Math.round(width * devicePixelRatio));
  const bitmapHeight = Math.max(1, Math.round(height * devicePixelRatio));
  if (canvas.width !== bitmapWidth || canvas.height !== bitmapHeight) {
    canvas.width = bitmapWidth;
    canvas.height = bitmapHeight;
  }
  const context = canvas.getContext("2d");
  context.setTransform(bitmapWidth / (width || 1), 0, 0, bitmapHeight / (height || 1), 0, 0);
  context.clearRect(0, 0, width, height);
  return { context, width, height };
}
