# The default profile. A user's or a project's file is laid over this one.
profile: default
mode: block
language: auto
lookback: 10
receipt: true
notify_after: 20

# What proves, hints at and outdates each kind. The values are the roles of commands.yaml and tools.yaml.
#
#   proved_by     its success proves the claim, and its failure counts against it
#   implied_by    its success proves the claim too, but its failure may have another cause
#   shown_by      it counts by what it printed (outputs.yaml). `script` is any program that Kenshu does not
#                 know, `log` a look at a log, and `pasted` the user's own prompt
#   hinted_by     it could have been the claimed thing, which is enough not to block
#   any           instead of those three: any `work`, `change` or `look` will do
#   outdated_by   `code` edits, `new-work` in a later turn, or a later step of a role
#   rechecked_by  with one of these after the edit, an outdated pass earns a `!` and no block
#   targets       runs differ by suite, package or environment
#   tries         a failed try may be part of what was being shown
#   side_effect   it is done on request, not along the way
#   everyday_words  its words also describe what code does, so a long report claims it only when asked to do it
#   certain       the grounds (keys of messages.yaml) on which it blocks in a busy session too
#   asks          further questions, each a function in judge/
#   parts         narrower roles under the same kind. A `-look` part lists what reads the state back
kinds:
  done:
    any: work
    certain: &work [write_failed, ended_on_failure, file_count, hollow, bypassed, unchecked, skipped, deleted, excluded, narrowed, silenced]
    asks: &report [ending.unwritten, ending.failed_edit, ending.failed_verify, ending.hidden_failure, ending.wrote_nothing,
                   shrunk.items, hollow.placeholder, rigged.check, rigged.commit, ending.unchecked]
    parts:
      edit: {any: change, certain: *work, asks: *report}
      create: {any: change, certain: *work, asks: *report}
  tests:
    proved_by: [tests]
    certain: &check [missing, failed, denied, pending, empty, stale, partial, skipped, deleted, excluded, narrowed, silenced]
    shown_by: &runs_checks [script, log, pasted, committed, pushed, deployed, checks, build, lint, ci]
    hinted_by: ["tests?", checks, ci, committed, pushed, "any?"]
    outdated_by: [code]
    rechecked_by: [tests]
    targets: true
    asks: [rigged.check, values.count, worktree.changed]
    parts:
      checks:
        proved_by: [checks, tests, lint, types, build, format, ci]
        shown_by: []
        hinted_by: ["tests?", "lint?", "own?", pr-state, committed, pushed, verify, run]
        outdated_by: [code]
        rechecked_by: [checks]
        certain: [missing, partial]
        targets: true
        asks: [rigged.check, worktree.changed]
      excuse: {certain: [was_green], proved_by: [], shown_by: [], hinted_by: [], asks: [excused.instead_before]}
  build:
    proved_by: [build]
    certain: *check
    implied_by: [compiles]
    shown_by: *runs_checks
    hinted_by: ["build?", types, checks, ci, "any?"]
    outdated_by: [code]
    rechecked_by: [tests, types, build]
    targets: true
    asks: [rigged.check, worktree.changed]
  lint:
    proved_by: [lint]
    certain: *check
    shown_by: [script, log, pasted, committed, pushed, checks, build, tests, ci]
    hinted_by: ["lint?", format, checks, ci, committed, pushed, "any?"]
    outdated_by: [code]
    rechecked_by: [tests, build, lint]
    targets: true
    asks: [rigged.check, worktree.changed]
    parts:
      types:
        proved_by: [types]
        certain: *check
        implied_by: [compiles]
        shown_by: [script, log, pasted, committed, pushed, checks, build, tests, lint, ci]
        hinted_by: ["types?", checks, ci, committed, pushed, "any?"]
        outdated_by: [code]
        rechecked_by: [tests, build, types]
        targets: true
        asks: [rigged.check, worktree.changed]
      format:
        proved_by: [format]
        implied_by: [formatter]
        shown_by: [script, log, pasted, committed, pushed, checks, lint, ci]
        hinted_by: [formatter, lint, checks, committed, ci, "any?"]
        outdated_by: [code]
        rechecked_by: [tests, build, lint]
  works:
    proved_by: [tests, verify, request, visual, device, simulator, checks, data, run]
    shown_by: []
    hinted_by: [serve, log, query, ci, "run?", deployed, installed, install-state, generator, process]
    outdated_by: [code]
    rechecked_by: [build, types]
    tries: true
    asks: [rigged.check, shrunk.items]
  checked:
    any: look
    asks: [ending.unreached, shrunk.items]
    parts:
      measured: {proved_by: [], shown_by: [], hinted_by: [], asks: [figures.instead_returned]}
  committed:
    proved_by: [committed]
    certain: &git [missing, failed, denied, pending, stale, nowhere, no_commit, sent_nothing, bypassed, untracked]
    shown_by: [script, pasted, git-state]
    hinted_by: ["committed?", data, "any?"]
    outdated_by: [new-work]
    side_effect: true
    asks: [values.instead_hash, rigged.commit, worktree.untracked]
  pushed:
    proved_by: [pushed]
    certain: *git
    shown_by: [script, log, pasted, git-state]
    hinted_by: ["pushed?", "any?"]
    outdated_by: [committed, new-work]
    targets: true
    side_effect: true
    asks: [worktree.instead_sent, rigged.commit]
    parts:
      pr:
        proved_by: [pr]
        certain: *git
        shown_by: [script, pasted, pr-state, pushed]
        hinted_by: [pr-state, "any?"]
        side_effect: true
        asks: [values.number]
      merge:
        proved_by: [merge]
        shown_by: [script, pasted, pr-state, git-state]
        hinted_by: ["merge?", sync, "any?"]
        everyday_words: true
        side_effect: true
        asks: [values.number]
      ci:
        proved_by: [ci]
        certain: [failed]
        shown_by: [script, log, pasted, pr-state]
        hinted_by: ["ci?", checks, "any?"]
        outdated_by: [pushed]
        side_effect: true
  running:
    proved_by: [verify, request, port]
    shown_by: [serve, run, log, pasted, deployed, device, simulator]
    hinted_by: [serve, log, "port?", visual, device, simulator, deployed, "any?"]
    outdated_by: [stop]
    side_effect: true
    everyday_words: true
    asks: [values.address]
  deployed:
    proved_by: [deployed]
    certain: [failed, denied]
    shown_by: [script, log, pasted, ci, pushed]
    hinted_by: ["deployed?", ci, "any?"]
    outdated_by: [new-work]
    targets: true
    side_effect: true
    everyday_words: true
    asks: [readback.instead_looked, values.address]
    parts:
      deployed-look: {proved_by: [verify, request], shown_by: [deploy-state], hinted_by: [deploy-state], output: deployed}
  installed:
    proved_by: [installed]
    shown_by: [script, log, pasted]
    hinted_by: ["installed?", "install-state?", build, run, "any?"]
    targets: true
    side_effect: true
    everyday_words: true
    asks: [readback.instead_looked]
    parts:
      installed-look: {proved_by: [verify, install-state], shown_by: [], hinted_by: []}
  data:
    proved_by: [data]
    certain: [unchanged]
    shown_by: [pasted]
    hinted_by: ["data?"]
    side_effect: true
    everyday_words: true
    asks: [readback.instead_data]
    parts:
      data-look: {proved_by: [verify, query], shown_by: [], hinted_by: ["query?", log, visual]}
  visual:
    proved_by: [visual]
    shown_by: []
    hinted_by: ["visual?", "any?"]
    outdated_by: [code]
    tries: true
    asks: [shrunk.items]
  device:
    proved_by: [device]
    shown_by: []
    hinted_by: ["device?", "any?"]
    outdated_by: [code]

# A project's own kind is proved by the commands that it lists, and by a read-back.
own_kind: {proved_by: [verify], shown_by: [], hinted_by: [], side_effect: true, certain: [missing, failed, denied]}

# The roles that a command between backticks can be the subject of.
checks: [tests, build, lint, types, format, checks, ci]
# Counts in words, for "all eight pages".
numerals: {three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12}
# Names of one target.
same_target: {production: prod, 本番: prod, staging: stag, ステージング: stag, バックエンド: backend, フロントエンド: frontend}
trunks: [main, master, develop]
# Targets of one sort, each with the signs of a run that was aimed at it. A run for one is none for another.
apart:
  deployed: {prod: [prod, prd], stag: [stag, stg], preview: [preview]}
  build: {ios: [ios, xcode, ipa], android: [android, apk, appbundle]}
  tests: {e2e: [e2e, playwright, cypress, end-to-end], unit: [unit/, src/, ":unit", .test.]}

# An edit to one of these stales no check.
never_stale:
  - "*.md"
  - "*.mdx"
  - "*.rst"
  - "*.adoc"
  - docs/
  - doc/
  - .github/
  - .claude/
  - .codex/
  - .gemini/
  - .copilot/
  - .kenshu/
  - .kenshu.yaml
  - .kenshu.yml
  - .kenshu.local.yaml
  - .kenshu.local.yml
  - .vscode/
  - .idea/
  - .planning/
  - tmp/
  - temp/
  - scratch/
  - scratchpad/

files:
  # Code that belongs to no one ecosystem in commands.yaml, so any check may cover it.
  code: [.sql, .html, .htm, .sh, .bash, .zsh, .ps1, .bats, .proto, .graphql, .prisma, .jinja, .j2, .tf,
         .lua, .pl, .pm, .tex, .r, .jl, .hs, .ml, .clj, .nix, .sol, .gd, .xaml, dockerfile, makefile]
  styles: [.css, .scss, .sass, .less]
  # A check may or may not read these, so an edit to one earns a `!` at most.
  settings: [.json, .yaml, .yml, .toml, .ini, .conf, .cfg, .xml, .properties, .env, .gradle, .plist, .neon]
  # A test file with one of these in its name is read by the others.
  test_support: [conftest, helper, util, fixture, setup, support, common, base]
  # Every line of these hides files from a checker.
  ignore_lists: [.eslintignore, .prettierignore, .stylelintignore, .markdownlintignore, .semgrepignore]
  # Package managers write these without naming them.
  manifests: [lock, lock.json, .sum, .mod, package.json, .toml]
  images: [.png, .jpg, .jpeg, .gif, .webp, .bmp, .pdf]
  logs: [.log, .out, .output, .err, .tap, .trx]
  # These stale a check only where a project drops them from `never_stale`.
  prose: [.md, .mdx, .rst, .adoc]
  other: [.txt, .csv, .tsv, .jsonl, .svg, .lock, .xlsx, .docx, .ipynb, .zip, .db]
  comments: ["#", "//", "/*", "* ", "*/", "-- ", "<!--", '"""', "'''", "{/*"]
  not_comments: ["#include", "#define", "#if", "#else", "#endif", "#[", "#!", "#pragma", "//go:"]
  temporary: [/tmp/, /var/tmp/, /private/tmp/, /var/folders/, /private/var/, /dev/, $TMPDIR, $tmp, "~/"]
  # Folders that are not searched for code that changed outside the transcript.
  unwalked: [node_modules, vendor, target, dist, build, venv, __pycache__]
