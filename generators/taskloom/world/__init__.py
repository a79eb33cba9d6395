"""Seeded tables for one split, and the drawing of values."""

from taskloom.world.build import build_world
from taskloom.world.drawer import Drawer
from taskloom.world.invariants import broken_invariants, neighbourhood
from taskloom.world.world import World

__all__ = ["Drawer", "World", "broken_invariants", "build_world", "neighbourhood"]
