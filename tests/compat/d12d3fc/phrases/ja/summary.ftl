### Model-written; not reviewed by a native speaker.

command =
    .past-count = コマンドを { $count } 件実行
    .progressive-count = { $count ->
        [1] コマンドを実行中
       *[other] コマンドを { $count } 件実行中
    }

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

list =
    .past-count = フォルダーを { $count } 件一覧表示
    .progressive-count = { $count ->
        [1] フォルダーを一覧表示中
       *[other] フォルダーを { $count } 件一覧表示中
    }

search =
    .past-single = 「{ $name }」を検索
    .past-count = { $count } 回検索
    .progressive-single = 「{ $name }」を検索中
    .progressive-count = { $count ->
        [1] 検索中
       *[other] { $count } 件を検索中
    }

web-search =
    .past-count = { $count ->
        [1] ウェブを検索
       *[other] ウェブを { $count } 回検索
    }
    .progressive-count = ウェブを検索中

fetch =
    .past-single = { $name } を取得
    .past-count = ページを { $count } 件取得
    .progressive-single = { $name } を取得中
    .progressive-count = { $count ->
        [1] ページを取得中
       *[other] ページを { $count } 件取得中
    }

browser =
    .past-count = ブラウザーを操作
    .progressive-count = ブラウザーを操作中

agent =
    .past-single = サブエージェント { $name } を実行
    .past-count = サブエージェントを { $count } 件実行
    .progressive-single = サブエージェント { $name } を実行中
    .progressive-count = { $count ->
        [1] サブエージェントを実行中
       *[other] サブエージェントを { $count } 件実行中
    }

image-generate =
    .past-count = 画像を { $count } 枚生成
    .progressive-count = { $count ->
        [1] 画像を生成中
       *[other] 画像を { $count } 枚生成中
    }

image-analyze =
    .past-count = 画像を { $count } 枚分析
    .progressive-count = { $count ->
        [1] 画像を分析中
       *[other] 画像を { $count } 枚分析中
    }

todo =
    .past-count = ToDo を更新
    .progressive-count = ToDo を更新中

ask =
    .past-count = { $count } 件質問
    .progressive-count = 質問中

memory =
    .past-count = 記憶にアクセス
    .progressive-count = 記憶にアクセス中

program =
    .past-single = プログラム { $name } を実行
    .past-count = プログラムを { $count } 件実行
    .progressive-single = プログラム { $name } を実行中
    .progressive-count = { $count ->
        [1] プログラムを実行中
       *[other] プログラムを { $count } 件実行中
    }

skill =
    .past-single = スキル { $name } を使用
    .past-count = スキルを { $count } 件使用
    .progressive-single = スキル { $name } を使用中
    .progressive-count = { $count ->
        [1] スキルを使用中
       *[other] スキルを { $count } 件使用中
    }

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

shell-test =
    .past-count = テストを実行
    .progressive-count = テストを実行中

shell-build =
    .past-count = ビルドを実行
    .progressive-count = ビルドを実行中

shell-check =
    .past-count = チェックを実行
    .progressive-count = チェックを実行中

shell-format =
    .past-count = フォーマッターを実行
    .progressive-count = フォーマッターを実行中

shell-install =
    .past-count = パッケージをインストール
    .progressive-count = パッケージをインストール中
    .attempt-count = パッケージのインストールを試行

shell-git =
    .past-count = リポジトリを確認
    .progressive-count = リポジトリを確認中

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

mcp-resource =
    .past-count = MCP リソースを参照
    .progressive-count = MCP リソースを参照中

plan-enter =
    .past-count = プランモードを開始
    .progressive-count = プランモードを開始中
    .attempt-count = プランモードの開始を試行

plan-exit =
    .past-count = プランを提示
    .progressive-count = プランを提示中

line-thought = 思考
line-thinking = 思考中
line-empty = 実行内容
line-failed = { $count } 件失敗
line-cancelled = { $count } 件キャンセル
line-waiting = { $count } 件承認待ち
line-waiting-alone = 承認待ち
line-more = ほか { $count } 件
line-separator = 、
names-pair = { $first } と { $second }
names-end = { $first }、{ $last }
names-separator = 、

duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分 { $seconds } 秒
duration-hours = { $hours } 時間 { $minutes } 分
