PYTHON ?= python3
BIN := .venv/bin
# Many tests wait on sockets and browsers, and a few are long.
PARALLEL := -n 4 --dist worksteal

.PHONY: run dev setup test test-cluster chaos bench lint lock

run: setup
	@$(BIN)/python manage.py serve $(ARGS)

# Restarts on every edit, and shows tracebacks in the browser.
dev: setup
	@$(BIN)/python manage.py migrate --verbosity 0
	@BATTLECARDS_DEBUG=on $(BIN)/python manage.py runserver $(ARGS)

setup: .venv/.installed

# With any arguments it leaves nothing out, so `make test ARGS=tests` runs the slow tests too.
test: .venv/.installed-dev
	$(BIN)/pytest $(PARALLEL) $(or $(ARGS),-m "not slow")

test-cluster: .venv/.installed-dev
	$(BIN)/python -m tests.support.services $(BIN)/pytest $(PARALLEL) $(ARGS)

chaos: .venv/.installed-dev
	$(BIN)/python -m bench.chaos $(ARGS)

bench: .venv/.installed-dev
	$(BIN)/python -m bench.speed $(ARGS)

lint: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run
	npm run --silent check

# Pins every package, for any system, at the newest version that the requirements allow.
lock: .venv/.installed-dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --system-certs --upgrade \
		--no-annotate --custom-compile-command "make lock" requirements-dev.txt -o constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Battlecards needs Python 3.11 or newer: make PYTHON=python3.12 run")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt -c constraints.txt
	@touch $@

.venv/.installed-dev: requirements-dev.txt .venv/.installed
	$(BIN)/pip install --quiet -r requirements-dev.txt -c constraints.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
