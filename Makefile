PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench screenshots reference always

play: .venv/.play
	@$(BIN)/uno

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal

bench: .venv/.dev
	$(BIN)/python -m scripts.bench

screenshots: .venv/.dev
	$(BIN)/python -m scripts.screenshots

reference: .venv/.dev
	$(BIN)/python -m scripts.protocol_reference

# Checked on every run, and rewritten only when .venv has to be made anew.
.venv/pyvenv.cfg: always
	@if [ -e .venv ]; then \
		cause=$$($(BIN)/python -I scripts/check_venv.py 2>/dev/null) && exit; \
		echo "Making .venv again, because $${cause:-its Python does not run}."; \
	fi; \
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "UNO needs Python 3.11 or later: make PYTHON=python3.11")' || exit; \
	$(PYTHON) -m venv --clear .venv || { \
		echo "$(PYTHON) could not make .venv. On Debian and Ubuntu, install python3-venv and run make again." >&2; \
		exit 1; \
	}

.venv/.play: pyproject.toml .venv/pyvenv.cfg
	@echo "Installing. It takes about half a minute."
	@$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play
