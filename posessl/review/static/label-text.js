// The status texts of the label view.

import { Source, Visibility } from "./annotation.js";

/** Describe a marker in a word or two, for the keypoint list. */
export function formatMarkerStatus({ visibility, source, isProposed, confidence }) {
  if (isProposed) return visibility === Visibility.ABSENT ? "model: hidden" : `model ${Math.round(100 * confidence)}%`;
  switch (visibility) {
    case Visibility.ABSENT:
      return "hidden";
    case Visibility.OCCLUDED:
      return "covered";
    case Visibility.VISIBLE:
      return source === Source.ACCEPTED ? "accepted" : "placed";
    default:
      return "";
  }
}

/** Tell the user what to do next. `markers` are those of `annotation`, each with its display `name`. */
export function formatHint(annotation, markers, selectedSlot) {
  if (annotation.hasConflict) {
    const authors = annotation.conflictAuthors.join(" and ");
    const conflictingMarkers = markers.filter((_, slot) => annotation.findConflictingPoint(slot));
    return `${authors} has another ${joinNames(conflictingMarkers)} (×). T takes theirs; Enter keeps these.`;
  }
  if (markers[selectedSlot]?.x === null) {
    const holdoutNote = annotation.isHoldout ? "This frame measures the model, so it has no proposal. " : "";
    return `${holdoutNote}Click on ${markers[selectedSlot].name}, or press H if it is hidden.`;
  }
  const proposedMarkers = markers.filter(({ isProposed }) => isProposed);
  const absentMarkers = proposedMarkers.filter(({ x }) => x === null);
  if (absentMarkers.length > 0) return `Enter also accepts these as hidden: ${joinNames(absentMarkers)}.`;
  if (proposedMarkers.length > 0) return "Rings are the model's proposals. Drag the wrong ones, then press Enter.";
  return "Drag a point to move it. Press Enter to go on.";
}

function joinNames(markers) {
  return markers.map(({ name }) => name).join(", ");
}
