// One frame's label, with the model's proposal as a separate layer below it. The proposal shows only where there is
// no label, so a new proposal never moves a point that the user has edited.
//
// slot:   the index of one keypoint of one animal, animalIndex * keypointCount + keypointIndex.
// point:  the label of a slot, [x, y, visibility, source]. x and y are frame pixels, or null.
// marker: what is displayed for a slot, which is its label or else its proposal.
//
// The methods named "with..." return a new list of points, to pass to `Editor.applyEdit`.

import { fetchFrameImage } from "./frames.js";

// The values are those of the enums in posessl/structures/labels.py.
export const Visibility = Object.freeze({ UNLABELLED: 0, ABSENT: 1, OCCLUDED: 2, VISIBLE: 3 });
export const Source = Object.freeze({ NONE: 0, ACCEPTED: 2, PLACED: 3 });

/** A keypoint that the model did not find is proposed as absent only up to this confidence. */
const MAX_ABSENT_CONFIDENCE = 0.005;
const UNLABELLED_POINT = [null, null, Visibility.UNLABELLED, Source.NONE];
const ABSENT_POINT = [null, null, Visibility.ABSENT, Source.PLACED];

export function isLabelled([, , visibility]) {
  return visibility !== Visibility.UNLABELLED;
}

export class FrameAnnotation {
  static async load(callServer, frameKey) {
    const [reply, image] = await Promise.all([
      callServer("load_frame", { frame_key: frameKey }),
      fetchFrameImage(frameKey),
    ]);
    return new FrameAnnotation(frameKey, image, reply);
  }

  /** `reply` is the reply of the `load_frame` handler. */
  constructor(frameKey, image, reply) {
    /** Identifies this copy of the frame in the save queue, where other tabs' edits of it may also be. */
    this.instanceId = `${Math.random()}`;
    this.frameKey = frameKey;
    this.image = image;
    this.name = reply.name;
    this.revisionId = reply.revision_id;
    this.isHoldout = reply.is_holdout;
    this.keypointIds = reply.keypoint_ids;
    this.sceneKeypointIndices = reply.scene_keypoint_indices;
    this.points = reply.points;
    /** The authors of the conflicting labels from other copies of the project. An edit resolves the conflict. */
    this.conflictAuthors = reply.conflicting_labels.map(({ author }) => author);
    /** The points of those labels, which stay available after the conflict is resolved. */
    this.alternativeLabels = reply.conflicting_labels.map(({ points }) => points);
    this.setProposal(reply);
  }

  /** Take the proposal, which is null or [x, y, confidence] for each slot, from a reply of `load_frame`. */
  setProposal(reply) {
    this.proposal = reply.proposal;
    this.proposedKeypointIds = reply.proposed_keypoint_ids;
  }

  get keypointCount() {
    return this.keypointIds.length;
  }

  get hasLabelledPoints() {
    return this.points.some(isLabelled);
  }

  get hasConflict() {
    return this.conflictAuthors.length > 0;
  }

  get markers() {
    return this.points.map((_, slot) => this.getMarker(slot));
  }

  /** The [x, y] positions at which alternative labels differ from this label. */
  get conflictPositions() {
    return this.points
      .map((_, slot) => this.findConflictingPoint(slot))
      .filter((point) => point && point[0] !== null)
      .map(([x, y]) => [x, y]);
  }

  /** The mean [x, y] of each animal's markers, or null for an animal with no positions. */
  get animalCenters() {
    const markers = this.markers;
    return Array.from({ length: markers.length / this.keypointCount }, (_, animalIndex) => {
      const animalMarkers = markers.filter(({ x }, slot) => x !== null && this.#belongsToAnimal(slot, animalIndex));
      if (animalMarkers.length === 0) return null;
      const computeMean = (axis) => animalMarkers.reduce((sum, marker) => sum + marker[axis], 0) / animalMarkers.length;
      return [computeMean("x"), computeMean("y")];
    });
  }

  /** Whether this annotation has exactly the project's `keypoints`, in the same order. */
  matchesKeypoints(keypoints) {
    return String(this.keypointIds) === String(keypoints.map(({ id }) => id));
  }

  getAnimalIndex(slot) {
    return Math.floor(slot / this.keypointCount);
  }

  getMarker(slot) {
    const [x, y, visibility, source] = this.points[slot];
    const proposedMarker = visibility === Visibility.UNLABELLED ? this.#getProposedMarker(slot) : null;
    return proposedMarker ?? { x, y, visibility, source, isProposed: false };
  }

  /** Return the first alternative label's point for `slot` that differs in position or visibility, if any. */
  findConflictingPoint(slot) {
    const serialize = ([x, y, visibility]) => String([x, y, visibility]);
    return this.alternativeLabels
      .map((points) => points[slot])
      .find((point) => serialize(point) !== serialize(this.points[slot]));
  }

  /** Return the first slot after `previousSlot`, wrapping around, with neither a label nor a proposal; or null. */
  findNextEmptySlot(previousSlot = -1) {
    const slots = this.points.map((_, offset) => (previousSlot + 1 + offset) % this.points.length);
    return slots.find((slot) => this.getMarker(slot).visibility === Visibility.UNLABELLED) ?? null;
  }

  /** Drop the proposal that an animal is absent, so that the editor selects its keypoints one by one. */
  discardProposal(animalIndex) {
    this.proposal &&= this.#fillAnimal(this.proposal, animalIndex, null);
  }

  /** Return the first alternative label, and make the current label the last alternative. */
  rotateAlternativeLabels() {
    const points = this.alternativeLabels.shift();
    this.alternativeLabels.push(this.points);
    return points;
  }

  swapProposedAnimals(animalPair) {
    this.proposal &&= this.#swapAnimals(this.proposal, animalPair);
  }

  withPointMoved(slot, [x, y]) {
    const [, , oldVisibility] = this.points[slot];
    const visibility = oldVisibility === Visibility.OCCLUDED ? Visibility.OCCLUDED : Visibility.VISIBLE;
    return this.points.with(slot, [x, y, visibility, Source.PLACED]);
  }

  withPointAbsent(slot) {
    return this.points.with(slot, ABSENT_POINT);
  }

  withOcclusionToggled(slot) {
    const { x, y, visibility, source } = this.getMarker(slot);
    if (x === null) return this.points;
    const newVisibility = visibility === Visibility.OCCLUDED ? Visibility.VISIBLE : Visibility.OCCLUDED;
    return this.points.with(slot, [x, y, newVisibility, source]);
  }

  withPointCleared(slot) {
    return this.points.with(slot, UNLABELLED_POINT);
  }

  withAllPointsAbsent() {
    return this.points.map(() => ABSENT_POINT);
  }

  withAnimalAbsent(animalIndex) {
    return this.#fillAnimal(this.points, animalIndex, ABSENT_POINT);
  }

  withAnimalCleared(animalIndex) {
    return this.#fillAnimal(this.points, animalIndex, UNLABELLED_POINT);
  }

  withAnimalsSwapped(animalPair) {
    return this.#swapAnimals(this.points, animalPair);
  }

  withProposalAccepted() {
    return this.markers.map(({ x, y, visibility, source }) => [x, y, visibility, source]);
  }

  /** Swap each [left, right] pair of keypoint indices in every animal, accepting the proposal for those keypoints. */
  withSidesSwapped(symmetricPairs) {
    const points = [...this.points];
    const acceptedPoints = this.withProposalAccepted();
    for (let firstSlot = 0; firstSlot < points.length; firstSlot += this.keypointCount) {
      for (const [left, right] of symmetricPairs) {
        points[firstSlot + left] = acceptedPoints[firstSlot + right];
        points[firstSlot + right] = acceptedPoints[firstSlot + left];
      }
    }
    return points;
  }

  withPointsCopiedFrom(annotation) {
    return this.points.map((point, slot) => (isLabelled(annotation.points[slot]) ? annotation.points[slot] : point));
  }

  #getProposedMarker(slot) {
    const keypointId = this.keypointIds[slot % this.keypointCount];
    if (!this.proposedKeypointIds.includes(keypointId) || !this.proposal?.[slot]) return null;
    const [x, y, confidence] = this.proposal[slot];
    // A keypoint that the model merely fails to find must not get labelled as absent.
    if (x === null && confidence > MAX_ABSENT_CONFIDENCE) return null;
    const visibility = x === null ? Visibility.ABSENT : Visibility.VISIBLE;
    return { x, y, visibility, source: Source.ACCEPTED, isProposed: true, confidence };
  }

  /** A scene keypoint is stored with an animal's keypoints, but belongs to no animal. */
  #belongsToAnimal(slot, animalIndex) {
    return this.getAnimalIndex(slot) === animalIndex && !this.sceneKeypointIndices.includes(slot % this.keypointCount);
  }

  #fillAnimal(valuesBySlot, animalIndex, fillValue) {
    return valuesBySlot.map((value, slot) => (this.#belongsToAnimal(slot, animalIndex) ? fillValue : value));
  }

  #swapAnimals(valuesBySlot, [firstAnimal, secondAnimal]) {
    const offset = (secondAnimal - firstAnimal) * this.keypointCount;
    return valuesBySlot.map((value, slot) => {
      if (this.#belongsToAnimal(slot, firstAnimal)) return valuesBySlot[slot + offset];
      if (this.#belongsToAnimal(slot, secondAnimal)) return valuesBySlot[slot - offset];
      return value;
    });
  }
}
