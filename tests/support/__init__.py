"""Helpers that the tests share: synthetic scenes, projects, and a fake inference backend with its runs."""
