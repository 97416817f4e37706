// The dialog that sets a video's regions, skipped ranges, scale and frame rate, on its middle frame.

import { createButton, createElement, createNote, formatCount, setChildren } from "./dom.js";
import { fetchFullFrameImage, formatFrameKey } from "./frames.js";
import { clamp, computeBounds } from "./geometry.js";

/** A drag whose width or height is below this many frame pixels counts as a click. */
const MIN_REGION_SIZE = 16;
/** The line width is the image's longer side divided by this. */
const LINE_WIDTH_DIVISOR = 400;
const LENGTH_UNITS = ["cm", "mm", "µm", "m"];
const REGION_COLOR = "#0072b2";
const ANNOTATION_COLOR = "#d55e00";

export class MediaSetupDialog {
  #app;
  #path;
  /** The paths of the project's other videos in the same directory. */
  #siblingPaths = [];
  #image;
  /** Each region is { name, box }, where `box` is [left, top, width, height] in frame pixels. */
  #regions = [];
  /** Up to two [x, y] points, with (0, 0) at the center of the top-left pixel. */
  #scaleEndpoints = [];
  #dragStart = null;

  constructor(app) {
    this.#app = app;
    this.canvas = createElement("canvas", {
      id: "setup-canvas",
      onpointerdown: (event) => this.#handlePointerDown(event),
      onpointermove: (event) => this.#handlePointerMove(event),
      onpointerup: (event) => this.#handlePointerUp(event),
    });
    const columns = createElement("div", { class: "columns" }, this.canvas, this.#createSettingsCard());
    this.element = createElement("dialog", { id: "setup" }, columns);
  }

  /** Open the dialog for `row`, which is one of `allRows` from the `list_recordings` handler. */
  async open(row, allRows) {
    const { regions, skip, scale, rate } = row.setup;
    this.#image = await fetchFullFrameImage(formatFrameKey(row.id, Math.floor(row.frame_count / 2)));
    this.#path = row.path;
    this.#siblingPaths = listSiblingPaths(row.path, allRows);
    this.#regions = Object.entries(regions).map(([name, box]) => ({ name, box }));
    this.#scaleEndpoints = scale?.ends ?? [];

    this.canvas.width = this.#image.width;
    this.canvas.height = this.#image.height;
    this.title.textContent = row.name;
    this.skipInput.value = skip.join(", ");
    this.lengthInput.value = scale?.length ?? "";
    this.unitSelect.value = scale?.unit ?? "cm";
    this.frameRateInput.value = rate ?? "";
    this.siblingsCheckbox.checked = false;
    this.siblingsCheckbox.parentNode.hidden = this.#siblingPaths.length === 0;
    const siblings = formatCount(this.#siblingPaths.length, "other video");
    this.siblingsText.textContent = ` The same regions, scale and rate for the ${siblings} in its folder`;
    this.#render();
    this.element.showModal();
  }

  #createSettingsCard() {
    const createNumberInput = (label) =>
      createElement("input", { "aria-label": label, type: "number", min: 0, step: "any" });
    const createField = (description, ...inputs) => [
      createNote(description),
      createElement("div", { class: "row" }, inputs),
    ];
    this.title = createElement("h2");
    this.regionList = createElement("ul", { class: "list" });
    this.skipInput = createElement("input", { "aria-label": "Skip", placeholder: "0:00-0:30, 12:10-13:00" });
    this.lengthInput = createNumberInput("Length");
    const unitOptions = LENGTH_UNITS.map((unit) => createElement("option", {}, unit));
    this.unitSelect = createElement("select", { "aria-label": "Unit" }, unitOptions);
    this.frameRateInput = createNumberInput("Frames a second");
    this.siblingsCheckbox = createElement("input", { "aria-label": "The whole folder", type: "checkbox" });
    this.siblingsText = createElement("span");
    return createElement(
      "div",
      { class: "card" },
      this.title,
      createNote("Drag a box around each arena. Each is then a recording of its own."),
      this.regionList,
      createField("Times to skip, or frames, as in 0-899", this.skipInput),
      createField("For a scale, click two points and give their distance", this.lengthInput, this.unitSelect),
      createField("The true frames a second, if the video's own rate is wrong", this.frameRateInput),
      createElement("label", {}, this.siblingsCheckbox, this.siblingsText),
      createElement(
        "div",
        { class: "row end" },
        createButton("Cancel", () => this.element.close()),
        createButton("Save", () => this.#saveSetup(), { class: "primary" }),
      ),
    );
  }

  async #saveSetup() {
    const length = Number(this.lengthInput.value);
    if (length && this.#scaleEndpoints.length < 2) {
      this.#showError("Click the two ends of that length on the picture.");
      return;
    }
    const skipRanges = this.skipInput.value.split(/[,;]/).map((range) => range.trim());
    try {
      await this.#app.callServer("save_media_setup", {
        path: this.#path,
        other_paths: this.siblingsCheckbox.checked ? this.#siblingPaths : [],
        regions: this.#regions.map(({ name, box }) => [name, box]),
        skip_ranges: skipRanges.filter(Boolean),
        scale: length ? [...this.#scaleEndpoints, length, this.unitSelect.value] : null,
        frame_rate: Number(this.frameRateInput.value) || null,
      });
    } catch (error) {
      this.#showError(error.message);
      return;
    }
    this.element.close();
    this.#app.pollStatus();
  }

  #showError(message) {
    this.#render(); // This removes the previous error.
    this.regionList.append(createElement("li", { class: "warning" }, message));
  }

  #handlePointerDown(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.#dragStart = this.#getPointerPosition(event);
  }

  #handlePointerMove(event) {
    if (this.#dragStart) this.#draw([...this.#regions, { name: "", box: this.#getDragBox(event) }]);
  }

  /** A drag adds a region, and a click adds an endpoint of the scale. */
  #handlePointerUp(event) {
    if (!this.#dragStart) return;
    const box = this.#getDragBox(event);
    const [, , width, height] = box;
    if (Math.min(width, height) >= MIN_REGION_SIZE) {
      this.#regions.push({ name: this.#generateRegionName(), box });
    } else {
      const endpoint = this.#dragStart.map((value) => Math.round(10 * (value - 0.5)) / 10);
      this.#scaleEndpoints = this.#scaleEndpoints.length < 2 ? [...this.#scaleEndpoints, endpoint] : [endpoint];
    }
    this.#dragStart = null;
    this.#render();
  }

  /** Return the pointer's position in frame pixels, with (0, 0) at the corner of the top-left pixel. */
  #getPointerPosition(event) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      clamp((event.clientX - left) / width, 0, 1) * this.#image.width,
      clamp((event.clientY - top) / height, 0, 1) * this.#image.height,
    ];
  }

  #getDragBox(event) {
    const corners = [this.#dragStart, this.#getPointerPosition(event)].map((corner) => corner.map(Math.round));
    const { minX, maxX, minY, maxY } = computeBounds(corners);
    return [minX, minY, maxX - minX, maxY - minY];
  }

  #generateRegionName() {
    const usedNames = new Set(this.#regions.map(({ name }) => name));
    let suffix = this.#regions.length + 1;
    while (usedNames.has(`arena${suffix}`)) suffix++;
    return `arena${suffix}`;
  }

  #render() {
    setChildren(
      this.regionList,
      this.#regions.map((region, index) => this.#createRegionRow(region, index)),
    );
    this.#draw(this.#regions);
  }

  #createRegionRow(region, index) {
    const renameRegion = () => {
      region.name = nameInput.value.trim();
      this.#draw(this.#regions);
    };
    const removeRegion = () => {
      this.#regions.splice(index, 1);
      this.#render();
    };
    const nameInput = createElement("input", { value: region.name, "aria-label": "Region", oninput: renameRegion });
    return createElement("li", {}, nameInput, createButton("Remove", removeRegion));
  }

  #draw(regions) {
    const context = this.canvas.getContext("2d");
    const lineWidth = Math.max(this.#image.width, this.#image.height) / LINE_WIDTH_DIVISOR;
    context.drawImage(this.#image, 0, 0);
    context.lineWidth = lineWidth;
    context.font = `bold ${10 * lineWidth}px sans-serif`;
    context.fillStyle = ANNOTATION_COLOR;

    context.strokeStyle = REGION_COLOR;
    for (const { name, box } of regions) {
      const [left, top] = box;
      context.strokeRect(...box);
      context.fillText(name, left + 3 * lineWidth, top + 12 * lineWidth);
    }

    context.strokeStyle = ANNOTATION_COLOR;
    context.beginPath();
    for (const [x, y] of this.#scaleEndpoints) {
      context.lineTo(x + 0.5, y + 0.5);
      context.fillRect(x + 0.5 - 2 * lineWidth, y + 0.5 - 2 * lineWidth, 4 * lineWidth, 4 * lineWidth);
    }
    context.stroke();
  }
}

/** List the other available videos of the project that are in the same directory as `path`. */
function listSiblingPaths(path, rows) {
  const getDirectory = (filePath) => filePath.replace(/[^\\/]*$/, "");
  const availablePaths = rows.filter((row) => row.is_in_project && row.state === "ok").map((row) => row.path);
  return [...new Set(availablePaths)].filter(
    (otherPath) => otherPath !== path && getDirectory(otherPath) === getDirectory(path),
  );
}
