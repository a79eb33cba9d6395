PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: dataset test lint reference gallery

dataset: $(READY)
	$(BIN)/taskloom generate --train 200 --eval 50 --seed 7 --out output/demo --force

test: $(READY)
	$(BIN)/pytest -q -n auto --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Rebuilds the reference snapshots and compares every hash with the committed manifests.
reference: $(READY)
	for name in service workflow dispatch; do \
		$(BIN)/taskloom regenerate output/reference/$$name/manifest.json --out output/$$name --force || exit 1; \
	done

gallery: $(READY)
	$(BIN)/python docs/gallery.py

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
