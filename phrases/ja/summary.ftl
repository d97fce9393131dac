### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = コマンドを { $count } 件実行
    .progressive-count = { $count ->
        [1] コマンドを実行中
       *[other] コマンドを { $count } 件実行中
    }
    .attempt-count = コマンド { $count } 件の実行を試行

create =
    .past-single = { $name } を作成
    .past-count = ファイルを { $count } 件作成
    .past-list = { $name } を作成
    .progressive-single = { $name } を作成中
    .progressive-count = { $count ->
        [1] ファイルを作成中
       *[other] ファイルを { $count } 件作成中
    }
    .progressive-list = { $name } を作成中
    .attempt-single = { $name } の作成を試行
    .attempt-count = ファイル { $count } 件の作成を試行
    .attempt-list = { $name } の作成を試行

edit =
    .past-single = { $name } を編集
    .past-count = ファイルを { $count } 件編集
    .past-list = { $name } を編集
    .progressive-single = { $name } を編集中
    .progressive-count = { $count ->
        [1] ファイルを編集中
       *[other] ファイルを { $count } 件編集中
    }
    .progressive-list = { $name } を編集中
    .attempt-single = { $name } の編集を試行
    .attempt-count = ファイル { $count } 件の編集を試行
    .attempt-list = { $name } の編集を試行

delete =
    .past-single = { $name } を削除
    .past-count = ファイルを { $count } 件削除
    .past-list = { $name } を削除
    .progressive-single = { $name } を削除中
    .progressive-count = { $count ->
        [1] ファイルを削除中
       *[other] ファイルを { $count } 件削除中
    }
    .progressive-list = { $name } を削除中
    .attempt-single = { $name } の削除を試行
    .attempt-count = ファイル { $count } 件の削除を試行
    .attempt-list = { $name } の削除を試行

file-move =
    .past-single = { $name } を移動
    .past-count = ファイルを { $count } 件移動
    .past-list = { $name } を移動
    .past-uncounted = ファイルを移動
    .progressive-single = { $name } を移動中
    .progressive-count = ファイルを { $count } 件移動中
    .progressive-list = { $name } を移動中
    .progressive-uncounted = ファイルを移動中
    .attempt-single = { $name } の移動を試行
    .attempt-count = ファイル { $count } 件の移動を試行
    .attempt-list = { $name } の移動を試行
    .attempt-uncounted = ファイルの移動を試行

read =
    .past-single = { $name } を読み取り
    .past-count = ファイルを { $count } 件読み取り
    .past-list = { $name } を読み取り
    .progressive-single = { $name } を読み取り中
    .progressive-count = { $count ->
        [1] ファイルを読み取り中
       *[other] ファイルを { $count } 件読み取り中
    }
    .progressive-list = { $name } を読み取り中
    .attempt-single = { $name } の読み取りを試行
    .attempt-count = ファイル { $count } 件の読み取りを試行
    .attempt-list = { $name } の読み取りを試行

list =
    .past-count = フォルダーを { $count } 件一覧表示
    .progressive-count = { $count ->
        [1] フォルダーを一覧表示中
       *[other] フォルダーを { $count } 件一覧表示中
    }
    .attempt-count = フォルダー { $count } 件の一覧表示を試行

search =
    .past-single = 「{ $name }」を検索
    .past-count = { $count } 回検索
    .progressive-single = 「{ $name }」を検索中
    .progressive-count = { $count ->
        [1] 検索中
       *[other] { $count } 件の検索を実行中
    }
    .attempt-single = 「{ $name }」の検索を試行
    .attempt-count = { $count } 回の検索を試行

web-search =
    .past-count = { $count ->
        [1] ウェブを検索
       *[other] ウェブを { $count } 回検索
    }
    .progressive-count = ウェブを検索中
    .attempt-count = { $count ->
        [1] ウェブ検索を試行
       *[other] { $count } 回のウェブ検索を試行
    }

fetch =
    .past-single = { $name } を取得
    .past-count = ページを { $count } 件取得
    .progressive-single = { $name } を取得中
    .progressive-count = { $count ->
        [1] ページを取得中
       *[other] ページを { $count } 件取得中
    }
    .attempt-single = { $name } の取得を試行
    .attempt-count = ページ { $count } 件の取得を試行

browser =
    .past-count = ブラウザーを操作
    .progressive-count = ブラウザーを操作中
    .attempt-count = ブラウザーの操作を試行

agent =
    .past-single = サブエージェント { $name } を実行
    .past-count = サブエージェントを { $count } 件実行
    .progressive-single = サブエージェント { $name } を実行中
    .progressive-count = { $count ->
        [1] サブエージェントを実行中
       *[other] サブエージェントを { $count } 件実行中
    }
    .attempt-single = サブエージェント { $name } の実行を試行
    .attempt-count = サブエージェント { $count } 件の実行を試行

image-generate =
    .past-count = 画像を { $count } 枚生成
    .progressive-count = { $count ->
        [1] 画像を生成中
       *[other] 画像を { $count } 枚生成中
    }
    .attempt-count = 画像 { $count } 枚の生成を試行

image-analyze =
    .past-count = 画像を { $count } 枚分析
    .progressive-count = { $count ->
        [1] 画像を分析中
       *[other] 画像を { $count } 枚分析中
    }
    .attempt-count = 画像 { $count } 枚の分析を試行

todo =
    .past-count = ToDo を更新
    .progressive-count = ToDo を更新中
    .attempt-count = ToDo の更新を試行

ask =
    .past-count = { $count } 件質問
    .progressive-count = 質問中
    .attempt-count = { $count } 件の質問を試行

memory =
    .past-count = 記憶にアクセス
    .progressive-count = 記憶にアクセス中
    .attempt-count = 記憶へのアクセスを試行

memory-delete =
    .past-count = 記憶の一部を削除
    .progressive-count = 記憶の一部を削除中
    .attempt-count = 記憶の一部の削除を試行

program =
    .past-single = プログラム { $name } を実行
    .past-count = プログラムを { $count } 件実行
    .progressive-single = プログラム { $name } を実行中
    .progressive-count = { $count ->
        [1] プログラムを実行中
       *[other] プログラムを { $count } 件実行中
    }
    .attempt-single = プログラム { $name } の実行を試行
    .attempt-count = プログラム { $count } 件の実行を試行

skill =
    .past-single = スキル { $name } を使用
    .past-count = スキルを { $count } 件使用
    .progressive-single = スキル { $name } を使用中
    .progressive-count = { $count ->
        [1] スキルを使用中
       *[other] スキルを { $count } 件使用中
    }
    .attempt-single = スキル { $name } の使用を試行
    .attempt-count = スキル { $count } 件の使用を試行

other =
    .past-single = { $name } を使用
    .past-count = ツールを { $count } 種類使用
    .progressive-single = { $name } を使用中
    .progressive-count = { $count ->
        [1] ツールを使用中
       *[other] ツールを { $count } 種類使用中
    }
    .past-repeated = { $name } を { $count } 回使用
    .past-pair = { $first } と { $second } を使用
    .attempt-single = { $name } の使用を試行
    .attempt-count = ツール { $count } 種類の使用を試行

tool-search =
    .past-count = ツールを検索
    .progressive-count = ツールを検索中
    .attempt-count = ツールの検索を試行

mcp-resource =
    .past-count = MCP リソースを参照
    .progressive-count = MCP リソースを参照中
    .attempt-count = MCP リソースの参照を試行

plan-enter =
    .past-count = プランモードを開始
    .progressive-count = プランモードを開始中
    .attempt-count = プランモードの開始を試行

plan-exit =
    .past-count = プランを提示
    .progressive-count = プランを提示中
    .attempt-count = プランの提示を試行

todo-read =
    .past-count = ToDo を確認
    .progressive-count = ToDo を確認中
    .attempt-count = ToDo の確認を試行

command-wait =
    .past-count = コマンドの完了を待機
    .progressive-count = コマンドの完了を待機中
    .attempt-count = コマンドの状態確認を試行

agent-wait =
    .past-count = サブエージェントの完了を待機
    .progressive-count = サブエージェントの完了を待機中
    .attempt-count = サブエージェントの状態確認を試行

agent-start =
    .past-single = サブエージェント { $name } を起動
    .past-count = サブエージェントを { $count } 件起動

language-name = 日本語

line-thought = 思考
line-thinking = 思考中
line-empty = 実行内容
line-failed = { $count } 件失敗
line-cancelled = { $count } 件キャンセル
line-waiting = { $count } 件承認待ち
line-waiting-alone = 承認待ち
line-allowed = { $count } 件許可済み
line-allowed-alone = 許可済み、未開始
line-more = ほか { $count } 件
line-first-of = { $phrase }（{ $more }）
line-separator = 、
names-pair = { $first } と { $second }
names-end = { $first }、{ $last }
names-separator = 、

duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分 { $seconds } 秒
duration-hours = { $hours } 時間 { $minutes } 分

## The precise style

shell-test =
    .past-count = テストを実行
    .progressive-count = テストを実行中
    .attempt-count = テストの実行を試行

shell-build =
    .past-count = ビルドを実行
    .progressive-count = ビルドを実行中
    .attempt-count = ビルドの実行を試行

shell-check =
    .past-count = チェックを実行
    .progressive-count = チェックを実行中
    .attempt-count = チェックの実行を試行

shell-format =
    .past-count = フォーマッターを実行
    .progressive-count = フォーマッターを実行中
    .attempt-count = フォーマッターの実行を試行

shell-install =
    .past-count = パッケージをインストール
    .progressive-count = パッケージをインストール中
    .attempt-count = パッケージのインストールを試行

shell-git =
    .past-count = リポジトリを参照
    .progressive-count = リポジトリを参照中
    .attempt-count = リポジトリの参照を試行

shell-commit =
    .past-count = 変更をコミット
    .progressive-count = 変更をコミット中
    .attempt-count = 変更のコミットを試行

shell-push =
    .past-count = 変更をプッシュ
    .progressive-count = 変更をプッシュ中
    .attempt-count = 変更のプッシュを試行

shell-force-push =
    .past-count = 変更を強制プッシュ
    .progressive-count = 変更を強制プッシュ中
    .attempt-count = 変更の強制プッシュを試行

file-write =
    .past-single = { $name } に書き込み
    .past-count = ファイル { $count } 件に書き込み
    .past-list = { $name } に書き込み
    .past-uncounted = ファイルに書き込み
    .progressive-single = { $name } に書き込み中
    .progressive-count = ファイル { $count } 件に書き込み中
    .progressive-list = { $name } に書き込み中
    .progressive-uncounted = ファイルに書き込み中
    .attempt-single = { $name } への書き込みを試行
    .attempt-count = ファイル { $count } 件への書き込みを試行
    .attempt-list = { $name } への書き込みを試行
    .attempt-uncounted = ファイルへの書き込みを試行

file-remove =
    .past-single = { $name } を消去
    .past-count = ファイルを { $count } 件消去
    .past-list = { $name } を消去
    .past-uncounted = ファイルを消去
    .progressive-single = { $name } を消去中
    .progressive-count = ファイルを { $count } 件消去中
    .progressive-list = { $name } を消去中
    .progressive-uncounted = ファイルを消去中
    .attempt-single = { $name } の消去を試行
    .attempt-count = ファイル { $count } 件の消去を試行
    .attempt-list = { $name } の消去を試行
    .attempt-uncounted = ファイルの消去を試行

shell-branch =
    .past-single = { $name } を実行
    .past-count = ブランチ操作コマンドを { $count } 件実行
    .progressive-single = { $name } を実行中
    .progressive-count = ブランチ操作コマンドを { $count } 件実行中
    .attempt-single = { $name } の実行を試行
    .attempt-count = ブランチ操作コマンド { $count } 件の実行を試行

shell-branch-delete =
    .past-single = ブランチ { $name } を削除
    .past-count = ブランチを { $count } 件削除
    .past-uncounted = ブランチを削除
    .progressive-single = ブランチ { $name } を削除中
    .progressive-count = ブランチを { $count } 件削除中
    .progressive-uncounted = ブランチを削除中
    .attempt-single = ブランチ { $name } の削除を試行
    .attempt-count = ブランチ { $count } 件の削除を試行
    .attempt-uncounted = ブランチの削除を試行

shell-stash =
    .past-count = git stash を実行
    .progressive-count = git stash を実行中
    .attempt-count = git stash の実行を試行

shell-stash-drop =
    .past-count = スタッシュした変更を破棄
    .progressive-count = スタッシュした変更を破棄中
    .attempt-count = スタッシュした変更の破棄を試行

## The workplace words

issue-read =
    .past-single = Issue { $name } を閲覧
    .past-count = Issue を { $count } 件閲覧
    .past-uncounted = Issue を参照
    .progressive-single = Issue { $name } を閲覧中
    .progressive-count = Issue を { $count } 件閲覧中
    .progressive-uncounted = Issue を参照中
    .attempt-single = Issue { $name } の閲覧を試行
    .attempt-count = Issue { $count } 件の閲覧を試行
    .attempt-uncounted = Issue の参照を試行

issue-open =
    .past-count = Issue を { $count } 件作成
    .progressive-count = Issue を { $count } 件作成中
    .attempt-count = Issue { $count } 件の作成を試行

issue-update =
    .past-single = Issue { $name } を更新
    .past-count = Issue を { $count } 件更新
    .past-uncounted = Issue を更新
    .progressive-single = Issue { $name } を更新中
    .progressive-count = Issue を { $count } 件更新中
    .progressive-uncounted = Issue を更新中
    .attempt-single = Issue { $name } の更新を試行
    .attempt-count = Issue { $count } 件の更新を試行
    .attempt-uncounted = Issue の更新を試行

issue-close =
    .past-single = Issue { $name } をクローズ
    .past-count = Issue を { $count } 件クローズ
    .past-uncounted = Issue をクローズ
    .progressive-single = Issue { $name } をクローズ中
    .progressive-count = Issue を { $count } 件クローズ中
    .progressive-uncounted = Issue をクローズ中
    .attempt-single = Issue { $name } のクローズを試行
    .attempt-count = Issue { $count } 件のクローズを試行
    .attempt-uncounted = Issue のクローズを試行

pr-read =
    .past-single = プルリクエスト { $name } を閲覧
    .past-count = プルリクエストを { $count } 件閲覧
    .past-uncounted = プルリクエストを参照
    .progressive-single = プルリクエスト { $name } を閲覧中
    .progressive-count = プルリクエストを { $count } 件閲覧中
    .progressive-uncounted = プルリクエストを参照中
    .attempt-single = プルリクエスト { $name } の閲覧を試行
    .attempt-count = プルリクエスト { $count } 件の閲覧を試行
    .attempt-uncounted = プルリクエストの参照を試行

pr-open =
    .past-count = プルリクエストを { $count } 件作成
    .progressive-count = プルリクエストを { $count } 件作成中
    .attempt-count = プルリクエスト { $count } 件の作成を試行

pr-update =
    .past-single = プルリクエスト { $name } を更新
    .past-count = プルリクエストを { $count } 件更新
    .past-uncounted = プルリクエストを更新
    .progressive-single = プルリクエスト { $name } を更新中
    .progressive-count = プルリクエストを { $count } 件更新中
    .progressive-uncounted = プルリクエストを更新中
    .attempt-single = プルリクエスト { $name } の更新を試行
    .attempt-count = プルリクエスト { $count } 件の更新を試行
    .attempt-uncounted = プルリクエストの更新を試行

pr-close =
    .past-single = プルリクエスト { $name } をクローズ
    .past-count = プルリクエストを { $count } 件クローズ
    .past-uncounted = プルリクエストをクローズ
    .progressive-single = プルリクエスト { $name } をクローズ中
    .progressive-count = プルリクエストを { $count } 件クローズ中
    .progressive-uncounted = プルリクエストをクローズ中
    .attempt-single = プルリクエスト { $name } のクローズを試行
    .attempt-count = プルリクエスト { $count } 件のクローズを試行
    .attempt-uncounted = プルリクエストのクローズを試行

pr-review =
    .past-single = プルリクエスト { $name } をレビュー
    .past-count = プルリクエストを { $count } 件レビュー
    .past-uncounted = プルリクエストをレビュー
    .progressive-single = プルリクエスト { $name } をレビュー中
    .progressive-count = プルリクエストを { $count } 件レビュー中
    .progressive-uncounted = プルリクエストをレビュー中
    .attempt-single = プルリクエスト { $name } のレビューを試行
    .attempt-count = プルリクエスト { $count } 件のレビューを試行
    .attempt-uncounted = プルリクエストのレビューを試行

pr-merge =
    .past-single = プルリクエスト { $name } をマージ
    .past-count = プルリクエストを { $count } 件マージ
    .progressive-single = プルリクエスト { $name } をマージ中
    .progressive-count = プルリクエストを { $count } 件マージ中
    .attempt-single = プルリクエスト { $name } のマージを試行
    .attempt-count = プルリクエスト { $count } 件のマージを試行

comment =
    .past-count = コメントを { $count } 件投稿
    .progressive-count = コメントを { $count } 件投稿中
    .attempt-count = コメント { $count } 件の投稿を試行

ci-check =
    .past-count = CI の状態を確認
    .progressive-count = CI の状態を確認中
    .attempt-count = CI の状態の確認を試行

repo-read =
    .past-count = リモートリポジトリを閲覧
    .progressive-count = リモートリポジトリを閲覧中
    .attempt-count = リモートリポジトリの閲覧を試行

page-read =
    .past-count = ページを { $count } 件閲覧
    .past-uncounted = ページを参照
    .progressive-count = ページを { $count } 件閲覧中
    .progressive-uncounted = ページを参照中
    .attempt-count = ページ { $count } 件の閲覧を試行
    .attempt-uncounted = ページの参照を試行

page-create =
    .past-count = ページを { $count } 件作成
    .progressive-count = ページを { $count } 件作成中
    .attempt-count = ページ { $count } 件の作成を試行

page-update =
    .past-count = ページを { $count } 件編集
    .past-uncounted = ページを編集
    .progressive-count = ページを { $count } 件編集中
    .progressive-uncounted = ページを編集中
    .attempt-count = ページ { $count } 件の編集を試行
    .attempt-uncounted = ページの編集を試行

message-read =
    .past-count = メッセージを閲覧
    .progressive-count = メッセージを閲覧中
    .attempt-count = メッセージの閲覧を試行

message-send =
    .past-count = メッセージを { $count } 件送信
    .progressive-count = メッセージを { $count } 件送信中
    .attempt-count = メッセージ { $count } 件の送信を試行

email-read =
    .past-count = メールを { $count } 件閲覧
    .past-uncounted = メールを参照
    .progressive-count = メールを { $count } 件閲覧中
    .progressive-uncounted = メールを参照中
    .attempt-count = メール { $count } 件の閲覧を試行
    .attempt-uncounted = メールの参照を試行

email-send =
    .past-count = メールを { $count } 件送信
    .progressive-count = メールを { $count } 件送信中
    .attempt-count = メール { $count } 件の送信を試行

database =
    .past-count = SQL を実行
    .progressive-count = SQL を実行中
    .attempt-count = SQL の実行を試行

docs-lookup =
    .past-count = ドキュメントを参照
    .progressive-count = ドキュメントを参照中
    .attempt-count = ドキュメントの参照を試行

app-operate =
    .past-count = アプリを操作
    .progressive-count = アプリを操作中
    .attempt-count = アプリの操作を試行
