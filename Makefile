PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
EXAMPLE := examples/credit-risk.json
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)$(filter Darwin,$(shell uname))

.PHONY: run test qt-libraries

run: $(VENV)/installed $(if $(HAS_DISPLAY),qt-libraries)
	$(BIN)/flowstudio examples examples
	$(BIN)/flowstudio $(if $(HAS_DISPLAY),,run) $(EXAMPLE)

test: export QT_QPA_PLATFORM := offscreen
test: $(VENV)/installed qt-libraries
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy flowstudio nodes
	$(BIN)/lint-imports
	$(BIN)/pytest

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

# Root installs what Qt lacks. Anybody else is told the command.
qt-libraries: $(VENV)/installed
	@missing=$$($(BIN)/python -m flowstudio.gui.system); \
	if [ -z "$$missing" ]; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && apt-get install -y -qq $$missing fonts-dejavu-core; \
	else \
		echo "Qt needs system libraries. On Debian or Ubuntu: sudo apt-get install $$missing"; exit 1; \
	fi
