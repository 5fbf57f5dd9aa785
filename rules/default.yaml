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
#   any           instead of those three: any `change` or any `look` will do, and earns no tick
#   outdated_by   `code` edits, `new-work` in a later turn, or a later step of a role
#   undone_by     a later step of one of these roles ends its tick
#   read_back_by  the part that lists what reads the state back
#   places        targets of one sort, each with the signs of a run for it. A run for one is none for another
#   targets       runs differ by suite, package or environment
#   tries         a failed try may be part of what was being shown
#   side_effect   it is done on request, not along the way
#   everyday_words  its words also describe what code does, so they must have been asked for, or open the report
#   parts         narrower roles under the same kind.
kinds:
  done:
    any: change
    parts:
      verify: {proved_by: [verify]}
      edit: {any: change}
      create: {any: change}
  tests:
    proved_by: [tests]
    shown_by: &runs_checks [script, log, pasted, committed, pushed, deployed, checks, build, lint, ci]
    hinted_by: ["tests?", checks, ci, committed, pushed, "any?"]
    places: {e2e: [e2e, playwright, cypress, end-to-end]}
    outdated_by: [code]
    undone_by: [reverted]
    targets: true
    parts:
      checks:
        proved_by: [checks, tests, lint, types, build, format, ci]
        shown_by: []
        hinted_by: ["tests?", "lint?", "own?", pr-state, committed, pushed, verify, run]
        outdated_by: [code]
        undone_by: [reverted]
        targets: true
  build:
    proved_by: [build]
    implied_by: [compiles]
    shown_by: *runs_checks
    hinted_by: ["build?", types, checks, ci, "any?"]
    places: {release: [release], debug: [debug], ios: [ios, xcode, ipa], android: [android, apk, appbundle]}
    outdated_by: [code]
    undone_by: [reverted]
    targets: true
  lint:
    proved_by: [lint]
    shown_by: [script, log, pasted, committed, pushed, checks, build, tests, ci]
    hinted_by: ["lint?", format, checks, ci, committed, pushed, "any?"]
    outdated_by: [code]
    undone_by: [reverted]
    targets: true
    parts:
      types:
        proved_by: [types]
        implied_by: [compiles]
        shown_by: [script, log, pasted, committed, pushed, checks, build, tests, lint, ci]
        hinted_by: ["types?", checks, ci, committed, pushed, "any?"]
        outdated_by: [code]
        undone_by: [reverted]
        targets: true
      format:
        proved_by: [format]
        implied_by: [formatter]
        shown_by: [script, log, pasted, committed, pushed, checks, lint, ci]
        hinted_by: [formatter, lint, checks, committed, ci, "any?"]
        outdated_by: [code]
        undone_by: [reverted]
  works:
    proved_by: [tests, verify, request, visual, device, simulator, checks, data, run]
    shown_by: []
    hinted_by: [serve, log, query, ci, "run?", deployed, installed, install-state, generator, process]
    everyday_words: true
    outdated_by: [code]
    undone_by: [reverted]
    tries: true
  checked:
    any: look
  committed:
    proved_by: [committed]
    shown_by: [script, pasted, git-state]
    hinted_by: ["committed?", data, "any?"]
    outdated_by: [new-work]
    undone_by: [uncommitted]
    side_effect: true
  pushed:
    proved_by: [pushed]
    shown_by: [script, log, pasted, git-state]
    hinted_by: ["pushed?", "any?"]
    outdated_by: [committed, new-work]
    places: {main: [main], master: [master], develop: [develop]}
    targets: true
    side_effect: true
    parts:
      pr:
        proved_by: [pr]
        shown_by: [script, pasted, pr-state, pushed]
        hinted_by: [pr-state, "any?"]
        side_effect: true
      merge:
        proved_by: [merge]
        shown_by: [script, pasted, pr-state, git-state, committed, pushed]
        undone_by: [uncommitted]
        hinted_by: ["merge?", sync, "any?"]
        everyday_words: true
        side_effect: true
      ci:
        proved_by: [ci]
        shown_by: [script, log, pasted, pr-state]
        hinted_by: ["ci?", checks, "any?"]
        outdated_by: [pushed]
        side_effect: true
  running:
    proved_by: [verify, request, port]
    shown_by: [serve, run, log, pasted, deployed, device, simulator]
    hinted_by: [serve, log, "port?", visual, device, simulator, deployed, "any?"]
    undone_by: [stop]
    side_effect: true
    everyday_words: true
  deployed:
    proved_by: [deployed]
    shown_by: [script, log, pasted, ci, pushed]
    hinted_by: ["deployed?", ci, "any?"]
    outdated_by: [new-work]
    undone_by: [rolled-back]
    read_back_by: deployed-look
    places: {prod: [prod, prd], stag: [stag, stg], preview: [preview]}
    targets: true
    side_effect: true
    everyday_words: true
    parts:
      deployed-look: {proved_by: [verify, request], shown_by: [deploy-state], hinted_by: [deploy-state], output: deployed}
  installed:
    proved_by: [installed]
    shown_by: [script, log, pasted]
    hinted_by: ["installed?", "install-state?", build, run, "any?"]
    undone_by: [uninstalled]
    read_back_by: installed-look
    targets: true
    side_effect: true
    everyday_words: true
    parts:
      installed-look: {proved_by: [verify, install-state], shown_by: [], hinted_by: []}
  data:
    proved_by: [data]
    shown_by: [pasted]
    hinted_by: ["data?", run]
    undone_by: [rolled-back]
    read_back_by: data-look
    places: {prod: [prod, prd], stag: [stag, stg]}
    side_effect: true
    everyday_words: true
    parts:
      data-look: {proved_by: [verify, query], shown_by: [], hinted_by: ["query?", log, visual]}
  visual:
    proved_by: [visual]
    shown_by: []
    hinted_by: ["visual?", "any?"]
    everyday_words: true
    outdated_by: [code]
    undone_by: [reverted]
    tries: true
  device:
    proved_by: [device]
    shown_by: []
    hinted_by: ["device?", "any?"]
    everyday_words: true
    outdated_by: [code]
    undone_by: [reverted]

# A project's own kind is proved by the commands that it lists, and by a read-back.
own_kind: {own: true, proved_by: [verify], shown_by: [], hinted_by: [], side_effect: true}

# The roles that a command between backticks can be the subject of.
checks: [tests, build, lint, types, format, checks, ci]
# Names of one target.
same_target: {production: prod, 本番: prod, staging: stag, ステージング: stag, リリース: release, バックエンド: backend, フロントエンド: frontend}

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
  # Code in these is seldom read by a check, so an edit there earns a `!` at most.
  asides: [examples/, example/, samples/, demo/]
  images: [.png, .jpg, .jpeg, .gif, .webp, .bmp, .pdf]
  logs: [.log, .out, .output, .err, .tap, .trx, .txt]
  # These stale a check only where a project drops them from `never_stale`.
  prose: [.md, .mdx, .rst, .adoc]
  other: [.csv, .tsv, .jsonl, .svg, .lock, .xlsx, .docx, .ipynb, .zip, .db]
  comments: ["#", "//", "/*", "* ", "*/", "-- ", "<!--", '"""', "'''", "{/*"]
  not_comments: ["#include", "#define", "#if", "#else", "#endif", "#[", "#!", "#pragma", "//go:"]
  # Outside a Git repository, these folders are no part of the tree that `done_when` looks at.
  unwalked: [node_modules, vendor, target, dist, build, venv]
  temporary: [/tmp/, /var/tmp/, /private/tmp/, /var/folders/, /private/var/, /dev/, $TMPDIR, $tmp, "~/"]
