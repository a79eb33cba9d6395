"""Snapshots: folders of certified tasks, with a manifest that can rebuild them."""

from taskloom.snapshot.manifest import Manifest
from taskloom.snapshot.output import whole_folder
from taskloom.snapshot.reader import Snapshot, load
from taskloom.snapshot.recipe import Recipe

__all__ = ["Manifest", "Recipe", "Snapshot", "load", "whole_folder"]
