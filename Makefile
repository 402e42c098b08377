PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench screenshots

play: .venv/.play
	@$(BIN)/uno

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

bench: .venv/.dev
	$(BIN)/python -m scripts.bench

screenshots: .venv/.dev
	$(BIN)/python -m scripts.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "UNO needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	@echo "Installing, this first time only. It takes about half a minute."
	@$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play
