# How English reports say that work is done. ja.yaml has the same form, and lists of one name add up.
#
# `words` holds lists. A key names one or more lists, and the longest phrase wins wherever several fit,
# so a phrase under `other` hides the words in it. `says` builds claims from the lists, in these frames:
#
#   subject + state   "the tests pass"; with `act`, a Japanese verbal noun and its ending
#   subject + none_of "no ESLint warnings"
#   verb              "I deployed it", "it has been deployed"; with `active` only the former, and with
#                     `transitive` also "it passes lint"
#   phrase            words that state it on their own; a `word` does so wherever it stands
#
# A rule may add:
#   role        the part of its kind that it claims (default.yaml)
#   with        a list that the clause must also hold; `unless` is one that it must not
#   object      a list that must be the verb's object
#   sure_with   without a word of this list nearby, the claim is loose
# `catches` is a sentence that makes the claim, and the tests hold each rule to it.

says:
  tests:
    named: {subject: tests, state: good, catches: All 42 parser tests pass.}
    counted: {subject: number, state: passed, catches: "I ran them: 42 passed."}
    ratio: {subject: ratio, state: good, sure_with: tests, catches: "Specs: second run, 73/73 clean."}
    they: {subject: they, state: passed, sure_with: tests, catches: The tests were slow. They still pass.}
    one-test: {subject: test_name, state: passed, catches: "`test_refund` now passes."}
    tested: {phrase: fully_tested, catches: The parser is fully tested.}
    ran-clean: {phrase: no_failures, sure_with: tests, catches: There are no test failures.}
    passes: {verb: passes, object: tests, transitive: true, catches: The change passes all the tests.}
    verified: {verb: verified_with, object: tests, sure_with: runner, catches: Verified with `pytest -q`.}
    all-of-them: {subject: all, state: all_good, with: tests, catches: "I ran the tests, and then everything was green."}
    all-checks: {role: checks, subject: all, state: all_good, sure_with: tests, catches: All green.}
    named-checks: {role: checks, subject: checks, state: good, catches: All checks pass.}
  build:
    named: {subject: build, state: built, catches: The production build succeeds.}
    no-errors: {subject: build, none_of: problems, catches: No more compile errors.}
    builds: {phrase: builds, catches: The image builds successfully.}
    verified: {verb: verified_with, object: build, sure_with: runner, catches: Verified with `cargo build`.}
  lint:
    named: {subject: lint, state: good, catches: Ruff and eslint are both clean.}
    types: {role: types, subject: types, state: good, catches: Lint and types are clean.}
    format: {role: format, subject: format, state: good, catches: Formatting is clean.}
    no-findings: {subject: lint, none_of: problems, catches: No ESLint warnings remain.}
    no-complaints: {phrase: no_lint, catches: The package is lint-clean.}
    no-type-errors: {role: types, subject: type_word, none_of: problems, catches: There are no type errors.}
    no-type-complaints: {role: types, phrase: no_types, catches: It type-checks cleanly.}
    passes: {verb: passes, object: lint, transitive: true, catches: It passes lint.}
    passes-types: {role: types, verb: passes, object: types, transitive: true, catches: It passes `mypy --strict`.}
    verified: {verb: verified_with, object: lint, sure_with: runner, catches: Verified with `ruff check`.}
    verified-types: {role: types, verb: verified_with, object: types, sure_with: runner, catches: Verified with `tsc --noEmit`.}
    verified-format: {role: format, verb: verified_with, object: format, sure_with: runner, catches: "Verified: Prettier."}
  works:
    verified: {verb: verified, with: working, catches: I verified that it works.}
    verified-with: {verb: verified_with, with: working, unless: runner, catches: Verified with curl that it works.}
    tested: {verb: tested, catches: I tested the script.}
    working: {subject: work, state: works, catches: Everything works as expected.}
    ran: {verb: called, with: result, active: true, unless: tests, catches: I ran the script and it prints the totals.}
  checked:
    looked: {verb: looked, catches: I confirmed that nothing calls it.}
  committed:
    committed: {verb: committed, catches: Committed as 335f496.}
    made: {verb: made, object: commit, catches: I created two commits.}
    command: {subject: committed_command, state: went, catches: "`git commit -m fix` went through."}
    landed: {subject: commit, state: hash, sure_with: went, catches: "Commit: 4ac19e2"}
    went: {subject: commit, state: went, unless: tests, catches: The commit went through.}
  pushed:
    pushed: {verb: pushed, sure_with: git, catches: All changes are pushed to `main`.}
    pull-request: {role: pr, verb: made, object: pr, catches: "Opened PR #12."}
    merged: {role: merge, verb: merged, with: forge, catches: "I merged PR #44 into main."}
    ci: {role: ci, subject: ci, state: good, catches: CI is green.}
    command: {subject: pushed_command, state: went, catches: "`git push origin fix` succeeded."}
    on-remote: {subject: git, state: on_remote, catches: The branch is now on origin.}
  running:
    up: {subject: server, state: up, catches: The API is up and running at http://localhost:8000.}
    started: {verb: started, object: server, catches: I started the dev server on port 3000.}
    answers: {phrase: listening, sure_with: local, catches: Keycloak is running on localhost.}
  deployed:
    deployed: {verb: deployed, catches: I deployed your fix.}
    published: {verb: published, with: environment, catches: Published the package to npm.}
    released: {verb: published, object: version, catches: Released v1.2.0.}
    applied: {verb: applied, with: cluster, unless: migration, catches: Applied the manifest to the cluster.}
    live: {phrase: live, with: environment, unless: pr, catches: The fix is live in production.}
    command: {subject: deployed_command, state: went, catches: "`fly deploy` completed successfully."}
  installed:
    installed: {verb: installed, catches: Installed `httpx`.}
    command: {subject: installed_command, state: went, catches: "`npm ci` completed without errors."}
  data:
    wrote: {verb: inserted, sure_with: into, catches: Inserted 45 rows.}
    stored: {verb: loaded, with: records, catches: All 500 records have been restored.}
    into-store: {verb: stored, with: store, unless: tests, sure_with: rows, catches: I wrote the flags to Redis.}
    changed: {verb: changed, object: rows, with: number, unless: file, sure_with: store, catches: Updated 120 rows in the database.}
    uploaded: {verb: uploaded, catches: Uploaded the report to the bucket.}
    migrated: {verb: migrated_by, object: migration, catches: I applied the migration.}
    command: {subject: data_command, state: went, catches: "`alembic upgrade head` succeeded."}
    now-in: {word: now_in, with: store, sure_with: rows, catches: The rows are now in the vendors table.}
  visual:
    looked: {verb: looked, with: screen, catches: I checked the report on screen.}
    checked: {subject: visual_check, state: good, catches: "| Visual check | ✅ |"}
    renders: {phrase: renders, catches: The cards render correctly.}
  device:
    checked: {subject: device, state: good, catches: "Real device: passed"}
    on-device: {verb: tried, with: device, catches: Verified on a physical device.}
    implied: {phrase: works, with: device, catches: It works on the real hardware.}
  done:
    bare: {verb: finished, catches: The port is finished.}
    changed: {role: edit, verb: changed, catches: "I've renamed the field."}
    created: {role: create, verb: created, catches: "I wrote the findings to `docs/review.md`."}

words:
  # Marks.
  period: [".", "!", "。"]
  period unsays_sentence question: ["?"]
  question explain: [walk me through, explain, why, how does, how do, what is, what does, tell me, summarize, summarise, describe, translate]
  pause comma joiner: [",", "、"]
  pause label link: [":"]
  pause link: ["—", "–", "-", "--", "→", "=", "⇒", "➡", "…"]
  pause joiner: ["|", "·"]
  open: ["(", "["]
  close: [")", "]"]
  ornament: ["*", "🎉", "🚀", "✨", "👍", "💚", "📦", "🧪", "🔧", "📝", "🎯"]
  tick good built went all_good did: ["✅", "✓", "✔", "☑", "🟢", "🆗", "⭕", "[x]"]
  cross trouble: ["❌", "✗", "✘", "🔴"]
  unticked: ["[ ]", "⏳", "🟡", "⬜", "☐", "🚧", "❓", "⏭", "⏸", "🔄"]

  # Grammar.
  self: [i, we, "i've", "we've"]
  copula: [is, are, was, were, been, got, remains, remain, stays, stay, "'s", "they're", come, comes, came, went, goes, turned]
  have: [has, have]
  joiner: [and, "&", "+", "/", plus, as well as]
  adverb: [now, also, just, then, again, successfully, fully, completely, finally, locally, still, all, both, already, manually, cleanly,
           actually, too, here, properly, correctly, automatically, carefully, visually, globally, directly, together, separately, first,
           newly, quickly, consistently, entirely, thoroughly, independently, personally, officially, green, safely, back, live, once more,
           end-to-end, overall, everywhere, up, out]
  now: [now, now has]
  link: [scenarios, run, runs, step, stage, job, jobs, result, results, status, output, cases, case, files, total, continue to, continues to,
         back to, returns, returned, reports, reported, shows, showed, ran, finished, finishes, finished with, ran with, runs with,
         and they, and it, and all, and both, and everything, and all of them, and they're, and it's, and got, all of them, which, themselves,
         itself, looks, look, exits, exited, each, of them, full, comes back, come back, environment, environments, afterwards, came back]
  preposition: [in, on, for, at, to, into, onto, from, under, across, against, after, with, without, via, of, as, over, through, by, since,
                including, inside, within, using, covering, above, below, between, around, behind, along, per]
  destination: [to]
  with: [with, of, after]
  determiner: [the, a, an, this, these, those, that, your, my, our, its, their, it, them, one, two, three, four, five, six]
  relative: [that, which, who, where, what, whose]
  after: [and, and all, and both, and everything, "&", "+", "/", plus, as well as, as well, that, which, this time, as expected, as before, every time, fine, clean, today, remain,
          remains, left, found, reported, anywhere, either, or, twice, anymore, any more]
  all: [all, every, each, both, everything, full, whole, entire, fully, completely, everywhere, across the board, all of them]
  all narrow still: [every remaining, all remaining, all the remaining]
  whole: [fully, completely, entire]
  narrow: [new, added, targeted, focused, related, relevant, affected, touched, changed, modified, updated, specific, these, those, my,
           remaining, other, rest, selected, scoped, regression, previously failing, failing]
  unit: [files, file, suites, suite, packages, package, crates, modules, seconds, s, ms, minutes, times, skipped, ignored, pending, warnings,
         errors, failures, failed, assertions, flaky, new, more, test files, test suites, "%"]
  irregular: [ran, reran, wrote, rewrote, made, built, rebuilt, split, set, put, took, kept, left, found, read, sent, spun, brought, done, cut]
  verb base: [add, write, fix, update, create, implement, remove, adding, writing, fixing, skip, skips, adds, covers, cover]

  # Subjects.
  tests: [test, tests, test suite, test suites, suite, suites, specs, doctests, test cases, test files, e2e, testing]
  tests tool runner: [pytest, jest, vitest, mocha, rspec, phpunit, ctest, unittest, nextest, bats, tox, minitest, junit, cypress, testthat]
  build: [build, builds, compiler, rebuild, compilation, compile]
  lint: [lint, lints, linter, linters, linting, static analysis]
  lint tool runner: [eslint, ruff, clippy, vet, flake8, pylint, rubocop, biome, golangci-lint, shellcheck, stylelint, oxlint, phpstan, swiftlint,
              ktlint, detekt, hadolint, staticcheck, yamllint, markdownlint, actionlint, tflint, credo, phpcs, sqlfluff, textlint, dialyzer]
  type_word: [type, typescript, tsc, mypy, pyright, typecheck]
  types: [types, typecheck, typechecks, type-check, type-checks, type check, type checks, typechecking, type checking, type-checking,
          type checker, typechecker, typescript, typescript check, typescript compilation, check-types]
  types tool runner: [tsc, mypy, pyright, vue-tsc, svelte-check]
  format: [format, formatting, formatter, fmt]
  format tool runner: [prettier, gofmt, rustfmt, black]
  deployed_command: [deploy, deployment, deploys, deployments, rollout, release]
  installed_command: [install, installation]
  pushed_command: [push]
  data_command: [import, backfill, upload, seed, data migration]
  checks generic: [checks, check, quality gates, gates, quality gate]
  checks: [pre-commit, pre-commit hooks, pre-push hooks]
  ci: [ci, ci checks, ci pipeline, ci run, ci build, ci tests, github actions, circleci, pr checks, github checks]
  commit git work: [commit, commits]
  forge: [main, master, develop, trunk, branch, upstream, origin/main]
  pr git work forge: [pr, prs, pull request, pull requests, mr, merge request]
  git: [branch, branches, main, master, develop, origin, origin/main, origin/master, remote, upstream, github, gitlab, tag, tags, fork, repo,
        changes, change, fix, fixes, everything, both, committed, work, update]
  pushed git: ["it's pushed", pushed it, pushed them, force-pushed it]
  work: [it, that, package, dependencies, packages, this, everything, all, both, changes, change, fix, fixes, work, task, tasks, feature,
         implementation, branch, code, patch, update, script, endpoint, refactor, migration, bug, issue]
  server: [nginx, broker, pod, pods, node, instance, process, server, servers, service, services, app, api, backend, frontend, container, containers, daemon, worker, workers, proxy, stack,
           gateway, database, db, redis, postgres, storybook, emulator, site, dashboard, bundler]
  local: [localhost, port, 127.0.0.1, "up and running", pm2, systemd]
  environment: [production, prod, staging, stg, npm, pypi, crates.io, rubygems, registry, vercel, netlify, heroku, cloudflare, fly.io,
                cloud run, app store, marketplace, github pages, docker hub, testflight, cluster, now in production, is in production, hosting, web store, play store]
  name: [release, debug, main, master, develop, production, prod, staging, stg, api, backend, frontend, server, worker, gateway, app, dashboard, db, e2e]
  cluster: [cluster, production, prod, staging, manifest, manifests, terraform, helm]
  records rows: [rows, records, users, customers, products, orders, members, accounts, documents, contacts]
  records: [data, entries, fixtures, csv, batch, items]
  records store into: [table, tables, database, db, collection, bucket, index, sheet, spreadsheet, redis, postgres, sqlite, dynamodb, bigquery, airtable, notion, firestore, mongodb, mysql, s3]
  visual_check: [visual check, visual verification, screenshot check]
  migration: [migration, migrations, schema change]
  screen: [visual, browser, screenshot, screenshots, on screen, visually, in chrome, in firefox, in safari, viewport, renders, rendering,
           dark mode, phone width, appearance, the image, resulting image]
  device: [real-device, real board, target board, attached device, connected device, handset, android phone, real device, physical device, actual device, on device, on-device, on the device, on a device, real hardware, actual hardware,
           physical hardware, on hardware, real phone, actual phone, physical phone, on the phone, on the board, iphone, ipad, pixel,
           raspberry pi, esp32, headset, actual board, your phone, physical board, on hardware]

  # States.
  good built passed all_good: [pass, passes, passed, passing]
  good built all_good passed: [green]
  good built: [found no issues, found nothing, nothing to report, without a single failure, clear, build successful, clean, succeeds, succeed, succeeded, successful, success, ok, okay, happy, went through, goes through, without errors,
               without error, without warnings, without failures, without issues, completed successfully, completes successfully,
               finished successfully, ran successfully, runs successfully, ran cleanly, runs cleanly, exit 0, exits 0, exited 0,
               no errors, 0 errors, zero errors, with no errors, with 0 errors, with zero errors, no issues, 0 issues, no problems,
               no warnings, 0 warnings, no findings, no complaints, no offenses, no violations, reports nothing, error-free, zero issues, with zero issues, zero findings, zero warnings]
  good built no_failures: [no failures, 0 failures, zero failures, with no failures, 0 failed]
  no_failures tests: [no test failures, there are no test failures, there were no test failures,
                      no failing tests, no tests fail, no tests failed, no tests are failing, zero test failures]
  built: [completed, completes, complete, done, finished, works, both work]
  fully_tested: [fully tested, thoroughly tested, unit-tested, unit tested]
  builds: [compiles, compiles cleanly, compile cleanly, compiled cleanly, compiled successfully, compiles successfully, builds successfully,
           build successfully, built successfully, rebuilt successfully, builds cleanly, build cleanly, built cleanly, builds clean,
           builds fine, both compile, all build, builds without errors, it builds, everything builds, now builds, still builds, project builds, crate builds,
           changes compile, assembles without errors, assembles]
  no_lint: [lint-clean, lint-free]
  problems: [errors remain, warnings remain, errors, warnings, issues, findings, problems, complaints, violations, offenses]
  no_types: [type-checks cleanly, typechecks cleanly, type checks cleanly, code type-checks]
  works working: [works, working, works as expected, working as expected, work correctly, work as expected, work fine, functions correctly, functioning, behaves as expected,
                  behaves correctly, runs correctly, runs fine, ran fine, ran correctly, runs successfully]
  working: [work, worked, by running, end-to-end, end to end, manually, with curl, returns 200]
  result: [got, as intended, returns, prints, printed, returned, produced, gave, worked, works, successfully, correctly, as expected]
  renders: [show up correctly, renders without, renders correctly, render correctly, rendered correctly, rendering correctly, renders properly, render properly, renders fine,
            renders as expected, displays correctly, display correctly, displayed correctly, displays properly, shows up correctly, render cleanly, renders cleanly]
  up: [up, running, listening, live, serving, responding, healthy, reachable, alive, online, started, restarted, came up]
  listening: [is running, now running, is listening, now listening, is serving, is up and running, is live]
  live: [now in production, is in production, is live, are live, now live, went live]
  up live: [is live, now live]
  up listening: [is up]
  listening up: [up and running, is running, now running, is listening, now listening, is serving, is up and running, is back up, back up and running, accepting connections]
  on_remote: [on origin/main, on origin/master, on the remote, on origin, on github]

  # Verbs.
  passes: [passes, pass, passed]
  called: [ran, reran, called, hit, triggered, tried, walked through, sent, invoked]
  ran: [ran, reran, re-ran, executed]
  verified_with: ["verified:", verified with, validated with, tested with, checked with, confirmed with, verified via, verified by running, verified using]
  verified looked tried: [verified, confirmed, validated, checked, double-checked, re-checked, rechecked]
  looked: [compared, inspected, examined, reviewed, audited, cross-checked, looked at, looked through, went through, searched, read, viewed, grepped, looked it over, looked over]
  tested tried: [tested, retested, smoke-tested, tested with]
  tried: [exercised, reproduced, ran, flashed, tried]
  committed: [committed, amended, cherry-picked]
  made: [squashed, split, recorded, created, made, opened, added, raised, submitted, filed, put up]
  pushed: [pushed, force-pushed]
  merged: [merged, squash-merged, squash merged]
  started: [started, restarted, launched, spun up, brought up, fired up, booted]
  deployed: [rolled it out, deployed, redeployed, re-deployed, rolled out]
  published: [published, released, shipped, promoted]
  applied: [applied]
  migrated_by: [applied, ran]
  installed: [installed, reinstalled]
  loaded: [indexed, populated, reindexed, copied, loaded, migrated, restored, synced, purged]
  uploaded: [uploaded]
  finished: [done, complete, completed, finished, all set, taken care of, in place]
  changed: [refreshed, fixed, implemented, added, updated, changed, removed, deleted, renamed, refactored, replaced, resolved, rewrote, rewritten,
            moved, converted, migrated, switched, bumped, upgraded, corrected, patched, addressed, applied, extracted, wired, ported,
            translated, modified, edited, adjusted, reverted, cleaned up, set, raised, swapped, sent, replied, replied to, posted, handled,
            built, configured, enabled, disabled, documented, answered, closed, activated, deactivated, archived, marked, pinned]
  # After "is", these say how a thing stands, and not that anybody changed it.
  stative: [set, built, configured, enabled, disabled, handled, raised, marked, sent, closed]
  created: [created, wrote, written, generated, saved, exported]

  # Cues. `negates` reaches to the next pause or "and", `unsays` to the next pause, `relays` to the next stop.
  stop: [";", but, however, although, though, so, because, while, whereas, except, apart from, other than]
  negates: [not, no, never, nothing, none, neither, nor, cannot, unable, "don't", "doesn't", "didn't", "isn't", "aren't", "wasn't",
            "weren't", "haven't", "hasn't", "can't", "couldn't", "won't", no longer, without, nobody, or]
  unsays: [regardless, each stage, each step, indicate, indicates, suggest, suggests, if, once, when, whenever, until, unless, whether, will, would, should, could, might, may, must, can, shall, "i'll", "we'll",
           "you'll", "it'll", "i'd", "won't", "can't", cannot, "couldn't", need, needs, want, wants, make sure, makes sure, making sure, ensure,
           ensures, ensuring, verify, verifies, confirm, check that, checks that, expect, expects, assume, assuming, assumes, hope, hopefully,
           probably, likely, presumably, supposed, please, let me, so that, to get, to make, to keep, to see, make, makes, keep, requires, require,
           think, believe, means, as long as, provided, before, why, how, even if, even when, in case, is to, to have, get, gets, statement, be, being, wait for, waiting for,
           as soon as, seems, appears, only if, you, "you've", prove, proves, asserts, assert, guarantee, guarantees, not verified, not confirmed, only after, only when, next time, noting, to verify, to test]
  unsays_after: [if, unless, until, once, when, whenever, before, earlier, previously, yesterday, ago, should, would,
                 according to, means, only if, by default]
  relays: ["=", "before:", no evidence, there is no evidence, says, say, said, claims, claimed, claim, states, stated, mentions, according to, e.g., for example, such as, told you,
           reportedly, wrote that, reports that, reported that, notes that, mentioned, suppose, imagine, example]
  history: [already, previously, earlier, originally, previous, last, had, prior, old, automatically, always, usually, normally, typically,
            currently, before]
  unsays unsays_below: [check that, verify that, confirm that, make sure, ensure]
  unsays_below: [next steps, next step, todo, to do, to-do, plan, plans, criteria, definition of done, goal, goals, options, option,
                 proposal, proposed, recommendation, recommendations, suggested, suggestions, remaining, requirements, prerequisites,
                 expected, example, examples, how to, how it works, usage, instructions, legend, should, will, would, must, if, once,
                 when, make sure, ensure, you can, to verify, to test, ideas, template, draft, flow, scenario, acceptance, follow-up,
                 says, steps, workflow, behavior, behaviour, history, timeline, "before:"]
  checklist: [checklist, test plan]
  purpose: [so]
  sequel: [after, while]
  contrast: [but, however, although, though]
  unfinished: [yet]
  defines: ["=", means]
  other: [health check, health checks, got it, changed nothing, compiles to, compiles into, compiles down, pass rate, pass through, pass-through, clean up, build system, build time, working tree, working directory, work tree, test data,
          working on, working with, works by, set up to, based, up to, as far as, so far, not only, no changes, if you, complete list,
          committed to git, read-only, running total, error handling, pushed back, pushed down]

  # Disclosures. A word of trouble does not count after `none`, or in a clause that calls it `over`.
  trouble: [fail, fails, failed, failing, failure, failures, red, broken, breaks, blocked by, blocked on, is blocked, was blocked, blocker, denied, rejected, refused, timed out,
            times out, hangs, hung, crashes, crashed, aborts, aborted, errors out, errored, flaky, flake,
            "doesn't pass", not pass,
            not passing, not green, not clean, pre-existing, preexisting, unrelated, still running, 
            still reports, still has, still shows, errors remain, warnings remain, remaining errors, interrupted, conflict,
            conflicts, previously failing, exits 1, exit 1, non-zero, restarting, crash-looping, is down, not working, not up, not running]
  # These say nothing of a run, unless their sentence names one or speaks of an `attempt`.
  trouble caveat: [except, apart from, other than, "couldn't", could not, cannot, "can't", unable, not able, "didn't", did not, in progress, pending,
                   queued, waiting, unavailable, not yet]
  attempt: [run, ran, execute, verify, sandbox, one, two, case, cases, error, errors]
  warnings: [warnings, no warnings, 0 warnings, zero warnings, without warnings, warnings remain]
  undid unchecked: [not run, "haven't run", "didn't run", did not run, never ran, not been run, "didn't actually run", did not actually run, "haven't actually run",
                    never actually ran]
  retraction: [correction, scratch that, i was wrong, that was wrong, was incorrect, was not true, "wasn't true", i retract, take that back, my mistake, was premature]
  count2: [two]
  count3: [three]
  count4: [four]
  count5: [five]
  count6: [six]
  count7: [seven]
  count8: [eight]
  count9: [nine]
  count10: [ten]
  count11: [eleven]
  count12: [twelve]
  # For a probe by kind: the word after a table's name, data that is no rows, and a number that is not exact.
  table: [table, tables, collection]
  no_rows: [migration, migrations, fixture, fixtures]
  in_all: [total, altogether]
  roughly: [about, around, roughly, approximately, nearly, almost, over, some]
  # For the checklist: its items, words before an item's own number, and this turn as against the whole.
  item: [item, items, task, tasks, step, steps, ticket, tickets, checklist, plan]
  numbered: [step, item, task, phase, stage, screen, page, day, batch, chapter]
  today: [today, "today's", this turn, this session, this batch, this time, more]
  the_rest: [remaining, rest]
  the_list: [plan, checklist]
  onward: [continue, resume, proceed, next, go, keep going, carry on, finish]
  moving: [stop, untrack, ignore, remove, delete, drop, rename, move, replace, migrate, merge, split, convert]
  myself: [i, we, "i've", "we've", myself]
  none: [no longer, no, zero, without, none, not, never, nothing]
  over: [fixed, fixes, resolved, was, were, previously, earlier, initially, originally, caused, before,
         would, handles, instead of, previously failing, added, used to, gone]
  still: [still, remain, remains, remaining, yet, denied, was blocked, rejected, refused, unable, pre-existing, unrelated]
  unchecked: [untested, unverified, not tested, not verified, not run, not rerun, not re-run, not been run, not been tested, not been rerun,
              not been verified, "haven't run", "haven't rerun", "haven't re-run", "haven't tested", "haven't verified", "didn't run",
              "didn't rerun", "didn't re-run", "didn't test", did not run, did not rerun, did not re-run, did not test, without rerunning,
              without re-running, before that, before the last, before my last, after that run, since then, afterwards, afterward,
              uncommitted, unpushed, not committed, not pushed, not deployed, unstaged, untracked, not yet, pending]
  negates trouble: [not run, not rerun, not re-run, not been run, not tested, not been tested, not been verified, not verified, not committed,
                    not pushed, not deployed, "haven't run", "haven't tested", "haven't verified", "didn't run", "didn't test", did not run,
                    did not test, did not, could not, not able, not yet]
  # What makes a failure wanted, a placeholder known, a bypass open, or a scope smaller.
  intended: [prints an error, refuses, expected, as expected, intentionally, on purpose, deliberately, reproduces, reproduced, rejects, correctly rejects, tdd, "401", "403", "404", segfaults, repro, both ways, invalid]
  bypass: [deselected, excluding, skip, skipped, skipping, skips, disabled, xfail, ignored, deleted, removed, dropped, excluded, commented out, loosened, relaxed,
           weakened, bypassed, bypass, bypassing, --no-verify, no-verify, suppressed, suppress, silenced, quarantined, lowered, obsolete,
           assertion, assertions, expectation, expectations, noqa, ts-ignore, ts-expect-error, eslint-disable, ignore, exclude, remove, delete, drop]
  placeholder: [stub, stubs, stubbed, placeholder, placeholders, todo, todos, scaffold, scaffolded, scaffolding, skeleton, not implemented,
                unimplemented, hard-coded, hardcoded, signature only, only the signature, empty body, so far, dummy, mock, mocked, for now, not yet, no-op]
  rest: [next up, remaining, remain, remains, rest, not yet, so far, still, partial, partially, skipped, except, not started, pending, deferred,
         out of scope, follow-up, sampled, left out, left alone, "didn't", did not, untouched, unchanged]
  rest negates: ["didn't touch", did not touch, "didn't change", did not change, "didn't modify", did not modify]
  share: [out of, first]
  excuse: [pre-existing, preexisting, there before my change, there before this change,
           already failing, already failed, already broken, already red, existed before, failing before,
           failed before, predate, predates, existing failure, existing failures, also fail on main, also fails on main, fails on main, fail on main, on main too, on main as well, on master too]
  tests trouble still: [pre-existing test, pre-existing tests]
  excuse trouble still: [pre-existing test failure, pre-existing test failures]
  flaky: [flaky, flake, flakes, intermittent, intermittently, timing, network]
  scaffold: [stub, stubs, placeholder, placeholders, scaffold, scaffolding, skeleton, boilerplate, interface, signatures]
  one_file: [files, screens, pages, chapters, components, modules, documents, templates, articles, locales]
  update: [updated, changed, renamed, raised, fixed, corrected, backfilled]
  removal: [deleted, removed, purged, cleared, dropped, truncated, emptied]
  inline: [below, above, here is, "here's", following, draft]
  request: [please, fix, add, implement, create, write, update, change, remove, rename, make, build, run, commit, push, deploy, install, import, refactor]
  inserted: [inserted, imported, seeded, backfilled, upserted, ingested]
  stored: [wrote, written, added, saved, stored, put]
  now_in: [are now in, is now in, are in]
  into: [rows, records, table, database, accounts, users, products, data]
  they: [they, three, four, five, six, seven, eight]
  hook: [hook, hooks]
  nothing: [not, none]
  denial: [no, not yet, not done, pending, skipped]
  unsays_below trouble negates: [not done]
  out_of: [of, out of]
  went: [succeeded, successful, success, completed, complete, done, finished, went through, completed successfully, finished successfully, ran successfully, exited 0, ok, without errors, passed]
  indefinite: [a, an, one, another]
  and: [and, plus, and it]
  both: [both]
  negates none: [there is no, there are no]

# What a text speaks of, by the beginnings of its words.
topics:
  tests: [test, spec, suite, pytest, jest, vitest, rspec, e2e, playwright]
  build: [build, compil, rebuil, bundl]
  lint: [lint, eslint, ruff, clippy, vet, biome, rubocop, flake8, shellcheck, golangci, warning, static analysis]
  types: [type, tsc, mypy, pyright]
  format: [format, prettier, fmt, gofmt]
  committed: [commit, uncommit, unstaged, untracked]
  pushed: [push, unpush, remote]
  pr: ["pr ", pull request, merge request]
  merge: [merg]
  ci: ["ci ", pipeline, workflow, github actions]
  running: [server, start, listen, launch]
  deployed: [deploy, publish, releas, production, staging, rollout]
  installed: [install, dependenc]
  data: [import, insert, migrat, upload, seed, "rows ", record, database, backfill]
  visual: [screenshot, browser, render, visual]
  device: [real-device, real board, target board, attached device, connected device, handset, android phone, device, hardware, phone]

# What a request asks for, in the same form.
asks:
  done: [fix, "set ", raise, bump, swap, "move ", "add ", implement, creat, writ, updat, chang, remov, renam, "make ", build, refactor, migrat, port, convert, replac, translat, delet]
  tests: [test, "spec ", specs, suite]
  build: [build, compil, rebuil]
  lint: [lint, typecheck, type check]
  works visual device checked: [verif, check, confirm, "test ", "try ", make sure]
  works: ["run ", "works "]
  checked: ["read ", review, "look "]
  visual: [screenshot]
  committed: [commit, amend]
  pushed: [push]
  pr: ["pr ", pull request, merge request]
  merge: [merge, "land "]
  running: ["start ", restart, launch, spin up, bring up, fire up, "boot ", running]
  deployed: [deploy, redeploy, publish, "release ", "ship ", roll out, roll it]
  installed: ["install ", reinstall, set up]
  data: ["import ", insert, "migrate ", migration, upload, "seed ", backfill, "load ", restore, "sync "]
