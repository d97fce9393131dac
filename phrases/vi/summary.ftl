### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = đã chạy { $count } lệnh
    .progressive-count = đang chạy { $count } lệnh
    .attempt-count = đã thử chạy { $count } lệnh

create =
    .past-single = đã tạo { $name }
    .past-count = đã tạo { $count } tệp
    .past-list = đã tạo { $name }
    .progressive-single = đang tạo { $name }
    .progressive-count = đang tạo { $count } tệp
    .progressive-list = đang tạo { $name }
    .attempt-single = đã thử tạo { $name }
    .attempt-count = đã thử tạo { $count } tệp
    .attempt-list = đã thử tạo { $name }

edit =
    .past-single = đã sửa { $name }
    .past-count = đã sửa { $count } tệp
    .past-list = đã sửa { $name }
    .progressive-single = đang sửa { $name }
    .progressive-count = đang sửa { $count } tệp
    .progressive-list = đang sửa { $name }
    .attempt-single = đã thử sửa { $name }
    .attempt-count = đã thử sửa { $count } tệp
    .attempt-list = đã thử sửa { $name }

delete =
    .past-single = đã xóa { $name }
    .past-count = đã xóa { $count } tệp
    .past-list = đã xóa { $name }
    .progressive-single = đang xóa { $name }
    .progressive-count = đang xóa { $count } tệp
    .progressive-list = đang xóa { $name }
    .attempt-single = đã thử xóa { $name }
    .attempt-count = đã thử xóa { $count } tệp
    .attempt-list = đã thử xóa { $name }

read =
    .past-single = đã đọc { $name }
    .past-count = đã đọc { $count } tệp
    .past-list = đã đọc { $name }
    .progressive-single = đang đọc { $name }
    .progressive-count = đang đọc { $count } tệp
    .progressive-list = đang đọc { $name }
    .attempt-single = đã thử đọc { $name }
    .attempt-count = đã thử đọc { $count } tệp
    .attempt-list = đã thử đọc { $name }

list =
    .past-count = đã liệt kê { $count } thư mục
    .progressive-count = đang liệt kê { $count } thư mục
    .attempt-count = đã thử liệt kê { $count } thư mục

search =
    .past-single = đã tìm “{ $name }”
    .past-count = đã tìm kiếm { $count } lần
    .progressive-single = đang tìm “{ $name }”
    .progressive-count = đang tìm kiếm { $count } lần
    .attempt-single = đã thử tìm “{ $name }”
    .attempt-count = đã thử tìm kiếm { $count } lần

web-search =
    .past-count = đã tìm trên web { $count } lần
    .progressive-count = đang tìm trên web
    .attempt-count = đã thử tìm trên web { $count } lần

fetch =
    .past-single = đã tải { $name }
    .past-count = đã tải { $count } trang
    .progressive-single = đang tải { $name }
    .progressive-count = đang tải { $count } trang
    .attempt-single = đã thử tải { $name }
    .attempt-count = đã thử tải { $count } trang

browser =
    .past-count = đã dùng trình duyệt
    .progressive-count = đang dùng trình duyệt
    .attempt-count = đã thử dùng trình duyệt

agent =
    .past-single = đã chạy tác nhân con { $name }
    .past-count = đã chạy { $count } tác nhân con
    .progressive-single = đang chạy tác nhân con { $name }
    .progressive-count = đang chạy { $count } tác nhân con
    .attempt-single = đã thử chạy tác nhân con { $name }
    .attempt-count = đã thử chạy { $count } tác nhân con

image-generate =
    .past-count = đã tạo { $count } hình ảnh
    .progressive-count = đang tạo { $count } hình ảnh
    .attempt-count = đã thử tạo { $count } hình ảnh

image-analyze =
    .past-count = đã phân tích { $count } hình ảnh
    .progressive-count = đang phân tích { $count } hình ảnh
    .attempt-count = đã thử phân tích { $count } hình ảnh

todo =
    .past-count = đã cập nhật việc cần làm
    .progressive-count = đang cập nhật việc cần làm
    .attempt-count = đã thử cập nhật việc cần làm

ask =
    .past-count = đã đặt { $count } câu hỏi
    .progressive-count = đang đặt { $count } câu hỏi
    .attempt-count = đã thử đặt { $count } câu hỏi

memory =
    .past-count = đã truy cập bộ nhớ
    .progressive-count = đang truy cập bộ nhớ
    .attempt-count = đã thử truy cập bộ nhớ

program =
    .past-single = đã chạy chương trình { $name }
    .past-count = đã chạy { $count } chương trình
    .progressive-single = đang chạy chương trình { $name }
    .progressive-count = đang chạy { $count } chương trình
    .attempt-single = đã thử chạy chương trình { $name }
    .attempt-count = đã thử chạy { $count } chương trình

skill =
    .past-single = đã dùng kỹ năng { $name }
    .past-count = đã dùng { $count } kỹ năng
    .progressive-single = đang dùng kỹ năng { $name }
    .progressive-count = đang dùng { $count } kỹ năng
    .attempt-single = đã thử dùng kỹ năng { $name }
    .attempt-count = đã thử dùng { $count } kỹ năng

other =
    .past-single = đã dùng { $name }
    .past-count = đã dùng { $count } công cụ
    .progressive-single = đang dùng { $name }
    .progressive-count = đang dùng { $count } công cụ
    .past-repeated = đã dùng { $name } { $count } lần
    .past-pair = đã dùng { $first } và { $second }
    .attempt-single = đã thử dùng { $name }
    .attempt-count = đã thử dùng { $count } công cụ

shell-test =
    .past-count = đã chạy kiểm thử
    .progressive-count = đang chạy kiểm thử
    .attempt-count = đã thử chạy kiểm thử

shell-build =
    .past-count = đã chạy build
    .progressive-count = đang chạy build
    .attempt-count = đã thử chạy build

shell-check =
    .past-count = đã chạy kiểm tra
    .progressive-count = đang chạy kiểm tra
    .attempt-count = đã thử chạy kiểm tra

shell-format =
    .past-count = đã chạy trình định dạng
    .progressive-count = đang chạy trình định dạng
    .attempt-count = đã thử chạy trình định dạng

shell-install =
    .past-count = đã cài đặt gói
    .progressive-count = đang cài đặt gói
    .attempt-count = đã thử cài đặt gói

shell-git =
    .past-count = đã xem kho mã
    .progressive-count = đang xem kho mã
    .attempt-count = đã thử xem kho mã

shell-commit =
    .past-count = đã commit thay đổi
    .progressive-count = đang commit thay đổi
    .attempt-count = đã thử commit thay đổi

shell-push =
    .past-count = đã đẩy thay đổi
    .progressive-count = đang đẩy thay đổi
    .attempt-count = đã thử đẩy thay đổi

tool-search =
    .past-count = đã tra cứu công cụ
    .progressive-count = đang tra cứu công cụ
    .attempt-count = đã thử tra cứu công cụ

mcp-resource =
    .past-count = đã tra cứu tài nguyên MCP
    .progressive-count = đang tra cứu tài nguyên MCP
    .attempt-count = đã thử tra cứu tài nguyên MCP

plan-enter =
    .past-count = đã vào chế độ lập kế hoạch
    .progressive-count = đang vào chế độ lập kế hoạch
    .attempt-count = đã thử vào chế độ lập kế hoạch

plan-exit =
    .past-count = đã trình bày kế hoạch
    .progressive-count = đang trình bày kế hoạch
    .attempt-count = đã thử trình bày kế hoạch

todo-read =
    .past-count = đã xem việc cần làm
    .progressive-count = đang xem việc cần làm
    .attempt-count = đã thử xem việc cần làm

command-wait =
    .past-count = đã chờ một lệnh
    .progressive-count = đang chờ một lệnh
    .attempt-count = đã thử chờ một lệnh

agent-wait =
    .past-count = đã chờ một tác nhân con
    .progressive-count = đang chờ một tác nhân con
    .attempt-count = đã thử chờ một tác nhân con

agent-start =
    .past-single = đã khởi động tác nhân con { $name }
    .past-count = đã khởi động { $count } tác nhân con

file-write =
    .past-count = đã ghi tệp
    .progressive-count = đang ghi tệp
    .attempt-count = đã thử ghi tệp

file-move =
    .past-count = đã di chuyển tệp
    .progressive-count = đang di chuyển tệp
    .attempt-count = đã thử di chuyển tệp

file-remove =
    .past-count = đã xóa tệp
    .progressive-count = đang xóa tệp
    .attempt-count = đã thử xóa tệp

shell-branch =
    .past-count = đã thao tác với nhánh
    .progressive-count = đang thao tác với nhánh
    .attempt-count = đã thử thao tác với nhánh

shell-stash =
    .past-count = đã thao tác với stash
    .progressive-count = đang thao tác với stash
    .attempt-count = đã thử thao tác với stash

issue-read =
    .past-count = đã xem issue
    .progressive-count = đang xem issue
    .attempt-count = đã thử xem issue

issue-open =
    .past-count = đã mở { $count } issue
    .progressive-count = đang mở { $count } issue
    .attempt-count = đã thử mở { $count } issue

issue-update =
    .past-count = đã cập nhật issue
    .progressive-count = đang cập nhật issue
    .attempt-count = đã thử cập nhật issue

pr-read =
    .past-count = đã xem pull request
    .progressive-count = đang xem pull request
    .attempt-count = đã thử xem pull request

pr-open =
    .past-count = đã mở { $count } pull request
    .progressive-count = đang mở { $count } pull request
    .attempt-count = đã thử mở { $count } pull request

pr-update =
    .past-count = đã cập nhật pull request
    .progressive-count = đang cập nhật pull request
    .attempt-count = đã thử cập nhật pull request

pr-review =
    .past-count = đã đánh giá pull request
    .progressive-count = đang đánh giá pull request
    .attempt-count = đã thử đánh giá pull request

pr-merge =
    .past-count = đã hợp nhất { $count } pull request
    .progressive-count = đang hợp nhất { $count } pull request
    .attempt-count = đã thử hợp nhất { $count } pull request

comment =
    .past-count = đã bình luận
    .progressive-count = đang bình luận
    .attempt-count = đã thử bình luận

ci-check =
    .past-count = đã xem trạng thái CI
    .progressive-count = đang xem trạng thái CI
    .attempt-count = đã thử xem trạng thái CI

repo-read =
    .past-count = đã xem kho mã
    .progressive-count = đang xem kho mã
    .attempt-count = đã thử xem kho mã

page-read =
    .past-count = đã xem trang
    .progressive-count = đang xem trang
    .attempt-count = đã thử xem trang

page-update =
    .past-count = đã cập nhật trang
    .progressive-count = đang cập nhật trang
    .attempt-count = đã thử cập nhật trang

message-read =
    .past-count = đã xem tin nhắn
    .progressive-count = đang xem tin nhắn
    .attempt-count = đã thử xem tin nhắn

message-send =
    .past-count = đã gửi { $count } tin nhắn
    .progressive-count = đang gửi { $count } tin nhắn
    .attempt-count = đã thử gửi { $count } tin nhắn

email-read =
    .past-count = đã xem email
    .progressive-count = đang xem email
    .attempt-count = đã thử xem email

email-send =
    .past-count = đã gửi { $count } email
    .progressive-count = đang gửi { $count } email
    .attempt-count = đã thử gửi { $count } email

database =
    .past-count = đã truy vấn cơ sở dữ liệu
    .progressive-count = đang truy vấn cơ sở dữ liệu
    .attempt-count = đã thử truy vấn cơ sở dữ liệu

docs-lookup =
    .past-count = đã xem tài liệu
    .progressive-count = đang xem tài liệu
    .attempt-count = đã thử xem tài liệu

app-operate =
    .past-count = đã thao tác với ứng dụng
    .progressive-count = đang thao tác với ứng dụng
    .attempt-count = đã thử thao tác với ứng dụng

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
