# What tools print, by role. Matched case-sensitively against output without colours.
# `(?P<n>…)` is a number of tests or of records. Samples of the real thing: tests/data/tool_outputs.yaml.
# Each outermost alternative is compiled only for output that holds its literals, so give it one.
# A line that a tool prints both when it passes and when it fails belongs in neither list.

tests:
  failed:
    - match: '(?:(?<![\w.#-])(?<![A-Za-z] )|(?<=Tests )|(?<=Files ))[1-9]\d* (?:tests? |specs? |examples? )?(?:failed|failing|fail|FAILED)(?= *$|[,;.|]| [(|*]| in \d| out of)'
      catches: 1 failed, 2 passed in 0.04s
      leaves: 'error: Item 3 failed'
    - match: '\d (?:tests?|examples?|runs|passed|specs?)\b.{0,60}?\b[1-9]\d* (?:failures?|errors?)\b|^[= ]*[1-9]\d* errors? in \d+\.\d+s'
      catches: 87 examples, 2 failures
      leaves: 87 examples, 0 failures
    - match: '(?:Failures|Errors|Failed|失敗): +[1-9]|\b(?:failed|failures)="[1-9]|PASS=\d+ .*ERROR=[1-9]|^[#ℹ] fail [1-9]|, failed [1-9]|[1-9]\d* failing tests|^ +Errors +[1-9]\d* error'
      catches: 'Tests run: 3, Failures: 1, Errors: 0'
      leaves: 'Tests run: 3, Failures: 0, Errors: 0'
    - match: '^(?:\[\w[\w:-]*\] )? *(?:FAIL(?:ED)?(?! Required test coverage)(?:$|\t| +[\w./(\[|])|--- FAIL|FAILURES!|ERRORS!|not ok \d+(?!.*# (?:TODO|SKIP))\b|\(fail\) |\[  FAILED  \])'
      catches: "FAIL\texample.com/app\t0.004s"
      leaves: 'FAILOVER_HOST=db2'
    - match: 'test result: FAILED|^\[ FAIL [1-9]|\*\* TEST FAILED|Some tests failed|✖ +[1-9]\d* of \d+ failed|target test for .* failed|Test run with .* failed|TESTS? FAILED|error: test (?:run )?failed|Failed examples:|(?:^|!! |: )KeyboardInterrupt|MojoFailureException|Errors while running CTest|(?:FAILED|TIMEOUT) in \d|fails? (?:locally|to build)\.|^ +\S+: FAIL code \d|assertions\.\n(?!0 failures, 0 errors)\d+ failures'
      catches: '00:04 +2 -1: Some tests failed.'
      leaves: '00:04 +2: All tests passed!'
    - match: '^ImportError while (?:loading conftest|importing)|^E +(?:ModuleNotFound|Import|Syntax)Error(?![\s\S]{0,4000}\d xfailed)|^E   \w+Error: .*\s*\Z|No module named (?:pytest|unittest)$|Interrupted: \d+ errors?|"Action":"fail"|^[#ℹ] cancelled [1-9]|\[(?:build|setup) failed\]|Test suite failed to run|Test run cancelled|Cancell?ing due to|errors? (?:was|were) not a part of any test|^  [1-9]\d* interrupted$'
      catches: "ImportError while loading conftest '/app/conftest.py'."
      leaves: '{"Action":"pass","Package":"example.com/app"}'
    # Node's runner prints the error of a TODO test like any other, so only an uncaught assertion counts.
    - match: '^ *✖ .* \([\d.]+ms\)$|^AssertionError \[ERR_ASSERTION\]|^  code: ''ERR_ASSERTION'','
      catches: '✖ rounds (1.2ms)'
      leaves: '✖ rounds (1.2ms) # TODO'
    # Turborepo and Nx name the task, which says whose failure it is.
    - match: '^Failed: +(?:\S+, )*\S+#(?:test|e2e)\b|Failed tasks:\s+(?:- \S+\s+){0,20}- \S+:(?:test|e2e)\b'
      catches: 'Failed:    api#lint, web#test'
      leaves: 'Failed:    web#lint'
  passed:
    - match: '\b(?P<n>[1-9]\d*) (?:tests? )?(?:passed|passing|pass)(?= *$|[,;.|!]| [(|]| in \d)'
      catches: 3 passed in 0.02s
      leaves: 0 passed in 0.02s
    - match: '^Ran (?P<n>[1-9]\d*) tests? in .*\s+OK|^OK \((?P<n2>[1-9]\d*) tests?|^Tests: (?P<n3>[1-9]\d*), Assertions|\[  PASSED  \] (?P<n4>[1-9]\d*)|^DONE (?P<n5>[1-9]\d*) tests|Ran (?P<n6>[1-9]\d*) tests containing .*\n0 failures, 0 errors'
      catches: OK (3 tests, 3 assertions)
      leaves: DONE 0 tests in 0.088s
    - match: '\b(?P<n>[1-9]\d*) (?:examples?|tests?|runs|specs?),.{0,40}? 0 failures|Test run with (?P<n2>[1-9]\d*) tests? .*passed|\b(?P<n3>[1-9]\d*) (?:doctests?|property|properties),(?=.{0,40} 0 failures$)'
      catches: 3 runs, 3 assertions, 0 failures, 0 errors
      leaves: 0 examples, 0 failures
    - match: '(?:Tests run:|Passed:|合格:|[#ℹ] pass|Tests: succeeded|0 tests failed out of) +(?P<n>[1-9]\d*)|\+(?P<n2>\d+)(?: ~\d+)?: All tests passed|\b(?:passed="|PASS=)(?P<n3>[1-9]\d*)'
      catches: '08:58 +4921: All tests passed!'
      leaves: '# pass 0'
    - match: '(?<!no tests to run\nPASS\n)^(?:\[\w[\w:-]*\] )?ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)|^ok \d+ |--- PASS: |^ ?PASS +\S|\*\* TEST SUCCEEDED|"Action":"pass","Package":"[^"]*","Test"|"Output":"ok  \\t(?!.*no tests to run)|All (?:tests|specs) (?:passed|successful)'
      catches: "ok  \texample.com/app\t0.004s"
      leaves: "ok  \texample.com/app\t0.003s [no tests to run]"
    - match: 'Successfully ran targets? (?:[\w:-]+, )*(?:test|e2e)\b|^\S+:test:.*\n\n Tasks: +([1-9]\d*) successful, \1 total|^> Task \S*:test(?:\w*Test)?\n(?:.*\n){0,12}?BUILD SUCCESSFUL'
      catches: ' NX   Successfully ran targets lint, test for 2 projects'
      leaves: ' NX   Successfully ran target build for project test'
  # Enough to say that a program which is not known could have been running tests.
  likely:
    - match: '\bPASS(?:ED)?\b|\b[Pp]assed\b|\bassertions?\b|\b0 failures\b|合格'
      catches: '[ FAIL 0 | PASS 58 ]'
      leaves: 'PASSWORD: set'
  # Output that is about one package of several.
  one_part:
    - match: 'Doc-tests |\[no test files\]|ok\. 0 passed.*; 0 filtered out|(?:\[no tests to run\]\n.*){2}\[no tests to run\]'
      catches: "?   \texample.com/app/cmd\t[no test files]"
      leaves: no tests ran in 0.01s
  skipped:
    - match: '(?:[Ss]kipped[=:] ?)(?P<n>\d+)|\b(?P<n2>\d+) (?:(?:tests? )?skipped|skips|pending|excluded)'
      catches: OK (skipped=1)
      leaves: skipped the download
  empty:
    - match: '[Nn]o (?:matching )?(?:tests?|examples|specs?)(?: files?| modules| cases)? (?:were )?(?:found|ran|run|to run|executed|match)|\[no test files\]|Tests are skipped|All tests have been excluded|No tasks were (?:executed|run)|一致するテストは'
      catches: no tests ran in 0.01s
      leaves: 'test_no_results ... ok'
    # Gradle names every module's task, and one module without tests says nothing of the others.
    - match: '\A(?![\s\S]*:test(?:\w*Test)?(?: UP-TO-DATE| FROM-CACHE)?$)[\s\S]*:test(?:\w*Test)? NO-SOURCE'
      catches: '> Task :app:testDebugUnitTest NO-SOURCE'
      leaves: "> Task :app:test\n> Task :docs:test NO-SOURCE"
    - match: '(?:Ran|[Rr]unning|DONE|Executed|collected|matched) 0 (?:tests|items)|(?<![\d.])0 (?:passed|passing|examples|runs|tests run)\b|[#ℹ] tests 0|[Tt]ests run: 0|^1\.\.0'
      catches: Ran 0 tests in 0.000s
      leaves: Ran 10 tests in 0.000s
    - match: '^[= ]*(?:\d+ (?:skipped|deselected),? )+in \d|^ *Tests:? +\d+ (?:skipped|todo)(?:, \d+ total| \()|\d tests? collected in'
      catches: 1 skipped, 5 deselected in 0.02s
      leaves: 4 passed, 1 skipped in 0.02s

build:
  failed:
    - match: 'BUILD FAIL|[Bb]uild (?:failed|FAILED|error occurred)|build commands failed|Failed to compile|could not compile|error during build|compiled with [1-9]\d* errors?|failed to solve|build stopped|COMPILATION ERROR|Compilation fail|exiting the build|ビルドに失敗'
      catches: Failed to compile.
      leaves: Compiled successfully in 6.2s
    - match: '\*\*\* .*(?:Error \d|Stop\.)|:\d+: (?:fatal )?error:|\berror (?:TS|CS|MSB)\d+|^error\[E\d+\]|ld returned 1|^ +[1-9]\d* (?:Error\(s\)|エラー)|^# \S+\n\S+\.go:\d+:\d+: |\[ERROR\] |Module not found|Build Error|Rollup failed'
      catches: "main.c:1:25: error: 'x' undeclared"
      leaves: "main.c:1:22: warning: unused variable 'error'"
    - match: '^Failed: +(?:\S+, )*\S+#build\b|Failed tasks:\s+(?:- \S+\s+){0,20}- \S+:build\b'
      catches: "Failed tasks:\n\n- web:build"
      leaves: "Failed tasks:\n\n- web:test"
  passed:
    - match: 'BUILD SUCCE|Build (?:succeeded|complete)|[Cc]ompiled successfully|\bbuilt in \d|✓ Built |Built target|Output written on \S+\.pdf|Successfully built|Finished .*target\(s\)|naming to \S+|^⚡ Done in|^Route \((?:app|pages)\)|no work to do|Generating static pages|Successfully ran targets? (?:[\w:-]+, )*build\b|ビルドに成功'
      catches: ✓ built in 57ms
      leaves: building for production...
  likely:
    - match: '[Cc]ompil(?:ed|ation complete)|Watching for file changes|successfully started|\bready in \d'
      catches: Found 0 errors. Watching for file changes.
      leaves: Starting compilation in watch mode...

lint:
  failed:
    - match: 'Found [1-9]\d* (?:errors?(?:\.| *$| \(\d+ fixed, [1-9])|violations?, [1-9])|\([1-9]\d* errors?, \d+ warning|too many warnings|\b([1-9]\d*) offenses? detected(?!, \1 offenses? corrected)|^[1-9]\d* issues?(?::| found)|\[ERROR\] Found|\.{5}Failed$|Some (?:errors|warnings) were emitted'
      catches: ✖ 1 problem (1 error, 0 warnings)
      leaves: ✖ 1 problem (0 errors, 1 warning)
    - match: '^\S+\.(?:py|go):\d+:\d+: (?!warning|note|error)\S|^ +\d+:\d+ +error +\S|\[SC\d{4}\]$|\^-*\^? SC\d{4}'
      catches: './calc.py:4:7: F821 undefined name'
      leaves: 'calc.py:3: error: Incompatible return value type'
    - match: 'Found \d+ warnings? and [1-9]\d* errors?|Exceeded maximum number of warnings|\[Error/[\w-]+\(|^\S+:\d+:\d+: error [\w-]+\([\w-]+\): |^Found [1-9]\d* problems?(?: \(|$)'
      catches: 'Found 0 warnings and 1 error.'
      leaves: 'Found 1 warning and 0 errors.'
    - match: '^\S+:\d+:\d+: [CWEF]: (?!\[Corrected)'
      catches: 'lib/a.rb:3:6: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings'
      leaves: 'lib/a.rb:3:6: C: [Corrected] Style/StringLiterals: Prefer single-quoted strings'
    # A quiet Ruff prints no summary. Type checkers and Ruff's formatter draw the same arrow.
    - match: '^[A-Z]{1,5}\d{3,4} .*\n *--> |\[\*\] [1-9]\d* fixable with|\A(?![\s\S]*(?:^error\[|^warning\[|^ERROR |diagnostic| INFO |reformat|checks passed))[\s\S]*^ *--> \S+\.pyi?:\d+:\d+$'
      catches: "F821 Undefined name `total`\n --> calc.py:2:12"
      leaves: "warning[unused-ignore-comment]: Unused directive\n --> calc.py:2:15"
    - match: '^Failed: +(?:\S+, )*\S+#lint\b|Failed tasks:\s+(?:- \S+\s+){0,20}- \S+:lint\b|^  ✗ \w*lint\w* +· |^🥊 +\w*lint\w*\b'
      catches: '  ✗ lint  · 361ms'
      leaves: '  ✗ test  · 361ms'
  passed:
    - match: 'All checks passed!|no offenses detected|No issues found|\[OK\] No errors|^(?:\[\w[\w:-]*\] )?0 issues\.|No fixes applied|Checked \d+ files? in \d|No ESLint warnings|Found 0 (?:violations|warnings and 0)|\.{5}Passed$|rated at 10\.00|\(0 errors, \d+ warning|fixed, 0 remaining\)|\b(\d+) offenses? detected, \1 offenses? corrected|Successfully ran targets? (?:[\w:-]+, )*lint\b'
      catches: All checks passed!
      leaves: Running checks...
  # It passed without looking at what it was given.
  ignored:
    - match: 'File ignored (?:because|by default)|No Python files found|[Cc]hecked 0 files|\b0 files inspected'
      catches: '0:0  warning  File ignored because of a matching ignore pattern'
      leaves: Checked 10 files in 8ms
  # In what a project's script printed.
  named:
    - match: '\b(?:es|markdown|style)?lint\b'
      catches: '> npm run lint && npm run validate'
      leaves: 'splinter: ok'
  likely: &hook
    - match: 'lint-staged|husky|lefthook|Running tasks|pre-(?:commit|push)\b'
      catches: '✔ Running tasks for staged files...'
      leaves: 1 file changed, 1 insertion(+)

types:
  failed:
    - match: '\berror TS\d+|Found [1-9]\d* errors? in |\.pyi?:\d+(?::\d+)?(?::| -) error:|^[1-9]\d* errors?, \d+ warnings?, \d+ inform|^Type error: |\[ERROR\] Found|found [1-9]\d* errors? and'
      catches: Found 2 errors in 1 file (checked 1 source file)
      leaves: 'Success: no issues found in 1 source file'
    - match: '^error\[\w[\w-]*\]: .*\n *--> \S+\.pyi?:|\.pyi?:\d+:\d+: error\[|^ INFO [1-9][\d,]* errors?\b|^error: Type checking failed|^Failed: +(?:\S+, )*\S+#(?:type-?check|check-types)\b|Failed tasks:\s+(?:- \S+\s+){0,20}- \S+:(?:type-?check|check-types)\b'
      catches: 'calc.py:5:12: error[invalid-return-type] Return type does not match'
      leaves: 'calc.py:2:15: warning[unused-ignore-comment] Unused directive'
  passed:
    - match: 'Success: no issues found|^0 errors, \d+ warnings?, \d+ inform|[Ff]ound 0 errors|^ INFO 0 errors|Successfully ran targets? (?:[\w:-]+, )*type-?check\b'
      catches: 0 errors, 0 warnings, 0 informations
      leaves: 10 errors, 0 warnings, 0 informations
  likely: *hook

format:
  failed:
    - match: 'would be reformatted|[Ww]ould reformat|Code style issues found|^Diff in |\A(?:\S+\.go\n?)+\Z'
      catches: 1 file would be reformatted
      leaves: 1 file reformatted
  passed:
    - match: 'already formatted|would be left unchanged|All matched files use'
      catches: 1 file already formatted
      leaves: Checking formatting...

committed:
  failed:
    - match: 'nothing (?:added )?to commit|no changes added to commit|husky - .*(?:failed|exited)|^- hook id: |pre-commit (?:hook|script) failed|Please tell me who you are|Aborting commit|failed to (?:sign|write commit)|index\.lock|^🥊 +(?!lefthook)\w|^✗ [1-9]\d* failed · '
      catches: nothing to commit, working tree clean
      leaves: 1 file changed, 1 insertion(+)
  passed:
    - match: '^\[\S[^\]\n]* [0-9a-f]{7,40}\]|^Committed revision \d'
      catches: '[main (root-commit) b0c7a83] Add calc'
      leaves: '[INFO] Add calc'
  likely:
    - match: 'working tree clean'
      catches: nothing to commit, working tree clean
      leaves: 'Changes not staged for commit:'
  refused:
    - match: 'husky - |^- hook id: |(?:pre-commit|commit-msg) (?:hook|script)|hook (?:failed|declined|exited)|lefthook|^🥊 |commitlint|lint-staged|^✗ [1-9]\d* failed · '
      catches: husky - pre-commit script failed (code 1)
      leaves: 'error: gpg failed to sign the data'

pushed:
  failed:
    - match: '! \[(?:remote )?rejected\]|failed to push|Updates were rejected|has no upstream branch|Could not read from remote|Authentication failed|(?<!warning: )unable to access'
      catches: ' ! [rejected]        main -> main (fetch first)'
      leaves: ' * [new branch]      main -> main'
  passed:
    - match: '^To \S+\n +(?:[0-9a-f]{7,}\.\.|\+ |\* \[new )|^ \* \[new (?:branch|tag)\] +\S+ +-> (?!origin/)|^ +[0-9a-f]{7,}\.\.[0-9a-f]{7,} +\S+ +-> (?!origin/|upstream/|FETCH)|^ \+ [0-9a-f]{7,}\.\.\.[0-9a-f]{7,} +\S+ +-> (?!origin/|upstream/)'
      catches: "To ../remote.git\n   921622d..6a74d84  main -> main"
      leaves: "From ../remote\n   921622d..6a74d84  main -> origin/main"
  empty:
    - match: '^Everything up-to-date'
      catches: Everything up-to-date
      leaves: Already up to date.
  likely:
    - match: 'is up to date with .*\n+nothing to commit|^## \S+\.\.\.\S+$(?!\n[ MADRU?]{2} )|\(HEAD -> (\S+), origin/\1|^[0-9a-f]{40}\trefs/'
      catches: '## main...origin/main'
      leaves: '## main...origin/main [ahead 1]'

pr:
  failed:
    - match: 'pull request create failed|you must first push|must be on a branch'
      catches: 'pull request create failed: GraphQL: No commits between main and feature'
      leaves: Creating pull request for feature into main
  passed:
    - match: '^(?:remote:)? *https?://\S+/(?:pull|merge_requests)/\d+\s*$|url": ?"https?://[^"\s]+/(?:pull|merge_requests)/\d+"'
      catches: https://github.com/acme/app/pull/7
      leaves: https://github.com/acme/app/pull/new/feature

merge:
  failed:
    - match: 'is not mergeable|Automatic merge failed|^CONFLICT \(|Not possible to fast-forward|will be (?:automatically merged|added to the merge queue)'
      catches: Automatic merge failed; fix conflicts and then commit the result.
      leaves: Auto-merging b.py
  passed:
    - match: '[Mm]erged pull request|^\[\S+ [0-9a-f]{7,40}\] Merge |^Merge made by|^Fast-forward|\bMERGED\b|"merged": ?true'
      catches: ✓ Squashed and merged pull request acme/app#7
      leaves: '"merged": false'
  likely:
    - match: 'Merge (?:pull request|branch)|\(#\d+\)$|"mergedAt": ?"|[0-9a-f]{7} +\S+ +-> (?:main|master)$'
      catches: '4ac19e2 Merge pull request #7 from acme/fix'
      leaves: '"mergedAt": null'

ci:
  failed:
    # An X is a run's, a job's or a step's. One before an annotation stands in runs that passed, too.
    - match: '\tfail\t|^\(failed\) |with .(?:failure.|timed_out|startup_failure)|completed with .cancelled|^X (?:Run .* completed|.*(?: · \d+|\(ID \d+\))$)|^  X .*(?=\n  [-✓] )|^To see what failed|\bcompleted\s+(?:failure|timed_out|startup_failure)|"conclusion": ?"(?:failure|FAILURE)"|"name": ?"[^"\n]*", ?"state": ?"FAILURE"|(?:^|: |\t)(?:failure|FAILURE)$|"bucket": ?"fail"|Some checks were not successful|\b[1-9]\d* failing'
      catches: "build\tfail\t1m2s"
      leaves: "failover\tpass\t1m2s"
  passed:
    - match: '\tpass\t|^\(success\) |with .success.|^✓ \S|\bcompleted\s+success|"conclusion": ?"success"|All checks were successful|(?:^|: |\t)(?:success|SUCCESS)$|"bucket": ?"pass"'
      catches: "lint\tpass\t14s"
      leaves: "lint\tpending\t0"
    # A pull request's checks come as one line of JSON, in no order.
    - match: '^(?!.*"(?:FAILURE|ERROR|CANCELLED|TIMED_OUT|IN_PROGRESS|QUEUED|PENDING)").*"(?:conclusion|name": ?"[^"\n]*", ?"state)": ?"SUCCESS"'
      catches: '[{"name":"lint","state":"SUCCESS"}]'
      leaves: '[{"conclusion":"FAILURE"},{"conclusion":"SUCCESS"}]'
  pending:
    # A cancelled run in a list has often made way for another, so it is no failure.
    - match: '\tpending\t|^completed\tcancelled|(?:^|\t)(?:in_progress|queued)\s|"status": ?"(?:in_progress|queued|IN_PROGRESS)"|checks are still pending|(?:^|: |\t)(?:in_progress|queued|IN_PROGRESS|QUEUED|PENDING)$|"bucket": ?"(?:pending|cancel)"|\A\* \S|^\* .*\(ID \d+\)$|"name": ?"[^"\n]*", ?"state": ?"(?:IN_PROGRESS|QUEUED|PENDING)"'
      catches: "lint\tpending\t0"
      leaves: "lint\tpass\t14s"

deployed:
  failed:
    - match: 'UPGRADE FAILED|STATUS: failed|[Dd]eploy(?:ment)? (?:has )?failed|exceeded its progress deadline|timed out waiting|CrashLoopBackOff|ImagePullBackOff|ErrImagePull|ROLLBACK_|_FAILED\b|❌ |^denied: |failed=[1-9]|unreachable=[1-9]|● Error'
      catches: 'error: deployment "web" exceeded its progress deadline'
      leaves: deployment "web" successfully rolled out
  passed:
    - match: 'successfully rolled out|Deploy(?:ment)? (?:complete|is live|succe)|^Deployed \S+|has been deployed|Application deployed|Verifying deploy\.+ done|Apply complete!|STATUS: deployed|Production: https|newly deployed|Unique Deploy URL|Deployment time: |^View at:|: digest: sha256:|^\+ \S+@\d\S*$'
      catches: ✔  Deploy complete!
      leaves: Deploying to production...
  likely:
    - match: '^remote: .*(?:[Dd]eploy|[Rr]eleas|[Rr]estart|[Ll]aunch)'
      catches: 'remote: Deploying app...'
      leaves: 'remote: Resolving deltas: 100%'

installed:
  failed:
    - match: 'No matching distribution|externally-managed-environment|See PEP 668|No available formula|^E: |Unable to locate package|No solution found|ERESOLVE unable|ERR_PNPM|Failed (?:to resolve|building wheel)|Could not find (?:gem|a valid gem|a version)|could not be resolved|INSTALL_FAILED|Package\(s\) not found|No module named|\(missing\)|^(?:\S+ ){1,3}is not installed|UNMET DEPENDENCY|subprocess.exited'
      catches: 'ERROR: No matching distribution found for six==99'
      leaves: Collecting six
  passed:
    - match: 'Successfully installed|^added \d+ packages?|^ *Installed (?:\d+ )?packages?|Requirement already satisfied|Bundle complete|Pod installation complete|gems? installed|is already the newest|^🍺 |^Setting up \S+ \(|^up to date|^Done in \d+.*using pnpm|^success (?:Saved|Already up)|^(?:Checked|Audited) \d+ packages? in '
      catches: Successfully installed six-1.17.0
      leaves: Installing collected packages

data:
  failed:
    - match: '^ROLLBACK|[Rr]olled back|^(?:\(error\) )?(?:ERR|WRONGTYPE) |upload failed|constraint failed|duplicate key|rails aborted|migration failed|"(?:error|errors)": ?(?:true|"|\{|\[\{)|"(?:ok|success)": ?false|^FAILED: '
      catches: 'Error: stepping, UNIQUE constraint failed: users.id (19)'
      leaves: '{"error": null, "inserted": 3}'
  passed:
    - match: '^(?:INSERT 0|COPY|UPDATE|DELETE|MERGE) (?P<n>\d+)$|\b(?P<n2>\d[\d,]{0,20}) (?:[A-Za-z_]\w*(?:\(s\))? ){0,2}(?:affected|inserted|imported|updated|deleted|created|loaded|uploaded|migrated|written|copied)\b'
      catches: Query OK, 3 rows affected
      leaves: 3 rows in set
    - match: '(?i:\b(?:inserted|imported|updated|deleted|created|loaded|uploaded|migrated|indexed|seeded|wrote|affected|modified))(?:_?[Cc]ount|[ _]?[Rr]ows)?"?[:=]? ?(?P<n>\d[\d,]*)\b(?![-:.]\d)|(?<![\d,])(?P<n2>\d[\d,]*) ?件.{0,12}(?:登録|投入|更新|削除|取り込|インポート|移行)'
      catches: imported 45 rows
      leaves: importing rows
    - match: '\.\.\. OK$|successfully applied|: migrated \(|Running upgrade|^upload: |^CREATE TABLE|^ALTER TABLE|acknowledged: true|"(?:ok|success)": ?true|No migrations to apply'
      catches: Applying orders.0014_bigint_ids... OK
      leaves: Applying orders.0014_bigint_ids...

running:
  failed:
    - match: '[Aa]ddress already in use|EADDRINUSE|port is already allocated|is already in use|is in use by|FAILED TO START|failed to start|Application startup failed|Exited \([1-9]|Restarting \(|\(unhealthy\)|Active: (?:failed|inactive|activating)|^(?:failed|inactive)$|code=exited, status=[1-9]|^Stopped +\S|\b(?:FATAL|STOPPED)  |CrashLoopBackOff|\berrored\b|no response'
      catches: 'OSError: [Errno 98] Address already in use'
      leaves: Using address 127.0.0.1
  passed:
    - match: '(?i:\b(?<!that.s )(?:listening|running|serving|started|available|ready|up)\b.{0,30}\b(?:on|at|port)\b.{0,30}(?:\d{2,5}|localhost)|\bready in \d|ready to accept|accepting connections|startup complete|server (?:is )?(?:started|ready|running)|_uri=\w+://)'
      catches: 'INFO:     Uvicorn running on http://127.0.0.1:8101'
      leaves: 'INFO:     Started server process [16573]'
    - match: 'Local: +https?://|^[Ll]istening\b|Started \w+ in \d|Quit the server with|\bLISTEN\b|\(healthy\)|Healthy *$|Up (?:\d|About|Less)|active \(running\)|\Aactive\s*\Z|\b(\d)/\1 +Running|\bonline\b|^PONG|起動しました|待ち?受け'
      catches: '  ➜  Local:   http://localhost:5173/'
      leaves: 'Container app-db-1  Started'
  # What a server prints of itself, and a start script seldom does.
  address:
    - match: ':\d{2,5}\b|[Pp]ort \d'
      catches: Listening on :8080
      leaves: Server started
  # A ready line may be in words that no list has. A line that says "starting" is none.
  unknown:
    - match: '^(?!.*(?:[Ss]tart(?:ing|ed)|[Ww]aiting|[Cc]onnecting|[Cc]reat|background|nohup|^[>$] |^\[\d+\] \d|^PID))(?=.*\d).*?[A-Za-z]{3}[^\d\n]{0,200}\d'
      catches: gatewayd accepting clients, socket 7
      leaves: Starting server at localhost:4000

device:
  failed:
    - match: 'no devices|No (?:supported |connected )?devices?|device (?:\S+ )?(?:not found|offline|unauthorized)|INSTALL_FAILED|FATAL EXCEPTION|Failed to connect|could not open port|Guru Meditation|Error type \d'
      catches: 'adb: no devices/emulators found'
      leaves: List of devices attached

request:
  failed:
    - match: 'curl: \((?!22\).*error: 4)\d+\)(?!.*\n(?:.*[Ww]ill retry|(?:curl: .*\n){0,20}(?:\{|ok|OK|200|HTTP/\S+ 2)))|^HTTP/[\d.]+ 5\d\d|(?:^|[ =:}])(?:50[0-4]|000)\s*\Z|Internal Server Error|Bad Gateway|Service Unavailable|Unable to connect|^\{"errors": ?\[.*"data": ?null'
      catches: HTTP/1.1 502 Bad Gateway
      leaves: '{"total": 500, "page": 1}'
  # An answer that shows a server, but not that anything works.
  refused:
    - match: '^HTTP/[\d.]+ 4\d\d|(?:^|[ =:}])4[0-2]\d\s*\Z|Not Found|Cannot (?:GET|POST)|Unauthorized|Forbidden|"errors?": ?["{\[]'
      catches: HTTP/1.1 404 Not Found
      leaves: '{"total": 404, "error": null}'

verify:
  failed:
    - match: '^✗ |"ok": ?false'
      catches: '✗ not verified: mismatch'
      leaves: ✓ verified
  passed:
    - match: '^✓ |"ok": ?true'
      catches: ✓ verified
      leaves: '✗ not verified: empty'

# Signs that any program went wrong. They count only where the exit status is hidden or means little.
any:
  failed:
    - match: '^Traceback \(most recent|^(?:panic|[Ff]atal|FATAL|Fatal error|PHP Fatal error):|^\[\w*Error\] |hunks? FAILED|^[\w.]*(?:Error|Exception)(?: \[\w+\])?: |^Exception in thread|Unhandled exception|panicked at|[Ff]atal error occurred|Segmentation fault|^Killed$|is not recognized as |^ +at (?![\s\S]{0,900}node:internal/test_runner)\S.*:\d+:\d+[^\w\n]{0,3}\n(?:.{0,80}\n){0,6}.{0,80}\Z'
      catches: "KeyError: 'sold_at'"
      leaves: class KeyError(Exception)
    - match: '^(?:\S{1,60}: ?|[│╷✘✖×] |\[)?(?:error|Error|ERROR)(?:\[\w[\w-]*\])?(?:[:\]]| \d| {2})|^(?:✘ )?\[ERROR\] |^error [A-Z]|^npm (?:ERR!|error)|ELIFECYCLE|command not found|[Cc]onnection refused|ERR_CONNECTION|ECONNREFUSED|Permission denied|Command timed out|(?:exited|failed) with (?:exit )?code:? -?[1-9]|"errorMessage"|^(?:エラー|失敗)[:：]'
      catches: 'psql:seed.sql:3: ERROR:  relation "orders" does not exist'
      leaves: 0 errors
    - match: '^(?:\[!\] |An error occurred|(?:Couldn.t|Could not|Cannot|Unable to|Failed to) \w)'
      catches: An error occurred while installing pg
      leaves: Retrying in case it cannot connect
  # Anything that a compiler or a linter might say against the code, in whatever form.
  complaint:
    - match: '(?i:error|fail|warn|would |unused|invalid|cannot|not found|problem|issue|エラー|失敗|警告)|\.\w+[:(]\d+|^\S+\.\w{1,4}$|✖|✗|×|❌|^(?:-|\+)(?:[^- ]|  |$)|No tasks were|exit status [1-9]'
      catches: src/a.ts(3,1)
      leaves: '> app@1.0.0 lint'
  finished:
    - match: '\b(?:[Pp]assed|PASS(?:ED)?|[Ss]ucce(?:ss|eded)|SUCCESS\w*|[Ff]inished|[Cc]ompleted?|[Dd]one)\b|[Ee]xit(?:ed with)?[ _]code\W{1,2}0\b'
      catches: '{"finalStatus": "passed"}'
      leaves: 'Running 49 tests using 4 workers'
  # The end of a list of tests whose heading, "failed" or "flaky", was cut off.
  headless:
    - match: '\A\s*(?:.* › .*\n)+  \d+ (?:skipped|passed|did not run)'
      catches: "    [chromium] › cart.spec.ts:4:7 › total\n  12 passed (3s)"
      leaves: "Running 12 tests\n  12 passed (3s)"
  # The parts of a summary line that can hold no secret. Only these are logged and exported.
  summary:
    - match: '(?<![\w.-])\d{1,7} (?:passed|passing|failed|failing|skipped|errors?|warnings?|problems?|issues?|failures?|examples?|tests?|rows?|files? changed)\b'
      catches: 1 failed, 41 passed in 0.31s
      leaves: 'password: 41passed'
    - match: '^(?:All checks passed!|Success: no issues found|BUILD (?:SUCCESS|FAIL)\w{0,3}|Everything up-to-date|nothing to commit|(?:INSERT 0|UPDATE|DELETE|COPY) \d{1,9}$|FAIL\b)'
      catches: All checks passed!
      leaves: Running checks...
  assertion:
    - match: '^E {3}\S|^ *(?:Expected|Received|expected|got|left|right): '
      catches: E   assert 1 == 2
      leaves: Expected time is 2s
  filtered:
    - match: '[1-9]\d* filtered out'
      catches: 'test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 26 filtered out'
      leaves: 'test result: ok. 27 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out'
  warned:
    - match: '\b[1-9]\d* [Ww]arning|\bwarning(?:\[\w+\])?: '
      catches: ✖ 3 problems (0 errors, 3 warnings)
      leaves: 0 warnings
  # A line that names a test or a file that failed.
  failing:
    - match: '^.{0,200}(?:FAIL|\(fail\)|✖|×|●|--> |[Ww]ould reformat|\[warn\]).*|^ *\S+\.\w{1,6}$|\w\.\w{1,6}[:(]\d'
      catches: FAILED tests/test_cart.py::test_total
      leaves: 1 failed in 0.2s
  # The command line itself was wrong, so the check never began.
  never_ran:
    - match: 'command not found|is not recognized as |: not found$|[Mm]issing script|unrecognized (?:arguments|option)|[Uu]nknown (?:option|flag|command)|unexpected argument|No rule to make target|\] Error 127$|no such file or directory: |No module named (?:pytest|ruff|mypy)$|Request interrupted|^usage: |: error: (?:argument )?--|Operation not permitted'
      catches: 'bash: pytest: command not found'
      leaves: 'AssertionError: user not found in list'
  # The command never got to what it was meant to look at.
  unreached:
    - match: '(?:No such file or directory|Permission denied).{0,80}\s*\Z|File does not exist|Permission denied \(publickey|Could not resolve host|Connection timed out|[Cc]onnection refused|Failed to connect|must be logged in|from server \(Forbidden\)|wrong password|Access ?Denied|[Uu]nable to locate credentials|(?:token|session|credentials) (?:has |have )?expired'
      catches: 'ops@db: Permission denied (publickey).'
      leaves: 'ops@db: 3 rows'
  # Looser still, for a side effect whose exit status is hidden and whose success line is absent.
  hinted:
    - match: '(?<!0 )(?<![Nn]o )(?<![\w/.-])(?:ERROR|FATAL|FAILED|Failed|\w*Error:|Error (?:while|processing|loading|opening)|failed to|failed:|denied|Forbidden|Unauthorized)(?![\w/.-])(?![=:] *0)'
      catches: mise ERROR Failed to install node
      leaves: 'Failed: 0'
  # The pass of one package or file. The tool's last lines tell of any other's failure, so `tail` loses none.
  part:
    - match: '^ok\s+\S+\s|^PASS +\S|^--- PASS|^test result: ok'
      catches: "ok  \texample.com/app\t0.004s"
      leaves: 3 passed in 0.02s
  # The same, from a tool that ends with no summary.
  unsummed_part:
    - match: '\.{5}Passed$|\tpass\t'
      catches: ruff.........Passed
      leaves: All checks passed!
  # What `grep` is given when it would show no failure.
  asks_for_passes:
    - match: '(?i:\A(?!.*(?:fail|error|panic)).*(?:\bok\b|pass))'
      catches: ^ok
      leaves: ^(ok|FAIL)
  # A task runner printing the command that it is about to run.
  announced:
    - match: '^(?:\[\w[\w:-]*\] |[\w@/:-]+: )?[$>+] ([a-z].{2,200})$|^([a-z][\w -]{2,40})\.{5,80}Passed$|^✔️? ([a-z][\w-]{2,30})(?: \([\d.]+ seconds\))?$|^  ✓ ([a-z][\w-]{2,30}) +· '
      catches: $ tsc --noEmit
      leaves: 'price: 3 > 2'
  zero:
    - match: '\A[-+| \n]{0,200}[^\d\n]{0,40}[-+| \n]{0,200}0[-+|}\]" \n]*(?:\(1 row\)|1 row in set.*)?\s*\Z|\bFound 0 (?:documents|rows|records)|\(0 rows\)|Empty set|\A\s*\[\s*\]\s*\Z|"(?:rows|results|items|data|records|documents|hits)": ?\[\]|\A\{\s*"\w+": ?\[\]\s*\}\s*\Z|"(?:count|total|Count)": ?0\b|Total [Oo]bjects: 0'
      catches: " count\n-------\n     0\n(1 row)"
      leaves: " count\n-------\n    10\n(1 row)"
  idle:
    - match: '\b0 tool (?:uses|calls)|tool_uses: 0\b|"?(?:totalToolUseCount|tool_calls)"?: ?0\b|(?i:\b(?:ran|executed|made) no (?:commands|tests|tool|calls)|no (?:shell|tool) access|\bno (?:commands?|tests?|tools?) (?:was |were )?(?:run|executed|used)|(?:did|could|have)(?: not|n.t) (?:actually )?(?:run|execute)|without (?:running|executing))|(?:実行|使用)(?:は)?(?:し|でき)(?:て(?:い|おり))?ませ|未実行|呼び出し ?0'
      catches: (0 tool uses)
      leaves: (10 tool uses)
