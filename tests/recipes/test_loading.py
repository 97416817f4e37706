import pytest

from posessl.errors import InputError
from posessl.recipes.keypoints import KeypointRecipe, NetworkConfig
from posessl.recipes.loading import load_recipe
from posessl.recipes.training import build_overrides, check_resume_options


def test_overrides_take_precedence_over_the_file_and_the_file_over_the_defaults(tmp_path):
    path = tmp_path / "recipe.toml"
    path.write_text("[training]\nema = 0.5\nseed = 3\n")
    training = load_recipe(KeypointRecipe, path, {"training.seed": 4}).training
    assert (training.seed, training.ema, training.branches) == (4, 0.5, 2)


def test_a_renamed_field_is_read_and_written_by_its_recipe_key():
    recipe = load_recipe(KeypointRecipe, overrides={"views.light": 2, "training.optimiser": "sgd"})
    assert (recipe.views.photometric_strength, recipe.training.optimizer) == (2, "sgd")
    assert recipe.model_dump()["views"]["light"] == 2
    assert KeypointRecipe.model_validate_json(recipe.model_dump_json()) == recipe


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"learning_rat": 1}, "Did you mean 'training.learning_rate'"),
        ({"training.optimizer": "sgd"}, "Did you mean 'training.optimiser'"),
        ({"student.share": 2}, "student.share is 2"),
        ({"network.kind": "slow"}, "fast, transformer, hourglass"),
        ({"training.branches": 1}, "at least 2 branches"),
        ({"training.method": "fixmatch"}, "'fixmatch' is not one of"),
    ],
)
def test_an_invalid_recipe_names_the_key_or_the_conflict(overrides, message):
    with pytest.raises(InputError, match=message):
        load_recipe(KeypointRecipe, overrides=overrides)


def test_an_unknown_preset_lists_the_presets():
    with pytest.raises(InputError, match=r"neither a file nor a preset \(gpu, scratch\)"):
        load_recipe(KeypointRecipe, "scrach")


def test_options_take_precedence_over_overrides():
    overrides = build_overrides(2, None, {"training.seed": 1, "steps": 9}, seed=5, method="baps", branches=None)
    assert overrides == {
        "minutes": 2,
        "steps": None,
        "training.seed": 5,
        "training.method": "baps",
        "training.ubpl": False,
    }


def test_resuming_accepts_the_same_options_and_refuses_others():
    recipe = load_recipe(KeypointRecipe, "scratch", {"data.pool": 10})
    check_resume_options(recipe, "scratch", {"data.pool": 10})
    with pytest.raises(InputError, match="--resume alone"):
        check_resume_options(recipe, None, {"data.pool": 11})


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (NetworkConfig(), ("transformer", "vit_small_patch14_dinov2.lvd142m", 0.012)),
        (NetworkConfig(pretrained=False), ("fast", "resnet18.a1_in1k", 1)),
        (NetworkConfig(encoder="resnet50"), ("fast", "resnet50", 1)),
        (NetworkConfig(kind="hourglass", encoder="resnet50"), ("hourglass", None, 1)),
    ],
)
def test_varied_scenes_get_the_transformer_unless_the_recipe_excludes_it(config, expected):
    resolved = config.resolve_defaults(has_varied_scenes=True)
    assert (resolved.kind, resolved.encoder, resolved.encoder_lr_scale) == expected
