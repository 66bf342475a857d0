PYTHON ?= python3
BIN := .venv/bin
BIOME := .venv/node_modules/.bin/biome

.PHONY: play test thorough chromium lint site benchmark browsers mutations languages screenshots

play: .venv/.play
	$(BIN)/clover serve

test:
	$(MAKE) --jobs 2 lint chromium
	$(BIN)/pytest -n 2 -m 'not thorough'

thorough: chromium
	$(BIN)/pytest -n 2 -m thorough

chromium: .venv/.dev
	$(BIN)/python tests/e2e/chromium.py

lint: .venv/.dev $(BIOME)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=web $(BIN)/lint-imports --no-cache
	$(BIOME) ci --error-on-warnings

site: .venv/.play
	$(BIN)/clover build _site $(if $(URL),--url $(URL))

benchmark: .venv/.dev
	$(BIN)/python benchmarks/solver_speed.py
	$(BIN)/python benchmarks/page_speed.py
	$(BIN)/python benchmarks/endurance.py

browsers: .venv/.browsers
	$(if $(DISPLAY),,xvfb-run -a) $(BIN)/python tests/browsers/smoke.py

mutations: .venv/.dev
	$(BIN)/python tests/solver/mutate.py

languages: .venv/.play
	$(BIN)/python -m clover.site.translate $(NEW)

screenshots: .venv/.dev
	$(BIN)/python benchmarks/screenshots.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Clover needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

$(BIOME): Makefile | $(BIN)/python
	npm install --prefix .venv --no-save --no-audit --no-fund --silent @biomejs/biome@2.6.11
	@touch $@

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

.venv/.browsers: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev,browsers]'
	@touch $@
