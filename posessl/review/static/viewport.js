// The canvas that draws a frame and its markers, zooms and pans, and converts pointer events to frame coordinates.
//
// In frame coordinates (0, 0) is the center of the top-left pixel. Screen coordinates are CSS pixels in the canvas.

import { Visibility } from "./annotation.js";
import { createElement, resetCanvas } from "./dom.js";
import { clamp, computeBounds, computeDistance } from "./geometry.js";

const HIT_RADIUS_PX = 10;
const DRAG_THRESHOLD_PX = 3;
/** A click on the background may slip a little further before it counts as a pan. */
const PAN_THRESHOLD_PX = 6;
const MIN_ZOOM = 0.02;
const MAX_ZOOM = 64;
/** From this zoom on, the frame's pixels are drawn as squares. */
const PIXELATED_ZOOM = 6;
// `zoomToMarkers` displays the markers' bounding box, scaled by this factor and padded by this many frame pixels.
const AUTO_ZOOM_BOX_FACTOR = 1.4;
const AUTO_ZOOM_PADDING = 40;
const WHEEL_PX_PER_DOUBLING = 400;
const WHEEL_PX_PER_LINE = 30;
const PINCH_GAIN = 3;
const LABEL_RADIUS_PX = 4;
const PROPOSAL_RADIUS_PX = 6;
const SELECTION_RADIUS_PX = 11;
const CROSS_RADIUS_PX = 5;

export class Viewport {
  /** For each slot, its marker and its style; see `LabelView`. */
  markers = [];
  /** The pairs of slots to join with a line. */
  edges = [];
  /** The frame positions to mark with a cross. */
  conflictPositions = [];
  selectedSlot = null;
  /** CSS pixels for each frame pixel. */
  zoom = 1;
  #callbacks;
  #image = null;
  #showsAllNames = false;
  /** The screen position of the frame's top-left corner. */
  #origin = [0, 0];
  #isFitted = true;
  /** The press, drag or pan in progress. */
  #gesture = null;

  /**
   * `callbacks` has these functions, whose positions are in frame coordinates:
   * - onClick(position, slot): `position` is null outside the frame, and `slot` is null if no marker was hit.
   * - onDrop(slot, position): a marker was dragged to `position`.
   * - onDraw(): the canvas was redrawn.
   */
  constructor(callbacks) {
    this.#callbacks = callbacks;
    // The image has its own canvas, so that brightness and contrast don't change the markers' colors.
    this.imageCanvas = createElement("canvas");
    this.overlayCanvas = createElement("canvas", {
      id: "canvas",
      onpointerdown: (event) => this.#handlePointerDown(event),
      onpointermove: (event) => this.#handlePointerMove(event),
      onpointerup: (event) => this.#handlePointerUp(event),
      onpointercancel: () => this.cancelGesture(),
      oncontextmenu: (event) => event.preventDefault(),
    });
    this.overlayCanvas.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
    this.element = createElement("div", { class: "viewport" }, this.imageCanvas, this.overlayCanvas);
    const handleResize = () => (this.#isFitted ? this.zoomToFit() : this.#draw());
    new ResizeObserver(handleResize).observe(this.element);
    addEventListener("resize", handleResize); // This also fires when only the pixel density changes.
  }

  /** Display `image` with `markers`. The zoom is kept unless the image has another size than the last one. */
  showImage(image, markers) {
    const hasNewSize = image.width !== this.#image?.width || image.height !== this.#image?.height;
    this.#image = image;
    this.markers = markers;
    if (hasNewSize) {
      this.zoomToFit();
    } else {
      this.#draw();
    }
  }

  setImageFilter(brightness, contrast) {
    this.imageCanvas.style.filter = `brightness(${brightness}) contrast(${contrast})`;
  }

  toggleNames() {
    this.#showsAllNames = !this.#showsAllNames;
    this.#draw();
  }

  /** Drop the gesture in progress, which must not carry over to another frame. */
  cancelGesture() {
    this.#gesture = null;
  }

  /** Return the frame position inside the image that is nearest to [x, y]. */
  clampToImage([x, y]) {
    return [clamp(x, -0.5, this.#image.width - 0.5), clamp(y, -0.5, this.#image.height - 0.5)];
  }

  zoomToFit() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!this.#image || width === 0) return;
    this.zoom = Math.min(width / this.#image.width, height / this.#image.height);
    this.#origin = [(width - this.zoom * this.#image.width) / 2, (height - this.zoom * this.#image.height) / 2];
    this.#isFitted = true;
    this.#draw();
  }

  /** Multiply the zoom by `factor`, keeping the screen position `anchor` fixed. */
  zoomBy(factor, anchor = [this.element.clientWidth / 2, this.element.clientHeight / 2]) {
    const zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    this.#origin = anchor.map((value, axis) => value - ((value - this.#origin[axis]) * zoom) / this.zoom);
    this.zoom = zoom;
    this.#isFitted = false;
    this.#draw();
  }

  zoomToMarkers() {
    const positions = this.markers.filter(({ x }) => x !== null).map(({ x, y }) => [x, y]);
    if (positions.length === 0) {
      this.zoomToFit();
      return;
    }
    const { clientWidth, clientHeight } = this.element;
    const { minX, maxX, minY, maxY } = computeBounds(positions);
    const boxWidth = AUTO_ZOOM_BOX_FACTOR * (maxX - minX) + AUTO_ZOOM_PADDING;
    const boxHeight = AUTO_ZOOM_BOX_FACTOR * (maxY - minY) + AUTO_ZOOM_PADDING;
    this.zoom = Math.min(clientWidth / boxWidth, clientHeight / boxHeight);
    this.#origin = [
      clientWidth / 2 - this.zoom * ((minX + maxX) / 2 + 0.5),
      clientHeight / 2 - this.zoom * ((minY + maxY) / 2 + 0.5),
    ];
    this.#isFitted = false;
    this.#draw();
  }

  // Drawing

  #draw() {
    const { context: imageContext } = resetCanvas(this.imageCanvas);
    const { context } = resetCanvas(this.overlayCanvas);
    if (!this.#image) return;
    imageContext.imageSmoothingEnabled = this.zoom < PIXELATED_ZOOM;
    imageContext.drawImage(this.#image, ...this.#origin, this.#image.width * this.zoom, this.#image.height * this.zoom);

    const screenPositions = this.markers.map((_, slot) => this.#getMarkerScreenPosition(slot));
    this.#drawEdges(context, screenPositions);
    for (const position of this.conflictPositions) drawCross(context, this.#frameToScreen(position));
    for (const [slot, screenPosition] of screenPositions.entries()) {
      if (screenPosition) this.#drawMarker(context, screenPosition, slot);
    }
    this.#drawAnimalNames(context, screenPositions);
    this.#callbacks.onDraw();
  }

  #getMarkerScreenPosition(slot) {
    if (this.#gesture?.isDragging && this.#gesture.slot === slot)
      return this.#frameToScreen(this.#gesture.framePosition);
    const { x, y } = this.markers[slot];
    return x === null ? null : this.#frameToScreen([x, y]);
  }

  #drawEdges(context, screenPositions) {
    for (const [startSlot, endSlot] of this.edges) {
      if (!screenPositions[startSlot] || !screenPositions[endSlot]) continue;
      const isProposed = this.markers[startSlot].isProposed || this.markers[endSlot].isProposed;
      context.beginPath();
      context.moveTo(...screenPositions[startSlot]);
      context.lineTo(...screenPositions[endSlot]);
      context.setLineDash(isProposed ? [4, 4] : []);
      strokeWithOutline(context, this.markers[startSlot].animalColor ?? "#ffffffb0", 1, "#00000050");
    }
    context.setLineDash([]);
  }

  /** Draw a label as a filled circle, an occluded label as a filled square, and a proposal as a ring. */
  #drawMarker(context, [x, y], slot) {
    const { color, name, isProposed, visibility } = this.markers[slot];
    context.beginPath();
    if (visibility === Visibility.OCCLUDED) {
      context.rect(x - LABEL_RADIUS_PX, y - LABEL_RADIUS_PX, 2 * LABEL_RADIUS_PX, 2 * LABEL_RADIUS_PX);
    } else {
      context.arc(x, y, isProposed ? PROPOSAL_RADIUS_PX : LABEL_RADIUS_PX, 0, 2 * Math.PI);
    }
    strokeWithOutline(context, color, isProposed ? 2 : 0.5);
    context.fillStyle = color;
    if (!isProposed) context.fill();

    const isSelected = slot === this.selectedSlot;
    if (isSelected) {
      context.beginPath();
      context.arc(x, y, SELECTION_RADIUS_PX, 0, 2 * Math.PI);
      strokeWithOutline(context, "#fff", 1);
    }
    if (isSelected || this.#showsAllNames) drawText(context, name, x + 13, y - 9, "#fff");
  }

  /** Draw each animal's name beside its first marker that has a position. */
  #drawAnimalNames(context, screenPositions) {
    const drawnNames = new Set();
    for (const [slot, { animalName, animalColor }] of this.markers.entries()) {
      if (animalName === undefined || !screenPositions[slot] || drawnNames.has(animalName)) continue;
      drawnNames.add(animalName);
      const [x, y] = screenPositions[slot];
      drawText(context, animalName, x + 10, y + 18, animalColor);
    }
  }

  // Coordinates

  #frameToScreen(framePosition) {
    return framePosition.map((value, axis) => this.#origin[axis] + (value + 0.5) * this.zoom);
  }

  #screenToFrame(screenPosition) {
    return screenPosition.map((value, axis) => (value - this.#origin[axis]) / this.zoom - 0.5);
  }

  #getPointerPosition(event) {
    const { left, top } = this.overlayCanvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** Return the slot of the nearest marker within the hit radius, or null. Within 1 px, the selected slot wins. */
  #findSlotAt(screenPosition) {
    const distances = this.markers.map(({ x, y }) =>
      x === null ? Infinity : computeDistance(this.#frameToScreen([x, y]), screenPosition),
    );
    const minDistance = Math.min(...distances);
    if (minDistance > HIT_RADIUS_PX) return null;
    return distances[this.selectedSlot] <= minDistance + 1 ? this.selectedSlot : distances.indexOf(minDistance);
  }

  // Input

  #handlePointerDown(event) {
    if (!this.#image) return;
    this.overlayCanvas.setPointerCapture(event.pointerId);
    const startPosition = this.#getPointerPosition(event);
    const isPrimaryButton = event.button === 0;
    this.#gesture = {
      startPosition,
      startOrigin: this.#origin,
      isPrimaryButton,
      slot: isPrimaryButton ? this.#findSlotAt(startPosition) : null,
      isDragging: false,
    };
  }

  #handlePointerMove(event) {
    const position = this.#getPointerPosition(event);
    const gesture = this.#gesture;
    this.overlayCanvas.style.cursor = gesture || this.#findSlotAt(position) === null ? "crosshair" : "grab";
    if (!gesture) return;
    const isPan = gesture.slot === null;
    const threshold = isPan ? PAN_THRESHOLD_PX : DRAG_THRESHOLD_PX;
    gesture.isDragging ||= computeDistance(position, gesture.startPosition) > threshold;
    if (!gesture.isDragging) return;
    if (isPan) {
      this.#origin = gesture.startOrigin.map((value, axis) => value + position[axis] - gesture.startPosition[axis]);
      this.#isFitted = false;
    }
    gesture.framePosition = this.clampToImage(this.#screenToFrame(position));
    this.#draw();
  }

  #handlePointerUp(event) {
    const gesture = this.#gesture;
    this.cancelGesture();
    if (!gesture?.isPrimaryButton) return;
    const position = this.#screenToFrame(this.#getPointerPosition(event));
    const clampedPosition = this.clampToImage(position);
    if (!gesture.isDragging) {
      const isInsideImage = computeDistance(position, clampedPosition) === 0;
      this.#callbacks.onClick(isInsideImage ? position : null, gesture.slot);
    } else if (gesture.slot !== null) {
      this.#callbacks.onDrop(gesture.slot, clampedPosition);
    }
  }

  #handleWheel(event) {
    event.preventDefault();
    let deltaPx = event.deltaY;
    if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) deltaPx *= WHEEL_PX_PER_LINE;
    if (event.ctrlKey) deltaPx *= PINCH_GAIN; // Browsers report a touchpad pinch as Ctrl and the wheel.
    this.zoomBy(2 ** (-deltaPx / WHEEL_PX_PER_DOUBLING), this.#getPointerPosition(event));
  }
}

/** Stroke the current path over a wider dark stroke, so that it is visible on any image. */
function strokeWithOutline(context, color, lineWidth, outlineColor = "#000") {
  context.strokeStyle = outlineColor;
  context.lineWidth = lineWidth + 2;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = lineWidth;
  context.stroke();
}

function drawCross(context, [x, y]) {
  context.beginPath();
  for (const offsetY of [-CROSS_RADIUS_PX, CROSS_RADIUS_PX]) {
    context.moveTo(x - CROSS_RADIUS_PX, y - offsetY);
    context.lineTo(x + CROSS_RADIUS_PX, y + offsetY);
  }
  strokeWithOutline(context, "#fff", 1.5);
}

function drawText(context, text, x, y, color) {
  context.font = "12px sans-serif";
  context.strokeStyle = "#000";
  context.lineWidth = 3;
  context.lineJoin = "round";
  context.fillStyle = color;
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}
