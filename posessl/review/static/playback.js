// Playback of a recording with the model's predictions, in real time or as fast as its frames arrive.

import { fetchPlaybackImage, formatFrameKey } from "./frames.js";
import { sleep } from "./timers.js";

const PREFETCHED_IMAGE_COUNT = 10;
/** After a stall, playback catches up on at most this much lost time. */
const MAX_LAG_MS = 200;

/**
 * Play the frames after `startIndex`, and return the index of the last one that was displayed.
 *
 * `onFrame({ image, positions, frameIndex })` displays a frame; `positions` has [x, y] for each slot, and is empty if
 * there are no predictions. Playback stops when `isPlaying()` returns false.
 */
export async function playRecording(callServer, recording, startIndex, { onFrame, isPlaying }) {
  const requestChunk = (index) => callServer("load_playback_chunk", { recording_id: recording.id, start_index: index });
  const imageRequests = new Map();
  let displayedIndex = startIndex;
  let deadlineMs = performance.now();
  let previousTime = null;
  let chunkStart = startIndex + 1;
  let chunkRequest = requestChunk(chunkStart);

  while (chunkStart < recording.frame_count) {
    const { times, positions } = await chunkRequest;
    if (times.length === 0) break;
    chunkRequest = requestChunk(chunkStart + times.length);
    chunkRequest.catch(() => {}); // The next iteration awaits it, unless playback has stopped.

    for (const [offset, time] of times.entries()) {
      const frameIndex = chunkStart + offset;
      prefetchImages(imageRequests, recording, frameIndex);
      const image = await imageRequests.get(frameIndex);
      imageRequests.delete(frameIndex);

      const frameDurationMs = 1000 * (time - (previousTime ?? time));
      previousTime = time;
      deadlineMs = Math.max(deadlineMs + frameDurationMs, performance.now() - MAX_LAG_MS);
      await sleep(deadlineMs - performance.now());
      if (!isPlaying()) return displayedIndex;
      if (image) {
        displayedIndex = frameIndex;
        onFrame({ image, positions: positions?.[offset] ?? [], frameIndex });
      }
    }
    chunkStart += times.length;
  }
  return displayedIndex;
}

/** Add the missing requests from `startIndex` on to `imageRequests`. A request that fails resolves to null. */
function prefetchImages(imageRequests, recording, startIndex) {
  const endIndex = Math.min(startIndex + PREFETCHED_IMAGE_COUNT, recording.frame_count);
  for (let frameIndex = startIndex; frameIndex < endIndex; frameIndex++) {
    if (imageRequests.has(frameIndex)) continue;
    const request = fetchPlaybackImage(formatFrameKey(recording.id, frameIndex)).catch(() => null);
    imageRequests.set(frameIndex, request);
  }
}
