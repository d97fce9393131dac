### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = đã chạy { $count } lệnh
    .progressive-count = đang chạy { $count } lệnh

create =
    .past-single = đã tạo { $name }
    .past-count = đã tạo { $count } tệp
    .past-list = đã tạo { $name }
    .progressive-single = đang tạo { $name }
    .progressive-count = đang tạo { $count } tệp
    .progressive-list = đang tạo { $name }
    .attempt-single = đã thử tạo { $name }
    .attempt-count = đã thử tạo { $count } tệp

edit =
    .past-single = đã sửa { $name }
    .past-count = đã sửa { $count } tệp
    .past-list = đã sửa { $name }
    .progressive-single = đang sửa { $name }
    .progressive-count = đang sửa { $count } tệp
    .progressive-list = đang sửa { $name }
    .attempt-single = đã thử sửa { $name }
    .attempt-count = đã thử sửa { $count } tệp

delete =
    .past-single = đã xóa { $name }
    .past-count = đã xóa { $count } tệp
    .past-list = đã xóa { $name }
    .progressive-single = đang xóa { $name }
    .progressive-count = đang xóa { $count } tệp
    .progressive-list = đang xóa { $name }
    .attempt-single = đã thử xóa { $name }
    .attempt-count = đã thử xóa { $count } tệp

read =
    .past-single = đã đọc { $name }
    .past-count = đã đọc { $count } tệp
    .past-list = đã đọc { $name }
    .progressive-single = đang đọc { $name }
    .progressive-count = đang đọc { $count } tệp
    .progressive-list = đang đọc { $name }

list =
    .past-count = đã liệt kê { $count } thư mục
    .progressive-count = đang liệt kê { $count } thư mục

search =
    .past-single = đã tìm “{ $name }”
    .past-count = đã tìm { $count } mẫu
    .progressive-single = đang tìm “{ $name }”
    .progressive-count = đang tìm { $count } mẫu

web-search =
    .past-count = đã tìm trên web { $count } lần
    .progressive-count = đang tìm trên web

fetch =
    .past-single = đã tải { $name }
    .past-count = đã tải { $count } trang
    .progressive-single = đang tải { $name }
    .progressive-count = đang tải { $count } trang

browser =
    .past-count = đã dùng trình duyệt
    .progressive-count = đang dùng trình duyệt

agent =
    .past-single = đã chạy tác tử con { $name }
    .past-count = đã chạy { $count } tác tử con
    .progressive-single = đang chạy tác tử con { $name }
    .progressive-count = đang chạy { $count } tác tử con

image-generate =
    .past-count = đã tạo { $count } hình ảnh
    .progressive-count = đang tạo { $count } hình ảnh

image-analyze =
    .past-count = đã phân tích { $count } hình ảnh
    .progressive-count = đang phân tích { $count } hình ảnh

todo =
    .past-count = đã cập nhật việc cần làm
    .progressive-count = đang cập nhật việc cần làm

ask =
    .past-count = đã đặt { $count } câu hỏi
    .progressive-count = đang đặt { $count } câu hỏi

memory =
    .past-count = đã dùng ghi nhớ
    .progressive-count = đang dùng ghi nhớ

program =
    .past-single = đã chạy chương trình { $name }
    .past-count = đã chạy { $count } chương trình
    .progressive-single = đang chạy chương trình { $name }
    .progressive-count = đang chạy { $count } chương trình

skill =
    .past-single = đã dùng kỹ năng { $name }
    .past-count = đã dùng { $count } kỹ năng
    .progressive-single = đang dùng kỹ năng { $name }
    .progressive-count = đang dùng { $count } kỹ năng

other =
    .past-single = đã dùng { $name }
    .past-count = đã dùng { $count } công cụ
    .progressive-single = đang dùng { $name }
    .progressive-count = đang dùng { $count } công cụ
    .past-repeated = đã dùng { $name } { $count } lần
    .past-pair = đã dùng { $first } và { $second }

shell-test =
    .past-count = đã chạy kiểm thử
    .progressive-count = đang chạy kiểm thử

shell-build =
    .past-count = đã chạy build
    .progressive-count = đang chạy build

shell-check =
    .past-count = đã chạy kiểm tra
    .progressive-count = đang chạy kiểm tra

shell-format =
    .past-count = đã chạy trình định dạng
    .progressive-count = đang chạy trình định dạng

shell-install =
    .past-count = đã cài đặt gói
    .progressive-count = đang cài đặt gói
    .attempt-count = đã thử cài đặt gói

shell-git =
    .past-count = đã xem kho mã
    .progressive-count = đang xem kho mã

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

mcp-resource =
    .past-count = đã tra cứu tài nguyên MCP
    .progressive-count = đang tra cứu tài nguyên MCP

plan-enter =
    .past-count = đã vào chế độ lập kế hoạch
    .progressive-count = đang vào chế độ lập kế hoạch
    .attempt-count = đã thử vào chế độ lập kế hoạch

plan-exit =
    .past-count = đã trình bày kế hoạch
    .progressive-count = đang trình bày kế hoạch

line-thought = đã suy nghĩ
line-thinking = đang suy nghĩ
line-empty = thực thi
line-failed = { $count } thất bại
line-cancelled = { $count } đã hủy
line-waiting = { $count } chờ phê duyệt
line-waiting-alone = đang chờ phê duyệt
line-more = +{ $count } mục khác
line-separator = { ", " }
names-pair = { $first } và { $second }
names-end = { $first } và { $last }
names-separator = { ", " }
duration-seconds = { $seconds } giây
duration-minutes = { $minutes } phút { $seconds } giây
duration-hours = { $hours } giờ { $minutes } phút
