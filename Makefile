PYTHON ?= python3
BIN := .venv/bin

.PHONY: run site test quick lint bench reference translations

run: .venv/installed
	$(BIN)/apsaras view $(ARGS)

site: .venv/installed node_modules/installed
	$(BIN)/apsaras site build/site --runtime node_modules/pyodide $(ARGS)

# The site's tests need Pyodide from npm, and are skipped without it.
test: .venv/installed-dev $(if $(shell command -v npm),node_modules/installed)
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# For use while editing: no browser, no slow test, and fewer examples for each property.
quick: .venv/installed-dev
	HYPOTHESIS_PROFILE=quick $(BIN)/pytest -n auto --dist worksteal -m "not browser and not slow" $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	$(BIN)/python -m tests.replay_viewer.typescript_types
	node_modules/.bin/tsc

bench: .venv/installed-dev node_modules/installed
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.footprint
	$(BIN)/python -m benchmarks.solver
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.viewer
	$(BIN)/python -m benchmarks.site

reference: .venv/installed-dev
	$(BIN)/python docs/make_reference.py

translations: .venv/installed-dev
	$(BIN)/python -m tests.apsaras_cli.click_translations

node_modules/installed: package.json
	@command -v npm >/dev/null || { echo "This needs Node 18 or later, with npm, to fetch Pyodide and the tools that check the scripts."; exit 1; }
	npm install --no-audit --no-fund --loglevel=error
	touch $@

# An environment that another Python left behind is made anew, and a failed one is not left in the way.
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 10))'
.venv/made:
	@$(BIN)/python $(IS_NEW_ENOUGH) 2>/dev/null && test -x $(BIN)/pip || { \
	  $(PYTHON) $(IS_NEW_ENOUGH) || { \
	    echo "This needs Python 3.10 or later, which $(PYTHON) is not. Name one: make run PYTHON=python3.12" >&2; \
	    exit 1; }; \
	  $(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }; }
	@touch $@

.venv/installed: pyproject.toml | .venv/made
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | .venv/made
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
