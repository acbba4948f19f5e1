# Each target sets up .venv by itself, with the versions in constraints.txt. It needs Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: demo test lint

demo: .venv/.server
	@exec $(BIN)/roomlight demo $(if $(PORT),--port $(PORT))

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.server .venv/.dev: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing roomlight[$*] into .venv; the first time takes a few minutes."
	$(INSTALL) -e '.[$*]'
	@touch $@
