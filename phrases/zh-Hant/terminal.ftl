### Model-written; not reviewed by a native speaker.

## Calls

call-running = 執行中…
call-running-for = 執行中…（{ $time }）
call-background = 正在背景執行…
call-cancelled = 已取消
call-failed = 失敗
call-exit-code = 結束代碼 { $code }
call-no-output = （沒有輸出）
call-read-lines = 讀取了 { $count } 行
call-more-lines = … 還有 { $count } 行
call-cut = … 其餘 { $count } 行未顯示
title-fetch = 擷取
title-web-search = 網路搜尋
title-quoted = 「{ $text }」
title-folder = 位於 { $path }
notice-retry = 正在重試
notice-compaction = 對話已壓縮
notice-rewind = 對話已回溯

## File changes

file-created = 建立了 { $path }
file-updated = 更新了 { $path }
file-deleted = 刪除了 { $path }
file-to-create = 建立 { $path }
file-to-edit = 修改 { $path }
file-to-write = 建立或覆寫 { $path }
file-to-move = 將 { $from } 移動到 { $path }
file-to-delete = 刪除 { $path }
file-binary = 不顯示二進位內容
file-unavailable = 沒有記錄差異

## Hints

hint-more = （Ctrl+O 展開）
hint-expand = （按一下展開）
hint-collapse = （按一下收合）
hint-review = 按一下檔案檢視變更
hint-diffs = Ctrl+O 顯示差異

## Results

result-image = （圖片）
result-audio = （音訊）
result-binary = （二進位內容）
result-empty-directory = （空目錄）
git-untracked = 未追蹤
git-modified = 已修改
git-added = 已新增
git-deleted = 已刪除
git-renamed = 已重新命名
git-conflicted = 有衝突
git-clean = （沒有變更）
message-to = 傳給 { $name }
message-delivered = 已送達
message-undelivered = 未送達

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = 搜尋了 { $count } 個模式
run-patterns-progressive = 正在搜尋 { $count } 個模式
run-files-past = 讀取了 { $count } 個檔案
run-files-progressive = 正在讀取 { $count } 個檔案
run-directories-past = 列出了 { $count } 個目錄
run-directories-progressive = 正在列出 { $count } 個目錄
run-commands-past = 執行了 { $count } 個 shell 指令
run-commands-progressive = 正在執行 { $count } 個 shell 指令
thought-for = 思考了 { $time }
thinking-for = 已思考 { $time }

## Time

duration-tenths = { $seconds }.{ $tenths } 秒
clock = { $period }{ $hour12 }:{ $minute }
date-time = { $year }/{ $month }/{ $day } { $time }

## The end of a turn

turn-changed = 變更了 { $count } 個檔案
turn-took = 耗時 { $time }
turn-done-at = { $time } 完成
turn-failed = 失敗
# Only a name in Latin letters has spaces round it.
turn-interrupted = { STARTS($name, with: "代理") ->
    [yes] 已中斷 · 接下來要{ $name }怎麼做？
   *[no] 已中斷 · 接下來要 { $name } 怎麼做？
}
turn-agent = 代理

## Words in place of glyphs, for screen readers

plain-prompt = 你：
plain-reply = 代理：
plain-thinking = 思考：
plain-call = 呼叫
plain-result = 結果：
plain-notice = 通知：
plain-task-pending = 待辦：
plain-task-active = 進行中：
plain-task-done = 已完成：

## The viewer

footer-transcript = alt+m 摺疊 · r 檢視變更 · q 結束
footer-tools = ctrl+o 展開工具呼叫
footer-help = ? 快速鍵
footer-detail = 正在顯示詳細記錄 · ctrl+o 切換 · ↑↓ 捲動 · v 用編輯器開啟 · ? 快速鍵
footer-review = 正在檢視變更 · ↑↓ 切換檔案 · j k 捲動 · esc 返回
footer-copied = 已複製
footer-not-found = 找不到：{ $text }
keys-row = 捲動一行
keys-half-page = 捲動半頁
keys-page = 下一頁、上一頁
keys-ends = 開頭、結尾
keys-prompt = 上一則、下一則提示詞
keys-search = 搜尋，下一個、上一個相符項目
keys-call = 下一個、上一個呼叫
keys-expand = 展開或收合呼叫
keys-failure = 下一個失敗
keys-print = 關閉並輸出到捲動記錄
keys-edit = 用編輯器開啟
keys-help = 顯示或隱藏按鍵說明
keys-close = 關閉
review-next-edit = 下一次編輯
review-nothing = 沒有變更任何檔案
footer-sessions = ↑↓ 選擇 · Enter 開啟 · / 搜尋 · q 結束
footer-sessions-search = Esc 清除

## Questions

question-other = 輸入其他回答
question-keys = ↑↓ 選擇 · Enter 確認 · Esc 不回答
question-keys-multiple = 空白鍵勾選 · Enter 確認 · Esc 不回答
question-ask = 請輸入編號或你的回答：
question-ask-multiple = 請輸入編號（以逗號分隔）或你的回答：
question-invalid = 沒有選項 { $text }。
approval-question = 是否允許？
approval-reason = 拒絕並說明原因
approval-allow = 允許
approval-refuse = 拒絕
approval-answer = 提交回答

export-shortened = 為符合大小限制，已省略部分細節。
export-cut = 為符合大小限制，此處省略了部分對話。

clock-am = 上午
clock-pm = 下午

title-separator = ，
