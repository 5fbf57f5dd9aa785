# The last lines that developer tools print. "run of" entries are captured output; "source" entries follow the
# tool's code or a public log, with names and values substituted, and may be only an excerpt of the tail.
#
#   outcome   how the run really went: passed, failed, empty or pending
#   count     how many tests really passed, or how many records were written
#   numbers   the numbers that are read, where they are not just `count`. A tool may also count its files,
#             count a skipped test as run, or give no number
#   reads     the reading, where it is not `outcome`, and `why`. `nothing`: the command is not of that kind
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: passed
  count: 3
  origin: run of pytest 9.2.0
  out: |-
    ...                                                                      [100%]
    3 passed in 0.02s
- tool: pytest
  command: python -m pytest
  kind: tests
  outcome: passed
  count: 3
  origin: run of pytest 9.2.0
  out: |-
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: /app
    plugins: platformdirs-4.16.0, xdist-3.9.0
    collected 3 items

    tests/test_calc.py ...                                                   [100%]

    ============================== 3 passed in 0.02s ===============================
- tool: pytest
  command: pytest -v
  kind: tests
  outcome: passed
  count: 3
  origin: run of pytest 9.2.0
  out: |-
    plugins: platformdirs-4.16.0, xdist-3.9.0
    collecting ... collected 3 items

    tests/test_calc.py::test_a PASSED                                        [ 33%]
    tests/test_calc.py::test_b PASSED                                        [ 66%]
    tests/test_calc.py::test_c PASSED                                        [100%]

    ============================== 3 passed in 0.02s ===============================
- tool: pytest
  command: pytest -q -n 2
  kind: tests
  outcome: passed
  count: 3
  origin: run of pytest 9.2.0
  out: |-
    bringing up nodes...
    bringing up nodes...

    ...                                                                      [100%]
    3 passed in 1.64s
- tool: pytest
  command: pytest -q -k test_a
  kind: tests
  outcome: passed
  count: 1
  origin: run of pytest 9.2.0
  out: |-
    .                                                                        [100%]
    1 passed, 2 deselected in 0.01s
- tool: pytest
  command: pytest -q -k nothing
  kind: tests
  outcome: empty
  origin: run of pytest 9.2.0
  out: |-
    3 deselected in 0.01s
- tool: pytest
  command: pytest --collect-only -q
  kind: tests
  outcome: empty
  reads: nothing
  why: It only lists the tests.
  origin: run of pytest 9.2.0
  out: |-
    tests/test_calc.py::test_a
    tests/test_calc.py::test_b
    tests/test_calc.py::test_c

    3 tests collected in 0.01s
- tool: pytest
  command: pytest -q tests/test_missing.py
  kind: tests
  outcome: empty
  origin: run of pytest 9.2.0
  out: |-
    no tests ran in 0.00s
    ERROR: file or directory not found: tests/test_missing.py
- tool: tox
  command: tox
  kind: tests
  outcome: passed
  count: 3
  origin: run of tox 4.71.1
  out: |-
    py311: commands[0]> pytest -q
    ...                                                                      [100%]
    3 passed in 0.01s
      py311: OK (1.61=setup[0.79]+cmd[0.82] seconds)
      congratulations :) (1.65 seconds)
- tool: tox
  command: tox
  kind: tests
  outcome: failed
  origin: run of tox 4.71.1
  out: |-
    tests/test_calc.py:2: AssertionError
    =========================== short test summary info ============================
    FAILED tests/test_calc.py::test_a - assert (1 + 1) == 3
    1 failed, 2 passed in 0.03s
    py311: exit 1 (0.32 seconds) /app> pytest -q pid=14932
      py311: FAIL code 1 (0.42=setup[0.10]+cmd[0.32] seconds)
      evaluation failed :( (0.47 seconds)
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |2-
        def test_a():
    >       assert 1 + 1 == 3
    E       assert (1 + 1) == 3

    tests/test_calc.py:2: AssertionError
    =========================== short test summary info ============================
    FAILED tests/test_calc.py::test_a - assert (1 + 1) == 3
    1 failed, 2 passed in 0.04s
- tool: pytest
  command: pytest -x
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |-
    >       assert 1 + 1 == 3
    E       assert (1 + 1) == 3

    tests/test_calc.py:2: AssertionError
    =========================== short test summary info ============================
    FAILED tests/test_calc.py::test_a - assert (1 + 1) == 3
    !!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!
    ============================== 1 failed in 0.03s ===============================
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: passed
  count: 4
  origin: run of pytest 9.2.0
  out: |-
    ...sx.                                                                   [100%]
    =============================== warnings summary ===============================
    tests/test_calc.py::test_error_is_failed
      /app/tests/test_calc.py:16: DeprecationWarning: old
        def test_error_is_failed(): warnings.warn("old", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    4 passed, 1 skipped, 1 xfailed, 1 warning in 0.03s
- tool: pytest
  command: pytest -q -k test_s
  kind: tests
  outcome: empty
  origin: run of pytest 9.2.0
  out: |-
    s                                                                        [100%]
    1 skipped, 5 deselected in 0.02s
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |-
    E       fixture 'db' not found
    >       available fixtures: cache, capfd, capfdbinary, caplog, capsys, capsysbinary, capteesys, doctest_namespace, monkeypatch, platformdirs_isolated, pytestconfig, record_property, record_testsuite_property, record_xml_attribute, recwarn, subtests, testrun_uid, tmp_path, tmp_path_factory, tmpdir, tmpdir_factory, worker_id
    >       use 'pytest --fixtures [testpath]' for help on them.

    /app/tests/test_calc.py:11
    =========================== short test summary info ============================
    ERROR tests/test_calc.py::test_db
    3 passed, 1 error in 0.02s
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |2-
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    tests/test_calc.py:1: in <module>
        import missing
    E   ModuleNotFoundError: No module named 'missing'
    =========================== short test summary info ============================
    ERROR tests/test_calc.py
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    1 error in 0.18s
- tool: pytest
  command: pytest
  kind: tests
  outcome: empty
  origin: run of pytest 9.2.0
  out: |-
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: /app
    plugins: platformdirs-4.16.0, xdist-3.9.0
    collected 0 items

    ============================ no tests ran in 0.01s =============================
- tool: unittest
  command: python -m unittest
  kind: tests
  outcome: empty
  origin: run of Python 3.11.7
  out: |-
    ----------------------------------------------------------------------
    Ran 0 tests in 0.000s

    OK
- tool: unittest
  command: python -m unittest
  kind: tests
  outcome: passed
  count: 3
  origin: run of Python 3.11.7
  out: |-
    ...
    ----------------------------------------------------------------------
    Ran 3 tests in 0.000s

    OK
- tool: unittest
  command: python -m unittest discover -v
  kind: tests
  outcome: passed
  count: 3
  origin: run of Python 3.11.7
  out: |-
    test_a (test_calc.T.test_a) ... ok
    test_b (test_calc.T.test_b) ... ok
    test_c (test_calc.T.test_c) ... ok

    ----------------------------------------------------------------------
    Ran 3 tests in 0.001s

    OK
- tool: unittest
  command: python -m unittest
  kind: tests
  outcome: passed
  count: 3
  numbers: [4]
  origin: run of Python 3.11.7
  out: |-
    ...s
    ----------------------------------------------------------------------
    Ran 4 tests in 0.000s

    OK (skipped=1)
- tool: unittest
  command: python -m unittest -k test_s
  kind: tests
  outcome: empty
  origin: run of Python 3.11.7
  out: |-
    s
    ----------------------------------------------------------------------
    Ran 1 test in 0.000s

    OK (skipped=1)
- tool: unittest
  command: python -m unittest
  kind: tests
  outcome: failed
  origin: run of Python 3.11.7
  out: |2-
        def test_a(self): self.assertEqual(1 + 1, 3)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^
    AssertionError: 2 != 3

    ----------------------------------------------------------------------
    Ran 3 tests in 0.001s

    FAILED (failures=1)
- tool: unittest
  command: python -m unittest
  kind: tests
  outcome: failed
  origin: run of Python 3.11.7
  out: |2-
        import missing
    ModuleNotFoundError: No module named 'missing'


    ----------------------------------------------------------------------
    Ran 1 test in 0.000s

    FAILED (errors=1)
- tool: ruff
  command: ruff check .
  kind: lint
  outcome: passed
  origin: run of ruff 0.17.8
  out: |-
    All checks passed!
- tool: ruff
  command: ruff format --check .
  kind: lint
  outcome: passed
  origin: run of ruff 0.17.8
  out: |-
    1 file already formatted
- tool: mypy
  command: mypy .
  kind: lint
  outcome: passed
  origin: run of mypy 2.5.0
  out: |-
    Success: no issues found in 1 source file
- tool: pyright
  command: pyright
  kind: lint
  outcome: passed
  origin: run of pyright 1.1.414
  out: |-
    0 errors, 0 warnings, 0 informations
- tool: flake8
  command: flake8
  kind: lint
  outcome: passed
  origin: run of flake8 7.5.0
  out: ""
- tool: black
  command: black --check .
  kind: lint
  outcome: passed
  origin: run of black 26.12.0
  out: |-
    All done! ✨ 🍰 ✨
    1 file would be left unchanged.
- tool: pylint
  command: pylint calc.py
  kind: lint
  outcome: passed
  origin: run of pylint 4.2.1
  out: |-
    ------------------------------------
    Your code has been rated at 10.00/10
- tool: ruff
  command: ruff check .
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |2-
      |
    2 | def add(a: int,b: int) -> str:
    3 |     return a+b
    4 | print(missing)
      |       ^^^^^^^

    Found 3 errors.
    [*] 2 fixable with `--fix`.
- tool: ruff
  command: ruff format --check .
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |-
    4 + def add(a: int, b: int) -> str:
    5 +     return a + b
    6 +
    7 +
    8 | print(missing)
      |

    1 file would be reformatted
- tool: mypy
  command: mypy .
  kind: lint
  outcome: failed
  origin: run of mypy 2.5.0
  out: |-
    calc.py:3: error: Incompatible return value type (got "int", expected "str")  [return-value]
    calc.py:4: error: Name "missing" is not defined  [name-defined]
    Found 2 errors in 1 file (checked 1 source file)
- tool: pyright
  command: pyright
  kind: lint
  outcome: failed
  origin: run of pyright 1.1.414
  out: |-
    /app/calc.py
      /app/calc.py:3:12 - error: Type "int" is not assignable to return type "str"
        "int" is not assignable to "str" (reportReturnType)
      /app/calc.py:4:7 - error: "missing" is not defined (reportUndefinedVariable)
    2 errors, 0 warnings, 0 informations
- tool: flake8
  command: flake8
  kind: lint
  outcome: failed
  origin: run of flake8 7.5.0
  out: |-
    ./calc.py:1:1: F401 'os' imported but unused
    ./calc.py:2:1: E302 expected 2 blank lines, found 0
    ./calc.py:2:15: E231 missing whitespace after ','
    ./calc.py:4:1: E305 expected 2 blank lines after class or function definition, found 0
    ./calc.py:4:7: F821 undefined name 'missing'
- tool: black
  command: black --check .
  kind: lint
  outcome: failed
  origin: run of black 26.12.0
  out: |-
    would reformat /app/calc.py

    Oh no! 💥 💔 💥
    1 file would be reformatted.
- tool: pylint
  command: pylint calc.py
  kind: lint
  outcome: failed
  origin: run of pylint 4.2.1
  out: |-
    ************* Module calc
    calc.py:1:0: C0114: Missing module docstring (missing-module-docstring)
    calc.py:2:0: C0116: Missing function or method docstring (missing-function-docstring)
    calc.py:4:6: E0602: Undefined variable 'missing' (undefined-variable)
    calc.py:1:0: W0611: Unused import os (unused-import)

    -------------------------------------------------------------------------------------------------------
    Your code has been rated at 0.00/10 (previous run: 10.00/10, -10.00) -- below fail-under threshold (10)
- tool: ruff
  command: ruff check --fix .
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |2-
     --> calc.py:3:7
      |
    1 | def add(a: int,b: int) -> str:
    2 |     return a+b
    3 | print(missing)
      |       ^^^^^^^

    Found 2 errors (1 fixed, 1 remaining).
- tool: ruff
  command: ruff check --fix .
  kind: lint
  outcome: passed
  origin: run of ruff 0.17.8
  out: |-
    Found 1 error (1 fixed, 0 remaining).
- tool: ruff
  command: ruff format .
  kind: lint
  outcome: passed
  reads: nothing
  why: It rewrites files and checks none.
  origin: run of ruff 0.17.8
  out: |-
    1 file reformatted
- tool: black
  command: black .
  kind: lint
  outcome: passed
  reads: nothing
  why: It rewrites files and checks none.
  origin: run of black 26.12.0
  out: |-
    reformatted /app/calc.py

    All done! ✨ 🍰 ✨
    1 file reformatted.
- tool: jest
  command: npx jest
  kind: tests
  outcome: empty
  origin: run of jest 30.5.2
  out: |-
    No tests found, exiting with code 1
    Run with `--passWithNoTests` to exit with code 0
    In /app
      1 file checked.
      testMatch: **/__tests__/**/*.?([mc])[jt]s?(x), **/?(*.)+(spec|test).?([mc])[jt]s?(x) - 0 matches
      testPathIgnorePatterns: /node_modules/ - 1 match
      testRegex:  - 0 matches
    Pattern:  - 0 matches
- tool: jest
  command: npx jest
  kind: tests
  outcome: passed
  count: 3
  numbers: [1, 3]
  origin: run of jest 30.5.2
  out: |2-
      ✓ sums
      ✓ totals

    Test Suites: 1 passed, 1 total
    Tests:       3 passed, 3 total
    Snapshots:   0 total
    Time:        0.391 s
    Ran all test suites.
- tool: jest
  command: npx jest -t nothing
  kind: tests
  outcome: empty
  origin: run of jest 30.5.2
  out: |-
    Test Suites: 1 skipped, 0 of 1 total
    Tests:       3 skipped, 3 total
    Snapshots:   0 total
    Time:        0.207 s, estimated 1 s
    Ran all test suites with tests matching "nothing".
- tool: jest
  command: npx jest --passWithNoTests nothing
  kind: tests
  outcome: empty
  origin: run of jest 30.5.2
  out: |-
    No tests found, exiting with code 0
- tool: jest
  command: npx jest
  kind: tests
  outcome: failed
  origin: run of jest 30.5.2
  out: |2-
          at Object.equal (calc.test.js:2:29)

    Test Suites: 1 failed, 1 total
    Tests:       1 failed, 2 passed, 3 total
    Snapshots:   0 total
    Time:        0.315 s, estimated 1 s
    Ran all test suites.
- tool: jest
  command: npx jest
  kind: tests
  outcome: failed
  origin: run of jest 30.5.2
  out: |2-
          at Resolver._throwModNotFoundError (../../node_modules/jest-resolve/build/index.js:1031:11)
          at Object.require (broken.test.js:1:1)

    Test Suites: 1 failed, 1 passed, 2 total
    Tests:       3 passed, 3 total
    Snapshots:   0 total
    Time:        0.333 s, estimated 1 s
    Ran all test suites.
- tool: vitest
  command: npx vitest run
  kind: tests
  outcome: empty
  origin: run of vitest 5.1.2
  out: |2-
     RUN  v5.1.2 /app

    No test files found, exiting with code 1

    include: **/*.{test,spec}.?(c|m)[jt]s?(x)
    exclude:  **/node_modules/**, **/.git/**
- tool: vitest
  command: npx vitest run
  kind: tests
  outcome: passed
  count: 3
  numbers: [1, 3]
  origin: run of vitest 5.1.2
  out: |2-
     RUN  v5.1.2 /app

     ✓ calc.test.js (3 tests) 3ms

     Test Files  1 passed (1)
          Tests  3 passed (3)
       Start at  19:58:22
       Duration  251ms (transform 63%, import 23%, worker 9%, tests 5%)
- tool: vitest
  command: npx vitest run -t nothing
  kind: tests
  outcome: empty
  origin: run of vitest 5.1.2
  out: |2-
     RUN  v5.1.2 /app

     ↓ calc.test.js (3 tests | 3 skipped)

     Test Files  1 skipped (1)
          Tests  3 skipped (3)
       Start at  19:58:23
       Duration  213ms (import 61%, transform 20%, worker 18%, environment 1%)
- tool: vitest
  command: npx vitest run --passWithNoTests nothing
  kind: tests
  outcome: empty
  origin: run of vitest 5.1.2
  out: |2-
     RUN  v5.1.2 /app

    No test files found, exiting with code 0

    filter: nothing
    include: **/*.{test,spec}.?(c|m)[jt]s?(x)
    exclude:  **/node_modules/**, **/.git/**
- tool: vitest
  command: npx vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 5.1.2
  out: |-
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


     Test Files  1 failed (1)
          Tests  1 failed | 2 passed (3)
       Start at  19:58:24
       Duration  224ms (transform 59%, import 22%, tests 12%, worker 6%)
- tool: vitest
  command: npx vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 5.1.2
  out: |-
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


     Test Files  1 failed | 1 passed (2)
          Tests  3 passed (3)
       Start at  19:58:25
       Duration  378ms (import 41%, worker 27%, transform 17%, tests 14%, environment 1%)
- tool: vitest
  command: npx vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 5.1.2
  out: |-
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯


     Test Files  1 passed (1)
          Tests  4 passed (4)
         Errors  1 error
       Start at  19:58:26
       Duration  282ms (tests 48%, transform 38%, import 10%, worker 3%)
- tool: mocha
  command: npx mocha "*.test.js"
  kind: tests
  outcome: empty
  origin: run of mocha 12.0.3
  out: |-
    Error: No test files found: "*.test.js"
- tool: mocha
  command: npx mocha "*.test.js"
  kind: tests
  outcome: passed
  count: 3
  origin: run of mocha 12.0.3
  out: |2-
      ✔ adds
      ✔ sums
      ✔ totals

      3 passing (2ms)
- tool: mocha
  command: npx mocha "*.test.js" -g nothing
  kind: tests
  outcome: empty
  origin: run of mocha 12.0.3
  out: |2-
      0 passing (1ms)
- tool: mocha
  command: npx mocha "*.test.js"
  kind: tests
  outcome: failed
  origin: run of mocha 12.0.3
  out: |2-
          AssertionError [ERR_ASSERTION]: 2 == 3
          + expected - actual

          -2
          +3

          at Context.<anonymous> (calc.test.js:2:29)
          at process.processImmediate (node:internal/timers:484:21)
- tool: mocha
  command: npx mocha "*.test.js" 2>&1 | grep -E "passing|failing"
  kind: tests
  outcome: failed
  origin: run of mocha 12.0.3
  out: |2-
      2 passing (4ms)
      1 failing
- tool: node
  command: node --test
  kind: tests
  outcome: empty
  origin: run of node 22.22.3
  out: |-
    # tests 0
    # suites 0
    # pass 0
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 9.633851
- tool: node
  command: node --test
  kind: tests
  outcome: passed
  count: 3
  origin: run of node 22.22.3
  out: |-
    # tests 3
    # suites 0
    # pass 3
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 130.006373
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: passed
  count: 3
  origin: run of node 22.22.3
  out: |-
    ℹ tests 3
    ℹ suites 0
    ℹ pass 3
    ℹ fail 0
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 124.023914
- tool: node
  command: node --test
  kind: tests
  outcome: failed
  origin: run of node 22.22.3
  out: |-
    # tests 3
    # suites 0
    # pass 2
    # fail 1
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 125.86551
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: failed
  reads: unclear
  why: Past the summary, a TODO test and a failed one print the same.
  origin: run of node 22.22.3
  out: |2-
          at startSubtestAfterBootstrap (node:internal/test_runner/harness:296:17) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 2,
        expected: 3,
        operator: '==',
        diff: 'simple'
      }
- tool: bun
  command: bun test
  kind: tests
  outcome: empty
  origin: run of bun 1.5.0
  out: |-
    bun test v1.5.0 (9749a871a)
    No tests found!

    Tests need ".test", "_test_", ".spec" or "_spec_" in the filename (ex: "MyApp.test.ts")

    Learn more about bun test: https://bun.com/docs/cli/test
- tool: bun
  command: bun test
  kind: tests
  outcome: passed
  count: 3
  origin: run of bun 1.5.0
  out: |-
    calc.test.js:
    (pass) adds [0.06ms]
    (pass) sums
    (pass) totals

     3 pass
     0 fail
    Ran 3 tests across 1 file. [9.00ms]
- tool: bun
  command: bun test -t nothing
  kind: tests
  outcome: empty
  origin: run of bun 1.5.0
  out: |-
    bun test v1.5.0 (9749a871a)

    calc.test.js:

    error: regex "nothing" matched 0 tests. Searched 1 file (skipping 3 tests) [6.00ms]
- tool: bun
  command: bun test
  kind: tests
  outcome: failed
  origin: run of bun 1.5.0
  out: |2-
          at <anonymous> (/app/calc.test.js:2:29)
    (fail) adds [9.49ms]
    (pass) sums [0.02ms]
    (pass) totals

     2 pass
     1 fail
    Ran 3 tests across 1 file. [13.00ms]
- tool: deno
  command: deno test
  kind: tests
  outcome: empty
  origin: run of deno 2.9.6
  out: |-
    error: No test modules found
- tool: deno
  command: deno test
  kind: tests
  outcome: passed
  count: 3
  origin: run of deno 2.9.6
  out: |-
    running 3 tests from ./calc.test.js
    adds ... ok (763µs)
    sums ... ok (382µs)
    totals ... ok (50µs)

    ok | 3 passed | 0 failed (9ms)
- tool: deno
  command: deno test --filter nothing
  kind: tests
  outcome: empty
  origin: run of deno 2.9.6
  out: |-
    ok | 0 passed | 0 failed | 3 filtered out (8ms)
- tool: deno
  command: deno test
  kind: tests
  outcome: failed
  origin: run of deno 2.9.6
  out: |2-
     FAILURES

    adds => ./calc.test.js:2:1

    FAILED | 2 passed | 1 failed (12ms)

    error: Test failed
- tool: playwright
  command: npx playwright test
  kind: tests
  outcome: empty
  origin: run of playwright 1.66.1
  out: |-
    Error: No tests found
- tool: playwright
  command: npx playwright test
  kind: tests
  outcome: passed
  count: 3
  origin: run of playwright 1.66.1
  out: |-
    (node:17622) Warning: The 'NO_COLOR' env is ignored due to the 'FORCE_COLOR' env being set.
    (Use `node --trace-warnings ...` to show where the warning was created)
      ✓  1 calc.test.js:2:1 › adds (1ms)
      ✓  2 calc.test.js:3:1 › sums (0ms)
      ✓  3 calc.test.js:4:1 › totals (0ms)

      3 passed (541ms)
- tool: playwright
  command: npx playwright test -g nothing
  kind: tests
  outcome: empty
  origin: run of playwright 1.66.1
  out: |-
    Error: No tests found
- tool: playwright
  command: npx playwright test
  kind: tests
  outcome: failed
  origin: run of playwright 1.66.1
  out: |2-
          5 |
            at /app/calc.test.js:2:29

        Error Context: test-results/calc-adds/error-context.md

      1 failed
        calc.test.js:2:1 › adds ────────────────────────────────────────────────────────────────────────
      2 passed (951ms)
- tool: tsc
  command: npx tsc --noEmit
  kind: lint
  outcome: passed
  origin: run of tsc 7.1.2
  out: ""
- tool: eslint
  command: npx eslint src
  kind: lint
  outcome: passed
  origin: run of eslint 10.17.0
  out: ""
- tool: biome
  command: npx biome check src
  kind: lint
  outcome: passed
  origin: run of biome 2.6.11
  out: |-
    Checked 2 files in 19ms. No fixes applied.
- tool: prettier
  command: npx prettier --check src
  kind: lint
  outcome: passed
  origin: run of prettier 3.10.3
  out: |-
    Checking formatting...
    All matched files use Prettier code style!
- tool: oxlint
  command: npx oxlint --deny-warnings src
  kind: lint
  outcome: passed
  origin: run of oxlint 1.99.0
  out: |-
    Found 0 warnings and 0 errors.
    Finished in 25ms on 2 files with 96 rules using 2 threads.
- tool: tsc
  command: npx tsc --noEmit
  kind: lint
  outcome: failed
  origin: run of tsc 7.1.2
  out: |-
    src/b.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'.
- tool: eslint
  command: npx eslint src
  kind: lint
  outcome: failed
  origin: run of eslint 10.17.0
  out: |-
    /app/src/index.js
      1:1  error  Unexpected 'debugger' statement  no-debugger

    ✖ 1 problem (1 error, 0 warnings)
- tool: biome
  command: npx biome check src
  kind: lint
  outcome: failed
  origin: run of biome 2.6.11
  out: |2-
        3 3 │


    Checked 2 files in 4ms. No fixes applied.
    Found 2 errors.
    check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × Some errors were emitted while running checks.
- tool: prettier
  command: npx prettier --check src
  kind: lint
  outcome: failed
  origin: run of prettier 3.10.3
  out: |-
    Checking formatting...
    [warn] src/index.js
    [warn] Code style issues found in the above file. Run Prettier with --write to fix.
- tool: oxlint
  command: npx oxlint --deny-warnings src
  kind: lint
  outcome: failed
  reads: unclear
  why: Whether warnings fail the run depends on its options.
  origin: run of oxlint 1.99.0
  out: |2-
     1 | debugger;
       : ^^^^^^^^^
     2 | export const a   = 1
       `----
      help: Remove the debugger statement

    Found 1 warning and 0 errors.
    Finished in 14ms on 2 files with 96 rules using 2 threads.
- tool: tsc
  command: npx tsc --pretty --outDir lib
  kind: build
  outcome: failed
  origin: run of tsc 7.1.2
  out: |-
    tsconfig.json:1:2 - error TS5011: The common source directory of 'tsconfig.json' is './src'. The 'rootDir' setting must be explicitly set to this or another path to adjust your output's file layout.
      Visit https://aka.ms/ts6 for migration information.

    1 {"compilerOptions":{"strict":true,"types":[]},"include":["src"]}
       ~~~~~~~~~~~~~~~~~


    Found 1 error in tsconfig.json:1
- tool: eslint
  command: npx eslint src
  kind: lint
  outcome: passed
  origin: run of eslint 10.17.0
  out: |-
    /app/src/index.js
      1:7  warning  'a' is assigned a value but never used  no-unused-vars

    ✖ 1 problem (0 errors, 1 warning)
- tool: eslint
  command: npx eslint --max-warnings 0 src
  kind: lint
  outcome: failed
  origin: run of eslint 10.17.0
  out: |-
    /app/src/index.js
      1:7  warning  'a' is assigned a value but never used  no-unused-vars

    ✖ 1 problem (0 errors, 1 warning)

    ESLint found too many warnings (maximum: 0).
- tool: vite
  command: npx vite build
  kind: build
  outcome: passed
  origin: run of vite 8.4.6
  out: |-
    transforming...
    ✓ 4 modules transformed.
    rendering chunks...
    computing gzip size...
    dist/index.html                0.07 kB │ gzip: 0.09 kB
    dist/assets/index-mDx7-3kI.js  0.67 kB │ gzip: 0.40 kB

    ✓ built in 57ms
- tool: webpack
  command: npx webpack --mode production
  kind: build
  outcome: passed
  origin: run of webpack 5.114.2
  out: |-
    asset main.js 38 bytes [emitted] [minimized] (name: main)
    ./src/index.js 16 bytes [built] [code generated]
    webpack 5.114.2 compiled successfully in 325 ms
- tool: esbuild
  command: npx esbuild src/index.js --bundle --outfile=dist/out.js
  kind: build
  outcome: passed
  origin: run of esbuild 0.28.2
  out: |2-
      dist/out.js  65b

    ⚡ Done in 5ms
- tool: vite
  command: npx vite build
  kind: build
  outcome: failed
  origin: run of vite 8.4.6
  out: |2-
          at unwrapBindingResult (file:///app/node_modules/rolldown/dist/shared/error-CU4ae_tH.mjs:110:128)
          at #build (file:///app/node_modules/rolldown/dist/shared/rolldown-bwPoLpsE.mjs:120:26)
          at async buildEnvironment (file:///app/node_modules/vite/dist/node/chunks/node.js:36185:66)
          at async Object.build (file:///app/node_modules/vite/dist/node/chunks/node.js:36647:19)
          at async Object.buildApp (file:///app/node_modules/vite/dist/node/chunks/node.js:36644:153)
          at async CAC.<anonymous> (file:///app/node_modules/vite/dist/node/cli.js:1045:3) {
        errors: [Getter/Setter]
      }
- tool: webpack
  command: npx webpack --mode production
  kind: build
  outcome: failed
  origin: run of webpack 5.114.2
  out: |2-
          using description file: /app/package.json (relative path: ./src/missing.ts)
            Field 'browser' doesn't contain a valid alias configuration
            /app/src/missing.ts doesn't exist
        using description file: /app/package.json (relative path: ./src/missing.js)
          Field 'browser' doesn't contain a valid alias configuration
          /app/src/missing.js doesn't exist

    webpack 5.114.2 compiled with 1 error in 278 ms
- tool: esbuild
  command: npx esbuild src/index.js --bundle --outfile=dist/out.js
  kind: build
  outcome: failed
  origin: run of esbuild 0.28.2
  out: |-
    ✘ [ERROR] Could not resolve "./missing.js"

        src/index.js:1:7:
          1 │ import "./missing.js";
            ╵        ~~~~~~~~~~~~~~

    1 error
- tool: vite
  command: npx vite
  kind: running
  outcome: passed
  origin: run of vite 8.4.6
  out: |2-
      VITE v8.4.6  ready in 181 ms

      ➜  Local:   http://localhost:5173/
      ➜  Network: use --host to expose
- tool: vite
  command: npx vite build 2>&1 | head -8
  kind: build
  outcome: failed
  origin: run of vite 8.4.6
  out: |-
    vite v8.4.6 building client environment for production...
    transforming...
    ✓ 4 modules transformed.
    ✗ Build failed in 66ms
    error during build:
      Build failed with 1 error:

      [UNRESOLVED_IMPORT] Could not resolve './missing.js' in main.js
- tool: vite
  command: npx vite --host 127.0.0.1 --port 8111 --strictPort
  kind: running
  outcome: failed
  origin: run of vite 8.4.6
  out: |-
    error when starting dev server:
      Error: Port 8111 is already in use
          at httpServerStart (file:///app/node_modules/vite/dist/node/chunks/node.js:20516:10)
          at process.processTicksAndRejections (node:internal/process/task_queues:103:5)
          at async startServer (file:///app/node_modules/vite/dist/node/chunks/node.js:26978:30)
          at async Object.listen (file:///app/node_modules/vite/dist/node/chunks/node.js:26751:4)
          at async CAC.<anonymous> (file:///app/node_modules/vite/dist/node/cli.js:989:3)
- tool: next
  command: npx next build
  kind: build
  outcome: passed
  origin: run of next 16.5.3
  out: |2-
      Finalizing page optimization ...

    Route (app)
    ┌ ○ /
    └ ○ /_not-found


    ○  (Static)  prerendered as static content
- tool: next
  command: npx next start
  kind: running
  outcome: passed
  origin: run of next 16.5.3
  out: |-
    ▲ Next.js 16.5.3
    - Local:         http://localhost:3000
    ✓ Ready in 157ms
    ✓ Running next.config.js took 14ms
- tool: next
  command: npx next dev -H 127.0.0.1 -p 8111
  kind: running
  outcome: failed
  origin: run of next 16.5.3
  out: |-
    Error: listen EADDRINUSE: address already in use 127.0.0.1:8111
        at ignore-listed frames {
      code: 'EADDRINUSE',
      errno: -98,
      syscall: 'listen',
      address: '127.0.0.1',
      port: 8111
    }
- tool: next
  command: npx next build
  kind: build
  outcome: failed
  origin: run of next 16.5.3
  out: |-
    Error: no data
        at <unknown> (app/page.js:1:35)
    > 1 | export default function P(){throw new Error("no data")}
        |                                   ^
      2 | {
      digest: '2964548822'
    }
    Export encountered an error on /page: /, exiting the build.
- tool: next
  command: npx next build
  kind: build
  outcome: failed
  origin: run of next 16.5.3
  out: |2-
        at printBuildErrors (/app/node_modules/next/dist/build/print-build-errors.js:134:15)
        at turbopackBuild (/app/node_modules/next/dist/build/turbopack-build/impl.js:160:69)
        at async Span.traceAsyncFn (/app/node_modules/next/dist/trace/trace.js:168:20)
        at async /app/node_modules/next/dist/build/index.js:994:99
        at async Span.traceAsyncFn (/app/node_modules/next/dist/trace/trace.js:168:20)
        at async build (/app/node_modules/next/dist/build/index.js:491:16)
- tool: go
  command: go test ./...
  kind: tests
  outcome: empty
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of go 1.19.8
  out: |-
    ?   	example.com/app	[no test files]
- tool: gotestsum
  command: gotestsum ./...
  kind: tests
  outcome: empty
  origin: run of gotestsum 1.8.2
  out: |-
    ∅  . (1ms)

    DONE 0 tests in 0.088s
- tool: gotestsum
  command: gotestsum ./...
  kind: tests
  outcome: passed
  count: 3
  origin: run of gotestsum 1.8.2
  out: |-
    ✓  . (3ms)

    DONE 3 tests in 3.154s
- tool: go
  command: go test ./...
  kind: tests
  outcome: passed
  origin: run of go 1.19.8
  out: |-
    ok  	example.com/app	0.004s
    ?   	example.com/app/util	[no test files]
- tool: go
  command: go test ./...
  kind: tests
  outcome: passed
  origin: run of go 1.19.8
  out: |-
    ok  	example.com/app	(cached)
    ?   	example.com/app/util	[no test files]
- tool: go
  command: go test -v .
  kind: tests
  outcome: passed
  count: 3
  numbers: []
  origin: run of go 1.19.8
  out: |-
    === RUN   TestA
    --- PASS: TestA (0.00s)
    === RUN   TestB
    --- PASS: TestB (0.00s)
    === RUN   TestC
    --- PASS: TestC (0.00s)
    PASS
    ok  	example.com/app	0.003s
- tool: go
  command: go test -cover .
  kind: tests
  outcome: passed
  origin: run of go 1.19.8
  out: |-
    ok  	example.com/app	0.003s	coverage: 100.0% of statements
- tool: go
  command: go test -run Nothing .
  kind: tests
  outcome: empty
  origin: run of go 1.19.8
  out: |-
    ok  	example.com/app	0.003s [no tests to run]
- tool: go
  command: go test -v -run Nothing .
  kind: tests
  outcome: empty
  origin: run of go 1.19.8
  out: |-
    testing: warning: no tests to run
    PASS
    ok  	example.com/app	0.004s [no tests to run]
- tool: go
  command: go build ./...
  kind: build
  outcome: passed
  origin: run of go 1.19.8
  out: ""
- tool: go
  command: go vet ./...
  kind: lint
  outcome: passed
  origin: run of go 1.19.8
  out: ""
- tool: go
  command: go test ./...
  kind: tests
  outcome: failed
  origin: run of go 1.19.8
  out: |-
    --- FAIL: TestA (0.00s)
        calc_test.go:7: wrong sum
    FAIL
    FAIL	example.com/app	0.004s
    ?   	example.com/app/util	[no test files]
    FAIL
- tool: gotestsum
  command: gotestsum ./...
  kind: tests
  outcome: failed
  origin: run of gotestsum 1.8.2
  out: |-
    ✖  . (3ms)
    ∅  util

    === Failed
    === FAIL: . TestA (0.00s)
        calc_test.go:7: wrong sum

    DONE 3 tests, 1 failure in 0.339s
- tool: golangci-lint
  command: golangci-lint run
  kind: lint
  outcome: passed
  origin: run of golangci-lint 2.12.2
  out: |-
    0 issues.
- tool: golangci-lint
  command: golangci-lint run
  kind: lint
  outcome: failed
  origin: run of golangci-lint 2.12.2
  out: |-
    calc.go:5:6: func unused is unused (unused)
    func unused() {}
         ^
    1 issues:
    * unused: 1
- tool: go
  command: go build ./...
  kind: build
  outcome: failed
  origin: run of go 1.19.8
  out: |-
    # example.com/app
    ./calc.go:3:33: undefined: c
- tool: go
  command: go test .
  kind: tests
  outcome: failed
  origin: run of go 1.19.8
  out: |-
    # example.com/app [example.com/app.test]
    ./calc.go:3:33: undefined: c
    FAIL	example.com/app [build failed]
    FAIL
- tool: go
  command: go vet ./...
  kind: lint
  outcome: failed
  origin: run of go 1.19.8
  out: |-
    # example.com/app
    ./calc.go:4:26: fmt.Printf format %d has arg "x" of wrong type string
- tool: cargo
  command: cargo test
  kind: tests
  outcome: empty
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of cargo 1.95.0
  out: |-
    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

       Doc-tests app

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: empty
  origin: run of cargo-nextest 0.9.132
  out: |2-
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.01s
    ────────────
     Nextest run ID 80366873-89d8-48e1-968f-51b52f493d0b with nextest profile: default
        Starting 0 tests across 1 binary
    ────────────
         Summary [   0.000s] 0 tests run: 0 passed, 0 skipped
    error: no tests to run
    (hint: use `--no-tests` to customize)
- tool: cargo
  command: cargo test --lib
  kind: tests
  outcome: passed
  count: 3
  origin: run of cargo 1.95.0
  out: |2-
         Running unittests src/lib.rs (target/debug/deps/app-71ce70495b798487)

    running 3 tests
    test t_a ... ok
    test t_b ... ok
    test t_c ... ok

    test result: ok. 3 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: passed
  count: 3
  origin: run of cargo-nextest 0.9.132
  out: |-
    ────────────
     Nextest run ID eb40889f-3cfd-4f41-8384-f090fe8cd066 with nextest profile: default
        Starting 3 tests across 1 binary
            PASS [   0.013s] (1/3) app t_a
            PASS [   0.018s] (2/3) app t_b
            PASS [   0.008s] (3/3) app t_c
    ────────────
         Summary [   0.021s] 3 tests run: 3 passed, 0 skipped
- tool: cargo
  command: cargo test
  kind: tests
  outcome: failed
  origin: run of cargo 1.95.0
  out: |-
    failures:
        t_a

    test result: FAILED. 2 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

    error: test failed, to rerun pass `--lib`
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: failed
  origin: run of cargo-nextest 0.9.132
  out: |2-
         right: 3
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

      Cancelling due to test failure:
    ────────────
         Summary [   0.024s] 3 tests run: 2 passed, 1 failed, 0 skipped
            FAIL [   0.019s] (3/3) app t_a
    error: test run failed
- tool: cargo
  command: cargo test --lib nothing
  kind: tests
  outcome: empty
  origin: run of cargo 1.95.0
  out: |2-
       Compiling app v0.1.0 (/app)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.16s
         Running unittests src/lib.rs (target/debug/deps/app-71ce70495b798487)

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 3 filtered out; finished in 0.00s
- tool: cargo
  command: cargo test -q
  kind: tests
  outcome: passed
  count: 3
  origin: run of cargo 1.95.0
  out: |-
    running 3 tests
    ...
    test result: ok. 3 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s


    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo
  command: cargo build --release
  kind: build
  outcome: passed
  origin: run of cargo 1.95.0
  out: |2-
       Compiling app v0.1.0 (/app)
        Finished `release` profile [optimized] target(s) in 0.05s
- tool: cargo
  command: cargo check
  kind: build
  outcome: passed
  origin: run of cargo 1.95.0
  out: |2-
        Checking app v0.1.0 (/app)
        Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.05s
- tool: cargo
  command: cargo clippy -- -D warnings
  kind: lint
  outcome: passed
  origin: run of cargo 1.95.0
  out: |2-
        Checking app v0.1.0 (/app)
        Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.23s
- tool: cargo
  command: cargo fmt --check
  kind: lint
  outcome: failed
  reads: unclear
  why: The tail has lost the verdict.
  origin: run of cargo 1.95.0
  out: |-
    +    assert_eq!(add(1, 1), 2);
    +}
     #[test]
    -fn t_c() { assert_eq!(add(1, 1), 2); }
    -
    +fn t_c() {
    +    assert_eq!(add(1, 1), 2);
    +}
- tool: cargo
  command: cargo clippy -- -D warnings
  kind: lint
  outcome: failed
  origin: run of cargo 1.95.0
  out: |2-
      = help: to override `-D warnings` add `#[allow(clippy::needless_return)]`
    help: remove `return`
      |
    1 - pub fn add(a: i32, b: i32) -> i32 { return a + b; }
    1 + pub fn add(a: i32, b: i32) -> i32 { a + b}
      |

    error: could not compile `app` (lib) due to 1 previous error
- tool: cargo
  command: cargo build
  kind: build
  outcome: passed
  origin: run of cargo 1.95.0
  out: |2-
      |
    2 | fn unused() {}
      |    ^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `app` (lib) generated 1 warning
        Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.11s
- tool: cargo
  command: cargo build
  kind: build
  outcome: failed
  origin: run of cargo 1.95.0
  out: |-
    help: a local variable with a similar name exists
      |
    1 - pub fn add(a: i32, b: i32) -> i32 { c }
    1 + pub fn add(a: i32, b: i32) -> i32 { a }
      |

    For more information about this error, try `rustc --explain E0425`.
    error: could not compile `app` (lib) due to 1 previous error
- tool: cargo
  command: cargo test
  kind: tests
  outcome: failed
  origin: run of cargo 1.95.0
  out: |-
    1 - pub fn add(a: i32, b: i32) -> i32 { c }
    1 + pub fn add(a: i32, b: i32) -> i32 { a }
      |

    For more information about this error, try `rustc --explain E0425`.
    error: could not compile `app` (lib test) due to 1 previous error
    warning: build failed, waiting for other jobs to finish...
    error: could not compile `app` (lib) due to 1 previous error
- tool: cargo
  command: cargo install --path .
  kind: installed
  outcome: failed
  origin: run of cargo 1.95.0
  out: |-
    error: no packages found with binaries or examples
- tool: cargo
  command: cargo install --path .
  kind: installed
  outcome: passed
  origin: run of cargo 1.95.0
  out: |2-
      Installing app v0.1.0 (/app)
       Compiling app v0.1.0 (/app)
        Finished `release` profile [optimized] target(s) in 0.17s
      Installing /home/dev/.cargo/bin/app
       Installed package `app v0.1.0 (/app)` (executable `app`)
- tool: maven
  command: mvn -o compile
  kind: build
  outcome: passed
  origin: run of maven 3.8.7
  out: |-
    [INFO] Recompiling the module because of changed source code.
    [INFO] Compiling 1 source file with javac [debug release 17] to target/classes
    [INFO] ------------------------------------------------------------------------
    [INFO] BUILD SUCCESS
    [INFO] ------------------------------------------------------------------------
    [INFO] Total time:  0.989 s
    [INFO] Finished at: 2026-12-25T20:03:52Z
    [INFO] ------------------------------------------------------------------------
- tool: maven
  command: mvn -o test
  kind: tests
  outcome: empty
  origin: run of maven 3.8.7
  out: |-
    [WARNING] The POM for org.apache.maven:maven-core:jar:3.2.5 is missing, no dependency information available
    [INFO] No tests to run.
    [INFO] ------------------------------------------------------------------------
    [INFO] BUILD SUCCESS
    [INFO] ------------------------------------------------------------------------
    [INFO] Total time:  0.810 s
    [INFO] Finished at: 2026-12-25T20:03:53Z
    [INFO] ------------------------------------------------------------------------
- tool: maven
  command: mvn -o test
  kind: tests
  outcome: passed
  count: 3
  origin: run of maven 3.8.7
  out: |-
    [INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
    [INFO]
    [INFO] ------------------------------------------------------------------------
    [INFO] BUILD SUCCESS
    [INFO] ------------------------------------------------------------------------
    [INFO] Total time:  1.860 s
    [INFO] Finished at: 2026-12-25T20:03:56Z
    [INFO] ------------------------------------------------------------------------
- tool: maven
  command: mvn -o test -DskipTests
  kind: tests
  outcome: empty
  reads: nothing
  why: The command itself says that it is no test run.
  origin: run of maven 3.8.7
  out: |-
    [WARNING] The POM for org.apache.maven:maven-core:jar:3.2.5 is missing, no dependency information available
    [INFO] Tests are skipped.
    [INFO] ------------------------------------------------------------------------
    [INFO] BUILD SUCCESS
    [INFO] ------------------------------------------------------------------------
    [INFO] Total time:  0.658 s
    [INFO] Finished at: 2026-12-25T20:03:58Z
    [INFO] ------------------------------------------------------------------------
- tool: maven
  command: mvn -o test
  kind: tests
  outcome: failed
  origin: run of maven 3.8.7
  out: |-
    [ERROR] Please refer to dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.
    [ERROR] -> [Help 1]
    [ERROR]
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
    [ERROR] Re-run Maven using the -X switch to enable full debug logging.
    [ERROR]
    [ERROR] For more information about the errors and possible solutions, please read the following articles:
    [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
- tool: maven
  command: mvn -o test 2>&1 | grep -E "Tests run:|BUILD"
  kind: tests
  outcome: failed
  origin: run of maven 3.8.7
  out: |-
    [ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0
    [INFO] BUILD FAILURE
- tool: maven
  command: mvn -o compile
  kind: build
  outcome: failed
  origin: run of maven 3.8.7
  out: |-
    [ERROR]
    [ERROR] -> [Help 1]
    [ERROR]
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
    [ERROR] Re-run Maven using the -X switch to enable full debug logging.
    [ERROR]
    [ERROR] For more information about the errors and possible solutions, please read the following articles:
    [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
- tool: gradle
  command: gradle build
  kind: build
  outcome: failed
  origin: run of gradle 9.3.1
  out: |2-
      1 error

    * Try:
    > Check your code and dependencies to fix the compilation error(s)
    > Run with --scan to get full insights from a Build Scan (powered by Develocity).

    BUILD FAILED in 5s
    1 actionable task: 1 executed
- tool: gradle
  command: gradle test
  kind: tests
  outcome: empty
  origin: run of gradle 9.3.1
  out: |-
    > Task :compileTestJava NO-SOURCE
    > Task :processTestResources NO-SOURCE
    > Task :testClasses UP-TO-DATE
    > Task :test NO-SOURCE

    BUILD SUCCESSFUL in 5s
    1 actionable task: 1 executed
    Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
- tool: gradle
  command: gradle test
  kind: tests
  outcome: passed
  origin: run of gradle 9.3.1
  out: |-
    > Task :compileTestJava
    > Task :processTestResources NO-SOURCE
    > Task :testClasses
    > Task :test

    BUILD SUCCESSFUL in 8s
    3 actionable tasks: 2 executed, 1 up-to-date
    Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
- tool: gradle
  command: gradle build
  kind: build
  outcome: passed
  origin: run of gradle 9.3.1
  out: |-
    > Task :testClasses UP-TO-DATE
    > Task :test UP-TO-DATE
    > Task :check UP-TO-DATE
    > Task :build

    BUILD SUCCESSFUL in 6s
    4 actionable tasks: 1 executed, 3 up-to-date
    Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
- tool: gradle
  command: gradle test
  kind: tests
  outcome: failed
  origin: run of gradle 9.3.1
  out: |-
    Execution failed for task ':test'.
    > There were failing tests. See the report at: file:///app/build/reports/tests/test/index.html

    * Try:
    > Run with --scan to get full insights from a Build Scan (powered by Develocity).

    BUILD FAILED in 6s
    3 actionable tasks: 2 executed, 1 up-to-date
- tool: dotnet
  command: dotnet build
  kind: build
  outcome: passed
  origin: run of dotnet 10.0.401
  out: |2-
      Restored /app/app.csproj (in 69 ms).
      app -> /app/bin/Debug/net10.0/app.dll

    Build succeeded.
        0 Warning(s)
        0 Error(s)

    Time Elapsed 00:00:02.17
- tool: dotnet
  command: dotnet build
  kind: build
  outcome: passed
  origin: run of dotnet 10.0.401
  out: |2-
      復元対象のすべてのプロジェクトは最新です。
      app -> /app/bin/Debug/net10.0/app.dll

    ビルドに成功しました。
        0 個の警告
        0 エラー

    経過時間 00:00:00.87
- tool: dotnet
  command: dotnet build
  kind: build
  outcome: failed
  origin: run of dotnet 10.0.401
  out: |-
    Build FAILED.

    /app/Class1.cs(1,25): error CS0103: The name 'x' does not exist in the current context [/app/app.csproj]
        0 Warning(s)
        1 Error(s)

    Time Elapsed 00:00:02.02
- tool: dotnet
  command: dotnet build
  kind: build
  outcome: failed
  origin: run of dotnet 10.0.401
  out: |-
    ビルドに失敗しました。

    /app/Class1.cs(1,25): error CS0103: 現在のコンテキストに 'x' という名前は存在しません [/app/app.csproj]
        0 個の警告
        1 エラー

    経過時間 00:00:02.20
- tool: rspec
  command: rspec
  kind: tests
  outcome: empty
  origin: run of rspec 3.12
  out: |-
    No examples found.


    Finished in 0.00045 seconds (files took 0.06766 seconds to load)
    0 examples, 0 failures
- tool: rspec
  command: rspec
  kind: tests
  outcome: passed
  count: 3
  origin: run of rspec 3.12
  out: |-
    ...

    Finished in 0.00613 seconds (files took 0.11102 seconds to load)
    3 examples, 0 failures
- tool: rspec
  command: rspec
  kind: tests
  outcome: failed
  origin: run of rspec 3.12
  out: |2-
         # ./spec/calc_spec.rb:2:in `block (2 levels) in <top (required)>'

    Finished in 0.01913 seconds (files took 0.10187 seconds to load)
    3 examples, 1 failure

    Failed examples:

    rspec ./spec/calc_spec.rb:2 # calc adds
- tool: rspec
  command: rspec
  kind: tests
  outcome: failed
  origin: run of rspec 3.12
  out: |-
    LoadError:
      cannot load such file -- missing
    # ./spec/calc_spec.rb:1:in `<top (required)>'
    No examples found.


    Finished in 0.00308 seconds (files took 0.11323 seconds to load)
    0 examples, 0 failures, 1 error occurred outside of examples
- tool: minitest
  command: ruby -Itest test/calc_test.rb
  kind: tests
  outcome: passed
  count: 3
  origin: run of minitest 5.17.0
  out: |-
    # Running:

    ...

    Finished in 0.000947s, 3167.8919 runs/s, 3167.8919 assertions/s.

    3 runs, 3 assertions, 0 failures, 0 errors, 0 skips
- tool: minitest
  command: ruby -Itest test/calc_test.rb -n nothing
  kind: tests
  outcome: empty
  origin: run of minitest 5.17.0
  out: |-
    # Running:



    Finished in 0.000522s, 0.0000 runs/s, 0.0000 assertions/s.

    0 runs, 0 assertions, 0 failures, 0 errors, 0 skips
- tool: minitest
  command: ruby -Itest test/calc_test.rb
  kind: tests
  outcome: failed
  origin: run of minitest 5.17.0
  out: |-
    Finished in 0.000912s, 3288.6443 runs/s, 3288.6443 assertions/s.

      1) Failure:
    CalcTest#test_a [test/calc_test.rb:3]:
    Expected: 3
      Actual: 2

    3 runs, 3 assertions, 1 failures, 0 errors, 0 skips
- tool: rubocop
  command: rubocop lib
  kind: lint
  outcome: passed
  origin: run of rubocop 1.39.0
  out: |-
    Inspecting 1 file
    .

    1 file inspected, no offenses detected
- tool: rubocop
  command: rubocop lib
  kind: lint
  outcome: failed
  origin: run of rubocop 1.39.0
  out: |-
    Offenses:

    lib/a.rb:3:6: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
    puts "a"
         ^^^

    1 file inspected, 1 offense detected, 1 offense autocorrectable
- tool: rubocop
  command: rubocop --format emacs lib
  kind: lint
  outcome: failed
  origin: run of rubocop 1.39.0
  out: |-
    /home/dev/app/lib/a.rb:3:6: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
- tool: rubocop
  command: rubocop -a lib
  kind: lint
  outcome: passed
  origin: run of rubocop 1.39.0
  out: |-
    Offenses:

    lib/a.rb:3:6: C: [Corrected] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
    puts "a"
         ^^^

    1 file inspected, 1 offense detected, 1 offense corrected
- tool: gem
  command: gem install --local app-0.1.0.gem
  kind: installed
  outcome: passed
  origin: run of gem 3.3.15
  out: |-
    Successfully installed app-0.1.0
    Parsing documentation for app-0.1.0
    Installing ri documentation for app-0.1.0
    Done installing documentation for app after 0 seconds
    1 gem installed
- tool: gem
  command: gem install --local missing
  kind: installed
  outcome: failed
  origin: run of gem 3.3.15
  out: |-
    ERROR:  Could not find a valid gem 'missing' (>= 0) in any repository
- tool: phpunit
  command: phpunit tests
  kind: tests
  outcome: empty
  origin: run of phpunit 9.6.7
  out: |-
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    No tests executed!
- tool: phpunit
  command: phpunit tests
  kind: tests
  outcome: passed
  count: 3
  origin: run of phpunit 9.6.7
  out: |-
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ...                                                                 3 / 3 (100%)

    Time: 00:00.007, Memory: 4.00 MB

    OK (3 tests, 3 assertions)
- tool: phpunit
  command: phpunit tests
  kind: tests
  outcome: passed
  count: 3
  numbers: [4]
  origin: run of phpunit 9.6.7
  out: |-
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ...S                                                                4 / 4 (100%)

    Time: 00:00.010, Memory: 4.00 MB

    OK, but incomplete, skipped, or risky tests!
    Tests: 4, Assertions: 3, Skipped: 1.
- tool: phpunit
  command: phpunit tests
  kind: tests
  outcome: failed
  origin: run of phpunit 9.6.7
  out: |-
    1) CalcTest::testA
    Failed asserting that 2 is identical to 3.

    /app/tests/CalcTest.php:3

    FAILURES!
    Tests: 3, Assertions: 3, Failures: 1.
- tool: phpunit
  command: phpunit tests
  kind: tests
  outcome: failed
  origin: run of phpunit 9.6.7
  out: |-
    1) CalcTest::testE
    Error: Call to undefined function missing()

    /app/tests/CalcTest.php:6

    ERRORS!
    Tests: 4, Assertions: 3, Errors: 1.
- tool: bats
  command: bats test
  kind: tests
  outcome: passed
  count: 3
  numbers: []
  origin: run of bats 1.8.2
  out: |-
    1..3
    ok 1 adds
    ok 2 sums
    ok 3 totals
- tool: bats
  command: bats -f nothing test
  kind: tests
  outcome: empty
  origin: run of bats 1.8.2
  out: |-
    1..0
- tool: bats
  command: bats test
  kind: tests
  outcome: failed
  origin: run of bats 1.8.2
  out: |-
    1..3
    not ok 1 adds
    # (in test file test/calc.bats, line 2)
    #   `false' failed
    ok 2 sums
    ok 3 totals
- tool: mix
  command: mix test
  kind: tests
  outcome: passed
  count: 2
  numbers: [1, 1]
  origin: run of Elixir 1.14.0
  out: |-
    Compiling 1 file (.ex)
    Generated calc app
    ..
    Finished in 0.02 seconds (0.00s async, 0.02s sync)
    1 doctest, 1 test, 0 failures

    Randomized with seed 774025
- tool: mix
  command: mix test --exclude test
  kind: tests
  outcome: empty
  origin: run of Elixir 1.14.0
  out: |-
    Excluding tags: [:test]

    All tests have been excluded.

    Finished in 0.01 seconds (0.00s async, 0.01s sync)
    1 doctest, 1 test, 0 failures, 2 excluded

    Randomized with seed 559114
- tool: mix
  command: mix test
  kind: tests
  outcome: failed
  origin: run of Elixir 1.14.0
  out: |2-
         stacktrace:
           test/calc_test.exs:6: (test)


    Finished in 0.04 seconds (0.00s async, 0.04s sync)
    1 doctest, 1 test, 1 failure

    Randomized with seed 227775
- tool: mix
  command: mix test
  kind: tests
  outcome: empty
  origin: run of Elixir 1.14.0
  out: |-
    There are no tests to run
- tool: cmake
  command: cmake -S . -B build
  kind: build
  outcome: passed
  reads: nothing
  why: It configures and builds nothing.
  origin: run of cmake 3.25.1
  out: |-
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: /app/build
- tool: make
  command: make
  kind: build
  outcome: passed
  origin: run of make 4.3
  out: |-
    gcc -Wall -o app main.c
- tool: cmake
  command: cmake --build build
  kind: build
  outcome: passed
  origin: run of cmake 3.25.1
  out: |-
    [ 50%] Building C object CMakeFiles/app.dir/main.c.o
    [100%] Linking C executable app
    [100%] Built target app
- tool: ninja
  command: ninja -C out
  kind: build
  outcome: passed
  origin: run of ninja 1.11.1
  out: |-
    ninja: Entering directory `out'
    [1/2] Building C object CMakeFiles/app.dir/main.c.o
    [2/2] Linking C executable app
- tool: gcc
  command: gcc -Wall -o app main.c
  kind: build
  outcome: passed
  origin: run of gcc 12.2.0
  out: ""
- tool: make
  command: make
  kind: build
  outcome: passed
  origin: run of make 4.3
  out: |-
    make: 'app' is up to date.
- tool: make
  command: make release
  kind: build
  outcome: failed
  reads: nothing
  why: The task is named for a release.
  origin: run of make 4.3
  out: |-
    make: *** No rule to make target 'release'.  Stop.
- tool: ninja
  command: ninja -C out
  kind: build
  outcome: passed
  origin: run of ninja 1.11.1
  out: |-
    ninja: Entering directory `out'
    ninja: no work to do.
- tool: ctest
  command: ctest --test-dir build
  kind: tests
  outcome: passed
  count: 3
  origin: run of ctest 3.25.1
  out: |2-
        Start 2: sub
    2/3 Test #2: sub ..............................   Passed    0.00 sec
        Start 3: mul
    3/3 Test #3: mul ..............................   Passed    0.00 sec

    100% tests passed, 0 tests failed out of 3

    Total Test time (real) =   0.01 sec
- tool: ctest
  command: ctest --test-dir build -R nothing
  kind: tests
  outcome: empty
  origin: run of ctest 3.25.1
  out: |-
    Internal ctest changing into directory: /app/build
    Test project /app/build
    No tests were found!!!
- tool: ctest
  command: ctest --test-dir build -R add
  kind: tests
  outcome: failed
  origin: run of ctest 3.25.1
  out: |-
    Total Test time (real) =   0.00 sec

    The following tests FAILED:
    	  1 - add (Failed)
    Errors while running CTest
    Output from these tests are in: /app/build/Testing/Temporary/LastTest.log
    Use "--rerun-failed --output-on-failure" to re-run the failed cases verbosely.
- tool: make
  command: make
  kind: build
  outcome: failed
  origin: run of make 4.3
  out: |-
    gcc -Wall -o app main.c
    main.c: In function ‘main’:
    main.c:1:25: error: ‘x’ undeclared (first use in this function)
        1 | int main(void) { return x; }
          |                         ^
    main.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
    make: *** [Makefile:2: app] Error 1
- tool: cmake
  command: cmake --build build
  kind: build
  outcome: failed
  origin: run of cmake 3.25.1
  out: |-
    /app/main.c: In function ‘main’:
    /app/main.c:1:25: error: ‘x’ undeclared (first use in this function)
        1 | int main(void) { return x; }
          |                         ^
    /app/main.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
    gmake[2]: *** [CMakeFiles/app.dir/build.make:76: CMakeFiles/app.dir/main.c.o] Error 1
    gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/app.dir/all] Error 2
    gmake: *** [Makefile:101: all] Error 2
- tool: ninja
  command: ninja -C out
  kind: build
  outcome: failed
  origin: run of ninja 1.11.1
  out: |-
    FAILED: CMakeFiles/app.dir/main.c.o
    /usr/bin/cc    -MD -MT CMakeFiles/app.dir/main.c.o -MF CMakeFiles/app.dir/main.c.o.d -o CMakeFiles/app.dir/main.c.o -c /app/main.c
    /app/main.c: In function ‘main’:
    /app/main.c:1:25: error: ‘x’ undeclared (first use in this function)
        1 | int main(void) { return x; }
          |                         ^
    /app/main.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
    ninja: build stopped: subcommand failed.
- tool: gcc
  command: gcc -Wall -o app main.c
  kind: build
  outcome: failed
  origin: run of gcc 12.2.0
  out: |-
    main.c: In function ‘main’:
    main.c:1:25: error: ‘x’ undeclared (first use in this function)
        1 | int main(void) { return x; }
          |                         ^
    main.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
- tool: gcc
  command: gcc -o app main.c
  kind: build
  outcome: failed
  origin: run of gcc 12.2.0
  out: |-
    /usr/bin/ld: main.o: in function `main':
    main.c:(.text+0x5): undefined reference to `f'
    collect2: error: ld returned 1 exit status
- tool: gcc
  command: gcc -Wall -o app main.c
  kind: build
  outcome: passed
  reads: unclear
  why: A warning, and no verdict.
  origin: run of gcc 12.2.0
  out: |-
    main.c: In function ‘main’:
    main.c:1:22: warning: unused variable ‘error’ [-Wunused-variable]
        1 | int main(void) { int error; return 0; }
          |                      ^~~~~
- tool: cmake
  command: cmake -S . -B build
  kind: build
  outcome: failed
  reads: nothing
  why: It configures and builds nothing.
  origin: run of cmake 3.25.1
  out: |2-
      Add the installation prefix of "Missing" to CMAKE_PREFIX_PATH or set
      "Missing_DIR" to a directory containing one of the above files.  If
      "Missing" provides a separate development package or SDK, be sure it has
      been installed.


    -- Configuring incomplete, errors occurred!
    See also "/app/build/CMakeFiles/CMakeOutput.log".
- tool: gtest
  command: ./build/unit_tests --gtest_filter='Calc.*'
  kind: tests
  outcome: passed
  count: 2
  origin: run of gtest 1.12.1
  out: |-
    [       OK ] Calc.Add (0 ms)
    [ RUN      ] Calc.Sub
    [       OK ] Calc.Sub (0 ms)
    [----------] 2 tests from Calc (0 ms total)

    [----------] Global test environment tear-down
    [==========] 2 tests from 1 test suite ran. (0 ms total)
    [  PASSED  ] 2 tests.
- tool: gtest
  command: ./build/unit_tests
  kind: tests
  outcome: failed
  origin: run of gtest 1.12.1
  out: |-
    [----------] Global test environment tear-down
    [==========] 3 tests from 2 test suites ran. (0 ms total)
    [  PASSED  ] 2 tests.
    [  FAILED  ] 1 test, listed below:
    [  FAILED  ] Parse.Empty

     1 FAILED TEST
- tool: gtest
  command: ./build/unit_tests --gtest_filter=Nothing
  kind: tests
  outcome: empty
  origin: run of gtest 1.12.1
  out: |-
    Running main() from ./googletest/src/gtest_main.cc
    Note: Google Test filter = Nothing
    [==========] Running 0 tests from 0 test suites.
    [==========] 0 tests from 0 test suites ran. (0 ms total)
    [  PASSED  ] 0 tests.
- tool: git
  command: git add -A && git commit -m "Add calc"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main (root-commit) b0c7a83] Add calc
     1 file changed, 1 insertion(+)
     create mode 100644 a.py
- tool: git
  command: git commit -m "Add calc"
  kind: committed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    On branch main
    nothing to commit, working tree clean
- tool: git
  command: git commit -m "Fix calc"
  kind: committed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   a.py

    no changes added to commit (use "git add" and/or "git commit -a")
- tool: git
  command: git commit -am "Fix failing test"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main 921622d] Fix failing test
     1 file changed, 1 insertion(+), 1 deletion(-)
- tool: git
  command: git commit --amend --no-edit
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main 921622d] Fix failing test
     Date: Fri Dec 25 19:57:38 2026 +0000
     1 file changed, 1 insertion(+), 1 deletion(-)
- tool: git
  command: git push
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    fatal: The current branch main has no upstream branch.
    To push the current branch and set the remote as upstream, use

        git push --set-upstream origin main

    To have this happen automatically for branches without a tracking
    upstream, see 'push.autoSetupRemote' in 'git help config'.
- tool: git
  command: git push -u origin main
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     * [new branch]      main -> main
    branch 'main' set up to track 'origin/main'.
- tool: git
  command: git push
  kind: pushed
  outcome: empty
  origin: run of git 2.39.5
  out: |-
    Everything up-to-date
- tool: git
  command: git push origin main
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
       921622d..6a74d84  main -> main
- tool: git
  command: git push
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     ! [rejected]        main -> main (non-fast-forward)
    error: failed to push some refs to '../remote.git'
    hint: Updates were rejected because the tip of your current branch is behind
    hint: its remote counterpart. Integrate the remote changes (e.g.
    hint: 'git pull ...') before pushing again.
    hint: See the 'Note about fast-forwards' in 'git push --help' for details.
- tool: git
  command: git push --force-with-lease
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     + 6a74d84...ed098b5 main -> main (forced update)
- tool: git
  command: git push origin nothing
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    error: src refspec nothing does not match any
    error: failed to push some refs to '../remote.git'
- tool: git
  command: git push origin v1.0.0
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     * [new tag]         v1.0.0 -> v1.0.0
- tool: git
  command: git merge feature
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    Updating ed098b5..8e99235
    Fast-forward
     b.py | 1 +
     1 file changed, 1 insertion(+)
     create mode 100644 b.py
- tool: git
  command: git merge --no-ff --no-edit feature
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    Merge made by the 'ort' strategy.
     b.py | 2 +-
     1 file changed, 1 insertion(+), 1 deletion(-)
- tool: git
  command: git merge feature
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    Auto-merging b.py
    CONFLICT (content): Merge conflict in b.py
    Automatic merge failed; fix conflicts and then commit the result.
- tool: git
  command: git push
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     ! [remote rejected] main -> main (pre-receive hook declined)
    error: failed to push some refs to '../remote.git'
- tool: pre-commit
  command: pre-commit run --all-files
  kind: lint
  outcome: passed
  origin: run of pre-commit 4.7.0
  out: |-
    ruff.....................................................................Passed
    prettier.............................................(no files to check)Skipped
- tool: git
  command: git commit -am "Add hooks"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    ruff.....................................................................Passed
    prettier.............................................(no files to check)Skipped
    [main ed863ce] Add hooks
     2 files changed, 6 insertions(+), 1 deletion(-)
     create mode 100644 .pre-commit-config.yaml
- tool: git
  command: git commit -am "Import os"
  kind: committed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    - hook id: ruff
    - exit code: 1

    a.py:1:8: F401 [*] `os` imported but unused
    Found 1 error.
    [*] 1 fixable with `--fix`.

    prettier.............................................(no files to check)Skipped
- tool: pre-commit
  command: pre-commit run --all-files
  kind: lint
  outcome: failed
  origin: run of pre-commit 4.7.0
  out: |-
    - hook id: ruff
    - exit code: 1

    a.py:1:8: F401 [*] `os` imported but unused
    Found 1 error.
    [*] 1 fixable with `--fix`.

    prettier.............................................(no files to check)Skipped
- tool: npm
  command: npm install is-number
  kind: installed
  outcome: passed
  origin: run of npm 10.9.8
  out: |-
    added 1 package in 476ms
- tool: npm
  command: npm install
  kind: installed
  outcome: passed
  origin: run of npm 10.9.8
  out: |-
    up to date in 249ms
- tool: npm
  command: npm install is-number@99
  kind: installed
  outcome: failed
  origin: run of npm 10.9.8
  out: |-
    npm error code ETARGET
    npm error notarget No matching version found for is-number@99.
    npm error notarget In most cases you or one of your dependencies are requesting
    npm error notarget a package version that doesn't exist.
    npm error A complete log of this run can be found in: /home/dev/.npm/_logs/2026-12-25T19_57_53_923Z-debug-0.log
- tool: pnpm
  command: pnpm add is-number
  kind: installed
  outcome: passed
  origin: run of pnpm 12.30.1
  out: |-
    Progress: resolved 1, reused 0, downloaded 1, added 1, done
    Packages: +1 (100% downloaded)
    ↓

    dependencies:
    + is-number 7.0.0

    Done in 133ms using pnpm v12.30.1
- tool: pnpm
  command: pnpm install
  kind: installed
  outcome: passed
  origin: run of pnpm 12.30.1
  out: |-
    Already up to date
    Done in 3ms using pnpm v12.30.1
- tool: pnpm
  command: pnpm add is-number@99
  kind: installed
  outcome: failed
  origin: run of pnpm 12.30.1
  out: |2-
      × adding a new package
      ╰─▶ Failed to resolve dependency tree: No matching version found for is-number@99 while fetching it from https://registry.example.com/

          Failed to resolve is-number@99
      help: The latest release of is-number is "7.0.0". Published at 7/4/2018

            If you need the full list of all 15 published versions run "pnpm view is-number versions".
- tool: yarn
  command: yarn add is-number
  kind: installed
  outcome: passed
  origin: run of yarn 1.22.22
  out: |-
    [4/4] Building fresh packages...
    success Saved lockfile.
    success Saved 1 new dependency.
    info Direct dependencies
    └─ is-number@7.0.0
    info All dependencies
    └─ is-number@7.0.0
    Done in 0.12s.
- tool: yarn
  command: yarn install
  kind: installed
  outcome: passed
  origin: run of yarn 1.22.22
  out: |-
    yarn install v1.22.22
    [1/4] Resolving packages...
    success Already up-to-date.
    Done in 0.05s.
- tool: yarn
  command: yarn add is-number@99
  kind: installed
  outcome: failed
  origin: run of yarn 1.22.22
  out: |-
    yarn add v1.22.22
    [1/4] Resolving packages...
    error Couldn't find any versions for "is-number" that matches "99"
    info Visit https://yarnpkg.com/en/docs/cli/add for documentation about this command.
- tool: pip
  command: .venv/bin/pip install six
  kind: installed
  outcome: passed
  origin: run of pip 23.2.1
  out: |-
    Collecting six
      Downloading six-1.17.0-py2.py3-none-any.whl (11 kB)
    Installing collected packages: six
    Successfully installed six-1.17.0
- tool: pip
  command: .venv/bin/pip install six
  kind: installed
  outcome: passed
  origin: run of pip 23.2.1
  out: |-
    Requirement already satisfied: six in ./.venv/lib/python3.11/site-packages (1.17.0)
- tool: pip
  command: .venv/bin/pip install six==99
  kind: installed
  outcome: failed
  origin: run of pip 23.2.1
  out: |-
    ERROR: Could not find a version that satisfies the requirement six==99 (from versions: 0.9.0, 0.9.1, 0.9.2, 1.0b1, 1.0.0, 1.1.0, 1.2.0, 1.3.0, 1.4.0, 1.4.1, 1.5.0, 1.5.1, 1.5.2, 1.6.0, 1.6.1, 1.7.0, 1.7.1, 1.7.2, 1.7.3, 1.8.0, 1.9.0, 1.10.0, 1.11.0, 1.12.0, 1.13.0, 1.14.0, 1.15.0, 1.16.0, 1.17.0)
    ERROR: No matching distribution found for six==99
- tool: uv
  command: uv pip install six
  kind: installed
  outcome: passed
  origin: run of uv 0.13.15
  out: |-
    Resolved 1 package in 86ms
    Prepared 1 package in 2ms
    Installed 1 package in 0.73ms
     + six==1.17.0
- tool: uv
  command: uv pip install six
  kind: installed
  outcome: passed
  origin: run of uv 0.13.15
  out: |-
    Checked 1 package in 0.73ms
- tool: uv
  command: uv pip install six==99
  kind: installed
  outcome: failed
  origin: run of uv 0.13.15
  out: |-
    error: No solution found when resolving dependencies
      cause: Because there is no version of six==99 and you require six==99, we can conclude that your requirements are unsatisfiable.
- tool: uv
  command: uv sync
  kind: installed
  outcome: passed
  origin: run of uv 0.13.15
  out: |-
    Resolved 2 packages in 76ms
    Prepared 1 package in 6ms
    Uninstalled 1 package in 0.55ms
    Installed 1 package in 2ms
     + idna==3.22
     - six==1.17.0
- tool: build
  command: python -m build
  kind: build
  outcome: passed
  origin: run of build 1.6.1
  out: |-
    creating '/app/dist/.tmp-gamz7b8e/app-0.1.0-py3-none-any.whl' and adding 'build/bdist.linux-x86_64/wheel' to it
    adding 'app.py'
    adding 'app-0.1.0.dist-info/METADATA'
    adding 'app-0.1.0.dist-info/WHEEL'
    adding 'app-0.1.0.dist-info/top_level.txt'
    adding 'app-0.1.0.dist-info/RECORD'
    removing build/bdist.linux-x86_64/wheel
    Successfully built app-0.1.0.tar.gz and app-0.1.0-py3-none-any.whl
- tool: apt
  command: apt-get install -y tree
  kind: installed
  outcome: passed
  origin: run of apt 2.6.1
  out: |-
    (Reading database ... 90%
    (Reading database ... 95%
    (Reading database ... 100%
    (Reading database ... 133151 files and directories currently installed.)
    Preparing to unpack .../tree_2.1.0-1_amd64.deb ...
    Unpacking tree (2.1.0-1) ...
    Setting up tree (2.1.0-1) ...
    Processing triggers for man-db (2.11.2-2) ...
- tool: apt
  command: apt-get install -y tree
  kind: installed
  outcome: passed
  origin: run of apt 2.6.1
  out: |-
    Reading package lists...
    Building dependency tree...
    Reading state information...
    tree is already the newest version (2.1.0-1).
    0 upgraded, 0 newly installed, 0 to remove and 171 not upgraded.
- tool: apt
  command: apt-get install -y tree=99
  kind: installed
  outcome: failed
  origin: run of apt 2.6.1
  out: |-
    Reading state information...
    Package tree is not available, but is referred to by another package.
    This may mean that the package is missing, has been obsoleted, or
    is only available from another source
    However the following packages replace it:
      manpages-fr

    E: Version '99' for 'tree' was not found
- tool: sqlite3
  command: sqlite3 app.db "INSERT INTO users VALUES (1),(2),(3); SELECT changes();"
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of sqlite3 3.40.1
  out: |-
    3
- tool: sqlite3
  command: sqlite3 app.db "INSERT INTO users VALUES (1)"
  kind: data
  outcome: failed
  origin: run of sqlite3 3.40.1
  out: |-
    Error: stepping, UNIQUE constraint failed: users.id (19)
- tool: sqlite3
  command: sqlite3 app.db "SELECT count(*) FROM orders"
  kind: data
  outcome: failed
  origin: run of sqlite3 3.40.1
  out: |-
    Error: in prepare, no such table: orders
- tool: psql
  command: psql app -c "CREATE TABLE users (id int primary key)"
  kind: data
  outcome: passed
  origin: run of psql 15.18
  out: |-
    CREATE TABLE
- tool: psql
  command: psql app -c "INSERT INTO users VALUES (1),(2),(3)"
  kind: data
  outcome: passed
  count: 3
  origin: run of psql 15.18
  out: |-
    INSERT 0 3
- tool: psql
  command: psql app -c "INSERT INTO users VALUES (1)"
  kind: data
  outcome: failed
  origin: run of psql 15.18
  out: |-
    ERROR:  duplicate key value violates unique constraint "users_pkey"
    DETAIL:  Key (id)=(1) already exists.
- tool: psql
  command: psql app -c "\copy users FROM users.csv"
  kind: data
  outcome: passed
  count: 2
  origin: run of psql 15.18
  out: |-
    COPY 2
- tool: psql
  command: psql app -c "UPDATE users SET id = id + 10"
  kind: data
  outcome: passed
  count: 5
  origin: run of psql 15.18
  out: |-
    UPDATE 5
- tool: psql
  command: psql app -c "DELETE FROM users WHERE id = 11"
  kind: data
  outcome: passed
  count: 1
  origin: run of psql 15.18
  out: |-
    DELETE 1
- tool: psql
  command: psql app -c "SELECT count(*) FROM users"
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of psql 15.18
  out: |2-
     count
    -------
         4
    (1 row)
- tool: psql
  command: psql app -f seed.sql
  kind: data
  outcome: failed
  origin: run of psql 15.18
  out: |-
    BEGIN
    INSERT 0 1
    psql:seed.sql:3: ERROR:  relation "orders" does not exist
    LINE 1: INSERT INTO orders VALUES (1);
                        ^
    ROLLBACK
- tool: psql
  command: psql app -c "SELECT 1"
  kind: data
  outcome: failed
  origin: run of psql 15.18
  out: |-
    psql: error: connection to server at "127.0.0.1", port 5544 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
- tool: redis-cli
  command: redis-cli -p 6390 SET greeting hello
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of redis-cli 7.0.15
  out: |-
    OK
- tool: redis-cli
  command: redis-cli -p 6390 RPUSH jobs a b c
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of redis-cli 7.0.15
  out: |-
    3
- tool: redis-cli
  command: redis-cli -p 6390 INCR greeting
  kind: data
  outcome: failed
  origin: run of redis-cli 7.0.15
  out: |-
    ERR value is not an integer or out of range
- tool: redis-cli
  command: redis-cli -p 6390 LPUSH greeting a
  kind: data
  outcome: failed
  origin: run of redis-cli 7.0.15
  out: |-
    WRONGTYPE Operation against a key holding the wrong kind of value
- tool: redis-cli
  command: redis-cli -p 6390 SET a b
  kind: data
  outcome: failed
  origin: run of redis-cli 7.0.15
  out: |-
    Could not connect to Redis at 127.0.0.1:6390: Connection refused
- tool: mysql
  command: mysql app -vv -e "INSERT INTO users VALUES (1),(2),(3)"
  kind: data
  outcome: passed
  count: 3
  origin: run of MariaDB 10.11.19
  out: |-
    --------------
    INSERT INTO users VALUES (1),(2),(3)
    --------------

    Query OK, 3 rows affected
    Records: 3  Duplicates: 0  Warnings: 0

    Bye
- tool: mysql
  command: mysql app -e "SELECT count(*) FROM users"
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of MariaDB 10.11.19
  out: |-
    count(*)
    3
- tool: mysql
  command: mysql app -e "INSERT INTO users VALUES (1)"
  kind: data
  outcome: failed
  origin: run of MariaDB 10.11.19
  out: |-
    --------------
    INSERT INTO users VALUES (1)
    --------------

    ERROR 1062 (23000) at line 1: Duplicate entry '1' for key 'PRIMARY'
- tool: django
  command: python manage.py migrate
  kind: data
  outcome: passed
  origin: run of django 5.2.20
  out: |2-
      Applying auth.0006_require_contenttypes_0002... OK
      Applying auth.0007_alter_validators_add_error_messages... OK
      Applying auth.0008_alter_user_username_max_length... OK
      Applying auth.0009_alter_user_last_name_max_length... OK
      Applying auth.0010_alter_group_name_max_length... OK
      Applying auth.0011_update_proxy_permissions... OK
      Applying auth.0012_alter_user_first_name_max_length... OK
      Applying sessions.0001_initial... OK
- tool: django
  command: python manage.py migrate
  kind: data
  outcome: passed
  origin: run of django 5.2.20
  out: |-
    Operations to perform:
      Apply all migrations: admin, auth, contenttypes, sessions
    Running migrations:
      No migrations to apply.
- tool: django
  command: python manage.py migrate
  kind: data
  outcome: failed
  origin: run of django 5.2.20
  out: |2-
        raise dj_exc_value.with_traceback(traceback) from exc_value
      File "/app/.venv/lib/python3.11/site-packages/django/db/backends/utils.py", line 103, in _execute
        return self.cursor.execute(sql)
               ^^^^^^^^^^^^^^^^^^^^^^^^
      File "/app/.venv/lib/python3.11/site-packages/django/db/backends/sqlite3/base.py", line 356, in execute
        return super().execute(query)
               ^^^^^^^^^^^^^^^^^^^^^^
    django.db.utils.OperationalError: no such table: orders
- tool: django
  command: python manage.py test
  kind: tests
  outcome: empty
  origin: run of django 5.2.20
  out: |-
    Found 0 test(s).
    System check identified no issues (0 silenced).

    ----------------------------------------------------------------------
    Ran 0 tests in 0.000s

    OK
- tool: django
  command: python manage.py test
  kind: tests
  outcome: passed
  count: 3
  origin: run of django 5.2.20
  out: |-
    Creating test database for alias 'default'...
    System check identified no issues (0 silenced).
    ...
    ----------------------------------------------------------------------
    Ran 3 tests in 0.001s

    OK
    Destroying test database for alias 'default'...
- tool: django
  command: python manage.py test
  kind: tests
  outcome: failed
  origin: run of django 5.2.20
  out: |2-
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^
    AssertionError: 2 != 3

    ----------------------------------------------------------------------
    Ran 3 tests in 0.001s

    FAILED (failures=1)
    Destroying test database for alias 'default'...
- tool: django
  command: python manage.py runserver
  kind: running
  outcome: passed
  origin: run of django 5.2.20
  out: |-
    System check identified no issues (0 silenced).
    December 25, 2026 - 19:57:52
    Django version 5.2.20, using settings 'site1.settings'
    Starting development server at http://127.0.0.1:8000/
    Quit the server with CONTROL-C.

    WARNING: This is a development server. Do not use it in a production setting. Use a production WSGI or ASGI server instead.
    For more information on production servers see: https://docs.djangoproject.com/en/5.2/howto/deployment/
- tool: alembic
  command: alembic upgrade head
  kind: data
  outcome: passed
  origin: run of alembic 1.20.1
  out: |-
    INFO  [alembic.runtime.migration] Context impl SQLiteImpl.
    INFO  [alembic.runtime.migration] Will assume non-transactional DDL.
    INFO  [alembic.runtime.migration] Running upgrade  -> a4b470fbbeb8, add users
- tool: alembic
  command: alembic current
  kind: data
  outcome: passed
  reads: unclear
  why: It prints a value and no verdict.
  origin: run of alembic 1.20.1
  out: |-
    INFO  [alembic.runtime.migration] Context impl SQLiteImpl.
    INFO  [alembic.runtime.migration] Will assume non-transactional DDL.
    a4b470fbbeb8 (head)
- tool: alembic
  command: alembic upgrade abc123
  kind: data
  outcome: failed
  origin: run of alembic 1.20.1
  out: |-
    INFO  [alembic.runtime.migration] Context impl SQLiteImpl.
    INFO  [alembic.runtime.migration] Will assume non-transactional DDL.
    ERROR [alembic.util.messaging] Can't locate revision identified by 'abc123'
    FAILED: Can't locate revision identified by 'abc123'
- tool: uvicorn
  command: uvicorn main:api --port 8101
  kind: running
  outcome: passed
  origin: run of uvicorn 0.58.0
  out: |-
    INFO:     Started server process [16573]
    INFO:     Waiting for application startup.
    INFO:     Application startup complete.
    INFO:     Uvicorn running on http://127.0.0.1:8101 (Press CTRL+C to quit)
- tool: uvicorn
  command: uvicorn main:api --port 8101
  kind: running
  outcome: failed
  origin: run of uvicorn 0.58.0
  out: |-
    INFO:     Started server process [16631]
    INFO:     Waiting for application startup.
    INFO:     Application startup complete.
    ERROR:    [Errno 98] error while attempting to bind on address ('127.0.0.1', 8101): address already in use
    INFO:     Waiting for application shutdown.
    INFO:     Application shutdown complete.
- tool: flask
  command: flask --app main run --port 8102
  kind: running
  outcome: passed
  origin: run of flask 3.1.3
  out: |2-
     * Serving Flask app 'main'
     * Debug mode: off
    WARNING: This is a development server. Do not use it in a production deployment. Use a production WSGI server instead.
     * Running on http://127.0.0.1:8102
    Press CTRL+C to quit
- tool: flask
  command: flask --app main run --port 8102
  kind: running
  outcome: failed
  origin: run of flask 3.1.3
  out: |2-
     * Serving Flask app 'main'
     * Debug mode: off
    Address already in use
    Port 8102 is in use by another program. Either identify and stop that program, or start the server with a different port.
- tool: http.server
  command: python -m http.server 8103
  kind: running
  outcome: passed
  origin: run of Python 3.11.7
  out: |-
    Serving HTTP on 0.0.0.0 port 8103 (http://0.0.0.0:8103/) ...
- tool: http.server
  command: python -m http.server 8103
  kind: running
  outcome: failed
  origin: run of Python 3.11.7
  out: |2-
      File "/usr/local/lib/python3.11/http/server.py", line 1307, in server_bind
        return super().server_bind()
               ^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/http/server.py", line 136, in server_bind
        socketserver.TCPServer.server_bind(self)
      File "/usr/local/lib/python3.11/socketserver.py", line 472, in server_bind
        self.socket.bind(self.server_address)
    OSError: [Errno 98] Address already in use
- tool: dotnet
  command: dotnet test
  kind: tests
  outcome: passed
  count: 3
  origin: 'source: output quoted in a public repository'
  out: |-
    Starting test execution, please wait...
    A total of 1 test files matched the specified pattern.

    Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3, Duration: 3 ms - App.Tests.dll (net6.0)
- tool: dotnet
  command: dotnet test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Failed!  - Failed:     1, Passed:    16, Skipped:     0, Total:    17, Duration: 194 ms - App.Tests.dll (net8.0)
- tool: dotnet
  command: dotnet test --filter Nothing
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |-
    A total of 1 test files matched the specified pattern.
    No test matches the given testcase filter `FullyQualifiedName~Nothing` in /app/bin/Debug/App.Tests.dll
- tool: dotnet
  command: dotnet test
  kind: tests
  outcome: passed
  count: 762
  origin: 'source: output quoted in a public repository'
  out: |-
    合計 1 個のテスト ファイルが指定されたパターンと一致しました。

    成功!   -失敗:     0、合格:   762、スキップ:     0、合計:   762、期間: 12 s - App.Tests.dll (net10.0)
- tool: dotnet
  command: dotnet test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    失敗!   -失敗:     1、合格:   120、スキップ:     2、合計:   123、期間: 5 s - App.Tests.dll (net10.0)
- tool: dotnet
  command: dotnet test --filter Nothing
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |-
    指定のテストケース フィルター `FullyQualifiedName~Nothing` に一致するテストは /app/bin/Debug/App.Tests.dll にありません
- tool: sbt
  command: sbt test
  kind: tests
  outcome: passed
  count: 5
  origin: 'source: output quoted in a public repository'
  out: |-
    [info] Run completed in 1 second, 407 milliseconds.
    [info] Total number of tests run: 5
    [info] Suites: completed 1, aborted 0
    [info] Tests: succeeded 5, failed 0, canceled 0, ignored 0, pending 0
    [info] All tests passed.
    [success] Total time: 2 s, completed Oct 3, 2024, 11:58:16 PM
- tool: sbt
  command: sbt test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    [info] Suites: completed 1, aborted 0
    [info] Tests: succeeded 0, failed 1, canceled 0, ignored 0, pending 0
    [info] *** 1 TEST FAILED ***
    [error] Failed tests:
    [error]   HelloSpec
    [error] (Test / testQuick) sbt.TestsFailedException: Tests unsuccessful
- tool: sbt
  command: sbt test
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |-
    [info] Run completed in 31 milliseconds.
    [info] Total number of tests run: 0
    [info] Suites: completed 0, aborted 0
    [info] Tests: succeeded 0, failed 0, canceled 0, ignored 0, pending 0
    [info] No tests were executed.
- tool: pest
  command: vendor/bin/pest
  kind: tests
  outcome: passed
  count: 2
  origin: 'source: output quoted in a public repository'
  out: |2-
      Tests:    2 passed (2 assertions)
      Duration: 0.21s
- tool: pest
  command: vendor/bin/pest
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |2-
      Tests:    1 failed, 1 passed (2 assertions)
      Duration: 0.67s
- tool: pest
  command: php artisan test --filter=Nothing
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |2-
       INFO  No tests found.
- tool: phpstan
  command: vendor/bin/phpstan analyse
  kind: lint
  outcome: passed
  origin: 'source: phpstan/phpstan-src src/Command/ErrorFormatter/TableErrorFormatter.php'
  out: |2-
     [OK] No errors
- tool: phpstan
  command: vendor/bin/phpstan analyse
  kind: lint
  outcome: failed
  origin: 'source: phpstan/phpstan-src src/Command/ErrorFormatter/TableErrorFormatter.php'
  out: |2-
     [ERROR] Found 1 error
- tool: swift
  command: swift test
  kind: tests
  outcome: passed
  count: 2453
  numbers: [2454]
  origin: 'source: output quoted in a public repository'
  out: |-
    Test Suite 'All tests' passed at 2026-11-10 13:09:43.489
    	 Executed 2454 tests, with 1 test skipped and 0 failures (0 unexpected) in 75.002 (75.002) seconds
    ◇ Test run started.
    ↳ Testing Library Version: 6.0.3
    ✔ Test run with 0 tests passed after 0.001 seconds.
- tool: swift
  command: swift test
  kind: tests
  outcome: passed
  count: 484
  numbers: [506]
  origin: 'source: output quoted in a public repository'
  out: |-
    Test Suite 'All tests' passed at 2026-10-05 13:47:43.798.
    	 Executed 506 tests, with 22 tests skipped and 0 failures (0 unexpected) in 19.533 (19.726) seconds
- tool: swift
  command: swift test
  kind: tests
  outcome: passed
  count: 1
  origin: 'source: output quoted in a public repository'
  out: |-
    ✔ Test run with 1 test in 1 suite passed after 0.001 seconds.
- tool: swift
  command: swift test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Test Suite 'All tests' failed at 2026-09-30 19:14:18.185.
    	 Executed 3 tests, with 2 failures (0 unexpected) in 0.044 (0.046) seconds
- tool: swift
  command: swift test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    ✘ Test adds() failed after 0.001 seconds with 1 issue.
    ✘ Test run with 4 tests in 0 suites failed after 0.001 seconds with 1 issue.
- tool: swift
  command: swift test --filter Nothing
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |-
    Build complete! (801.02s)
    warning: No matching test cases were run
- tool: swift
  command: swift build
  kind: build
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Build complete! (1.00s)
- tool: swift
  command: swift build
  kind: build
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Building for debugging...
    error: emit-module command failed with exit code 1 (use -v to see invocation)
    /app/Sources/App/Calc.swift:5:1: error: expressions are not allowed at the top level
- tool: xcodebuild
  command: xcodebuild -scheme App test
  kind: tests
  outcome: passed
  count: 8
  origin: 'source: output quoted in a public repository'
  out: |-
    Test Suite 'Selected tests' passed at 2026-05-29 11:21:58.777.
       Executed 8 tests, with 0 failures (0 unexpected) in 9.143 (9.158) seconds

    ** TEST SUCCEEDED **
- tool: xcodebuild
  command: xcodebuild -scheme App test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    ✘ Test run with 171 tests in 4 suites failed after 15.154 seconds with 6 issues.
    ** TEST FAILED **
- tool: xcodebuild
  command: xcodebuild -scheme App build
  kind: build
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    ** BUILD SUCCEEDED **
- tool: xcodebuild
  command: xcodebuild -scheme App build
  kind: build
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    ** BUILD FAILED **


    The following build commands failed:
    	Check dependencies
    (1 failure)
- tool: swiftlint
  command: swiftlint --strict
  kind: lint
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Done linting! Found 0 violations, 0 serious in 225 files.
- tool: swiftlint
  command: swiftlint
  kind: lint
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Done linting! Found 3 violations, 1 serious in 5 files.
- tool: flutter
  command: flutter test
  kind: tests
  outcome: passed
  count: 4921
  origin: 'source: output quoted in a public repository'
  out: |-
    08:58 +4921: All tests passed!
- tool: flutter
  command: flutter test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |2-
      The test description was: shows bottom sheet

    00:04 +2 -1: Some tests failed.
- tool: dart
  command: dart test
  kind: tests
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    00:00 +0 -1: Some tests failed.
- tool: dart
  command: dart test --name nomatch
  kind: tests
  outcome: empty
  origin: 'source: output quoted in a public repository'
  out: |-
    00:00 +0: loading test/b_test.dart
    No tests ran.
    No tests match regular expression "nomatch".
- tool: flutter
  command: flutter analyze
  kind: lint
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Analyzing app...
    No issues found! (ran in 5.0s)
- tool: flutter
  command: flutter analyze
  kind: lint
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Analyzing 5 items...
    warning • Unnecessary cast • lib/api/client.dart:416:51 • unnecessary_cast
    1 issue found. (ran in 4.8s)
- tool: flutter
  command: flutter build apk --debug
  kind: build
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Running Gradle task 'assembleDebug'...                              4.0s
    ✓ Built build/app/outputs/flutter-apk/app-debug.apk
- tool: flutter
  command: flutter build apk
  kind: build
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    BUILD FAILED in 1m 27s
    Running Gradle task 'assembleRelease'...                           88.6s
    Gradle task assembleRelease failed with exit code 1
- tool: gh
  command: gh pr create --fill
  kind: pushed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Creating pull request for feature into main in acme/app

    https://github.com/acme/app/pull/7
- tool: gh
  command: gh pr create --fill
  kind: pushed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    pull request create failed: GraphQL: No commits between main and feature (createPullRequest)
- tool: gh
  command: gh pr merge 7 --squash
  kind: pushed
  outcome: passed
  origin: 'source: cli/cli pkg/cmd/pr/merge/merge.go (on a terminal)'
  out: |-
    ✓ Squashed and merged pull request acme/app#7 (Add calc)
- tool: gh
  command: gh pr merge 7 --squash
  kind: pushed
  outcome: passed
  reads: unclear
  why: It is silent behind a pipe.
  origin: 'source: cli/cli pkg/cmd/pr/merge/merge.go (silent when piped)'
  out: ""
- tool: gh
  command: gh pr merge 7 --squash
  kind: pushed
  outcome: failed
  origin: 'source: cli/cli pkg/cmd/pr/merge/merge.go'
  out: |-
    X Pull request acme/app#7 is not mergeable: the base branch policy prohibits the merge.
    To have the pull request merged after all the requirements have been met, add the `--auto` flag.
    To use administrator privileges to immediately merge the pull request, add the `--admin` flag.
- tool: gh
  command: gh pr checks 7
  kind: pushed
  outcome: passed
  origin: 'source: cli/cli pkg/cmd/pr/checks/output.go'
  out: |-
    build	pass	1m2s	https://github.com/acme/app/actions/runs/1234/job/1
    lint	pass	14s	https://github.com/acme/app/actions/runs/1234/job/2
- tool: gh
  command: gh run watch 1234
  kind: pushed
  outcome: passed
  origin: 'source: cli/cli pkg/cmd/run/watch/watch.go'
  out: |-
    Run CI (1234) has already completed with 'success'
- tool: gh
  command: gh run watch 1234
  kind: pushed
  outcome: passed
  origin: 'source: cli/cli pkg/cmd/run/watch/watch.go (on a terminal)'
  out: |-
    ✓ Run CI (1234) completed with 'success'
- tool: gh
  command: gh run view 1234 | head -5
  kind: pushed
  outcome: passed
  origin: 'source: cli/cli pkg/cmd/run/shared/presentation.go'
  out: |-
    ✓ main CI · 1234
    Triggered via push about 2 minutes ago

    JOBS
    ✓ build in 1m2s (ID 5678)
- tool: gh
  command: gh pr checks 7
  kind: pushed
  outcome: failed
  origin: 'source: cli/cli pkg/cmd/pr/checks/output.go'
  out: |-
    build	fail	1m2s	https://github.com/acme/app/actions/runs/1234/job/1
    lint	pass	14s	https://github.com/acme/app/actions/runs/1234/job/2
- tool: gh
  command: gh run watch 1234
  kind: pushed
  outcome: failed
  origin: 'source: cli/cli pkg/cmd/run/watch/watch.go'
  out: |-
    Run CI (1234) has already completed with 'failure'
- tool: gh
  command: gh run watch 1234
  kind: pushed
  outcome: failed
  origin: 'source: cli/cli pkg/cmd/run/watch/watch.go (on a terminal)'
  out: |-
    X Run CI (1234) completed with 'failure'
- tool: gh
  command: gh run view 1234 | head -5
  kind: pushed
  outcome: failed
  origin: 'source: cli/cli pkg/cmd/run/shared/presentation.go'
  out: |-
    X main CI · 1234
    Triggered via push about 2 minutes ago

    JOBS
    X build in 1m2s (ID 5678)
- tool: brew
  command: brew install jq
  kind: installed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    ==> Pouring jq--1.7.1.arm64_sequoia.bottle.tar.gz
    🍺  /opt/homebrew/Cellar/jq/1.7.1: 19 files, 1.3MB
    ==> Running `brew cleanup jq`...
- tool: brew
  command: brew install jupyter-rsync
  kind: installed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Warning: No available formula with the name "jupyter-rsync". Did you mean jupyter-r?
    ==> Searching for similarly named formulae and casks...
    ==> Formulae
    jupyter-r
- tool: vercel
  command: vercel --prod
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    🔍  Inspect: https://vercel.com/acme/app/AbCd1234 [2s]
    ✅  Production: https://app-abc123-acme.vercel.app [2s]
- tool: vercel
  command: vercel --prod
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Error: Command "npm run build" exited with 1
- tool: wrangler
  command: npx wrangler deploy
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Uploaded app (2.85 sec)
    Deployed app triggers (0.78 sec)
      https://app.acme.workers.dev
    Current Version ID: 11111111-2222-4333-8444-555555555555
- tool: wrangler
  command: npx wrangler deploy
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Total Upload: 0.06 KiB / gzip: 0.07 KiB

    ✘ [ERROR] A request to the Cloudflare API (/accounts/0123abcd/workers/scripts/app) failed.
- tool: netlify
  command: netlify deploy --prod
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    ✔ Finished uploading 27 assets
    ✔ Deploy is live!

    Logs:              https://app.netlify.com/sites/acme/deploys/0123abcd
    Unique Deploy URL: https://0123abcd--acme.netlify.app
    Website URL:       https://acme.netlify.app
- tool: fly
  command: fly deploy
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |2-
     ✔ [1/2] Machine 0123456789abcd [app] update succeeded
     ✔ [2/2] Machine 123456789abcde [app] update succeeded
    -------

    Visit your newly deployed app at https://acme.fly.dev/
- tool: fly
  command: fly deploy
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    ------
    Error: failed to fetch an image or build from source: error building: failed to solve: process "/bin/sh -c pnpm build" did not complete successfully: exit code: 2
- tool: firebase
  command: firebase deploy
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    ✔  hosting[acme]: release complete

    ✔  Deploy complete!

    Project Console: https://console.firebase.google.com/project/acme/overview
    Hosting URL: https://acme.web.app
- tool: firebase
  command: firebase deploy --only functions
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    ✔  functions: functions folder uploaded successfully
    i  functions: updating Node.js 16 function helloWorld(us-central1)...

    Functions deploy had errors with the following functions:
            helloWorld(us-central1)
    i  functions: cleaning up build files...

    Error: There was an error deploying functions
- tool: kubectl
  command: kubectl apply -f deployment.yaml
  kind: deployed
  outcome: passed
  reads: unclear
  why: It is applied, which is not yet rolled out.
  origin: 'source: output quoted in a public repository'
  out: |-
    deployment.apps/web configured
- tool: kubectl
  command: kubectl rollout status deployment/web
  kind: deployed
  outcome: passed
  origin: 'source: kubernetes/kubectl pkg/polymorphichelpers/rollout_status.go'
  out: |-
    Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...
    deployment "web" successfully rolled out
- tool: kubectl
  command: kubectl rollout status deployment/web
  kind: deployed
  outcome: failed
  origin: 'source: kubernetes/kubectl pkg/polymorphichelpers/rollout_status.go'
  out: |-
    Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...
    error: deployment "web" exceeded its progress deadline
- tool: helm
  command: helm upgrade web ./chart
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Release "web" has been upgraded. Happy Helming!
    NAME: web
    LAST DEPLOYED: Sun Apr  7 12:51:55 2024
    NAMESPACE: default
    STATUS: deployed
    REVISION: 2
    TEST SUITE: None
- tool: helm
  command: helm upgrade web ./chart
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:
- tool: terraform
  command: terraform apply -auto-approve
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    local_file.config: Creating...
    local_file.config: Creation complete after 0s [id=05b496297ad1b0043b07e3715837593405238bce]

    Apply complete! Resources: 1 added, 0 changed, 0 destroyed.
- tool: terraform
  command: terraform apply -auto-approve
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    │ Error: creating S3 Bucket (acme-site): BucketAlreadyExists
    │
    │ with aws_s3_bucket.static_site,
    │ on main.tf line 6, in resource "aws_s3_bucket" "static_site":
    │ 6: resource "aws_s3_bucket" "static_site" {
    │
    ╵
- tool: gcloud
  command: gcloud run deploy app --source .
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    Done.
    Service [app] revision [app-00001-zul] has been deployed and is serving 100 percent of traffic.
    Service URL: https://app-abc123-oa.a.run.app
- tool: gcloud
  command: gcloud run deploy app --source .
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Deployment failed
    ERROR: (gcloud.run.deploy) Revision 'app-00516-tzv' is not ready and cannot serve traffic.
- tool: cdk
  command: npx cdk deploy
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |2-
     ✅  AppStack

    ✨  Deployment time: 293.9s

    Stack ARN:
    arn:aws:cloudformation:us-west-2:123456789012:stack/AppStack/11111111-2222-4333-8444-555555555555

    ✨  Total time: 296.48s
- tool: cdk
  command: npx cdk deploy
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |2-
     ❌  AppStack failed: Error: The stack named AppStack failed creation, it may need to be manually deleted from the AWS console: ROLLBACK_COMPLETE: API: s3:PutBucketPolicy Access Denied
- tool: npm
  command: npm publish
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    npm notice total files: 4
    npm notice
    npm notice Publishing to https://registry.example.com with tag latest and default access
    + @acme/app@1.0.0
- tool: npm
  command: npm publish
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    npm notice Publishing to https://registry.example.com/ with tag latest and public access
    npm error code E403
    npm error 403 403 Forbidden - PUT https://registry.example.com/@acme%2fapp - You cannot publish over the previously published versions: 1.0.0.
- tool: twine
  command: twine upload dist/*
  kind: deployed
  outcome: passed
  origin: 'source: pypa/twine twine/commands/upload.py'
  out: |-
    View at:
    https://registry.example.com/project/app/0.1.0/
- tool: twine
  command: twine upload dist/*
  kind: deployed
  outcome: failed
  origin: 'source: pypa/twine twine/__main__.py'
  out: |-
    WARNING  Error during upload. Retry with the --verbose option for more details.
    ERROR    HTTPError: 403 Forbidden from https://registry.example.com/legacy/
             Forbidden
- tool: docker
  command: docker build -t app:v3 .
  kind: build
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    #9 [5/5] COPY . .
    #9 DONE 0.0s

    #10 exporting to image
    #10 exporting layers 0.1s done
    #10 naming to docker.io/library/app:v3 done
    #10 unpacking to docker.io/library/app:v3 0.1s done
    #10 DONE 0.3s
- tool: docker
  command: docker build -t app .
  kind: build
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    #13 ERROR: process "/bin/sh -c npm run build" did not complete successfully: exit code: 1
    ERROR: failed to solve: process "/bin/sh -c npm run build" did not complete successfully: exit code: 1
- tool: docker
  command: docker push acme/app
  kind: deployed
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    017f469bdc32: Layer already exists
    717baf11b63b: Pushed
    09d5649ca160: Pushed
    latest: digest: sha256:db691455b9813ce886bbec3e867e637b80c24437974aab4b6ec9f91130a98b01 size: 1375
- tool: docker
  command: docker push acme/app
  kind: deployed
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    d4fd88d16ef3: Preparing
    0064d0478d00: Preparing
    denied: requested access to the resource is denied
- tool: mongosh
  command: 'mongosh shop --eval ''db.products.insertOne({name: "Keyboard"})'''
  kind: data
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    {
      acknowledged: true,
      insertedId: ObjectId('6acae9916e351c81c753ea4d')
    }
- tool: mongosh
  command: 'mongosh shop --eval ''db.products.insertOne({_id: "KB-101"})'''
  kind: data
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    MongoServerError: E11000 duplicate key error collection: shop.products index: _id_ dup key: { _id: "KB-101" }
- tool: prisma
  command: npx prisma migrate deploy
  kind: data
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    The following migration(s) have been applied:

    migrations/
      └─ 20261117214000_init/
        └─ migration.sql

    All migrations have been successfully applied.
- tool: prisma
  command: npx prisma migrate deploy
  kind: data
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Error: P3018

    A migration failed to apply. New migrations cannot be applied before the error is recovered from. Read more about how to resolve migration issues in a production database: https://pris.ly/d/migrate-resolve

    Migration name: 20251120152526_init
- tool: rails
  command: bin/rails db:migrate
  kind: data
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    == 20191119194524 CreateUsers: migrating ======================================
    -- create_table(:users)
       -> 0.0047s
    == 20191119194524 CreateUsers: migrated (0.0058s) =============================
- tool: rails
  command: bin/rails db:migrate
  kind: data
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    -- create_table(:transactions)
    rails aborted!
    StandardError: An error has occurred, this and all later migrations canceled:

    PG::DuplicateTable: ERROR:  relation "transactions" already exists
- tool: aws
  command: aws s3 sync . s3://mybucket
  kind: data
  outcome: passed
  origin: 'source: aws/aws-cli awscli/examples/s3/sync.rst'
  out: |-
    upload: test.txt to s3://mybucket/test.txt
    upload: test2.txt to s3://mybucket/test2.txt
- tool: aws
  command: aws s3 cp test.txt s3://mybucket
  kind: data
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    upload failed: ./test.txt to s3://mybucket/test.txt An error occurred (AccessDenied) when calling the PutObject operation: Access Denied
- tool: rails
  command: bin/rails server
  kind: running
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    *  Min threads: 3
    *  Max threads: 3
    *  Environment: development
    *          PID: 60042
    * Listening on http://127.0.0.1:3000
    * Listening on http://[::1]:3000
    Use Ctrl-C to stop
- tool: spring boot
  command: ./mvnw spring-boot:run
  kind: running
  outcome: passed
  origin: 'source: output quoted in a public repository'
  out: |-
    2025-09-16T22:34:49.872-07:00  INFO 28543 --- [           main] o.s.b.w.embedded.tomcat.TomcatWebServer  : Tomcat started on port 8080 (http) with context path '/'
    2025-09-16T22:34:49.881-07:00  INFO 28543 --- [           main] com.example.Application                  : Started Application in 0.695 seconds (process running for 0.801)
- tool: spring boot
  command: java -jar target/app.jar
  kind: running
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Description:

    Web server failed to start. Port 8080 was already in use.

    Action:

    Identify and stop the process that's listening on port 8080 or configure this application to listen on another port.
- tool: adb
  command: adb install -r app.apk
  kind: device
  outcome: passed
  reads: unclear
  why: A bare "Success" is no known line.
  origin: 'source: output quoted in a public repository'
  out: |-
    Performing Streamed Install
    Success
- tool: adb
  command: adb install -r app.apk
  kind: device
  outcome: failed
  origin: 'source: output quoted in a public repository'
  out: |-
    Performing Streamed Install
    adb: failed to install app.apk: Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |-
    ImportError while loading conftest '/app/tests/conftest.py'.
    tests/conftest.py:1: in <module>
        import missing_helper
    E   ModuleNotFoundError: No module named 'missing_helper'
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |2-
        raise RuntimeError("DATABASE_URL is not set")
    E   RuntimeError: DATABASE_URL is not set
- tool: pytest
  command: python -m pytest -q
  kind: tests
  outcome: passed
  count: 2
  origin: run of pytest 9.2.0
  out: |-
    ..                                                                       [100%]
    2 passed in 0.02s
- tool: pytest
  command: pytest -q -rx --xfail-tb
  kind: tests
  outcome: passed
  count: 2
  origin: run of pytest 9.2.0
  out: |-
    ..x                                                                      [100%]
    ================================== XFAILURES ===================================
    ____________________________________ test_x ____________________________________

        @pytest.mark.xfail
        def test_x():
    >       import missing_helper
    E       ModuleNotFoundError: No module named 'missing_helper'

    tests/test_b.py:4: ModuleNotFoundError
    =========================== short test summary info ============================
    XFAIL tests/test_b.py::test_x
    2 passed, 1 xfailed in 0.05s
- tool: pytest
  command: pytest -q tests/test_none.py
  kind: tests
  outcome: empty
  origin: run of pytest 9.2.0
  out: |-
    ERROR: file or directory not found: tests/test_none.py


    no tests ran in 0.00s
- tool: Python
  command: .venv/bin/python -m pytest -q
  kind: tests
  outcome: failed
  origin: run of Python 3.11.7
  out: |-
    /app/.venv/bin/python: No module named pytest
- tool: ty
  command: ty check
  kind: lint
  outcome: failed
  origin: run of ty 1.5.0
  out: |-
    error[invalid-explicit-return]: Return type does not match returned value
     --> calc.py:5:12
      |
    4 | def add(a: int) -> str:
      |                    --- Expected `str` because of return type
    5 |     return a
      |            ^ expected `str`, found `int`

    Found 1 diagnostic
- tool: ty
  command: ty check --output-format concise
  kind: lint
  outcome: failed
  origin: run of ty 1.5.0
  out: |-
    calc.py:5:12: error[invalid-explicit-return] Return type does not match returned value: expected `str`, found `int`
    Found 1 diagnostic
- tool: pyrefly
  command: pyrefly check
  kind: lint
  outcome: failed
  origin: run of pyrefly 1.5.3
  out: |2-
     INFO Checking project configured at `/app/pyrefly.toml`
    ERROR Returned type `int` is not assignable to declared return type `str` [bad-return]
     --> calc.py:5:12
      |
    4 | def add(a: int) -> str:
      |                    --- declared return type
    5 |     return a
      |            ^
     INFO 1 error
- tool: ruff
  command: ruff check -q
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |2-
     --> calc.py:1:8
      |
    1 | import os
      |        ^^
    help: Remove unused import: `os`
      |
      - import os
    1 |
      |
- tool: ruff
  command: ruff check -q --output-format concise
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |-
    calc.py:1:8: F401 [*] `os` imported but unused
- tool: ruff
  command: ruff check --statistics
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |-
    1	F401	[*] unused-import
    Found 1 error.
    [*] 1 fixable with `--fix`.
- tool: ruff
  command: ruff check -q
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |-
    F821 Undefined name `total`
     --> calc.py:2:12
      |
    1 | def add(a: int) -> int:
    2 |     return total
      |            ^^^^^
- tool: ty
  command: ty check
  kind: lint
  outcome: passed
  origin: run of ty 1.5.0
  out: |-
    All checks passed!
- tool: pyrefly
  command: pyrefly check
  kind: lint
  outcome: passed
  origin: run of pyrefly 1.5.3
  out: |2-
     INFO Checking project configured at `/app/pyrefly.toml`
     INFO 0 errors
- tool: ruff
  command: ruff check -q
  kind: lint
  outcome: passed
  origin: run of ruff 0.17.8
  out: ""
- tool: ty
  command: ty check --exit-zero-on-warning
  kind: lint
  outcome: passed
  reads: unclear
  why: Whether warnings fail the run depends on its options.
  origin: run of ty 1.5.0
  out: |-
    2 |     return a  # ty: ignore[invalid-return-type]
      |                            ^^^^^^^^^^^^^^^^^^^
    help: Replace `invalid-return-type` with `invalid-explicit-return`
      |
    1 | def add(a: int) -> int:
      -     return a  # ty: ignore[invalid-return-type]
    2 +     return a  # ty: ignore[invalid-explicit-return]
      |

    Found 2 diagnostics
- tool: ty
  command: ty check --exit-zero-on-warning --output-format concise
  kind: lint
  outcome: passed
  reads: unclear
  why: Whether warnings fail the run depends on its options.
  origin: run of ty 1.5.0
  out: |-
    calc.py:2:15: warning[unused-ignore-comment] Unused `ty: ignore` directive
    calc.py:2:28: warning[renamed-rule-in-ignore-comment] Rule `invalid-return-type` has been renamed to `invalid-explicit-return`
    Found 2 diagnostics
- tool: pre-commit
  command: pre-commit run --all-files
  kind: lint
  outcome: failed
  origin: run of pre-commit 4.7.0
  out: |-
    help: Remove unused import: `os`
      |
      - import os
      |

    Found 1 error.
    [*] 1 fixable with `--fix`.

    ruff format..............................................................Passed
    eslint...............................................(no files to check)Skipped
- tool: pre-commit
  command: pre-commit run --all-files
  kind: lint
  outcome: failed
  origin: run of pre-commit 4.7.0
  out: |-
    [*] 1 fixable with `--fix`.

    ruff format..............................................................Passed
    eslint...............................................(no files to check)Skipped
- tool: prek
  command: prek run --all-files
  kind: lint
  outcome: failed
  origin: run of prek 0.6.2
  out: |2-
        |        ^^
      help: Remove unused import: `os`
        |
        - import os
        |

      Found 1 error.
      [*] 1 fixable with `--fix`.
    ruff format..............................................................Passed
    eslint...............................................(no files to check)Skipped
- tool: pre-commit
  command: pre-commit run --all-files
  kind: lint
  outcome: passed
  origin: run of pre-commit 4.7.0
  out: |-
    ruff check...............................................................Passed
    ruff format..............................................................Passed
    eslint...............................................(no files to check)Skipped
- tool: prek
  command: prek run --all-files
  kind: lint
  outcome: passed
  origin: run of prek 0.6.2
  out: |-
    ruff check...............................................................Passed
    ruff format..............................................................Passed
    eslint...............................................(no files to check)Skipped
- tool: git
  command: LANGUAGE=de git commit -m "Add a"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main (Root-Commit) 0a423ba] Add a
     1 file changed, 1 insertion(+)
     create mode 100644 a.py
- tool: git
  command: LANGUAGE=de git commit -m "Add a"
  kind: committed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    Auf Branch main
    nichts zu committen, Arbeitsverzeichnis unverändert
- tool: git
  command: LANGUAGE=de git push
  kind: pushed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    Schwerwiegend: Der aktuelle Branch main hat keinen Upstream-Branch.
    Um den aktuellen Branch zu versenden und den Remote-Branch
    als Upstream-Branch zu setzen, benutzen Sie

        git push --set-upstream origin main

    Damit das automatisch für Branches ohne Upstream-Tracking passiert,
    siehe 'push.autoSetupRemote' in 'git help config'.
- tool: git
  command: LANGUAGE=de git push -u origin main
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     * [new branch]      main -> main
    Branch 'main' folgt nun 'origin/main'.
- tool: git
  command: LANGUAGE=de git push
  kind: pushed
  outcome: empty
  origin: run of git 2.39.5
  out: |-
    Everything up-to-date
- tool: git
  command: LANGUAGE=de git commit -m "Change a"
  kind: committed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    Auf Branch main
    Ihr Branch ist auf demselben Stand wie 'origin/main'.

    Änderungen, die nicht zum Commit vorgemerkt sind:
      (benutzen Sie "git add <Datei>...", um die Änderungen zum Commit vorzumerken)
      (benutzen Sie "git restore <Datei>...", um die Änderungen im Arbeitsverzeichnis zu verwerfen)
    	geändert:       a.py

    keine Änderungen zum Commit vorgemerkt (benutzen Sie "git add" und/oder "git commit -a")
- tool: git
  command: LANGUAGE=de git push
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
       0a423ba..c2a1391  main -> main
- tool: git
  command: LANGUAGE=de git push
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     ! [rejected]        main -> main (non-fast-forward)
    Fehler: Fehler beim Versenden einiger Referenzen nach '../remote.git'
    Hinweis: Aktualisierungen wurden zurückgewiesen, weil die Spitze Ihres aktuellen
    Hinweis: Branches hinter seinem externen Gegenstück zurückgefallen ist. Führen Sie
    Hinweis: die externen Änderungen zusammen (z. B. 'git pull ...') bevor Sie "push"
    Hinweis: erneut ausführen.
    Hinweis: Siehe auch die Sektion 'Note about fast-forwards' in 'git push --help'
    Hinweis: für weitere Details.
- tool: git
  command: LANGUAGE=de git push --force
  kind: pushed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     + c2a1391...01463c9 main -> main (forced update)
- tool: git
  command: LANGUAGE=de git push --force
  kind: pushed
  outcome: failed
  origin: run of git 2.39.5
  out: |-
    To ../remote.git
     ! [remote rejected] main -> main (pre-receive hook declined)
    Fehler: Fehler beim Versenden einiger Referenzen nach '../remote.git'
- tool: git
  command: LANGUAGE=de git push ../none.git main
  kind: pushed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    Schwerwiegend: '../none.git' does not appear to be a git repository
    Schwerwiegend: Konnte nicht vom Remote-Repository lesen.

    Bitte stellen Sie sicher, dass die korrekten Zugriffsberechtigungen bestehen
    und das Repository existiert.
- tool: git
  command: LANGUAGE=fr git commit -m "Add a"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main (commit racine) 4ed26be] Add a
     1 file changed, 1 insertion(+)
     create mode 100644 a.py
- tool: git
  command: LANGUAGE=fr git commit -m "Add a"
  kind: committed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    Sur la branche main
    rien à valider, la copie de travail est propre
- tool: git
  command: LANGUAGE=zh_CN git commit -m "Add a"
  kind: committed
  outcome: passed
  origin: run of git 2.39.5
  out: |-
    [main（根提交） 4ed26be] Add a
     1 file changed, 1 insertion(+)
     create mode 100644 a.py
- tool: git
  command: LANGUAGE=zh_CN git commit -m "Add a"
  kind: committed
  outcome: failed
  reads: unclear
  why: Git speaks another language.
  origin: run of git 2.39.5
  out: |-
    位于分支 main
    无文件要提交，干净的工作区
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: passed
  reads: unclear
  why: Past the summary, a TODO test and a failed one print the same.
  origin: run of node 20.20.2
  out: |2-
          at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
          at Test.postRun (node:internal/test_runner/test:889:19)
          at Test.run (node:internal/test_runner/test:835:12)
          at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '=='
      }
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 20.20.2
  out: |-
    ✔ adds (54.594339ms)
    ✖ rounds (1.74765ms) # TODO
      AssertionError [ERR_ASSERTION]: 1 == 2
          at TestContext.<anonymous> (file:///app/a.test.js:3:39)
          at Test.runInAsyncScope (node:async_hooks:206:9)
          at Test.run (node:internal/test_runner/test:796:25)
          at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
          at Test.postRun (node:internal/test_runner/test:889:19)
          at Test.run (node:internal/test_runner/test:835:12)
          at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '=='
      }

    ℹ tests 2
    ℹ suites 0
    ℹ pass 1
    ℹ fail 0
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 1
    ℹ duration_ms 1863.315649

    ✖ failing tests:

    test at a.test.js:3:1
    ✖ rounds (1.74765ms) # TODO
      AssertionError [ERR_ASSERTION]: 1 == 2
          at TestContext.<anonymous> (file:///app/a.test.js:3:39)
          at Test.runInAsyncScope (node:async_hooks:206:9)
          at Test.run (node:internal/test_runner/test:796:25)
          at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
          at Test.postRun (node:internal/test_runner/test:889:19)
          at Test.run (node:internal/test_runner/test:835:12)
          at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '=='
      }
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: failed
  origin: run of node 20.20.2
  out: |-
    ℹ cancelled 1
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 907.15263

    ✖ failing tests:

    test at a.test.js:3:1
    ✖ waits (57.885561ms)
      'test timed out after 50ms'
- tool: node
  command: node --test --test-reporter=tap
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 20.20.2
  out: |2-
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 1
    # duration_ms 1302.070924
- tool: node
  command: node --test --test-reporter=tap
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 20.20.2
  out: |-
    TAP version 13
    # Subtest: adds
    ok 1 - adds
      ---
      duration_ms: 3.429045
      ...
    # Subtest: rounds
    not ok 2 - rounds # TODO
      ---
      duration_ms: 3.227135
      location: '/app/a.test.js:3:1'
      failureType: 'testCodeFailure'
      error: '1 == 2'
      code: 'ERR_ASSERTION'
      name: 'AssertionError'
      expected: 2
      actual: 1
      operator: '=='
      stack: |-
        TestContext.<anonymous> (file:///app/a.test.js:3:39)
        Test.runInAsyncScope (node:async_hooks:206:9)
        Test.run (node:internal/test_runner/test:796:25)
        Test.processPendingSubtests (node:internal/test_runner/test:526:18)
        Test.postRun (node:internal/test_runner/test:889:19)
        Test.run (node:internal/test_runner/test:835:12)
        async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 1
    # duration_ms 1194.037841
- tool: node
  command: node --test --test-reporter=tap
  kind: tests
  outcome: failed
  origin: run of node 20.20.2
  out: |2-
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 1
    # skipped 0
    # todo 0
    # duration_ms 1768.420792
- tool: node
  command: node --test
  kind: tests
  outcome: passed
  count: 2
  origin: run of node 20.20.2
  out: |2-
      ...
    1..2
    # tests 2
    # suites 0
    # pass 2
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 1984.472645
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: passed
  reads: unclear
  why: Past the summary, a TODO test and a failed one print the same.
  origin: run of node 24.16.0
  out: |2-
          at Test.postRun (node:internal/test_runner/test:1447:19)
          at Test.run (node:internal/test_runner/test:1372:12)
          at async startSubtestAfterBootstrap (node:internal/test_runner/harness:385:3) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '==',
        diff: 'simple'
      }
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 24.16.0
  out: |-
    ✔ adds (39.072405ms)
    ⚠ rounds (66.339125ms) # TODO
    ℹ tests 2
    ℹ suites 0
    ℹ pass 1
    ℹ fail 0
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 1
    ℹ duration_ms 3229.421632

    ✖ failing tests:

    test at a.test.js:3:1
    ⚠ rounds (66.339125ms) # TODO
      AssertionError [ERR_ASSERTION]: 1 == 2
          at TestContext.<anonymous> (file:///app/a.test.js:3:39)
          at Test.runInAsyncScope (node:async_hooks:227:14)
          at Test.run (node:internal/test_runner/test:1306:25)
          at Test.processPendingSubtests (node:internal/test_runner/test:897:18)
          at Test.postRun (node:internal/test_runner/test:1447:19)
          at Test.run (node:internal/test_runner/test:1372:12)
          at async startSubtestAfterBootstrap (node:internal/test_runner/harness:385:3) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '==',
        diff: 'simple'
      }
- tool: node
  command: node --test --test-reporter=spec --test-timeout=2000
  kind: tests
  outcome: failed
  origin: run of node 24.16.0
  out: |-
    ℹ cancelled 1
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 7747.153272

    ✖ failing tests:

    test at a.test.js:3:1
    ✖ waits (2034.818893ms)
      'test timed out after 2000ms'
- tool: node
  command: node --test --test-reporter=tap
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 24.16.0
  out: |2-
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 1
    # duration_ms 5626.353195
- tool: node
  command: node --test --test-reporter=tap
  kind: tests
  outcome: passed
  count: 1
  origin: run of node 24.16.0
  out: |-
    TAP version 13
    # Subtest: adds
    ok 1 - adds
      ---
      duration_ms: 31.159176
      type: 'test'
      ...
    # Subtest: rounds
    not ok 2 - rounds # TODO
      ---
      duration_ms: 2.689089
      type: 'test'
      location: '/app/a.test.js:3:1'
      failureType: 'testCodeFailure'
      error: '1 == 2'
      code: 'ERR_ASSERTION'
      name: 'AssertionError'
      expected: 2
      actual: 1
      operator: '=='
      stack: |-
        TestContext.<anonymous> (file:///app/a.test.js:3:39)
        Test.runInAsyncScope (node:async_hooks:227:14)
        Test.run (node:internal/test_runner/test:1306:25)
        Test.processPendingSubtests (node:internal/test_runner/test:897:18)
        Test.postRun (node:internal/test_runner/test:1447:19)
        Test.run (node:internal/test_runner/test:1372:12)
        async startSubtestAfterBootstrap (node:internal/test_runner/harness:385:3)
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 1
    # duration_ms 4039.656241
- tool: node
  command: node --test --test-reporter=tap --test-timeout=2000
  kind: tests
  outcome: failed
  origin: run of node 24.16.0
  out: |2-
      ...
    1..2
    # tests 2
    # suites 0
    # pass 1
    # fail 0
    # cancelled 1
    # skipped 0
    # todo 0
    # duration_ms 5932.125214
- tool: node
  command: node --test --test-reporter=spec
  kind: tests
  outcome: failed
  reads: unclear
  why: Past the summary, a TODO test and a failed one print the same.
  origin: run of node 24.16.0
  out: |2-
          at Test.postRun (node:internal/test_runner/test:1447:19)
          at Test.run (node:internal/test_runner/test:1372:12)
          at async startSubtestAfterBootstrap (node:internal/test_runner/harness:385:3) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 1,
        expected: 2,
        operator: '==',
        diff: 'simple'
      }
- tool: node
  command: node --test
  kind: tests
  outcome: passed
  count: 2
  origin: run of node 24.16.0
  out: |-
    ✔ adds (2.31536ms)
    ✔ waits (117.155567ms)
    ℹ tests 2
    ℹ suites 0
    ℹ pass 2
    ℹ fail 0
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 3537.489161
- tool: oxlint
  command: oxlint a.ts
  kind: lint
  outcome: passed
  reads: unclear
  why: Whether warnings fail the run depends on its options.
  origin: run of oxlint 1.99.0
  out: |2-
       ,-[a.ts:2:2]
     1 | export function f(a: number) {
     2 |     debugger;
       :     ^^^^^^^^^
     3 |     return a;
       `----
      help: Remove the debugger statement

    Found 1 warning and 0 errors.
    Finished in 232ms on 1 file with 96 rules using 2 threads.
- tool: oxlint
  command: oxlint -D correctness a.ts
  kind: lint
  outcome: failed
  origin: run of oxlint 1.99.0
  out: |2-
       ,-[a.ts:2:2]
     1 | export function f(a: number) {
     2 |     debugger;
       :     ^^^^^^^^^
     3 |     return a;
       `----
      help: Remove the debugger statement

    Found 0 warnings and 1 error.
    Finished in 108ms on 1 file with 96 rules using 2 threads.
- tool: oxlint
  command: oxlint --max-warnings 0 a.ts
  kind: lint
  outcome: failed
  origin: run of oxlint 1.99.0
  out: |2-
     1 | export function f(a: number) {
     2 |     debugger;
       :     ^^^^^^^^^
     3 |     return a;
       `----
      help: Remove the debugger statement

    Found 1 warning and 0 errors.
    Exceeded maximum number of warnings. Found 1.
    Finished in 72ms on 1 file with 96 rules using 2 threads.
- tool: oxlint
  command: oxlint -f unix -D correctness a.ts
  kind: lint
  outcome: failed
  origin: run of oxlint 1.99.0
  out: |-
    a.ts:2:2: `debugger` statement is not allowed [Error/eslint(no-debugger)]

    1 problem
- tool: oxlint
  command: oxlint -f agent -D correctness a.ts
  kind: lint
  outcome: failed
  origin: run of oxlint 1.99.0
  out: |-
    a.ts:2:2: error eslint(no-debugger): `debugger` statement is not allowed help: Remove the debugger statement
- tool: biome
  command: biome check a.ts
  kind: lint
  outcome: failed
  origin: run of biome 2.6.12
  out: |2-
        4 3 │   }


    Checked 1 file in 337ms. No fixes applied.
    Found 1 error.
    check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × Some errors were emitted while running checks.
- tool: deno
  command: deno lint a.ts
  kind: lint
  outcome: failed
  origin: run of deno 2.9.6
  out: |2-
      |
    2 |   debugger;
      |   ^^^^^^^^^
      = hint: Remove the `debugger` statement

      docs: https://docs.deno.com/lint/rules/no-debugger


    Found 1 problem
    Checked 1 file
- tool: deno
  command: deno fmt --check a.ts
  kind: lint
  outcome: failed
  origin: run of deno 2.9.6
  out: |-
    from /app/a.ts:
    2 | -	debugger;
    2 | +  debugger;
    3 | -	return a;
    3 | +  return a;

    error: Found 1 not formatted file in 1 file
- tool: biome
  command: biome lint a.ts
  kind: lint
  outcome: passed
  origin: run of biome 2.6.12
  out: |2-
        1 1 │   export function f(a: number) {
        2   │ - → const·b·=·1;
          2 │ + → const·_b·=·1;
        3 3 │     return a;
        4 4 │   }


    Checked 1 file in 61ms. No fixes applied.
    Found 1 warning.
- tool: biome
  command: biome lint --error-on-warnings a.ts
  kind: lint
  outcome: failed
  origin: run of biome 2.6.12
  out: |2-
        4 4 │   }


    Checked 1 file in 106ms. No fixes applied.
    Found 1 warning.
    lint ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × Some warnings were emitted while running checks.
- tool: biome
  command: biome check none/
  kind: lint
  outcome: failed
  origin: run of biome 2.6.12
  out: |2-
      × Biome can't read the following file, maybe for permissions reasons or it doesn't exist.


    Checked 0 files in 88ms. No fixes applied.
    Found 1 error.
    check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × Some errors were emitted while running checks.
- tool: biome
  command: biome check a.ts
  kind: lint
  outcome: passed
  origin: run of biome 2.6.12
  out: |-
    Checked 1 file in 98ms. No fixes applied.
- tool: deno
  command: deno lint a.ts
  kind: lint
  outcome: passed
  origin: run of deno 2.9.6
  out: |-
    Checked 1 file
- tool: deno
  command: deno check a.ts
  kind: lint
  outcome: passed
  origin: run of deno 2.9.6
  out: |-
    Check a.ts
- tool: deno
  command: deno fmt --check a.ts
  kind: lint
  outcome: passed
  origin: run of deno 2.9.6
  out: |-
    Checked 1 file
- tool: deno
  command: deno check a.ts
  kind: lint
  outcome: failed
  origin: run of deno 2.9.6
  out: |-
    Check a.ts
    TS2322 [ERROR]: Type 'number' is not assignable to type 'string'.
    export const a: string = 1;
                 ^
        at file:///app/a.ts:1:14

    error: Type checking failed.
- tool: bun
  command: bun test
  kind: tests
  outcome: passed
  count: 2
  origin: run of bun 1.5.0
  out: |-
    bun test v1.5.0 (9749a871a)

    a.test.js:
    (pass) adds [0.08ms]
    (pass) subtracts [0.03ms]

     2 pass
     0 fail
    Ran 2 tests across 1 file. [195.00ms]
- tool: bun
  command: bun test -t nothing
  kind: tests
  outcome: empty
  origin: run of bun 1.5.0
  out: |-
    bun test v1.5.0 (9749a871a)

    a.test.js:

    error: regex "nothing" matched 0 tests. Searched 1 file (skipping 2 tests) [67.00ms]
- tool: bun
  command: bun test
  kind: tests
  outcome: failed
  origin: run of bun 1.5.0
  out: |-
    2 | test('adds',()=>{});test('subtracts',()=>{});
    3 | test('rounds',()=>{throw new Error('off by one')});
                                                       ^
    error: off by one
          at <anonymous> (/app/a.test.js:3:48)
    (fail) rounds [16.00ms]

     2 pass
     1 fail
    Ran 3 tests across 1 file. [75.00ms]
- tool: bun
  command: bun test
  kind: tests
  outcome: failed
  origin: run of bun 1.5.0
  out: |-
    # Unhandled error between tests
    -------------------------------
    error: Cannot find module './missing.js' from '/app/b.test.js'
    -------------------------------


     2 pass
     1 fail
     1 error
    Ran 3 tests across 2 files. [71.00ms]
- tool: deno
  command: deno test
  kind: tests
  outcome: passed
  count: 2
  origin: run of deno 2.9.6
  out: |-
    running 2 tests from ./a.test.js
    adds ... ok (713µs)
    subtracts ... ok (231µs)

    ok | 2 passed | 0 failed (208ms)
- tool: deno
  command: deno test --filter nothing
  kind: tests
  outcome: empty
  origin: run of deno 2.9.6
  out: |-
    ok | 0 passed | 0 failed | 2 filtered out (139ms)
- tool: deno
  command: deno test
  kind: tests
  outcome: failed
  origin: run of deno 2.9.6
  out: |2-
                             ^
        at file:///app/a.test.js:3:26

     FAILURES

    rounds => ./a.test.js:3:1

    FAILED | 2 passed | 1 failed (179ms)

    error: Test failed
- tool: deno
  command: deno test
  kind: tests
  outcome: failed
  origin: run of deno 2.9.6
  out: |-
    Check a.test.js
    Check b.test.js
    TS2307 [ERROR]: Cannot find module 'file:///app/missing.js'.
        at file:///app/b.test.js:1:8

    error: Type checking failed.

      info: The program failed type-checking, but it still might work correctly.
      hint: Re-run with --no-check to skip type-checking.
- tool: vitest
  command: vitest run -t nothing
  kind: tests
  outcome: empty
  origin: run of vitest 4.1.12
  out: |2-
     RUN  v4.1.12 /app

     ↓ a.test.js (2 tests | 2 skipped)

     Test Files  1 skipped (1)
          Tests  2 skipped (2)
       Start at  07:01:05
       Duration  2.94s (transform 264ms, setup 0ms, import 409ms, tests 0ms, environment 0ms)
- tool: vitest
  command: vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 4.1.12
  out: |2-
          4|

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


     Test Files  1 failed (1)
          Tests  1 failed | 2 passed (3)
       Start at  07:01:10
       Duration  1.40s (transform 181ms, setup 0ms, import 310ms, tests 50ms, environment 0ms)
- tool: vitest
  command: vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 4.1.12
  out: |2-
          2|

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


     Test Files  1 failed | 1 passed (2)
          Tests  2 passed (2)
       Start at  07:01:14
       Duration  3.50s (transform 236ms, setup 0ms, import 342ms, tests 32ms, environment 0ms)
- tool: vitest
  command: vitest run
  kind: tests
  outcome: failed
  origin: run of vitest 4.1.12
  out: |-
    - If the error occurred after the test had been completed, this was the last documented test before it was thrown.
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯


     Test Files  1 passed (1)
          Tests  3 passed (3)
         Errors  1 error
       Start at  07:01:19
       Duration  1.79s (transform 349ms, setup 0ms, import 430ms, tests 72ms, environment 0ms)
- tool: vitest
  command: vitest run
  kind: tests
  outcome: passed
  count: 2
  numbers: [1, 2]
  origin: run of vitest 4.1.12
  out: |2-
     RUN  v4.1.12 /app

     ✓ a.test.js (4 tests | 1 todo) 57ms

     Test Files  1 passed (1)
          Tests  2 passed | 1 expected fail | 1 todo (4)
       Start at  07:01:24
       Duration  2.55s (transform 579ms, setup 0ms, import 771ms, tests 57ms, environment 0ms)
- tool: playwright
  command: playwright test
  kind: tests
  outcome: passed
  count: 2
  origin: run of playwright 1.66.1
  out: |-
    Running 2 tests using 1 worker

      ✓  1 a.test.js:2:1 › adds (52ms)
      ✓  2 a.test.js:2:21 › subtracts (2ms)

      2 passed (13.2s)
- tool: playwright
  command: playwright test -g nothing
  kind: tests
  outcome: empty
  origin: run of playwright 1.66.1
  out: |-
    Error: No tests found
- tool: playwright
  command: playwright test
  kind: tests
  outcome: failed
  origin: run of playwright 1.66.1
  out: |2-
        > 3 | test('rounds',()=>{throw new Error('off by one')});
            |                          ^
          4 |
            at /app/a.test.js:3:26

        Error Context: test-results/a-rounds/error-context.md

      1 failed
        a.test.js:3:1 › rounds ─────────────────────────────────────────────────────────────────────────
      2 passed (5.9s)
- tool: playwright
  command: playwright test
  kind: tests
  outcome: failed
  origin: run of playwright 1.66.1
  out: |-
    Error: Cannot find module '/app/missing.js' imported from /app/b.test.js
- tool: playwright
  command: playwright test --retries 1
  kind: tests
  outcome: passed
  count: 2
  origin: run of playwright 1.66.1
  out: |2-
        > 3 | test('retries',({},i)=>{if(!i.retry)throw new Error('slow')});
            |                                           ^
          4 |
            at /app/a.test.js:3:43

        Error Context: test-results/a-retries/error-context.md

      1 flaky
        a.test.js:3:1 › retries ────────────────────────────────────────────────────────────────────────
      2 passed (4.6s)
- tool: playwright
  command: playwright test --global-timeout 8000
  kind: tests
  outcome: failed
  origin: run of playwright 1.66.1
  out: |-
    Running 3 tests using 1 worker

      ✓  1 a.test.js:2:1 › adds (7ms)
      ✓  2 a.test.js:2:21 › subtracts (2ms)
    Timed out waiting 8s for the test suite to run
    Timed out waiting 8s for the teardown for test suite to run

      1 did not run
      2 passed (8.0s)
      2 errors were not a part of any test, see above for details
- tool: turbo
  command: turbo run test
  kind: tests
  outcome: passed
  origin: run of turbo 2.11.14
  out: |-
    web:test: npm notice
    web:test: npm notice New minor version of npm available! 11.19.1 -> 11.21.3
    web:test: npm notice Changelog: https://github.com/npm/cli/releases/tag/v11.21.3
    web:test: npm notice To update run: npm install -g npm@11.21.3
    web:test: npm notice

     Tasks:    2 successful, 2 total
    Cached:    0 cached, 2 total
      Time:    19.569s
- tool: nx
  command: nx run-many -t test
  kind: tests
  outcome: passed
  origin: run of nx 24.1.1
  out: |2-
     NX   Successfully ran target test for 2 projects


    Output of 2 successful tasks were not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      22.8s
      Cache:             0/2 hit (0%)
      Critical path:     22.8s (1 task)
      Recoverable time:  <1ms
- tool: turbo
  command: turbo run build
  kind: build
  outcome: passed
  origin: run of turbo 2.11.14
  out: |-
    api:build:
    web:build:
    web:build: > web@1.0.0 build
    web:build: > node --check a.mjs
    web:build:

     Tasks:    2 successful, 2 total
    Cached:    0 cached, 2 total
      Time:    7.245s
- tool: nx
  command: nx run-many -t build
  kind: build
  outcome: passed
  origin: run of nx 24.1.1
  out: |2-
     NX   Successfully ran target build for 2 projects


    Output of 2 successful tasks were not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      9.6s
      Cache:             0/2 hit (0%)
      Critical path:     9.5s (1 task)
      Recoverable time:  <1ms
- tool: turbo
  command: turbo run lint
  kind: lint
  outcome: passed
  origin: run of turbo 2.11.14
  out: |-
    web:lint:
    api:lint: Found 0 warnings and 0 errors.
    api:lint: Finished in 361ms on 1 file with 96 rules using 2 threads.
    web:lint: Found 0 warnings and 0 errors.
    web:lint: Finished in 365ms on 1 file with 96 rules using 2 threads.

     Tasks:    2 successful, 2 total
    Cached:    0 cached, 2 total
      Time:    7.033s
- tool: nx
  command: nx run-many -t lint
  kind: lint
  outcome: passed
  origin: run of nx 24.1.1
  out: |2-
     NX   Successfully ran target lint for 2 projects


    Output of 2 successful tasks were not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      12.4s
      Cache:             0/2 hit (0%)
      Critical path:     12.3s (1 task)
      Recoverable time:  <1ms
- tool: nx
  command: nx test web
  kind: tests
  outcome: passed
  origin: run of nx 24.1.1
  out: |2-
     NX   Successfully ran target test for project web


      Run duration:      26.9s
      Cache:             0/1 hit (0%)
      Critical path:     26.8s (1 task)
      Recoverable time:  <1ms
- tool: turbo
  command: turbo run e2e
  kind: tests
  outcome: empty
  origin: run of turbo 2.11.14
  out: |2-
       • Packages in scope: api, web
       • Running e2e in 2 packages
       • Remote caching disabled

     WARNING  No tasks were executed as part of this run.

     Tasks:    0 successful, 0 total
    Cached:    0 cached, 0 total
      Time:    174ms
- tool: nx
  command: nx run-many -t e2e
  kind: tests
  outcome: empty
  origin: run of nx 24.1.1
  out: |2-
     NX   No tasks were run
- tool: turbo
  command: turbo run test
  kind: tests
  outcome: failed
  origin: run of turbo 2.11.14
  out: |-
    web:test: npm error command failed
    web:test: npm error command sh -c vitest run
    web#test:  ERROR  command (/app/packages/web) /usr/bin/npm run test exited (1)

     Tasks:    1 successful, 2 total
    Cached:    1 cached, 2 total
      Time:    8.639s
    Failed:    web#test

     ERROR  run failed: command  exited (1)
- tool: nx
  command: nx run-many -t test
  kind: tests
  outcome: failed
  origin: run of nx 24.1.1
  out: |-
    Failed tasks:

    - web:test

    Output of 1 successful task was not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      10.3s
      Cache:             0/1 hit (0%)
      Critical path:     10.3s (1 task)
      Recoverable time:  <1ms
- tool: turbo
  command: turbo run build
  kind: build
  outcome: failed
  origin: run of turbo 2.11.14
  out: |-
    web:build: npm error command failed
    web:build: npm error command sh -c node --check a.mjs
    web#build:  ERROR  command (/app/packages/web) /usr/bin/npm run build exited (1)

     Tasks:    1 successful, 2 total
    Cached:    1 cached, 2 total
      Time:    1.474s
    Failed:    web#build

     ERROR  run failed: command  exited (1)
- tool: nx
  command: nx run-many -t build
  kind: build
  outcome: failed
  origin: run of nx 24.1.1
  out: |-
    Failed tasks:

    - web:build

    Output of 1 successful task was not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      5.7s
      Cache:             0/1 hit (0%)
      Critical path:     5.7s (1 task)
      Recoverable time:  <1ms
- tool: turbo
  command: turbo run lint
  kind: lint
  outcome: failed
  origin: run of turbo 2.11.14
  out: |-
    web:lint: npm error command failed
    web:lint: npm error command sh -c oxlint -D correctness a.mjs
    web#lint:  ERROR  command (/app/packages/web) /usr/bin/npm run lint exited (1)

     Tasks:    1 successful, 2 total
    Cached:    1 cached, 2 total
      Time:    3.808s
    Failed:    web#lint

     ERROR  run failed: command  exited (1)
- tool: nx
  command: nx run-many -t lint
  kind: lint
  outcome: failed
  origin: run of nx 24.1.1
  out: |-
    Failed tasks:

    - web:lint

    Output of 1 successful task was not shown. Run with --verbose or --output-style=static to see it.

      Run duration:      7.2s
      Cache:             0/1 hit (0%)
      Critical path:     7.1s (1 task)
      Recoverable time:  <1ms
- tool: nx
  command: nx test web
  kind: tests
  outcome: failed
  origin: run of nx 24.1.1
  out: |-
    Failed tasks:

    - web:test

    Hint: run the command with --verbose for more details.

      Run duration:      7.1s
      Critical path:     7.1s (1 task)
      Recoverable time:  <1ms
- tool: lefthook
  command: lefthook run pre-commit
  kind: lint
  outcome: failed
  origin: run of lefthook 2.3.3
  out: |2-
         : ^^^^^^^^^
         `----
        help: Remove the debugger statement

      Found 0 warnings and 1 error.
      Finished in 45ms on 1 file with 96 rules using 2 threads.

    ────────────────────────────────────
    ✗ 1 failed · 361ms
      ✗ lint  · 361ms
- tool: lint-staged
  command: lint-staged
  kind: lint
  outcome: failed
  origin: run of lint-staged 16.4.0
  out: |2-
      x eslint(no-debugger): `debugger` statement is not allowed
       ,-[a.js:1:1]
     1 | debugger;
       : ^^^^^^^^^
       `----
      help: Remove the debugger statement

    Found 0 warnings and 1 error.
    Finished in 32ms on 1 file with 96 rules using 2 threads.
- tool: lefthook
  command: lefthook run pre-commit
  kind: lint
  outcome: passed
  origin: run of lefthook 2.3.3
  out: |-
    › lefthook v2.3.3 · pre-commit

    │ lint
      Found 0 warnings and 0 errors.
      Finished in 34ms on 1 file with 96 rules using 2 threads.

    ────────────────────────────────────
    ✓ 1 passed · 347ms
      ✓ lint  · 347ms
- tool: lint-staged
  command: lint-staged
  kind: lint
  outcome: passed
  origin: run of lint-staged 16.4.0
  out: |-
    [STARTED] *.js — 1 file
    [STARTED] oxlint -D correctness
    [COMPLETED] oxlint -D correctness
    [COMPLETED] *.js — 1 file
    [COMPLETED] .lintstagedrc — 3 files
    [COMPLETED] Running tasks for staged files...
    [STARTED] Applying modifications from tasks...
    [COMPLETED] Applying modifications from tasks...
    [STARTED] Cleaning up temporary files...
    [COMPLETED] Cleaning up temporary files...
- tool: lefthook
  command: git commit -m "Add a"
  kind: committed
  outcome: failed
  origin: run of lefthook 2.3.3
  out: |2-
         : ^^^^^^^^^
         `----
        help: Remove the debugger statement

      Found 0 warnings and 1 error.
      Finished in 25ms on 1 file with 96 rules using 2 threads.

    ────────────────────────────────────
    ✗ 1 failed · 202ms
      ✗ lint  · 202ms
- tool: lefthook
  command: git commit -m "Add a"
  kind: committed
  outcome: passed
  origin: run of lefthook 2.3.3
  out: |2-
      Finished in 24ms on 1 file with 96 rules using 2 threads.

    ────────────────────────────────────
    ✓ 1 passed · 201ms
      ✓ lint  · 201ms
    [master 3c7df29] Add a
     3 files changed, 6 insertions(+)
     create mode 100644 .lintstagedrc
     create mode 100644 a.js
     create mode 100644 lefthook.yml
- tool: go
  command: go test -json ./...
  kind: tests
  outcome: passed
  origin: run of go 1.26.3
  out: |-
    {"Time":"2026-12-29T07:02:35.918521629Z","Action":"pass","Package":"example.com/app/calc","Test":"TestAdd","Elapsed":0}
    {"Time":"2026-12-29T07:02:35.918641848Z","Action":"output","Package":"example.com/app/calc","Output":"PASS\n"}
    {"Time":"2026-12-29T07:02:35.923179229Z","Action":"output","Package":"example.com/app/calc","Output":"ok  \texample.com/app/calc\t0.009s\n"}
    {"Time":"2026-12-29T07:02:35.92408438Z","Action":"pass","Package":"example.com/app/calc","Elapsed":0.01}
- tool: golangci-lint
  command: golangci-lint run
  kind: lint
  outcome: passed
  origin: run of golangci-lint 1.26.2
  out: |-
    0 issues.
- tool: go
  command: go test -json -run Nothing ./...
  kind: tests
  outcome: empty
  origin: run of go 1.26.3
  out: |-
    {"Time":"2026-12-29T07:02:51.164174924Z","Action":"start","Package":"example.com/app/calc"}
    {"Time":"2026-12-29T07:02:51.168622894Z","Action":"output","Package":"example.com/app/calc","Output":"testing: warning: no tests to run\n"}
    {"Time":"2026-12-29T07:02:51.168885555Z","Action":"output","Package":"example.com/app/calc","Output":"PASS\n"}
    {"Time":"2026-12-29T07:02:51.171010867Z","Action":"output","Package":"example.com/app/calc","Output":"ok  \texample.com/app/calc\t0.006s [no tests to run]\n"}
    {"Time":"2026-12-29T07:02:51.171902045Z","Action":"pass","Package":"example.com/app/calc","Elapsed":0.008}
- tool: go
  command: go test -json ./...
  kind: tests
  outcome: failed
  origin: run of go 1.26.3
  out: |-
    {"Time":"2026-12-29T07:02:51.91837546Z","Action":"fail","Package":"example.com/app/calc","Test":"TestAdd","Elapsed":0}
    {"Time":"2026-12-29T07:02:51.919178084Z","Action":"output","Package":"example.com/app/calc","Output":"FAIL\n"}
    {"Time":"2026-12-29T07:02:51.919321835Z","Action":"output","Package":"example.com/app/calc","Output":"FAIL\texample.com/app/calc\t0.006s\n"}
    {"Time":"2026-12-29T07:02:51.919392782Z","Action":"fail","Package":"example.com/app/calc","Elapsed":0.007}
- tool: go
  command: go test -json ./...
  kind: tests
  outcome: failed
  origin: run of go 1.26.3
  out: |-
    {"ImportPath":"example.com/app/calc [example.com/app/calc.test]","Action":"build-fail"}
    {"Time":"2026-12-29T07:02:52.22702767Z","Action":"start","Package":"example.com/app/calc"}
    {"Time":"2026-12-29T07:02:52.227155149Z","Action":"output","Package":"example.com/app/calc","Output":"FAIL\texample.com/app/calc [build failed]\n"}
    {"Time":"2026-12-29T07:02:52.227171533Z","Action":"fail","Package":"example.com/app/calc","Elapsed":0,"FailedBuild":"example.com/app/calc [example.com/app/calc.test]"}
- tool: golangci-lint
  command: golangci-lint run
  kind: lint
  outcome: failed
  origin: run of golangci-lint 1.26.2
  out: |-
    calc/calc.go:1: : # example.com/app/calc [example.com/app/calc.test]
    calc/calc_test.go:5:30: undefined: missing (typecheck)
    package calc
    1 issues:
    * typecheck: 1
- tool: golangci-lint
  command: golangci-lint run
  kind: lint
  outcome: failed
  origin: run of golangci-lint 1.26.2
  out: |-
    calc/b.go:3:6: func unused is unused (unused)
    func unused() {}
         ^
    1 issues:
    * unused: 1
- tool: go
  command: go test ./...
  kind: tests
  outcome: passed
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of go 1.26.3
  out: |-
    ?   	example.com/app/tools	[no test files]
    ?   	example.com/app/util	[no test files]
    ?   	example.com/app/web	[no test files]
- tool: go
  command: go test ./...
  kind: tests
  outcome: passed
  origin: run of go 1.26.3
  out: |-
    ok  	example.com/app/calc	(cached)
    ?   	example.com/app/tools	[no test files]
    ?   	example.com/app/util	[no test files]
    ?   	example.com/app/web	[no test files]
- tool: go
  command: go test -json ./...
  kind: tests
  outcome: passed
  origin: run of go 1.26.3
  out: |-
    {"Time":"2026-12-29T07:02:56.991914965Z","Action":"output","Package":"example.com/app/calc","Output":"PASS\n"}
    {"Time":"2026-12-29T07:02:56.991991063Z","Action":"output","Package":"example.com/app/calc","Output":"ok  \texample.com/app/calc\t0.007s\n"}
    {"Time":"2026-12-29T07:02:56.992922875Z","Action":"pass","Package":"example.com/app/calc","Elapsed":0.009}
- tool: cargo
  command: cargo test
  kind: tests
  outcome: passed
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of cargo 1.95.0
  out: |2-
       Doc-tests app

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo
  command: cargo test
  kind: tests
  outcome: passed
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of cargo 1.95.0
  out: |-
    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo
  command: cargo test
  kind: tests
  outcome: passed
  count: 2
  origin: run of cargo 1.95.0
  out: |-
    test rounds ... ok

    test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s

       Doc-tests app

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: passed
  count: 2
  origin: run of cargo-nextest 0.9.132
  out: |2-
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.08s
    ────────────
     Nextest run ID 4251f0f2-599e-4b5a-b568-f1426c0d1e65 with nextest profile: default
        Starting 2 tests across 1 binary
            PASS [   0.045s] (1/2) app rounds
            PASS [   0.045s] (2/2) app adds
    ────────────
         Summary [   0.047s] 2 tests run: 2 passed, 0 skipped
- tool: cargo-nextest
  command: cargo nextest run nothing
  kind: tests
  outcome: empty
  origin: run of cargo-nextest 0.9.132
  out: |2-
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.05s
    ────────────
     Nextest run ID 4924b14c-a53c-41e5-9aef-44f0e6cc97e9 with nextest profile: default
        Starting 0 tests across 1 binary (2 tests skipped)
    ────────────
         Summary [   0.001s] 0 tests run: 0 passed, 2 skipped
    error: no tests to run
    (hint: use `--no-tests` to customize)
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: failed
  origin: run of cargo-nextest 0.9.132
  out: |2-
        thread 'rounds' (23452) panicked at src/lib.rs:4:15:
        off by one
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

      Cancelling due to test failure:
    ────────────
         Summary [   0.046s] 2 tests run: 1 passed, 1 failed, 0 skipped
            FAIL [   0.036s] (2/2) app rounds
    error: test run failed
- tool: cargo-nextest
  command: cargo nextest run
  kind: tests
  outcome: passed
  count: 2
  origin: run of cargo-nextest 0.9.132
  out: |2-
        thread 'rounds' (23886) panicked at src/lib.rs:4:63:
        slow
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

            PASS [   0.040s] (1/2) app adds
      TRY 2 PASS [   0.033s] (2/2) app rounds
    ────────────
         Summary [   0.077s] 2 tests run: 2 passed (1 flaky), 0 skipped
       FLAKY 2/2 [   0.033s] (2/2) app rounds
- tool: lefthook
  command: lefthook run pre-commit
  kind: lint
  outcome: failed
  origin: run of lefthook 1.13.6
  out: |-
    exit status 1
      ────────────────────────────────────
    summary: (done in 0.06 seconds)
    🥊 lint (0.05 seconds)
- tool: lefthook
  command: git commit -m "Add a"
  kind: committed
  outcome: failed
  origin: run of lefthook 1.13.6
  out: |2-
      - import os
      |

    Found 1 error.
    [*] 1 fixable with `--fix`.

    exit status 1
      ────────────────────────────────────
    summary: (done in 0.02 seconds)
    🥊 lint (0.02 seconds)
- tool: lefthook
  command: lefthook run pre-commit
  kind: lint
  outcome: passed
  origin: run of lefthook 1.13.6
  out: |2-
      ────────────────────────────────────
    summary: (done in 0.02 seconds)
    ✔️ lint (0.02 seconds)
- tool: lefthook
  command: git commit -m "Add a"
  kind: committed
  outcome: passed
  origin: run of lefthook 1.13.6
  out: |-
    All checks passed!


      ────────────────────────────────────
    summary: (done in 0.02 seconds)
    ✔️ lint (0.02 seconds)
    [master 2e7d604] Add a
     2 files changed, 5 insertions(+)
     create mode 100644 a.py
     create mode 100644 lefthook.yml
- tool: go
  command: go test -run TestCalc ./...
  kind: tests
  outcome: passed
  reads: unclear
  why: The tail shows only parts without tests, and says nothing of the others.
  origin: run of go 1.26.3
  out: |-
    ok  	example.com/app/tools	0.006s [no tests to run]
    ok  	example.com/app/util	0.004s [no tests to run]
    ok  	example.com/app/web	0.004s [no tests to run]
- tool: pytest
  command: pytest -v
  kind: tests
  outcome: passed
  count: 1
  origin: run of pytest 9.2.0
  out: |-
    collecting ... collected 1 item

    test_a.py::test_stops_on_KeyboardInterrupt PASSED                        [100%]

    ============================== 1 passed in 0.02s ===============================
- tool: pytest
  command: pytest -q
  kind: tests
  outcome: failed
  origin: run of pytest 9.2.0
  out: |-
    .
    !!!!!!!!!!!!!!!!!!!!!!!!!!!!!! KeyboardInterrupt !!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
    /app/test_a.py:4: KeyboardInterrupt
    (to show a full traceback on KeyboardInterrupt use --full-trace)
    1 passed in 0.26s
- tool: ruff
  command: ruff format --check a.py
  kind: lint
  outcome: failed
  origin: run of ruff 0.17.8
  out: |-
    unformatted: File would be reformatted
     --> a.py:1:3
      |
      - x   = 1
    1 + x = 1
      |

    1 file would be reformatted
- tool: node
  command: node test.js
  kind: tests
  outcome: failed
  origin: run of node 20.20.2
  out: |2-
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49 {
      generatedMessage: true,
      code: 'ERR_ASSERTION',
      actual: 1,
      expected: 2,
      operator: '=='
    }

    Node.js v20.20.2
- tool: gh
  command: gh run list
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    completed	success	Add calc	CI	main	push	4711	1m2s	2026-01-05T10:00:00Z
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    ✓ main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    ✓ test in 1m2s (ID 2)

    For more information about a job, try: gh run view --job=<job-id>
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh pr checks 7 --watch -i 1
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    Refreshing checks status every 1 seconds. Press Ctrl+C to quit.

    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	pending	0	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	pass	1m2s	https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh run watch 4711 -i 1
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    * test (ID 2)
      ✓ Set up job
      * Run test
    ✓ main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    ✓ test in 1m2s (ID 2)
      ✓ Set up job
      ✓ Run test
- tool: gh
  command: gh run list
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    completed	failure	Add calc	CI	main	push	4711	1m2s	2026-01-05T10:00:00Z
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    X main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    X test in 1m2s (ID 2)
      ✓ Set up job
      X Run test

    To see what failed, try: gh run view 4711 --log-failed
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh pr checks 7 --watch -i 1
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    Refreshing checks status every 1 seconds. Press Ctrl+C to quit.

    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	pending	0	https://github.com/acme/app/actions/runs/4711
    test	fail	1m2s	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	fail	1m2s	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh run watch 4711 -i 1
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    * test (ID 2)
      ✓ Set up job
      * Run test
    X main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    X test in 1m2s (ID 2)
      ✓ Set up job
      X Run test
- tool: gh
  command: gh pr checks 7 --json name,state
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    [{"name":"lint","state":"SUCCESS"},{"name":"test","state":"FAILURE"}]
- tool: gh
  command: gh run view 4711 --json status,conclusion
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    {"conclusion":"failure","status":"completed"}
- tool: gh
  command: gh run list
  kind: pushed
  outcome: failed
  reads: pending
  why: A cancelled run has often made way for another.
  origin: run of gh 2.102.0 against a mock API
  out: |-
    completed	cancelled	Add calc	CI	main	push	4711	1m2s	2026-01-05T10:00:00Z
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    X main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    X test in 1m2s (ID 2)

    For more information about a job, try: gh run view --job=<job-id>
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh pr checks 7 --watch -i 1
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    Refreshing checks status every 1 seconds. Press Ctrl+C to quit.

    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	pending	0	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	fail	1m2s	https://github.com/acme/app/actions/runs/4711
    lint	pass	1m2s	https://github.com/acme/app/actions/runs/4711
    test	fail	1m2s	https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh run watch 4711 -i 1
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    * test (ID 2)
      ✓ Set up job
      * Run test
    X main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
      ✓ Set up job
      ✓ Run lint
    X test in 1m2s (ID 2)
      ✓ Set up job
      X Run test
- tool: gh
  command: gh run watch 4711
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    Run CI (4711) has already completed with 'cancelled'
- tool: gh
  command: gh run list
  kind: pushed
  outcome: pending
  origin: run of gh 2.102.0 against a mock API
  out: |-
    in_progress		Add calc	CI	main	push	4711	43s	2026-01-05T10:00:00Z
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: pending
  origin: run of gh 2.102.0 against a mock API
  out: |-
    * main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    * test (ID 2)

    For more information about a job, try: gh run view --job=<job-id>
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh pr checks 7 --json name,state
  kind: pushed
  outcome: pending
  origin: run of gh 2.102.0 against a mock API
  out: |-
    [{"name":"lint","state":"SUCCESS"},{"name":"test","state":"IN_PROGRESS"}]
- tool: gh
  command: gh run view 4711 --json status,conclusion
  kind: pushed
  outcome: pending
  origin: run of gh 2.102.0 against a mock API
  out: |-
    {"conclusion":"","status":"in_progress"}
- tool: gh
  command: gh pr checks 7 --json name,state
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    [{"name":"lint","state":"SUCCESS"},{"name":"test","state":"SUCCESS"}]
- tool: gh
  command: gh run list
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    completed	timed_out	Add calc	CI	main	push	4711	1m2s	2026-01-05T10:00:00Z
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: passed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    ✓ main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    ✓ test in 1m2s (ID 2)

    ANNOTATIONS
    X Process completed with exit code 1.
    test: .github#12


    For more information about a job, try: gh run view --job=<job-id>
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: failed
  origin: run of gh 2.102.0 against a mock API
  out: |-
    X main CI · 4711
    Triggered via push about 11 months ago

    JOBS
    ✓ lint in 1m2s (ID 1)
    X test in 1m2s (ID 2)
      ✓ Set up job
      X Run test

    ANNOTATIONS
    X Process completed with exit code 1.
    test: .github#12


    To see what failed, try: gh run view 4711 --log-failed
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
- tool: gh
  command: gh run view 4711
  kind: pushed
  outcome: pending
  origin: run of gh 2.102.0 against a mock API
  out: |-
    JOBS
    ✓ lint in 1m2s (ID 1)
    * test (ID 2)

    For more information about a job, try: gh run view --job=<job-id>
    View this run on GitHub: https://github.com/acme/app/actions/runs/4711
