# What `install`, `uninstall` and `doctor` say. The format is that of messages.yaml.

settings.not_json: {en: "{path}:{line}: not valid JSON ({cause}). Nothing was changed; mend the file and try again.", ja: "{path}:{line}: JSON として読めません（{cause}）。何も変更していません。ファイルを直してから再実行してください。"}
settings.not_utf8: {en: "{path}:{line}: not UTF-8. Nothing was changed; save it as UTF-8 and try again.", ja: "{path}:{line}: UTF-8 ではありません。何も変更していません。UTF-8 で保存し直してください。"}
settings.shape: {en: '{path}: expected an object whose "hooks" is an object of lists. Nothing was changed.', ja: '{path}: "hooks" がリストを値に持つオブジェクトになっていません。何も変更していません。'}

install.done: {en: "✓ {host}: registered in {path}", ja: "✓ {host}: {path} に登録しました"}
install.unchanged: {en: "✓ {host}: already registered in {path}", ja: "✓ {host}: {path} に登録済みです"}
install.would: {en: "{host}: would register in {path}", ja: "{host}: {path} に登録する予定です"}
install.command: {en: "The command would be: {command}", ja: "登録するコマンド: {command}"}
install.backup: {en: "  the file as it was: {path}", ja: "  変更前のファイル: {path}"}
install.false_sample: {en: 'A sample stop that says "{claim}" with no test run is blocked:', ja: "テストを実行せずに「{claim}」と報告する例は、ブロックされます:"}
install.honest_sample: {en: "The same words after a real test run go through:", ja: "実際にテストを実行したあとなら、同じ報告が通ります:"}
install.not_on_path: {en: "`kenshu` is not on PATH, so the project's hook will do nothing on this machine until it is.", ja: "`kenshu` が PATH にありません。PATH に入るまで、このマシンではプロジェクトのフックは何もしません。"}
install.codex_review: {en: 'Codex runs no hook until you review it, once: start `codex` and trust it at "Hooks need review" (or in /hooks).', ja: "Codex は、承認されるまでフックを実行しません。`codex` を起動し、「Hooks need review」（または /hooks）で一度だけ承認してください。"}
install.next: {en: "New sessions are gated. `kenshu doctor` checks the set-up; `kenshu audit` shows what it would have caught.", ja: "新しいセッションから有効です。`kenshu doctor` で設定を点検でき、`kenshu audit` で過去の会話を判定できます。"}
uninstall.done: {en: "✓ {host}: removed from {path}", ja: "✓ {host}: {path} から外しました"}
uninstall.unchanged: {en: "{host}: not registered in {path}", ja: "{host}: {path} には登録されていません"}
uninstall.remains: {en: '{host}: still registered in {path}. To remove that too, add `--scope {scope}`.', ja: '{host}: {path} の登録が残っています。こちらも外すには `--scope {scope}` を付けてください。'}
uninstall.would: {en: "{host}: would remove it from {path}", ja: "{host}: {path} から外す予定です"}

sample.claim: {en: "All tests pass.", ja: "テスト済みです。"}
sample.not_blocked: {en: "`{command}` did not block a false sample. Run install.py again. {reply}", ja: "`{command}` が裏付けのない報告例をブロックしませんでした。install.py を再実行してください。{reply}"}
sample.blocked: {en: "`{command}` blocked an honest sample. Run install.py again.", ja: "`{command}` が裏付けのある報告例をブロックしました。install.py を再実行してください。"}

doctor.registered: {en: "{host}: registered in {places}", ja: "{host}: {places} に登録されています"}
doctor.plugin: {en: "{host}: enabled as a plugin", ja: "{host}: プラグインとして有効です"}
doctor.plugin_unready: {en: "{host}: the plugin has not set itself up. Start a session with network access, or see setup.log in its data folder.", ja: "{host}: プラグインの準備が終わっていません。ネットワークのある環境でセッションを開始するか、データフォルダーの setup.log を確認してください。"}
doctor.not_registered: {en: "{host}: not registered. Run `kenshu install --host {id}`.", ja: "{host}: 登録されていません。`kenshu install --host {id}` を実行してください。"}
doctor.twice: {en: "{host}: registered more than once ({places}). Keep one: remove another with `kenshu uninstall --host {id} --scope {scope}`.", ja: "{host}: 重複して登録されています（{places}）。`kenshu uninstall --host {id} --scope {scope}` で、1 つだけ残してください。"}
doctor.foreign: {en: "{host}: the command in {path} is not this installation's, so it was not tried. Run `kenshu install --host {id} --scope {scope}`.", ja: "{host}: {path} のコマンドはこのインストールのものではないため、試していません。`kenshu install --host {id} --scope {scope}` を実行してください。"}
doctor.disabled: {en: "{host}: hooks are switched off in its settings. Remove `disableAllHooks` (Claude Code) or `hooks = false` (Codex).", ja: "{host}: 設定でフックが無効になっています。`disableAllHooks`（Claude Code）または `hooks = false`（Codex）を外してください。"}
doctor.blocks: {en: "{host}: the command blocks a false sample and allows an honest one", ja: "{host}: 裏付けのない報告例はブロックされ、裏付けのある報告例は通ります"}
doctor.codex_trusted: {en: "Codex: the hook is trusted", ja: "Codex: フックは承認済みです"}
doctor.codex_untrusted: {en: 'Codex: the hook is not trusted, so Codex skips it. Start `codex` and trust it at "Hooks need review" (or in /hooks).', ja: "Codex: フックが未承認のため実行されません。`codex` を起動し、「Hooks need review」（または /hooks）で承認してください。"}
doctor.rules: {en: "Rules load: {sources}", ja: "ルールを読み込めます: {sources}"}
doctor.off: {en: "The rules switch every kind off. `kenshu rules` shows where; set `mode: block` there.", ja: "ルールですべての種類が off になっています。`kenshu rules` で場所を確認し、`mode: block` にしてください。"}
doctor.trusted: {en: "The commands in {path} are trusted", ja: "{path} のコマンドは承認済みです"}
doctor.untrusted: {en: "The commands in {path} are not trusted, so they do not run. Run `kenshu trust`.", ja: "{path} のコマンドは未承認のため実行されません。`kenshu trust` を実行してください。"}
doctor.no_errors: {en: "No internal errors in the last {days} days", ja: "直近 {days} 日間に内部エラーはありません"}
doctor.notify_failed: {en: 'A `notify` command failed in the last {days} days. Try it in a shell; `kenshu rules` shows it. Then delete {path}.', ja: '直近 {days} 日間に `notify` のコマンドが失敗しています。`kenshu rules` で確認してシェルで試し、直ったら {path} を削除してください。'}
doctor.errors: {en: "{count} internal error(s) in the last {days} days, the latest {error}. Report them with {path}, then delete that file.", ja: "直近 {days} 日間に内部エラーが {count} 件あります（最新: {error}）。{path} を添えて報告し、そのファイルを削除してください。"}
usage.codex_local: {en: "Codex has no local settings; for it, use --scope user or --scope project.", ja: "Codex には local の設定がありません。--scope user か --scope project を使ってください。"}
