// The commands that change the open frame's points or the selection. They use no DOM.

import { Visibility } from "./annotation.js";
import { computeDistance } from "./geometry.js";

/** The distance to an animal that is not on the frame, which sorts after every real distance. */
const ABSENT_ANIMAL_DISTANCE = 1e9;

export class EditCommands {
  /** The slot that was last placed or marked absent on the open frame, or null. */
  lastPlacedSlot = null;
  #app;
  #editor;
  #clampToImage;

  /** `clampToImage([x, y])` returns the nearest position inside the displayed image. */
  constructor(app, editor, clampToImage) {
    this.#app = app;
    this.#editor = editor;
    this.#clampToImage = clampToImage;
  }

  /** Handle a click at `position` (null outside the image), on the marker of `clickedSlot` (null if on none). */
  placeOrSelectPoint(position, clickedSlot) {
    const { annotation, selectedSlot } = this.#editor;
    const canPlace = position !== null && selectedSlot !== null;
    // A keypoint with no position yet can be placed right beside another, without selecting that one.
    if (canPlace && (clickedSlot === null || annotation.getMarker(selectedSlot).x === null)) {
      this.#applyEditAndAdvance(annotation.withPointMoved(selectedSlot, position));
    } else {
      this.#editor.selectSlot(clickedSlot ?? selectedSlot);
    }
  }

  /** Move a dragged point and select it, unless the selected slot is still waiting for its label. */
  movePoint(slot, position) {
    const { annotation, selectedSlot } = this.#editor;
    const isPlacing = selectedSlot !== null && annotation.getMarker(selectedSlot).visibility === Visibility.UNLABELLED;
    this.#editor.applyEdit(annotation.withPointMoved(slot, position), isPlacing ? selectedSlot : slot);
  }

  nudgePoint(deltaX, deltaY) {
    const { annotation, selectedSlot } = this.#editor;
    // A click advances the selection to an empty slot, and then the user means the point that was just placed.
    const hasPosition = selectedSlot !== null && annotation.getMarker(selectedSlot).x !== null;
    const slot = hasPosition ? selectedSlot : this.lastPlacedSlot;
    if (slot === null) return;
    const { x, y } = annotation.getMarker(slot);
    if (x === null) return;
    this.#editor.applyEdit(annotation.withPointMoved(slot, this.#clampToImage([x + deltaX, y + deltaY])));
  }

  /** Select the next (`direction` 1) or previous (-1) slot, wrapping around. */
  selectAdjacentSlot(direction) {
    const { annotation, selectedSlot } = this.#editor;
    const slotCount = annotation.points.length;
    if (selectedSlot === null) {
      this.#editor.selectSlot(direction > 0 ? 0 : slotCount - 1);
    } else {
      this.#editor.selectSlot((selectedSlot + direction + slotCount) % slotCount);
    }
  }

  markPointAbsent() {
    const { annotation, selectedSlot } = this.#editor;
    if (this.#requireSelectedSlot()) this.#applyEditAndAdvance(annotation.withPointAbsent(selectedSlot));
  }

  toggleOcclusion() {
    const { annotation, selectedSlot } = this.#editor;
    if (this.#requireSelectedSlot()) this.#editor.applyEdit(annotation.withOcclusionToggled(selectedSlot));
  }

  clearPoint() {
    const { annotation, selectedSlot } = this.#editor;
    if (this.#requireSelectedSlot()) this.#editor.applyEdit(annotation.withPointCleared(selectedSlot));
  }

  markAllPointsAbsent() {
    this.#editor.applyEdit(this.#editor.annotation.withAllPointsAbsent(), null);
  }

  swapSides() {
    const { pairs } = this.#app.project;
    if (pairs.length === 0) {
      this.#app.showToast("There are no left–right pairs. Set them under Project.");
      return;
    }
    this.#editor.applyEdit(this.#editor.annotation.withSidesSwapped(pairs));
  }

  copyLastLabel() {
    const { annotation, lastLabelledAnnotation } = this.#editor;
    if (annotation.isHoldout) {
      this.#app.showToast("A check frame measures the model, so place its points yourself.");
    } else if (!lastLabelledAnnotation) {
      this.#app.showToast("There is no earlier frame with a label to copy.");
    } else {
      this.#editor.applyEdit(annotation.withPointsCopiedFrom(lastLabelledAnnotation), null);
    }
  }

  takeAlternativeLabel() {
    const { annotation } = this.#editor;
    if (annotation.alternativeLabels.length === 0) {
      this.#app.showToast("No other copy's label is waiting on this frame.");
      return;
    }
    this.#editor.applyEdit(annotation.rotateAlternativeLabels(), null);
  }

  /** Select the first keypoint of the next (`direction` 1) or previous (-1) animal, wrapping around. */
  selectAdjacentAnimal(direction) {
    const { annotation, selectedSlot } = this.#editor;
    if (selectedSlot === null) {
      this.#editor.selectSlot(0);
      return;
    }
    const slotCount = annotation.points.length;
    const firstSlot = (annotation.getAnimalIndex(selectedSlot) + direction) * annotation.keypointCount;
    this.#editor.selectSlot((firstSlot + slotCount) % slotCount);
  }

  /** Start labelling the first animal that is not on the frame. */
  addAnimal() {
    const { annotation } = this.#editor;
    const animalIndex = annotation.animalCenters.indexOf(null);
    if (animalIndex < 0) {
      this.#app.showToast("Every animal is on this frame already.");
      return;
    }
    annotation.discardProposal(animalIndex);
    this.#editor.applyEdit(annotation.withAnimalCleared(animalIndex), animalIndex * annotation.keypointCount);
  }

  /** Mark the selected animal as absent, and select the next empty slot of another animal. */
  removeAnimal() {
    const { annotation, selectedSlot } = this.#editor;
    if (selectedSlot === null) {
      this.#app.showToast("Select the animal first: click one of its points, or press Tab.");
      return;
    }
    const animalIndex = annotation.getAnimalIndex(selectedSlot);
    const lastSlotOfAnimal = (animalIndex + 1) * annotation.keypointCount - 1;
    const emptySlot = annotation.findNextEmptySlot(lastSlotOfAnimal);
    const isOtherAnimal = emptySlot !== null && annotation.getAnimalIndex(emptySlot) !== animalIndex;
    this.#editor.applyEdit(annotation.withAnimalAbsent(animalIndex), isOtherAnimal ? emptySlot : null);
  }

  /** Swap the selected animal with `otherAnimal`. Where either is null, choose the nearest. */
  async swapAnimals(otherAnimal = null) {
    const { annotation, selectedSlot } = this.#editor;
    const selectedAnimal = selectedSlot === null ? null : annotation.getAnimalIndex(selectedSlot);
    const animalPair = findNearestPair(annotation.animalCenters, selectedAnimal, otherAnimal);
    if (!animalPair) {
      this.#app.showToast("Select another animal to swap this one with.");
      return;
    }
    const hasTracks = await this.#editor.swapAnimals(animalPair);
    const names = animalPair.map((animalIndex) => this.#app.project.animals[animalIndex]).join(" and ");
    const scope = hasTracks ? "from here on" : "on this frame alone, as the active run has no tracks for it";
    this.#app.showToast(`${names} are swapped ${scope}.`);
  }

  /** Return whether a slot is selected, and tell the user to select one if not. */
  #requireSelectedSlot() {
    if (this.#editor.selectedSlot !== null) return true;
    this.#app.showToast("Select a keypoint first: click it, or press E.");
    return false;
  }

  /** Apply an edit of the selected slot, and select the next empty slot, if there is one. */
  #applyEditAndAdvance(points) {
    const { annotation, selectedSlot } = this.#editor;
    this.lastPlacedSlot = selectedSlot;
    const emptySlot = annotation.findNextEmptySlot(selectedSlot);
    this.#editor.applyEdit(points, emptySlot === selectedSlot ? null : emptySlot);
  }
}

/** Return the indices of the two nearest `centers`, or null. `firstIndex` and `secondIndex` are fixed unless null. */
function findNearestPair(centers, firstIndex, secondIndex) {
  const allIndices = [...centers.keys()];
  const firstCandidates = firstIndex === null ? allIndices : [firstIndex];
  const secondCandidates = secondIndex === null ? allIndices : [secondIndex];
  let nearestPair = null;
  let minDistance = Infinity;
  for (const first of firstCandidates) {
    for (const second of secondCandidates) {
      const areBothPresent = centers[first] && centers[second];
      const distance = areBothPresent ? computeDistance(centers[first], centers[second]) : ABSENT_ANIMAL_DISTANCE;
      if (first !== second && distance < minDistance) {
        nearestPair = [first, second];
        minDistance = distance;
      }
    }
  }
  return nearestPair;
}
