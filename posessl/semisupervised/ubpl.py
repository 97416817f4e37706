"""The loss of one step, over all branches. Equation numbers are those of the UBPL paper.

With `training.ubpl` off there is no L_pse and no L_fd, and the branches are trained side by side.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.decorrelation import compute_decorrelation_loss
from posessl.semisupervised.device import mixed_precision, move_to_device
from posessl.semisupervised.methods.method import LossTerm
from posessl.semisupervised.pseudo_labels import PseudoLabelBank
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentedBatch, Targets


def compute_total_loss(losses: dict[str, Tensor], config: TrainingConfig, ramp: float) -> Tensor:
    """Equations 6 and 7: return λ_ssl (L_sup + L_unsup) + λ_pse L_pse + λ_fd L_fd, for the terms in `losses`.

    With λ_ssl = 1 this is also BAPS's equation 10, whose L_unsup has a KL term. `ramp`, from 0 to 1, scales the
    terms that use unlabelled data.
    """
    weights = {
        "supervised": config.ssl_weight,
        "consistency": config.ssl_weight * config.consistency_weight * ramp,
        "kl": config.ssl_weight * config.kl_weight * ramp,
        "pseudo": config.pseudo_weight * ramp,
        "decorrelation": config.decorrelation_weight,
    }
    return torch.stack([weights[name] * loss for name, loss in losses.items()]).sum()


def compute_losses(
    context: StepContext, unsupervised_terms: Sequence[Sequence[LossTerm]], bank: PseudoLabelBank | None
) -> dict[str, Tensor]:
    """Run each student on strongly augmented samples, and return each term of equations 6 and 7.

    Args:
        context: The current step.
        unsupervised_terms: For each branch, the terms of L_unsup on this step's unlabelled samples. If it is empty,
            labelled samples fill the whole batch.
        bank: The bank's rows for those unlabelled samples, or None if no bank is in use.

    Returns:
        A scalar for each term's name, summed over the branches.
    """
    task = context.task
    config = context.config
    labelled_count = config.labelled_batch if unsupervised_terms else config.labelled_batch + config.unlabelled_batch
    use_decorrelation = config.ubpl and config.decorrelation_weight > 0

    losses: dict[str, list[Tensor]] = defaultdict(list)
    branch_features = []
    for branch_index, student in enumerate(context.students):
        # Decorrelation compares features of the same images. Without it, branches gain from seeing different ones.
        if branch_index == 0 or not use_decorrelation:
            labels = task.get_labels(context.draw_samples(task.labelled_indices, labelled_count))
            labelled_batch = task.augmenter.augment(labels.sample_indices, "strong", context.rng)
        inputs = labelled_batch.inputs
        terms = list(unsupervised_terms[branch_index]) if unsupervised_terms else []
        if terms:
            unlabelled_batch = task.augmenter.augment(terms[0].targets.sample_indices, "strong", context.rng)
            inputs = torch.cat([inputs, unlabelled_batch.inputs])

        with mixed_precision(context.device):
            output = student(move_to_device(inputs, context.device))
        branch_features.append([features[:labelled_count] for features in output.features])
        labelled_prediction = output.prediction[:labelled_count]
        unlabelled_prediction = output.prediction[labelled_count:]

        supervised = LossTerm("supervised", task.compute_supervised_loss, labels)
        losses[supervised.name].append(_evaluate_term(context, supervised, labelled_prediction, labelled_batch))
        if bank is not None and config.ubpl:
            pseudo_labels = bank.ensemble_targets[branch_index]
            terms.append(_build_pseudo_label_term(context, pseudo_labels, unlabelled_prediction, unlabelled_batch))
        for term in terms:
            losses[term.name].append(_evaluate_term(context, term, unlabelled_prediction, unlabelled_batch))

    if use_decorrelation and branch_features[0]:
        losses["decorrelation"].append(compute_decorrelation_loss(branch_features))
    return {name: torch.stack(branch_losses).sum() for name, branch_losses in losses.items()}


def _evaluate_term(context: StepContext, term: LossTerm, prediction: Tensor, batch: AugmentedBatch) -> Tensor:
    """Return a term's weighted loss. The mean is over all parts, so fewer selected parts give a smaller loss."""
    targets = context.task.encode_targets(term.targets.values, batch, context.device)
    weights = torch.as_tensor(term.targets.weights, dtype=torch.float32, device=context.device)
    return (term.loss_function(prediction, targets) * weights).mean()


def _build_pseudo_label_term(
    context: StepContext, pseudo_labels: Targets, prediction: Tensor, batch: AugmentedBatch
) -> LossTerm:
    """Return L_pse. In the paper's pose experiments it applies only where the student is confident too."""
    threshold = context.config.student_threshold
    if threshold > 0:
        is_student_confident = context.task.decode_predictions([prediction], batch).confidence >= threshold
        pseudo_labels = replace(pseudo_labels, weights=pseudo_labels.weights * is_student_confident)
    return LossTerm("pseudo", context.task.compute_consistency_loss, pseudo_labels)
