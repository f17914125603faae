# Each target does its own set-up, inside this folder.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run video test check tools

# Options go in ARGS: make run ARGS=--lan
run: .venv/for-running
	@$(BIN)/puntobanco serve $(ARGS)

video:
	@scripts/install-mediamtx

test: check
	$(BIN)/pytest -q --numprocesses 3 --dist loadfile $(ARGS)

check: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	node_modules/.bin/tsc

tools: .venv/for-testing video
	@scripts/install-browser
	@scripts/install-postgres

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/for-testing: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[postgres,sim,test]'
	@touch $@
