### Model-written; not reviewed by a native speaker.

## Calls

call-running = 実行中…
call-running-for = 実行中…（{ $time }）
call-background = バックグラウンドで実行中…
call-cancelled = キャンセル済み
call-failed = 失敗
call-exit-code = 終了コード { $code }
call-no-output = （出力なし）
call-read-lines = { $count } 行を読み取り
call-more-lines = … ほか { $count } 行
call-cut = … 残り { $count } 行は表示されません
title-fetch = 取得
title-web-search = ウェブ検索
title-quoted = 「{ $text }」
title-folder = 場所: { $path }
notice-retry = 再試行中
notice-compaction = 会話を要約しました
notice-rewind = 会話を巻き戻しました

## File changes

file-created = { $path } を作成
file-updated = { $path } を更新
file-deleted = { $path } を削除
file-to-create = { $path } を作成
file-to-edit = { $path } を編集
file-to-write = { $path } を作成または上書き
file-to-move = { $from } を { $path } に移動
file-to-delete = { $path } を削除
file-binary = バイナリの内容は表示されません
file-unavailable = 差分は記録されていません

## Hints

hint-more = （Ctrl+O で展開）
hint-expand = （クリックで展開）
hint-collapse = （クリックで折りたたむ）
hint-review = ファイルをクリックして確認
hint-diffs = Ctrl+O で差分を表示

## Results

result-image = （画像）
result-audio = （音声）
result-binary = （バイナリ）
result-empty-directory = （空のディレクトリ）
git-untracked = 未追跡
git-modified = 変更
git-added = 追加
git-deleted = 削除
git-renamed = 名前変更
git-conflicted = 競合
git-clean = （変更なし）
message-to = 宛先: { $name }
message-delivered = 配信済み
message-undelivered = 未配信

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = パターンを { $count } 件検索
run-patterns-progressive = パターンを { $count } 件検索中
run-files-past = ファイルを { $count } 件読み取り
run-files-progressive = ファイルを { $count } 件読み取り中
run-directories-past = ディレクトリを { $count } 件一覧表示
run-directories-progressive = ディレクトリを { $count } 件一覧表示中
run-commands-past = シェルコマンドを { $count } 件実行
run-commands-progressive = シェルコマンドを { $count } 件実行中
thought-for = { $time }思考
thinking-for = { $time }思考中

## Time

duration-tenths = { $seconds }.{ $tenths } 秒
clock = { $hour24 }:{ $minute }
date-time = { $year }/{ $month }/{ $day } { $time }

## The end of a turn

turn-changed = ファイルを { $count } 件変更
turn-took = 所要時間 { $time }
turn-done-at = { $time } に完了
turn-failed = 失敗
# Only a name in Latin letters has spaces round it.
turn-interrupted = { STARTS($name, with: "エージェント") ->
    [yes] 中断しました · { $name }には代わりに何をさせますか？
   *[no] 中断しました · { $name } には代わりに何をさせますか？
}
turn-agent = エージェント

## Words in place of glyphs, for screen readers

plain-prompt = あなた:
plain-reply = エージェント:
plain-thinking = 思考:
plain-call = 呼び出し
plain-result = 結果:
plain-notice = 通知:
plain-task-pending = 未着手:
plain-task-active = 進行中:
plain-task-done = 完了:

## The viewer

footer-transcript = alt+m 折りたたみ · r 変更を確認 · q 終了
footer-tools = ctrl+o でツール呼び出しを展開
footer-help = ? キー一覧
footer-detail = 詳細な記録を表示中 · ctrl+o 切り替え · ↑↓ スクロール · v エディターで開く · ? キー一覧
footer-review = 変更を確認中 · ↑↓ ファイル · j k スクロール · esc 戻る
footer-copied = コピーしました
footer-not-found = 見つかりません: { $text }
keys-row = 1 行スクロール
keys-half-page = 半ページスクロール
keys-page = 次・前のページ
keys-ends = 先頭・末尾
keys-prompt = 前・次のプロンプト
keys-search = 検索、次・前の一致
keys-call = 次・前の呼び出し
keys-expand = 呼び出しを展開・折りたたみ
keys-failure = 次の失敗
keys-print = 閉じてスクロールバックに出力
keys-edit = エディターで開く
keys-help = キー一覧の表示を切り替え
keys-close = 閉じる
review-next-edit = 次の編集
review-nothing = 変更されたファイルはありません
footer-sessions = ↑↓ 選択 · Enter 開く · / 検索 · q 終了
footer-sessions-search = Esc クリア

## Questions

question-other = ほかの回答を入力
question-keys = ↑↓ 選択 · Enter 決定 · Esc 回答しない
question-keys-multiple = スペースでチェック · Enter 決定 · Esc 回答しない
question-ask = 番号または回答を入力してください:
question-ask-multiple = 番号（カンマ区切り）または回答を入力してください:
question-invalid = 選択肢 { $text } はありません。
approval-question = 許可しますか？
approval-reason = 理由を添えて拒否
approval-allow = 許可
approval-refuse = 拒否
approval-answer = 回答する

export-shortened = サイズ制限のため、一部の詳細を省略しました。
export-cut = サイズ制限のため、ここで会話の一部を省略しました。

title-separator = 、
