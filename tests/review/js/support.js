// Fakes of the browser's globals and of the server, for the unit tests.

import { FrameAnnotation } from "../../../posessl/review/static/annotation.js";
import { EditCommands } from "../../../posessl/review/static/edit-commands.js";
import { Editor } from "../../../posessl/review/static/editor.js";

// Points are [x, y, visibility, source], with the integers that the label store uses.
export const UNLABELLED = [null, null, 0, 0];
export const ABSENT = [null, null, 1, 3];
export const createPlacedPoint = (x, y) => [x, y, 3, 3];
export const createAcceptedPoint = (x, y) => [x, y, 3, 2];

/** As in a browser, the items are the object's own enumerable properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Install an empty localStorage and the other globals that the editor uses. Returns the window's event target. */
export function installBrowserGlobals() {
  const windowTarget = new EventTarget();
  Object.defineProperty(globalThis, "localStorage", { value: new FakeStorage(), configurable: true });
  globalThis.addEventListener = windowTarget.addEventListener.bind(windowTarget);
  globalThis.fetch = async () => ({ ok: true, blob: async () => null });
  globalThis.createImageBitmap = async () => ({ width: 256, height: 192 });
  return windowTarget;
}

/** Resolve once every promise that does not wait for a timer has settled. */
export function flushPromises() {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Create a reply of the `load_frame` handler, for one animal with two unlabelled keypoints by default. */
export function createFrameReply(overrides = {}) {
  return {
    name: "clip.mp4 #0",
    keypoint_ids: [1, 2],
    revision_id: 0,
    is_holdout: false,
    points: [UNLABELLED, UNLABELLED],
    conflicting_labels: [],
    proposal: null,
    scene_keypoint_indices: [],
    proposed_keypoint_ids: [1, 2],
    ...overrides,
  };
}

export function createAnnotation(overrides = {}, frameKey = "clip-0") {
  return new FrameAnnotation(frameKey, null, createFrameReply(overrides));
}

/** An in-memory server. `frames` has the overrides of `createFrameReply` by frame key. */
class FakeServer {
  requests = [];
  swapId = 7;
  #lastRevisionId = 100;

  constructor(frames) {
    this.frames = frames;
  }

  async handleRequest(handlerName, parameters) {
    this.requests.push({ handlerName, parameters });
    const frameKey = parameters.frame_key;
    switch (handlerName) {
      case "load_frame":
        return structuredClone(createFrameReply(this.frames[frameKey]));
      case "save_frame": {
        const points = parameters.points.map((point) => point.map((value) => value && Math.fround(value)));
        this.frames[frameKey] = { ...this.frames[frameKey], points, revision_id: ++this.#lastRevisionId };
        return { revision_id: this.#lastRevisionId };
      }
      case "swap_animals":
        return { swap_id: this.swapId };
      default:
        return {};
    }
  }

  /** Return the parameters of each call of `handlerName`. */
  listCalls(handlerName) {
    return this.requests.filter((request) => request.handlerName === handlerName).map(({ parameters }) => parameters);
  }
}

/** Create an editor and its commands on a fake server, with the frame "clip-0" open. */
export async function openEditor(frames = {}) {
  installBrowserGlobals();
  const server = new FakeServer(frames);
  const toasts = [];
  const app = {
    project: { directory: "/data/study", animals: ["a", "b", "c"], pairs: [[0, 1]] },
    callServer: (handlerName, parameters) => server.handleRequest(handlerName, parameters),
    renderSaveStatus: () => {},
    showToast: (text) => toasts.push(text),
  };
  const editor = new Editor(app, () => {});
  await editor.openFrame("clip-0");
  return { editor, commands: new EditCommands(app, editor, (position) => position), server, toasts };
}
