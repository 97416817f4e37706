// Frame keys, and fetching the image of a frame. A frame key is the string "RECORDING_ID-FRAME_INDEX".

import { ServerError } from "./rpc-client.js";

const STILLS_ID = "stills";
const PLAYBACK_PREFETCH_COUNT = 48;

export function formatFrameKey(recordingId, frameIndex) {
  return `${recordingId}-${frameIndex}`;
}

/** `recordingId` is null for a still image, which has no neighboring frames. */
export function parseFrameKey(frameKey) {
  const [recordingId, frameIndex] = frameKey.split("-");
  return { recordingId: recordingId === STILLS_ID ? null : recordingId, frameIndex: Number(frameIndex) };
}

/** Fetch a lossless image, for labelling. */
export function fetchFrameImage(frameKey) {
  return fetchBitmap(`${frameKey}.png`);
}

/** Fetch a JPEG, which is faster to encode, and have the server decode the following frames. */
export function fetchPlaybackImage(frameKey) {
  return fetchBitmap(`${frameKey}.jpg?prefetch_count=${PLAYBACK_PREFETCH_COUNT}`);
}

/** Fetch the full frame of the video, which includes all of its regions. */
export function fetchFullFrameImage(frameKey) {
  return fetchBitmap(`${frameKey}.jpg?full_frame=true`);
}

async function fetchBitmap(relativeUrl) {
  const response = await fetch(`/posessl/frame/${relativeUrl}`);
  if (!response.ok) throw new ServerError(await response.text());
  return createImageBitmap(await response.blob());
}
