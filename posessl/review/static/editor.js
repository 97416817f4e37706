// The editor's state: the open frame, its selected slot, the undo history and a cache of frames. It uses no DOM.

import { FrameAnnotation } from "./annotation.js";
import { SaveQueue } from "./save-queue.js";

const MAX_CACHED_ANNOTATIONS = 12;

export class Editor {
  /** The annotation of the open frame. */
  annotation = null;
  selectedSlot = null;
  /** The annotation of the last frame that had labelled points when another frame was opened. */
  lastLabelledAnnotation = null;
  #app;
  #onChange;
  #cachedAnnotations = new Map();
  #pendingLoads = new Map();
  // An entry is { frameKey, pointsBefore, pointsAfter, selectedSlot }. A swap of animals adds { animalPair, swapId }.
  #undoStack = [];
  #redoStack = [];
  #lastAction = Promise.resolve();

  /** `onChange()` is called when the open frame, its points or the selection change. */
  constructor(app, onChange) {
    this.#app = app;
    this.#onChange = onChange;
    this.saveQueue = new SaveQueue(app.callServer, app.project.directory, {
      onChange: () => app.renderSaveStatus(this.saveQueue),
      onSaved: (edit, revisionId) => this.#setRevisionId(edit.annotationId, revisionId),
      onDiscarded: (edit) => this.enqueueAction(() => this.#reloadFrame(edit.frameKey)),
      confirmOverwrite: (edit) =>
        app.showConfirmation(
          `${edit.frameName} was changed in another tab or by a command while you were editing it.`,
          "Keep mine",
          "Take theirs",
        ),
    });
  }

  /** Run `action` after all earlier ones, so that a key that is pressed while a frame loads applies to that frame. */
  enqueueAction(action) {
    this.#lastAction = this.#lastAction.then(action).catch((error) => this.#app.showToast(error.message));
    return this.#lastAction;
  }

  async openFrame(frameKey) {
    const annotation = await this.#loadAnnotation(frameKey);
    if (this.annotation?.hasLabelledPoints && this.annotation.frameKey !== frameKey) {
      this.lastLabelledAnnotation = this.annotation;
    }
    this.annotation = annotation;
    this.selectSlot(annotation.findNextEmptySlot());
  }

  prefetchFrames(frameKeys) {
    for (const frameKey of frameKeys) {
      this.#loadAnnotation(frameKey).catch(() => {}); // Opening the frame will report the error.
    }
  }

  selectSlot(slot) {
    this.selectedSlot = slot;
    this.#onChange();
  }

  /** Replace the open frame's points as one undoable edit, save them, and select `nextSlot`. */
  applyEdit(points, nextSlot = this.selectedSlot) {
    if (!arePointsEqual(points, this.annotation.points)) {
      this.#pushHistoryEntry(this.#createHistoryEntry(points));
      this.#savePoints(points);
    }
    this.selectSlot(nextSlot);
  }

  /** Resolve a conflict between project copies by saving the current points. The other label stays in the store. */
  resolveConflict() {
    if (this.annotation.hasConflict) this.#savePoints(this.annotation.points);
  }

  /** Swap two animals. Returns whether the active run has tracks, so that the swap also applies to later frames. */
  async swapAnimals(animalPair) {
    const entry = { ...this.#createHistoryEntry(this.annotation.withAnimalsSwapped(animalPair)), animalPair };
    await this.#applyEntry(entry);
    this.#pushHistoryEntry(entry);
    this.#onChange();
    return entry.swapId !== null;
  }

  async undo() {
    const entry = this.#undoStack.at(-1);
    if (!entry || !(await this.#openUnchangedFrame(entry.frameKey, entry.pointsAfter))) return;
    await this.#revertEntry(entry);
    this.#redoStack.push(this.#undoStack.pop());
    this.selectSlot(entry.selectedSlot);
  }

  async redo() {
    const entry = this.#redoStack.at(-1);
    if (!entry || !(await this.#openUnchangedFrame(entry.frameKey, entry.pointsBefore))) return;
    await this.#applyEntry(entry);
    this.#undoStack.push(this.#redoStack.pop());
    this.selectSlot(this.annotation.findNextEmptySlot());
  }

  /** Reload the cached frames that another tab, a command or a change of keypoints has made stale. */
  async syncWithProject(project) {
    const framesByKey = new Map(project.frames.map((frame) => [frame.key, frame]));
    for (const annotation of [...this.#cachedAnnotations.values()]) {
      if (!annotation.matchesKeypoints(project.keypoints)) {
        this.#undoStack = [];
        this.#redoStack = [];
        this.lastLabelledAnnotation = null;
        await this.#reloadFrame(annotation.frameKey);
      } else if (
        isStale(annotation, framesByKey.get(annotation.frameKey)) &&
        !this.saveQueue.hasPendingEdit(annotation)
      ) {
        await this.#reloadFrame(annotation.frameKey);
      }
    }
  }

  /** Switch to a new model's proposals. One that is displayed stays, or the user might accept points unseen. */
  async refreshProposals() {
    this.#evictCachedProposals();
    const { annotation } = this;
    if (!annotation || annotation.proposal) return;
    const reply = await this.#app.callServer("load_frame", { frame_key: annotation.frameKey });
    if (annotation.hasLabelledPoints) return; // New markers would intercept the user's next clicks.
    annotation.setProposal(reply);
    this.selectSlot(annotation.findNextEmptySlot());
  }

  #savePoints(points) {
    this.annotation.points = points;
    this.annotation.conflictAuthors = [];
    this.saveQueue.enqueueEdit(this.annotation);
  }

  #setRevisionId(annotationId, revisionId) {
    const annotations = [this.annotation, ...this.#cachedAnnotations.values()];
    const annotation = annotations.find((candidate) => candidate?.instanceId === annotationId);
    if (annotation) annotation.revisionId = revisionId;
  }

  #createHistoryEntry(pointsAfter) {
    const { frameKey, points } = this.annotation;
    return { frameKey, pointsBefore: points, pointsAfter, selectedSlot: this.selectedSlot };
  }

  #pushHistoryEntry(entry) {
    this.#undoStack.push(entry);
    this.#redoStack = [];
  }

  async #applyEntry(entry) {
    if (!entry.animalPair) {
      this.#savePoints(entry.pointsAfter);
      return;
    }
    const [firstAnimal, secondAnimal] = entry.animalPair;
    const reply = await this.#app.callServer("swap_animals", {
      frame_key: entry.frameKey,
      first_animal: firstAnimal,
      second_animal: secondAnimal,
    });
    entry.swapId = reply.swap_id;
    this.#swapLocally(entry.animalPair, entry.pointsAfter);
  }

  async #revertEntry(entry) {
    if (!entry.animalPair) {
      this.#savePoints(entry.pointsBefore);
      return;
    }
    if (entry.swapId !== null) await this.#app.callServer("remove_swap", { swap_id: entry.swapId });
    this.#swapLocally(entry.animalPair, entry.pointsBefore);
  }

  #swapLocally(animalPair, swappedPoints) {
    this.annotation.swapProposedAnimals(animalPair);
    if (!arePointsEqual(swappedPoints, this.annotation.points)) this.#savePoints(swappedPoints);
    this.#evictCachedProposals();
  }

  /** Open a frame for undo or redo. Returns false, and drops its history, unless it still has `expectedPoints`. */
  async #openUnchangedFrame(frameKey, expectedPoints) {
    if (frameKey !== this.annotation.frameKey) await this.openFrame(frameKey);
    if (arePointsEqual(roundToFloat32(this.annotation.points), roundToFloat32(expectedPoints))) return true;
    this.#dropHistory(frameKey);
    this.#app.showToast("This frame has been changed elsewhere since, so the edit can't be taken back.");
    return false;
  }

  /** Drop the history of a frame that changed elsewhere, where an undo would revert somebody else's edit. */
  #dropHistory(frameKey) {
    this.#undoStack = this.#undoStack.filter((entry) => entry.frameKey !== frameKey);
    this.#redoStack = this.#redoStack.filter((entry) => entry.frameKey !== frameKey);
  }

  async #reloadFrame(frameKey) {
    this.#dropHistory(frameKey);
    if (this.annotation?.frameKey !== frameKey) {
      this.#cachedAnnotations.delete(frameKey);
      return;
    }
    const annotation = await FrameAnnotation.load(this.#app.callServer, frameKey);
    this.#cachedAnnotations.delete(frameKey); // Inserting it again makes it the last to be evicted.
    this.#cachedAnnotations.set(frameKey, annotation);
    await this.openFrame(frameKey);
  }

  async #loadAnnotation(frameKey) {
    if (!this.#cachedAnnotations.has(frameKey)) {
      const pendingLoad = this.#pendingLoads.get(frameKey) ?? FrameAnnotation.load(this.#app.callServer, frameKey);
      this.#pendingLoads.set(frameKey, pendingLoad);
      const loadedAnnotation = await pendingLoad.finally(() => this.#pendingLoads.delete(frameKey));
      if (!this.#cachedAnnotations.has(frameKey)) this.#cachedAnnotations.set(frameKey, loadedAnnotation);
    }
    const requestedAnnotation = this.#cachedAnnotations.get(frameKey);
    for (const annotation of this.#cachedAnnotations.values()) {
      const isCacheFull = this.#cachedAnnotations.size > MAX_CACHED_ANNOTATIONS;
      if (isCacheFull && annotation !== requestedAnnotation && this.#isEvictable(annotation)) {
        this.#cachedAnnotations.delete(annotation.frameKey);
      }
    }
    return requestedAnnotation;
  }

  #evictCachedProposals() {
    for (const annotation of this.#cachedAnnotations.values()) {
      if (this.#isEvictable(annotation)) this.#cachedAnnotations.delete(annotation.frameKey);
    }
    this.#pendingLoads.clear();
  }

  #isEvictable(annotation) {
    return annotation !== this.annotation && !this.saveQueue.hasPendingEdit(annotation);
  }
}

/** Whether the server's `frame` has a newer revision than `annotation`, or has become a holdout frame. */
function isStale(annotation, frame) {
  if (!frame) return false;
  return frame.revision_id > annotation.revisionId || (frame.is_holdout && !annotation.isHoldout);
}

function arePointsEqual(firstPoints, secondPoints) {
  return JSON.stringify(firstPoints) === JSON.stringify(secondPoints);
}

/** The server stores float32, so a reloaded frame equals the edit that was saved only at that precision. */
function roundToFloat32(points) {
  return points.map((point) => point.map(Math.fround));
}
