PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
PYTHON := py
BIN := .venv/Scripts
endif
NOTES := roc-seven-objects naive-bayes-six-rows mse-two-models trap-three-doors density-laplace density-unit-interval

.PHONY: demo test lint benchmark

demo: .venv/installed
	$(BIN)/bda-tutor solve $(NOTES) -o demo/solutions.pdf
	$(BIN)/bda-tutor exam rk1 -o demo/rk1
	@echo "Open demo/solutions.pdf and demo/rk1/handout/papers.pdf"

test: .venv/installed-test
	$(BIN)/python -m pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed-dev
	$(BIN)/python benchmarks/run.py

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet -e .
	@echo done > $@

.venv/installed-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet -e ".[$*]"
	@echo done > $@
