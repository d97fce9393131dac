### Model-written; not reviewed by a native speaker.

## Calls

call-running = กำลังทำงาน…
call-running-for = กำลังทำงาน… ({ $time })
call-background = กำลังทำงานในเบื้องหลัง…
call-cancelled = ยกเลิกแล้ว
call-failed = ล้มเหลว
call-exit-code = รหัสออก { $code }
call-no-output = (ไม่มีผลลัพธ์)
call-read-lines = อ่านแล้ว { $count } บรรทัด
call-more-lines = … +{ $count } บรรทัด
call-cut = … มีอีก { $count } บรรทัดที่ไม่ได้แสดง
title-fetch = ดึงข้อมูล
title-web-search = ค้นหาเว็บ
title-quoted = “{ $text }”
title-folder = ใน { $path }
notice-retry = กำลังลองใหม่
notice-compaction = ย่อบทสนทนาแล้ว
notice-rewind = ย้อนการสนทนากลับแล้ว

## File changes

file-created = สร้าง { $path } แล้ว
file-updated = อัปเดต { $path } แล้ว
file-deleted = ลบ { $path } แล้ว
file-to-create = สร้าง { $path }
file-to-edit = แก้ไข { $path }
file-to-write = สร้างหรือแทนที่ { $path }
file-to-move = ย้าย { $from } ไปที่ { $path }
file-to-delete = ลบ { $path }
file-binary = ไม่แสดงเนื้อหาไบนารี
file-unavailable = ไม่มีการบันทึกความแตกต่าง

## Hints

hint-more = (Ctrl+O เพื่อขยาย)
hint-expand = (คลิกเพื่อขยาย)
hint-collapse = (คลิกเพื่อยุบ)
hint-review = คลิกไฟล์เพื่อตรวจทาน
hint-diffs = Ctrl+O แสดงความแตกต่าง

## Results

result-image = (รูปภาพ)
result-audio = (เสียง)
result-binary = (เนื้อหาไบนารี)
result-empty-directory = (ไดเรกทอรีว่าง)
git-untracked = ไม่ได้ติดตาม
git-modified = แก้ไขแล้ว
git-added = เพิ่มแล้ว
git-deleted = ลบแล้ว
git-renamed = เปลี่ยนชื่อแล้ว
git-conflicted = มีข้อขัดแย้ง
git-clean = (ไม่มีการเปลี่ยนแปลง)
message-to = ถึง { $name }
message-delivered = ส่งถึงแล้ว
message-undelivered = ส่งไม่ถึง

## Merged read-only calls

run-patterns-past = ค้นหา { $count } รูปแบบแล้ว
run-patterns-progressive = กำลังค้นหา { $count } รูปแบบ
run-files-past = อ่าน { $count } ไฟล์แล้ว
run-files-progressive = กำลังอ่าน { $count } ไฟล์
run-directories-past = ดูรายการใน { $count } ไดเรกทอรีแล้ว
run-directories-progressive = กำลังดูรายการใน { $count } ไดเรกทอรี
run-commands-past = รันคำสั่งเชลล์ { $count } รายการแล้ว
run-commands-progressive = กำลังรันคำสั่งเชลล์ { $count } รายการ
thought-for = ใช้เวลาคิด { $time }
thinking-for = กำลังคิดมาแล้ว { $time }

## Time

duration-tenths = { $seconds }.{ $tenths } วินาที
clock = { $hour24 }:{ $minute } น.
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = เปลี่ยนแปลง { $count } ไฟล์
turn-took = ใช้เวลา { $time }
turn-done-at = เสร็จเมื่อ { $time }
turn-failed = ล้มเหลว
# Only a name in Latin letters has spaces round it.
turn-interrupted = { STARTS($name, with: "เอเจนต์") ->
    [yes] ถูกขัดจังหวะ · ต้องการให้{ $name }ทำอะไรแทน
   *[no] ถูกขัดจังหวะ · ต้องการให้ { $name } ทำอะไรแทน
}
turn-agent = เอเจนต์

## Words in place of glyphs

plain-prompt = คุณ:
plain-reply = เอเจนต์:
plain-thinking = ความคิด:
plain-call = การเรียกใช้
plain-result = ผลลัพธ์:
plain-notice = การแจ้งเตือน:
plain-task-pending = ต้องทำ:
plain-task-active = กำลังทำ:
plain-task-done = เสร็จแล้ว:

## The viewer

footer-transcript = alt+m ยุบ · r ตรวจทาน · q ออก
footer-tools = ctrl+o ขยายการเรียกใช้เครื่องมือ
footer-help = ? ดูแป้นลัด
footer-detail = บันทึกแบบละเอียด · ctrl+o สลับ · ↑↓ เลื่อน · v เปิดในโปรแกรมแก้ไข · ? ดูแป้นลัด
footer-review = ตรวจทานการเปลี่ยนแปลง · ↑↓ ไฟล์ · j k เลื่อน · esc กลับ
footer-copied = คัดลอกแล้ว
footer-not-found = ไม่พบ: { $text }
keys-row = เลื่อนหนึ่งบรรทัด
keys-half-page = เลื่อนครึ่งหน้า
keys-page = หน้าถัดไปและหน้าก่อนหน้า
keys-ends = จุดเริ่มต้นและจุดสิ้นสุด
keys-prompt = พรอมต์ก่อนหน้าและถัดไป
keys-search = ค้นหา ผลถัดไปและก่อนหน้า
keys-call = การเรียกถัดไปและก่อนหน้า
keys-expand = ขยายหรือยุบการเรียก
keys-failure = ความล้มเหลวถัดไป
keys-print = ปิดและพิมพ์ลงเทอร์มินัล
keys-edit = เปิดในโปรแกรมแก้ไข
keys-help = แสดงหรือซ่อนแป้นเหล่านี้
keys-close = ปิด
review-next-edit = การแก้ไขถัดไป
review-nothing = ไม่มีไฟล์ที่เปลี่ยนแปลง
footer-sessions = ↑↓ เลือก · Enter เปิด · / ค้นหา · q ออก
footer-sessions-search = Esc ล้าง

## Questions

question-other = พิมพ์คำตอบอื่น
question-keys = ↑↓ เลือก · Enter ยืนยัน · Esc ปฏิเสธ
question-keys-multiple = Space ทำเครื่องหมาย · Enter ยืนยัน · Esc ปฏิเสธ
question-ask = พิมพ์หมายเลขหรือคำตอบของคุณเอง:
question-ask-multiple = พิมพ์หมายเลขคั่นด้วยจุลภาคหรือคำตอบของคุณเอง:
question-invalid = ไม่มีตัวเลือก { $text }
approval-question = อนุญาตหรือไม่
approval-reason = ปฏิเสธและบอกเหตุผล
approval-allow = อนุญาต
approval-refuse = ปฏิเสธ
approval-answer = ส่งคำตอบ

export-shortened = รายละเอียดบางส่วนถูกตัดออกเพื่อไม่ให้เกินขนาดที่กำหนด
export-cut = บทสนทนาบางส่วนตรงนี้ถูกตัดออกเพื่อไม่ให้เกินขนาดที่กำหนด
