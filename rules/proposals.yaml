# What `kenshu init` proposes for `done_when`. The hook never loads this file.

# Tasks of package.json, a Makefile or a justfile, by their names, with what each checks.
tasks: {test: tests, tests: tests, lint: lint, typecheck: types, type-check: types, types: types}
# A task that never ends, changes files or is a placeholder.
unfit: 'no test specified|--watch(?!\w*=false)|--fix|--write|\bwatch\b'

# A tool is in use where a file that matches a name exists and holds the pattern.
tools:
  - run: pytest -q
    role: tests
    python: true
    signs: {pyproject.toml: '\bpytest\b', pytest.ini: '', conftest.py: '', 'requirements*.txt': '\bpytest\b', 'tests/test_*.py': '(?m)^(?:async )?def test_', 'test_*.py': '(?m)^def test_'}
  - {run: ruff check ., role: lint, python: true, signs: {pyproject.toml: '\bruff\b', '*ruff.toml': ''}}
  - {run: mypy, role: types, python: true, signs: {pyproject.toml: '(?m)^\[tool\.mypy\]\s*\n(?:(?!\[).*\n)*?(?:files|packages) *='}}
  - {run: mypy ., role: types, python: true, signs: {pyproject.toml: '(?m)^\[tool\.mypy\](?!\s*\n(?:(?!\[).*\n)*?(?:files|packages) *=)', '*mypy.ini': ''}}
  - {run: cargo test, role: tests, signs: {Cargo.toml: ''}}
  - {run: go test ./..., role: tests, signs: {go.mod: ''}}
  - {run: go vet ./..., role: lint, signs: {go.mod: ''}}

# How a Python tool is started where such a file exists. {} is the tool's name.
environments:
  uv.lock: 'uv run '
  poetry.lock: 'poetry run '
  pdm.lock: 'pdm run '
  .venv/bin/{}: .venv/bin/
  venv/bin/{}: venv/bin/
