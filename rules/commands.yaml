# What commands do. A key names one or more roles; `role?` means "could be that", which never proves a
# claim but keeps it from being blocked. An entry is a program, then its leading subcommands; options
# may stand anywhere, as may the words after `...`. The longest entry that matches wins.
#
# Roles that are kinds: tests build lint committed pushed deployed installed data visual device
# Other checks:   types, format, checks (any of them), compiles (on the way), pr, merge, ci
# Looks:          look, query, request, sql, port, process, git-state, pr-state, api, deploy-state,
#                 install-state, verify
# Files:          change, with how: write, rewrite, copy, remove, revert; sync (brings in others' work),
#                 stash, unstash, formatter, generator
# Undoings:       reverted (the files), uncommitted, rolled-back, uninstalled, stop
# The rest:       run, serve, simulator, neutral

ecosystems:
  python:
    files: [.py, .pyi, .pyx]
    tests: [pytest, py.test, unittest, nose2, doctest, behave, manage.py test, django-admin test, robot, dbt test,
            hatch test]
    tests checks: [tox, nox]
    lint: [ruff, ruff check, flake8, pylint, pycodestyle, pyflakes, bandit, manage.py check, pydocstyle,
           vulture, deptry, lint-imports]
    types: [mypy, pyright, basedpyright, pyre, pytype, ty, pyrefly, dmypy, zuban]
    format: [ruff format --check, ruff format --diff, black --check, isort --check, isort --check-only]
    formatter: [ruff format, black, isort, autopep8, yapf]
    build: [build, uv build, poetry build, hatch build, pdm build, maturin build, sphinx-build,
            mkdocs build, pyinstaller, setup.py build, pip wheel]
    build? lint?: [py_compile, compileall]
    installed: [pip install, uv pip install, uv add, uv sync, uv tool install, uv python install,
                poetry add, poetry install, pipx install, pipenv install, pdm add, pdm install,
                conda install, mamba install, micromamba install, conda create, conda env create,
                pixi add, pixi install, rye add, rye sync, pyenv install, playwright install]
    install-state: [pip show, pip list, pip freeze, pip check, uv pip list, uv pip show, uv tree,
                    uv tool list, poetry show, conda list, pipx list]
    deployed: [twine upload, uv publish, poetry publish, hatch publish, mkdocs gh-deploy]
    data: [manage.py migrate, manage.py loaddata, alembic upgrade, flask db upgrade,
           dbt run, dbt seed]
    data tests build: [dbt build]
    query: [manage.py migrate --check, manage.py showmigrations, alembic current]
    generator: [manage.py makemigrations, alembic revision]
    serve: [uvicorn, gunicorn, hypercorn, flask run, fastapi dev, fastapi run, manage.py runserver,
            http.server, streamlit run, jupyter lab, jupyter notebook, mkdocs serve, celery]
    change: [uv lock, uv venv, uv init, venv, pip uninstall, uv remove, alembic downgrade]
    look: [json.tool, alembic history, alembic upgrade --sql, manage.py migrate --plan]

  javascript:
    files: [.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .cts, .vue, .svelte, .astro]
    tests: [jest, vitest, mocha, ava, tap, jasmine, karma, node --test, tsx --test, bun test, deno test,
            npm t, ng test, react-scripts test, rstest, uvu, cucumber-js, web-test-runner]
    tests visual?: [playwright test, cypress run, wdio, testcafe, backstop test]
    lint: [eslint, oxlint, stylelint, xo, standard, deno lint, next lint, ng lint, knip, eslint_d, expo lint,
           publint]
    lint format: [biome check, biome ci, biome lint]
    types build?: [tsc --noEmit, vue-tsc, tsgo --noEmit, deno check, svelte-check, astro check, flow,
                   nuxi typecheck]
    types build: [tsc, tsgo]
    build? lint?: [node --check]
    format lint?: [prettier --check, prettier -c, prettier -l, prettier --list-different, deno fmt --check,
                   dprint check, oxfmt --check]
    formatter: [prettier, biome format, deno fmt, dprint, oxfmt]
    build types? lint?: [next build]
    build types?: [vite build, nuxt build, nuxi build, astro build, ng build, webpack, rollup,
                   esbuild, tsup, parcel build, bun build, gatsby build, expo export, eas build,
                   tauri build, electron-builder, react-scripts build, nest build, storybook build,
                   tsdown, rolldown, unbuild, rspack build, rsbuild build, react-router build,
                   vitepress build, docusaurus build, deno compile]
    installed: [npm install, npm i, npm ci, npm add, npm update, pnpm install, pnpm i, pnpm add,
                pnpm update, yarn install, yarn add, yarn global add, bun install, bun add, bun i,
                expo install, nvm install, deno install, deno add]
    install-state: [npm ls, npm list, pnpm ls, pnpm list, pnpm why, yarn list, yarn why]
    deploy-state: [npm view, npm info]
    deployed: [npm publish, pnpm publish, yarn publish, yarn npm publish, changeset publish,
               semantic-release, gh-pages, eas submit, eas update, vsce publish]
    data: [prisma migrate deploy, prisma migrate dev, prisma db push, prisma db seed, drizzle-kit push,
           drizzle-kit migrate, knex migrate:latest, knex seed:run]
    query: [prisma migrate status]
    generator: [prisma generate, graphql-codegen, openapi-typescript, drizzle-kit generate, ng generate,
                orval, jscodeshift]
    serve: [vite, vite dev, vite preview, next dev, next start, nuxt dev, astro dev, ng serve, expo start,
            nodemon, http-server, serve, storybook dev, wrangler dev, pm2 start, pm2 restart]
    visual: [playwright screenshot]
    change: [npm pack, npm link, npm uninstall, npm init, npm version, npm pkg, pnpm remove, yarn remove]
    look: [npm audit, npm outdated, pnpm audit]

  go:
    files: [.go]
    tests compiles build? types? lint?: [go test, gotestsum, ginkgo]
    build types: [go build]
    build installed: [go install]
    lint build? types?: [go vet, golangci-lint, staticcheck, revive]
    format lint?: [gofmt -l, gofmt -d, gofumpt -l, gofumpt -d, goimports -l, goimports -d]
    formatter: [gofmt, go fmt, goimports, gofumpt, golangci-lint fmt]
    run build?: [go run]
    installed: [go get, go mod download, go mod tidy]
    generator: [go generate, sqlc generate, mockgen]
    deployed: [goreleaser release]
    look: [go mod graph, go mod why, go list, go env, go doc, go version, go tool cover,
           golangci-lint cache, golangci-lint config, golangci-lint linters]

  rust:
    files: [.rs]
    tests compiles build? types?: [cargo test, cargo t, cargo nextest, cargo tarpaulin, cargo llvm-cov,
                                   cargo insta test, cargo miri test, cross test, wasm-pack test]
    build types: [cargo build, cargo b, cross build, rustc, wasm-pack build, trunk build, cargo doc]
    build types lint?: [cargo check, cargo c]
    lint compiles build? types?: [cargo clippy]
    format lint?: [cargo fmt --check, rustfmt --check]
    formatter: [cargo fmt, rustfmt]
    run build?: [cargo run, cargo bench]
    installed: [cargo install, cargo add, cargo binstall, rustup]
    deployed: [cargo publish]
    look: [cargo tree, cargo metadata, cargo search, cargo info, cargo nextest list]

  jvm:
    files: [.java, .kt, .kts, .scala, .groovy]
    tests build? types?: [mvn ... test, gradle ... test, sbt ... test, sbt ... testOnly, lein test]
    build types tests? lint?: [mvn ... package, mvn ... install, gradle ... build]
    build types tests lint?: [mvn ... verify]
    tests lint? build?: [gradle ... check]
    build types: [mvn ... compile, sbt ... compile, javac, kotlinc]
    lint: [ktlint, detekt, checkstyle, pmd]
    serve: ["mvn ... spring-boot:run", gradle ... bootRun]
    device installed build?: [gradle ... installDebug]
    device tests: [gradle ... connectedAndroidTest, gradle ... connectedDebugAndroidTest]
    data: [flyway ... migrate, liquibase ... update]
    query: [flyway ... info, liquibase ... status]
    look: [liquibase ... update-sql, liquibase ... updateSQL]

  dotnet:
    files: [.cs, .fs, .vb, .razor, .cshtml, .csproj]
    tests compiles build? types?: [dotnet test]
    build types lint?: [dotnet build, msbuild]
    build deployed?: [dotnet publish, dotnet pack]
    format lint: [dotnet format --verify-no-changes]
    formatter: [dotnet format, csharpier]
    run build?: [dotnet run, dotnet watch]
    installed: [dotnet add, dotnet restore, dotnet tool install]
    data: [dotnet ef database update]
    deployed: [dotnet nuget push]

  ruby:
    files: [.rb, .erb, .rake, .haml, .slim]
    tests: [rspec, rails test, cucumber, parallel_rspec]
    lint format: [rubocop, standardrb]
    lint: [brakeman]
    types: [srb tc, steep check]
    installed: [bundle install, bundle add, bundle update, gem install]
    install-state: [bundle list, bundle info, gem list]
    data: ["rails db:migrate", "rails db:seed", "rake db:migrate", "rake db:seed"]
    query: ["rails db:migrate:status"]
    generator: [rails generate, rails g]
    serve: [rails server, rails s, puma, jekyll serve]
    build: [jekyll build, gem build]
    deployed: [gem push, cap ... deploy, kamal deploy]

  php:
    files: [.php, .twig]
    tests: [phpunit, pest, paratest, artisan test, codecept run, behat]
    lint types: [phpstan, psalm]
    lint: [phpcs, php -l]
    format lint: [pint --test, php-cs-fixer --dry-run]
    formatter: [pint, php-cs-fixer, phpcbf]
    installed: [composer install, composer require, composer update]
    install-state: [composer show]
    data: [artisan migrate, "artisan db:seed"]
    query: ["artisan migrate:status"]
    serve: [artisan serve, php -S, symfony serve]

  swift:
    files: [.swift, .m, .mm, .storyboard]
    tests compiles build? types?: [swift test, xcodebuild ... test, xcodebuild ... test-without-building]
    build types: [swift build, swiftc, xcodebuild]
    lint: [swiftlint]
    format lint?: [swiftformat --lint]
    formatter: [swiftformat, swift-format, swift format]
    run build?: [swift run]
    installed: [pod install, swift package resolve]

  flutter:
    files: [.dart]
    tests build?: [flutter test, dart test]
    lint types build?: [flutter analyze, dart analyze]
    build types?: [flutter build, dart compile]
    format: [dart format --set-exit-if-changed]
    formatter: [dart format, dart fix]
    run device? build?: [flutter run, flutter drive, flutter install, flutter logs]
    installed: [flutter pub add, flutter pub get, dart pub add, dart pub get]
    generator: [dart run build_runner, flutter gen-l10n]
    deployed: [dart pub publish]

  zig:
    files: [.zig]
    tests compiles build? types?: [zig test, zig build test]
    build types: [zig build]
    format lint?: [zig fmt --check]
    formatter: [zig fmt]

  native:
    files: [.c, .h, .cc, .cpp, .cxx, .hpp, .cu, .ino]
    tests: [ctest, meson test, bazel test]
    build types: [gfortran, gcc, g++, cc, c++, clang, clang++, nvcc, cmake --build, ninja, meson compile, bazel build,
                  idf.py ... build, pio run, west build, arduino-cli compile]
    change: [cmake, meson setup]
    lint: [clang-tidy, cppcheck]
    formatter: [clang-format]

  elixir:
    files: [.ex, .exs, .heex]
    tests build?: [mix test]
    build: [mix compile]
    lint: [mix credo]
    types: [mix dialyzer]
    format: [mix format --check-formatted]
    formatter: [mix format]
    data: [mix ecto.migrate]

  # The rest cover code in any language.
  checks:
    tests: [bats, invoke-pester, prove, newman, k6, hurl, busted, shellspec, terraform test, helm unittest]
    tests compiles build? types?: [cabal test, stack test, dune test, dune runtest, gleam test, forge test,
                                   hardhat test]
    build types: [cabal build, stack build, dune build, gleam build, forge build, hardhat compile]
    tests device?: [maestro test, detox test]
    lint: [shellcheck, hadolint, yamllint, markdownlint, markdownlint-cli2, textlint, actionlint, tflint,
           sqlfluff, vale, codespell, zizmor, semgrep, terraform validate, helm lint, buf lint,
           invoke-scriptanalyzer, ansible-lint, cfn-lint, hlint, luacheck, typos, cspell]
    format lint?: [shfmt -d, terraform fmt -check, stylua --check]
    lint format checks types? tests?: [pre-commit run, prek run, lefthook run, lint-staged, trunk check]
    formatter: [shfmt, terraform fmt, nixfmt, treefmt, stylua]
    generator: [protoc, buf generate, openapi-generator-cli]
    build: [docker build, docker buildx build, docker compose build, hugo, zola build, latexmk, pdflatex,
            typst compile, nix build, sam build, cdk synth]
    verify: [kenshu verify, kenshu guard, genchi verify, genchi guard]

  git:
    committed: [git commit, git cherry-pick, git revert, jj commit, jj describe, hg commit, hg ci, gt create, gt modify]
    committed? change sync: [git rebase, git am]
    change sync: [git pull]
    change remove: [git rm]
    change revert: [git restore, git checkout --, git checkout .]
    change reverted: [git checkout, git switch, git merge --abort, git cherry-pick --abort, git rebase --abort, git revert --abort]
    change reverted stash: [git stash]
    change unstash: [git stash pop, git stash apply]
    change uncommitted: [git reset --soft, git reset ... HEAD~1, git reset ... HEAD~, git reset ... HEAD^]
    change reverted uncommitted: [git reset --hard, git checkout -B, git switch -C, git update-ref, git branch -f]
    change merge?: [git merge --squash]
    change rewrite: [git apply]
    committed pushed: [svn commit, svn ci, git svn dcommit, p4 submit]
    merge committed? sync: [git merge]
    pushed merge?: [git push ... main, git push ... master, git push ... develop]
    pushed: [git push, jj git push, hg push, git subtree push]
    pushed pr: [gt submit, git review]
    pr pushed?: [gh pr create, glab mr create]
    merge: [gh pr merge, glab mr merge]
    ci: [gh pr checks, gh run watch, gh run view, gh run list, glab ci]
    pr-state ci?: [gh pr view, gh pr list, gh pr status, glab mr view, glab mr list]
    pr-state ci? api: [gh api, glab api]
    pushed? change: [gh repo create]
    pr-state change: [gh pr ready, gh pr review, gh pr close, gh pr reopen, gh pr edit, gh pr comment]
    deployed: [gh release create, git push heroku, git push dokku]
    deployed? change: [gh workflow run, git tag]
    data: [gh release upload, gh issue create]
    deploy-state: [gh release view, gh release list]
    git-state: [git log, git show, git status, git rev-parse, git rev-list, git branch, git ls-remote,
                git cat-file, git reflog, git fetch, git for-each-ref, git merge-base, jj log, jj status]
    look: [git diff, git grep, git blame, git ls-files, git ls-tree, git remote, git describe,
           git shortlog, git check-ignore, gh pr diff, gh issue view, gh issue list, gh auth, gh search,
           gh repo view, git apply --check, git push -n, git push -n ... main, git push -n ... master, git stash list, git stash show]
    run: [git hook run, git bisect run]
    change script: [git]  # Any other subcommand may be an alias.
    change: [git add, git config, git reset, git mv, git clean, git init, gh, glab, jj, git worktree, git checkout -b,
             git switch -c, git stash drop, git restore --staged, git push --delete]

  operations:
    deployed: [vercel, vercel deploy, netlify deploy, wrangler deploy, wrangler publish,
               wrangler pages deploy, wrangler versions deploy, fly deploy, firebase deploy, railway up,
               serverless deploy, sam deploy, cdk deploy, sst deploy, terraform apply, pulumi up,
               kubectl apply, kubectl set image, kubectl rollout, helm install, helm upgrade,
               argocd app sync, docker push, docker stack deploy, gcloud ... deploy, az ... deploy,
               az webapp up, aws ... deploy, aws ecs update-service, aws lambda update-function-code,
               eb deploy, "heroku container:release", supabase functions deploy, ansible-playbook,
               amplify publish, surge, clasp deploy]
    data deployed?: [aws s3 cp, aws s3 sync, aws s3 mv, gsutil ... cp, gsutil ... rsync,
                     gcloud storage cp, rclone copy, rclone sync, azcopy, scp, rsync, sftp]
    data: [aws s3 rm, aws ... put-item, aws ... batch-write-item, aws ... put-object, bq load,
           mongoimport, mongorestore, pg_restore, supabase db push, wrangler d1 migrations apply,
           wrangler ... put, goose ... up, migrate ... up, sqlx migrate run, diesel migration run]
    query deploy-state: [aws s3 ls, gsutil ls, gcloud storage ls, rclone ls, rclone lsl, rclone lsf, rclone size, rclone check, aws ... scan,
                         aws ... head-object]
    deploy-state process: [kubectl get, kubectl describe, kubectl logs, helm status, helm list, fly status,
                           fly logs, fly releases, vercel ls, vercel inspect, vercel logs, heroku ps,
                           heroku releases, wrangler deployments, gcloud ... describe, gcloud ... list,
                           aws ... describe-services, aws ... wait, argocd app get]
    look run?: [ansible-playbook --check, ansible-playbook -C, pulumi preview, terraform plan]
    look: [apt-cache, apt search, brew search, docker compose config, docker compose ls, kubectl config,
           helm history, cdk diff, helm template, kubectl diff, docker images, vercel whoami, vercel env]
    change: [vercel rollback, kubectl rollout undo]
    sql: [psql, mysql, mariadb, sqlite3, duckdb, sqlcmd, mongosh, mongo, redis-cli, clickhouse-client,
          bq query, wrangler d1 execute, turso db shell, snowsql, cqlsh, sqlplus]
    request: [curl, wget, http, https, xh, grpcurl, invoke-webrequest, invoke-restmethod, iwr, irm, wscat,
              websocat, wait-on, wait-for-it, pg_isready, mysqladmin ... ping]
    port: [lsof, ss, netstat, nc, fuser, test-netconnection, get-nettcpconnection]
    process: [tmux capture-pane, ps, pgrep, jobs, get-process, docker ps, docker compose ps, docker logs, docker inspect,
              docker compose logs, systemctl status, systemctl is-active, journalctl, pm2 list, pm2 status,
              pm2 logs, brew services list, launchctl list, supervisorctl status, get-service]
    serve deployed? build?: [docker compose up]
    serve deployed?: [docker compose restart, docker start, docker restart, systemctl start,
                      systemctl restart, systemctl reload, systemctl enable, brew services start,
                      brew services restart, redis-server, nginx, hugo server, pg_ctl]
    serve tests? build?: [tmux new, tmux new-session, screen]
    stop: [kill, pkill, killall, stop-process, taskkill, docker stop, docker compose down,
           docker compose stop, systemctl stop, pm2 stop]
    installed: [apt install, apt-get install, brew install, brew upgrade, brew reinstall, dnf install,
                yum install, apk add, pacman -S, winget install, choco install, scoop install,
                snap install, mise install, mise use, asdf install, dpkg -i, install, pre-commit install,
                code --install-extension, install-module, docker pull, nix profile install]
    install-state: [which, whereis, type, command -v, get-command, where, brew list, brew info, dpkg,
                    apt list, rpm, mise ls, mise list, mise which, asdf list, nvm ls, pyenv versions]
    device: [adb, devicectl, ios-deploy, idevicesyslog, ideviceinstaller, esptool, esptool.py,
             idf.py ... flash, idf.py ... monitor, pio device monitor, pio run ... upload, west flash,
             arduino-cli upload, arduino-cli monitor, minicom, picocom, st-flash, nrfjprog, avrdude, dfu-util, picotool, espflash, pyocd, jlinkexe,
             fastboot, tio, openocd, mpremote, probe-rs]
    run device? build?: [react-native run-android, react-native run-ios, "expo run:android",
                         "expo run:ios", cap run]
    device visual: [adb ... screencap, idevicescreenshot]
    simulator: [simctl, emulator]
    simulator visual: [simctl ... screenshot]
    visual: [screencapture, scrot, gnome-screenshot, shot-scraper, agent-browser, playwright-cli,
             chromium, chromium-browser, google-chrome, chrome, wkhtmltoimage]

  shell:
    look: [cat, head, tail, less, more, bat, nl, grep, egrep, rg, ag, find, fd, ls, tree, wc, stat, file,
           du, df, diff, cmp, jq, yq, awk, sed, sort, uniq, cut, tr, column, od, xxd, strings, realpath,
           readlink, basename, dirname, sha256sum, shasum, md5sum, test, "[", "[[", printenv, uname, dig,
           whoami, date, pwd, get-content, get-childitem, select-string, select-object, test-path,
           where-object, measure-object, out-string, format-table, findstr, dir, base64, iconv, xmllint, xcpretty, xcbeautify, adb devices,
           devicectl list, simctl list, flutter devices, idevice_id, kenshu]
    neutral: [cd, pushd, popd, set-location, echo, printf, write-host, write-output, "true", "false", ":",
              sleep, start-sleep, wait, export, set, unset, source, ., exit, break, continue, return, read,
              seq, local, trap, disown, clear, mktemp, open, xdg-open, "yes"]
    change: [mkdir, touch, rmdir, chmod, chown, new-item, zip, gzip]
    change remove: [rm, trash, remove-item, unlink]
    change write: [set-content, add-content, out-file]
    change rewrite: [patch, sd, fastmod, ast-grep ... -U, ast-grep ... --update-all]
    change installed?: [ln, tar, unzip]
    change copy installed?: [cp, mv, copy-item, move-item]
    look write: [tee]

# Other names for a program.
aliases: {mvnw: mvn, gradlew: gradle, pip3: pip, flyctl: fly, tofu: terraform, sls: serverless, gmake: make,
          podman: docker, docker-compose: docker compose, platformio: pio, gsed: sed, oc: kubectl, py: python,
          bazelisk: bazel, mvnd: mvn}

# Programs that run the rest of their line, with the number of operands to skip first.
wrappers: {sudo: 0, env: 0, time: 0, nohup: 0, setsid: 0, nice: 0, exec: 0, command: 0, stdbuf: 0, xargs: 0,
           timeout: 1, gtimeout: 1, xvfb-run: 0, caffeinate: 0, rtk: 0, rtk proxy: 0, rtk test: 0,
           rtk err: 0, xcrun: 0, wsl: 0,
           uv run: 0, uvx: 0, uv tool run: 0, poetry run: 0, pipenv run: 0, pdm run: 0, hatch run: 0,
           rye run: 0, pixi run: 0, conda run: 0, pipx run: 0, coverage run: 0, npx: 0, bunx: 0, pnpx: 0,
           npm exec: 0, pnpm exec: 0, pnpm dlx: 0, yarn dlx: 0, yarn exec: 0, bun x: 0, corepack: 0,
           cross-env: 0, dotenv: 0, c8: 0, nyc: 0, bundle exec: 0, sail: 0, fvm: 0, mise exec: 0, mise x: 0,
           fnm exec: 0, asdf exec: 0, volta run: 0, direnv exec: 1, devbox run: 0, doppler run: 0,
           op run: 0, docker exec: 1, docker run: 1, docker compose exec: 1, docker compose run: 1,
           kubectl exec: 1, ssh: 1, heroku run: 0, railway run: 0}
shells: [bash, sh, zsh, dash, pwsh, powershell, cmd]
interpreters: [python, node, tsx, ts-node, deno, bun, ruby, php, perl, java, rscript, lua, elixir, dart]
# Programs that run a project's own named scripts.
runners: [npm, pnpm, yarn, bun, deno, make, just, task, mise, rake, rails, composer, gradle, mvn, sbt, turbo,
          nx, lerna, poe, invoke, fastlane, melos, mage, artisan, manage.py, mix]
# Options that take the next word as their value, where that word could be taken for a subcommand.
valued: [-C, -c, -F, -f, -w, -e, -u, -p, -n, -v, -H, -R, -i, -o, -s, -I, -j, --filter, --prefix, --dir, --cwd,
         --directory, --project, --package, --with, --extra, --group, --python, --env, --env-file, --user,
         --workdir, --name, --namespace, --context, --file, --profile, --from, --repo, --workspace,
         --network, --platform, --volume, --signal, --git-dir, --region, --kubeconfig, -scheme]
# The same letters as plain switches.
switches: {npm: [-s], pnpm: [-s, -w], yarn: [-s], make: [-s], mvn: [-o, -e], docker: [-i], env: [-i],
           time: [-p, -v], sudo: [-n, -H, -i], gradle: [-i, -s], git: [-u, -f]}
# With one of these, a command does not do what it is named for.
idle: [--help, --dry-run, --dryrun, --collect-only, --co, --list, --listTests, --no-run, -list, --list-tests,
       --dry-run=client, --dry-run=server, --dry-run=true, --syntax-check, --list-hosts, --what-if, -WhatIf,
       --noop, --pretend, --create-only, --no-execute-changeset]
version: [--version, -V, -version, version, -v]
file_tests: [-e, -f, -d, -x, -r, -w, -L, -z, -n, "!", -s]
skips_tests: {mvn: [-DskipTests, -Dmaven.test.skip=true, -DskipTests=true], gradle: [-x test, --exclude-task test]}
# Options that narrow a test run to some of the tests.
selectors:
  any: [-k, -t, -E, -g, -run, -R, -m, --filter, --grep, --tests, --testNamePattern, --test, --name, --example, -Dtest,
        --gtest_filter, --testPathPattern, --ignore, --deselect, --exclude, --skip, --grep-invert, --project, --workspace, --package, --spec]
  cargo: [-p]
  npm: [-w]
  pnpm: [-F]
  mvn: [-pl]
# Options whose value makes it another target altogether.
variants: [--target, --platform, -destination]
build_variants: [Debug, Release]
narrowing: [testOnly, --lf, --last-failed, -only-testing, --onlyChanged, --changed]
# Options that take no value, though they look as if they might.
plain: [--run, --no-cache, --verbose, --quiet, --silent, --check, --fix, --noEmit, --test, --release, --runInBand]
folder_options: [-C, --prefix, --dir, --cwd, --directory]
# Options with which a check or a look changes files, and the roles that otherwise change none.
fixing: [-a, -A, --auto, --fix, --write, --update]
fixing_looks: [-delete, -exec, --in-place]
changes_nothing: [compiles, tests, lint, types, format, request, query, ci, verify, visual, log]
# Tools that print nothing on success, each in the form in which it really checks. For these, exit 0 is a success.
silent: [tsc, tsgo, vue-tsc, eslint, stylelint, flake8, pyflakes, pycodestyle, ruff, mypy, go build, go vet, staticcheck, golangci-lint, gofmt -l,
         gofmt -d, gofmt -w, gofumpt -l, goimports -l, cargo fmt, rustfmt, cargo build, cargo check, cargo clippy, zig build, ninja, cabal build, stack build, dune build, zig fmt --check, shellcheck, hadolint,
         yamllint, actionlint, markdownlint, markdownlint-cli2, textlint, tflint, swiftlint, ktlint, gcc, g++, cc, clang, clang++, javac, rustc, swiftc,
         mix compile, mix format, isort, prettier -l, shfmt -d, terraform fmt -check, git commit, nc, curl -f, curl -sf, curl -fs, curl --fail]
# With one of these, such a tool exits 0 whatever it finds.
forgiving: [--exit-zero, --issues-exit-code=0, --no-fail, --no-error-on-unmatched-pattern, --pass-on-no-patterns, --noCheck]
reads_tsconfig: [tsc, tsgo, vue-tsc]
# Roles for which any answer is the success.
answers: [request, port, run, query, visual, device, simulator, install-state]
picks_by_name: [-k, -t, -g, -run, --grep, --tests, --testNamePattern, -Dtest]
# Among any other program's first three words, these take something back.
undoes:
  stop: [stop, down, kill, delete, rm, shutdown, quit]
  rolled-back: [rollback, undo, revert, downgrade, destroy, delete, uninstall, unpublish, reset, drop, down, "db:rollback", "db:drop", "migrate:rollback"]
  uninstalled: [uninstall, remove, rm, purge, --clear, .venv, venv, node_modules]
# Scripts that are programs of their own.
scripts: [artisan, manage.py, setup.py]
# Every operand of these is a file or a folder.
takes_paths: [mypy, pyright, flake8, pylint, eslint, pytest]
whole_suite: [., ..., tests, test, spec, run, discover, src, build]

# What a script, a task or an unknown program probably does, by the words of its name.
names:
  tests: [test, tests, spec, specs, e2e, pytest, jest, vitest, unit, integration, unittest]
  tests?: [smoke, coverage, cov, regression]
  lint: [lint, eslint, clippy, vet, analyze, analyse, ktlint, detekt, checkstyle, rubocop, phpstan]
  types: [typecheck, types, tsc, mypy, type]
  formatter lint?: [fmt, format, prettier, spotless]
  build types?: [build, compile, assemble, bundle, dist, package]
  checks: [check, checks, ci, verify, validate, qa, gate, precommit, preflight, all, quality]
  deployed: [deploy, publish, release, ship, rollout]
  installed?: [install, setup, bootstrap, deps]
  data: [migrate, migration, migrations, seed, import, load, upload, backfill, insert, ingest]
  serve: [dev, start, serve, server, storybook, preview, up]
  visual: [screenshot, screenshots, shot, capture]
  device?: [device, flash, android, ios]
  generator: [generate, codegen, gen]
  committed? pushed?: [commit, push]
  query: [count]
  look: [status, list, ls, show, view, get, info, help, doctor, whoami, log, logs, describe, inspect, search,
         history, version, diff, explain, current, graph]
