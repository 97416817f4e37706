// The Train screen: starting jobs, their training curves and log, the model's accuracy, and the list of runs.

import { createButton, createCard, createElement, createForm, createNote, setChildren } from "./dom.js";
import { createLineChart } from "./line-chart.js";
import { createModelSummary } from "./model-summary.js";

const DEFAULT_TRAINING_MINUTES = 5;

export class TrainView {
  #app;
  // A signature is a serialization of what was last rendered, to skip the work if it is unchanged.
  #runsSignature = null;
  #statusSignature = null;

  constructor(app) {
    this.#app = app;
    this.curves = createElement("div", { id: "curves" });
    this.log = createElement("div", { id: "log" });
    this.accuracy = createElement("div", { id: "accuracy" });
    this.runList = createElement("ul", { id: "runs", class: "list" });
    const cards = createElement(
      "div",
      { class: "cards" },
      this.#createJobCard(),
      createCard("Progress", this.curves, this.log),
      createCard(
        "Accuracy",
        this.accuracy,
        createElement("h2", {}, "Runs"),
        createNote("A pinned run stays active, whatever is trained later."),
        this.runList,
      ),
    );
    this.element = createElement("div", { class: "page" }, cards);
  }

  /** Called after each poll of the server. */
  update() {
    const { project, status } = this.#app;
    const isJobRunning = status.job?.state === "running";
    this.trainButton.disabled = isJobRunning;
    this.predictButton.disabled = isJobRunning || !project.active_run;
    this.exportButton.disabled = isJobRunning || !project.active_run;
    this.exportPathInput.placeholder = `exports/${project.active_run ?? ""}`;
    this.#renderRuns(project);
    this.#renderStatus(status);
  }

  #createJobCard() {
    const app = this.#app;
    const minutesInput = createElement("input", {
      type: "number",
      value: DEFAULT_TRAINING_MINUTES,
      min: 0.1,
      step: "any",
      "aria-label": "Minutes",
    });
    const startTraining = (minutes) => app.startJob({ kind: "train", minutes: Number(minutes) });
    const trainForm = createForm(minutesInput, "Train and label", startTraining, { class: "primary" });
    this.trainButton = trainForm.querySelector("button");

    this.predictButton = createButton("Label videos", () => app.startJob({ kind: "label" }));

    const formatOptions = app.project.formats.map((name) => createElement("option", {}, name));
    const formatSelect = createElement("select", { "aria-label": "Format" }, formatOptions);
    this.exportPathInput = createElement("input", { "aria-label": "Export folder" });
    const exportForm = createForm(this.exportPathInput, "Export", (path) =>
      app.startJob({ kind: "export", path: path || this.exportPathInput.placeholder, format_name: formatSelect.value }),
    );
    this.exportButton = exportForm.querySelector("button");

    return createCard(
      "Train",
      createNote("Minutes to learn from your labels and the unlabelled video. The new run then labels every frame."),
      trainForm,
      createElement("h2", {}, "Label"),
      createNote("Label what the active run has not labelled yet, such as videos that you added."),
      this.predictButton,
      createElement("h2", {}, "Export"),
      createNote(
        "One file for each video, with your corrections laid over the model's points. The folder is relative to the project.",
      ),
      formatSelect,
      exportForm,
    );
  }

  #renderRuns(project) {
    const signature = JSON.stringify([project.runs, project.active_run, project.is_run_pinned]);
    if (signature === this.#runsSignature) return;
    this.#runsSignature = signature;
    setChildren(
      this.runList,
      project.runs.map((run) => this.#createRunRow(run, project)),
    );
  }

  #createRunRow({ name, alias }, project) {
    const isActive = name === project.active_run;
    const isPinned = isActive && project.is_run_pinned;
    const togglePin = () => this.#app.requestChange("set_pinned_run", { run_name: isPinned ? null : name });
    return createElement(
      "li",
      {},
      createElement("span", { class: "text" }, `${name} ${alias}`),
      createElement("small", {}, isActive ? "active" : ""),
      createButton(isPinned ? "Unpin" : "Pin", togglePin),
    );
  }

  #renderStatus(status) {
    const signature = JSON.stringify(status);
    if (signature === this.#statusSignature) return;
    this.#statusSignature = signature;

    const lossPoints = extractSeries(status.training_metrics, "supervised");
    const passRatePoints = extractSeries(status.training_metrics, "passed").map(([step, fraction]) => [
      step,
      100 * fraction,
    ]);
    setChildren(
      this.curves,
      createLineChart("Loss on labels, by step", lossPoints),
      createLineChart("Pseudo-labels that pass, %", passRatePoints),
    );
    setChildren(
      this.log,
      listLogLines(status.job)
        .filter(Boolean)
        .map((line) => createNote(line)),
    );
    setChildren(
      this.accuracy,
      createModelSummary(status),
      createLineChart("Error in px, by number of labels", status.assessment?.learning_curve ?? []),
    );
  }
}

/** Return [step, value] for each row of metrics.jsonl that has the key `metricName`. */
function extractSeries(metricRows, metricName) {
  return metricRows.filter((row) => metricName in row).map((row) => [row.step, row[metricName]]);
}

function listLogLines(job) {
  if (!job) return ["Nothing has run yet."];
  if (job.state === "cancelled") return [...job.log_lines, "Cancelled."];
  if (job.state === "failed") return [...job.log_lines, job.error];
  return job.log_lines;
}
