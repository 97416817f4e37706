// A summary of the proposal model: which model it is, its accuracy, and whether more labels still lower its error.

import { createElement, formatCount } from "./dom.js";

const TREND_MESSAGES = {
  improving: "More labels are still lowering the error.",
  flat: "The latest labels hardly lowered the error: more of the same will add little.",
  unclear: "It is too early to tell whether more labels help.",
};

/** Return paragraphs for `status`, which is a reply of the `poll_status` handler. */
export function createModelSummary(status) {
  const model = status.proposal_model;
  const lines = [model ? `Proposals come from ${model.title}.` : "Proposals begin after a few labelled frames."];
  if (status.is_training_proposal_model) lines.push("Learning from your labels…");
  if (status.proposal_training_error) lines.push(`The quick model failed: ${status.proposal_training_error}`);
  if (status.assessment) lines.push(...formatAssessment(status.assessment));
  return lines.map((line) => createElement("p", {}, line));
}

function formatAssessment({ frame_count: frameCount, error_px: errorPx, interval, trend }) {
  if (!interval) return [`Measuring its error takes 3 check frames; it has ${frameCount}.`];
  const [lowerBound, upperBound] = interval.map((bound) => bound.toFixed(1));
  const frames = formatCount(frameCount, "check frame");
  return [
    `Mean error ${errorPx.toFixed(1)} px (90% interval ${lowerBound} to ${upperBound}), on ${frames}.`,
    TREND_MESSAGES[trend],
  ];
}
