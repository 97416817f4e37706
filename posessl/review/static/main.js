// The entry point and the application shell: tabs, polling, job progress, save status and notifications.

import { createButton, createElement, formatCount, setChildren } from "./dom.js";
import { LabelView } from "./label-view.js";
import { ProjectView } from "./project-view.js";
import { createRpcClient, ServerError } from "./rpc-client.js";
import { sleep } from "./timers.js";
import { TrainView } from "./train-view.js";
import { VideosView } from "./videos-view.js";

const POLL_INTERVAL_MS = 500;
const TOAST_BASE_DURATION_MS = 4000;
const TOAST_MS_PER_CHARACTER = 60;
const OFFLINE_MESSAGE = "No connection to posessl. Edits are kept in this browser, and saved when it is back.";

/** Mount the app in Gradio's `element`. `server` has a function for each handler in handlers.py. */
export async function startApp(element, server) {
  const shadowRoot = element.appendChild(createElement("div")).attachShadow({ mode: "open" });
  const app = new App(createRpcClient(server), shadowRoot);
  while (true) {
    await app.pollStatus();
    await sleep(POLL_INTERVAL_MS);
  }
}

class App {
  /** The last reply of the `poll_status` handler. */
  status = null;
  /** The last project snapshot; see `build_project_snapshot` in overview.py. */
  project = null;
  /** The screens by tab name, which are created after the first poll. */
  views = null;
  #changeToken = "";
  #lastPoll = Promise.resolve();
  #pollError = "";
  #toastTimer;

  constructor(callServer, root) {
    this.callServer = callServer;
    this.tabs = createElement("div", { id: "tabs" });
    this.jobStage = createElement("span", { class: "muted" });
    this.jobProgressBar = createElement("progress");
    const cancelButton = createButton("Cancel", () => this.requestChange("cancel_job"));
    this.jobPanel = createElement("div", { id: "job", hidden: true }, this.jobStage, this.jobProgressBar, cancelButton);
    this.saveStatus = createElement("div", { id: "saved" });
    this.errorBanner = createElement("div", { id: "error-banner", role: "alert" });
    this.screens = createElement("div", { id: "screens" });
    this.toast = createElement("div", { id: "toast", role: "status" });
    const header = createElement(
      "header",
      {},
      createElement("strong", {}, "posessl"),
      this.tabs,
      createElement("span", { class: "spacer" }),
      this.jobPanel,
      this.saveStatus,
    );
    this.element = createElement("main", {}, header, this.errorBanner, this.screens, this.toast);
    root.append(createElement("link", { rel: "stylesheet", href: "/posessl/static/style.css" }), this.element);
  }

  /** Poll after any poll that is in progress, so that an old reply never replaces a newer one. */
  pollStatus() {
    this.#lastPoll = this.#lastPoll.then(() => this.#fetchStatus()).catch(console.error);
    return this.#lastPoll;
  }

  showView(viewName) {
    for (const [name, view] of Object.entries(this.views)) view.element.hidden = name !== viewName;
    this.views[viewName].onShow?.();
    const buttons = Object.keys(this.views).map((name) =>
      createButton(name, () => this.showView(name), { "aria-pressed": String(name === viewName) }),
    );
    setChildren(this.tabs, buttons);
  }

  /** `saveQueue` is undefined until the views exist. */
  renderSaveStatus(saveQueue) {
    const pendingCount = saveQueue?.pendingCount ?? 0;
    const saveError = saveQueue?.errorMessage ? `Not saved. ${saveQueue.errorMessage}` : "";
    const errorMessage = this.#pollError || saveError;
    this.errorBanner.textContent = errorMessage;
    this.saveStatus.className = pendingCount > 0 ? "pending" : "";
    if (pendingCount === 0) {
      this.saveStatus.textContent = "Saved";
    } else {
      this.saveStatus.textContent = errorMessage ? `${formatCount(pendingCount, "edit")} not saved` : "Saving…";
    }
  }

  showToast(text) {
    this.toast.textContent = text;
    clearTimeout(this.#toastTimer);
    const durationMs = TOAST_BASE_DURATION_MS + TOAST_MS_PER_CHARACTER * text.length;
    this.#toastTimer = setTimeout(() => this.toast.replaceChildren(), durationMs);
  }

  /**
   * Ask a question in a modal dialog that only its buttons close, and resolve to whether the user confirmed. No
   * button has the focus at first, so that a key that was meant for labelling does not answer the question.
   */
  showConfirmation(question, confirmText, rejectText) {
    const { promise, resolve } = Promise.withResolvers();
    const closeDialog = (isConfirmed) => {
      dialog.remove();
      resolve(isConfirmed);
    };
    const reopenDialog = () => {
      if (dialog.isConnected) dialog.showModal();
    };
    const dialog = createElement(
      "dialog",
      { id: "question", onclose: reopenDialog },
      createElement("p", { tabindex: -1, autofocus: true }, question),
      createElement(
        "div",
        { class: "row end" },
        createButton(rejectText, () => closeDialog(false)),
        createButton(confirmText, () => closeDialog(true), { class: "primary" }),
      ),
    );
    this.element.appendChild(dialog).showModal();
    return promise;
  }

  /** Return the result of `action`. If it throws, show the error and return undefined. */
  async runWithErrorToast(action) {
    try {
      return await action();
    } catch (error) {
      this.showToast(error.message);
    }
  }

  /** Call a handler that changes something, and poll to show the effect at once. Returns undefined on failure. */
  async requestChange(handlerName, parameters) {
    const reply = await this.runWithErrorToast(() => this.callServer(handlerName, parameters));
    await this.pollStatus();
    return reply;
  }

  startJob(parameters) {
    return this.requestChange("start_job", parameters);
  }

  async #fetchStatus() {
    let status = null;
    try {
      status = await this.callServer("poll_status", { change_token: this.#changeToken });
      this.#pollError = "";
    } catch (error) {
      this.#pollError = error instanceof ServerError ? error.message : OFFLINE_MESSAGE;
    }
    if (status) this.#applyStatus(status);
    this.renderSaveStatus(this.views?.Label.editor.saveQueue);
  }

  #applyStatus(status) {
    if (this.project && status.project && status.project.directory !== this.project.directory) {
      // The server at this address now has another project. Edits of the old one stay in localStorage until it is back.
      location.reload();
      return;
    }
    const wasJobRunning = this.status?.job?.state === "running";
    this.#changeToken = status.change_token;
    this.status = status;
    this.project = status.project ?? this.project;
    if (!this.views) this.#createViews();
    for (const view of Object.values(this.views)) view.update(Boolean(status.project));
    this.#renderJob(status.job, wasJobRunning);
  }

  #createViews() {
    this.views = {
      Project: new ProjectView(this),
      Label: new LabelView(this),
      Train: new TrainView(this),
      Videos: new VideosView(this),
    };
    setChildren(
      this.screens,
      Object.values(this.views).map((view) => view.element),
    );
    const isReadyToLabel = this.project.frames.length > 0 && this.project.keypoints.length > 0;
    this.showView(isReadyToLabel ? "Label" : "Project");
  }

  #renderJob(job, wasRunning) {
    this.jobPanel.hidden = job?.state !== "running";
    if (!job) return;
    this.jobStage.textContent = `${job.progress.stage} ${job.progress.note}`;
    this.jobProgressBar.value = job.progress.fraction;
    if (wasRunning && job.state !== "running") {
      const messagesByState = { done: job.log_lines.at(-1), failed: job.error, cancelled: "Cancelled." };
      this.showToast(messagesByState[job.state]);
    }
  }
}
