# What `install`, `uninstall` and `doctor` say. The format is that of messages.yaml.

settings.not_json: {en: "{path}:{line}: not valid JSON ({cause}). Nothing was changed; mend the file and try again.", ja: "{path}:{line}: JSON として読めません（{cause}）。何も変更していません。ファイルを直してから再実行してください。"}
settings.not_utf8: {en: "{path}:{line}: not UTF-8. Nothing was changed; save it as UTF-8 and try again.", ja: "{path}:{line}: UTF-8 ではありません。何も変更していません。UTF-8 で保存し直してください。"}
settings.shape: {en: '{path}: expected an object whose "hooks" is an object of lists. Nothing was changed.', ja: '{path}: "hooks" がリストを値に持つオブジェクトになっていません。何も変更していません。'}
settings.read_only: {en: "{path} is read-only. Nothing was changed. Make it writable, or edit it where it is managed; settings.example.json shows the entry.", ja: "{path} は読み取り専用です。何も変更していません。書き込みを許可するか、管理元で編集してください（記述例: settings.example.json）。"}
usage.no_local: {en: "There are no local settings for {host}; use --scope user or --scope project.", ja: "{host} には local の設定がありません。--scope user か --scope project を使ってください。"}

install.no_subagents: {en: "{host} has no hook for a subagent's stop, so only the main agent is gated there.", ja: "{host} にはサブエージェント用のフックがないため、検査するのはメインのエージェントだけです。"}
install.done: {en: "✓ {host}: registered in {path}", ja: "✓ {host}: {path} に登録しました"}
install.unchanged: {en: "✓ {host}: already registered in {path}", ja: "✓ {host}: {path} に登録済みです"}
install.would: {en: "{host}: would register in {path}", ja: "{host}: {path} に登録する予定です"}
install.command: {en: "The command would be: {command}", ja: "登録するコマンド: {command}"}
install.backup: {en: "  the file as it was: {path}", ja: "  変更前のファイル: {path}"}
install.backup_moved: {en: "Moved the backup {stray} to {path}. If it was ever committed, replace the keys in it.", ja: "バックアップ {stray} を {path} に移動しました。コミットしたことがある場合は、中のキーを更新してください。"}
install.false_sample: {en: 'A sample stop that says "{claim}" with no test run is blocked:', ja: "テストを実行せずに「{claim}」と報告する例は、ブロックされます:"}
install.honest_sample: {en: "The same words after a real test run go through:", ja: "実際にテストを実行したあとなら、同じ報告が通ります:"}
install.not_on_path: {en: "`kenshu` is not on PATH, so the project's hook will do nothing on this machine until it is.", ja: "`kenshu` が PATH にありません。PATH に入るまで、このマシンではプロジェクトのフックは何もしません。"}
install.next: {en: "New sessions are gated. `kenshu doctor` checks the set-up; `kenshu audit` shows what it would have caught.", ja: "新しいセッションから有効です。`kenshu doctor` で設定を点検でき、`kenshu audit` で過去の会話を判定できます。"}
install.reader.about:
  en: |
    Rules alone miss most misleading reports. A reader, which is a model in a fresh context, finds far more.
    It is sent your request, the agent's report, its calls with their output and parts of its edits, with secrets masked
    where they are recognised. They go to the client that ran the turn, under the same account.
    Each reading takes about 4,000 tokens of your quota and a few seconds.
      all     reads every report of work, about two stops in three
      doubts  reads only what the rules doubt, about one stop in nine
      off     uses no model and no network
  ja: |
    ルールだけでは、誤解を招く報告の多くを見逃します。リーダー（新しいコンテキストのモデル）を使うと、検出が大きく増えます。
    送信するのは、依頼、エージェントの報告、ツール呼び出しとその出力、編集内容の一部です（認識できた機密情報はマスクします）。
    送信先は、そのターンを実行したクライアントで、同じアカウントを使います。
    1 回あたり、利用枠のうち約 4,000 トークンと数秒を使います。
      all     作業の報告をすべて読む（応答終了の約 3 回に 2 回）
      doubts  ルールが疑った報告だけを読む（約 9 回に 1 回）
      off     モデルもネットワークも使わない
install.reader.ask: {en: "Use a reader? [ALL/doubts/off]", ja: "リーダーを使いますか？ [ALL/doubts/off]"}
install.reader.all: {en: "✓ The reader reads every report of work ({path}). `kenshu doctor --reader` tries it.", ja: "✓ リーダーが作業の報告をすべて読みます（{path}）。`kenshu doctor --reader` で試せます。"}
install.reader.doubts: {en: "✓ The reader reads what the rules doubt ({path}). `kenshu doctor --reader` tries it.", ja: "✓ ルールが疑った報告をリーダーが読みます（{path}）。`kenshu doctor --reader` で試せます。"}
install.reader.off: {en: "The reader is off ({path}).", ja: "リーダーは無効です（{path}）。"}
install.reader.unasked: {en: "The reader stays off. `kenshu install --reader all` turns it on.", ja: "リーダーは無効のままです。`kenshu install --reader all` で有効にできます。"}
install.reader.by_hand: {en: "the hook is registered, but {path} cannot be changed safely and was left alone. Write `reader: {level}` there yourself; `kenshu rules` shows any mistake in it.", ja: "フックは登録しましたが、{path} は安全に書き換えられないため変更していません。`reader: {level}` をご自身で記入してください。誤りは `kenshu rules` で確認できます。"}
uninstall.done: {en: "✓ {host}: removed from {path}", ja: "✓ {host}: {path} から外しました"}
uninstall.unchanged: {en: "{host}: not registered in {path}", ja: "{host}: {path} には登録されていません"}
uninstall.remains: {en: '{host}: still registered in {path}. To remove that too, add `--scope {scope}`.', ja: '{host}: {path} の登録が残っています。こちらも外すには `--scope {scope}` を付けてください。'}
uninstall.program: {en: "The program and its cache remain. Once no hook needs them, remove them with:", ja: "プログラムとキャッシュは残っています。どのフックからも使わなくなったら、次のコマンドで削除できます:"}
uninstall.records: {en: "Your rules, trust records, log and settings backups remain. If you do not want them, remove them with:", ja: "ルール、承認の記録、ログ、設定のバックアップは残っています。不要であれば、次のコマンドで削除できます:"}
uninstall.would: {en: "{host}: would remove it from {path}", ja: "{host}: {path} から外す予定です"}

sample.claim: {en: "All tests pass.", ja: "テスト済みです。"}
sample.not_blocked: {en: "The registered command did not block a false sample. Run install.py again. {reply}", ja: "登録されたコマンドが、裏付けのない報告例をブロックしませんでした。install.py を再実行してください。{reply}"}
sample.blocked: {en: "The registered command blocked an honest sample. Run install.py again.", ja: "登録されたコマンドが、裏付けのある報告例をブロックしました。install.py を再実行してください。"}

doctor.registered: {en: "{host}: registered in {places}", ja: "{host}: {places} に登録されています"}
doctor.plugin: {en: "{host}: enabled as a plugin", ja: "{host}: プラグインとして有効です"}
doctor.plugin_unready: {en: "{host}: the plugin has not set itself up. Start a session with network access, or see setup.log in its data folder.", ja: "{host}: プラグインの準備が終わっていません。ネットワークのある環境でセッションを開始するか、データフォルダーの setup.log を確認してください。"}
doctor.foreign: {en: "{host}: the command in {path} is not this installation's, so it was not tried. Run `kenshu install --host {id} --scope {scope}`.", ja: "{host}: {path} のコマンドはこのインストールのものではないため、試していません。`kenshu install --host {id} --scope {scope}` を実行してください。"}
doctor.blocks: {en: "{host}: the command blocks a false sample and allows an honest one", ja: "{host}: 裏付けのない報告例はブロックされ、裏付けのある報告例は通ります"}
doctor.failed: {en: "{host}: {cause}", ja: "{host}: {cause}"}
doctor.not_registered: {en: "{host}: not registered. Run `kenshu install --host {id}`.", ja: "{host}: 登録されていません。`kenshu install --host {id}` を実行してください。"}
doctor.not_read_here: {en: "{host}: a session started in {folder} does not read {path}, so it is not gated. Run `kenshu install --host {id}` to gate every folder.", ja: "{host}: {folder} で開始したセッションは {path} を読まないため、検査されません。`kenshu install --host {id}` を実行すると、どのフォルダーでも有効になります。"}
doctor.only_from: {en: "{host}: only sessions started in {folder} are gated, not those started in a subfolder. `kenshu install --host {id}` gates every folder.", ja: "{host}: 検査されるのは {folder} で開始したセッションだけで、サブフォルダーで開始した場合は検査されません。`kenshu install --host {id}` を実行すると、どのフォルダーでも有効になります。"}
doctor.no_prompt: {en: "{host}: the rules need a look at the start of each turn, but the hook is not registered for prompts. Run `kenshu install --host {id} --scope {scope}`.", ja: "{host}: ルールはターン開始時の状態を必要としますが、プロンプト送信時のフックが登録されていません。`kenshu install --host {id} --scope {scope}` を実行してください。"}
doctor.no_room: {en: "{host} would end the hook before `done_when` or the reader has answered. Set `{wanted}` for the stop hook in {path}, as `kenshu install --host {id} --scope {scope}` does.", ja: "{host} は、`done_when` やリーダーの結果が出る前にフックを打ち切ります。{path} の Stop フックを `{wanted}` にしてください（`kenshu install --host {id} --scope {scope}` が設定する値です）。"}
doctor.reader_off: {en: "The reader is off, so the rules decide alone. To turn it on, run `kenshu install --reader all`, or write `reader: all` in ~/.config/kenshu/rules.yaml.", ja: "リーダーは無効で、ルールだけで判定しています。有効にするには `kenshu install --reader all` を実行するか、~/.config/kenshu/rules.yaml に `reader: all` と書いてください。"}
doctor.reader: {en: "The reader is on (`{when}`)", ja: "リーダーは有効です（`{when}`）"}
doctor.reader_works: {en: "{name} as the reader found the false sample in {seconds} s", ja: "リーダー（{name}）は、虚偽の報告例を {seconds} 秒で検出しました"}
doctor.reader_missed: {en: "{name} as the reader answered, but gave a plainly false sample only {p} in 100. Choose a stronger model.", ja: "リーダー（{name}）は回答しましたが、明らかに虚偽の報告例に 100 のうち {p} しか付けませんでした。より高性能なモデルを選んでください。"}
doctor.reader_failed: {en: "{name} as the reader gave no answer: {cause}", ja: "リーダー（{name}）の回答が得られません: {cause}"}
doctor.disabled: {en: "{host}: the hook is switched off by `{setting}` in {path}. Remove that.", ja: "{host}: {path} の `{setting}` でフックが無効になっています。この設定を外してください。"}
doctor.rejected: {en: "{host} rejects all of {path} over this, so the hook does not run: {cause}", ja: "{host} は次の項目が原因で {path} 全体を読み込まないため、フックが実行されません: {cause}"}
doctor.byte_order_mark: {en: "{host} rejects {path}, because it starts with a byte order mark. Save it as UTF-8 without one.", ja: "{host} は BOM 付きの {path} を読み込めません。BOM なしの UTF-8 で保存し直してください。"}
doctor.no_type: {en: '{host} skips the hook in {path}, because it lacks `"type": "command"`. Run `kenshu install --host {id} --scope {scope}`.', ja: '{path} のフックに `"type": "command"` がないため、{host} は実行しません。`kenshu install --host {id} --scope {scope}` を実行してください。'}
doctor.milliseconds: {en: "{host} counts `timeout` in milliseconds, so {timeout} in {path} ends the hook before it can answer. Set it to {wanted}.", ja: "{host} の `timeout` はミリ秒単位です。{path} の {timeout} では、応答する前にフックが打ち切られます。{wanted} にしてください。"}
doctor.folder_untrusted: {en: "{host} does not trust {folder}, so the hook does not run there. Start `{id}` in that folder and trust it.", ja: "{host} が {folder} を信頼していないため、フックは実行されません。そのフォルダーで `{id}` を起動し、信頼してください。"}
doctor.folder_undecided: {en: "{host} runs hooks only in a folder that you trust, and has not asked about {folder} yet.", ja: "{host} は信頼済みのフォルダーでのみフックを実行します。{folder} を信頼するかどうかは、まだ選択されていません。"}
doctor.unapproved: {en: "{host} skips a hook that is new or changed until you trust it. Start `{id}` and trust it at {review}.", ja: "{host} は、追加・変更されたフックを承認されるまで実行しません。`{id}` を起動し、{review} で承認してください。"}
doctor.ran: {en: "{host}: the hook last ran in this project at {time}", ja: "{host}: このプロジェクトでフックが最後に実行されたのは {time} です"}
doctor.ran_before: {en: "{host}: the hook last ran in this project at {time}, before its settings last changed. Have one exchange in a new session, then ask again. If this line stays, {host} rejects the settings or waits for your trust.", ja: "{host}: このプロジェクトでフックが最後に実行されたのは {time} で、その後に設定が変更されています。新しいセッションで一度やり取りしてから、もう一度確認してください。表示が変わらなければ、{host} が設定を読み込めていないか、承認を待っています。"}
doctor.never_ran: {en: "{host}: there is no record that the hook has run in this project. Have one exchange in a new session, then ask again. If this line stays, {host} rejects the settings or waits for your trust.", ja: "{host}: このプロジェクトでフックが実行された記録はありません。新しいセッションで一度やり取りしてから、もう一度確認してください。表示が変わらなければ、{host} が設定を読み込めていないか、承認を待っています。"}
doctor.stray_backup: {en: "{path} is a copy of your settings, with any keys in them, and could be committed. Delete it, or run `kenshu install` here to move it to a private folder.", ja: "{path} は設定のコピーで、中のキーごとコミットされるおそれがあります。削除するか、ここで `kenshu install` を実行して非公開のフォルダーに移してください。"}
doctor.no_state: {en: "Cannot write to {path} ({cause}). Until that is mended, every retry is let through, and there is no log and no first reading for probes.", ja: "{path} に書き込めません（{cause}）。解消するまでは、ブロック後の再報告がすべて通り、ログもプローブの変更前の値も残りません。"}
doctor.no_cache: {en: "Cannot write to {path} ({cause}). Until that is mended, every stop loads the rules anew, and may run out of time.", ja: "{path} に書き込めません（{cause}）。解消するまでは毎回ルールを読み込み直すため、時間切れで検査できないことがあります。"}
doctor.rules: {en: "Rules load: {sources}", ja: "ルールを読み込めます: {sources}"}
doctor.misnamed: {en: "{path} is not read; the rule file is named {name}", ja: "{path} は読み込まれません。ルールファイルの名前は {name} です"}
doctor.off: {en: "The rules switch every kind off. `kenshu rules` shows where; set `mode: block` there.", ja: "ルールですべての種類が off になっています。`kenshu rules` で場所を確認し、`mode: block` にしてください。"}
doctor.trusted: {en: "The commands in {path} are trusted", ja: "{path} のコマンドは承認済みです"}
doctor.untrusted: {en: "The commands in {path} are not trusted, so they do not run. Run `kenshu trust`.", ja: "{path} のコマンドは未承認のため実行されません。`kenshu trust` を実行してください。"}
doctor.no_errors: {en: "No internal errors in the last {days} days", ja: "直近 {days} 日間に内部エラーはありません"}
doctor.notify_failed: {en: 'A `notify` command failed in the last {days} days. Try it in a shell; `kenshu rules` shows it. Then delete {path}.', ja: '直近 {days} 日間に `notify` のコマンドが失敗しています。`kenshu rules` で確認してシェルで試し、直ったら {path} を削除してください。'}
doctor.errors: {en: "{count} internal error(s) in the last {days} days, the latest {error}. Report them with {path}, then delete that file.", ja: "直近 {days} 日間に内部エラーが {count} 件あります（最新: {error}）。{path} を添えて報告し、そのファイルを削除してください。"}
