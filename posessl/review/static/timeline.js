// The timeline of a recording: bars for the model's uncertainty and ticks for the project's frames. A click seeks.

import { createElement, resetCanvas } from "./dom.js";
import { formatFrameKey, parseFrameKey } from "./frames.js";
import { clamp } from "./geometry.js";

/** A bar is highlighted from this uncertainty on. */
const HIGH_UNCERTAINTY = 1;
/** A bar has its full height from this uncertainty on. */
const MAX_DISPLAYED_UNCERTAINTY = 4;
const FRAME_TICK_HEIGHT_PX = 7;
const COLORS = {
  highUncertainty: "#e69f00",
  lowUncertainty: "#4a5a6e",
  labelledFrame: "#56b4e9",
  unlabelledFrame: "#6b7684",
  cursor: "#fff",
};

export class Timeline {
  #app;
  #recording;
  #frameIndex;
  /** For each of the recording's equal intervals, the `frame_index` and `uncertainty` of its most uncertain frame. */
  #bins = [];
  /** The run and the recording that the bins were requested for, or null if there are no predictions. */
  #binsSignature = null;

  constructor(app, goToFrame) {
    this.#app = app;
    const onclick = (event) => {
      if (this.#recording) goToFrame(formatFrameKey(this.#recording.id, this.#getClickedFrameIndex(event)));
    };
    this.element = createElement("canvas", {
      id: "timeline",
      onclick,
      title: "The model's doubt. Click to go to a frame.",
    });
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /** Move the cursor. `recording` is undefined for a still image. */
  setPosition(recording, frameIndex) {
    this.#recording = recording;
    this.#frameIndex = frameIndex;
    const { project } = this.#app;
    const hasPredictions = project.predicted_recording_ids.includes(recording?.id);
    const signature = hasPredictions ? `${project.active_run} ${recording.id}` : null;
    if (signature !== this.#binsSignature) {
      this.#binsSignature = signature;
      this.#bins = [];
      if (hasPredictions) this.#app.runWithErrorToast(() => this.#loadBins(recording.id, signature));
    }
    this.#draw();
  }

  async #loadBins(recordingId, signature) {
    const { bins } = await this.#app.callServer("compute_timeline", { recording_id: recordingId });
    if (signature === this.#binsSignature) this.#bins = bins;
    this.#draw();
  }

  #draw() {
    const { context, width, height } = resetCanvas(this.element);
    if (!this.#recording) return;

    const binWidth = width / this.#bins.length;
    const maxBarHeight = height - FRAME_TICK_HEIGHT_PX - 1;
    for (const [index, { uncertainty }] of this.#bins.entries()) {
      const barHeight = Math.min(1, Math.sqrt(uncertainty / MAX_DISPLAYED_UNCERTAINTY)) * maxBarHeight;
      context.fillStyle = uncertainty >= HIGH_UNCERTAINTY ? COLORS.highUncertainty : COLORS.lowUncertainty;
      context.fillRect(index * binWidth, height - barHeight, Math.max(binWidth, 1), barHeight);
    }

    const drawTick = (frameIndex, color, tickHeight) => {
      context.fillStyle = color;
      context.fillRect(((frameIndex + 0.5) / this.#recording.frame_count) * width - 1, 0, 2, tickHeight);
    };
    for (const frame of this.#app.project.frames) {
      const { recordingId, frameIndex } = parseFrameKey(frame.key);
      if (recordingId !== this.#recording.id) continue;
      drawTick(frameIndex, frame.is_started ? COLORS.labelledFrame : COLORS.unlabelledFrame, FRAME_TICK_HEIGHT_PX);
    }
    drawTick(this.#frameIndex, COLORS.cursor, height);
  }

  /** A bar covers many frames, and a click on it means the most uncertain of them. */
  #getClickedFrameIndex(event) {
    const { left, width } = this.element.getBoundingClientRect();
    const fraction = clamp((event.clientX - left) / width, 0, 1 - 1e-9);
    const bin = this.#bins[Math.floor(fraction * this.#bins.length)];
    return bin?.frame_index ?? Math.floor(fraction * this.#recording.frame_count);
  }
}
