"""Imported by the process from which each command is forked, so that no command pays for its imports."""

import gc
import importlib
import pkgutil

from sqlalchemy.orm import configure_mappers

import relaykb

for module in pkgutil.walk_packages(relaykb.__path__, "relaykb."):
    if module.name.split(".")[1] in ("agents", "api", "cli", "graphs", "operations", "render"):
        importlib.import_module(module.name)
configure_mappers()
# Else the first collection in each child would touch, and so copy, every page.
gc.freeze()
