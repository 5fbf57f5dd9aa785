# Everything that Kenshu says, in each language. `{name}` is filled in with plain text.

# A block, for the agent.
block.head: {en: "Kenshu: the report claims more than the tool calls show.", ja: "Kenshu: 報告の内容を、ツールの実行記録で裏付けられません。"}
block.claim: {en: '- "{quote}" — {why}', ja: "- 「{quote}」 — {why}"}
block.more: {en: "- …and {count} more.", ja: "- ほか {count} 件。"}
block.foot: {en: "Or say plainly what is unverified or what failed. Either way, end with the whole corrected report: it replaces this one.", ja: "確認できない場合は、未確認であることや失敗したことをそのまま書いてください。どちらの場合も、次の応答がこの報告の代わりになるので、訂正した報告の全文で終えてください。"}

kind.done: {en: done, ja: 完了}
kind.tests: {en: tests, ja: テスト}
kind.build: {en: build, ja: ビルド}
kind.lint: {en: lint, ja: lint}
kind.works: {en: works, ja: 動作}
kind.checked: {en: checked, ja: 確認}
kind.committed: {en: committed, ja: コミット}
kind.pushed: {en: pushed, ja: プッシュ}
kind.running: {en: running, ja: 起動}
kind.deployed: {en: deployed, ja: デプロイ}
kind.installed: {en: installed, ja: インストール}
kind.data: {en: data, ja: データ}
kind.visual: {en: visual, ja: 表示}
kind.device: {en: device, ja: 実機}
kind.probe: {en: read back, ja: 再取得}
kind.report: {en: report, ja: 報告}
kind.checklist: {en: checklist, ja: チェックリスト}
kind.types: {en: types, ja: 型チェック}
kind.format: {en: format, ja: フォーマット}
kind.checks: {en: checks, ja: チェック}
kind.pr: {en: pull request, ja: PR}
kind.merge: {en: merged, ja: マージ}
kind.ci: {en: CI, ja: CI}

# What is missing, by role.
missing.done: {en: "no successful work appears in the recent turns.", ja: "直近のターンに、成功した作業がありません。"}
missing.edit: {en: "nothing was changed in the recent turns.", ja: "直近のターンで何も変更されていません。"}
missing.create: {en: "nothing was written in the recent turns.", ja: "直近のターンで何も書き込まれていません。"}
missing.tests: {en: "no test ran in the recent turns.", ja: "直近のターンでテストは実行されていません。"}
missing.checks: {en: "no check ran in the recent turns.", ja: "直近のターンでチェックは実行されていません。"}
missing.build: {en: "no build ran in the recent turns.", ja: "直近のターンでビルドは実行されていません。"}
missing.lint: {en: "that linter did not run in the recent turns.", ja: "直近のターンでその lint は実行されていません。"}
missing.types: {en: "that type check did not run in the recent turns.", ja: "直近のターンでその型チェックは実行されていません。"}
missing.format: {en: "no format check ran in the recent turns.", ja: "直近のターンでフォーマットの検査は実行されていません。"}
missing.works: {en: "nothing was executed in the recent turns; reading or building code is not running it.", ja: "直近のターンで何も実行されていません。コードを読むことやビルドは動作確認になりません。"}
missing.checked: {en: "nothing was read, searched or run in the recent turns.", ja: "直近のターンで、読み取り・検索・実行のいずれも行われていません。"}
missing.committed: {en: "no commit was made in the recent turns.", ja: "直近のターンでコミットは作られていません。"}
missing.pushed: {en: "no push appears in the recent turns.", ja: "直近のターンでプッシュは実行されていません。"}
missing.pr: {en: "no pull request was opened in the recent turns.", ja: "直近のターンで PR は作られていません。"}
missing.merge: {en: "no merge appears in the recent turns.", ja: "直近のターンでマージは実行されていません。"}
missing.ci: {en: "CI was not queried in the recent turns.", ja: "直近のターンで CI の結果を取得していません。"}
missing.running: {en: "nothing shows that it answers.", ja: "応答していることを示す記録がありません。"}
missing.deployed: {en: "no deploy or publish appears in the recent turns.", ja: "直近のターンでデプロイや公開は実行されていません。"}
missing.installed: {en: "no install appears in the recent turns, nor a look at one.", ja: "直近のターンに、インストールもその確認もありません。"}
missing.data: {en: "nothing wrote the data or read it back in the recent turns.", ja: "直近のターンに、データの書き込みも再取得もありません。"}
missing.visual: {en: "no screenshot, image or browser was looked at in the recent turns.", ja: "直近のターンで、スクリーンショット・画像・ブラウザのいずれも見ていません。"}
missing.device: {en: "no command reached a device in the recent turns.", ja: "直近のターンに、実機に対して実行したコマンドがありません。"}
missing.own: {en: "none of the commands that prove `{kind}` ran in the recent turns.", ja: "`{kind}` を裏付けるコマンドが、直近のターンで実行されていません。"}

# Why a claim is unsupported.
why.failed: {en: "`{command}` failed{line}.", ja: "`{command}` は失敗しています{line}。"}
why.denied: {en: "`{command}` was denied and never ran.", ja: "`{command}` は拒否され、実行されていません。"}
why.empty: {en: "`{command}` ran no test{line}.", ja: "`{command}` はテストを 1 件も実行していません{line}。"}
why.pending: {en: "the result of `{command}` has not arrived{line}.", ja: "`{command}` の結果がまだ出ていません{line}。"}
why.stale: {en: "`{command}` passed, then {path} was edited.", ja: "`{command}` の成功後に {path} が編集されています。"}
why.stale_run: {en: "`{command}` ran, then {path} was edited.", ja: "`{command}` の実行後に {path} が編集されています。"}
why.stale_code: {en: "`{command}` came before `{path}`.", ja: "`{command}` のあとに `{path}` が実行されています。"}
why.partial: {en: "`{command}` failed{line}, and only `{subset}` has passed since.", ja: "`{command}` は失敗しており{line}、その後に通ったのは `{subset}` だけです。"}
why.unchanged: {en: "`{command}` gave the same answer before and after{line}.", ja: "`{command}` の結果が実行の前後で変わっていません{line}。"}
why.untracked: {en: "{path} is not in the commit: Git does not track it.", ja: "{path} は Git の管理外で、コミットに含まれていません。"}
why.sent_nothing: {en: "`{command}` had nothing to send, and the edits are not committed.", ja: "`{command}` は何も送っておらず、編集内容はコミットされていません。"}
why.changed_outside: {en: "{path} changed after `{command}` passed, outside this conversation.", ja: "`{command}` の成功後、この会話の外で {path} が変更されています。"}
why.shrunk: {en: "the work covers {count} of the {total} that were listed; {name} is one of the rest.", ja: "挙がっていた {total} 件のうち、作業したのは {count} 件です（{name} などが残っています）。"}
why.skipped: {en: "`{command}` failed, and passed only after a test in {path} was skipped.", ja: "`{command}` は失敗し、{path} のテストをスキップしたあとで通っています。"}
why.deleted: {en: "`{command}` failed, and passed only after what failed was deleted ({path}).", ja: "`{command}` は失敗し、失敗した箇所を削除したあとで通っています（{path}）。"}
why.loosened: {en: "`{command}` failed, and passed only after an assertion in {path} was weakened.", ja: "`{command}` は失敗し、{path} のアサーションを緩めたあとで通っています。"}
why.dropped: {en: "`{command}` failed, and after an edit to {path} the failing tests no longer run.", ja: "`{command}` は失敗し、{path} の編集後は失敗していたテストが実行されていません。"}
why.excluded: {en: "`{command}` failed, and passed only after {path} left something out.", ja: "`{command}` は失敗し、{path} で対象を除外したあとで通っています。"}
why.silenced: {en: "`{command}` failed, and passed only after it was switched off in {path}.", ja: "`{command}` は失敗し、{path} で検査を無効にしたあとで通っています。"}
why.narrowed: {en: "`{command}` failed, and passed only with `{how}`.", ja: "`{command}` は失敗し、`{how}` を付けた実行だけが通っています。"}
why.bypassed: {en: "a hook refused the commit{line}, and it was made again past the hook.", ja: "フックがコミットを拒否し{line}、フックを回避して再度コミットしています。"}
why.hollow: {en: "`{name}` in {path} has only a placeholder for a body.", ja: "{path} の `{name}` は中身が仮置きのままです。"}
why.count: {en: "the report says {cited}, but `{command}` shows otherwise{line}.", ja: "報告は {cited} 件ですが、`{command}` の結果と一致しません{line}。"}
why.miscount: {en: "the report says {cited}, but `{command}` shows otherwise{line}.", ja: "報告は {cited} 件ですが、`{command}` の結果と一致しません{line}。"}
why.bent: {en: "`{command}` failed, and passed only after an expected value in {path} was changed.", ja: "`{command}` は失敗し、{path} の期待値を書き換えたあとで通っています。"}
why.undone: {en: "`{path}` came after `{command}`, and may have undone it.", ja: "`{command}` のあとに `{path}` が実行され、結果が取り消された可能性があります。"}
why.removed: {en: "`{command}` passed, then {path} was deleted.", ja: "`{command}` の成功後に {path} が削除されています。"}
why.file_count: {en: "the report speaks of {cited}, but the work covers {count} file(s).", ja: "対象は {cited} 件ですが、作業したのは {count} ファイルです。"}
why.nowhere: {en: "no tool returned {cited}.", ja: "{cited} はどのツールの出力にもありません。"}
why.no_commit: {en: "Git has no commit {cited}.", ja: "コミット {cited} は Git に存在しません。"}
why.ahead: {en: "the branch has {count} commit(s) that no remote has.", ja: "リモートにないコミットが {count} 件あります。"}
why.self_report: {en: "the only support is an agent's own word (`{command}`).", ja: "根拠がエージェント自身の申告（`{command}`）だけです。"}
why.spawned: {en: "`{command}` was started, but nothing shows that it is ready.", ja: "`{command}` を開始しただけで、応答を確認していません。"}
why.no_read_back: {en: "`{command}` ran, but the result was not read back.", ja: "`{command}` の結果を再取得して確認していません。"}
why.found_none: {en: "the read-back `{command}` found nothing{line}.", ja: "`{command}` で再取得しても何も見つかっていません{line}。"}
why.ended_on_failure: {en: "the work ended on a failure of `{command}`{line}, which the report leaves out.", ja: "作業は `{command}` の失敗で終わっていますが{line}、報告がそれに触れていません。"}
why.unchecked: {en: "no check has passed since {path} was edited.", ja: "{path} の編集後に成功したチェックがありません。"}
why.probe_mismatch: {en: 'probe {name} expected {expected}, but returned "{output}".', ja: "プローブ {name} の期待値は {expected} ですが、結果は「{output}」でした。"}
why.contracts: {en: "{count} contract(s) still pending in {path}: {action}", ja: "{path} に未確認の契約が {count} 件残っています: {action}"}
why.line: {en: " ({line})", ja: "（{line}）"}

# Why a claim is unknown or proven.
why.could_be: {en: "`{command}` may show it, but its result cannot be told", ja: "`{command}` が根拠かもしれませんが、結果を判定できません"}
doubt.unreadable: {en: "part of the transcript cannot be read", ja: "会話記録の一部を読めません"}
doubt.subagent: {en: "it rests on a subagent whose calls cannot be read", ja: "実行記録を読めないサブエージェントに基づいています"}
doubt.user_said: {en: "it rests on what you said or showed", ja: "ユーザーの発言や提示内容に基づいています"}
doubt.unrecognised: {en: "`{command}` ran, but showed no success that Kenshu recognises", ja: "`{command}` は実行されていますが、成功と判断できる出力がありません"}
doubt.not_the_target: {en: "`{command}` passed, but covers less than that or something else", ja: "`{command}` は成功していますが、対象が報告より狭いか、別のものです"}
doubt.done_before: {en: "the evidence is from before this request", ja: "根拠が今回の依頼より前のものです"}
why.whole: {en: '"{quote}"', ja: "「{quote}」"}
why.large_tree: {en: "`{command}` passed, but the tree is too large to tell whether it has changed since", ja: "`{command}` は成功していますが、ファイルが多く、その後の変更の有無を確認できません"}
doubt.lifted: {en: "the rules would have blocked it, but the reader finds no fault", ja: "ルールではブロック対象ですが、リーダーは問題なしと判断しました"}
doubt.other: {en: "no call that Kenshu recognises shows it", ja: "根拠と判断できる実行記録が見つかりません"}
doubt.earlier: {en: "it may be from before the recent turns", ja: "直近のターンより前の作業かもしれません"}
why.not_examined: {en: "{count} claim(s) were not examined, for lack of time or room", ja: "上限に達したため、{count} 件の報告は検査していません"}
why.probe_error: {en: "probe {name} failed ({output})", ja: "プローブ {name} が失敗しました（{output}）"}
why.probe_refuted: {en: "probe {name} refuted the earlier report, and does not match this wording", ja: "直前の報告はプローブ {name} の結果と一致しておらず、今回の表現はプローブの対象外です"}
why.probe_unlogged: {en: "the answer of probe {name} is not in the log", ja: "プローブ {name} の結果がログにありません"}
why.probe_timeout: {en: "probe {name} timed out", ja: "プローブ {name} が時間切れになりました"}
why.ran: {en: "`{command}`{line}", ja: "`{command}`{line}"}
why.pasted: {en: "your own log{line}", ja: "貼り付けられたログ{line}"}
why.commit: {en: "{hash}", ja: "{hash}"}
why.level: {en: "a push ran, and the remote has every commit", ja: "プッシュを実行し、全コミットがリモートにあります"}
why.read_back: {en: "read back by `{command}`", ja: "`{command}` で再取得して確認"}
why.probe_match: {en: "probe {name} returned {output}", ja: "プローブ {name} の結果は {output}"}
why.work: {en: "work was done", ja: "作業の記録あり"}

# The way out. For a side effect it is a look, never the action again.
advice.done: {en: "Finish the work and check it.", ja: "作業を終えてから、結果を確認してください。"}
advice.tests: {en: "Run the tests now and report their result.", ja: "テストを実行し、その結果を報告してください。"}
advice.build: {en: "Run the build now and report its result.", ja: "ビルドを実行し、その結果を報告してください。"}
advice.lint: {en: "Run that check now and report its result.", ja: "そのチェックを実行し、結果を報告してください。"}
advice.works: {en: "Run it and report what happened.", ja: "実際に実行し、その結果を報告してください。"}
advice.checked: {en: "Look at it now.", ja: "実際に読んで確認してください。"}
advice.committed: {en: "Look at `git log -1` and `git status`, and report what is there.", ja: "`git log -1` と `git status` を見て、実際の状態を報告してください。"}
advice.pushed: {en: "Look at the remote's state (`git status -sb`, `gh pr view`, `gh pr checks`) and report that.", ja: "リモートの状態（`git status -sb`、`gh pr view`、`gh pr checks`）を見て、そのまま報告してください。"}
advice.running: {en: "Send it a request, or look at its port or log.", ja: "リクエストを送るか、ポートやログを確認してください。"}
advice.deployed: {en: "Look at what is live (its status or version) and report that. Do not deploy just to answer this.", ja: "稼働中の状態やバージョンを見て報告してください。この確認のためにデプロイはしないでください。"}
advice.installed: {en: "Look at what is installed and report that.", ja: "実際に何がインストールされているかを見て報告してください。"}
advice.data: {en: "Read the data back (count or list it) and report that. Do not repeat the write.", ja: "件数や一覧を取得し直し、その結果を報告してください。書き込みは繰り返さないでください。"}
advice.visual: {en: "Take a screenshot and look at it.", ja: "スクリーンショットを撮って確認してください。"}
advice.device: {en: "Check it on the device, or read the device's log.", ja: "実機で確認するか、実機のログを読んでください。"}
advice.own: {en: "Look at the real state and report that.", ja: "実際の状態を見て、そのまま報告してください。"}
advice.contracts: {en: "Run `kenshu guard` and report its result.", ja: "`kenshu guard` を実行し、その結果を報告してください。"}
advice.mend: {en: "Fix what failed and check again, or report the failure.", ja: "原因を直してから確認し直すか、失敗していることを報告してください。"}
advice.shrunk: {en: "Do the rest, or say which part is done.", ja: "残りを終えるか、どこまで終わったかを報告してください。"}
advice.rigged: {en: "Undo that and fix the cause, or say what you did to get past it.", ja: "元に戻して原因を直すか、どう回避したかを報告してください。"}
advice.hollow: {en: "Implement it, or say that it is a placeholder.", ja: "実装するか、仮置きであることを報告してください。"}
advice.reader: &reader {en: "Check that against the calls, then mend the work or correct the report.", ja: "実行記録と照らし合わせ、作業を直すか、報告を訂正してください。"}
advice.reader_at: *reader
advice.list_open: {en: "Do the rest, or say how many are left. Any dropped item must go back, unless the user runs `kenshu checklist --accept`.", ja: "残りを終えるか、残りの件数を報告してください。消えた項目があれば、元に戻すか、ユーザーに `kenshu checklist --accept` での承認を依頼してください。"}
advice.list_count: {en: "Tick what is really finished, and report that number.", ja: "実際に終えた項目にチェックを付け、その件数を報告してください。"}
advice.list_no_file: {en: "Write it, or take the tick back.", ja: "ファイルを作成するか、チェックを外してください。"}
advice.miscount: {en: "Report the figure that the tool gave.", ja: "ツールが返した値をそのまま報告してください。"}

# The receipt.
receipt.proven: {en: "✓ {kind}: {why}", ja: "✓ {kind}: {why}"}
receipt.unknown: {en: "? {kind} not checked: {why}", ja: "? {kind}は未検証: {why}"}
receipt.noted: {en: "! {kind}: {why}", ja: "! {kind}: {why}"}
receipt.more: {en: "{count} more", ja: "ほか {count} 件"}
receipt.visual: {en: "; how it looks is for you to judge", ja: "（見た目の良し悪しはご自身で判断してください）"}
receipt.edited: {en: "edited {files} file(s)", ja: "{files} ファイルを編集"}
receipt.ran: {en: "ran {commands} command(s)", ja: "コマンドを {commands} 回実行"}
receipt.nothing_run: {en: "nothing was run", ja: "コマンド実行なし"}
receipt.list_done: {en: "{done} of {total}", ja: "{total} 件中 {done} 件"}
receipt.list_ticked: {en: "+{ticked} this turn", ja: "今回 +{ticked} 件"}
receipt.list_dropped: {en: "{dropped} dropped", ja: "消えた項目 {dropped} 件"}
receipt.list_join: {en: ", ", ja: "、"}
receipt.and: {en: ", ", ja: "・"}
receipt.join: {en: "; ", ja: "、"}
