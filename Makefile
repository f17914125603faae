# Each target does its own set-up, inside this folder.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# The tests start many processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run camera video test quick suite check types screenshots tools model

# Options go in ARGS: make run ARGS=--lan
run: .venv/for-running
	@$(BIN)/puntobanco serve $(ARGS)

camera: .venv/for-running
	$(INSTALL) --editable '.[camera]'

video:
	@scripts/install-mediamtx

test:
	@$(MAKE) --no-print-directory -j2 check suite

# These tests need no browser, PostgreSQL or MediaMTX.
quick: .venv/for-testing
	$(BIN)/pytest -q --numprocesses 2 -k 'not postgres' $(ARGS) tests/test_*.py \
		$(addprefix tests/,rules game model analysis camera web service)

# In the order of their folders, so that the slow browser tests start early.
suite: tools
	$(BIN)/pytest -q --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

check: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/wire_types.py --check
	npm run --silent typecheck
	npm run --silent lint
	npm run --silent test

# Run this after a change to a model in src/puntobanco/wire/, and commit types/wire.d.ts.
types: tools
	$(BIN)/python scripts/wire_types.py

screenshots: tools
	$(BIN)/python -m scripts.screenshots $(ARGS)

# This trains the card reader again, in about an hour. See docs/reader-model.md.
model:
	$(PYTHON) -m venv .venv-training
	.venv-training/bin/pip install --quiet -c constraints.txt -r training/requirements.txt -e '.[camera]'
	npm install --prefix training --ignore-scripts --no-audit --no-fund
	.venv-training/bin/python -m training $(ARGS)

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
	$(INSTALL) --no-compile --editable '.[camera,postgres,sim,test]'
	@touch $@
