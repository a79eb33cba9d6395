PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
READY := .venv/.ready
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: dataset test test-slow lint reference small manifests gallery

dataset: $(INSTALLED)
	$(BIN)/taskloom generate shop assistant --train 200 --eval 50 --seed 7 --workers 2 --out output/demo --force

test: $(READY)
	$(BIN)/pytest -q -n auto --dist loadfile -m "not slow"

test-slow: $(READY)
	$(BIN)/pytest -q -n auto -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds the reference snapshots and compares every hash with the committed manifests.
reference: $(READY)
	for name in service workflow dispatch; do \
		$(BIN)/taskloom regenerate output/reference/$$name/manifest.json --strict --workers 2 --out output/$$name --force || exit 1; \
	done

# These write manifests anew from their recipes, after a change that is meant to alter the bytes. CI compares the small one.
small: NAMES = small
manifests: NAMES = small service workflow dispatch
small manifests: $(READY)
	for name in $(NAMES); do \
		$(BIN)/taskloom generate --recipe output/reference/$$name/recipe.yaml --strict --workers 2 --out output/$$name --force || exit 1; \
		cp output/$$name/manifest.json output/reference/$$name/; \
	done

gallery: $(READY)
	$(BIN)/python docs/gallery.py

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) '.[dev]'
	touch $@ $(INSTALLED)
