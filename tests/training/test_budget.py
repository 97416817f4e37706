import pytest

from posessl.recipes.keypoints import KeypointRecipe, StudentConfig
from posessl.semisupervised.schedules import Budget
from posessl.training import budget


@pytest.mark.parametrize(
    ("recipe", "animal_count", "expected"),
    [
        (KeypointRecipe(steps=100), 1, Budget(steps=100)),
        (KeypointRecipe(steps=2000), 2, Budget(steps=1000)),
        (KeypointRecipe(minutes=5), 1, Budget(steps=500, seconds=30)),
        (KeypointRecipe(minutes=5), 2, Budget(steps=1000, seconds=60)),
        (KeypointRecipe(minutes=1), 1, Budget(steps=500, seconds=10)),
        (KeypointRecipe(minutes=0.2), 1, Budget(steps=500, seconds=3)),
    ],
)
def test_the_detector_gets_more_for_several_animals_and_in_short_runs(recipe, animal_count, expected):
    assert budget.get_detector_budget(recipe, animal_count) == expected


@pytest.mark.parametrize(
    ("recipe", "expected_fraction"),
    [
        (KeypointRecipe(minutes=3), 0.4),
        (KeypointRecipe(minutes=2.9), 0),
        (KeypointRecipe(steps=400), 0.4),
        (KeypointRecipe(steps=399), 0),
        (KeypointRecipe(steps=10, student=StudentConfig(budget_fraction=0.2)), 0.2),
        (KeypointRecipe(minutes=60, student=StudentConfig(budget_fraction=0)), 0),
    ],
)
def test_only_a_long_run_has_a_student_by_default(recipe, expected_fraction):
    assert budget.get_student_fraction(recipe) == expected_fraction


def test_a_budget_in_steps_counts_the_ensembles_steps():
    recipe = KeypointRecipe(steps=100)
    assert budget.get_ensemble_budget(recipe, 0.5, elapsed_seconds=1000) == Budget(steps=100)
    assert budget.get_student_budget(recipe, 0.5, elapsed_seconds=1000) == Budget(steps=400)


@pytest.mark.parametrize(("elapsed_seconds", "expected_seconds"), [(96, 120), (1000, 45)])
def test_the_ensemble_gets_its_fraction_of_the_remaining_time(elapsed_seconds, expected_seconds):
    ensemble_budget = budget.get_ensemble_budget(KeypointRecipe(minutes=5), 0.4, elapsed_seconds)
    assert ensemble_budget == Budget(seconds=expected_seconds)


@pytest.mark.parametrize(("elapsed_seconds", "expected_seconds"), [(100, 120), (188, 100), (1000, 60)])
def test_the_student_gets_from_half_to_all_of_its_fraction(elapsed_seconds, expected_seconds):
    student_budget = budget.get_student_budget(KeypointRecipe(minutes=5), 0.4, elapsed_seconds)
    assert student_budget == Budget(seconds=expected_seconds)


def test_setup_time_takes_at_most_half_of_a_budget():
    assert budget.deduct_setup_time(Budget(seconds=100), 30) == Budget(seconds=70)
    assert budget.deduct_setup_time(Budget(seconds=100), 90) == Budget(seconds=50)
    assert budget.deduct_setup_time(Budget(steps=100), 90) == Budget(steps=100)


@pytest.mark.parametrize(
    ("recipe", "expected_size"),
    [(KeypointRecipe(steps=2), 32), (KeypointRecipe(minutes=1), 120), (KeypointRecipe(minutes=60), 600)],
)
def test_the_pool_grows_with_the_budget(recipe, expected_size):
    assert budget.get_pool_size(recipe) == expected_size


@pytest.mark.parametrize(("seconds", "expected_side"), [(5, 128), (68, 192), (248, 384)])
def test_the_affordable_input_area_is_proportional_to_the_time(seconds, expected_side):
    assert budget.get_affordable_input_side(KeypointRecipe(minutes=seconds / 60)) == expected_side
