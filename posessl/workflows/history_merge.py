"""Merging another project copy's frame histories and identity swaps into a label store.

As in version control, "ours" is the copy that is merged into, and "theirs" is the other copy.
"""

from dataclasses import replace

from posessl.project.holdout import BIASED_SELECTION_REASONS
from posessl.project.label_store import ConflictingLabel, IdentitySwap, LabelEdit, LabelStore, Revision
from posessl.structures.frames import FrameRecord
from posessl.structures.label_merge import find_changed_keypoints, merge_labels
from posessl.structures.labels import Label
from posessl.workflows.import_result import FrameOutcome


def merge_frame_history(
    store: LabelStore, their_frame: FrameRecord, their_history: list[LabelEdit], empty_label: Label
) -> FrameOutcome:
    """Add a frame and those of its edits that `store` lacks, and make the merge of both labels the latest revision.

    Args:
        store: Our label store, open for writing.
        their_frame: The frame in the other copy.
        their_history: Its edits, oldest first, already converted to our animals and keypoints.
        empty_label: A label of that shape with no points, which is the merge base if there is no other.
    """
    existing = store.find_matching_frame(their_frame)
    if existing is None:
        frame_id = store.add_frame(their_frame)
        frame_outcome = _classify_new_frame(their_frame)
    else:
        frame_id = existing.frame.id
        store.update_frame(_merge_frame_records(existing, their_frame, has_their_edits=bool(their_history)))
        frame_outcome = FrameOutcome.UNCHANGED

    our_history = store.get_history(frame_id)
    new_edits = [edit for edit in their_history if edit not in our_history]
    if not new_edits:
        return frame_outcome
    for edit in new_edits:
        store.add_edit(frame_id, edit)

    if our_history and our_history[-1] not in their_history:
        return _merge_diverged_histories(store, frame_id, our_history, their_history, empty_label)

    # Fast-forward: they have our latest edit, so their latest edit becomes ours.
    their_latest = their_history[-1]
    if new_edits[-1] != their_latest:
        store.add_edit(frame_id, replace(their_latest, timestamp=""))
    if their_latest.conflicts:
        return FrameOutcome.CONFLICT
    if our_history:
        return FrameOutcome.CHANGED
    return FrameOutcome.LABELLED if their_frame.split == "train" else frame_outcome


def merge_swaps(store: LabelStore, their_swaps: list[IdentitySwap]) -> None:
    """Add the identity swaps that `store` lacks.

    They were made without ours, so each of ours that is earlier in the recording permutes their animals.
    """
    our_swaps = store.get_swaps()
    our_keys = {_get_swap_key(swap) for swap in our_swaps}
    their_keys = {_get_swap_key(swap) for swap in their_swaps}
    only_our_swaps = [swap for swap in our_swaps if _get_swap_key(swap) not in their_keys]
    for swap in their_swaps:
        if _get_swap_key(swap) in our_keys:
            continue
        for our_swap in only_our_swaps:
            if our_swap.recording_id == swap.recording_id and our_swap.frame_index <= swap.reference_frame_index:
                swap = _rebase_swap(swap, our_swap)
        store.add_swap(swap)


def _classify_new_frame(frame: FrameRecord) -> FrameOutcome:
    if frame.split != "train":
        return FrameOutcome(frame.split)
    if frame.selection_reason != "imported":
        return FrameOutcome.WAITING
    return FrameOutcome.UNLABELLED


def _merge_frame_records(existing: Revision, their_frame: FrameRecord, has_their_edits: bool) -> FrameRecord:
    merged_frame = existing.frame.merge_with(their_frame)
    # A label that was made on top of a model's proposal must not become a check frame's label.
    becomes_biased = (
        has_their_edits
        and their_frame.selection_reason in BIASED_SELECTION_REASONS
        and merged_frame.selection_reason not in BIASED_SELECTION_REASONS
    )
    if existing.is_unlabelled_image or becomes_biased:
        return replace(merged_frame, selection_reason=their_frame.selection_reason)
    return merged_frame


def _merge_diverged_histories(
    store: LabelStore, frame_id: int, our_history: list[LabelEdit], their_history: list[LabelEdit], empty_label: Label
) -> FrameOutcome:
    """Store the three-way merge of both latest labels. Ours wins a conflict, and theirs is kept beside it."""
    ours = our_history[-1]
    theirs = their_history[-1]
    base = _find_merge_base(our_history, their_history) or LabelEdit(empty_label, author="")
    merged_label, conflicting_label = merge_labels(base.label, ours.label, theirs.label)

    conflicts = []
    if conflicting_label is not None:
        conflicts.append(ConflictingLabel(theirs.author, conflicting_label))
    for conflict in (*ours.conflicts, *theirs.conflicts):
        is_open_in_both = conflict in ours.conflicts and conflict in theirs.conflicts
        is_resolved = conflict in base.conflicts and not is_open_in_both
        retained_labels = [merged_label, *(retained.label for retained in conflicts)]
        if not is_resolved and all(_labels_differ(conflict.label, label) for label in retained_labels):
            conflicts.append(conflict)
    store.add_edit(frame_id, LabelEdit(merged_label, ours.author, conflicts=tuple(conflicts)))

    if conflicts:
        return FrameOutcome.CONFLICT
    return FrameOutcome.CHANGED if _labels_differ(merged_label, ours.label) else FrameOutcome.UNCHANGED


def _find_merge_base(our_history: list[LabelEdit], their_history: list[LabelEdit]) -> LabelEdit | None:
    """Return the latest edit that both histories have.

    Return None if there is none, or if the histories disagree on it because each copy has merged the other.
    """
    their_latest_shared = next((edit for edit in reversed(their_history) if edit in our_history), None)
    our_latest_shared = next((edit for edit in reversed(our_history) if edit in their_history), None)
    return their_latest_shared if their_latest_shared == our_latest_shared else None


def _labels_differ(first: Label, second: Label) -> bool:
    return bool(find_changed_keypoints(first, second).any())


def _get_swap_key(swap: IdentitySwap) -> tuple[str, int, tuple[bytes, ...]]:
    """Identify a swap by its frame and its two poses, because the animals' indices may differ between copies."""
    poses = sorted(swap.poses_after.points[animal_index].tobytes() for animal_index in swap.animal_indices)
    return swap.recording_id, swap.frame_index, tuple(poses)


def _rebase_swap(swap: IdentitySwap, earlier_swap: IdentitySwap) -> IdentitySwap:
    """Express `swap` in the animal indices that result from `earlier_swap`."""
    permutation = earlier_swap.permutation
    first, second = permutation[list(swap.animal_indices)].tolist()
    return replace(
        swap,
        animal_indices=(first, second),
        poses_before=Label.from_points(swap.poses_before.points[permutation]),
        poses_after=Label.from_points(swap.poses_after.points[permutation]),
    )
