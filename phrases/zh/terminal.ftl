### Model-written; not reviewed by a native speaker.

## Calls

call-running = 运行中…
call-running-for = 运行中…（{ $time }）
call-background = 正在后台运行…
call-cancelled = 已取消
call-failed = 失败
call-exit-code = 退出码 { $code }
call-no-output = （无输出）
call-read-lines = 读取了 { $count } 行
call-more-lines = … 还有 { $count } 行
call-cut = … 其余 { $count } 行未显示
title-fetch = 抓取
title-web-search = 网页搜索
title-quoted = "{ $text }"
title-folder = 位于 { $path }
notice-retry = 正在重试
notice-compaction = 对话已压缩
notice-rewind = 对话已回退

## File changes

file-created = 创建了 { $path }
file-updated = 修改了 { $path }
file-deleted = 删除了 { $path }
file-to-create = 创建 { $path }
file-to-edit = 修改 { $path }
file-to-write = 创建或覆盖 { $path }
file-to-move = 将 { $from } 移动到 { $path }
file-to-delete = 删除 { $path }
file-binary = 不显示二进制内容
file-unavailable = 没有记录差异

## Hints

hint-more = （Ctrl+O 展开）
hint-expand = （点击展开）
hint-collapse = （点击收起）
hint-review = 点击文件查看改动
hint-diffs = Ctrl+O 显示差异

## Results

result-image = （图片）
result-audio = （音频）
result-binary = （二进制内容）
result-empty-directory = （空目录）
git-untracked = 未跟踪
git-modified = 已修改
git-added = 已添加
git-deleted = 已删除
git-renamed = 已重命名
git-conflicted = 有冲突
git-clean = （没有改动）
message-to = 发给 { $name }
message-delivered = 已送达
message-undelivered = 未送达

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = 搜索了 { $count } 个模式
run-patterns-progressive = 正在搜索 { $count } 个模式
run-files-past = 读取了 { $count } 个文件
run-files-progressive = 正在读取 { $count } 个文件
run-directories-past = 列出了 { $count } 个目录
run-directories-progressive = 正在列出 { $count } 个目录
run-commands-past = 运行了 { $count } 条 shell 命令
run-commands-progressive = 正在运行 { $count } 条 shell 命令
thought-for = 思考了 { $time }
thinking-for = 已思考 { $time }

## Time

duration-tenths = { $seconds }.{ $tenths } 秒
clock = { $hour24 }:{ $minute }
date-time = { $year }/{ $month }/{ $day } { $time }

## The end of a turn

turn-changed = 改动了 { $count } 个文件
turn-took = 用时 { $time }
turn-done-at = { $time } 完成
turn-failed = 失败
# Only a name in Latin letters has spaces round it.
turn-interrupted = { STARTS($name, with: "代理") ->
    [yes] 已中断 · 接下来要{ $name }怎么做？
   *[no] 已中断 · 接下来要 { $name } 怎么做？
}
turn-agent = 代理

## Words in place of glyphs, for screen readers

plain-prompt = 你：
plain-reply = 代理：
plain-thinking = 思考：
plain-call = 调用
plain-result = 结果：
plain-notice = 通知：
plain-task-pending = 待办：
plain-task-active = 进行中：
plain-task-done = 已完成：

## The viewer

footer-transcript = alt+m 折叠 · r 查看改动 · q 退出
footer-tools = ctrl+o 展开工具调用
footer-help = ? 快捷键
footer-detail = 正在显示详细记录 · ctrl+o 切换 · ↑↓ 滚动 · v 用编辑器打开 · ? 快捷键
footer-review = 正在查看改动 · ↑↓ 切换文件 · j k 滚动 · esc 返回
footer-copied = 已复制
footer-not-found = 未找到：{ $text }
keys-row = 滚动一行
keys-half-page = 滚动半页
keys-page = 下一页、上一页
keys-ends = 开头、结尾
keys-prompt = 上一条、下一条提示词
keys-search = 搜索，下一个、上一个匹配
keys-call = 下一个、上一个调用
keys-expand = 展开或收起调用
keys-failure = 下一个失败
keys-print = 关闭并打印到滚动历史
keys-edit = 用编辑器打开
keys-help = 显示或隐藏按键说明
keys-close = 关闭
review-next-edit = 下一次修改
review-nothing = 没有改动文件
footer-sessions = ↑↓ 选择 · Enter 打开 · / 搜索 · q 退出
footer-sessions-search = Esc 清除

## Questions

question-other = 输入其他回答
question-keys = ↑↓ 选择 · Enter 确认 · Esc 不回答
question-keys-multiple = 空格勾选 · Enter 确认 · Esc 不回答
question-ask = 请输入编号或你的回答：
question-ask-multiple = 请输入编号（用逗号分隔）或你的回答：
question-invalid = 没有选项 { $text }。
approval-question = 是否允许？
approval-reason = 拒绝并说明原因
approval-allow = 允许
approval-refuse = 拒绝
approval-answer = 提交回答

export-shortened = 为符合大小限制，已省略部分细节。
export-cut = 为符合大小限制，此处省略了部分对话。

title-separator = ，
