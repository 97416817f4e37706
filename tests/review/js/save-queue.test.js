import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { ServerError } from "../../../posessl/review/static/rpc-client.js";
import { SaveQueue } from "../../../posessl/review/static/save-queue.js";
import { createAnnotation, createPlacedPoint, flushPromises, installBrowserGlobals, UNLABELLED } from "./support.js";

// Written by release c0ba122 for the project /data/study, with one edit in flight and another one queued.
const RELEASED_KEY = "posessl:/data/study:0.5";
const RELEASED_VALUE =
  '[{"token":"0.25","place":"3f9a-7","name":"clip.mp4 #7","ids":[1,2],"points":[[10.5,20,3,3],[null,null,0,0]],' +
  '"base":4,"tried":true},{"token":"0.75","place":"stills-2","name":"a.png","ids":[1,2],' +
  '"points":[[null,null,1,3],[5,6,2,2]],"base":0}]';
const RETRY_DELAY_MS = 1000;

let windowTarget;

beforeEach((context) => {
  windowTarget = installBrowserGlobals();
  context.mock.timers.enable({ apis: ["setTimeout"] });
});

/** Create a queue whose requests stay pending until the test resolves or rejects them. */
function createQueue({ shouldOverwrite = false } = {}) {
  const requests = [];
  const events = [];
  const callServer = (handlerName, parameters) => {
    assert.equal(handlerName, "save_frame");
    requests.push({ parameters, ...Promise.withResolvers() });
    return requests.at(-1).promise;
  };
  const queue = new SaveQueue(callServer, "/data/study", {
    onChange: () => {},
    onSaved: (edit, revisionId) => events.push(["saved", edit.frameKey, revisionId]),
    onDiscarded: (edit) => events.push(["discarded", edit.frameKey]),
    confirmOverwrite: async () => shouldOverwrite,
  });
  const sendReply = async (reply) => {
    requests.at(-1).resolve(reply);
    await flushPromises();
  };
  const failRequest = async (error) => {
    requests.at(-1).reject(error);
    await flushPromises();
  };
  return { queue, requests, events, sendReply, failRequest };
}

function enqueuePoint(queue, annotation, x) {
  annotation.points = [createPlacedPoint(x, 0), UNLABELLED];
  queue.enqueueEdit(annotation);
}

/** Return [x of the first point, base revision] for each request. */
function summarizeRequests(requests) {
  return requests.map(({ parameters }) => [parameters.points[0][0], parameters.base_revision_id]);
}

test("pending edits are stored in the released format", () => {
  const { queue } = createQueue();
  const first = createAnnotation(
    { name: "clip.mp4 #7", revision_id: 4, points: [[10.5, 20, 3, 3], UNLABELLED] },
    "3f9a-7",
  );
  first.instanceId = "0.25";
  const second = createAnnotation(
    {
      name: "a.png",
      points: [
        [null, null, 1, 3],
        [5, 6, 2, 2],
      ],
    },
    "stills-2",
  );
  second.instanceId = "0.75";
  queue.enqueueEdit(first);
  queue.enqueueEdit(second);
  assert.match(Object.keys(localStorage).join(), /^posessl:\/data\/study:[\d.e-]+$/);
  assert.deepEqual(Object.values(localStorage), [RELEASED_VALUE]);
});

test("edits that the release left in localStorage are sent, and those of other projects stay", async () => {
  localStorage.setItem(RELEASED_KEY, RELEASED_VALUE);
  localStorage.setItem("posessl:/data/study2:0.5", RELEASED_VALUE);
  const { requests, sendReply } = createQueue();
  assert.deepEqual(Object.values(localStorage), [RELEASED_VALUE, RELEASED_VALUE]);
  assert.equal(localStorage.getItem(RELEASED_KEY), null);
  await flushPromises();
  await sendReply({ revision_id: 5 });
  await sendReply({ revision_id: 6 });
  assert.deepEqual(requests[0].parameters, {
    project_directory: "/data/study",
    frame_key: "3f9a-7",
    keypoint_ids: [1, 2],
    points: [[10.5, 20, 3, 3], UNLABELLED],
    base_revision_id: 4,
  });
  assert.equal(requests[1].parameters.frame_key, "stills-2");
  assert.deepEqual(Object.keys(localStorage), ["posessl:/data/study2:0.5"]);
});

test("an edit is pending, and blocks unloading the page, until the server confirms it", async () => {
  const { queue, events, sendReply } = createQueue();
  const isUnloadAllowed = () => windowTarget.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const annotation = createAnnotation();
  enqueuePoint(queue, annotation, 1);
  assert.equal(queue.hasPendingEdit(annotation), true);
  assert.equal(isUnloadAllowed(), false);
  await sendReply({ revision_id: 9 });
  assert.equal(queue.hasPendingEdit(annotation), false);
  assert.equal(isUnloadAllowed(), true);
  assert.deepEqual(events, [["saved", "clip-0", 9]]);
});

test("unsent edits of a frame are coalesced, and rebased on the one that was in flight", async () => {
  const { queue, requests, sendReply } = createQueue();
  const annotation = createAnnotation();
  for (const x of [1, 2, 3]) enqueuePoint(queue, annotation, x);
  assert.equal(queue.pendingCount, 2);
  await sendReply({ revision_id: 9 });
  assert.deepEqual(summarizeRequests(requests), [
    [1, 0],
    [3, 9],
  ]);
});

test("after a connection error the edit is sent again unchanged", async (context) => {
  const { queue, requests, failRequest } = createQueue();
  const annotation = createAnnotation();
  enqueuePoint(queue, annotation, 1);
  await failRequest(new Error("The server does not answer."));
  enqueuePoint(queue, annotation, 2);
  assert.equal(requests.length, 1);
  context.mock.timers.tick(RETRY_DELAY_MS);
  await flushPromises();
  assert.deepEqual(summarizeRequests(requests), [
    [1, 0],
    [1, 0],
  ]);
  assert.equal(queue.errorMessage, "");
});

test("a rejected edit is reported and kept, and does not block other frames", async (context) => {
  const { queue, requests, sendReply, failRequest } = createQueue();
  enqueuePoint(queue, createAnnotation({}, "clip-0"), 1);
  enqueuePoint(queue, createAnnotation({}, "clip-1"), 2);
  await failRequest(new ServerError("The disk is full."));
  assert.equal(queue.errorMessage, "clip.mp4 #0: The disk is full.");
  context.mock.timers.tick(RETRY_DELAY_MS);
  await flushPromises();
  await sendReply({ revision_id: 9 });
  assert.deepEqual(
    requests.map(({ parameters }) => parameters.frame_key),
    ["clip-0", "clip-1", "clip-0"],
  );
});

test("overwriting after a conflict sends the edit again on the server's revision", async () => {
  const { queue, requests, sendReply } = createQueue({ shouldOverwrite: true });
  enqueuePoint(queue, createAnnotation(), 1);
  await sendReply({ conflicting_revision_id: 8 });
  assert.deepEqual(summarizeRequests(requests), [
    [1, 0],
    [1, 8],
  ]);
});

test("declining to overwrite discards every edit of that frame", async () => {
  const { queue, requests, events, sendReply } = createQueue({ shouldOverwrite: false });
  const annotation = createAnnotation();
  for (const x of [1, 2]) enqueuePoint(queue, annotation, x);
  await sendReply({ conflicting_revision_id: 8 });
  assert.equal(requests.length, 1);
  assert.deepEqual(events, [["discarded", "clip-0"]]);
  assert.deepEqual(Object.keys(localStorage), []);
});
