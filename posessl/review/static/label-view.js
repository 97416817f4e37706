// The Label screen. It lays out the frame list, the viewport and the keypoint list, routes input to the edit
// commands, and navigates between frames.

import { createButton, createElement, setChildren } from "./dom.js";
import { EditCommands } from "./edit-commands.js";
import { Editor } from "./editor.js";
import { FrameList } from "./frame-list.js";
import { fetchFrameImage, formatFrameKey, parseFrameKey } from "./frames.js";
import { clamp } from "./geometry.js";
import { formatHint, formatMarkerStatus } from "./label-text.js";
import { createModelSummary } from "./model-summary.js";
import { playRecording } from "./playback.js";
import { createHelpDialog, findShortcutAction } from "./shortcuts.js";
import { Timeline } from "./timeline.js";
import { Viewport } from "./viewport.js";

const PREFETCHED_FRAME_COUNT = 3;
const PREVIEW_KEYS = [",", "."];

export class LabelView {
  #app;
  #isPlaying = false;
  /** Whether an adjacent frame's image is displayed under the open frame's points. */
  #isPreviewing = false;
  #isAutoZoomOn = false;
  /** The length of the frame list when the user accepted its last frame; 0 once another frame is opened. */
  #finishedListLength = 0;
  #renderedAnnotation = null;
  #recordingsSignature = null;
  #proposalModelId = null;

  constructor(app) {
    this.#app = app;
    this.editor = new Editor(app, () => this.#render());
    this.commands = new EditCommands(app, this.editor, (position) => this.viewport.clampToImage(position));
    this.frameList = new FrameList(app, (frameKey) => this.#goToFrame(frameKey));
    this.timeline = new Timeline(app, (frameKey) => this.#goToFrame(frameKey));
    this.helpDialog = createHelpDialog();
    this.viewport = new Viewport({
      onClick: (position, slot) => this.#runPointerAction(() => this.commands.placeOrSelectPoint(position, slot)),
      onDrop: (slot, position) => this.#runPointerAction(() => this.commands.movePoint(slot, position)),
      onDraw: () => {
        this.zoomLabel.textContent = `${Math.round(100 * this.viewport.zoom)}%`;
      },
    });
    this.hint = createElement("p", { id: "hint" });
    const center = createElement(
      "section",
      {},
      this.#createToolbar(),
      this.viewport.element,
      this.hint,
      this.#createPlaybackBar(),
    );
    this.element = createElement(
      "div",
      { class: "labelling" },
      this.frameList.element,
      center,
      this.#createSidebar(),
      this.helpDialog,
    );

    addEventListener("keydown", (event) => this.#handleKeyDown(event));
    addEventListener("keyup", (event) => {
      if (PREVIEW_KEYS.includes(event.key)) this.editor.enqueueAction(() => this.#stopPreview());
    });
    addEventListener("blur", () => this.#stopPreview());
  }

  /** Called after each poll of the server. */
  update(hasProjectChanged) {
    const { project, status } = this.#app;
    setChildren(this.modelSummary, createModelSummary(status));
    if (hasProjectChanged) {
      this.#renderRecordingOptions(project.recordings);
      this.frameList.syncWithProject(project);
      this.editor.enqueueAction(() => this.#syncWithProject(project));
    }
    const proposalModelId = status.proposal_model?.id ?? null;
    if (proposalModelId !== this.#proposalModelId) {
      this.#proposalModelId = proposalModelId;
      this.editor.enqueueAction(async () => {
        await this.editor.refreshProposals();
        this.#prefetchFrames();
      });
    }
    if (!this.editor.annotation) {
      this.hint.textContent = "Frames to label appear on the left once they have been suggested.";
    }
  }

  /** Open the next (`direction` 1) or previous (-1) frame of the list. */
  async stepThroughList(direction) {
    const [frameKey] = this.frameList.listKeysFromCursor(direction);
    if (frameKey) await this.#openFrame(frameKey);
  }

  /** Open the next (`direction` 1) or previous (-1) frame of the recording. */
  async openAdjacentFrame(direction) {
    const frameKey = this.#getAdjacentFrameKey(direction);
    if (frameKey) await this.#openFrame(frameKey);
  }

  /** Save what is displayed as the label, and open the next incomplete frame of the list. */
  async acceptFrame() {
    this.editor.applyEdit(this.editor.annotation.withProposalAccepted());
    this.editor.resolveConflict();
    this.#render();
    const nextKey = this.frameList.listUpcomingIncompleteKeys()[0] ?? this.frameList.findFirstIncompleteKey();
    if (nextKey) {
      await this.#openFrame(nextKey);
    } else {
      this.#finishedListLength = this.frameList.frames.length;
      this.#app.showToast("That was the last frame of the list. Ask for more, or train.");
    }
  }

  /** Zoom to the points of every frame that is opened, or else fit the whole frame. */
  setAutoZoom(isOn) {
    this.#isAutoZoomOn = isOn;
    this.autoZoomButton.ariaPressed = String(isOn);
    if (isOn) {
      this.viewport.zoomToMarkers();
    } else {
      this.viewport.zoomToFit();
    }
  }

  toggleAutoZoom() {
    this.setAutoZoom(!this.#isAutoZoomOn);
  }

  /** Display the next (`direction` 1) or previous (-1) frame's image until the key is released. */
  async startPreview(direction) {
    const frameKey = this.#getAdjacentFrameKey(direction);
    if (!frameKey) return;
    const image = await fetchFrameImage(frameKey);
    this.viewport.showImage(image, this.viewport.markers);
    this.#isPreviewing = true;
    const { frameIndex } = parseFrameKey(frameKey);
    this.hint.textContent = `Looking at frame ${frameIndex}. The points are still those of your frame.`;
  }

  /** Play from the open frame until any key or button pauses, and then open the last frame that was displayed. */
  async startPlayback() {
    const { recording, frameIndex } = this.#getOpenPosition();
    if (!recording) {
      this.#app.showToast("This is a single image, with no video to play.");
      return;
    }
    this.#isPlaying = true;
    this.playButton.textContent = "Pause";
    this.badge.textContent = "";
    this.title.textContent = recording.name;
    const hasPredictions = this.#app.project.predicted_recording_ids.includes(recording.id);
    this.hint.textContent = hasPredictions
      ? "Playing, with the model's points."
      : "Playing. No run has labelled this video yet.";
    try {
      const lastIndex = await playRecording(this.#app.callServer, recording, frameIndex, {
        onFrame: (frame) => this.#renderPlaybackFrame(recording, frame),
        isPlaying: () => this.#isPlaying,
      });
      await this.#openFrame(formatFrameKey(recording.id, lastIndex));
    } finally {
      this.#isPlaying = false;
      this.playButton.textContent = "Play";
      this.#render();
    }
  }

  // Input

  /** Stop playback, and run `action` after the editor's earlier actions. */
  #runAction(action) {
    this.#isPlaying = false;
    this.editor.enqueueAction(action);
  }

  /** Run the action of a key or a button. During playback it only pauses, so that it edits no unseen frame. */
  #runCommand(action) {
    if (this.#isPlaying) {
      this.#isPlaying = false;
    } else {
      this.#runAction(() => this.editor.annotation && action());
    }
  }

  /** Run the action of a click or a drag, unless the frame under the pointer has closed or was only being played. */
  #runPointerAction(action) {
    const clickedAnnotation = this.editor.annotation;
    const wasPlaying = this.#isPlaying;
    this.#runAction(() => {
      if (!wasPlaying && clickedAnnotation === this.editor.annotation) action();
    });
  }

  #handleKeyDown(event) {
    if (this.element.hidden) return;
    const action = findShortcutAction(event, this.#app.project.animals.length > 1);
    if (!action) return;
    event.preventDefault();
    this.#runCommand(() => action(this, event));
  }

  // Navigation

  #goToFrame(frameKey) {
    this.#runAction(() => this.#openFrame(frameKey));
  }

  #goToTypedFrame() {
    const input = this.frameIndexInput;
    const frameIndex = clamp(Math.round(input.value), 0, input.max);
    this.#goToFrame(formatFrameKey(this.recordingSelect.value, frameIndex));
    input.blur();
  }

  async #openFrame(frameKey) {
    this.#finishedListLength = 0;
    this.#isPreviewing = false;
    this.viewport.cancelGesture();
    await this.editor.openFrame(frameKey);
    if (this.#isAutoZoomOn) this.viewport.zoomToMarkers();
    this.#prefetchFrames();
  }

  /** Reload stale frames. Open a frame if none is open, or if a finished list has grown. */
  async #syncWithProject(project) {
    await this.editor.syncWithProject(this.#app.project);
    const incompleteKey = this.frameList.findFirstIncompleteKey();
    const firstKey = incompleteKey ?? project.frames[0]?.key;
    const hasListGrown = this.#finishedListLength > 0 && this.frameList.frames.length > this.#finishedListLength;
    const needsFrame = !this.editor.annotation || (hasListGrown && incompleteKey);
    if (needsFrame && firstKey && project.keypoints.length > 0) {
      await this.#openFrame(firstKey);
    } else if (this.editor.annotation && !this.#isPlaying && !this.#isPreviewing) {
      this.#render();
    }
  }

  #stopPreview() {
    if (!this.#isPreviewing) return;
    this.#isPreviewing = false;
    this.#render();
  }

  #prefetchFrames() {
    this.editor.prefetchFrames(this.frameList.listUpcomingIncompleteKeys().slice(0, PREFETCHED_FRAME_COUNT));
  }

  /** Return the open frame's index and its recording, which is undefined for a still image. */
  #getOpenPosition() {
    const { recordingId, frameIndex } = parseFrameKey(this.editor.annotation.frameKey);
    return { recording: this.#app.project.recordings.find(({ id }) => id === recordingId), frameIndex };
  }

  #getAdjacentFrameKey(direction) {
    const { recording, frameIndex } = this.#getOpenPosition();
    const adjacentIndex = frameIndex + direction;
    if (!recording || adjacentIndex < 0 || adjacentIndex >= recording.frame_count) return null;
    return formatFrameKey(recording.id, adjacentIndex);
  }

  // Rendering

  #render() {
    const { annotation, selectedSlot } = this.editor;
    const { edges, keypoints, animals } = this.#app.project;
    if (!annotation.matchesKeypoints(keypoints)) return; // The editor is about to reload it.
    if (annotation !== this.#renderedAnnotation) this.commands.lastPlacedSlot = null;
    this.#renderedAnnotation = annotation;

    const markers = annotation.markers.map((marker, slot) => ({ ...marker, ...this.#getSlotStyle(slot) }));
    this.viewport.selectedSlot = selectedSlot;
    this.viewport.conflictPositions = annotation.conflictPositions;
    this.viewport.edges = animals.flatMap((_, animalIndex) => {
      const firstSlot = animalIndex * keypoints.length;
      return edges.map(([start, end]) => [firstSlot + start, firstSlot + end]);
    });
    this.viewport.showImage(annotation.image, markers);

    this.title.textContent = annotation.name;
    this.badge.textContent = getBadgeText(annotation);
    this.hint.textContent = formatHint(annotation, markers, selectedSlot);
    setChildren(
      this.slotList,
      markers.map((marker, slot) => this.#createSlotRow(marker, slot)),
    );
    this.slotList.children[selectedSlot]?.scrollIntoView({ block: "nearest" });
    this.frameList.setOpenFrame(annotation);
    const { recording, frameIndex } = this.#getOpenPosition();
    this.#renderPlaybackBar(recording, frameIndex);
  }

  #renderPlaybackFrame(recording, { image, positions, frameIndex }) {
    const markers = positions.map(([x, y], slot) => ({ x, y, isProposed: true, ...this.#getSlotStyle(slot) }));
    this.viewport.selectedSlot = null;
    this.viewport.conflictPositions = [];
    this.viewport.showImage(image, markers);
    this.#renderPlaybackBar(recording, frameIndex);
  }

  #renderPlaybackBar(recording, frameIndex) {
    this.playbackBar.hidden = this.#app.project.recordings.length === 0;
    this.recordingSelect.value = recording?.id ?? "";
    this.frameIndexInput.disabled = !recording;
    if (!this.frameIndexInput.matches(":focus")) {
      this.frameIndexInput.value = recording ? frameIndex : "";
      this.frameIndexInput.max = recording ? recording.frame_count - 1 : "";
    }
    this.timeline.setPosition(recording, frameIndex);
  }

  #renderRecordingOptions(recordings) {
    const signature = JSON.stringify(recordings);
    if (signature === this.#recordingsSignature) return;
    this.#recordingsSignature = signature;
    setChildren(
      this.recordingSelect,
      createElement("option", { value: "", disabled: true }, "Go to a video"),
      recordings.map(({ id, name }) => createElement("option", { value: id }, name)),
    );
  }

  /** Return a slot's display name and color and, if there are several animals, those of its animal. */
  #getSlotStyle(slot) {
    const { keypoints, animals, palette } = this.#app.project;
    const { name, color } = keypoints[slot % keypoints.length];
    if (animals.length === 1) return { name, color };
    const animalIndex = Math.floor(slot / keypoints.length);
    const animalName = animals[animalIndex];
    return { name: `${animalName}: ${name}`, color, animalName, animalColor: palette[animalIndex % palette.length] };
  }

  // Layout

  #createSlotRow(marker, slot) {
    const onpointerdown = () => this.#runAction(() => this.editor.selectSlot(slot));
    const shape = marker.isProposed || marker.x === null ? "ring" : "dot";
    const isFirstKeypoint = slot % this.editor.annotation.keypointCount === 0;
    return createElement(
      "li",
      { onpointerdown, class: slot === this.editor.selectedSlot && "selected" },
      createElement("i", { class: shape, style: `color: ${marker.color}` }),
      createElement("span", { class: "text", title: marker.name }, marker.name),
      createElement("small", {}, formatMarkerStatus(marker)),
      isFirstKeypoint && marker.animalName && this.#createSwapButton(marker.animalName, slot),
    );
  }

  #createSwapButton(animalName, slot) {
    const onpointerdown = (event) => {
      event.stopPropagation(); // The row would select this animal.
      this.#runCommand(() => this.commands.swapAnimals(this.editor.annotation.getAnimalIndex(slot)));
    };
    const title = `Swap the selected animal with ${animalName}`;
    return createElement("button", { type: "button", onpointerdown, title }, "⇄");
  }

  #createCommandButton(text, shortcut, action, properties = {}) {
    return createButton(text, () => this.#runCommand(action), { title: shortcut, ...properties });
  }

  #createToolbar() {
    this.title = createElement("strong", { id: "title", class: "name" });
    this.badge = createElement("span", { id: "badge" });
    this.zoomLabel = createElement("span", { id: "zoom", class: "muted" });
    this.autoZoomButton = this.#createCommandButton("Zoom to animal", "Z", () => this.toggleAutoZoom());
    return createElement(
      "div",
      { class: "row" },
      this.title,
      this.badge,
      createElement("span", { class: "spacer" }),
      this.zoomLabel,
      this.#createCommandButton("Fit", "F", () => this.setAutoZoom(false)),
      this.autoZoomButton,
      createButton("Keys ?", () => this.helpDialog.showModal()),
    );
  }

  #createPlaybackBar() {
    this.recordingSelect = createElement("select", {
      id: "recording",
      "aria-label": "Medium",
      onchange: () => this.#goToFrame(formatFrameKey(this.recordingSelect.value, 0)),
    });
    this.playButton = this.#createCommandButton("Play", "Space", () => this.startPlayback());
    this.frameIndexInput = createElement("input", {
      id: "frame-index",
      type: "number",
      min: 0,
      "aria-label": "Frame",
      onchange: () => this.#goToTypedFrame(),
    });
    this.playbackBar = createElement(
      "div",
      { class: "row" },
      this.recordingSelect,
      this.playButton,
      this.frameIndexInput,
      this.timeline.element,
    );
    return this.playbackBar;
  }

  #createSidebar() {
    this.slotList = createElement("ol", { id: "slots", class: "list" });
    this.modelSummary = createElement("div", { id: "model", class: "muted" });
    this.brightnessSlider = this.#createFilterSlider("brightness");
    this.contrastSlider = this.#createFilterSlider("contrast");
    return createElement(
      "aside",
      { class: "keypoints" },
      this.slotList,
      this.#createCommandButtons(),
      createElement("label", { class: "slider" }, "Brightness", this.brightnessSlider),
      createElement("label", { class: "slider" }, "Contrast", this.contrastSlider),
      this.modelSummary,
    );
  }

  #createCommandButtons() {
    const { commands, editor } = this;
    return createElement(
      "div",
      { class: "actions" },
      this.#createCommandButton("Hidden", "H", () => commands.markPointAbsent()),
      this.#createCommandButton("No animal", "X", () => commands.markAllPointsAbsent()),
      this.#createCommandButton("Swap sides", "S", () => commands.swapSides()),
      this.#createCommandButton("Copy last", "V", () => commands.copyLastLabel()),
      this.#app.project.animals.length > 1 && [
        this.#createCommandButton("Add animal", "I", () => commands.addAnimal()),
        this.#createCommandButton("Remove animal", "R", () => commands.removeAnimal()),
        this.#createCommandButton("Swap animals from here on", "W", () => commands.swapAnimals(), { class: "wide" }),
      ],
      this.#createCommandButton("Undo", "Ctrl+Z", () => editor.undo()),
      this.#createCommandButton("Redo", "Ctrl+Y", () => editor.redo()),
      this.#createCommandButton("Previous", "A", () => this.stepThroughList(-1)),
      this.#createCommandButton("Next", "D", () => this.stepThroughList(1)),
      this.#createCommandButton("Accept and go on ⏎", "Enter", () => this.acceptFrame(), { class: "primary wide" }),
    );
  }

  /** Create a slider whose value is the base-2 logarithm of a factor. A double click resets it. */
  #createFilterSlider(id) {
    const applyFilter = () => {
      this.viewport.setImageFilter(2 ** this.brightnessSlider.value, 2 ** this.contrastSlider.value);
    };
    const resetSlider = () => {
      slider.value = 0;
      applyFilter();
    };
    const range = { type: "range", min: -1.5, max: 3, step: 0.05, value: 0 };
    const slider = createElement("input", { id, ...range, oninput: applyFilter, ondblclick: resetSlider });
    return slider;
  }
}

function getBadgeText(annotation) {
  if (annotation.hasConflict) return "conflict";
  return annotation.isHoldout ? "check frame" : "";
}
