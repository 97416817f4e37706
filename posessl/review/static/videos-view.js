// The Videos screen: a table of the recordings, with buttons for each one's uncertain frames, adaptation and setup.

import { createButton, createElement, createForm, createNote, formatCount, setChildren } from "./dom.js";
import { MediaSetupDialog } from "./media-setup-dialog.js";

/** `key` is a key of the rows of the `list_recordings` handler. `format` is not called for null. */
const COLUMNS = [
  { title: "Video", key: "name", format: String },
  { title: "Frames", key: "frame_count", format: (count) => count.toLocaleString() },
  { title: "Predicted by", key: "predicted_by", format: (runNames) => runNames.join(", ") },
  { title: "Missing", key: "missing_fraction", format: (fraction) => `${(100 * fraction).toFixed(1)}%` },
  { title: "Radius, px", key: "radius_px", format: (radius) => radius.toFixed(1) },
  { title: "Jumps", key: "jump_count", format: String },
  { title: "Like the labels?", key: "has_domain_shift", format: (isShifted) => (isShifted ? "unlike" : "like") },
];
const DOMAIN_SHIFT_NOTE =
  "A video that is unlike the labelled frames has radii that can't be trusted. Label five of its worst frames, and adapt.";
const MIXED_RUNS_WARNING =
  "These results are a mix of runs. Label videos, under Train, gives all of them the active run's.";

export class VideosView {
  #app;
  #rows = [];
  #sortKey = "has_domain_shift";
  #isStale = true;
  #isLoading = false;

  constructor(app) {
    this.#app = app;
    this.setupDialog = new MediaSetupDialog(app);
    this.table = createElement("table", { id: "videos" });
    this.warning = createElement("p", { id: "mixed-runs", class: "warning" });
    const directoryInput = createElement("input", {
      placeholder: "A folder to look in for the videos that have moved",
      "aria-label": "Folder",
    });
    this.findForm = createForm(directoryInput, "Find", (path) => app.startJob({ kind: "find", path }));
    const card = createElement(
      "section",
      { class: "card" },
      createNote(DOMAIN_SHIFT_NOTE),
      this.warning,
      this.findForm,
      this.table,
    );
    this.element = createElement("div", { class: "page" }, card, this.setupDialog.element);
  }

  /** Called after each poll of the server. The table is loaded only while visible, as that checks every video. */
  update(hasProjectChanged) {
    this.#isStale ||= hasProjectChanged;
    if (this.#isStale && !this.element.hidden && !this.#isLoading) this.#app.runWithErrorToast(() => this.#loadRows());
  }

  onShow() {
    this.update(true);
  }

  async #loadRows() {
    this.#isStale = false;
    this.#isLoading = true;
    try {
      const reply = await this.#app.callServer("list_recordings");
      this.#rows = reply.rows;
      this.warning.textContent = reply.has_mixed_runs ? MIXED_RUNS_WARNING : "";
    } finally {
      this.#isLoading = false;
    }
    this.findForm.hidden = this.#rows.every(({ state }) => state === "ok");
    this.#renderTable();
  }

  #renderTable() {
    const getSortValue = (row) => Number(row[this.#sortKey]) || 0;
    const sortedRows = this.#rows.toSorted((first, second) => getSortValue(second) - getSortValue(first));
    const header = createElement(
      "tr",
      {},
      COLUMNS.map((column) => this.#createHeaderCell(column)),
      createElement("th", {}, formatCount(sortedRows.length, "recording")),
    );
    setChildren(
      this.table,
      header,
      sortedRows.map((row) => this.#createRow(row)),
    );
  }

  #createHeaderCell({ title, key }) {
    const onclick = () => {
      this.#sortKey = key;
      this.#renderTable();
    };
    return createElement("th", { onclick, class: key === this.#sortKey && "selected" }, title);
  }

  #createRow(row) {
    const cells = COLUMNS.map(({ key, format }) =>
      createElement("td", { title: key === "name" && row.path }, row[key] === null ? "" : format(row[key])),
    );
    const actionCell = createElement("td", {}, row.state === "ok" ? this.#createActionButtons(row) : row.state);
    return createElement("tr", { class: row.has_domain_shift && "warning" }, cells, actionCell);
  }

  #createActionButtons(row) {
    const app = this.#app;
    const activeRun = app.project.active_run;
    const openSetupDialog = () => app.runWithErrorToast(() => this.setupDialog.open(row, this.#rows));
    return [
      createButton("Worst frames", () => this.#showUncertainFrames(row), {
        disabled: row.run === null || row.run !== activeRun,
      }),
      createButton("Adapt", () => app.startJob({ kind: "adapt", path: row.path }), { disabled: !activeRun }),
      createButton("Set up", openSetupDialog, { disabled: !row.is_in_project }),
    ];
  }

  async #showUncertainFrames(row) {
    const app = this.#app;
    if (!row.is_in_project) {
      const reply = await app.requestChange("add_media", { paths: [row.path] });
      if (!reply) return;
    }
    app.showView("Label");
    app.runWithErrorToast(() => app.views.Label.frameList.showUncertainFramesOf(row.id));
  }
}
