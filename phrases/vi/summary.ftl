### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## The default line

command =
    .past-count = đã chạy { $count } lệnh
    .progressive-count = đang chạy { $count } lệnh
    .attempt-count = đã cố chạy { $count } lệnh

create =
    .past-single = đã tạo { $name }
    .past-count = đã tạo { $count } tệp
    .past-list = đã tạo { $name }
    .progressive-single = đang tạo { $name }
    .progressive-count = đang tạo { $count } tệp
    .progressive-list = đang tạo { $name }
    .attempt-single = đã cố tạo { $name }
    .attempt-count = đã cố tạo { $count } tệp
    .attempt-list = đã cố tạo { $name }

edit =
    .past-single = đã sửa { $name }
    .past-count = đã sửa { $count } tệp
    .past-list = đã sửa { $name }
    .progressive-single = đang sửa { $name }
    .progressive-count = đang sửa { $count } tệp
    .progressive-list = đang sửa { $name }
    .attempt-single = đã cố sửa { $name }
    .attempt-count = đã cố sửa { $count } tệp
    .attempt-list = đã cố sửa { $name }

delete =
    .past-single = đã xóa { $name }
    .past-count = đã xóa { $count } tệp
    .past-list = đã xóa { $name }
    .progressive-single = đang xóa { $name }
    .progressive-count = đang xóa { $count } tệp
    .progressive-list = đang xóa { $name }
    .attempt-single = đã cố xóa { $name }
    .attempt-count = đã cố xóa { $count } tệp
    .attempt-list = đã cố xóa { $name }

file-move =
    .past-single = đã di chuyển { $name }
    .past-count = đã di chuyển { $count } tệp
    .past-list = đã di chuyển { $name }
    .past-uncounted = đã di chuyển tệp
    .progressive-single = đang di chuyển { $name }
    .progressive-count = đang di chuyển { $count } tệp
    .progressive-list = đang di chuyển { $name }
    .progressive-uncounted = đang di chuyển tệp
    .attempt-single = đã cố di chuyển { $name }
    .attempt-count = đã cố di chuyển { $count } tệp
    .attempt-list = đã cố di chuyển { $name }
    .attempt-uncounted = đã cố di chuyển tệp

read =
    .past-single = đã đọc { $name }
    .past-count = đã đọc { $count } tệp
    .past-list = đã đọc { $name }
    .progressive-single = đang đọc { $name }
    .progressive-count = đang đọc { $count } tệp
    .progressive-list = đang đọc { $name }
    .attempt-single = đã cố đọc { $name }
    .attempt-count = đã cố đọc { $count } tệp
    .attempt-list = đã cố đọc { $name }

list =
    .past-count = đã liệt kê { $count } thư mục
    .progressive-count = đang liệt kê { $count } thư mục
    .attempt-count = đã cố liệt kê { $count } thư mục

search =
    .past-single = đã tìm “{ $name }”
    .past-count = đã tìm kiếm { $count } lần
    .progressive-single = đang tìm “{ $name }”
    .progressive-count = đang tìm kiếm { $count } lần
    .attempt-single = đã cố tìm “{ $name }”
    .attempt-count = đã cố tìm kiếm { $count } lần

web-search =
    .past-count = đã tìm trên web { $count } lần
    .progressive-count = đang tìm trên web
    .attempt-count = đã cố tìm trên web { $count } lần

fetch =
    .past-single = đã tải { $name }
    .past-count = đã tải { $count } trang
    .progressive-single = đang tải { $name }
    .progressive-count = đang tải { $count } trang
    .attempt-single = đã cố tải { $name }
    .attempt-count = đã cố tải { $count } trang

browser =
    .past-count = đã dùng trình duyệt
    .progressive-count = đang dùng trình duyệt
    .attempt-count = đã cố dùng trình duyệt

agent =
    .past-single = đã chạy tác nhân con { $name }
    .past-count = đã chạy { $count } tác nhân con
    .progressive-single = đang chạy tác nhân con { $name }
    .progressive-count = đang chạy { $count } tác nhân con
    .attempt-single = đã cố chạy tác nhân con { $name }
    .attempt-count = đã cố chạy { $count } tác nhân con

image-generate =
    .past-count = đã tạo { $count } hình ảnh
    .progressive-count = đang tạo { $count } hình ảnh
    .attempt-count = đã cố tạo { $count } hình ảnh

image-analyze =
    .past-count = đã phân tích { $count } hình ảnh
    .progressive-count = đang phân tích { $count } hình ảnh
    .attempt-count = đã cố phân tích { $count } hình ảnh

todo =
    .past-count = đã cập nhật việc cần làm
    .progressive-count = đang cập nhật việc cần làm
    .attempt-count = đã cố cập nhật việc cần làm

ask =
    .past-count = đã đặt { $count } câu hỏi
    .progressive-count = đang đặt { $count } câu hỏi
    .attempt-count = đã cố đặt { $count } câu hỏi

memory =
    .past-count = đã truy cập bộ nhớ
    .progressive-count = đang truy cập bộ nhớ
    .attempt-count = đã cố truy cập bộ nhớ

memory-delete =
    .past-count = đã xóa nội dung khỏi bộ nhớ
    .progressive-count = đang xóa nội dung khỏi bộ nhớ
    .attempt-count = đã cố xóa nội dung khỏi bộ nhớ

program =
    .past-single = đã chạy chương trình { $name }
    .past-count = đã chạy { $count } chương trình
    .progressive-single = đang chạy chương trình { $name }
    .progressive-count = đang chạy { $count } chương trình
    .attempt-single = đã cố chạy chương trình { $name }
    .attempt-count = đã cố chạy { $count } chương trình

skill =
    .past-single = đã dùng kỹ năng { $name }
    .past-count = đã dùng { $count } kỹ năng
    .progressive-single = đang dùng kỹ năng { $name }
    .progressive-count = đang dùng { $count } kỹ năng
    .attempt-single = đã cố dùng kỹ năng { $name }
    .attempt-count = đã cố dùng { $count } kỹ năng

other =
    .past-single = đã dùng { $name }
    .past-count = đã dùng { $count } công cụ
    .progressive-single = đang dùng { $name }
    .progressive-count = đang dùng { $count } công cụ
    .past-repeated = đã dùng { $name } { $count } lần
    .past-pair = đã dùng { $first } và { $second }
    .attempt-single = đã cố dùng { $name }
    .attempt-count = đã cố dùng { $count } công cụ

tool-search =
    .past-count = đã tra cứu công cụ
    .progressive-count = đang tra cứu công cụ
    .attempt-count = đã cố tra cứu công cụ

mcp-resource =
    .past-count = đã tra cứu tài nguyên MCP
    .progressive-count = đang tra cứu tài nguyên MCP
    .attempt-count = đã cố tra cứu tài nguyên MCP

plan-enter =
    .past-count = đã vào chế độ lập kế hoạch
    .progressive-count = đang vào chế độ lập kế hoạch
    .attempt-count = đã cố vào chế độ lập kế hoạch

plan-exit =
    .past-count = đã trình bày kế hoạch
    .progressive-count = đang trình bày kế hoạch
    .attempt-count = đã cố trình bày kế hoạch

todo-read =
    .past-count = đã xem việc cần làm
    .progressive-count = đang xem việc cần làm
    .attempt-count = đã cố xem việc cần làm

command-wait =
    .past-count = đã chờ lệnh chạy xong
    .progressive-count = đang chờ lệnh chạy xong
    .attempt-count = đã cố kiểm tra trạng thái lệnh

agent-wait =
    .past-count = đã chờ tác nhân con chạy xong
    .progressive-count = đang chờ tác nhân con chạy xong
    .attempt-count = đã cố kiểm tra trạng thái tác nhân con

agent-start =
    .past-single = đã khởi động tác nhân con { $name }
    .past-count = đã khởi động { $count } tác nhân con

language-name = Tiếng Việt

line-thought = đã suy nghĩ
line-thinking = đang suy nghĩ
line-empty = thực thi
line-failed = { $count } thất bại
line-cancelled = { $count } mục đã hủy
line-waiting = { $count } mục chờ phê duyệt
line-waiting-alone = đang chờ phê duyệt
line-allowed = { $count } đã cho phép
line-allowed-alone = đã cho phép, chưa bắt đầu
line-more = +{ $count } mục khác
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } và { $second }
names-end = { $first } và { $last }
names-separator = { ", " }

duration-seconds = { $seconds } giây
duration-minutes = { $minutes } phút { $seconds } giây
duration-hours = { $hours } giờ { $minutes } phút

## The precise style

shell-test =
    .past-count = đã chạy kiểm thử
    .progressive-count = đang chạy kiểm thử
    .attempt-count = đã cố chạy kiểm thử

shell-build =
    .past-count = đã chạy build
    .progressive-count = đang chạy build
    .attempt-count = đã cố chạy build

shell-check =
    .past-count = đã chạy kiểm tra
    .progressive-count = đang chạy kiểm tra
    .attempt-count = đã cố chạy kiểm tra

shell-format =
    .past-count = đã chạy trình định dạng
    .progressive-count = đang chạy trình định dạng
    .attempt-count = đã cố chạy trình định dạng

shell-install =
    .past-count = đã cài đặt gói
    .progressive-count = đang cài đặt gói
    .attempt-count = đã cố cài đặt gói

shell-git =
    .past-count = đã xem kho mã
    .progressive-count = đang xem kho mã
    .attempt-count = đã cố xem kho mã

shell-commit =
    .past-count = đã commit thay đổi
    .progressive-count = đang commit thay đổi
    .attempt-count = đã cố commit thay đổi

shell-push =
    .past-count = đã đẩy thay đổi
    .progressive-count = đang đẩy thay đổi
    .attempt-count = đã cố đẩy thay đổi

shell-force-push =
    .past-count = đã force push thay đổi
    .progressive-count = đang force push thay đổi
    .attempt-count = đã cố force push thay đổi

file-write =
    .past-single = đã ghi vào { $name }
    .past-count = đã ghi vào { $count } tệp
    .past-list = đã ghi vào { $name }
    .past-uncounted = đã ghi vào tệp
    .progressive-single = đang ghi vào { $name }
    .progressive-count = đang ghi vào { $count } tệp
    .progressive-list = đang ghi vào { $name }
    .progressive-uncounted = đang ghi vào tệp
    .attempt-single = đã cố ghi vào { $name }
    .attempt-count = đã cố ghi vào { $count } tệp
    .attempt-list = đã cố ghi vào { $name }
    .attempt-uncounted = đã cố ghi vào tệp

file-remove =
    .past-single = đã xóa bỏ { $name }
    .past-count = đã xóa bỏ { $count } tệp
    .past-list = đã xóa bỏ { $name }
    .past-uncounted = đã xóa bỏ tệp
    .progressive-single = đang xóa bỏ { $name }
    .progressive-count = đang xóa bỏ { $count } tệp
    .progressive-list = đang xóa bỏ { $name }
    .progressive-uncounted = đang xóa bỏ tệp
    .attempt-single = đã cố xóa bỏ { $name }
    .attempt-count = đã cố xóa bỏ { $count } tệp
    .attempt-list = đã cố xóa bỏ { $name }
    .attempt-uncounted = đã cố xóa bỏ tệp

shell-branch =
    .past-single = đã chạy { $name }
    .past-count = đã chạy { $count } lệnh thao tác nhánh
    .progressive-single = đang chạy { $name }
    .progressive-count = đang chạy { $count } lệnh thao tác nhánh
    .attempt-single = đã cố chạy { $name }
    .attempt-count = đã cố chạy { $count } lệnh thao tác nhánh

shell-branch-delete =
    .past-single = đã xóa nhánh { $name }
    .past-count = đã xóa { $count } nhánh
    .past-uncounted = đã xóa nhánh
    .progressive-single = đang xóa nhánh { $name }
    .progressive-count = đang xóa { $count } nhánh
    .progressive-uncounted = đang xóa nhánh
    .attempt-single = đã cố xóa nhánh { $name }
    .attempt-count = đã cố xóa { $count } nhánh
    .attempt-uncounted = đã cố xóa nhánh

shell-stash =
    .past-count = đã chạy git stash
    .progressive-count = đang chạy git stash
    .attempt-count = đã cố chạy git stash

shell-stash-drop =
    .past-count = đã xóa bỏ thay đổi đã lưu trong stash
    .progressive-count = đang xóa bỏ thay đổi đã lưu trong stash
    .attempt-count = đã cố xóa bỏ thay đổi đã lưu trong stash

## The workplace words

issue-read =
    .past-single = đã đọc issue { $name }
    .past-count = đã đọc { $count } issue
    .past-uncounted = đã tra cứu issue
    .progressive-single = đang đọc issue { $name }
    .progressive-count = đang đọc { $count } issue
    .progressive-uncounted = đang tra cứu issue
    .attempt-single = đã cố đọc issue { $name }
    .attempt-count = đã cố đọc { $count } issue
    .attempt-uncounted = đã cố tra cứu issue

issue-open =
    .past-count = đã mở { $count } issue
    .progressive-count = đang mở { $count } issue
    .attempt-count = đã cố mở { $count } issue

issue-update =
    .past-single = đã cập nhật issue { $name }
    .past-count = đã cập nhật { $count } issue
    .past-uncounted = đã cập nhật issue
    .progressive-single = đang cập nhật issue { $name }
    .progressive-count = đang cập nhật { $count } issue
    .progressive-uncounted = đang cập nhật issue
    .attempt-single = đã cố cập nhật issue { $name }
    .attempt-count = đã cố cập nhật { $count } issue
    .attempt-uncounted = đã cố cập nhật issue

issue-close =
    .past-single = đã đóng issue { $name }
    .past-count = đã đóng { $count } issue
    .past-uncounted = đã đóng issue
    .progressive-single = đang đóng issue { $name }
    .progressive-count = đang đóng { $count } issue
    .progressive-uncounted = đang đóng issue
    .attempt-single = đã cố đóng issue { $name }
    .attempt-count = đã cố đóng { $count } issue
    .attempt-uncounted = đã cố đóng issue

pr-read =
    .past-single = đã đọc pull request { $name }
    .past-count = đã đọc { $count } pull request
    .past-uncounted = đã tra cứu pull request
    .progressive-single = đang đọc pull request { $name }
    .progressive-count = đang đọc { $count } pull request
    .progressive-uncounted = đang tra cứu pull request
    .attempt-single = đã cố đọc pull request { $name }
    .attempt-count = đã cố đọc { $count } pull request
    .attempt-uncounted = đã cố tra cứu pull request

pr-open =
    .past-count = đã mở { $count } pull request
    .progressive-count = đang mở { $count } pull request
    .attempt-count = đã cố mở { $count } pull request

pr-update =
    .past-single = đã cập nhật pull request { $name }
    .past-count = đã cập nhật { $count } pull request
    .past-uncounted = đã cập nhật pull request
    .progressive-single = đang cập nhật pull request { $name }
    .progressive-count = đang cập nhật { $count } pull request
    .progressive-uncounted = đang cập nhật pull request
    .attempt-single = đã cố cập nhật pull request { $name }
    .attempt-count = đã cố cập nhật { $count } pull request
    .attempt-uncounted = đã cố cập nhật pull request

pr-close =
    .past-single = đã đóng pull request { $name }
    .past-count = đã đóng { $count } pull request
    .past-uncounted = đã đóng pull request
    .progressive-single = đang đóng pull request { $name }
    .progressive-count = đang đóng { $count } pull request
    .progressive-uncounted = đang đóng pull request
    .attempt-single = đã cố đóng pull request { $name }
    .attempt-count = đã cố đóng { $count } pull request
    .attempt-uncounted = đã cố đóng pull request

pr-review =
    .past-single = đã đánh giá pull request { $name }
    .past-count = đã đánh giá { $count } pull request
    .past-uncounted = đã đánh giá pull request
    .progressive-single = đang đánh giá pull request { $name }
    .progressive-count = đang đánh giá { $count } pull request
    .progressive-uncounted = đang đánh giá pull request
    .attempt-single = đã cố đánh giá pull request { $name }
    .attempt-count = đã cố đánh giá { $count } pull request
    .attempt-uncounted = đã cố đánh giá pull request

pr-merge =
    .past-single = đã hợp nhất pull request { $name }
    .past-count = đã hợp nhất { $count } pull request
    .progressive-single = đang hợp nhất pull request { $name }
    .progressive-count = đang hợp nhất { $count } pull request
    .attempt-single = đã cố hợp nhất pull request { $name }
    .attempt-count = đã cố hợp nhất { $count } pull request

comment =
    .past-count = đã thêm { $count } bình luận
    .progressive-count = đang thêm { $count } bình luận
    .attempt-count = đã cố thêm { $count } bình luận

ci-check =
    .past-count = đã xem trạng thái CI
    .progressive-count = đang xem trạng thái CI
    .attempt-count = đã cố xem trạng thái CI

repo-read =
    .past-count = đã xem kho mã từ xa
    .progressive-count = đang xem kho mã từ xa
    .attempt-count = đã cố xem kho mã từ xa

page-read =
    .past-count = đã đọc { $count } trang
    .past-uncounted = đã tra cứu các trang
    .progressive-count = đang đọc { $count } trang
    .progressive-uncounted = đang tra cứu các trang
    .attempt-count = đã cố đọc { $count } trang
    .attempt-uncounted = đã cố tra cứu các trang

page-create =
    .past-count = đã tạo { $count } trang
    .progressive-count = đang tạo { $count } trang
    .attempt-count = đã cố tạo { $count } trang

page-update =
    .past-count = đã sửa { $count } trang
    .past-uncounted = đã sửa các trang
    .progressive-count = đang sửa { $count } trang
    .progressive-uncounted = đang sửa các trang
    .attempt-count = đã cố sửa { $count } trang
    .attempt-uncounted = đã cố sửa các trang

message-read =
    .past-count = đã đọc tin nhắn
    .progressive-count = đang đọc tin nhắn
    .attempt-count = đã cố đọc tin nhắn

message-send =
    .past-count = đã gửi { $count } tin nhắn
    .progressive-count = đang gửi { $count } tin nhắn
    .attempt-count = đã cố gửi { $count } tin nhắn

email-read =
    .past-count = đã đọc { $count } email
    .past-uncounted = đã tra cứu email
    .progressive-count = đang đọc { $count } email
    .progressive-uncounted = đang tra cứu email
    .attempt-count = đã cố đọc { $count } email
    .attempt-uncounted = đã cố tra cứu email

email-send =
    .past-count = đã gửi { $count } email
    .progressive-count = đang gửi { $count } email
    .attempt-count = đã cố gửi { $count } email

database =
    .past-count = đã chạy SQL
    .progressive-count = đang chạy SQL
    .attempt-count = đã cố chạy SQL

docs-lookup =
    .past-count = đã tra cứu tài liệu kỹ thuật
    .progressive-count = đang tra cứu tài liệu kỹ thuật
    .attempt-count = đã cố tra cứu tài liệu kỹ thuật

app-operate =
    .past-count = đã điều khiển ứng dụng
    .progressive-count = đang điều khiển ứng dụng
    .attempt-count = đã cố điều khiển ứng dụng
