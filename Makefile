PYTHON = python3
HOST = 127.0.0.1
PORT = 8000

export VIRTUAL_ENV := $(CURDIR)/.venv
export PATH := $(VIRTUAL_ENV)/bin:$(PATH)
BIN := .venv/bin
NPM := $(BIN)/npm --prefix frontend --silent
INSTALL := $(BIN)/uv pip install --constraint constraints.txt
FRONTEND := $(shell find frontend -name node_modules -prune -o -type f ! -name openapi.json -print)

.PHONY: run install test check bench format api lock browser

run: install ## Serve Morelike. `make run HOST=0.0.0.0` lets other devices in.
	@exec $(BIN)/morelike serve --host $(HOST) --port $(PORT)

install: .venv/installed ## Install everything into .venv, and build the frontend.

test: check browser ## Run every check and test.
	$(BIN)/pytest

check: frontend/openapi.json ## Run the linters and type checkers, and the frontend's tests.
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	MORELIKE_DATA=.venv/scratch $(BIN)/mypy
	$(BIN)/lint-imports
	MORELIKE_DATA=.venv/scratch $(BIN)/python manage.py makemigrations --check --dry-run
	$(NPM) run api -- --check
	$(NPM) run check

bench: install ## Run one benchmark: `make bench NAME=attributes DATA=folder`.
	$(BIN)/python -m benchmarks $(NAME) $(if $(DATA),--data "$(DATA)")

format: .venv/tools
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

api: frontend/openapi.json ## Generate the frontend's types from the API.
	$(NPM) run api

lock: $(BIN)/uv ## Pin the dependencies in pyproject.toml that are not pinned yet.
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

browser: .venv/tools
	command -v chromium || $(BIN)/playwright install --with-deps chromium

.PHONY: frontend/openapi.json
frontend/openapi.json: .venv/tools
	MORELIKE_DATA=.venv/scratch $(BIN)/python manage.py spectacular --fail-on-warn \
		--format openapi-json --file $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Morelike needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/installed: pyproject.toml constraints.txt hatch_build.py $(FRONTEND) | $(BIN)/uv
	$(INSTALL) --compile-bytecode --reinstall-package morelike --editable .
	touch $@

.venv/tools: .venv/installed
	$(INSTALL) --requirement pyproject.toml --extra dev
	touch $@
