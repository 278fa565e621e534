PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The tests and benchmarks start many Pythons, and without cached bytecode each compiles anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-page test-clicks test-languages lint lint-page check wheel-check bench train puzzles assets translations

run: $(VENV)/.has-app
	@$(BIN)/snakes-uno $(ARGS)

test: $(VENV)/.has-test
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

# The slower tests of the phone page. `.ci/run` names the system packages that they need.
test-page: $(VENV)/.has-test $(VENV)/.has-webkit
	npm install --silent --prefix $(VENV)/axe axe-core@4.14.1
	REQUIRE_BROWSER=1 xvfb-run -a $(BIN)/pytest -q -n auto -m thorough tests/browser $(ARGS)

# Clicks everything on every screen, and plays many random evenings. It takes some minutes.
test-clicks: $(VENV)/.has-test
	$(BIN)/pytest -q -n auto --dist worksteal -m thorough tests/ui tests/net $(ARGS)

# Opens every screen in a made-up language. CODE=de ARGS=-rP prints them in German.
test-languages: $(VENV)/.has-test
	TEST_LANGUAGE=$(or $(CODE),made-up) $(BIN)/pytest -q -m thorough tests/ui/test_in_another_language.py $(ARGS)

lint: $(VENV)/.has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js. `make lint-page ARGS=--write` mends the layout.
lint-page:
	npx --yes @biomejs/biome@2.6.11 check --error-on-warnings $(ARGS)

check: test lint

# Builds the wheel, installs it in a clean environment and plays it there.
wheel-check: $(VENV)/.has-test
	$(BIN)/python -m tests.installed $(ARGS)

# Brings each language's file into line with the messages in the source.
translations: $(VENV)/.has-test
	$(BIN)/python -m tests.translations

assets: $(VENV)/.has-test $(VENV)/.has-assets
	$(BIN)/python -m assets.pictures

# Runs every benchmark, even after a miss. ONLY=engine runs bench_engine.py alone, and LONG=1 adds
# the long samples.
bench: $(VENV)/.has-test $(VENV)/.has-bench
	@$(BIN)/python -m compileall -q snakes_uno_tui tests
	@status=0; for file in tests/benchmarks/bench_$(or $(ONLY),*).py; do \
		name=$$(basename "$$file" .py); echo "== $$name"; \
		$(BIN)/python -m tests.benchmarks.$$name || status=1; \
	done; exit $$status

# Makes the bots' weights again. `make train ARGS=uno_play` makes one set.
train: $(VENV)/.has-train
	OMP_NUM_THREADS=1 $(BIN)/python -m snakes_uno_tui.bots.training $(ARGS)

# Lists the positions that make good puzzles again, in about six minutes.
puzzles: $(VENV)/.has-test
	$(BIN)/python -m snakes_uno_tui.analysis.puzzles.book

# Without python3-venv, venv fails after making bin/python and before making bin/pip.
$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-app: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# One stamp for each extra in pyproject.toml, so that a player installs no test tools.
$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
