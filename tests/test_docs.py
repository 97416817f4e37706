"""The docs cover every recipe key and command, and their links resolve."""

import re
from pathlib import Path

import pytest
import typer

from posessl.classify.recipe import ClassificationRecipe
from posessl.cli.main import app
from posessl.recipes.keypoints import KeypointRecipe

REPOSITORY_DIRECTORY = Path(__file__).parents[1]
DOCS_DIRECTORY = REPOSITORY_DIRECTORY / "docs"
RECIPE_KEY_PATTERN = re.compile(r"`((?:network|views|data|student|training)\.\w+)`")
RELATIVE_LINK_PATTERN = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")


def list_recipe_keys(recipe_type):
    tables = {name: table for name, table in recipe_type().model_dump().items() if isinstance(table, dict)}
    return {f"{name}.{key}" for name, table in tables.items() for key in table}


def list_anchors(page_path):
    headings = re.findall(r"^#+ (.*)", page_path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("recipe_type", "page_names"),
    [(KeypointRecipe, ["recipes"]), (ClassificationRecipe, ["recipes", "classification"])],
)
def test_every_recipe_key_is_documented(recipe_type, page_names):
    text = "".join((DOCS_DIRECTORY / f"{name}.md").read_text(encoding="utf-8") for name in page_names)
    documented_keys = set(RECIPE_KEY_PATTERN.findall(text))
    assert list_recipe_keys(recipe_type) <= documented_keys
    assert documented_keys <= list_recipe_keys(KeypointRecipe) | list_recipe_keys(ClassificationRecipe)


def test_every_command_is_documented():
    text = (DOCS_DIRECTORY / "commands.md").read_text(encoding="utf-8")
    commands = typer.main.get_command(app).commands
    names = [name for name, command in commands.items() if not hasattr(command, "commands")]
    assert "train" in names
    assert [name for name in names if f"| `{name} " not in text] == []


def test_every_relative_link_resolves():
    for page_path in [REPOSITORY_DIRECTORY / "README.md", *DOCS_DIRECTORY.glob("*.md")]:
        for file_name, anchor in RELATIVE_LINK_PATTERN.findall(page_path.read_text(encoding="utf-8")):
            target_path = page_path.parent / file_name if file_name else page_path
            assert target_path.exists(), f"{page_path.name} links to the missing file {file_name}."
            if anchor:
                assert anchor in list_anchors(target_path), f"{page_path.name} links to {file_name}#{anchor}."
