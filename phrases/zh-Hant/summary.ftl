### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = 執行了 { $count } 個指令
    .progressive-count = { $count ->
        [1] 正在執行指令
       *[other] 正在執行 { $count } 個指令
    }
    .attempt-count = 嘗試執行 { $count } 個指令

create =
    .past-single = 建立了 { $name }
    .past-count = 建立了 { $count } 個檔案
    .past-list = 建立了 { $name }
    .progressive-single = 正在建立 { $name }
    .progressive-count = { $count ->
        [1] 正在建立檔案
       *[other] 正在建立 { $count } 個檔案
    }
    .progressive-list = 正在建立 { $name }
    .attempt-single = 嘗試建立 { $name }
    .attempt-count = 嘗試建立 { $count } 個檔案
    .attempt-list = 嘗試建立 { $name }

edit =
    .past-single = 編輯了 { $name }
    .past-count = 編輯了 { $count } 個檔案
    .past-list = 編輯了 { $name }
    .progressive-single = 正在編輯 { $name }
    .progressive-count = { $count ->
        [1] 正在編輯檔案
       *[other] 正在編輯 { $count } 個檔案
    }
    .progressive-list = 正在編輯 { $name }
    .attempt-single = 嘗試編輯 { $name }
    .attempt-count = 嘗試編輯 { $count } 個檔案
    .attempt-list = 嘗試編輯 { $name }

delete =
    .past-single = 刪除了 { $name }
    .past-count = 刪除了 { $count } 個檔案
    .past-list = 刪除了 { $name }
    .progressive-single = 正在刪除 { $name }
    .progressive-count = { $count ->
        [1] 正在刪除檔案
       *[other] 正在刪除 { $count } 個檔案
    }
    .progressive-list = 正在刪除 { $name }
    .attempt-single = 嘗試刪除 { $name }
    .attempt-count = 嘗試刪除 { $count } 個檔案
    .attempt-list = 嘗試刪除 { $name }

file-move =
    .past-single = 移動了 { $name }
    .past-count = 移動了 { $count } 個檔案
    .past-list = 移動了 { $name }
    .past-uncounted = 移動了檔案
    .progressive-single = 正在移動 { $name }
    .progressive-count = 正在移動 { $count } 個檔案
    .progressive-list = 正在移動 { $name }
    .progressive-uncounted = 正在移動檔案
    .attempt-single = 嘗試移動 { $name }
    .attempt-count = 嘗試移動 { $count } 個檔案
    .attempt-list = 嘗試移動 { $name }
    .attempt-uncounted = 嘗試移動檔案

read =
    .past-single = 讀取了 { $name }
    .past-count = 讀取了 { $count } 個檔案
    .past-list = 讀取了 { $name }
    .progressive-single = 正在讀取 { $name }
    .progressive-count = { $count ->
        [1] 正在讀取檔案
       *[other] 正在讀取 { $count } 個檔案
    }
    .progressive-list = 正在讀取 { $name }
    .attempt-single = 嘗試讀取 { $name }
    .attempt-count = 嘗試讀取 { $count } 個檔案
    .attempt-list = 嘗試讀取 { $name }

list =
    .past-count = 列出了 { $count } 個資料夾
    .progressive-count = { $count ->
        [1] 正在列出資料夾
       *[other] 正在列出 { $count } 個資料夾
    }
    .attempt-count = 嘗試列出 { $count } 個資料夾

search =
    .past-single = 搜尋了「{ $name }」
    .past-count = 搜尋了 { $count } 次
    .progressive-single = 正在搜尋「{ $name }」
    .progressive-count = { $count ->
        [1] 正在搜尋
       *[other] 正在進行 { $count } 次搜尋
    }
    .attempt-single = 嘗試搜尋「{ $name }」
    .attempt-count = 嘗試搜尋 { $count } 次

web-search =
    .past-count = { $count ->
        [1] 搜尋了網路
       *[other] 搜尋了 { $count } 次網路
    }
    .progressive-count = 正在搜尋網路
    .attempt-count = { $count ->
        [1] 嘗試搜尋網路
       *[other] 嘗試搜尋 { $count } 次網路
    }

fetch =
    .past-single = 擷取了 { $name }
    .past-count = 擷取了 { $count } 個網頁
    .progressive-single = 正在擷取 { $name }
    .progressive-count = { $count ->
        [1] 正在擷取網頁
       *[other] 正在擷取 { $count } 個網頁
    }
    .attempt-single = 嘗試擷取 { $name }
    .attempt-count = 嘗試擷取 { $count } 個網頁

browser =
    .past-count = 操作了瀏覽器
    .progressive-count = 正在操作瀏覽器
    .attempt-count = 嘗試操作瀏覽器

agent =
    .past-single = 執行了子代理 { $name }
    .past-count = 執行了 { $count } 個子代理
    .progressive-single = 正在執行子代理 { $name }
    .progressive-count = { $count ->
        [1] 正在執行子代理
       *[other] 正在執行 { $count } 個子代理
    }
    .attempt-single = 嘗試執行子代理 { $name }
    .attempt-count = 嘗試執行 { $count } 個子代理

image-generate =
    .past-count = 產生了 { $count } 張圖片
    .progressive-count = { $count ->
        [1] 正在產生圖片
       *[other] 正在產生 { $count } 張圖片
    }
    .attempt-count = 嘗試產生 { $count } 張圖片

image-analyze =
    .past-count = 分析了 { $count } 張圖片
    .progressive-count = { $count ->
        [1] 正在分析圖片
       *[other] 正在分析 { $count } 張圖片
    }
    .attempt-count = 嘗試分析 { $count } 張圖片

todo =
    .past-count = 更新了待辦事項
    .progressive-count = 正在更新待辦事項
    .attempt-count = 嘗試更新待辦事項

ask =
    .past-count = 提出了 { $count } 個問題
    .progressive-count = 正在提問
    .attempt-count = 嘗試提出 { $count } 個問題

memory =
    .past-count = 存取了記憶
    .progressive-count = 正在存取記憶
    .attempt-count = 嘗試存取記憶

memory-delete =
    .past-count = 刪除了記憶項目
    .progressive-count = 正在刪除記憶項目
    .attempt-count = 嘗試刪除記憶項目

program =
    .past-single = 執行了程式 { $name }
    .past-count = 執行了 { $count } 個程式
    .progressive-single = 正在執行程式 { $name }
    .progressive-count = { $count ->
        [1] 正在執行程式
       *[other] 正在執行 { $count } 個程式
    }
    .attempt-single = 嘗試執行程式 { $name }
    .attempt-count = 嘗試執行 { $count } 個程式

skill =
    .past-single = 使用了技能 { $name }
    .past-count = 使用了 { $count } 項技能
    .progressive-single = 正在使用技能 { $name }
    .progressive-count = { $count ->
        [1] 正在使用技能
       *[other] 正在使用 { $count } 項技能
    }
    .attempt-single = 嘗試使用技能 { $name }
    .attempt-count = 嘗試使用 { $count } 項技能

other =
    .past-single = 使用了 { $name }
    .past-count = 使用了 { $count } 個工具
    .progressive-single = 正在使用 { $name }
    .progressive-count = { $count ->
        [1] 正在使用工具
       *[other] 正在使用 { $count } 個工具
    }
    .past-repeated = 使用了 { $name } { $count } 次
    .past-pair = 使用了 { $first } 和 { $second }
    .attempt-single = 嘗試使用 { $name }
    .attempt-count = 嘗試使用 { $count } 個工具

tool-search =
    .past-count = 查找了工具
    .progressive-count = 正在查找工具
    .attempt-count = 嘗試查找工具

mcp-resource =
    .past-count = 查閱了 MCP 資源
    .progressive-count = 正在查閱 MCP 資源
    .attempt-count = 嘗試查閱 MCP 資源

plan-enter =
    .past-count = 進入了計畫模式
    .progressive-count = 正在進入計畫模式
    .attempt-count = 嘗試進入計畫模式

plan-exit =
    .past-count = 提出了計畫
    .progressive-count = 正在提出計畫
    .attempt-count = 嘗試提出計畫

todo-read =
    .past-count = 查看了待辦事項
    .progressive-count = 正在查看待辦事項
    .attempt-count = 嘗試查看待辦事項

command-wait =
    .past-count = 等待了指令的執行結果
    .progressive-count = 正在等待指令的執行結果
    .attempt-count = 嘗試查看指令的執行狀態

agent-wait =
    .past-count = 等待了子代理的執行結果
    .progressive-count = 正在等待子代理的執行結果
    .attempt-count = 嘗試查看子代理的執行狀態

agent-start =
    .past-single = 啟動了子代理 { $name }
    .past-count = 啟動了 { $count } 個子代理

language-name = 繁體中文

line-thought = 思考
line-thinking = 思考中
line-empty = 執行過程
line-failed = { $count } 個失敗
line-cancelled = { $count } 個已取消
line-waiting = { $count } 個待核准
line-waiting-alone = 等待核准
line-allowed = { $count } 個已允許
line-allowed-alone = 已允許，尚未開始
line-more = 另有 { $count } 項
line-first-of = { $phrase }（{ $more }）
line-separator = ，
names-pair = { $first } 和 { $second }
names-end = { $first } 和 { $last }
names-separator = 、

duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分 { $seconds } 秒
duration-hours = { $hours } 小時 { $minutes } 分

## The precise style

shell-test =
    .past-count = 執行了測試
    .progressive-count = 正在執行測試
    .attempt-count = 嘗試執行測試

shell-build =
    .past-count = 執行了建置
    .progressive-count = 正在執行建置
    .attempt-count = 嘗試執行建置

shell-check =
    .past-count = 執行了檢查
    .progressive-count = 正在執行檢查
    .attempt-count = 嘗試執行檢查

shell-format =
    .past-count = 執行了格式化
    .progressive-count = 正在執行格式化
    .attempt-count = 嘗試執行格式化

shell-install =
    .past-count = 安裝了套件
    .progressive-count = 正在安裝套件
    .attempt-count = 嘗試安裝套件

shell-git =
    .past-count = 查看了儲存庫
    .progressive-count = 正在查看儲存庫
    .attempt-count = 嘗試查看儲存庫

shell-commit =
    .past-count = 提交了變更
    .progressive-count = 正在提交變更
    .attempt-count = 嘗試提交變更

shell-push =
    .past-count = 推送了變更
    .progressive-count = 正在推送變更
    .attempt-count = 嘗試推送變更

shell-force-push =
    .past-count = 強制推送了變更
    .progressive-count = 正在強制推送變更
    .attempt-count = 嘗試強制推送變更

file-write =
    .past-single = 寫入了 { $name }
    .past-count = 寫入了 { $count } 個檔案
    .past-list = 寫入了 { $name }
    .past-uncounted = 寫入了檔案
    .progressive-single = 正在寫入 { $name }
    .progressive-count = 正在寫入 { $count } 個檔案
    .progressive-list = 正在寫入 { $name }
    .progressive-uncounted = 正在寫入檔案
    .attempt-single = 嘗試寫入 { $name }
    .attempt-count = 嘗試寫入 { $count } 個檔案
    .attempt-list = 嘗試寫入 { $name }
    .attempt-uncounted = 嘗試寫入檔案

file-remove =
    .past-single = 移除了 { $name }
    .past-count = 移除了 { $count } 個檔案
    .past-list = 移除了 { $name }
    .past-uncounted = 移除了檔案
    .progressive-single = 正在移除 { $name }
    .progressive-count = 正在移除 { $count } 個檔案
    .progressive-list = 正在移除 { $name }
    .progressive-uncounted = 正在移除檔案
    .attempt-single = 嘗試移除 { $name }
    .attempt-count = 嘗試移除 { $count } 個檔案
    .attempt-list = 嘗試移除 { $name }
    .attempt-uncounted = 嘗試移除檔案

shell-branch =
    .past-single = 執行了 { $name }
    .past-count = 執行了 { $count } 個分支指令
    .progressive-single = 正在執行 { $name }
    .progressive-count = 正在執行 { $count } 個分支指令
    .attempt-single = 嘗試執行 { $name }
    .attempt-count = 嘗試執行 { $count } 個分支指令

shell-branch-delete =
    .past-single = 刪除了分支 { $name }
    .past-count = 刪除了 { $count } 個分支
    .past-uncounted = 刪除了分支
    .progressive-single = 正在刪除分支 { $name }
    .progressive-count = 正在刪除 { $count } 個分支
    .progressive-uncounted = 正在刪除分支
    .attempt-single = 嘗試刪除分支 { $name }
    .attempt-count = 嘗試刪除 { $count } 個分支
    .attempt-uncounted = 嘗試刪除分支

shell-stash =
    .past-count = 執行了 git stash
    .progressive-count = 正在執行 git stash
    .attempt-count = 嘗試執行 git stash

shell-stash-drop =
    .past-count = 捨棄了 stash 中的變更
    .progressive-count = 正在捨棄 stash 中的變更
    .attempt-count = 嘗試捨棄 stash 中的變更

## The workplace words

issue-read =
    .past-single = 查看了議題 { $name }
    .past-count = 查看了 { $count } 個議題
    .past-uncounted = 瀏覽了議題
    .progressive-single = 正在查看議題 { $name }
    .progressive-count = 正在查看 { $count } 個議題
    .progressive-uncounted = 正在瀏覽議題
    .attempt-single = 嘗試查看議題 { $name }
    .attempt-count = 嘗試查看 { $count } 個議題
    .attempt-uncounted = 嘗試瀏覽議題

issue-open =
    .past-count = 建立了 { $count } 個議題
    .progressive-count = 正在建立 { $count } 個議題
    .attempt-count = 嘗試建立 { $count } 個議題

issue-update =
    .past-single = 更新了議題 { $name }
    .past-count = 更新了 { $count } 個議題
    .past-uncounted = 更新了議題
    .progressive-single = 正在更新議題 { $name }
    .progressive-count = 正在更新 { $count } 個議題
    .progressive-uncounted = 正在更新議題
    .attempt-single = 嘗試更新議題 { $name }
    .attempt-count = 嘗試更新 { $count } 個議題
    .attempt-uncounted = 嘗試更新議題

issue-close =
    .past-single = 關閉了議題 { $name }
    .past-count = 關閉了 { $count } 個議題
    .past-uncounted = 關閉了議題
    .progressive-single = 正在關閉議題 { $name }
    .progressive-count = 正在關閉 { $count } 個議題
    .progressive-uncounted = 正在關閉議題
    .attempt-single = 嘗試關閉議題 { $name }
    .attempt-count = 嘗試關閉 { $count } 個議題
    .attempt-uncounted = 嘗試關閉議題

pr-read =
    .past-single = 查看了提取請求 { $name }
    .past-count = 查看了 { $count } 個提取請求
    .past-uncounted = 瀏覽了提取請求
    .progressive-single = 正在查看提取請求 { $name }
    .progressive-count = 正在查看 { $count } 個提取請求
    .progressive-uncounted = 正在瀏覽提取請求
    .attempt-single = 嘗試查看提取請求 { $name }
    .attempt-count = 嘗試查看 { $count } 個提取請求
    .attempt-uncounted = 嘗試瀏覽提取請求

pr-open =
    .past-count = 建立了 { $count } 個提取請求
    .progressive-count = 正在建立 { $count } 個提取請求
    .attempt-count = 嘗試建立 { $count } 個提取請求

pr-update =
    .past-single = 更新了提取請求 { $name }
    .past-count = 更新了 { $count } 個提取請求
    .past-uncounted = 更新了提取請求
    .progressive-single = 正在更新提取請求 { $name }
    .progressive-count = 正在更新 { $count } 個提取請求
    .progressive-uncounted = 正在更新提取請求
    .attempt-single = 嘗試更新提取請求 { $name }
    .attempt-count = 嘗試更新 { $count } 個提取請求
    .attempt-uncounted = 嘗試更新提取請求

pr-close =
    .past-single = 關閉了提取請求 { $name }
    .past-count = 關閉了 { $count } 個提取請求
    .past-uncounted = 關閉了提取請求
    .progressive-single = 正在關閉提取請求 { $name }
    .progressive-count = 正在關閉 { $count } 個提取請求
    .progressive-uncounted = 正在關閉提取請求
    .attempt-single = 嘗試關閉提取請求 { $name }
    .attempt-count = 嘗試關閉 { $count } 個提取請求
    .attempt-uncounted = 嘗試關閉提取請求

pr-review =
    .past-single = 審查了提取請求 { $name }
    .past-count = 審查了 { $count } 個提取請求
    .past-uncounted = 審查了提取請求
    .progressive-single = 正在審查提取請求 { $name }
    .progressive-count = 正在審查 { $count } 個提取請求
    .progressive-uncounted = 正在審查提取請求
    .attempt-single = 嘗試審查提取請求 { $name }
    .attempt-count = 嘗試審查 { $count } 個提取請求
    .attempt-uncounted = 嘗試審查提取請求

pr-merge =
    .past-single = 合併了提取請求 { $name }
    .past-count = 合併了 { $count } 個提取請求
    .progressive-single = 正在合併提取請求 { $name }
    .progressive-count = 正在合併 { $count } 個提取請求
    .attempt-single = 嘗試合併提取請求 { $name }
    .attempt-count = 嘗試合併 { $count } 個提取請求

comment =
    .past-count = 新增了 { $count } 則留言
    .progressive-count = 正在新增 { $count } 則留言
    .attempt-count = 嘗試新增 { $count } 則留言

ci-check =
    .past-count = 查看了 CI 狀態
    .progressive-count = 正在查看 CI 狀態
    .attempt-count = 嘗試查看 CI 狀態

repo-read =
    .past-count = 瀏覽了遠端儲存庫
    .progressive-count = 正在瀏覽遠端儲存庫
    .attempt-count = 嘗試瀏覽遠端儲存庫

page-read =
    .past-count = 查看了 { $count } 個頁面
    .past-uncounted = 查閱了頁面
    .progressive-count = 正在查看 { $count } 個頁面
    .progressive-uncounted = 正在查閱頁面
    .attempt-count = 嘗試查看 { $count } 個頁面
    .attempt-uncounted = 嘗試查閱頁面

page-create =
    .past-count = 建立了 { $count } 個頁面
    .progressive-count = 正在建立 { $count } 個頁面
    .attempt-count = 嘗試建立 { $count } 個頁面

page-update =
    .past-count = 編輯了 { $count } 個頁面
    .past-uncounted = 編輯了頁面
    .progressive-count = 正在編輯 { $count } 個頁面
    .progressive-uncounted = 正在編輯頁面
    .attempt-count = 嘗試編輯 { $count } 個頁面
    .attempt-uncounted = 嘗試編輯頁面

message-read =
    .past-count = 查看了訊息
    .progressive-count = 正在查看訊息
    .attempt-count = 嘗試查看訊息

message-send =
    .past-count = 傳送了 { $count } 則訊息
    .progressive-count = 正在傳送 { $count } 則訊息
    .attempt-count = 嘗試傳送 { $count } 則訊息

email-read =
    .past-count = 查看了 { $count } 封郵件
    .past-uncounted = 瀏覽了郵件
    .progressive-count = 正在查看 { $count } 封郵件
    .progressive-uncounted = 正在瀏覽郵件
    .attempt-count = 嘗試查看 { $count } 封郵件
    .attempt-uncounted = 嘗試瀏覽郵件

email-send =
    .past-count = 傳送了 { $count } 封郵件
    .progressive-count = 正在傳送 { $count } 封郵件
    .attempt-count = 嘗試傳送 { $count } 封郵件

database =
    .past-count = 執行了 SQL
    .progressive-count = 正在執行 SQL
    .attempt-count = 嘗試執行 SQL

docs-lookup =
    .past-count = 查看了說明文件
    .progressive-count = 正在查看說明文件
    .attempt-count = 嘗試查看說明文件

app-operate =
    .past-count = 操作了應用程式
    .progressive-count = 正在操作應用程式
    .attempt-count = 嘗試操作應用程式
