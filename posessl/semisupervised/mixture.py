"""BAPS's division of pseudo-labels into clean and noisy ones, by a Gaussian mixture of their losses."""

import warnings

import numpy as np

CLEAN_PROBABILITY_THRESHOLD = 0.5


def normalize_losses(losses: np.ndarray) -> np.ndarray:
    """BAPS equation 5: rescale losses of any shape to the range from 0 to 1."""
    return (losses - losses.min()) / max(float(np.ptp(losses)), 1e-12)


def compute_clean_probability(losses: np.ndarray) -> np.ndarray:
    """BAPS equation 6: fit two Gaussians to the losses, and return each loss's posterior for the lower one."""
    from sklearn.mixture import GaussianMixture

    if np.ptp(losses) == 0:
        return np.ones(losses.shape)
    normalized = normalize_losses(losses).astype(float).reshape(-1, 1)
    # Explicit initial parameters make the fit deterministic, with no k-means and no seed.
    mixture = GaussianMixture(
        n_components=2,
        weights_init=[0.5, 0.5],
        means_init=[[0], [normalized.mean()]],
        precisions_init=np.full((2, 1, 1), 1 / normalized.var()),
        reg_covar=5e-4,
        tol=1e-2,
    )
    with warnings.catch_warnings(action="ignore"):  # A fit that has not fully converged still separates well.
        posterior = mixture.fit(normalized).predict_proba(normalized)
    return posterior[:, mixture.means_.argmin()].reshape(losses.shape)


def select_clean(losses: np.ndarray) -> np.ndarray:
    """Return the mask of the pseudo-labels that are more likely clean than noisy, in the shape of `losses`."""
    return compute_clean_probability(losses) > CLEAN_PROBABILITY_THRESHOLD


def rotate_branch_masks(clean_masks: list[np.ndarray]) -> list[np.ndarray]:
    """Give each branch the mask of the previous branch, so that no branch confirms its own errors."""
    return clean_masks[-1:] + clean_masks[:-1]
