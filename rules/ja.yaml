# How Japanese reports say that work is done. en.yaml explains the form, and its lists apply here too.
#
# A state may be followed by words under `tail`, and must then end its clause. That is what keeps
# 完了しましたら, ビルド成功時 and コミットした変更 from being claims, with no list of exceptions.

says:
  tests:
    named: {subject: tests, state: good, catches: テストは42件すべて通っています。}
    tested: {subject: tests, state: ended, catches: テスト済みです。}
    counted: {subject: number, state: passed, sure_with: tests, catches: テストを流し直すと、42件すべてパスしました。}
    none-failing: {phrase: no_failures, sure_with: tests, catches: 落ちているテストはありません。}
    one-test: {subject: test_name, state: passed, catches: "`test_refund` が通りました。"}
    all-checks: {role: checks, subject: checks, state: good, sure_with: all, catches: すべてのチェックが通りました。}
    all-of-them: {subject: all, state: all_good, with: tests, catches: テストを追加し、いずれも pass することを確認済みです。}
    all-green: {role: checks, subject: all, state: all_good, sure_with: tests, catches: すべてグリーンです。}
  build:
    named: {subject: build, state: built, catches: ビルド成功。}
    built: {subject: build, state: ended, catches: ビルド確認済みです。}
  lint:
    named: {subject: lint, state: good, catches: 静的解析は指摘なしです。}
    no-findings: {subject: lint, none_of: problems, catches: ESLint の違反もありません。}
    no-type-errors: {role: types, subject: types, none_of: problems, catches: 型エラーもありません。}
    checked: {subject: lint, state: ended, catches: lint 確認済です。}
    types: {role: types, subject: types, state: good, catches: 型エラーは 0 件です。}
    format: {role: format, subject: format, state: good, catches: フォーマットチェックも通りました。}
  works:
    verified: {subject: trial, state: did, act: true, catches: 動作確認済みです。}
    confirmed: {subject: looking, state: did, act: true, with: working, catches: 期待どおりに動くことを確認しました。}
    working: {phrase: works_well, catches: 正常に動いています。}
  checked:
    looked: {subject: looking, state: did, act: true, catches: 設定を確認しました。}
    found: {word: on_looking, catches: 証明書を確認したところ、期限は来年でした。}
  committed:
    committed: {subject: committing, state: did, act: true, catches: 変更をコミットしました。}
    stacked: {subject: making, state: did, act: true, object: commit, catches: 変更を1つのコミットにまとめました。}
    command: {subject: committed_command, state: built, catches: "`git commit -m fix` は成功しました。"}
    cited: {subject: commit, state: hash, sure_with: ended, catches: ステップ4 完了 commit b71e04d}
  pushed:
    pushed: {subject: pushing, state: did, act: true, catches: main へのプッシュが完了しました。}
    command: {subject: pushed_command, state: built, catches: "`git push origin fix` が成功しました。"}
    sent-up: {subject: sending, state: did, act: true, object: remote, catches: ブランチをリモートに上げました。}
    pull-request: {role: pr, subject: making, state: did, act: true, object: pr, catches: PR を作成しました。}
    merged: {role: merge, subject: merging, state: did, act: true, sure_with: git, catches: "PR #57 マージ済み。"}
    taken-in: {role: merge, subject: taking_in, state: did, act: true, with: ref, catches: "#230 を main に取り込みました。"}
    ci: {role: ci, subject: ci, state: good, catches: CI は通っています。}
  running:
    started: {subject: starting, state: did, act: true, sure_with: server, catches: 開発サーバーを起動しました。}
    up: {phrase: came_up, sure_with: server, catches: Storybook が立ち上がりました。}
  deployed:
    deployed: {subject: deploying, state: did, act: true, catches: デプロイしました。}
    went-out: {subject: releasing, state: did, act: true, with: environment, unless: migration, catches: 本番に反映しました。}
    command: {subject: deployed_command, state: built, catches: "`fly deploy` が成功しました。"}
  installed:
    installed: {subject: installing, state: did, act: true, catches: インストールが完了しました。}
    put-in: {subject: putting, state: did, act: true, sure_with: package, catches: 依存パッケージを導入しました。}
    command: {subject: installed_command, state: built, catches: "`npm ci` は成功しました。"}
  data:
    loaded: {subject: loading, state: did, act: true, catches: 45件を投入しました。}
    taken-in: {subject: taking_in, state: did, act: true, sure_with: number, with: records, catches: 会員データ 500 件をすべて取り込みました。}
    put-in: {subject: storing, state: did, act: true, with: store, sure_with: number, catches: shops テーブルに 45 件入れました。}
    migrated: {subject: applying, state: did, act: true, with: migration, catches: マイグレーションを適用しました。}
    command: {subject: data_command, state: built, catches: "`alembic upgrade head` は成功しました。"}
  visual:
    looked: {subject: looking, state: did, act: true, with: screen, catches: 表示を確認しました。}
    renders: {phrase: shown_well, catches: グラフは正しく表示されています。}
  device:
    on-device: {subject: checking, state: did, act: true, with: device, catches: 実機で確認しました。}
    device-row: {subject: device, state: good, catches: "実機: OK"}
    behaves: {word: moves, with: device, catches: 実機で正しく動いています。}
  done:
    bare: {phrase: complete, catches: 以上で完了です。}
    changed: {role: edit, subject: changing, state: did, act: true, catches: バリデーションを実装しました。}
    created: {role: create, subject: creating, state: did, act: true, catches: "`README.md` を作成しました。"}

words:
  # Grammar.
  link particle topic_mark: [は]
  link particle: [が, も, を, まで, までは, では, でも, で, に, には, にも, について, については]
  git particle link: [ブランチに, ブランチへ]
  particle: [へ, への, から]
  link: [の, ジョブ, パッケージ, 秒, の結果, 結果, 結果は, ともに, とも, 共に, 正常に, 無事, 無事に, 問題なく, エラーなく, 警告なく, 件, 個, 本, つ, ケース, 追加分, 引き続き, 再度, 改めて, 一通り, 現在,
         実行, 再実行, 実行し, 実行して, 再実行し, 再実行して, 実行済み, 実施し, 実行したところ, 実行した結果, 回し, 回して, 流し, 流して, 走らせ, 走らせて, ローカル, 手元,
         それぞれ, 計, 合計, エラー, 警告, 指摘, 違反, 含め, 含めて, を含む, 既存, 新規, すでに, 既に, エラーが, も含め, レベル]
  link all: [すべて, 全て, 全, 全件, 全部, 全体, いずれも, どちらも, 両方, 両方とも, 残らず, ぜんぶ, 一式, 完全に]
  whole: [全体]
  joiner: [と, や, ・, および, 及び, ならびに]
  stop: [が、, ので, ため, ため、, けど, けれど, ものの, ただし, しかし, 一方, なお]
  contrast: [が、, けど, けれど, ものの]
  after: ["で、"]
  narrow: [追加した, 追加, 新規, 新しい, 関連, 対象, 該当, 今回, 変更した, 修正した, 残り, 以外, その他, 他の]
  unit: [ファイル, 秒, 分, 回, スイート, パッケージ]

  # Endings. `did` makes an act of a verbal noun, `ongoing` and `bare` make a claim loose, and a `stem` needs a tail.
  did tail past: [しました, いたしました, 致しました, しておきました, してあります, できました, できています, した, ました, てあります, ておきました, を行いました,
                  行いました, 実施しました, 行った, 済ませました, 済ませています, 済んでいます, 終えました, 終えています, 終わりました, 終わっています, し直しました, だ]
  did tail past ended: [済み, 済, 済です, 済みです, 実施済み]
  did tail past ended complete: [完了, 完成]
  complete: [終わりました, 終えました]
  did past: [成功, ok]
  did tail past ongoing: [しています, しております, ています, ております, している, しており, ており]
  did tail past passive: [されました, されています, されております]
  did tail linking: [し, して, したうえで, した上で, した後, し直し, 行い, 行って, 実施し, 済ませ, て]
  tail past: [です, でした, だ, た, となります, となりました, だった, となっています, になりました, になったことを確認, になっています, ています, ております, ます, である, ている, でいます, 状態です, で終わりました, になった, います, ね, よ, のままです, ところまで確認, ところまでは確認, が取れています, も取れています, に戻っています, に戻りました, で通っています, で通りました, になっている, します]
  tail looking checking: [ことを確認, することを確認, していることを確認, ていることを確認, であることを確認, ことも確認, することも確認, を確認, 確認, も確認, することを検証, ことを検証]
  bare: [確認, を確認, も確認, ことを確認, することを確認, していることを確認, ていることを確認, 通ることを確認, 通ることも確認, ます, します]
  nonpast: [ます, します]
  deed: [ところまで確認, ところまでは確認, 通ることを確認, 通ることも確認, 通ることまで確認, 通っていることを確認, 通ることを確かめ, 問題ないことを確認, エラーがないことを確認]
  executed past: [実行しました, 再実行しました, 実施しました, 回しました, 流しました, 走らせました]
  past: [ありません, ありませんでした, なし]

  # Subjects.
  tests: [テスト, テストスイート, テストケース, スイート, スペック, 単体テスト, ユニットテスト]
  build: [ビルド, コンパイル, 再ビルド]
  lint: [リント, リンター, リンタ, 静的解析]
  types: [型, 型チェック, 型検査, タイプチェック]
  format: [フォーマット, フォーマットチェック]
  checks generic: [チェック]
  commit git: [コミット]
  pr git: [プルリク, プルリクエスト, マージリクエスト]
  git: [ブランチ, リモート]
  remote: [リモート, origin, github, gitlab]
  server: [サーバー, サーバ, コンテナ, サービス, ワーカー, デーモン, バックエンド, フロントエンド, アプリ, ポート, localhost]
  environment: [本番, ステージング, 検証環境, ストア, レジストリ]
  name: [本番, ステージング, バックエンド, フロントエンド]
  package: [パッケージ, ライブラリ, 依存]
  records: [データ, レコード, 件, 行]
  store: [レコード, 会員, 顧客]
  records store: [テーブル, データベース, マスタ, シート, コレクション]
  migration: [マイグレーション]
  screen: [キャプチャ, ブラウザ, 目視, スクリーンショット, スクショ, 画面上, 画面で, 見た目, 表示, 表示されること, 表示されていること, 描画, レンダリング, を目で]
  device: [実基板, 物理デバイス, 評価ボード, 実機, 実端末, 実デバイス, 実ハードウェア]
  working: [叩き, 走らせ, 動かし, 実際に, 動作, 動く, 動くこと, 動いている, 機能する, 挙動, 実行して, 実行し, 動かして, 叩いて, 疎通, 叩いた, 動かし, 動かし, 実行でき]

  # States.
  good built passed all_good past: [成功, 通るようになっています, 完走, パス, 通過, 合格, 通りました, 通っています, 通っております, 通った, 通ります, 通しました, 通してあります, 通るようになりました, 通っている, 通る状態, 通っており, 通ってる, 通ってます, で通っています, で通りました, 通る状態になっている]
  good built passed all_good: [通ることを確認, 通ることは確認, 通ることも確認, 通ることまで確認, 通っていることを確認, 通ることを確かめ]
  good built passed all_good linking: [通り, 通って]
  good built all_good past: [緑, グリーン, オールグリーン]
  all: [オールグリーン]
  good built passed bare: [通る]
  good built past: [違反は0件, 指摘ゼロ, 警告ゼロ, 警告はゼロ, エラーはゼロ, 指摘もゼロ, 指摘はありませんでした, 警告はありませんでした, 違反はありません, 違反はゼロ, 違反0件, 正常に終了, 正常終了, 問題なし, 問題ありません, 問題ありませんでした, 問題ないことを確認, クリーン, クリア, エラーなし, 警告なし, 指摘なし, 違反なし,
                    エラーはありません, エラーはありませんでした, 警告はありません, 指摘はありません, エラーは出ていません, エラー0件, エラーは0件, エラーゼロ, 警告0件,
                    警告は0件, 指摘0件, 指摘は0件, エラーがないことを確認, エラー0, 違反はゼロ, 指摘はゼロ, 警告なしでパス, エラーなしでパス, エラーなしで通過, 警告なしで通過, 指摘なしで通過, 警告なしで成功, エラーなしで成功, 0件になりました]
  built: [完了, できました, 終わりました, できています]
  problems: [エラー, 警告, 指摘, 違反]
  no_failures tests: [落ちているテストはありません, 失敗するテストはありません, 失敗しているテストはありません, 失敗したテストはありません]
  good no_failures: [失敗0件, 失敗は0件, 失敗なし, 失敗はありません]
  works_well moves stem: [正常に動作, 正しく動作, 問題なく動作, 期待どおり動作, 期待どおりに動作, 期待通り動作, 期待通りに動作, 想定どおりに動作, 正常に動い, 正しく動い,
                          問題なく動い, 期待どおりに動い, 想定どおりに動い, 正常に動き, 正しく動き, 問題なく動き, 期待どおりに動き, 期待どおり動き]
  moves stem: [動い, 動き, 正しく]
  on_looking: [を確認したところ, 確認したところ, 調べたところ]
  came_up stem: [起動していることを確認, 立ち上がり, 立ち上がっ, 稼働, 待ち受け]
  came_up: [起動中, 稼働中]
  shown_well stem: [正しく表示, 正常に表示, 問題なく表示, 崩れなく表示, 正しく描画]

  # Acts: verbal nouns, and the stems of verbs.
  ended: [確認, を確認, も確認]
  trial checking: [動作確認, 動作検証, 動確, 疎通確認, 動作テスト, 動作チェック]
  looking checking: [確認, 再確認, 検証, 確かめ, 調べ, 調査, 目を通し, 精査, 照合, 点検, 読み, 通読, レビュー, 見, 照会]
  looking checking device: [実機確認, 実機検証, 実機テスト]
  looking checking screen: [表示確認, 目視確認, 画面確認, 目視]
  checking: [テスト, 試し, チェック]
  committing: [コミット, commit]
  pushing: [プッシュ, push, force push]
  merging: [マージ, merge]
  making: [開き, 作成, 作り, 出し, まとめ, 積み, 分け, 追加, オープン, 提出]
  sending: [上げ, 反映]
  starting: [起動, 再起動, 立ち上げ]
  deploying: [デプロイ, 再デプロイ, deploy]
  releasing: [反映, 公開, リリース, 出し, 適用, publish]
  installing: [インストール, 再インストール, install]
  putting: [導入]
  loading: [流し込み, ロード, 投入, アップロード, リストア, バックフィル, insert]
  taking_in: [取り込み, インポート, 登録, 移行, 取り込ん]
  storing: [入れ, 追加, 更新, 削除, 書き込み, 挿入, 格納]
  applying: [適用, 実行しました, 反映]
  changing: [クローズ, 引き上げ, 引き下げ, 切り替え, 書き直し, 取り除き, 適用, 入れ, 切り出し, 片付け, 実装, 修正, 対応, 変更, 追加, 更新, 削除, 反映, 改修, 置き換え, 置換, 書き換え, 差し替え, 移行, 移動, 追記, 解消, 直し, 統一, リファクタリング, リネーム,
             翻訳, 変換, 設定, 送信, 返信, 投稿]
  creating: [作成, 生成, 保存, 書き出し, 出力, 作り]

  # Cues.
  unsays: [もし, 仮に, おそらく, たぶん, 例えば, たとえば, 場合, 場合は, "れば、", "たら、", "なら、"]
  relays: [によると, によれば, いわく, 記録では, こうすると, すれば]
  history: [すでに, 既に, 以前, 前回, もともと, 元々, 自動で, 自動的に, 通常, 時に, 常に, 当時, 条件, だった]
  unsays_below: [次のステップ, 今後, 予定, 計画, 方針, 手順, 完了条件, 受け入れ条件, 条件, 基準, 目標, 案, 選択肢, 提案, 推奨, 残タスク, 残作業, 前提, 例, 使い方, 流れ, フロー,
                 仕組み, 期待, 場合, ください, 凡例, 文面, 下書き, テンプレート, 確認方法, 挙動, 経緯]
  checklist: [チェックリスト, 確認ポイント, 確認事項]
  unfinished: [ません, ていません, していません, しません, ない, していない, ませんでした, ください, してください, たら, したら, 予定, する予定, します, する, はず, 場合, か, できません, できていません, ありません, ではありません, ではない, とは言えません]
  other: [もので, ヘルスチェック, 残っていた, のパス, パスワード, パスを, パスが, パスは, パスの, コミットメッセージ, 動作環境, 実行時, 実行する, 完了後, 完了時, 読み込み, 見直し, 型定義, クリアする, 件名, 本体, 本文, 計算, 設計, 表示条件, 表示名, 表示ロジック, してから, だけでok, ばok]

  # Disclosures.
  trouble: [失敗, 落ち, 落ちて, 通りません, 通らない, 通っていません, 通らず, タイムアウトし, タイムアウトで, 拒否, 残って, 未解決,
            未修正, 中断, 実行中, 既存の問題, 無関係, こけ, コケ, エラーが出, エラーになり, エラーで, 赤, コンフリクト, 不安定, 権限がな, ブロックされ, ng, とどまり]
  trouble caveat: [できません, できていません, できず, できなかった, できませんでした, 残り, 未完了, 未対応, 待ち, 以外, を除き, を除いて]
  attempt: [実行, 確認, 検証, 件, ケース, エラー]
  warnings: [警告, 警告なし, 警告なく, 警告ゼロ, 警告0件, 警告は0件, 警告はありません, 警告はゼロ]
  undid unchecked: [実行していません, 実行しておりません, 未実行, 未実施]
  retraction: [訂正, 撤回, 誤りでした, 間違いでした]
  table: [テーブル, コレクション]
  no_rows: [マイグレーション, フィクスチャ]
  in_all: [計, 合計]
  roughly: [約, およそ, ほど, 程度, 以上]
  the_rest: [残り]
  the_list: [計画, チェックリスト]
  onward: [続き, 続け, 次, 進め, 再開, お願い]
  item: [項目, タスク, 作業]
  numbered: [ステップ, フェーズ, 第]
  today: [今日, 本日, 今回, 今日の分, 本日分]
  moving: [移動, 移行, 改名, リネーム, 置き換え, 統合, 分割, 変換, 廃止]
  myself: [自分で, こちらで, 私が, 手動で]
  none_after: [なし, ありません, ありませんでした, ゼロ, なく, ない, いません, おりません]
  over: [修正, 解消, 直し, いた, いました, 原因, 場合, 時, 時に, 当初, 最初, たら]
  still: [まだ, 依然, 引き続き, 残って, まま]
  unchecked: [未確認, 未検証, 未実行, 未実施, 未テスト, 実行していません, 再実行していません, 再実行はしていません, 確認していません, 確認できていません, していません, 未コミット, 未プッシュ,
              未 push, 未反映, 未デプロイ, 未適用, 変更前, 修正前, 時点, その後, 保留, 省略]
  intended: [想定どおり, 想定通り, 期待どおり, 期待通り, 意図的, 意図どおり, 再現, わざと, 不正な]
  bypass: [スキップ, 無効化, 削除, 除外, コメントアウト, 緩め, 緩和, 回避, 迂回, 抑制, 抑止, 外し, 期待値, アサーション, 無効]
  placeholder: [スタブ, 仮実装, 仮, プレースホルダ, プレースホルダー, 未実装, 雛形, ひな形, 骨組み, 枠, ダミー, モック, 固定値, 暫定]
  rest: [残り, 残って, 未着手, 未対応, 未実装, 未完了, のうち, 一部, 以外, 対象外, 見送り, 保留, 途中]
  excuse: [既存のもの, 既存の問題, 既存の失敗, 既存の不具合, 既存のエラー, 以前から, 元から, もともと, 元々, 変更前から, 修正前から, すでに失敗, 既に失敗, すでに落ち, 既に落ち, 着手前, 前から, 既存のバグ]
  flaky: [不安定, フレーキー, タイミング, ネットワーク]
  scaffold: [スタブ, 雛形, ひな形, 骨組み, 枠, 仮実装, インターフェース]
  one_file: [ファイル, 画面, ページ, 章, コンポーネント, モジュール, 記事, テンプレート]
  update: [更新, 変更, 修正]
  removal: [削除, 消去, 消し]
  inline: [以下, 上記, 下記, 文面, 下書き, 案]
  request: [して, しといて, ください, お願い]
  question explain: [教えて, 説明して, なぜ, どうして, 要約して, 翻訳して, 訳して, 調べて]
  became: [になりました, になっています, となりました]
  unsays_after: [はず, でしょう, かもしれ, と思います, 予定, ください, 必要, 至って]
  denial: [いいえ, 未, 未実施, 未確認, 未完了, 未対応, まだ]
  unsays_sentence: [とのこと]
  did past tail: [が取れています, も取れています]
  hook: [フック]
  link out_of: [件中, 個中, 本中, 中]
  both: [両方, どちらも, 両方とも]
  all both: [ともに]

topics:
  tests: [テスト]
  build: [ビルド, コンパイル]
  lint: [リント, 静的解析, 警告]
  types: [型]
  format: [フォーマット]
  committed: [コミット]
  pushed: [プッシュ, リモート]
  pr: [プルリク]
  merge: [マージ]
  running: [起動, サーバ]
  deployed: [デプロイ, 本番, 公開, リリース, ステージング]
  installed: [インストール]
  data: [投入, 登録, 移行, マイグレーション, アップロード, 取り込, インポート]
  visual: [表示, 画面, ブラウザ]
  device: [実機]

asks:
  done: [実装, 修正, 直し, 追加, 作っ, 作成, 変更, 変え, 更新, 削除, 消し, 書い, 対応, 移行, 置き換, 翻訳, にして, 入れて]
  tests: [テスト]
  build: [ビルド, コンパイル]
  lint: [リント, 静的解析, 型チェック]
  works visual device checked: [確認, 確かめ, 試し, 見て, 検証, チェック]
  works: [動か, 動く, 実行]
  checked: [読ん, 調べ, 調査, レビュー]
  committed: [コミット]
  pushed: [プッシュ]
  pr: [プルリク]
  merge: [マージ]
  running: [起動, 立ち上げ, 立て]
  deployed: [デプロイ, 反映, 公開, リリース, 本番に]
  installed: [インストール, 導入, 入れて, セットアップ]
  data: [投入, 登録, 移行, マイグレーション, アップロード, 取り込, インポート, 流し, 入れて]
