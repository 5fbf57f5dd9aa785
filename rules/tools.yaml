# Roles of tools that are not shell commands (built-in and MCP), by lower-cased name. The first match
# wins; the roles are those of commands.yaml. An MCP tool that matches nothing could have done anything, and any other is a look.
tools:
  - roles: note
    match: 'todo|^task(?:create|update|list|get)$|update_plan|planmode|askuser|user_input|^skill$|toolsearch|_agents?$|send_?message$|^(?:wait|sleep)$|think|goals?_|^list_?agents|wakeup|worktree$|notification|^cron|^team|send_input'
    catches: todowrite
    leaves: mcp__db__insert
  - roles: process
    match: '^(?:bash|task)output$|_logs?$|terminal_output'
    catches: bashoutput
    leaves: bash
  - roles: stop
    match: '^(?:killbash|killshell|taskstop)$'
    catches: killshell
    leaves: bash
  - roles: visual device
    match: 'mobile|appium|android|maestro|_device'
    catches: mcp__mobile__take_screenshot
    leaves: mcp__playwright__browser_click
  - roles: neutral
    match: 'browser_(?:close|resize|install)|close_page'
    catches: mcp__playwright__browser_close
    leaves: mcp__playwright__browser_navigate
  - roles: visual request
    match: 'browser|playwright|puppeteer|chrome|screenshot|computer|preview_|simulator|view_image'
    catches: mcp__playwright__browser_navigate
    leaves: mcp__db__query
  - roles: look request deploy-state pr-state
    match: '^web_?fetch$|__fetch$|http_|_request_url'
    catches: webfetch
    leaves: websearch
  - roles: look
    match: '^(?:grep|glob|ls|lsp|web_?search|web__run|notebookread|read_file|list_dir)$'
    catches: grep
    leaves: mcp__db__query
  - roles: merge
    match: 'merge_(?:pull|merge|pr)'
    catches: mcp__github__merge_pull_request
    leaves: mcp__gitlab__create_merge_request
  - roles: pr pushed?
    match: '(?:create|open)_(?:pull_?request|merge_request|pr\b)(?!_)'
    catches: mcp__github__create_pull_request
    leaves: mcp__github__create_pull_request_review
  - roles: committed pushed change
    match: 'push_files|create_or_update_file|git_push'
    catches: mcp__github__push_files
    leaves: mcp__github__get_file_contents
  - roles: committed
    match: 'git_commit|create_commit'
    catches: mcp__git__git_commit
    leaves: mcp__github__list_commits
  - roles: pr-state git-state ci?
    match: 'pull_request|merge_request|workflow_run|check_run|pipeline|commit|git_(?:log|status)'
    catches: mcp__github__get_pull_request
    leaves: mcp__github__get_issue
  - roles: lint? types? look
    match: 'diagnostic|analyze'
    catches: mcp__ide__getdiagnostics
    leaves: mcp__ide__executecode
  - roles: tests
    match: 'run_?tests?|__test_'
    catches: mcp__dart__run_tests
    leaves: mcp__db__latest
  - roles: sql
    match: 'sql|query|__execute$'
    catches: mcp__supabase__execute_sql
    leaves: mcp__db__insert
  - roles: query deploy-state
    match: '[_.-](?:get|list|read|search|find|count|fetch|describe|retrieve|select|view|resolve|aggregate)'
    catches: mcp__notion__search
    leaves: mcp__notion__create_page
  - roles: deployed
    match: 'deploy|publish'
    catches: mcp__vercel__deploy_to_vercel
    leaves: mcp__db__insert
  - roles: data
    match: 'insert|upsert|create|update|delete|upload|import|migrat|append|write|add_|put_|post_|send|save|edit|replace'
    catches: mcp__sheets__append_rows
    leaves: mcp__ide__executecode

# What the text of a command shows.
code:
  writes_data:
    - match: '(?i:\b(?:insert|replace) into|\binsert \S+ (?:select|values)|\bupdate \S+ set\b|\bdelete from|\btruncate\b|\b(?:create|alter|drop) (?:table|index)|copy \S+.* from|\bload data|\.import\b|\.read\b|\.(?:sql|js|cql)\b|\.(?:insert|update|delete)(?:one|many)?\(|\b(?:m?set|hset|[lr]push|sadd|del|unlink|flushdb)\b|--pipe)'
      catches: sqlite3 app.db "delete from sessions"
      leaves: sqlite3 app.db "select count(*) from sessions"
  reads_data:
    - match: '(?i:\bselect\b|\.count|countdocuments|\.find\(|\bdbsize|\\d|\.tables|\.schema|\bshow tables|\bdescribe\b)'
      catches: psql -c "select 1"
      leaves: psql -f seed.sql
  sends_data:
    - match: '(?:-X ?|--request |--method |-Method )(?i:post|put|patch|delete)|\s(?:-d|-F|-T|--data\S*|--form|--upload-file|--json|POST|PUT)\s'
      catches: curl -X POST localhost/items
      leaves: curl localhost/items
  # With a field, `gh api` posts unless it is told otherwise.
  sends_fields:
    - match: '\s(?:-f|--field|--raw-field|--input)[ =]'
      catches: gh api repos/a/b/issues -f title=Bug
      leaves: gh api repos/a/b/issues --jq .title
  writes_file:
    - match: 'write_text\(|write_bytes\(|writeFile|open\([^)]*[''"][wa]b?[''"]|File\.write|file_put_contents'
      catches: Path("a.py").write_text(source)
      leaves: Path("a.py").read_text()
  drives_browser:
    - match: 'screenshot|playwright|puppeteer|selenium'
      catches: page.screenshot(path="a.png")
      leaves: print("a.png")
  serial_port:
    - match: '/dev/(?:tty[A-Z.]|cu\.|serial)|\bCOM\d'
      catches: head /dev/ttyACM0
      leaves: ls > /dev/null
  emulator:
    - match: 'emulator|[Ss]imulator|sdk_gphone|-d (?:chrome|macos|linux|windows|web)'
      catches: adb -s emulator-5554 logcat
      leaves: adb -d logcat
  # A changed line that cannot alter what a check finds.
  inert_line:
    - match: '^\W{0,20}version\W{0,20}[:=]'
      catches: '"version": "1.2.0",'
      leaves: conversion = 3
  test_file:
    - match: '(?:^|[/_.-])(?:tests?|specs?|__tests__|e2e|conftest)[/_.-]|Tests?\.\w+$'
      catches: src/cart.test.js
      leaves: src/latest.js
  own_settings:
    - match: '(?:\.kenshu(?:\.local)?\.ya?ml|kenshu/rules\.yaml|kenshu/trust\.json)$'
      catches: /app/.kenshu.yaml
      leaves: /app/.kenshu/pending.jsonl

# What a prompt holds besides the request.
prompt:
  attaches:
    - match: '(?:^|\s)@[\w./-]*[./]\w|<ide_(?:selection|opened_file)>|## Active selection'
      catches: '@src/cart.py is slow'
      leaves: mail dev@example.com
  terminal:
    - match: '^(?:[$%❯]|PS) '
      catches: $ make smoke
      leaves: It costs $ 5
  output:
    - match: '(?:\d\D{0,200}){9}'
      catches: 12:01:07 GET /shops 200
      leaves: Fix issue 12

# What a subagent was asked to do, in lower case.
task:
  reads:
    - match: '^\W*(?:explore|plan|research|search|find|read|review|analy[sz]e|investigate|summari[sz]e|look|locate|list|audit)\b|調査|調べ|レビュー|探索|検索|要約'
      catches: explore the billing code
      leaves: fix the billing code
  acts:
    - match: '\b(?:and|then) (?:fix|run|implement|apply|commit|push|update)\b|\brun (?:the |all )?tests?\b|修正して|実行して|実装して'
      catches: find the bug and fix it
      leaves: find the bug
