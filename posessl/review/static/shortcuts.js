// The keyboard shortcuts of the label view. One table both binds the keys and fills the help dialog.

import { createElement, createNote } from "./dom.js";

const LARGE_NUDGE_PX = 5;

// Each shortcut has the `keys` and `description` for the help, and `bindings` from a lower-case `event.key` to a
// function of the `LabelView` and the event. A mouse gesture has no bindings.

const LABEL_SHORTCUTS = [
  { keys: "Click", description: "Place the selected keypoint, or select a point" },
  { keys: "Drag a point", description: "Move it" },
  {
    keys: "Enter",
    description: "Accept what is shown, and go on",
    bindings: { enter: ignoreRepeats((view) => view.acceptFrame()) },
  },
  {
    keys: "Arrows",
    description: `Nudge by 1 px; with Shift, ${LARGE_NUDGE_PX} px`,
    bindings: {
      arrowleft: bindNudge(-1, 0),
      arrowright: bindNudge(1, 0),
      arrowup: bindNudge(0, -1),
      arrowdown: bindNudge(0, 1),
    },
  },
  {
    keys: "Q, E",
    description: "Select the previous or next keypoint",
    bindings: { q: (view) => view.commands.selectAdjacentSlot(-1), e: (view) => view.commands.selectAdjacentSlot(1) },
  },
  { keys: "H", description: "The keypoint is hidden", bindings: { h: (view) => view.commands.markPointAbsent() } },
  {
    keys: "C",
    description: "It is covered, but its place is known",
    bindings: { c: (view) => view.commands.toggleOcclusion() },
  },
  {
    keys: "Delete",
    description: "Clear the keypoint",
    bindings: { delete: (view) => view.commands.clearPoint(), backspace: (view) => view.commands.clearPoint() },
  },
  { keys: "X", description: "No animal in this frame", bindings: { x: (view) => view.commands.markAllPointsAbsent() } },
  { keys: "S", description: "Swap left and right", bindings: { s: (view) => view.commands.swapSides() } },
  {
    keys: "V",
    description: "Copy from the last labelled frame",
    bindings: { v: (view) => view.commands.copyLastLabel() },
  },
  {
    keys: "T",
    description: "In a conflict, take the other copy's label",
    bindings: { t: (view) => view.commands.takeAlternativeLabel() },
  },
  {
    keys: "Ctrl+Z, Ctrl+Y",
    description: "Undo, redo",
    bindings: {
      "ctrl+z": (view, event) => (event.shiftKey ? view.editor.redo() : view.editor.undo()),
      "ctrl+y": (view) => view.editor.redo(),
    },
  },
];

const MULTI_ANIMAL_SHORTCUTS = [
  {
    keys: "Tab",
    description: "Select the next animal; with Shift, the previous",
    bindings: { tab: (view, event) => view.commands.selectAdjacentAnimal(event.shiftKey ? -1 : 1) },
  },
  {
    keys: "I, R",
    description: "Add an animal; remove the selected one",
    bindings: { i: (view) => view.commands.addAnimal(), r: (view) => view.commands.removeAnimal() },
  },
  {
    keys: "W",
    description: "Swap it with the nearest, from here on",
    bindings: { w: ignoreRepeats((view) => view.commands.swapAnimals()) },
  },
];

const NAVIGATION_SHORTCUTS = [
  {
    keys: "A, D",
    description: "Previous or next frame of the list",
    bindings: { a: (view) => view.stepThroughList(-1), d: (view) => view.stepThroughList(1) },
  },
  {
    keys: "Hold , or .",
    description: "Look at the frame before or after",
    bindings: {
      ",": ignoreRepeats((view) => view.startPreview(-1)),
      ".": ignoreRepeats((view) => view.startPreview(1)),
    },
  },
  {
    keys: "J, K",
    description: "Go to the frame before or after",
    bindings: { j: (view) => view.openAdjacentFrame(-1), k: (view) => view.openAdjacentFrame(1) },
  },
  { keys: "Space", description: "Play or pause", bindings: { " ": (view) => view.startPlayback() } },
];

const DISPLAY_SHORTCUTS = [
  {
    keys: "Wheel, +, −",
    description: "Zoom",
    bindings: {
      "+": (view) => view.viewport.zoomBy(2),
      "=": (view) => view.viewport.zoomBy(2),
      "-": (view) => view.viewport.zoomBy(0.5),
    },
  },
  { keys: "Drag the floor", description: "Pan" },
  {
    keys: "F, 1",
    description: "Fit the frame; show it at 100%",
    bindings: { f: (view) => view.setAutoZoom(false), 1: (view) => view.viewport.zoomBy(1 / view.viewport.zoom) },
  },
  { keys: "Z", description: "Zoom to the animal in every frame", bindings: { z: (view) => view.toggleAutoZoom() } },
  { keys: "N", description: "Show all names", bindings: { n: (view) => view.viewport.toggleNames() } },
  { keys: "?", description: "This help", bindings: { "?": (view) => view.helpDialog.showModal() } },
];

const COMMON_SHORTCUTS = [...LABEL_SHORTCUTS, ...NAVIGATION_SHORTCUTS, ...DISPLAY_SHORTCUTS];
const SINGLE_ANIMAL_BINDINGS = collectBindings(COMMON_SHORTCUTS);
const MULTI_ANIMAL_BINDINGS = collectBindings([...COMMON_SHORTCUTS, ...MULTI_ANIMAL_SHORTCUTS]);

/** Return the function that is bound to a keydown `event`, if any. Text inputs and dialogs keep their keys. */
export function findShortcutAction(event, hasSeveralAnimals) {
  const [target] = event.composedPath();
  const isTyping = target.matches?.("input:not([type=range]), textarea, dialog, dialog *");
  if (isTyping || event.altKey) return null;
  const modifier = event.ctrlKey || event.metaKey ? "ctrl+" : "";
  const bindings = hasSeveralAnimals ? MULTI_ANIMAL_BINDINGS : SINGLE_ANIMAL_BINDINGS;
  return bindings.get(modifier + event.key.toLowerCase());
}

export function createHelpDialog() {
  const columns = createElement(
    "div",
    { class: "columns" },
    createElement("div", {}, createHelpSection("Label", LABEL_SHORTCUTS)),
    createElement(
      "div",
      {},
      createHelpSection("Move", NAVIGATION_SHORTCUTS),
      createHelpSection("See", DISPLAY_SHORTCUTS),
      createHelpSection("Several animals", MULTI_ANIMAL_SHORTCUTS),
    ),
  );
  const legend = createNote(
    "● a label   ■ a covered one   ○ the model's proposal, which is no label until you accept it",
  );
  const onkeydown = (event) => {
    if (event.key === "?") dialog.close();
  };
  const dialog = createElement("dialog", { id: "help", onclick: () => dialog.close(), onkeydown }, columns, legend);
  return dialog;
}

function createHelpSection(title, shortcuts) {
  const rows = shortcuts.map(({ keys, description }) => [
    createElement("dt", {}, createElement("kbd", {}, keys)),
    createElement("dd", {}, description),
  ]);
  return [createElement("h2", {}, title), createElement("dl", {}, rows)];
}

function collectBindings(shortcuts) {
  return new Map(shortcuts.flatMap(({ bindings = {} }) => Object.entries(bindings)));
}

function bindNudge(directionX, directionY) {
  return (view, event) => {
    const distance = event.shiftKey ? LARGE_NUDGE_PX : 1;
    view.commands.nudgePoint(directionX * distance, directionY * distance);
  };
}

/** Wrap `action` so that holding its key down runs it only once. */
function ignoreRepeats(action) {
  return (view, event) => (event.repeat ? undefined : action(view));
}
