### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## Calls

call-running = Đang chạy…
call-running-for = Đang chạy… ({ $time })
call-background = Đang chạy nền…
call-cancelled = Đã hủy
call-failed = Thất bại
call-exit-code = Mã thoát { $code }
call-no-output = (Không có đầu ra)
call-read-lines = Đã đọc { $count } dòng
call-more-lines = … +{ $count } dòng
call-cut = … còn { $count } dòng không được hiển thị
title-fetch = Tải trang
title-web-search = Tìm trên web
title-quoted = “{ $text }”
title-folder = trong { $path }
notice-retry = Đang thử lại
notice-compaction = Đã rút gọn cuộc trò chuyện
notice-rewind = Đã tua lại cuộc trò chuyện

## File changes

file-created = Đã tạo { $path }
file-updated = Đã cập nhật { $path }
file-deleted = Đã xóa { $path }
file-to-create = Tạo { $path }
file-to-edit = Sửa { $path }
file-to-write = Tạo hoặc thay thế { $path }
file-to-move = Di chuyển { $from } sang { $path }
file-to-delete = Xóa { $path }
file-binary = Không hiển thị nội dung nhị phân
file-unavailable = Không có khác biệt nào được ghi lại

## Hints

hint-more = (Ctrl+O để mở rộng)
hint-expand = (nhấp để mở rộng)
hint-collapse = (nhấp để thu gọn)
hint-review = Nhấp vào một tệp để xem lại
hint-diffs = Ctrl+O hiển thị các khác biệt

## Results

result-image = (Hình ảnh)
result-audio = (Âm thanh)
result-binary = (Nội dung nhị phân)
result-empty-directory = (Thư mục trống)
git-untracked = Chưa theo dõi
git-modified = Đã sửa
git-added = Đã thêm
git-deleted = Đã xóa
git-renamed = Đã đổi tên
git-conflicted = Xung đột
git-clean = (Không có thay đổi)
message-to = Gửi { $name }
message-delivered = Đã chuyển
message-undelivered = Chưa chuyển được

## Merged read-only calls

run-patterns-past = đã tìm { $count } mẫu
run-patterns-progressive = đang tìm { $count } mẫu
run-files-past = đã đọc { $count } tệp
run-files-progressive = đang đọc { $count } tệp
run-directories-past = đã liệt kê { $count } thư mục
run-directories-progressive = đang liệt kê { $count } thư mục
run-commands-past = đã chạy { $count } lệnh shell
run-commands-progressive = đang chạy { $count } lệnh shell
thought-for = đã suy nghĩ trong { $time }
thinking-for = đã suy nghĩ được { $time }

## Time

duration-tenths = { $seconds },{ $tenths } giây
clock = { $hour }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = Đã thay đổi { $count } tệp
turn-took = Đã làm trong { $time }
turn-done-at = xong lúc { $time }
turn-failed = Thất bại
turn-interrupted = Đã ngắt · Thay vào đó, { $name } nên làm gì?
turn-agent = tác nhân

## Words in place of glyphs

plain-prompt = Bạn:
plain-reply = Tác nhân:
plain-thinking = Suy nghĩ:
plain-call = Lệnh gọi
plain-result = Kết quả:
plain-notice = Thông báo:
plain-task-pending = Cần làm:
plain-task-active = Đang làm:
plain-task-done = Đã xong:

## The viewer

footer-transcript = alt+m thu gọn · r xem lại · q thoát
footer-tools = ctrl+o mở rộng các lệnh gọi
footer-help = ? xem phím tắt
footer-detail = Bản ghi chi tiết · ctrl+o chuyển đổi · ↑↓ cuộn · v mở trong trình soạn thảo · ? xem phím tắt
footer-review = Xem lại thay đổi · ↑↓ tệp · j k cuộn · esc quay lại
footer-copied = Đã sao chép
footer-not-found = Không tìm thấy: { $text }
keys-row = cuộn một dòng
keys-half-page = cuộn nửa trang
keys-page = trang sau và trang trước
keys-ends = đầu và cuối
keys-prompt = yêu cầu trước và sau
keys-search = tìm, kết quả sau và trước
keys-call = lệnh gọi sau và trước
keys-expand = mở rộng hoặc thu gọn lệnh gọi
keys-failure = lỗi tiếp theo
keys-print = đóng và in ra terminal
keys-edit = mở trong trình soạn thảo
keys-help = hiện hoặc ẩn các phím này
keys-close = đóng
review-next-edit = Chỉnh sửa tiếp theo
review-nothing = Không có tệp nào thay đổi
footer-sessions = ↑↓ chọn · Enter mở · / tìm · q thoát
footer-sessions-search = Esc xóa tìm kiếm

## Questions

question-other = Nhập câu trả lời khác
question-keys = ↑↓ chọn · Enter xác nhận · Esc từ chối
question-keys-multiple = Phím cách đánh dấu · Enter xác nhận · Esc từ chối
question-ask = Nhập một số hoặc câu trả lời của bạn:
question-ask-multiple = Nhập các số cách nhau bằng dấu phẩy, hoặc câu trả lời của bạn:
question-invalid = Không có lựa chọn { $text }.
approval-question = Cho phép thao tác này?
approval-reason = Từ chối và nêu lý do
approval-allow = Cho phép
approval-refuse = Từ chối
approval-answer = Trả lời

export-shortened = Một số chi tiết đã được lược bỏ do giới hạn kích thước.
export-cut = Một phần cuộc trò chuyện đã được lược bỏ ở đây do giới hạn kích thước.
