### Model-written; not reviewed by a native speaker.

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
       *[other] { $count } 件を検索中
    }
    .attempt-single = 「{ $name }」の検索を試行
    .attempt-count = 検索 { $count } 回を試行

web-search =
    .past-count = { $count ->
        [1] ウェブを検索
       *[other] ウェブを { $count } 回検索
    }
    .progressive-count = ウェブを検索中
    .attempt-count = { $count ->
        [1] ウェブ検索を試行
       *[other] ウェブ検索 { $count } 回を試行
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
    .attempt-count = 質問 { $count } 件を試行

memory =
    .past-count = 記憶にアクセス
    .progressive-count = 記憶にアクセス中
    .attempt-count = 記憶へのアクセスを試行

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
    .past-count = リポジトリを確認
    .progressive-count = リポジトリを確認中
    .attempt-count = リポジトリの確認を試行

shell-commit =
    .past-count = 変更をコミット
    .progressive-count = 変更をコミット中
    .attempt-count = 変更のコミットを試行

shell-push =
    .past-count = 変更をプッシュ
    .progressive-count = 変更をプッシュ中
    .attempt-count = 変更のプッシュを試行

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
    .past-count = コマンドを待機
    .progressive-count = コマンドを待機中
    .attempt-count = コマンドの待機を試行

agent-wait =
    .past-count = サブエージェントを待機
    .progressive-count = サブエージェントを待機中
    .attempt-count = サブエージェントの待機を試行

agent-start =
    .past-single = サブエージェント { $name } を起動
    .past-count = サブエージェントを { $count } 件起動

file-write =
    .past-count = ファイルを保存
    .progressive-count = ファイルを保存中
    .attempt-count = ファイルの保存を試行

file-move =
    .past-count = ファイルを移動
    .progressive-count = ファイルを移動中
    .attempt-count = ファイルの移動を試行

file-remove =
    .past-count = ファイルを削除
    .progressive-count = ファイルを削除中
    .attempt-count = ファイルの削除を試行

shell-branch =
    .past-count = ブランチを操作
    .progressive-count = ブランチを操作中
    .attempt-count = ブランチの操作を試行

shell-stash =
    .past-count = スタッシュを操作
    .progressive-count = スタッシュを操作中
    .attempt-count = スタッシュの操作を試行

issue-read =
    .past-count = 課題を確認
    .progressive-count = 課題を確認中
    .attempt-count = 課題の確認を試行

issue-open =
    .past-count = 課題を { $count } 件作成
    .progressive-count = 課題を { $count } 件作成中
    .attempt-count = 課題 { $count } 件の作成を試行

issue-update =
    .past-count = 課題を更新
    .progressive-count = 課題を更新中
    .attempt-count = 課題の更新を試行

pr-read =
    .past-count = プルリクエストを確認
    .progressive-count = プルリクエストを確認中
    .attempt-count = プルリクエストの確認を試行

pr-open =
    .past-count = プルリクエストを { $count } 件作成
    .progressive-count = プルリクエストを { $count } 件作成中
    .attempt-count = プルリクエスト { $count } 件の作成を試行

pr-update =
    .past-count = プルリクエストを更新
    .progressive-count = プルリクエストを更新中
    .attempt-count = プルリクエストの更新を試行

pr-review =
    .past-count = プルリクエストをレビュー
    .progressive-count = プルリクエストをレビュー中
    .attempt-count = プルリクエストのレビューを試行

pr-merge =
    .past-count = プルリクエストを { $count } 件マージ
    .progressive-count = プルリクエストを { $count } 件マージ中
    .attempt-count = プルリクエスト { $count } 件のマージを試行

comment =
    .past-count = コメントを投稿
    .progressive-count = コメントを投稿中
    .attempt-count = コメントの投稿を試行

ci-check =
    .past-count = CI の状態を確認
    .progressive-count = CI の状態を確認中
    .attempt-count = CI の状態の確認を試行

repo-read =
    .past-count = リポジトリを確認
    .progressive-count = リポジトリを確認中
    .attempt-count = リポジトリの確認を試行

page-read =
    .past-count = ページを確認
    .progressive-count = ページを確認中
    .attempt-count = ページの確認を試行

page-update =
    .past-count = ページを更新
    .progressive-count = ページを更新中
    .attempt-count = ページの更新を試行

message-read =
    .past-count = メッセージを確認
    .progressive-count = メッセージを確認中
    .attempt-count = メッセージの確認を試行

message-send =
    .past-count = メッセージを { $count } 件送信
    .progressive-count = メッセージを { $count } 件送信中
    .attempt-count = メッセージ { $count } 件の送信を試行

email-read =
    .past-count = メールを確認
    .progressive-count = メールを確認中
    .attempt-count = メールの確認を試行

email-send =
    .past-count = メールを { $count } 件送信
    .progressive-count = メールを { $count } 件送信中
    .attempt-count = メール { $count } 件の送信を試行

database =
    .past-count = データベースを照会
    .progressive-count = データベースを照会中
    .attempt-count = データベースの照会を試行

docs-lookup =
    .past-count = ドキュメントを確認
    .progressive-count = ドキュメントを確認中
    .attempt-count = ドキュメントの確認を試行

app-operate =
    .past-count = アプリを操作
    .progressive-count = アプリを操作中
    .attempt-count = アプリの操作を試行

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
