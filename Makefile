PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint check

run: $(VENV)/.has-app
	@$(BIN)/snakes-uno $(ARGS)

test: $(VENV)/.has-test
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(VENV)/.has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: test lint

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-app: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# One stamp for each extra in pyproject.toml, so that a player installs no test tools.
$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
