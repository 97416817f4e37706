import assert from "node:assert/strict";
import { test } from "node:test";
import { ABSENT, createAcceptedPoint, createPlacedPoint, flushPromises, openEditor, UNLABELLED } from "./support.js";

const KEYPOINTS = [{ id: 1 }, { id: 2 }];

/** Return the points of animals with two keypoints each, at the given x coordinates. */
function createAnimals(...xValues) {
  return xValues.flatMap((x) => [createPlacedPoint(x, 0), createPlacedPoint(x, 10)]);
}

/** Open enough other frames that the earlier ones leave the editor's cache. */
async function evictCachedFrames(editor) {
  await flushPromises();
  for (let frameIndex = 100; frameIndex < 120; frameIndex++) await editor.openFrame(`clip-${frameIndex}`);
}

test("clicks place the keypoints in order, even on top of another point, and each is saved", async () => {
  const { editor, commands, server } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  assert.equal(editor.selectedSlot, 1);
  commands.placeOrSelectPoint([2, 3], 0);
  assert.equal(editor.selectedSlot, null);
  await flushPromises();
  assert.deepEqual(server.frames["clip-0"].points, [createPlacedPoint(1, 2), createPlacedPoint(2, 3)]);
  assert.equal(editor.annotation.revisionId, server.frames["clip-0"].revision_id);
});

test("a nudge after a click moves the point that was just placed", async () => {
  const { editor, commands } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  commands.nudgePoint(5, 0);
  assert.deepEqual(editor.annotation.points, [createPlacedPoint(6, 2), UNLABELLED]);
});

test("an edit that changes nothing is not saved", async () => {
  const { commands, server } = await openEditor();
  commands.clearPoint();
  assert.deepEqual(server.listCalls("save_frame"), []);
});

test("undo and redo restore the points and the selection, and a new edit clears the redo history", async () => {
  const { editor, commands } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  await editor.undo();
  assert.deepEqual(editor.annotation.points, [UNLABELLED, UNLABELLED]);
  assert.equal(editor.selectedSlot, 0);
  await editor.redo();
  assert.deepEqual(editor.annotation.points, [createPlacedPoint(1, 2), UNLABELLED]);
  await editor.undo();
  commands.markPointAbsent();
  await editor.redo();
  assert.deepEqual(editor.annotation.points, [ABSENT, UNLABELLED]);
});

test("undo returns to the frame of the edit, even after it was reloaded as float32", async () => {
  const { editor, commands, server } = await openEditor();
  commands.placeOrSelectPoint([0.1, 0.2], null);
  await evictCachedFrames(editor);
  await editor.undo();
  assert.equal(server.listCalls("load_frame").at(-1).frame_key, "clip-0");
  assert.equal(editor.annotation.frameKey, "clip-0");
  assert.deepEqual(editor.annotation.points, [UNLABELLED, UNLABELLED]);
});

test("undo does not revert an edit that was made elsewhere", async () => {
  const { editor, commands, server, toasts } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  await evictCachedFrames(editor);
  server.frames["clip-0"].points = createAnimals(50);
  await editor.undo();
  assert.deepEqual(editor.annotation.points, createAnimals(50));
  assert.match(toasts.join(), /changed elsewhere/);
});

test("actions run in order, and an error is shown without stopping later ones", async () => {
  const { editor, commands, server, toasts } = await openEditor();
  editor.enqueueAction(() => editor.openFrame("clip-1"));
  editor.enqueueAction(() => Promise.reject(new Error("The video is offline.")));
  await editor.enqueueAction(() => commands.markAllPointsAbsent());
  assert.deepEqual(
    server.listCalls("save_frame").map((call) => call.frame_key),
    ["clip-1"],
  );
  assert.deepEqual(toasts, ["The video is offline."]);
});

test("a prefetched frame is loaded once", async () => {
  const { editor, server } = await openEditor();
  editor.prefetchFrames(["clip-1"]);
  await editor.openFrame("clip-1");
  assert.deepEqual(server.listCalls("load_frame"), [{ frame_key: "clip-0" }, { frame_key: "clip-1" }]);
});

test("a frame with a newer revision on the server is reloaded", async () => {
  const { editor, server } = await openEditor();
  server.frames["clip-0"] = { points: createAnimals(50), revision_id: 3 };
  await editor.syncWithProject({ keypoints: KEYPOINTS, frames: [{ key: "clip-0", revision_id: 3 }] });
  assert.deepEqual(editor.annotation.points, createAnimals(50));
});

test("a frame with a pending edit is not reloaded", async () => {
  const { editor, commands, server } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  await editor.syncWithProject({ keypoints: KEYPOINTS, frames: [{ key: "clip-0", revision_id: 3 }] });
  assert.equal(server.listCalls("load_frame").length, 1);
});

test("a change of keypoints reloads the frame and clears the history", async () => {
  const { editor, commands, server } = await openEditor();
  commands.placeOrSelectPoint([1, 2], null);
  await flushPromises();
  server.frames["clip-0"] = { keypoint_ids: [1], points: [createPlacedPoint(1, 2)] };
  await editor.syncWithProject({ keypoints: [{ id: 1 }], frames: [] });
  await editor.undo();
  assert.deepEqual(editor.annotation.points, [createPlacedPoint(1, 2)]);
});

test("a new model's proposal appears only on a frame with no label and no proposal", async () => {
  const proposal = [
    [10, 20, 0.9],
    [30, 40, 0.9],
  ];
  const { editor, commands, server } = await openEditor();
  server.frames["clip-0"] = { proposal };
  await editor.refreshProposals();
  assert.deepEqual(editor.annotation.withProposalAccepted(), [
    createAcceptedPoint(10, 20),
    createAcceptedPoint(30, 40),
  ]);

  server.frames["clip-0"] = { proposal: proposal.toReversed() };
  await editor.refreshProposals();
  assert.deepEqual(editor.annotation.proposal, proposal);

  await editor.openFrame("clip-1");
  commands.placeOrSelectPoint([1, 2], null);
  server.frames["clip-1"] = { proposal };
  await editor.refreshProposals();
  assert.equal(editor.annotation.proposal, null);
});

test("the last label can be copied, but not to a holdout frame", async () => {
  const { editor, commands, toasts } = await openEditor({
    "clip-0": { points: createAnimals(5) },
    "clip-1": { is_holdout: true },
  });
  await editor.openFrame("clip-1");
  commands.copyLastLabel();
  assert.deepEqual(editor.annotation.points, [UNLABELLED, UNLABELLED]);
  assert.match(toasts.join(), /check frame/);
  await editor.openFrame("clip-2");
  commands.copyLastLabel();
  assert.deepEqual(editor.annotation.points, createAnimals(5));
});

test("taking the alternative label resolves a conflict, and taking it again switches back", async () => {
  const { editor, commands } = await openEditor({
    "clip-0": { points: createAnimals(5), conflicting_labels: [{ author: "ada", points: createAnimals(8) }] },
  });
  commands.takeAlternativeLabel();
  assert.deepEqual(editor.annotation.points, createAnimals(8));
  assert.equal(editor.annotation.hasConflict, false);
  commands.takeAlternativeLabel();
  assert.deepEqual(editor.annotation.points, createAnimals(5));
});

test("the two nearest animals are swapped, and undo removes the swap from the server", async () => {
  const { editor, commands, server, toasts } = await openEditor({ "clip-0": { points: createAnimals(0, 100, 110) } });
  await commands.swapAnimals();
  assert.deepEqual(editor.annotation.points, createAnimals(0, 110, 100));
  assert.deepEqual(server.listCalls("swap_animals"), [{ frame_key: "clip-0", first_animal: 1, second_animal: 2 }]);
  assert.deepEqual(toasts, ["b and c are swapped from here on."]);
  await editor.undo();
  assert.deepEqual(editor.annotation.points, createAnimals(0, 100, 110));
  assert.deepEqual(server.listCalls("remove_swap"), [{ swap_id: server.swapId }]);
});

test("without tracks, the selected animal is swapped on this frame alone", async () => {
  const { editor, commands, server, toasts } = await openEditor({ "clip-0": { points: createAnimals(0, 100, 110) } });
  server.swapId = null;
  editor.selectSlot(0);
  await commands.swapAnimals();
  assert.deepEqual(editor.annotation.points, createAnimals(100, 0, 110));
  assert.match(toasts.join(), /a and b are swapped on this frame alone/);
  await editor.undo();
  assert.deepEqual(server.listCalls("remove_swap"), []);
});
