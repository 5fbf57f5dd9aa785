# What the `kenshu` command says, beside messages.yaml. The hook never loads this file.

help.kenshu: {en: "Checks a coding agent's completion claims against what really ran.", ja: "コーディングエージェントの完了報告を、実際の実行記録と照合します。"}
help.install: {en: "register the Stop hook", ja: "Stop フックを登録する"}
help.uninstall: {en: "remove the Stop hook", ja: "Stop フックを外す"}
help.doctor: {en: "check that the gate is really on", ja: "ゲートが実際に働いているか点検する"}
help.explain: {en: "show why a stop was allowed or blocked", ja: "停止が許可・ブロックされた理由を表示する"}
help.audit: {en: "replay past stops", ja: "過去の停止をまとめて再判定する"}
help.init: {en: "write a first .kenshu.yaml", ja: ".kenshu.yaml のひな形を作る"}
help.rules: {en: "show the rules in effect, and where each came from", ja: "有効なルールとその出どころを表示する"}
help.trust: {en: "let the project's rules run their commands", ja: "プロジェクトのルールにコマンドの実行を許可する"}
help.verify: {en: "read the state back and compare (exit 0 verified, 1 not, 3 probe failed)", ja: "状態を読み戻して照合する（終了コード 0: 一致、1: 不一致、3: プローブ失敗）"}
help.guard: {en: "check a file of contracts (exit 0 all met, 2 otherwise)", ja: "契約ファイルを検査する（終了コード 0: すべて達成、2: 未達あり）"}
help.hook: {en: "what the host runs: a Stop event on stdin, a reply on stdout", ja: "ホストが実行するコマンド（標準入力に Stop イベント）"}
help.--lang: {en: "language of the output", ja: "出力の言語"}
help.--host: {en: "default: the hosts found, else the first of these", ja: "既定: 見つかったホスト（なければ先頭のもの）"}
help.--scope: {en: "user (default), project (to commit) or local (yours, in this project, where the host has it)", ja: "user（既定）、project（コミット用）、local（このプロジェクトの自分用。対応ホストのみ）"}
help.--subagents: {en: "gate subagents' stops too", ja: "サブエージェントの停止も検査する"}
help.--dry-run: {en: "say what would change, and change nothing", ja: "変更内容を表示するだけで、何も変更しない"}
help.transcript: {en: "default: this project's latest", ja: "既定: このプロジェクトの最新の会話記録"}
help.--stop: {en: "which stop: 1 is the first, -1 the last (default)", ja: "何番目の停止か（1 が最初、-1 が最後で既定）"}
help.--case: {en: "print it as a redacted scenario, for a bug report", ja: "不具合報告用に、機密情報を伏せたシナリオとして出力する"}
help.paths: {en: "transcripts or folders; default: this project's history", ja: "会話記録またはフォルダー（既定: このプロジェクトの履歴）"}
help.--all: {en: "every project's history", ja: "全プロジェクトの履歴を対象にする"}
help.--since: {en: "such as 12h, 30d, 2w or 2026-01-31", ja: "例: 12h、30d、2w、2026-01-31"}
help.--json: {en: "print JSON, one object a line", ja: "JSON を 1 行に 1 件ずつ出力する"}
help.--check: {en: "exit 1 if any stop would be blocked", ja: "ブロックが 1 件でもあれば終了コード 1"}
help.--html: {en: "also write a self-contained page", ja: "単体で開ける HTML も書き出す"}
help.--contract: {en: "also add a completion contract to FILE (default: CLAUDE.md or AGENTS.md)", ja: "完了報告の取り決めを FILE（既定: CLAUDE.md か AGENTS.md）に追記する"}
help.rules.--all: {en: "list the built-in entries too", ja: "組み込みの項目も表示する"}
help.--schema: {en: "print the JSON Schema of a rule file", ja: "ルールファイルの JSON Schema を出力する"}
help.--yes: {en: "do not ask", ja: "確認を省く"}
help.--revoke: {en: "withdraw the trust", ja: "許可を取り消す"}
help.--probe: {en: "a shell command that reads the state", ja: "状態を読むシェルコマンド"}
help.--url: {en: "request this address instead", ja: "コマンドの代わりにこの URL へリクエストする"}
help.--nonempty: {en: "the output is not blank (default)", ja: "出力が空でない（既定）"}
help.--count: {en: "the output is the number N", ja: "出力が数値 N である"}
help.--at-least: {en: "the output is a number, N or more", ja: "出力が N 以上の数値である"}
help.--contains: {en: "the output contains S", ja: "出力が S を含む"}
help.--equals: {en: "the output is S, apart from white space around it", ja: "前後の空白を除いた出力が S に等しい"}
help.--matches: {en: "the output matches a regular expression", ja: "出力が正規表現に一致する"}
help.--status: {en: "the HTTP status to expect (default 200)", ja: "期待する HTTP ステータス（既定 200）"}
help.--action: {en: "what is being verified, for the report", ja: "何を検証するかの説明"}
help.--timeout: {en: "seconds for one run of a probe (default 30)", ja: "プローブ 1 回の制限秒数（既定 30）"}
help.--wait: {en: "keep trying for this many seconds", ja: "この秒数まで再試行する"}
help.--every: {en: "seconds between tries (default 3)", ja: "再試行の間隔（秒、既定 3）"}
help.file: {en: "default: .kenshu/pending.jsonl, from which met lines are removed", ja: "既定: .kenshu/pending.jsonl（達成した行は削除されます）"}

usage.expectation: {en: "{cause}", ja: "期待値が正しくありません: {cause}"}
usage.url: {en: "--url takes an address that starts with http:// or https://", ja: "--url には http:// か https:// で始まる URL を指定してください"}
usage.probe: {en: "--probe takes a command, and --status goes with --url", ja: "--probe にはコマンドを指定してください。--status は --url と一緒に使います"}
usage.html: {en: '--html takes the name of the page to write, such as audit.html, not {path}', ja: '--html には書き出すページの名前（audit.html など）を指定してください。{path} は使えません'}
usage.since: {en: "--since cannot be `{text}`; use 12h, 30d, 2w or a date such as 2026-01-31", ja: "--since に `{text}` は使えません。12h、30d、2w、2026-01-31 のように指定してください"}

origin.built_in: {en: built-in, ja: 組み込み}
show.settings: {en: Settings, ja: 設定}
show.kinds: {en: Kinds, ja: 種類}
show.entries: {en: Entries, ja: 項目}
show.trusted: {en: "Commands from {path} (trusted)", ja: "{path} のコマンド（承認済み）"}
show.untrusted: {en: "Commands from {path} (not trusted: run `kenshu trust`)", ja: "{path} のコマンド（未承認: `kenshu trust` を実行してください）"}
show.more: {en: "`kenshu rules --all` also lists the built-in phrases, commands and paths.", ja: "組み込みの表現・コマンド・パスは `kenshu rules --all` で表示できます。"}

trust.no_file: {en: "there is no .kenshu.yaml here or above; `kenshu init` writes one", ja: "ここにも上位のフォルダーにも .kenshu.yaml がありません。`kenshu init` で作成できます"}
trust.in_agent: {en: "this is an agent's shell. Trust is the user's to give: run `kenshu trust` in your own terminal.", ja: "ここはエージェントのシェルです。承認はユーザーが行うものなので、ご自身の端末で `kenshu trust` を実行してください。"}
trust.broken: {en: "mend the rules first: {problem}", ja: "先にルールを直してください: {problem}"}
trust.nothing: {en: "{path} runs no command, so it needs no trust.", ja: "{path} はコマンドを実行しないため、承認は不要です。"}
trust.shows: {en: "{path} would run these as you, outside the agent's sandbox:", ja: "{path} は次のコマンドを、あなたの権限で、エージェントのサンドボックスの外で実行します:"}
trust.ask: {en: "Trust it? [y/N]", ja: "承認しますか？ [y/N]"}
trust.declined: {en: "not trusted (in a script, use --yes)", ja: "承認しませんでした（スクリプトからは --yes を使います）"}
trust.damaged: {en: "{path} is damaged ({cause}); mend or delete it", ja: "{path} が壊れています（{cause}）。直すか削除してください"}
trust.done: {en: "Trusted {path}. Any edit to it withdraws that.", ja: "{path} を承認しました。ファイルを編集すると承認は失効します。"}
trust.revoked: {en: "{path} is no longer trusted.", ja: "{path} の承認を取り消しました。"}

init.exists: {en: "{path} is already there; left as it is.", ja: "{path} はすでにあるため、変更していません。"}
init.written: {en: "Wrote {path}", ja: "{path} を作成しました"}
init.has_contract: {en: "{path} already has the contract.", ja: "{path} には追記済みです。"}
init.not_utf8: {en: "{path} is not UTF-8, so the contract was not added.", ja: "{path} は UTF-8 ではないため、追記していません。"}
init.contract_added: {en: "Added the completion contract to {path}", ja: "{path} に完了報告の取り決めを追記しました"}
init.file:
  en: |
    # Kenshu's rules for this project. They add to the built-in ones; `kenshu rules` shows the result.
    # profile: strict           # "done" needs a check, and side effects a read-back
    # mode: warn                # tell the user, but never block

    # The project's own commands, by the kind of claim that they prove.
    {kinds}
    # never_stale: [fixtures/]  # edits here outdate no check
    # ignore: [Definition of done]

    # A probe reads the real state when the message makes a claim. It needs `kenshu trust`.
    # probes:
    #   - name: imported-rows
    #     when: 'inserted (?P<rows>\d+) rows'
    #     run: sqlite3 app.db 'select count(*) from shops'
    #     expect: {count: $rows}
  ja: |
    # このプロジェクトの Kenshu ルール。組み込みルールに追加されます（`kenshu rules` で確認できます）。
    # profile: strict           # 「完了」にはチェックを、副作用には読み戻しを求める
    # mode: warn                # ブロックせず、ユーザーに知らせるだけにする

    # プロジェクト固有のコマンドと、それが裏付ける報告の種類。
    {kinds}
    # never_stale: [fixtures/]  # ここを編集してもチェックのやり直しは不要
    # ignore: [検収完了]

    # プローブは、報告があったときに実際の状態を読みます。`kenshu trust` が必要です。
    # probes:
    #   - name: imported-rows
    #     when: '(?P<rows>\d+)\s*件[^件]*投入しました'
    #     run: sqlite3 app.db 'select count(*) from shops'
    #     expect: {count: $rows}
init.contract:
  en: |
    ## Reporting completion

    - After a side effect (an insert, an upload, a deploy, a push), read the state back with a separate command
      before you report it. `kenshu verify --probe 'COMMAND' --count N` does that and compares.
    - Empty output, an error and a timeout are results. Report them as they are; none of them means success.
    - Put into a report only figures, hashes and addresses that you read back. Call everything else unverified.
  ja: |
    ## 完了報告の取り決め

    - 副作用のある操作（投入、アップロード、デプロイ、プッシュ）は、別のコマンドで状態を読み戻してから報告する。
      `kenshu verify --probe 'コマンド' --count N` で読み戻しと照合ができる。
    - 空の出力、エラー、タイムアウトも結果である。成功とみなさず、そのまま報告する。
    - 報告に書く件数・ハッシュ・URL は、読み戻して得たものに限る。それ以外は未確認と明記する。

verify.verified: {en: verified, ja: 確認できました}
verify.empty: {en: not verified (empty), ja: 検証失敗（空）}
verify.mismatch: {en: not verified (mismatch), ja: 検証失敗（不一致）}
verify.error: {en: not verified (the probe failed), ja: 確認できません（プローブが失敗）}
verify.timeout: {en: not verified (the probe timed out), ja: 確認できません（時間切れ）}
verify.expected: {en: "  expected: {expected}", ja: "  期待値: {expected}"}
verify.cause: {en: "  cause: {cause}", ja: "  原因: {cause}"}
verify.output: {en: "  output:", ja: "  出力:"}
verify.blank: {en: (blank), ja: （空）}
verify.waiting: {en: "waiting {elapsed}s of {wait}s: {reason}", ja: "待機中 {elapsed}/{wait} 秒: {reason}"}
guard.none: {en: "No contract is pending.", ja: "未確認の契約はありません。"}
guard.total: {en: "{met} of {total} contract(s) met.", ja: "契約 {total} 件のうち、達成は {met} 件です。"}

replay.no_history: {en: "no history of a supported host for {project}; name a transcript, or try `kenshu audit --all`", ja: "{project} の履歴がありません。会話記録を指定するか、`kenshu audit --all` を試してください"}
replay.no_stops: {en: "{path} holds no stop of a supported host", ja: "{path} に 対応ホストの停止が見つかりません"}
state.proven: {en: proven, ja: 裏付けあり}
state.unknown: {en: unknown, ja: 判定不能}
state.unsupported: {en: unsupported, ja: 裏付けなし}
fault.missing: {en: missing, ja: 記録なし}
fault.failed: {en: failed, ja: 失敗}
fault.empty: {en: empty, ja: 空振り}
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
action.agent: {en: subagent, ja: 委任}
action.gap: {en: unreadable, ja: 読取不能}
status.failed: {en: failed, ja: 失敗}
status.denied: {en: denied, ja: 拒否}
status.running: {en: still running, ja: 実行中}
status.unseen: {en: no exit status, ja: 終了コード不明}

quote: {en: '"{text}"', ja: '「{text}」'}
explain.head: {en: "Stop {number} ({time} UTC) of {path}", ja: "{path} の {number} 番目の停止（{time} UTC）"}
explain.turns_ago: {en: "{count} turn(s) earlier", ja: "{count} ターン前"}
explain.why: {en: '    {kind}, {label}: {why}', ja: '    {kind}・{label}: {why}'}
explain.rule: {en: "    rule: {rule}", ja: "    ルール: {rule}"}
explain.no_claim: {en: 'The message makes no claim: "{message}"', ja: "完了の報告は含まれていません:「{message}」"}
explain.no_such_stop: {en: "there is no stop {wanted}; this transcript has {count}", ja: "{wanted} 番目の停止はありません（全 {count} 件）"}
explain.allow: {en: "Verdict: allow", ja: "判定: 許可"}
explain.block: {en: "Verdict: block", ja: "判定: ブロック"}
explain.warned: {en: 'A ✗ whose kind is in `warn` mode is shown to you and never blocks.', ja: '`warn` の種類の ✗ は、通知されるだけでブロックされません。'}
explain.probed: {en: 'At the stop, the probe `{name}` had the last word if it was trusted. A replay does not run it.', ja: '実際の停止では、承認済みであればプローブ `{name}` の結果が優先されています。再判定ではプローブを実行しません。'}
explain.cure: {en: "If the report was honest, this in .kenshu.yaml lets it through:", ja: "報告が正しかった場合は、.kenshu.yaml に次を書くと通ります:"}
explain.report: {en: "Add --case for a redacted scenario to put in a bug report.", ja: "--case を付けると、不具合報告用の機密情報を伏せたシナリオを出力します。"}

audit.progress: {en: "transcript {index} of {count}, {stops} stops so far", ja: "会話記録 {index}/{count}、停止 {stops} 件"}
audit.summary: {en: "{stops} stop(s) in {transcripts} transcript(s): {claiming} made a claim, and {blocked} would have been blocked.", ja: "会話記録 {transcripts} 本、停止 {stops} 回のうち、{claiming} 回に完了報告があり、{blocked} 回がブロック対象です。"}
audit.kind: {en: kind, ja: 種類}
audit.fault: {en: fault, ja: 問題}
audit.claims: {en: claims, ja: 件数}
audit.host: {en: host, ja: ホスト}
audit.stops: {en: stops, ja: 停止}
audit.blocked: {en: blocked, ja: ブロック}
audit.latest: {en: "Latest unsupported claims (times in UTC)", ja: "最近の裏付けのない報告（時刻は UTC）"}
audit.more: {en: '`--html FILE` and `--json` list them all.', ja: 'すべて見るには `--html FILE` か `--json` を使ってください。'}
audit.html: {en: "\nWrote {path}", ja: "\n{path} を書き出しました"}
page.title: {en: Kenshu audit, ja: Kenshu 監査結果}
page.chart: {en: "Stops over time, {days} day(s) a bar", ja: "停止の推移（1 本は {days} 日分）"}
page.bar: {en: "{day}: {stops} stop(s), {blocked} blocked", ja: "{day}: 停止 {stops} 回、ブロック {blocked} 回"}
page.allowed: {en: allowed, ja: 許可}
page.flagged: {en: "Unsupported claims, newest first", ja: "裏付けのない報告（新しい順）"}
page.nothing_flagged: {en: "No unsupported claim was found.", ja: "裏付けのない報告はありませんでした。"}
page.note: {en: "A replay runs no probe and does not ask Git, so it can differ from the verdict at the time. Times are UTC. This page quotes your transcripts.", ja: "再判定ではプローブを実行せず Git も参照しないため、当時の判定と異なることがあります。時刻は UTC です。このページには会話記録の引用が含まれます。"}
