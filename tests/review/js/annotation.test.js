import assert from "node:assert/strict";
import { test } from "node:test";
import { ABSENT, createAcceptedPoint, createAnnotation, createPlacedPoint, UNLABELLED } from "./support.js";

test("accepting a proposal fills only the slots that have no label", () => {
  const annotation = createAnnotation({
    points: [createPlacedPoint(1, 2), UNLABELLED],
    proposal: [
      [10, 20, 0.9],
      [30, 40, 0.8],
    ],
  });
  assert.deepEqual(annotation.withProposalAccepted(), [createPlacedPoint(1, 2), createAcceptedPoint(30, 40)]);
});

test("a keypoint that the model did not find is proposed as absent only at a very low confidence", () => {
  const annotation = createAnnotation({
    proposal: [
      [null, null, 0.001],
      [null, null, 0.2],
    ],
  });
  assert.deepEqual(annotation.withProposalAccepted(), [[null, null, 1, 2], UNLABELLED]);
  assert.equal(annotation.findNextEmptySlot(), 1);
});

test("a keypoint that the model does not know has no proposal", () => {
  const annotation = createAnnotation({
    proposal: [
      [null, null, 0],
      [30, 40, 0.8],
    ],
    proposed_keypoint_ids: [2],
  });
  assert.deepEqual(annotation.withProposalAccepted(), [UNLABELLED, createAcceptedPoint(30, 40)]);
});

test("an occluded point stays occluded when it moves", () => {
  const annotation = createAnnotation({ points: [createPlacedPoint(1, 2), UNLABELLED] });
  annotation.points = annotation.withOcclusionToggled(0);
  assert.deepEqual(annotation.withPointMoved(0, [3, 4]), [[3, 4, 2, 3], UNLABELLED]);
});

test("a scene keypoint is not swapped, removed or averaged with its animal", () => {
  const [firstNose, feeder, secondNose] = [createPlacedPoint(1, 1), createPlacedPoint(50, 50), createPlacedPoint(9, 9)];
  const annotation = createAnnotation({
    points: [firstNose, feeder, secondNose, UNLABELLED],
    scene_keypoint_indices: [1],
  });
  assert.deepEqual(annotation.withAnimalsSwapped([1, 0]), [secondNose, feeder, firstNose, UNLABELLED]);
  assert.deepEqual(annotation.withAnimalAbsent(0), [ABSENT, feeder, secondNose, UNLABELLED]);
  assert.deepEqual(annotation.animalCenters, [
    [1, 1],
    [9, 9],
  ]);
});

test("only the points of a conflicting label that differ in more than their source are marked", () => {
  const annotation = createAnnotation({
    points: [createPlacedPoint(1, 2), createPlacedPoint(3, 4)],
    conflicting_labels: [{ author: "ada", points: [createAcceptedPoint(1, 2), createPlacedPoint(5, 6)] }],
  });
  assert.deepEqual(annotation.conflictPositions, [[5, 6]]);
});
