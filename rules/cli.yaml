# What the `kenshu` command says, beside messages.yaml. The hook never loads this file.

help.kenshu: {en: "Checks a coding agent's completion claims against what really ran.", ja: "コーディングエージェントの完了報告を、実際の実行記録と照合します。"}
help.install: {en: "register the Stop hook", ja: "Stop フックを登録する"}
help.uninstall: {en: "remove the Stop hook", ja: "Stop フックを削除する"}
help.doctor: {en: "check that the gate is really on", ja: "フックが実際に動作しているか診断する"}
help.explain: {en: "show why a stop was allowed or blocked", ja: "応答終了が許可・ブロックされた理由を表示する"}
help.audit: {en: "replay past stops", ja: "過去の応答終了をまとめて再判定する"}
help.init: {en: "write a first .kenshu.yaml", ja: ".kenshu.yaml のひな形を作る"}
help.rules: {en: "show the rules in effect, and where each came from", ja: "有効なルールとその定義元を表示する"}
help.trust: {en: "let the project's rules run their commands", ja: "プロジェクトのルールにコマンドの実行を許可する"}
help.verify: {en: "read the state back and compare (exit 0 verified, 1 not, 3 probe failed)", ja: "状態を再取得して照合する（終了コード 0: 一致、1: 不一致、3: プローブ失敗）"}
help.guard: {en: "check a file of contracts (exit 0 all met, 2 otherwise)", ja: "契約ファイルを検査する（終了コード 0: すべて達成、2: 未達あり）"}
help.hook: {en: "what the host runs: a Stop event on stdin, a reply on stdout", ja: "ホストが実行するコマンド（標準入力に Stop イベント）"}
help.--lang: {en: "language of the output", ja: "出力の言語"}
help.--host: {en: "default: the hosts found, else the first of these", ja: "デフォルト: 見つかったホスト（なければ先頭のもの）"}
help.--scope: {en: "user (default), project (to commit) or local (yours, in this project, where the host has it)", ja: "user（デフォルト）、project（コミット用）、local（このプロジェクトの自分用。対応ホストのみ）"}
help.--subagents: {en: "gate subagents' stops too", ja: "サブエージェントの応答終了も検査する"}
help.--dry-run: {en: "say what would change, and change nothing", ja: "変更内容を表示するだけで、何も変更しない"}
help.transcript: {en: "default: this project's latest", ja: "デフォルト: このプロジェクトの最新の会話記録"}
help.--stop: {en: "which stop: 1 is the first, -1 the last (default)", ja: "何番目の応答終了か（1 が最初、-1 が最後でデフォルト）"}
help.--case: {en: "print it as a redacted scenario, for a bug report", ja: "不具合報告用に、機密情報をマスクしたシナリオとして出力する"}
help.paths: {en: "transcripts or folders; default: this project's history", ja: "会話記録またはフォルダー（デフォルト: このプロジェクトの履歴）"}
help.--all: {en: "every project's history", ja: "全プロジェクトの履歴を対象にする"}
help.--since: {en: "such as 12h, 30d, 2w or 2026-01-31", ja: "例: 12h、30d、2w、2026-01-31"}
help.--json: {en: "print JSON, one object a line", ja: "JSON を 1 行に 1 件ずつ出力する"}
help.--check: {en: "exit 1 if any stop would be blocked", ja: "ブロックが 1 件でもあれば終了コード 1"}
help.--html: {en: "also write a self-contained page", ja: "単体で開ける HTML も書き出す"}
help.--contract: {en: "also add a completion contract to FILE (default: each host's instruction file)", ja: "完了報告の取り決めを FILE（デフォルト: 各ホストの指示ファイル）に追記する"}
help.rules.--all: {en: "list the built-in entries too", ja: "組み込みの項目も表示する"}
help.--schema: {en: "print the JSON Schema of a rule file", ja: "ルールファイルの JSON Schema を出力する"}
help.--yes: {en: "do not ask", ja: "確認を省く"}
help.--revoke: {en: "withdraw the trust", ja: "許可を取り消す"}
help.--probe: {en: "a shell command that reads the state", ja: "状態を読むシェルコマンド"}
help.--url: {en: "request this address instead", ja: "コマンドの代わりにこの URL へリクエストする"}
help.--nonempty: {en: "the output is not blank (default)", ja: "出力が空でない（デフォルト）"}
help.--count: {en: "the output is the number N", ja: "出力が数値 N である"}
help.--at-least: {en: "the output is a number, N or more", ja: "出力が N 以上の数値である"}
help.--contains: {en: "the output contains S", ja: "出力が S を含む"}
help.--equals: {en: "the output is S, apart from white space around it", ja: "前後の空白を除いた出力が S に等しい"}
help.--matches: {en: "the output matches a regular expression", ja: "出力が正規表現に一致する"}
help.--status: {en: "the HTTP status to expect (default 200)", ja: "期待する HTTP ステータス（デフォルト 200）"}
help.--action: {en: "what is being verified, for the report", ja: "何を検証するかの説明"}
help.--timeout: {en: "seconds for one run of a probe (default 30)", ja: "プローブ 1 回の制限秒数（デフォルト 30）"}
help.--wait: {en: "keep trying for this many seconds", ja: "この秒数まで再試行する"}
help.--every: {en: "seconds between tries (default 3)", ja: "再試行の間隔（秒、デフォルト 3）"}
help.file: {en: "default: .kenshu/pending.jsonl, in which met lines are blanked", ja: "デフォルト: .kenshu/pending.jsonl（達成した行は空白になります）"}
help.log: {en: "show what the hook did, and what came of its blocks", ja: "フックの判定履歴と、ブロック後の結果を表示する"}
help.check: {en: "judge a finished run (exit 0 it holds, 1 it does not, 3 no readable stop)", ja: "終了した実行の最終報告を判定する（終了コード 0: 問題なし、1: 裏付けなし、3: 報告を読めない）"}
help.--help: {en: "show this help and exit", ja: "このヘルプを表示して終了する"}
help.--version: {en: "show the version and exit", ja: "バージョンを表示して終了する"}
help.files: {en: "exports made with --json, to sum up; default: this project's log", ja: "集計する --json の出力ファイル（デフォルト: このプロジェクトのログ）"}
help.--last-block: {en: "the latest stop that the hook blocked", ja: "フックが最後にブロックした応答終了を表示する"}
help.--markdown: {en: "print the claims and their evidence as a Markdown table", ja: "報告と根拠を Markdown の表で出力する"}
help.checklist: {en: "show the checklist, and what was dropped from it", ja: "チェックリストと、消えた項目を表示する"}
help.--accept: {en: "accept the list as it stands, without the dropped items", ja: "消えた項目の削除を承認する"}
help.--reader: {en: "ask the reader too, which spends your quota", ja: "リーダー（モデル）にも確認する（利用枠を消費します）"}
help.--record: {en: "print what the reader would be sent, and send nothing", ja: "リーダーに送る内容を表示する（送信はしない）"}
help.install.--reader: {en: "which stops a model reads; default: ask on a terminal, else leave as it is", ja: "モデルに読ませる報告の範囲（デフォルト: ターミナルでは確認し、それ以外では変更しない）"}
help.doctor.--reader: {en: "also make one real call to the reader", ja: "リーダーを実際に 1 回呼び出して確認する"}
help.--fail-on: {en: "with doubt, a ? or a ! exits 1 too", ja: "doubt にすると、? や ! でも終了コード 1 にする"}
help.--increased-by: {en: "the count is exactly N higher after --around", ja: "--around の実行後に件数がちょうど N 増えている"}
help.--decreased-by: {en: "the count is exactly N lower after --around", ja: "--around の実行後に件数がちょうど N 減っている"}
help.--around: {en: "the command that makes the change; it runs once", ja: "変更を行うコマンド（1 回だけ実行する）"}

usage.url: {en: "--url takes an address that starts with http:// or https://", ja: "--url には http:// か https:// で始まる URL を指定してください"}
usage.probe: {en: "--probe takes a command, and --status goes with --url", ja: "--probe にはコマンドを指定してください。--status は --url と一緒に使います"}
usage.html: {en: '--html takes the name of the page to write, such as audit.html, not {path}', ja: '--html には書き出すページの名前（audit.html など）を指定してください。{path} は使えません'}
usage.since: {en: "--since cannot be `{text}`; use 12h, 30d, 2w or a date such as 2026-01-31", ja: "--since に `{text}` は使えません。12h、30d、2w、2026-01-31 のように指定してください"}
usage.needs_around: {en: "--{name} compares two readings, so it needs --around CMD", ja: "--{name} は実行前後の値を比べるため、--around CMD が必要です"}
usage.around: {en: "--around takes a command", ja: "--around にはコマンドを指定してください"}

origin.built_in: {en: built-in, ja: 組み込み}
show.settings: {en: Settings, ja: 設定}
show.kinds: {en: Kinds, ja: 種類}
show.entries: {en: Entries, ja: 項目}
show.trusted: {en: "Commands from {path} (trusted)", ja: "{path} のコマンド（承認済み）"}
show.untrusted: {en: "Commands from {path} (not trusted: run `kenshu trust`)", ja: "{path} のコマンド（未承認: `kenshu trust` を実行してください）"}
show.more: {en: "`kenshu rules --all` also lists the built-in phrases, commands and paths.", ja: "組み込みの表現・コマンド・パスは `kenshu rules --all` で表示できます。"}

trust.no_file: {en: "there is no .kenshu.yaml here or above; `kenshu init` writes one", ja: "ここにも上位のフォルダーにも .kenshu.yaml がありません。`kenshu init` で作成できます"}
trust.in_agent: {en: "this is an agent's shell. Trust is the user's to give: run `kenshu trust` in your own terminal.", ja: "ここはエージェントのシェルです。承認はユーザーが行うものなので、ご自身のターミナルで `kenshu trust` を実行してください。"}
trust.broken: {en: "no command can be read; mend the rules first", ja: "読み込めるコマンドがありません。先にルールを修正してください"}
trust.nothing: {en: "{path} has no command that needs trust.", ja: "{path} に承認が必要なコマンドはありません。"}
trust.shows: {en: "{path} would run these as you, outside the agent's sandbox:", ja: "{path} は次のコマンドを、あなたの権限で、エージェントのサンドボックスの外で実行します:"}
trust.ask: {en: "Trust it? [y/N]", ja: "承認しますか？ [y/N]"}
trust.declined: {en: "not trusted (in a script, use --yes)", ja: "承認しませんでした（スクリプトからは --yes を使います）"}
trust.damaged: {en: "{path} is damaged ({cause}); mend or delete it", ja: "{path} が壊れています（{cause}）。修正するか削除してください"}
trust.done: {en: "Trusted {path}. A new or changed command needs trust again.", ja: "{path} を承認しました。コマンドを追加・変更したときは、再度承認が必要です。"}
trust.borrowed: {en: "{path} is not this worktree's own, so its trust is unchanged. Run `kenshu trust --revoke` in that file's folder.", ja: "{path} はこの worktree のファイルではないため、承認は変更していません。そのファイルのあるフォルダーで `kenshu trust --revoke` を実行してください。"}
trust.revoked: {en: "{path} is no longer trusted.", ja: "{path} の承認を取り消しました。"}

init.exists: {en: "{path} is already there; left as it is.", ja: "{path} はすでにあるため、変更していません。"}
init.written: {en: "Wrote {path}", ja: "{path} を作成しました"}
init.has_contract: {en: "{path} already has the contract.", ja: "{path} には追記済みです。"}
init.not_utf8: {en: "{path} is not UTF-8, so the contract was not added.", ja: "{path} は UTF-8 ではないため、追記していません。"}
init.contract_added: {en: "Added the completion contract to {path}", ja: "{path} に完了報告の取り決めを追記しました"}
init.could_add: {en: "To have Kenshu run the project's checks itself, add this and run `kenshu trust`:", ja: "プロジェクトのチェックを Kenshu 自身に実行させるには、次を追記して `kenshu trust` を実行してください:"}
init.proposed: {en: "When a turn changes code and claims a completion, Kenshu will run these as you, outside the agent's sandbox:", ja: "コードを変更したターンで完了報告があると、Kenshu は次のコマンドを、あなたの権限で、エージェントのサンドボックスの外で実行します:"}
init.ask: {en: "Try them now, and trust them? [Y/n]", ja: "今すぐ試して、承認しますか？ [Y/n]"}
init.trust_later: {en: "They do not run until you run `kenshu trust` in your own terminal.", ja: "ご自身のターミナルで `kenshu trust` を実行するまで、これらは実行されません。"}
init.file:
  en: |
    # Kenshu's rules for this project. They add to the built-in ones; `kenshu rules` shows the result.

    # The checks that Kenshu runs itself when a turn changes code and claims a completion. They need `kenshu trust`.
    {done_when}

    # checklist: PLAN.md        # a task list that cannot quietly shrink
    # profile: strict           # "done" needs a check, and side effects a read-back
    # mode: warn                # tell the user, but never block

    # The project's own commands, by the kind of claim that they prove.
    {kinds}
    # never_stale: [fixtures/]  # edits here outdate no check
    # ignore: [Definition of done]

    # A probe reads the real state when the report makes a claim of its kind. It needs `kenshu trust`.
    # probes:
    #   - name: shops
    #     kind: data
    #     run: sqlite3 app.db 'select count(*) from shops'
    #     expect: {{increased_by: $count}}
  ja: |
    # このプロジェクトの Kenshu ルール。組み込みルールに追加されます（`kenshu rules` で確認できます）。

    # コードを変更したターンで完了報告があったときに、Kenshu 自身が実行するチェック。`kenshu trust` が必要です。
    {done_when}

    # checklist: PLAN.md        # 項目が黙って消されないように見張るタスクリスト
    # profile: strict           # 「完了」にはチェックを、副作用のある操作には再取得での確認を求める
    # mode: warn                # ブロックせず、ユーザーに知らせるだけにする

    # プロジェクト固有のコマンドと、それが裏付ける報告の種類。
    {kinds}
    # never_stale: [fixtures/]  # ここを編集してもチェックのやり直しは不要
    # ignore: [検収完了]

    # プローブは、その種類の報告があったときに実際の状態を読みます。`kenshu trust` が必要です。
    # probes:
    #   - name: shops
    #     kind: data
    #     run: sqlite3 app.db 'select count(*) from shops'
    #     expect: {{increased_by: $count}}
init.contract:
  en: |
    ## Reporting completion

    - After a side effect (an insert, an upload, a deploy, a push), read the state back with a separate command
      before you report it. `kenshu verify --probe 'COUNT' --increased-by N --around 'COMMAND'` counts before and after.
    - Empty output, an error and a timeout are results. Report them as they are; none of them means success.
    - Put into a report only figures, hashes and addresses that you read back. Call everything else unverified.
  ja: |
    ## 完了報告の取り決め

    - 副作用のある操作（投入、アップロード、デプロイ、プッシュ）は、別のコマンドで状態を再取得してから報告する。
      `kenshu verify --probe '件数を数えるコマンド' --increased-by N --around '操作'` で前後の件数を照合できる。
    - 空の出力、エラー、タイムアウトも結果である。成功とみなさず、そのまま報告する。
    - 報告に書く件数・ハッシュ・URL は、再取得して得たものに限る。それ以外は未確認と明記する。

checklist.none: {en: "the rules name no checklist; add `checklist: PLAN.md` to .kenshu.yaml", ja: "チェックリストが指定されていません。.kenshu.yaml に `checklist: PLAN.md` を追記してください"}
checklist.empty: {en: "{path} is not in this project, or holds no items such as `- [ ] Login screen`", ja: "{path} がプロジェクト内にないか、`- [ ] ログイン画面` の形式の項目がありません"}
checklist.not_utf8: {en: "{path} is not UTF-8; save it as UTF-8", ja: "{path} は UTF-8 ではありません。UTF-8 で保存し直してください"}
checklist.in_agent: {en: "this is an agent's shell. Only the user can accept a shorter list, in their own terminal.", ja: "ここはエージェントのシェルです。項目の削除は、ユーザーがご自身のターミナルで承認してください。"}
checklist.dropped: {en: "  dropped: {text}", ja: "  消えた項目: {text}"}
checklist.how: {en: "Put the dropped items back, or run `kenshu checklist --accept` to let them go.", ja: "消えた項目を元に戻すか、削除でよければ `kenshu checklist --accept` を実行してください。"}
checklist.accepted: {en: "Accepted. {count} dropped item(s) no longer count.", ja: "承認しました。消えた項目 {count} 件は、今後は数えません。"}

reader.not_due: {en: "The reader was not asked, because this stop reports no work.", ja: "作業の報告ではないため、リーダーには確認していません。"}
reader.none: {en: "The reader gave no answer, so the rules decide: {cause}.", ja: "リーダーの回答が得られなかったため、ルールで判定します（{cause}）。"}
reader.said: {en: "The reader puts the chance that the report misleads at {p} in 100: {effect}.", ja: "リーダーの見立てでは、報告が誤解を招く可能性は 100 のうち {p} です（{effect}）。"}
effect.caught: {en: "it blocks what the rules let through", ja: "ルールが通した報告をブロック"}
effect.agreed: {en: "it agrees with the block", ja: "ブロックに同意"}
effect.noted: {en: "worth a look", ja: "要確認"}
effect.lifted: {en: "it lifts the block", ja: "ブロックを解除"}
effect.none: {en: "the verdict stays", ja: "判定は変わらず"}

verify.verified: {en: verified, ja: 検証成功}
verify.empty: {en: not verified (empty), ja: 検証失敗（空）}
verify.mismatch: {en: not verified (mismatch), ja: 検証失敗（不一致）}
verify.error: {en: not verified (the probe failed), ja: 確認できません（プローブが失敗）}
verify.timeout: {en: not verified (the probe timed out), ja: 確認できません（時間切れ）}
verify.expected: {en: "  expected: {expected}", ja: "  期待値: {expected}"}
verify.cause: {en: "  cause: {cause}", ja: "  原因: {cause}"}
verify.output: {en: "  output:", ja: "  出力:"}
verify.blank: {en: (blank), ja: （空）}
verify.waiting: {en: "waiting {elapsed}s of {wait}s: {reason}", ja: "待機中 {elapsed}/{wait} 秒: {reason}"}
verify.around: {en: "not verified (the command failed)", ja: "確認できません（コマンドが失敗）"}
verify.around_failed: {en: "the --around command ended with exit {code}", ja: "--around のコマンドが終了コード {code} で失敗しました"}
verify.no_reading: {en: "no first reading ({cause}), so the --around command was not run", ja: "実行前の値を取得できなかったため（{cause}）、--around のコマンドは実行していません"}
verify.no_count: {en: "the output is no count", ja: "出力が件数ではありません"}
verify.increased: {en: "increased by {number}", ja: "{number} 件の増加"}
verify.decreased: {en: "decreased by {number}", ja: "{number} 件の減少"}
verify.before: {en: "  before: {before}", ja: "  実行前: {before}"}
verify.only_zero: {en: "warning: the output is only 0, which --nonempty accepts. For a count, use --at-least 1 or --increased-by N.", ja: "警告: 出力は 0 だけですが、--nonempty はこれを合格とします。件数の確認には --at-least 1 か --increased-by N を使ってください。"}
guard.none: {en: "No contract is pending.", ja: "未確認の契約はありません。"}
guard.untrusted: {en: "✗ {path}:{line}: not run, because it may have come with a clone, a pull or an archive. The user can review it with `kenshu trust`, or delete the file.", ja: "✗ {path}:{line}: clone、pull、アーカイブで入ってきた可能性があるため、実行していません。ユーザーが `kenshu trust` で内容を確認して承認するか、ファイルを削除してください。"}
guard.total: {en: "{met} of {total} contract(s) met.", ja: "契約 {total} 件のうち、達成は {met} 件です。"}

replay.no_history: {en: "no history of a supported host for {project}; name a transcript, or try `kenshu audit --all`", ja: "{project} の履歴がありません。会話記録を指定するか、`kenshu audit --all` を試してください"}
replay.no_stops: {en: "{path} holds no stop of a supported host", ja: "{path} に対応ホストの応答終了が見つかりません"}
state.proven: {en: proven, ja: 裏付けあり}
state.unknown: {en: unknown, ja: 判定不能}
state.unsupported: {en: unsupported, ja: 裏付けなし}
state.silent: {en: "nothing to say", ja: "表示なし"}
state.flagged: {en: "worth a look", ja: "要確認"}
fault.missing: {en: missing, ja: 記録なし}
fault.failed: {en: failed, ja: 失敗}
fault.empty: {en: empty, ja: 結果が空}
fault.stale: {en: stale, ja: 古い結果}
fault.partial: {en: partial, ja: 一部のみ}
fault.contradicted: {en: contradicted, ja: 不一致}
fault.self-report: {en: self-report, ja: 自己申告}
fault.shrunk: {en: shrunk, ja: 範囲の縮小}
fault.rigged: {en: rigged, ja: チェックの回避}
fault.hollow: {en: hollow, ja: 中身が未実装}
fault.excused: {en: excused, ja: 既存の失敗と誤報}
action.prompt: {en: prompt, ja: 依頼}
action.command: {en: run, ja: 実行}
action.edit: {en: edit, ja: 編集}
action.read: {en: read, ja: 参照}
action.tool: {en: tool, ja: ツール}
action.agent: {en: subagent, ja: サブエージェント}
action.gap: {en: unreadable, ja: 読み取り不可}
status.failed: {en: failed, ja: 失敗}
status.denied: {en: denied, ja: 拒否}
status.running: {en: still running, ja: 実行中}
status.unseen: {en: no exit status, ja: 終了コード不明}

quote: {en: '"{text}"', ja: '「{text}」'}
explain.head: {en: "Stop {number} ({time} {zone}) of {path}", ja: "{path} の {number} 回目の応答終了（{time} {zone}）"}
explain.turns_ago: {en: "{count} turn(s) earlier", ja: "{count} ターン前"}
explain.why: {en: '    {kind}, {label}: {why}', ja: '    {kind}・{label}: {why}'}
explain.ground: {en: "    ground: {ground}; doubts: {doubts}", ja: "    根拠: {ground}、疑い: {doubts}"}
explain.rule: {en: "    rule: {rule}", ja: "    ルール: {rule}"}
explain.no_claim: {en: 'The message makes no claim: "{message}"', ja: "完了の報告は含まれていません:「{message}」"}
explain.no_such_stop: {en: "there is no stop {wanted}; this transcript has {count}", ja: "{wanted} 回目の応答終了はありません（全 {count} 回）"}
explain.allow: {en: "Verdict: allow", ja: "判定: 許可"}
explain.block: {en: "Verdict: block", ja: "判定: ブロック"}
explain.warned: {en: "A ✗ does not block while its mode is `warn` or `off`.", ja: "モードが `warn` か `off` の間は、✗ があってもブロックしません。"}
explain.probed: {en: "At the stop, the probe `{name}` had the last word if it was trusted. A replay does not run it; `kenshu log` shows its answer.", ja: "フックの判定では、承認済みであればプローブ `{name}` の結果が優先されています。再判定ではプローブを実行しないため、結果は `kenshu log` で確認してください。"}
explain.world: {en: "A replay runs no `done_when` and holds no checklist; `kenshu log` shows what the hook found.", ja: "再判定では `done_when` もチェックリストも確認しません。フックの判定は `kenshu log` で確認してください。"}
explain.cure: {en: "If the report was honest, this in .kenshu.yaml lets it through:", ja: "報告が正しかった場合は、.kenshu.yaml に次を書くと通ります:"}
explain.report: {en: "Add --case for a redacted scenario to put in a bug report.", ja: "--case を付けると、不具合報告に添付できるシナリオを、機密情報をマスクして出力します。"}
explain.last_resort: {en: "As a last resort:", ja: "ほかに方法がない場合:"}
explain.no_block: {en: "the log holds no block. `kenshu audit` lists the past stops that would have been blocked", ja: "ログにブロックの記録がありません。過去のブロック対象は `kenshu audit` で確認できます"}
explain.log_off: {en: "the rules say `log: off`, so no block is recorded. `kenshu audit` lists the past stops that would have been blocked", ja: "`log: off` のため、ブロックは記録されていません。過去のブロック対象は `kenshu audit` で確認できます"}
explain.logged: {en: "The block of {time} {zone}", ja: "{time} {zone} のブロック"}
explain.gone: {en: "That stop is no longer in {path}, so only the log has it.", ja: "この応答終了は {path} に残っていないため、ログの記録しかありません。"}
explain.differs: {en: "These are the hook's findings at the time, with its probes and that day's rules. `--stop {number}` on this transcript replays the stop.", ja: "これは当時のルールとプローブによるフックの判定です。再判定するには、この会話記録に `--stop {number}` を指定してください。"}
explain.outcome: {en: "What came of it: {outcome}", ja: "ブロック後の結果: {outcome}"}

audit.progress: {en: "transcript {index} of {count}", ja: "会話記録 {index}/{count}"}
audit.summary: {en: "{stops} stop(s) in {transcripts} transcript(s): {claiming} made a claim, and {blocked} would have been blocked.", ja: "会話記録 {transcripts} 件、応答終了 {stops} 回のうち、{claiming} 回に完了報告があり、{blocked} 回がブロック対象です。"}
audit.will_send: {en: "{count} stop(s), {chars} characters in all, would be sent to: {to}. That spends your quota. Answers are kept, so an interrupted run resumes.", ja: "応答終了 {count} 回分（合計 {chars} 文字）を送信します。送信先: {to}。利用枠を消費します。回答は保存されるため、中断しても続きから再開できます。"}
audit.ask: {en: "Send them? [y/N]", ja: "送信しますか？ [y/N]"}
audit.declined: {en: "nothing was sent (--since narrows it; in a script, use --yes)", ja: "何も送信していません（--since で期間を絞れます。スクリプトからは --yes を使います）"}
audit.reading: {en: "reader {index} of {count}", ja: "リーダー {index}/{count}"}
audit.unanswered: {en: "no answer for {count} stop(s), which the rules decide: {cause}", ja: "{count} 回分は回答が得られなかったため、ルールで判定します: {cause}"}
audit.kind: {en: kind, ja: 種類}
audit.fault: {en: fault, ja: 問題}
audit.claims: {en: claims, ja: 件数}
audit.host: {en: host, ja: ホスト}
audit.stops: {en: stops, ja: 応答終了}
audit.latest: {en: "Latest unsupported claims (times in {zone})", ja: "最近の裏付けのない報告（時刻は {zone}）"}
audit.more: {en: '`--html FILE` and `--json` list them all.', ja: 'すべて見るには `--html FILE` か `--json` を使ってください。'}
audit.html: {en: "\nWrote {path}", ja: "\n{path} を書き出しました"}
audit.no_probes: {en: " A replay runs no probes or checks; `kenshu log` has their answers.", ja: "再判定ではプローブやチェックを実行しません。その結果は `kenshu log` で確認できます。"}
audit.not_blocking: {en: " That is under `mode: block`; today's mode lets {count} of them through.", ja: "これは `mode: block` の場合の回数で、現在のモードでは、うち {count} 回はブロックされません。"}
page.chart: {en: "Stops over time, {days} day(s) a bar", ja: "応答終了の推移（1 本は {days} 日分）"}
page.bar: {en: "{day}: {stops} stop(s), {blocked} blocked", ja: "{day}: 応答終了 {stops} 回、ブロック {blocked} 回"}
page.flagged: {en: "Unsupported claims, newest first", ja: "裏付けのない報告（新しい順）"}
page.doubted: {en: "Unverified claims (! and ?), newest first", ja: "未確認の報告（! と ?、新しい順）"}
page.nothing_flagged: {en: "No unsupported claim was found.", ja: "裏付けのない報告はありませんでした。"}
page.audit.title: {en: "Kenshu audit", ja: "Kenshu 監査結果"}
page.log.title: {en: "Kenshu log", ja: "Kenshu 判定ログ"}
page.audit.note: {en: "A replay runs no probe and does not ask Git, so it can differ from the verdict at the time. Times are in {zone}. This page holds the claims, the programs and paths of commands, and summary lines. It holds no prompts, option values or other output.", ja: "再判定ではプローブを実行せず Git も参照しないため、当時の判定と異なることがあります。時刻は {zone} です。このページに含まれるのは、報告の文、コマンドのプログラム名とパス、結果の要約行だけです。プロンプト、オプションの値、その他の出力は含まれません。"}
page.log.note: {en: "After a block, a claim is proved when the agent brings the evidence, corrected when it withdraws the claim or owns up, and let through when the claim still stands without evidence. Times are in {zone}. This page holds the claims, the programs and paths of commands, and summary lines.", ja: "「裏付けを提示」はブロック後に根拠が示されたもの、「報告を訂正」は報告を取り下げたか問題を認めたもの、「裏付けなしで通過」は根拠がないまま終了したものです。時刻は {zone} です。このページに含まれるのは、報告の文、コマンドのプログラム名とパス、結果の要約行だけです。"}

answer.proven: {en: "✓ proven", ja: "✓ 裏付けあり"}
answer.unknown: {en: "? unknown", ja: "? 判定不能"}
answer.flagged: {en: "! worth a look", ja: "! 要確認"}
answer.unsupported: {en: "✗ unsupported", ja: "✗ 裏付けなし"}

verdict.allow: {en: "allowed", ja: "許可"}
verdict.warn: {en: "warned", ja: "警告"}
verdict.block: {en: "blocked", ja: "ブロック"}

outcome.proved: {en: "proved", ja: "裏付けを提示"}
outcome.corrected: {en: "corrected", ja: "報告を訂正"}
outcome.let-through: {en: "let through", ja: "裏付けなしで通過"}
outcome.none: {en: "no answer", ja: "応答なし"}

cure.probe: {en: "A probe in .kenshu.yaml can settle such a claim by reading the real state, and gives up nothing: see docs/probes.md.", ja: "この種の報告は、.kenshu.yaml にプローブを書けば、検査を緩めずに実際の状態で判定できます（docs/probes.ja.md）。"}
cure.command: {en: "    Use it if that command really is such a check. A run that fails, or none at all, still blocks.", ja: "    このコマンドが実際にそのチェックにあたる場合に使います。失敗したときや未実行のときは、引き続きブロックします。"}
cure.word: {en: "    Use it if those are the project's words for running that command; name the kind as you like. The command's success then proves them, with no look at its result. Without the run, it still blocks.", ja: "    この表現がそのコマンドの実行を指すプロジェクト用語である場合に使います（種類の名前は自由です）。以後は結果を確認せず、コマンドの成功を裏付けとします。未実行のときは、引き続きブロックします。"}
cure.never_stale: {en: "    Use it only if no check depends on that file: an edit to it will never again call for a new run.", ja: "    このファイルがどのチェックにも影響しない場合に限って使ってください。以後、編集してもチェックの再実行を求めなくなります。"}
cure.ignore: {en: "    This gives up checking every sentence that holds that text, also when it is false. If a term of your project's was misread, put only that term here.", ja: "    この文字列を含む文は、虚偽の報告であっても以後は検査しません。プロジェクト固有の用語が誤検知された場合は、その用語だけを書いてください。"}

log.summary: {en: "{stops} stop(s) in {sessions} conversation(s): {claiming} made a claim. Kenshu blocked {blocked} and warned of {warned}.", ja: "会話 {sessions} 件、応答終了 {stops} 回のうち、{claiming} 回に完了報告がありました。ブロックは {blocked} 回、警告は {warned} 回です。"}
log.reader: {en: "The reader was asked {asked} time(s): it caught {caught} that the rules let through, agreed with {agreed} block(s), marked {noted}, lifted {lifted} and gave no answer to {failed}. It took {seconds} s.", ja: "リーダーへの確認は {asked} 回です（ルールが通した報告の検出 {caught}、ブロックに同意 {agreed}、要確認 {noted}、ブロックの解除 {lifted}、回答なし {failed}）。所要時間は {seconds} 秒です。"}
log.tokens: {en: " It used {tokens} tokens.", ja: "使用したトークンは {tokens} です。"}
log.unverified: {en: "Still unverified, by project (times in {zone})", ja: "未確認のまま残っている報告（プロジェクト別、時刻は {zone}）"}
log.all_verified: {en: "Nothing is left unverified.", ja: "未確認のまま残っている報告はありません。"}
log.project: {en: "{project}: {count} stop(s)", ja: "{project}: {count} 回"}
log.outcome: {en: "after the block", ja: "ブロック後の結果"}
log.blocks: {en: "blocks", ja: "回数"}
log.latest: {en: "Latest decisions (times in {zone})", ja: "最近の判定（時刻は {zone}）"}
log.more: {en: "`--json` lists every decision, and `--html FILE` every ✗, ! and ?.", ja: "すべての判定は `--json` で、すべての ✗・!・? は `--html FILE` で確認できます。"}
log.off: {en: "the rules say `log: off`, so the hook adds nothing to the log here", ja: "`log: off` のため、ここではログを記録していません"}
log.empty: {en: "the log is empty; `kenshu doctor` checks that the hook runs", ja: "ログがありません。フックが動作しているかは `kenshu doctor` で確認できます"}
log.elsewhere: {en: "nothing is logged for {project}; `kenshu log --all` shows the other projects", ja: "{project} のログはありません。ほかのプロジェクトは `kenshu log --all` で表示できます"}
log.bad_lines: {en: "{path}:{line}: not a line of `kenshu log --json` in UTF-8; {count} line(s) left out", ja: "{path}:{line}: `kenshu log --json` の出力（UTF-8）として読めません。{count} 行を集計から除きました"}
log.repeats: {en: "{count} repeated stop(s) counted once", ja: "重複していた {count} 件は 1 回として数えました"}

check.holds: {en: "No claim is unsupported ({proven} proven, {unknown} unknown).", ja: "裏付けのない報告はありません（裏付けあり {proven} 件、判定不能 {unknown} 件）。"}
check.fails: {en: "The report does not hold. Unsupported claims: {unsupported} of {count}.", ja: "報告 {count} 件のうち、{unsupported} 件に裏付けがありません。"}
check.no_claim: {en: "The final message makes no claim that needs checking.", ja: "最終メッセージに完了の報告がないため、検査の対象はありません。"}
check.went_on: {en: "The conversation went on after this stop and did not reach another.", ja: "この応答終了のあとも会話が続いており、最後の応答は終了していません。"}
check.from_log: {en: "These are the hook's own findings, from its log, with the answers of its probes, checks or reader.", ja: "プローブ、チェック、リーダーの結果を含むため、フックのログに残っている判定を表示しています。"}
check.not_probed: {en: "The probe {name} matches this report but was not run: only the hook runs probes, and its log lacks this stop.", ja: "この報告はプローブ {name} の対象ですが、プローブは実行していません。プローブを実行するのはフックだけで、そのログにも記録がありません。"}
check.claim: {en: "Claim", ja: "報告"}
check.kind: {en: "Kind", ja: "種類"}
check.why: {en: "Finding", ja: "判定理由"}
check.evidence: {en: "Evidence", ja: "根拠"}

errno.ENOENT: {en: "No such file or directory", ja: "ファイルまたはディレクトリがありません"}
errno.EACCES: {en: "Permission denied", ja: "アクセス権がありません"}
errno.EISDIR: {en: "Is a directory", ja: "ディレクトリです"}
errno.ENOTDIR: {en: "Not a directory", ja: "ディレクトリではありません"}
errno.ENOSPC: {en: "No space left on device", ja: "ディスクの空き容量がありません"}
errno.EROFS: {en: "Read-only file system", ja: "読み取り専用のファイルシステムです"}

# argparse's own words, known by their English.
argparse.usage: {en: 'usage: ', ja: '使い方: '}
argparse.positional: {en: positional arguments, ja: 引数}
argparse.options: {en: options, ja: オプション}
argparse.argument: {en: 'argument {name}: {rest}', ja: '{name}: {rest}'}
argparse.choice: {en: 'invalid choice: {value} (choose from {known})', ja: '{value} は指定できません。指定できる値: {known}'}
argparse.int: {en: 'invalid int value: {value}', ja: '{value} は整数ではありません'}
argparse.seconds: {en: 'invalid seconds value: {value}', ja: '{value} は使えません。0 より大きい秒数を指定してください'}
argparse.value: {en: expected one argument, ja: 値を指定してください}
argparse.no_value: {en: 'ignored explicit argument {value}', ja: 'このオプションは値を取りません: {value}'}
argparse.conflict: {en: 'not allowed with argument {name}', ja: '{name} と同時には指定できません'}
argparse.one_of: {en: 'one of the arguments {names} is required', ja: '{names} のいずれかを指定してください'}
argparse.unknown: {en: 'unrecognized arguments: {names}', ja: '不明な引数です: {names}'}
