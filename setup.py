"""Finds the packages. pyproject.toml cannot, because they install under a name of their own."""

from setuptools import find_packages, setup

FOLDERS = ("app", "engine", "exercises", "lessons", "widgets")
found = find_packages(include=[f"{folder}*" for folder in FOLDERS], exclude=["lessons.own*"])
# Naming this script keeps it out of the wheel.
setup(script_name="setup.py", packages=["oversix", *(f"oversix.{name}" for name in found)])
