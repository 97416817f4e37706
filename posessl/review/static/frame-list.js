// The list of frames to work through: those that need a label, or those where the model is most uncertain.

import { isLabelled } from "./annotation.js";
import { createButton, createElement, createNote, formatCount, setChildren } from "./dom.js";

const Mode = Object.freeze({ TO_LABEL: "toLabel", UNCERTAIN: "uncertain" });
/** Every fifth frame of the uncertain list is a holdout frame, while there are any to label. */
const HOLDOUT_INTERVAL = 5;
const SUGGESTED_FRAME_COUNT = 10;
/** Only about this many rows on each side of the cursor are in the DOM. */
const RENDERED_ROW_MARGIN = 150;
/** The first rendered row is a multiple of this. */
const RENDERED_ROW_ALIGNMENT = 100;

export class FrameList {
  #app;
  #goToFrame;
  #mode = Mode.TO_LABEL;
  #uncertainFrames = [];
  /** The project's frames by key, updated with edits that the server has not reported yet. */
  #frameStates = new Map();
  #openFrameKey = null;
  /** The key of the last open frame that was in the list. */
  #cursorKey = null;
  // A signature is a serialization of what was last loaded or rendered, to skip the work if it is unchanged.
  #resultsSignature = null;
  #filtersSignature = null;
  #rowsSignature = null;

  constructor(app, goToFrame) {
    this.#app = app;
    this.#goToFrame = goToFrame;
    const showUncertainFrames = () => app.runWithErrorToast(() => this.#showUncertainFrames());
    this.tabButtons = {
      [Mode.TO_LABEL]: createButton("To label", () => this.#showFramesToLabel()),
      [Mode.UNCERTAIN]: createButton("Worst first", showUncertainFrames),
    };
    this.recordingFilter = createElement("select", { "aria-label": "Video", onchange: showUncertainFrames });
    this.keypointFilter = createElement("select", { "aria-label": "Keypoint", onchange: showUncertainFrames });
    this.filters = createElement("div", { class: "filters" }, this.recordingFilter, this.keypointFilter);
    this.list = createElement("ol", { id: "frames", class: "list" });
    this.summary = createNote();
    this.suggestButton = createButton(`Suggest ${SUGGESTED_FRAME_COUNT} more`, () =>
      app.startJob({ kind: "suggest", frame_count: SUGGESTED_FRAME_COUNT }),
    );
    const tabs = createElement("div", { class: "tabs" }, Object.values(this.tabButtons));
    this.element = createElement(
      "aside",
      { class: "frames" },
      tabs,
      this.filters,
      this.list,
      this.summary,
      this.suggestButton,
    );
  }

  get frames() {
    return this.#mode === Mode.TO_LABEL ? this.#app.project.frames : this.#uncertainFrames;
  }

  syncWithProject(project) {
    const holdoutCount = project.frames.filter((frame) => frame.is_holdout).length;
    const resultsSignature = JSON.stringify([project.active_run, project.predicted_recording_ids, holdoutCount]);
    if (resultsSignature !== this.#resultsSignature && this.#mode === Mode.UNCERTAIN) {
      this.#app.runWithErrorToast(() => this.#showUncertainFrames({ openFirstFrame: false }));
    }
    this.#resultsSignature = resultsSignature;
    this.#frameStates = new Map(project.frames.map((frame) => [frame.key, frame]));

    const filtersSignature = JSON.stringify([project.recordings, project.keypoints]);
    if (filtersSignature !== this.#filtersSignature) {
      this.#filtersSignature = filtersSignature;
      setFilterOptions(this.recordingFilter, "All videos", project.recordings);
      setFilterOptions(this.keypointFilter, "All keypoints", project.keypoints);
    }
    this.#render();
  }

  showUncertainFramesOf(recordingId) {
    this.recordingFilter.value = recordingId;
    this.keypointFilter.value = "";
    return this.#showUncertainFrames();
  }

  findFirstIncompleteKey() {
    return this.frames.find(({ key }) => !this.#isComplete(key))?.key;
  }

  /** List the frame keys after (`direction` 1) or before (-1) the cursor, nearest first. */
  listKeysFromCursor(direction) {
    const frameKeys = this.frames.map(({ key }) => key);
    const cursorIndex = frameKeys.indexOf(this.#cursorKey);
    return direction > 0 ? frameKeys.slice(cursorIndex + 1) : frameKeys.slice(0, Math.max(cursorIndex, 0)).reverse();
  }

  listUpcomingIncompleteKeys() {
    return this.listKeysFromCursor(1).filter((frameKey) => !this.#isComplete(frameKey));
  }

  /** Highlight the open frame, and show the state of its label before the server has reported it. */
  setOpenFrame(annotation) {
    const { frameKey } = annotation;
    this.#frameStates.set(frameKey, {
      ...this.#frameStates.get(frameKey),
      is_started: annotation.hasLabelledPoints,
      is_complete: annotation.points.every(isLabelled) && !annotation.hasConflict,
    });
    if (this.frames.some(({ key }) => key === frameKey)) this.#cursorKey = frameKey;
    this.#openFrameKey = frameKey;
    this.#render();
  }

  #isComplete(frameKey) {
    return Boolean(this.#frameStates.get(frameKey)?.is_complete);
  }

  #showFramesToLabel() {
    this.#mode = Mode.TO_LABEL;
    this.#render();
    const firstKey = this.findFirstIncompleteKey();
    if (firstKey) this.#goToFrame(firstKey);
  }

  async #showUncertainFrames({ openFirstFrame = true } = {}) {
    const recordingId = this.recordingFilter.value || null;
    const frames = await this.#fetchUncertainFrames(recordingId, Number(this.keypointFilter.value) || null);
    const projectFrames = this.#app.project.frames;
    if (frames.length > 0 && !recordingId) {
      // The most uncertain frames say nothing about the typical error, so holdout frames are interleaved.
      const holdoutFrames = projectFrames.filter((frame) => frame.is_holdout && !frame.is_complete);
      for (const [index, frame] of holdoutFrames.entries()) {
        frames.splice(HOLDOUT_INTERVAL * (index + 1) - 1, 0, frame);
      }
    }
    this.#mode = Mode.UNCERTAIN;
    this.#uncertainFrames = [
      ...projectFrames.filter((frame) => frame.has_conflict && frame.key.startsWith(recordingId ?? "")),
      ...frames.filter(({ key }) => !this.#frameStates.get(key)?.has_conflict),
    ];
    this.#render();
    if (openFirstFrame && this.#uncertainFrames.length > 0) this.#goToFrame(this.#uncertainFrames[0].key);
  }

  async #fetchUncertainFrames(recordingId, keypointId) {
    if (!this.#app.project.active_run) return [];
    const parameters = { recording_id: recordingId, keypoint_id: keypointId };
    const { frames } = await this.#app.callServer("list_uncertain_frames", parameters);
    return frames;
  }

  #render() {
    for (const [mode, button] of Object.entries(this.tabButtons)) button.ariaPressed = String(mode === this.#mode);
    this.filters.hidden = this.#mode !== Mode.UNCERTAIN;
    this.suggestButton.hidden = this.#mode !== Mode.TO_LABEL;
    this.#renderRows();
    this.summary.textContent = this.#formatSummary();
  }

  #renderRows() {
    const cursorIndex = this.frames.findIndex(({ key }) => key === this.#cursorKey);
    const firstIndex = Math.max(0, cursorIndex - RENDERED_ROW_MARGIN);
    const alignedIndex = firstIndex - (firstIndex % RENDERED_ROW_ALIGNMENT);
    const renderedFrames = this.frames.slice(alignedIndex, firstIndex + 2 * RENDERED_ROW_MARGIN);

    const rowsSignature = JSON.stringify(
      renderedFrames.map((frame) => [frame.key, frame.keypoint_name, frame.has_conflict]),
    );
    if (rowsSignature !== this.#rowsSignature) {
      this.#rowsSignature = rowsSignature;
      setChildren(
        this.list,
        renderedFrames.map((frame) => this.#createRow(frame)),
      );
    }
    for (const [index, { key }] of renderedFrames.entries()) {
      const row = this.list.children[index];
      const className = this.#getRowClassName(key);
      if (row.className === className) continue;
      row.className = className;
      if (key === this.#openFrameKey) row.scrollIntoView({ block: "nearest" });
    }
  }

  #createRow(frame) {
    return createElement(
      "li",
      { onclick: () => this.#goToFrame(frame.key), title: frame.name },
      createElement("span", { class: "name" }, createElement("bdi", {}, frame.name)),
      createElement("small", {}, getRowTag(frame)),
    );
  }

  #getRowClassName(frameKey) {
    const classNames = [];
    if (this.#isComplete(frameKey)) {
      classNames.push("complete");
    } else if (this.#frameStates.get(frameKey)?.is_started) {
      classNames.push("started");
    }
    if (frameKey === this.#openFrameKey) classNames.push("selected");
    return classNames.join(" ");
  }

  #formatSummary() {
    if (this.frames.length > 0) {
      const completeCount = this.frames.filter(({ key }) => this.#isComplete(key)).length;
      return `${completeCount} of ${formatCount(this.frames.length, "frame")} labelled`;
    }
    if (this.#mode === Mode.TO_LABEL) return "No frames yet.";
    return "No frames. They are listed once a run has labelled the videos: see Train.";
  }
}

function getRowTag(frame) {
  if (frame.has_conflict) return "conflict";
  if (frame.is_holdout) return "check";
  return frame.keypoint_name;
}

/** Fill a filter with an option for no filtering and one for each of `items`. A selection that still exists stays. */
function setFilterOptions(select, unfilteredText, items) {
  const selectedValue = select.value;
  const options = [{ id: "", name: unfilteredText }, ...items];
  setChildren(
    select,
    options.map(({ id, name }) => createElement("option", { value: id }, name)),
  );
  select.value = items.some(({ id }) => String(id) === selectedValue) ? selectedValue : "";
}
