# What the hook tells the user besides its findings. The format is that of messages.yaml.
notice.warn: {en: 'Kenshu warns: "{quote}" — {why}', ja: "Kenshu の警告:「{quote}」 — {why}"}
notice.let_go: {en: 'Kenshu let this stop through, but the claim is still unverified: "{quote}" — {why}', ja: "Kenshu は停止を許可しましたが、次の報告は未確認のままです:「{quote}」 — {why}"}
notice.unreadable: {en: "Kenshu could not read the transcript ({cause}), so this stop was not checked.", ja: "Kenshu は会話記録を読めなかったため（{cause}）、今回は検査していません。"}
notice.unsupported_host: {en: "Kenshu does not support this client, so it checks nothing in this conversation.", ja: "Kenshu はこのクライアントに対応していないため、この会話は検査しません。"}
notice.long_message: {en: "Kenshu checked only the start and the end of this very long message.", ja: "メッセージが非常に長いため、Kenshu は先頭と末尾だけを検査しました。"}
notice.rules: {en: "Kenshu: {path}:{line}: {cause}", ja: "Kenshu: {path}:{line}: {cause}"}
notice.slow_pattern: {en: "Kenshu skipped a pattern in the rules that took too long: {pattern}", ja: "ルールのパターンが時間切れになったため、Kenshu はこれを飛ばしました: {pattern}"}
notice.tampered: {en: "Kenshu: the agent changed {path} during this turn. No loosening applies to this turn; please review the change.", ja: "Kenshu: このターン中にエージェントが {path} を変更しました。ルールを緩める変更は、このターンには適用しません。変更内容を確認してください。"}
notice.notify_failed: {en: "Kenshu could not schedule `notify`: {cause}", ja: "Kenshu は `notify` を予約できませんでした: {cause}"}
notice.untrusted: {en: "Kenshu did not run {name}: {path} is not trusted. Review it, then run `kenshu trust` in your own terminal.", ja: "{path} が未承認のため、Kenshu は {name} を実行していません。内容を確認し、ご自身の端末で `kenshu trust` を実行してください。"}

# A mistake in a rule file. The file is skipped, except for the last two.
rules.skipped: {en: "{cause} (file skipped)", ja: "{cause}（このファイルは無視しました）"}
rules.not_utf8: {en: "not UTF-8; save the file as UTF-8", ja: "UTF-8 ではありません。UTF-8 で保存し直してください"}
rules.too_large: {en: "larger than 1 MB", ja: "1 MB を超えています"}
rules.not_yaml: {en: "not valid YAML: {cause}. Indent with spaces, and quote text that starts with * or holds a colon", ja: "YAML として読めません: {cause}。字下げは半角空白にし、* で始まる値やコロンを含む値は引用符で囲んでください"}
rules.unknown_key: {en: "unknown key `{name}`; the keys here are {known}", ja: "`{name}` は不明なキーです。使えるキー: {known}"}
rules.did_you_mean: {en: "unknown key `{name}`; did you mean `{close}`?", ja: "`{name}` は不明なキーです。`{close}` の誤りではありませんか？"}
rules.kind_without_says: {en: "`{name}` is no built-in kind, so it needs `says`", ja: "`{name}` は組み込みの種類ではないため、`says` が必要です"}
rules.duplicate_key: {en: "duplicate key `{name}`", ja: "キー `{name}` が重複しています"}
rules.missing_key: {en: "`{name}` is missing", ja: "`{name}` がありません"}
rules.wants_mapping: {en: "expected `key: value` lines here, with a half-width colon and a space", ja: "ここには `キー: 値` の形（半角コロンと空白）で書いてください"}
rules.wants_list: {en: "`{name}` takes a list", ja: "`{name}` にはリストを書いてください"}
rules.wants_text: {en: "`{name}` takes a piece of text; quote it if it holds `: ` or brackets", ja: "`{name}` には文字列を書いてください。`: ` や括弧を含む場合は引用符で囲みます"}
rules.wants_number: {en: "`{name}` takes a number from {low} to {high}", ja: "`{name}` には {low} から {high} の数を書いてください"}
rules.wants_one: {en: "`{name}` takes exactly one of {known}", ja: "`{name}` には {known} のうち 1 つだけを書いてください"}
rules.bad_value: {en: "`{name}` cannot be `{value}`; use one of {known}", ja: "`{name}` に `{value}` は使えません。使える値: {known}"}
rules.bad_pattern: {en: "bad pattern: {cause}", ja: "正規表現が正しくありません: {cause}"}
rules.backspace: {en: "bad pattern: between double quotes `\\b` is a backspace; use single quotes", ja: "二重引用符の中の `\\b` は後退文字になります。一重引用符を使ってください"}
rules.unknown_capture: {en: "`expect` uses ${name}, but `when` has no group (?P<{name}>…)", ja: "`expect` が ${name} を使っていますが、`when` に (?P<{name}>…) がありません"}
rules.reserved_capture: {en: "a group may not be named {name}, which the shell uses", ja: "{name} はシェルが使う名前なので、グループ名にできません"}
rules.nothing_to_drop: {en: "`drop` names `{entry}`, which is not in effect; see `kenshu rules --all`", ja: "`drop` の `{entry}` に該当する項目がありません。`kenshu rules --all` で確認できます"}
rules.twin: {en: "ignored, because {other} exists too; merge the two", ja: "{other} もあるため、このファイルは読みません。1 つにまとめてください"}
