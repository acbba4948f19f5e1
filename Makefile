# Each target sets up .venv by itself, with the versions in constraints.txt. Ray and ONNX Runtime have no builds
# for a Python newer than the one in .python-version.
PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
TYPESCRIPT := client_sdk/typescript
# Only the TypeScript client and changes to the demo need Node.js. Without it, their tests and lint are skipped.
NODE := $(if $(shell command -v npm),$(TYPESCRIPT)/node_modules/.package-lock.json)
# Blender's module has no build for our Python, so it has an environment of its own. 4.5 is a long-term release.
BLENDER := $(if $(shell python3.11 --version 2> /dev/null),.venv/blender/.bpy)
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt
# uv compiles no bytecode. Unless the first import keeps its own, every process would compile torch and Ray again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo redis setup test test-slow record-gate lint bundle

demo: redis .venv/.server
	@exec $(BIN)/roomlight demo $(if $(PORT),--port $(PORT))

# Before the long install, not after it.
redis:
	@command -v redis-server > /dev/null || [ -n "$$ROOMLIGHT_REDIS_URL" ] || { echo "error: Redis is not installed:" \
		"run 'apt install redis-server', 'brew install redis' or 'conda install -c conda-forge redis-server'" >&2; exit 1; }

setup: .venv/.dev $(NODE)

test: setup
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

# Several Ray nodes, longer training and longer fuzzing.
test-slow: setup $(BLENDER)
	$(if $(BLENDER),BLENDER_PYTHON=$(CURDIR)/.venv/blender/bin/python) $(BIN)/pytest -m slow --timeout 1200 $(ARGS)

# After a change that is meant to move the accuracy gate's figures.
record-gate: setup
	$(BIN)/python tests/gate/gate.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(NODE),cd $(TYPESCRIPT) && npm run --silent lint)

bundle: $(TYPESCRIPT)/node_modules/.package-lock.json
	cd $(TYPESCRIPT) && npm run --silent bundle

$(TYPESCRIPT)/node_modules/.package-lock.json: $(TYPESCRIPT)/package-lock.json
	cd $(TYPESCRIPT) && npm ci --ignore-scripts --no-audit --no-fund

.venv/blender/.bpy: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python python3.11 .venv/blender
	$(BIN)/uv pip install --quiet --python .venv/blender/bin/python 'bpy==4.5.*'
	@touch $@

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/.server .venv/.dev: .venv/.%: pyproject.toml constraints.txt | $(BIN)/uv
	@echo "Installing roomlight[$*] into .venv; the first time takes a few minutes."
	$(INSTALL) -e '.[$*]'
	@touch $@
