# What the hook tells the user besides its findings. The format is that of messages.yaml.
notice.warn: {en: 'Kenshu warns: "{quote}" — {why}', ja: "Kenshu の警告:「{quote}」 — {why}"}
notice.let_go: {en: 'Kenshu let this stop through, but the claim is still unverified: "{quote}" — {why}', ja: "Kenshu は応答終了を許可しましたが、次の報告は未確認のままです:「{quote}」 — {why}"}
notice.unreadable: {en: "Kenshu could not read the transcript ({cause}), so this stop was not checked.", ja: "Kenshu は会話記録を読めなかったため（{cause}）、今回は検査していません。"}
notice.unsupported_host: {en: "Kenshu does not support this client, so it checks nothing in this conversation.", ja: "Kenshu はこのクライアントに対応していないため、この会話は検査しません。"}
notice.long_message: {en: "Kenshu checked only the start and the end of this very long message.", ja: "メッセージが非常に長いため、Kenshu は先頭と末尾だけを検査しました。"}
notice.rules: {en: "Kenshu: {path}:{line}: {cause}", ja: "Kenshu: {path}:{line}: {cause}"}
notice.slow_pattern: {en: "Kenshu skipped a pattern in the rules that took too long: {pattern}", ja: "ルールのパターンが時間切れになったため、Kenshu はこのパターンをスキップしました: {pattern}"}
notice.tampered: {en: "Kenshu: the agent changed {path} during this turn. No loosening applies to this turn; please review the change.", ja: "Kenshu: このターン中にエージェントが {path} を変更しました。ルールを緩める変更は、このターンには適用しません。変更内容を確認してください。"}
notice.notify_failed: {en: "Kenshu could not schedule `notify`: {cause}", ja: "Kenshu は `notify` の実行を予約できませんでした: {cause}"}
notice.untrusted: {en: "Kenshu did not run {name}: {path} is not trusted. Review it, then run `{kenshu} trust` in your own terminal.", ja: "{path} が未承認のため、Kenshu は {name} を実行していません。内容を確認し、ご自身のターミナルで `{kenshu} trust` を実行してください。"}
notice.out_of_time: {en: "Kenshu ran out of time, so part of this stop was not examined.", ja: "時間切れのため、Kenshu が検査できなかった部分があります。"}
notice.no_time: {en: "Kenshu ran out of time, so this stop was not checked.", ja: "時間切れのため、Kenshu は今回の報告を検査していません。"}
notice.long_contracts: {en: "Kenshu read only the first 1 MB of {path}.", ja: "Kenshu は {path} の先頭 1 MB だけを読みました。"}
notice.only_zero: {en: "Kenshu: probe {name} printed only 0, which `nonempty` accepts. For a count, expect `at_least` or `increased_by`.", ja: "Kenshu: プローブ {name} の出力は 0 だけでしたが、`nonempty` はこれを合格とします。件数の確認には `at_least` か `increased_by` を使ってください。"}
notice.more: {en: "Kenshu: …and {count} more of these.", ja: "Kenshu: 同様の通知がほかに {count} 件あります。"}

# What a probe says of a claim, beside the `why` entries of messages.yaml.
why.probe_changed: {en: "probe {name} went from {before} to {after} ({difference})", ja: "プローブ {name} の値は {before} → {after}（{difference}）"}
why.probe_unchanged: {en: "probe {name} went from {before} to {after}, a change of {difference} where the report says {expected}.", ja: "報告では {expected} ですが、プローブ {name} の値は {before} → {after}（{difference}）です。"}
why.probe_no_reading: {en: "probe {name} has no reading from before the work, so it proves nothing", ja: "プローブ {name} は作業前の値を取得できていないため、裏付けになりません"}
why.probe_no_count: {en: 'probe {name} printed "{output}", which is no count', ja: "プローブ {name} の出力「{output}」は件数として読めません"}
why.probe_not_run: {en: "probe {name} was not run, because the others took all the time", ja: "ほかのプローブで時間を使い切ったため、プローブ {name} は実行していません"}

# A mistake in an expectation or a contract.
expect.unknown: {en: "unknown type `{name}`; use one of {known}", ja: "`{name}` という種類はありません。使える種類: {known}"}
expect.no_value: {en: "{name} needs a value", ja: "{name} には値が必要です"}
expect.no_number: {en: "{name} needs a whole number, not `{value}`", ja: "{name} には 0 以上の整数を指定してください（`{value}` は使えません）"}
expect.no_count: {en: "the first reading is no count: `{value}`", ja: "実行前の値を件数として読めません: `{value}`"}
expect.bad_pattern: {en: "bad pattern: {cause}", ja: "正規表現が正しくありません: {cause}"}
contract.malformed: {en: "line {line} is no contract: {cause}", ja: "{line} 行目を契約として読めません: {cause}"}
contract.not_json: {en: "not JSON at column {column}; write one object on one line, with half-width double quotes", ja: "{column} 文字目が JSON として正しくありません。半角の二重引用符を使い、1 行に 1 オブジェクトを書いてください"}
contract.no_probe: {en: 'a contract is an object with a "probe" command', ja: '"probe" にコマンドを持つオブジェクトを書いてください'}
contract.unknown_key: {en: 'no "expect", but an unknown key "{name}"', ja: '"expect" がなく、不明なキー "{name}" があります'}
contract.duplicate_key: {en: 'duplicate key "{name}"', ja: 'キー "{name}" が重複しています'}
contract.bad_expect: {en: '"expect" is an object with a "type" and a "value"', ja: '"expect" には "type" と "value" を持つオブジェクトを書いてください'}
contract.unused_key: {en: 'the type "{type}" would not check "{name}"; write one condition on a line', ja: 'type が "{type}" の場合、"{name}" は確認されません。条件は 1 行に 1 つだけ書いてください'}
contract.change: {en: "a contract has no first reading; use `kenshu verify --around` for a change", ja: "契約では作業前の値を取得できません。増減の確認には `kenshu verify --around` を使ってください"}

# A mistake in a rule file.
rules.skipped: {en: "{cause} (skipped; the rest of the file applies)", ja: "{cause}（この項目だけ無視し、ほかの設定は適用します）"}
rules.not_utf8: {en: "not UTF-8, so what cannot be read is skipped; save the file as UTF-8", ja: "UTF-8 ではないため、読めない部分は無視します。UTF-8 で保存し直してください"}
rules.too_large: {en: "larger than 1 MB, so the file is not read, and Kenshu only warns until it is mended", ja: "1 MB を超えているため、このファイルは読み込みません。直るまで、Kenshu はブロックせず警告だけを出します"}
rules.unreadable: {en: "the file cannot be read ({cause}), and Kenshu only warns until it is mended", ja: "ファイルを読み込めません（{cause}）。直るまで、Kenshu はブロックせず警告だけを出します"}
rules.comment: {en: "in `{name}`, YAML reads the text from # on as a comment; put the value between single quotes", ja: "`{name}` の # 以降は YAML のコメントになります。値を一重引用符で囲んでください"}
rules.wide_quotes: {en: "in `{name}`, curly or full-width quotes and brackets are part of the text; use the half-width ones", ja: "`{name}` の全角の引用符や括弧は、値の一部として読まれます。半角で書いてください"}
rules.wide_comment: {en: "in `{name}`, a # after a full-width space is part of the text; start a comment with a half-width space and #", ja: "`{name}` の全角スペースに続く # は、値の一部として読まれます。コメントは半角スペースと半角の # で始めてください"}
rules.folded_item: {en: "in `{name}`, YAML joins the next item to this one; indent every hyphen of a list alike", ja: "`{name}` では、次の項目がこの項目の続きとして読まれます。リストのハイフンの位置をそろえてください"}
rules.split_number: {en: "in `{name}`, YAML splits a number such as 1,000 at its comma; put the value between single quotes", ja: "`{name}` の 1,000 のような数は、カンマの位置で別の項目に分かれます。値を一重引用符で囲んでください"}
rules.joined_items: {en: "`{name}` reads this as one item; write several as [a, b] with half-width commas, or put one between single quotes", ja: "`{name}` のこの値は 1 つの項目として読まれます。複数なら半角のカンマで [a, b] と書き、1 つなら一重引用符で囲んでください"}
rules.quotation: {en: "a pattern does not see quotations, so `{text}` never matches; write `.+` in its place", ja: "引用部分は正規表現の対象にならないため、`{text}` には一致しません。代わりに `.+` と書いてください"}
rules.bullet: {en: "an item of `{name}` starts with a half-width hyphen and a half-width space", ja: "`{name}` の各項目は、半角のハイフンと半角スペースで始めてください"}
rules.wide_syntax: {en: "in a pattern, the full-width `{text}` is plain text; write syntax in half-width characters, and this text between [ ]", ja: "正規表現では、全角の `{text}` はただの文字として扱われます。記号は半角で書き、文字として使う場合は [ ] で囲んでください"}
rules.capture_too_early: {en: "with `{expectation}`, `run` cannot use ${name}: the first reading is taken before there is a message", ja: "`{expectation}` では `run` に ${name} を使えません。作業前の値は、報告より先に取得するためです"}
rules.not_yaml: {en: "not valid YAML: {cause}. Use half-width spaces and colons, and quote text that starts with * or holds a colon. None of the file applies, and Kenshu only warns until it is mended", ja: "YAML として読めません: {cause}。スペースとコロンは半角にし、* で始まる値やコロンを含む値は引用符で囲んでください。直るまで、このファイルは適用せず、Kenshu はブロックせず警告だけを出します"}
rules.unknown_key: {en: "unknown key `{name}`; the keys here are {known}", ja: "`{name}` は不明なキーです。使えるキー: {known}"}
rules.did_you_mean: {en: "unknown key `{name}`; did you mean `{close}`?", ja: "`{name}` は不明なキーです。`{close}` の誤りではありませんか？"}
rules.kind_without_says: {en: "`{name}` is no built-in kind, so it needs `says`", ja: "`{name}` は組み込みの種類ではないため、`says` が必要です"}
rules.duplicate_key: {en: "duplicate key `{name}`; lists add up, and the later setting wins", ja: "キー `{name}` が重複しています。リストは両方を、設定値は後のものを使います"}
rules.missing_key: {en: "`{name}` is missing", ja: "`{name}` がありません"}
rules.wants_mapping: {en: "expected `key: value` lines here, with a half-width colon and a half-width space", ja: "ここには `キー: 値` の形（半角のコロンと半角スペース）で書いてください"}
rules.wants_list: {en: "`{name}` takes a list", ja: "`{name}` にはリストを書いてください"}
rules.wants_text: {en: "`{name}` takes a piece of text; quote it if it holds `: ` or brackets", ja: "`{name}` には文字列を書いてください。`: ` や括弧を含む場合は引用符で囲みます"}
rules.wants_number: {en: "`{name}` takes a number from {low} to {high}", ja: "`{name}` には {low} から {high} の数を書いてください"}
rules.wants_one: {en: "`{name}` takes exactly one of {known}", ja: "`{name}` には {known} のうち 1 つだけを書いてください"}
rules.bad_value: {en: "`{name}` cannot be `{value}`; use one of {known}", ja: "`{name}` に `{value}` は使えません。使える値: {known}"}
rules.bad_pattern: {en: "bad pattern: {cause}", ja: "正規表現が正しくありません: {cause}"}
rules.backspace: {en: "bad pattern: between double quotes `\\b` is a backspace; use single quotes", ja: "二重引用符の中の `\\b` はバックスペース文字になります。一重引用符を使ってください"}
rules.unknown_capture: {en: "`expect` uses ${name}, but `when` has no group (?P<{name}>…)", ja: "`expect` が ${name} を使っていますが、`when` に (?P<{name}>…) がありません"}
rules.reserved_capture: {en: "a group may not be named {name}, which the shell uses", ja: "{name} はシェルが使う名前なので、グループ名にできません"}
rules.nothing_to_drop: {en: "`drop` names `{entry}`, which is not in effect; see `kenshu rules --all`", ja: "`drop` の `{entry}` に該当する項目がありません。`kenshu rules --all` で確認できます"}
rules.twin: {en: "ignored, because {other} exists too; merge the two", ja: "{other} もあるため、このファイルは読みません。1 つにまとめてください"}

# What the project's own checks and its checklist show.
why.probe_no_change: {en: "probe {name} went from {before} to {after}, which is not the change that the report speaks of.", ja: "プローブ {name} の値は {before} → {after} で、報告にある変化が見られません。"}
why.check_passed: {en: "`{command}` passes{line}", ja: "`{command}` は成功{line}"}
why.check_failed: {en: "Kenshu ran `{command}`, and it fails{line}.", ja: "Kenshu が `{command}` を実行したところ、失敗しました{line}。"}
why.check_was_red: {en: "`{command}` fails{line}. It was already failing before this turn.", ja: "`{command}` は失敗しています{line}。このターンの前から失敗していました。"}
why.check_timeout: {en: "`{command}` did not finish in time", ja: "`{command}` が時間内に終わりませんでした"}
why.check_not_run: {en: "`{command}` could not be run{line}", ja: "`{command}` を実行できませんでした{line}"}
why.check_empty: {en: "`{command}` ran no test{line}", ja: "`{command}` はテストを 1 件も実行していません{line}"}
why.list_open: {en: "the checklist stands at {done} of {total}, with {open} open and {dropped} dropped. One of them is “{name}”.", ja: "チェックリストの完了は {total} 件中 {done} 件で、未完了が {open} 件、消えた項目が {dropped} 件あります（「{name}」など）。"}
why.list_count: {en: "the report says {cited}, but this turn ticked {ticked}, which makes {done} of {total}.", ja: "報告は {cited} 件ですが、今回チェックされたのは {ticked} 件です（全体では {total} 件中 {done} 件）。"}
why.list_no_file: {en: "it was ticked in this turn, but {path} is missing or empty.", ja: "今回チェックされましたが、{path} は存在しないか空です。"}
why.list_no_work: {en: "{ticked} items were ticked, and the turn made {count} other change(s).", ja: "{ticked} 件にチェックが付きましたが、ほかの変更は {count} 件です。"}
notice.running: {en: "Kenshu is running `{command}`", ja: "Kenshu: `{command}` を実行しています"}
notice.no_list: {en: "Kenshu found no task list in {path}, which must be a file inside the project.", ja: "Kenshu: {path} にタスクリストが見つかりません。プロジェクト内のファイルを指定してください。"}
notice.list_not_utf8: {en: "Kenshu cannot hold the checklist, because {path} is not saved as UTF-8.", ja: "Kenshu: {path} が UTF-8 で保存されていないため、チェックリストを確認できません。"}

# The reader.
why.reader: {en: 'the reader says: "{reason}"', ja: "リーダーの指摘:「{reason}」"}
why.reader_at: {en: 'of `{command}`, the reader says: "{reason}"', ja: "`{command}` について、リーダーの指摘:「{reason}」"}
notice.reading: {en: "Kenshu is asking the reader", ja: "Kenshu: リーダーに確認しています"}
notice.no_reader: {en: "Kenshu got no answer from the reader, so the rules decide: {cause}.", ja: "Kenshu: リーダーの回答が得られないため、ルールだけで判定します（{cause}）。"}
reader.timeout: {en: "it did not answer in time", ja: "時間内に回答がありませんでした"}
reader.failed: {en: "it failed ({cause})", ja: "エラー: {cause}"}
reader.not_json: {en: "its answer was not the JSON that was asked for", ja: "回答が指定の JSON ではありません"}
reader.no_client: {en: "`{cause}` is not on the PATH", ja: "`{cause}` が PATH にありません"}
reader.host: {en: "{cause} cannot be started without its own context; name a `command` under `reader`", ja: "{cause} は単独で起動できません。`reader` の `command` を指定してください"}
reader.provider: {en: "Kenshu cannot be sure to reach the session's own provider, so it sent nothing", ja: "このセッションと同じプロバイダーに届くと確認できないため、何も送信していません"}
