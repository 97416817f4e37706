// The Project screen: the media, the keypoints and the skeleton.

import { createButton, createCard, createElement, createForm, createNote, formatCount, setChildren } from "./dom.js";
import { SkeletonEditor } from "./skeleton-editor.js";

const INITIAL_SUGGESTION_COUNT = 30;

export class ProjectView {
  #app;
  /** A serialization of the rendered keypoints. Rendering them again would discard a name that is being typed. */
  #keypointsSignature = null;

  constructor(app) {
    this.#app = app;
    this.skeletonEditor = new SkeletonEditor(app);
    this.recordingList = createElement("ul", { id: "media", class: "list" });
    this.keypointList = createElement("ul", { id: "keypoints", class: "list" });
    this.fileBrowser = createElement("div", { id: "browser" });
    this.startButton = createButton("Start labelling", () => this.#startLabelling(), { class: "primary" });

    const pathInput = createElement("input", { placeholder: "A video, a folder or a pattern", "aria-label": "Path" });
    const namesInput = createElement("input", {
      placeholder: "nose, left ear, right ear, tail",
      "aria-label": "Keypoint names",
    });
    const cards = createElement(
      "div",
      { class: "cards" },
      createCard(
        "1  Videos",
        createNote("They stay where they are; posessl only reads them."),
        this.recordingList,
        createAddForm(pathInput, "Add", (path) => this.#addMedia(path)),
        this.fileBrowser,
      ),
      createCard(
        "2  Keypoints",
        createNote("Names can change later. A removed keypoint gets its labels back if you add it again."),
        this.keypointList,
        createAddForm(namesInput, "Add keypoints", (text) => this.#addKeypoints(text)),
      ),
      createCard("3  Skeleton", createNote("Click two keypoints to join or part them."), this.skeletonEditor.element),
    );
    this.element = createElement(
      "div",
      { class: "page" },
      cards,
      createElement("div", { class: "row end" }, this.startButton),
    );
    this.#browseDirectory("");
  }

  /** Called after each poll of the server. */
  update(hasProjectChanged) {
    if (!hasProjectChanged) return;
    const { recordings, keypoints, frames, unlabelled_image_count: unlabelledImageCount } = this.#app.project;
    const hasImages = recordings.length > 0 || frames.length > 0 || unlabelledImageCount > 0;
    this.startButton.disabled = keypoints.length === 0 || !hasImages;
    setChildren(this.recordingList, recordings.map(createRecordingRow));
    const keypointsSignature = JSON.stringify(keypoints);
    if (keypointsSignature !== this.#keypointsSignature) {
      this.#keypointsSignature = keypointsSignature;
      setChildren(
        this.keypointList,
        keypoints.map((keypoint) => this.#createKeypointRow(keypoint)),
      );
    }
    this.skeletonEditor.render();
  }

  #createKeypointRow({ name, color }) {
    const renameKeypoint = async () => {
      const reply = await this.#app.requestChange("rename_keypoint", { old_name: name, new_name: nameInput.value });
      if (!reply) nameInput.value = name;
    };
    const removeKeypoint = () => this.#app.requestChange("remove_keypoint", { name });
    const nameInput = createElement("input", {
      value: name,
      "aria-label": `Name of ${name}`,
      onchange: renameKeypoint,
    });
    return createElement(
      "li",
      {},
      createElement("i", { class: "dot", style: `color: ${color}` }),
      nameInput,
      createButton("Remove", removeKeypoint, { "aria-label": `Remove ${name}` }),
    );
  }

  #addKeypoints(text) {
    const names = text.split(/[,;]/).filter((name) => name.trim());
    return this.#app.requestChange("add_keypoints", { names });
  }

  async #addMedia(path) {
    const reply = await this.#app.requestChange("add_media", { paths: [path] });
    if (reply?.added_count === 0) this.#app.showToast("The project has that already.");
    return reply;
  }

  /** List `directory` in the file browser. For "", the server chooses one near the project. */
  #browseDirectory(directory) {
    return this.#app.runWithErrorToast(async () => {
      this.#renderListing(await this.#app.callServer("list_directory", { directory }));
    });
  }

  #renderListing({ directory, parent, subdirectories, videos, image_count: imageCount }) {
    const directoryRows = [{ name: "..", path: parent }, ...subdirectories].map(({ name, path }) =>
      createElement(
        "li",
        { onclick: () => this.#browseDirectory(path) },
        createElement("span", { class: "text" }, `${name}/`),
      ),
    );
    const videoRows = videos.map(({ name, path }) =>
      createElement(
        "li",
        { onclick: () => this.#addMedia(path) },
        createElement("span", { class: "text" }, name),
        createElement("small", {}, "add"),
      ),
    );
    const addAllText =
      videos.length > 0 ? "Add all videos in and below it" : `Add its ${formatCount(imageCount, "image")}`;
    setChildren(
      this.fileBrowser,
      createElement("p", { class: "muted name" }, createElement("bdi", {}, directory)),
      createElement("ul", { class: "list boxed" }, directoryRows, videoRows),
      videos.length + imageCount > 1 && createButton(addAllText, () => this.#addMedia(directory)),
    );
  }

  #startLabelling() {
    this.#app.showView("Label");
    if (this.#app.project.frames.length === 0) {
      this.#app.startJob({ kind: "suggest", frame_count: INITIAL_SUGGESTION_COUNT });
    }
  }
}

function createRecordingRow({ name, frame_count: frameCount }) {
  return createElement(
    "li",
    {},
    createElement("span", { class: "text" }, name),
    createElement("small", {}, formatCount(frameCount, "frame")),
  );
}

/** Create a form that ignores blank text, and clears `input` if `addItems(text)` resolves to a reply. */
function createAddForm(input, buttonText, addItems) {
  return createForm(input, buttonText, async (text) => {
    if (!text.trim()) return;
    const reply = await addItems(text);
    if (reply) input.value = "";
  });
}
