"""Loading a recipe: the defaults, then a preset or TOML file, then individual overrides."""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from importlib import resources
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path, read_text


class RecipeSection(BaseModel):
    """One table of a recipe. It is serialized with the recipe keys, which `recipe_key` maps to field names."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True
    )


class BaseRecipe(RecipeSection):
    """The top-level table of a recipe."""

    preset_directory: ClassVar[str]
    """The subdirectory of `posessl/recipes/presets` that holds this recipe type's presets."""


def recipe_key(key: str) -> Any:
    """Return the annotation for a field that TOML files, `--set` and stored runs call `key`."""
    return Field(validation_alias=key, serialization_alias=key)


def load_recipe[R: BaseRecipe](
    recipe_type: type[R],
    config: PathLike | None = None,
    overrides: Mapping[str, object] | None = None,
    base: R | None = None,
) -> R:
    """Load and validate a recipe.

    Args:
        recipe_type: The recipe class of the task.
        config: The path of a TOML file, or the name of a preset.
        overrides: Values by dotted key, such as `training.ema`. They take precedence over `config`.
        base: The recipe that supplies all other values. By default, those are the defaults of `recipe_type`.

    Raises:
        InputError: `config` cannot be read, a key is unknown or a value is invalid.
    """
    base_values = _flatten_tables((base or recipe_type()).model_dump())
    values = dict(base_values)
    if config is not None:
        values |= _flatten_tables(_read_config(config, recipe_type.preset_directory))
    values |= overrides or {}
    for key in values:
        if key not in base_values:
            raise InputError(f"Unknown recipe key {key!r}. Did you mean {_find_closest_key(key, base_values)!r}?")
    try:
        return recipe_type.model_validate(_nest_tables(values))
    except ValidationError as error:
        raise InputError(_describe_validation_error(error)) from error


def _read_config(config: PathLike, preset_directory: str) -> dict[str, Any]:
    presets = {
        file.name.removesuffix(".toml"): file
        for file in (resources.files("posessl.recipes.presets") / preset_directory).iterdir()
        if file.name.endswith(".toml")
    }
    if expand_path(config).is_file():
        text = read_text(expand_path(config))
    elif str(config) in presets:
        text = presets[str(config)].read_text(encoding="utf-8")
    else:
        raise InputError(f"The recipe {config} is neither a file nor a preset ({', '.join(sorted(presets))}).")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"The recipe {config} is not valid TOML: {error}.") from error


def _flatten_tables(table: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Convert nested tables to a mapping with dotted keys."""
    values: dict[str, Any] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            values |= _flatten_tables(value, f"{prefix}{name}.")
        else:
            values[prefix + name] = value
    return values


def _nest_tables(values: Mapping[str, Any]) -> dict[str, Any]:
    """Convert a mapping with dotted keys to nested tables."""
    tables: dict[str, Any] = {}
    for key, value in values.items():
        table_name, _, name = key.rpartition(".")
        table = tables.setdefault(table_name, {}) if table_name else tables
        table[name] = value
    return tables


def _find_closest_key(key: str, valid_keys: Iterable[str]) -> str:
    """Return the valid key that is most similar to `key`, with or without its table's name."""

    def compute_similarity(valid_key: str) -> float:
        spellings = (valid_key, valid_key.rpartition(".")[2])
        return max(difflib.SequenceMatcher(None, key, spelling).ratio() for spelling in spellings)

    return max(valid_keys, key=compute_similarity)


def _describe_validation_error(error: ValidationError) -> str:
    first_error = error.errors()[0]
    reason = first_error["msg"].removeprefix("Value error, ")
    if isinstance(first_error["input"], dict):  # A whole table is inconsistent, so no single key is at fault.
        return f"Invalid recipe: {reason}."
    key = ".".join(str(part) for part in first_error["loc"][:2])
    return f"Recipe key {key} is {first_error['input']!r}. {reason}."
