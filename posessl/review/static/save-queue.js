// The edits that the server has not confirmed yet. They are also written to localStorage, from which the next page
// that opens this project sends them.

import { ServerError } from "./rpc-client.js";
import { sleep } from "./timers.js";

const RETRY_DELAY_MS = 1000;

export class SaveQueue {
  /** Why the server rejected the last edit, or "" if it did not. */
  errorMessage = "";
  #callServer;
  #projectDirectory;
  #callbacks;
  #storageKey;
  #edits;
  #isSending = false;

  /**
   * `callbacks` has these functions:
   * - onChange(): `pendingCount` or `errorMessage` may have changed.
   * - onSaved(edit, revisionId): the server has stored `edit`.
   * - onDiscarded(edit): `edit` was dropped in favor of the server's label.
   * - confirmOverwrite(edit): resolves to whether `edit` replaces a label that changed on the server.
   */
  constructor(callServer, projectDirectory, callbacks) {
    this.#callServer = callServer;
    this.#projectDirectory = projectDirectory;
    this.#callbacks = callbacks;

    const keyPrefix = `posessl:${projectDirectory}:`;
    this.#storageKey = keyPrefix + Math.random();
    const previousKeys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
    this.#edits = previousKeys.flatMap((key) => JSON.parse(localStorage.getItem(key))).map(deserializeEdit);
    this.#persistEdits();
    for (const key of previousKeys) localStorage.removeItem(key);

    addEventListener("beforeunload", (event) => {
      if (this.pendingCount > 0) event.preventDefault();
    });
    queueMicrotask(() => this.#sendPendingEdits());
  }

  get pendingCount() {
    return this.#edits.length;
  }

  hasPendingEdit(annotation) {
    return this.#edits.some((edit) => edit.annotationId === annotation.instanceId);
  }

  /** Queue the current points of `annotation`, replacing any of its edits that has not been sent. */
  enqueueEdit(annotation) {
    // An edit that was sent may have arrived, so it must be sent again unchanged and not replaced.
    this.#edits = this.#edits.filter((edit) => edit.annotationId !== annotation.instanceId || edit.wasSent);
    this.#edits.push({
      annotationId: annotation.instanceId,
      frameKey: annotation.frameKey,
      frameName: annotation.name,
      keypointIds: annotation.keypointIds,
      points: annotation.points,
      baseRevisionId: annotation.revisionId,
      wasSent: false,
    });
    this.#persistEdits();
    this.#callbacks.onChange();
    this.#sendPendingEdits();
  }

  async #sendPendingEdits() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.pendingCount > 0) {
      const [edit] = this.#edits;
      try {
        await this.#sendEdit(edit);
      } catch (error) {
        if (error instanceof ServerError) {
          this.errorMessage = `${edit.frameName}: ${error.message}`;
          this.#postponeEdits(edit.annotationId);
        }
        this.#callbacks.onChange();
        await sleep(RETRY_DELAY_MS);
      }
      this.#persistEdits();
      this.#callbacks.onChange();
    }
    this.#isSending = false;
  }

  /** Send `edit`, which is first in the queue. It stays there if it has to be sent again. */
  async #sendEdit(edit) {
    edit.wasSent = true;
    const reply = await this.#callServer("save_frame", {
      project_directory: this.#projectDirectory,
      frame_key: edit.frameKey,
      keypoint_ids: edit.keypointIds,
      points: edit.points,
      base_revision_id: edit.baseRevisionId,
    });
    this.errorMessage = "";
    if (!("conflicting_revision_id" in reply)) {
      this.#rebaseEdits(edit.annotationId, reply.revision_id);
      this.#edits.shift();
      this.#callbacks.onSaved(edit, reply.revision_id);
    } else if (await this.#callbacks.confirmOverwrite(edit)) {
      this.#rebaseEdits(edit.annotationId, reply.conflicting_revision_id);
    } else {
      this.#edits = this.#edits.filter(({ annotationId }) => annotationId !== edit.annotationId);
      this.#callbacks.onDiscarded(edit);
    }
  }

  #rebaseEdits(annotationId, revisionId) {
    for (const edit of this.#edits) {
      if (edit.annotationId === annotationId) edit.baseRevisionId = revisionId;
    }
  }

  /** Move an annotation's edits to the end of the queue, so that they don't block other frames. */
  #postponeEdits(annotationId) {
    this.#edits = [
      ...this.#edits.filter((edit) => edit.annotationId !== annotationId),
      ...this.#edits.filter((edit) => edit.annotationId === annotationId),
    ];
  }

  #persistEdits() {
    if (this.pendingCount > 0) {
      localStorage.setItem(this.#storageKey, JSON.stringify(this.#edits.map(serializeEdit)));
    } else {
      localStorage.removeItem(this.#storageKey);
    }
  }
}

// The keys in localStorage are a released format: a browser may hold edits that an earlier version wrote.

function serializeEdit(edit) {
  const record = {
    token: edit.annotationId,
    place: edit.frameKey,
    name: edit.frameName,
    ids: edit.keypointIds,
    points: edit.points,
    base: edit.baseRevisionId,
  };
  if (edit.wasSent) record.tried = true;
  return record;
}

function deserializeEdit(record) {
  return {
    annotationId: record.token,
    frameKey: record.place,
    frameName: record.name,
    keypointIds: record.ids,
    points: record.points,
    baseRevisionId: record.base,
    wasSent: record.tried ?? false,
  };
}
