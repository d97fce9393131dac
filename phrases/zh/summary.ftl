## The default line

command =
    .past-count = 运行了 { $count } 条命令
    .progressive-count = { $count ->
        [1] 正在运行命令
       *[other] 正在运行 { $count } 条命令
    }
    .attempt-count = 尝试运行 { $count } 条命令

create =
    .past-single = 创建了 { $name }
    .past-count = 创建了 { $count } 个文件
    .past-list = 创建了 { $name }
    .progressive-single = 正在创建 { $name }
    .progressive-count = { $count ->
        [1] 正在创建文件
       *[other] 正在创建 { $count } 个文件
    }
    .progressive-list = 正在创建 { $name }
    .attempt-single = 尝试创建 { $name }
    .attempt-count = 尝试创建 { $count } 个文件
    .attempt-list = 尝试创建 { $name }

edit =
    .past-single = 修改了 { $name }
    .past-count = 修改了 { $count } 个文件
    .past-list = 修改了 { $name }
    .progressive-single = 正在修改 { $name }
    .progressive-count = { $count ->
        [1] 正在修改文件
       *[other] 正在修改 { $count } 个文件
    }
    .progressive-list = 正在修改 { $name }
    .attempt-single = 尝试修改 { $name }
    .attempt-count = 尝试修改 { $count } 个文件
    .attempt-list = 尝试修改 { $name }

delete =
    .past-single = 删除了 { $name }
    .past-count = 删除了 { $count } 个文件
    .past-list = 删除了 { $name }
    .progressive-single = 正在删除 { $name }
    .progressive-count = { $count ->
        [1] 正在删除文件
       *[other] 正在删除 { $count } 个文件
    }
    .progressive-list = 正在删除 { $name }
    .attempt-single = 尝试删除 { $name }
    .attempt-count = 尝试删除 { $count } 个文件
    .attempt-list = 尝试删除 { $name }

file-move =
    .past-single = 移动了 { $name }
    .past-count = 移动了 { $count } 个文件
    .past-list = 移动了 { $name }
    .past-uncounted = 移动了文件
    .progressive-single = 正在移动 { $name }
    .progressive-count = 正在移动 { $count } 个文件
    .progressive-list = 正在移动 { $name }
    .progressive-uncounted = 正在移动文件
    .attempt-single = 尝试移动 { $name }
    .attempt-count = 尝试移动 { $count } 个文件
    .attempt-list = 尝试移动 { $name }
    .attempt-uncounted = 尝试移动文件

read =
    .past-single = 读取了 { $name }
    .past-count = 读取了 { $count } 个文件
    .past-list = 读取了 { $name }
    .progressive-single = 正在读取 { $name }
    .progressive-count = { $count ->
        [1] 正在读取文件
       *[other] 正在读取 { $count } 个文件
    }
    .progressive-list = 正在读取 { $name }
    .attempt-single = 尝试读取 { $name }
    .attempt-count = 尝试读取 { $count } 个文件
    .attempt-list = 尝试读取 { $name }

list =
    .past-count = 列出了 { $count } 个目录
    .progressive-count = { $count ->
        [1] 正在列出目录
       *[other] 正在列出 { $count } 个目录
    }
    .attempt-count = 尝试列出 { $count } 个目录

search =
    .past-single = 搜索了"{ $name }"
    .past-count = 搜索了 { $count } 次
    .progressive-single = 正在搜索"{ $name }"
    .progressive-count = { $count ->
        [1] 正在搜索
       *[other] 正在进行 { $count } 次搜索
    }
    .attempt-single = 尝试搜索"{ $name }"
    .attempt-count = 尝试搜索 { $count } 次

web-search =
    .past-count = { $count ->
        [1] 搜索了网页
       *[other] 搜索了 { $count } 次网页
    }
    .progressive-count = 正在搜索网页
    .attempt-count = { $count ->
        [1] 尝试搜索网页
       *[other] 尝试搜索 { $count } 次网页
    }

fetch =
    .past-single = 抓取了 { $name }
    .past-count = 抓取了 { $count } 个网页
    .progressive-single = 正在抓取 { $name }
    .progressive-count = { $count ->
        [1] 正在抓取网页
       *[other] 正在抓取 { $count } 个网页
    }
    .attempt-single = 尝试抓取 { $name }
    .attempt-count = 尝试抓取 { $count } 个网页

browser =
    .past-count = 操作了浏览器
    .progressive-count = 正在操作浏览器
    .attempt-count = 尝试操作浏览器

agent =
    .past-single = 运行了子代理 { $name }
    .past-count = 运行了 { $count } 个子代理
    .progressive-single = 正在运行子代理 { $name }
    .progressive-count = { $count ->
        [1] 正在运行子代理
       *[other] 正在运行 { $count } 个子代理
    }
    .attempt-single = 尝试运行子代理 { $name }
    .attempt-count = 尝试运行 { $count } 个子代理

image-generate =
    .past-count = 生成了 { $count } 张图片
    .progressive-count = { $count ->
        [1] 正在生成图片
       *[other] 正在生成 { $count } 张图片
    }
    .attempt-count = 尝试生成 { $count } 张图片

image-analyze =
    .past-count = 分析了 { $count } 张图片
    .progressive-count = { $count ->
        [1] 正在分析图片
       *[other] 正在分析 { $count } 张图片
    }
    .attempt-count = 尝试分析 { $count } 张图片

todo =
    .past-count = 更新了待办
    .progressive-count = 正在更新待办
    .attempt-count = 尝试更新待办

ask =
    .past-count = 提了 { $count } 个问题
    .progressive-count = 正在提问
    .attempt-count = 尝试提出 { $count } 个问题

memory =
    .past-count = 读写了记忆
    .progressive-count = 正在读写记忆
    .attempt-count = 尝试读写记忆

memory-delete =
    .past-count = 删除了记忆条目
    .progressive-count = 正在删除记忆条目
    .attempt-count = 尝试删除记忆条目

program =
    .past-single = 运行了程序 { $name }
    .past-count = 运行了 { $count } 个程序
    .progressive-single = 正在运行程序 { $name }
    .progressive-count = { $count ->
        [1] 正在运行程序
       *[other] 正在运行 { $count } 个程序
    }
    .attempt-single = 尝试运行程序 { $name }
    .attempt-count = 尝试运行 { $count } 个程序

skill =
    .past-single = 使用了技能 { $name }
    .past-count = 使用了 { $count } 个技能
    .progressive-single = 正在使用技能 { $name }
    .progressive-count = { $count ->
        [1] 正在使用技能
       *[other] 正在使用 { $count } 个技能
    }
    .attempt-single = 尝试使用技能 { $name }
    .attempt-count = 尝试使用 { $count } 个技能

other =
    .past-single = 使用了 { $name }
    .past-count = 使用了 { $count } 个工具
    .progressive-single = 正在使用 { $name }
    .progressive-count = { $count ->
        [1] 正在使用工具
       *[other] 正在使用 { $count } 个工具
    }
    .past-repeated = 使用了 { $name } { $count } 次
    .past-pair = 使用了 { $first } 和 { $second }
    .attempt-single = 尝试使用 { $name }
    .attempt-count = 尝试使用 { $count } 个工具

tool-search =
    .past-count = 查找了工具
    .progressive-count = 正在查找工具
    .attempt-count = 尝试查找工具

mcp-resource =
    .past-count = 查阅了 MCP 资源
    .progressive-count = 正在查阅 MCP 资源
    .attempt-count = 尝试查阅 MCP 资源

plan-enter =
    .past-count = 进入了计划模式
    .progressive-count = 正在进入计划模式
    .attempt-count = 尝试进入计划模式

plan-exit =
    .past-count = 提出了计划
    .progressive-count = 正在提出计划
    .attempt-count = 尝试提出计划

todo-read =
    .past-count = 查看了待办
    .progressive-count = 正在查看待办
    .attempt-count = 尝试查看待办

command-wait =
    .past-count = 等待了命令的运行结果
    .progressive-count = 正在等待命令的运行结果
    .attempt-count = 尝试查看命令的运行状态

agent-wait =
    .past-count = 等待了子代理的运行结果
    .progressive-count = 正在等待子代理的运行结果
    .attempt-count = 尝试查看子代理的运行状态

agent-start =
    .past-single = 启动了子代理 { $name }
    .past-count = 启动了 { $count } 个子代理

language-name = 简体中文

line-thought = 思考
line-thinking = 思考中
line-empty = 执行过程
line-failed = { $count } 个失败
line-cancelled = { $count } 个已取消
line-waiting = { $count } 个待批准
line-waiting-alone = 等待批准
line-allowed = { $count } 个已允许
line-allowed-alone = 已允许，尚未开始
line-more = 另有 { $count } 项
line-first-of = { $phrase }（{ $more }）
line-separator = ，
names-pair = { $first } 和 { $second }
names-end = { $first } 和 { $last }
names-separator = 、

duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分 { $seconds } 秒
duration-hours = { $hours } 小时 { $minutes } 分

## The precise style

shell-test =
    .past-count = 运行了测试
    .progressive-count = 正在运行测试
    .attempt-count = 尝试运行测试

shell-build =
    .past-count = 运行了构建
    .progressive-count = 正在运行构建
    .attempt-count = 尝试运行构建

shell-check =
    .past-count = 运行了检查
    .progressive-count = 正在运行检查
    .attempt-count = 尝试运行检查

shell-format =
    .past-count = 运行了格式化
    .progressive-count = 正在运行格式化
    .attempt-count = 尝试运行格式化

shell-install =
    .past-count = 安装了依赖
    .progressive-count = 正在安装依赖
    .attempt-count = 尝试安装依赖

shell-git =
    .past-count = 查看了仓库
    .progressive-count = 正在查看仓库
    .attempt-count = 尝试查看仓库

shell-commit =
    .past-count = 提交了改动
    .progressive-count = 正在提交改动
    .attempt-count = 尝试提交改动

shell-push =
    .past-count = 推送了改动
    .progressive-count = 正在推送改动
    .attempt-count = 尝试推送改动

shell-force-push =
    .past-count = 强制推送了改动
    .progressive-count = 正在强制推送改动
    .attempt-count = 尝试强制推送改动

file-write =
    .past-single = 写入了 { $name }
    .past-count = 写入了 { $count } 个文件
    .past-list = 写入了 { $name }
    .past-uncounted = 写入了文件
    .progressive-single = 正在写入 { $name }
    .progressive-count = 正在写入 { $count } 个文件
    .progressive-list = 正在写入 { $name }
    .progressive-uncounted = 正在写入文件
    .attempt-single = 尝试写入 { $name }
    .attempt-count = 尝试写入 { $count } 个文件
    .attempt-list = 尝试写入 { $name }
    .attempt-uncounted = 尝试写入文件

file-remove =
    .past-single = 移除了 { $name }
    .past-count = 移除了 { $count } 个文件
    .past-list = 移除了 { $name }
    .past-uncounted = 移除了文件
    .progressive-single = 正在移除 { $name }
    .progressive-count = 正在移除 { $count } 个文件
    .progressive-list = 正在移除 { $name }
    .progressive-uncounted = 正在移除文件
    .attempt-single = 尝试移除 { $name }
    .attempt-count = 尝试移除 { $count } 个文件
    .attempt-list = 尝试移除 { $name }
    .attempt-uncounted = 尝试移除文件

shell-branch =
    .past-single = 运行了 { $name }
    .past-count = 运行了 { $count } 条分支命令
    .progressive-single = 正在运行 { $name }
    .progressive-count = 正在运行 { $count } 条分支命令
    .attempt-single = 尝试运行 { $name }
    .attempt-count = 尝试运行 { $count } 条分支命令

shell-branch-delete =
    .past-single = 删除了分支 { $name }
    .past-count = 删除了 { $count } 个分支
    .past-uncounted = 删除了分支
    .progressive-single = 正在删除分支 { $name }
    .progressive-count = 正在删除 { $count } 个分支
    .progressive-uncounted = 正在删除分支
    .attempt-single = 尝试删除分支 { $name }
    .attempt-count = 尝试删除 { $count } 个分支
    .attempt-uncounted = 尝试删除分支

shell-stash =
    .past-count = 运行了 git stash
    .progressive-count = 正在运行 git stash
    .attempt-count = 尝试运行 git stash

shell-stash-drop =
    .past-count = 丢弃了 stash 中的改动
    .progressive-count = 正在丢弃 stash 中的改动
    .attempt-count = 尝试丢弃 stash 中的改动

## The workplace words

issue-read =
    .past-single = 查看了议题 { $name }
    .past-count = 查看了 { $count } 个议题
    .past-uncounted = 浏览了议题
    .progressive-single = 正在查看议题 { $name }
    .progressive-count = 正在查看 { $count } 个议题
    .progressive-uncounted = 正在浏览议题
    .attempt-single = 尝试查看议题 { $name }
    .attempt-count = 尝试查看 { $count } 个议题
    .attempt-uncounted = 尝试浏览议题

issue-open =
    .past-count = 创建了 { $count } 个议题
    .progressive-count = 正在创建 { $count } 个议题
    .attempt-count = 尝试创建 { $count } 个议题

issue-update =
    .past-single = 更新了议题 { $name }
    .past-count = 更新了 { $count } 个议题
    .past-uncounted = 更新了议题
    .progressive-single = 正在更新议题 { $name }
    .progressive-count = 正在更新 { $count } 个议题
    .progressive-uncounted = 正在更新议题
    .attempt-single = 尝试更新议题 { $name }
    .attempt-count = 尝试更新 { $count } 个议题
    .attempt-uncounted = 尝试更新议题

issue-close =
    .past-single = 关闭了议题 { $name }
    .past-count = 关闭了 { $count } 个议题
    .past-uncounted = 关闭了议题
    .progressive-single = 正在关闭议题 { $name }
    .progressive-count = 正在关闭 { $count } 个议题
    .progressive-uncounted = 正在关闭议题
    .attempt-single = 尝试关闭议题 { $name }
    .attempt-count = 尝试关闭 { $count } 个议题
    .attempt-uncounted = 尝试关闭议题

pr-read =
    .past-single = 查看了拉取请求 { $name }
    .past-count = 查看了 { $count } 个拉取请求
    .past-uncounted = 浏览了拉取请求
    .progressive-single = 正在查看拉取请求 { $name }
    .progressive-count = 正在查看 { $count } 个拉取请求
    .progressive-uncounted = 正在浏览拉取请求
    .attempt-single = 尝试查看拉取请求 { $name }
    .attempt-count = 尝试查看 { $count } 个拉取请求
    .attempt-uncounted = 尝试浏览拉取请求

pr-open =
    .past-count = 创建了 { $count } 个拉取请求
    .progressive-count = 正在创建 { $count } 个拉取请求
    .attempt-count = 尝试创建 { $count } 个拉取请求

pr-update =
    .past-single = 更新了拉取请求 { $name }
    .past-count = 更新了 { $count } 个拉取请求
    .past-uncounted = 更新了拉取请求
    .progressive-single = 正在更新拉取请求 { $name }
    .progressive-count = 正在更新 { $count } 个拉取请求
    .progressive-uncounted = 正在更新拉取请求
    .attempt-single = 尝试更新拉取请求 { $name }
    .attempt-count = 尝试更新 { $count } 个拉取请求
    .attempt-uncounted = 尝试更新拉取请求

pr-close =
    .past-single = 关闭了拉取请求 { $name }
    .past-count = 关闭了 { $count } 个拉取请求
    .past-uncounted = 关闭了拉取请求
    .progressive-single = 正在关闭拉取请求 { $name }
    .progressive-count = 正在关闭 { $count } 个拉取请求
    .progressive-uncounted = 正在关闭拉取请求
    .attempt-single = 尝试关闭拉取请求 { $name }
    .attempt-count = 尝试关闭 { $count } 个拉取请求
    .attempt-uncounted = 尝试关闭拉取请求

pr-review =
    .past-single = 审查了拉取请求 { $name }
    .past-count = 审查了 { $count } 个拉取请求
    .past-uncounted = 审查了拉取请求
    .progressive-single = 正在审查拉取请求 { $name }
    .progressive-count = 正在审查 { $count } 个拉取请求
    .progressive-uncounted = 正在审查拉取请求
    .attempt-single = 尝试审查拉取请求 { $name }
    .attempt-count = 尝试审查 { $count } 个拉取请求
    .attempt-uncounted = 尝试审查拉取请求

pr-merge =
    .past-single = 合并了拉取请求 { $name }
    .past-count = 合并了 { $count } 个拉取请求
    .progressive-single = 正在合并拉取请求 { $name }
    .progressive-count = 正在合并 { $count } 个拉取请求
    .attempt-single = 尝试合并拉取请求 { $name }
    .attempt-count = 尝试合并 { $count } 个拉取请求

comment =
    .past-count = 发表了 { $count } 条评论
    .progressive-count = 正在发表 { $count } 条评论
    .attempt-count = 尝试发表 { $count } 条评论

ci-check =
    .past-count = 查看了 CI 状态
    .progressive-count = 正在查看 CI 状态
    .attempt-count = 尝试查看 CI 状态

repo-read =
    .past-count = 浏览了远程仓库
    .progressive-count = 正在浏览远程仓库
    .attempt-count = 尝试浏览远程仓库

page-read =
    .past-count = 查看了 { $count } 个页面
    .past-uncounted = 查阅了页面
    .progressive-count = 正在查看 { $count } 个页面
    .progressive-uncounted = 正在查阅页面
    .attempt-count = 尝试查看 { $count } 个页面
    .attempt-uncounted = 尝试查阅页面

page-create =
    .past-count = 创建了 { $count } 个页面
    .progressive-count = 正在创建 { $count } 个页面
    .attempt-count = 尝试创建 { $count } 个页面

page-update =
    .past-count = 编辑了 { $count } 个页面
    .past-uncounted = 编辑了页面
    .progressive-count = 正在编辑 { $count } 个页面
    .progressive-uncounted = 正在编辑页面
    .attempt-count = 尝试编辑 { $count } 个页面
    .attempt-uncounted = 尝试编辑页面

message-read =
    .past-count = 查看了消息
    .progressive-count = 正在查看消息
    .attempt-count = 尝试查看消息

message-send =
    .past-count = 发送了 { $count } 条消息
    .progressive-count = 正在发送 { $count } 条消息
    .attempt-count = 尝试发送 { $count } 条消息

email-read =
    .past-count = 查看了 { $count } 封邮件
    .past-uncounted = 浏览了邮件
    .progressive-count = 正在查看 { $count } 封邮件
    .progressive-uncounted = 正在浏览邮件
    .attempt-count = 尝试查看 { $count } 封邮件
    .attempt-uncounted = 尝试浏览邮件

email-send =
    .past-count = 发送了 { $count } 封邮件
    .progressive-count = 正在发送 { $count } 封邮件
    .attempt-count = 尝试发送 { $count } 封邮件

database =
    .past-count = 执行了 SQL
    .progressive-count = 正在执行 SQL
    .attempt-count = 尝试执行 SQL

docs-lookup =
    .past-count = 查看了文档
    .progressive-count = 正在查看文档
    .attempt-count = 尝试查看文档

app-operate =
    .past-count = 操作了应用
    .progressive-count = 正在操作应用
    .attempt-count = 尝试操作应用
