### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = รันคำสั่ง { $count } รายการแล้ว
    .progressive-count = กำลังรันคำสั่ง { $count } รายการ
    .attempt-count = พยายามรันคำสั่ง { $count } รายการ

create =
    .past-single = สร้าง { $name } แล้ว
    .past-count = สร้าง { $count } ไฟล์แล้ว
    .past-list = สร้าง { $name } แล้ว
    .progressive-single = กำลังสร้าง { $name }
    .progressive-count = กำลังสร้าง { $count } ไฟล์
    .progressive-list = กำลังสร้าง { $name }
    .attempt-single = พยายามสร้าง { $name }
    .attempt-count = พยายามสร้าง { $count } ไฟล์
    .attempt-list = พยายามสร้าง { $name }

edit =
    .past-single = แก้ไข { $name } แล้ว
    .past-count = แก้ไข { $count } ไฟล์แล้ว
    .past-list = แก้ไข { $name } แล้ว
    .progressive-single = กำลังแก้ไข { $name }
    .progressive-count = กำลังแก้ไข { $count } ไฟล์
    .progressive-list = กำลังแก้ไข { $name }
    .attempt-single = พยายามแก้ไข { $name }
    .attempt-count = พยายามแก้ไข { $count } ไฟล์
    .attempt-list = พยายามแก้ไข { $name }

delete =
    .past-single = ลบ { $name } แล้ว
    .past-count = ลบ { $count } ไฟล์แล้ว
    .past-list = ลบ { $name } แล้ว
    .progressive-single = กำลังลบ { $name }
    .progressive-count = กำลังลบ { $count } ไฟล์
    .progressive-list = กำลังลบ { $name }
    .attempt-single = พยายามลบ { $name }
    .attempt-count = พยายามลบ { $count } ไฟล์
    .attempt-list = พยายามลบ { $name }

file-move =
    .past-single = ย้าย { $name } แล้ว
    .past-count = ย้าย { $count } ไฟล์แล้ว
    .past-list = ย้าย { $name } แล้ว
    .past-uncounted = ย้ายไฟล์แล้ว
    .progressive-single = กำลังย้าย { $name }
    .progressive-count = กำลังย้าย { $count } ไฟล์
    .progressive-list = กำลังย้าย { $name }
    .progressive-uncounted = กำลังย้ายไฟล์
    .attempt-single = พยายามย้าย { $name }
    .attempt-count = พยายามย้าย { $count } ไฟล์
    .attempt-list = พยายามย้าย { $name }
    .attempt-uncounted = พยายามย้ายไฟล์

read =
    .past-single = อ่าน { $name } แล้ว
    .past-count = อ่าน { $count } ไฟล์แล้ว
    .past-list = อ่าน { $name } แล้ว
    .progressive-single = กำลังอ่าน { $name }
    .progressive-count = กำลังอ่าน { $count } ไฟล์
    .progressive-list = กำลังอ่าน { $name }
    .attempt-single = พยายามอ่าน { $name }
    .attempt-count = พยายามอ่าน { $count } ไฟล์
    .attempt-list = พยายามอ่าน { $name }

list =
    .past-count = ดูรายการใน { $count } โฟลเดอร์แล้ว
    .progressive-count = กำลังดูรายการใน { $count } โฟลเดอร์
    .attempt-count = พยายามดูรายการใน { $count } โฟลเดอร์

search =
    .past-single = ค้นหา “{ $name }” แล้ว
    .past-count = ค้นหา { $count } ครั้งแล้ว
    .progressive-single = กำลังค้นหา “{ $name }”
    .progressive-count = { $count ->
        [1] กำลังค้นหา
       *[other] กำลังค้นหา { $count } ครั้ง
    }
    .attempt-single = พยายามค้นหา “{ $name }”
    .attempt-count = พยายามค้นหา { $count } ครั้ง

web-search =
    .past-count = ค้นหาเว็บ { $count } ครั้งแล้ว
    .progressive-count = กำลังค้นหาเว็บ
    .attempt-count = พยายามค้นหาเว็บ { $count } ครั้ง

fetch =
    .past-single = ดึงข้อมูล { $name } แล้ว
    .past-count = ดึงข้อมูล { $count } หน้าแล้ว
    .progressive-single = กำลังดึงข้อมูล { $name }
    .progressive-count = กำลังดึงข้อมูล { $count } หน้า
    .attempt-single = พยายามดึงข้อมูล { $name }
    .attempt-count = พยายามดึงข้อมูล { $count } หน้า

browser =
    .past-count = ใช้เบราว์เซอร์แล้ว
    .progressive-count = กำลังใช้เบราว์เซอร์
    .attempt-count = พยายามใช้เบราว์เซอร์

agent =
    .past-single = รันเอเจนต์ย่อย { $name } แล้ว
    .past-count = รันเอเจนต์ย่อย { $count } ตัวแล้ว
    .progressive-single = กำลังรันเอเจนต์ย่อย { $name }
    .progressive-count = กำลังรันเอเจนต์ย่อย { $count } ตัว
    .attempt-single = พยายามรันเอเจนต์ย่อย { $name }
    .attempt-count = พยายามรันเอเจนต์ย่อย { $count } ตัว

image-generate =
    .past-count = สร้างรูปภาพ { $count } รูปแล้ว
    .progressive-count = กำลังสร้างรูปภาพ { $count } รูป
    .attempt-count = พยายามสร้างรูปภาพ { $count } รูป

image-analyze =
    .past-count = วิเคราะห์รูปภาพ { $count } รูปแล้ว
    .progressive-count = กำลังวิเคราะห์รูปภาพ { $count } รูป
    .attempt-count = พยายามวิเคราะห์รูปภาพ { $count } รูป

todo =
    .past-count = อัปเดตสิ่งที่ต้องทำแล้ว
    .progressive-count = กำลังอัปเดตสิ่งที่ต้องทำ
    .attempt-count = พยายามอัปเดตสิ่งที่ต้องทำ

ask =
    .past-count = ถาม { $count } คำถามแล้ว
    .progressive-count = กำลังถาม { $count } คำถาม
    .attempt-count = พยายามถาม { $count } คำถาม

memory =
    .past-count = เข้าถึงหน่วยความจำแล้ว
    .progressive-count = กำลังเข้าถึงหน่วยความจำ
    .attempt-count = พยายามเข้าถึงหน่วยความจำ

memory-delete =
    .past-count = ลบข้อมูลออกจากหน่วยความจำแล้ว
    .progressive-count = กำลังลบข้อมูลออกจากหน่วยความจำ
    .attempt-count = พยายามลบข้อมูลออกจากหน่วยความจำ

program =
    .past-single = รันโปรแกรม { $name } แล้ว
    .past-count = รันโปรแกรม { $count } รายการแล้ว
    .progressive-single = กำลังรันโปรแกรม { $name }
    .progressive-count = กำลังรันโปรแกรม { $count } รายการ
    .attempt-single = พยายามรันโปรแกรม { $name }
    .attempt-count = พยายามรันโปรแกรม { $count } รายการ

skill =
    .past-single = ใช้ทักษะ { $name } แล้ว
    .past-count = ใช้ทักษะ { $count } รายการแล้ว
    .progressive-single = กำลังใช้ทักษะ { $name }
    .progressive-count = กำลังใช้ทักษะ { $count } รายการ
    .attempt-single = พยายามใช้ทักษะ { $name }
    .attempt-count = พยายามใช้ทักษะ { $count } รายการ

other =
    .past-single = ใช้เครื่องมือ { $name } แล้ว
    .past-count = ใช้เครื่องมือ { $count } รายการแล้ว
    .progressive-single = กำลังใช้เครื่องมือ { $name }
    .progressive-count = กำลังใช้เครื่องมือ { $count } รายการ
    .past-repeated = ใช้ { $name } แล้ว { $count } ครั้ง
    .past-pair = ใช้ { $first } และ { $second } แล้ว
    .attempt-single = พยายามใช้เครื่องมือ { $name }
    .attempt-count = พยายามใช้เครื่องมือ { $count } รายการ

tool-search =
    .past-count = ค้นหาเครื่องมือแล้ว
    .progressive-count = กำลังค้นหาเครื่องมือ
    .attempt-count = พยายามค้นหาเครื่องมือ

mcp-resource =
    .past-count = ค้นหาทรัพยากร MCP แล้ว
    .progressive-count = กำลังค้นหาทรัพยากร MCP
    .attempt-count = พยายามค้นหาทรัพยากร MCP

plan-enter =
    .past-count = เข้าสู่โหมดวางแผนแล้ว
    .progressive-count = กำลังเข้าสู่โหมดวางแผน
    .attempt-count = พยายามเข้าสู่โหมดวางแผน

plan-exit =
    .past-count = เสนอแผนแล้ว
    .progressive-count = กำลังเสนอแผน
    .attempt-count = พยายามเสนอแผน

todo-read =
    .past-count = ตรวจดูสิ่งที่ต้องทำแล้ว
    .progressive-count = กำลังตรวจดูสิ่งที่ต้องทำ
    .attempt-count = พยายามตรวจดูสิ่งที่ต้องทำ

command-wait =
    .past-count = ได้รอให้คำสั่งทำงานเสร็จ
    .progressive-count = กำลังรอให้คำสั่งทำงานเสร็จ
    .attempt-count = พยายามตรวจดูสถานะของคำสั่ง

agent-wait =
    .past-count = ได้รอให้เอเจนต์ย่อยทำงานเสร็จ
    .progressive-count = กำลังรอให้เอเจนต์ย่อยทำงานเสร็จ
    .attempt-count = พยายามตรวจดูสถานะของเอเจนต์ย่อย

agent-start =
    .past-single = เริ่มเอเจนต์ย่อย { $name } แล้ว
    .past-count = เริ่มเอเจนต์ย่อย { $count } ตัวแล้ว

language-name = ไทย

line-thought = คิดแล้ว
line-thinking = กำลังคิด
line-empty = การดำเนินการ
line-failed = ล้มเหลว { $count } รายการ
line-cancelled = ยกเลิก { $count } รายการ
line-waiting = รออนุมัติ { $count } รายการ
line-waiting-alone = กำลังรออนุมัติ
line-allowed = อนุญาตแล้ว { $count } รายการ
line-allowed-alone = อนุญาตแล้ว ยังไม่เริ่ม
line-more = อีก { $count } รายการ
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } และ { $second }
names-end = { $first } และ { $last }
names-separator = { ", " }

duration-seconds = { $seconds } วินาที
duration-minutes = { $minutes } นาที { $seconds } วินาที
duration-hours = { $hours } ชม. { $minutes } นาที

## The precise style

shell-test =
    .past-count = รันการทดสอบแล้ว
    .progressive-count = กำลังรันการทดสอบ
    .attempt-count = พยายามรันการทดสอบ

shell-build =
    .past-count = รันบิลด์แล้ว
    .progressive-count = กำลังรันบิลด์
    .attempt-count = พยายามรันบิลด์

shell-check =
    .past-count = รันการตรวจสอบแล้ว
    .progressive-count = กำลังรันการตรวจสอบ
    .attempt-count = พยายามรันการตรวจสอบ

shell-format =
    .past-count = รันตัวจัดรูปแบบแล้ว
    .progressive-count = กำลังรันตัวจัดรูปแบบ
    .attempt-count = พยายามรันตัวจัดรูปแบบ

shell-install =
    .past-count = ติดตั้งแพ็กเกจแล้ว
    .progressive-count = กำลังติดตั้งแพ็กเกจ
    .attempt-count = พยายามติดตั้งแพ็กเกจ

shell-git =
    .past-count = ตรวจดูที่เก็บโค้ดแล้ว
    .progressive-count = กำลังตรวจดูที่เก็บโค้ด
    .attempt-count = พยายามตรวจดูที่เก็บโค้ด

shell-commit =
    .past-count = คอมมิตการเปลี่ยนแปลงแล้ว
    .progressive-count = กำลังคอมมิตการเปลี่ยนแปลง
    .attempt-count = พยายามคอมมิตการเปลี่ยนแปลง

shell-push =
    .past-count = พุชการเปลี่ยนแปลงแล้ว
    .progressive-count = กำลังพุชการเปลี่ยนแปลง
    .attempt-count = พยายามพุชการเปลี่ยนแปลง

shell-force-push =
    .past-count = บังคับพุชการเปลี่ยนแปลงแล้ว
    .progressive-count = กำลังบังคับพุชการเปลี่ยนแปลง
    .attempt-count = พยายามบังคับพุชการเปลี่ยนแปลง

file-write =
    .past-single = เขียนลงใน { $name } แล้ว
    .past-count = เขียนลงใน { $count } ไฟล์แล้ว
    .past-list = เขียนลงใน { $name } แล้ว
    .past-uncounted = เขียนลงในไฟล์แล้ว
    .progressive-single = กำลังเขียนลงใน { $name }
    .progressive-count = กำลังเขียนลงใน { $count } ไฟล์
    .progressive-list = กำลังเขียนลงใน { $name }
    .progressive-uncounted = กำลังเขียนลงในไฟล์
    .attempt-single = พยายามเขียนลงใน { $name }
    .attempt-count = พยายามเขียนลงใน { $count } ไฟล์
    .attempt-list = พยายามเขียนลงใน { $name }
    .attempt-uncounted = พยายามเขียนลงในไฟล์

file-remove =
    .past-single = ลบ { $name } ทิ้งแล้ว
    .past-count = ลบ { $count } ไฟล์ทิ้งแล้ว
    .past-list = ลบ { $name } ทิ้งแล้ว
    .past-uncounted = ลบไฟล์ทิ้งแล้ว
    .progressive-single = กำลังลบ { $name } ทิ้ง
    .progressive-count = กำลังลบ { $count } ไฟล์ทิ้ง
    .progressive-list = กำลังลบ { $name } ทิ้ง
    .progressive-uncounted = กำลังลบไฟล์ทิ้ง
    .attempt-single = พยายามลบ { $name } ทิ้ง
    .attempt-count = พยายามลบ { $count } ไฟล์ทิ้ง
    .attempt-list = พยายามลบ { $name } ทิ้ง
    .attempt-uncounted = พยายามลบไฟล์ทิ้ง

shell-branch =
    .past-single = รัน { $name } แล้ว
    .past-count = รันคำสั่งเกี่ยวกับแบรนช์ { $count } รายการแล้ว
    .progressive-single = กำลังรัน { $name }
    .progressive-count = กำลังรันคำสั่งเกี่ยวกับแบรนช์ { $count } รายการ
    .attempt-single = พยายามรัน { $name }
    .attempt-count = พยายามรันคำสั่งเกี่ยวกับแบรนช์ { $count } รายการ

shell-branch-delete =
    .past-single = ลบแบรนช์ { $name } แล้ว
    .past-count = ลบ { $count } แบรนช์แล้ว
    .past-uncounted = ลบแบรนช์แล้ว
    .progressive-single = กำลังลบแบรนช์ { $name }
    .progressive-count = กำลังลบ { $count } แบรนช์
    .progressive-uncounted = กำลังลบแบรนช์
    .attempt-single = พยายามลบแบรนช์ { $name }
    .attempt-count = พยายามลบ { $count } แบรนช์
    .attempt-uncounted = พยายามลบแบรนช์

shell-stash =
    .past-count = รัน git stash แล้ว
    .progressive-count = กำลังรัน git stash
    .attempt-count = พยายามรัน git stash

shell-stash-drop =
    .past-count = ลบการเปลี่ยนแปลงใน stash ทิ้งแล้ว
    .progressive-count = กำลังลบการเปลี่ยนแปลงใน stash ทิ้ง
    .attempt-count = พยายามลบการเปลี่ยนแปลงใน stash ทิ้ง

## The workplace words

issue-read =
    .past-single = อ่าน issue { $name } แล้ว
    .past-count = อ่าน issue { $count } รายการแล้ว
    .past-uncounted = เรียกดู issue แล้ว
    .progressive-single = กำลังอ่าน issue { $name }
    .progressive-count = กำลังอ่าน issue { $count } รายการ
    .progressive-uncounted = กำลังเรียกดู issue
    .attempt-single = พยายามอ่าน issue { $name }
    .attempt-count = พยายามอ่าน issue { $count } รายการ
    .attempt-uncounted = พยายามเรียกดู issue

issue-open =
    .past-count = สร้าง issue { $count } รายการแล้ว
    .progressive-count = กำลังสร้าง issue { $count } รายการ
    .attempt-count = พยายามสร้าง issue { $count } รายการ

issue-update =
    .past-single = อัปเดต issue { $name } แล้ว
    .past-count = อัปเดต issue { $count } รายการแล้ว
    .past-uncounted = อัปเดต issue แล้ว
    .progressive-single = กำลังอัปเดต issue { $name }
    .progressive-count = กำลังอัปเดต issue { $count } รายการ
    .progressive-uncounted = กำลังอัปเดต issue
    .attempt-single = พยายามอัปเดต issue { $name }
    .attempt-count = พยายามอัปเดต issue { $count } รายการ
    .attempt-uncounted = พยายามอัปเดต issue

issue-close =
    .past-single = ปิด issue { $name } แล้ว
    .past-count = ปิด issue { $count } รายการแล้ว
    .past-uncounted = ปิด issue แล้ว
    .progressive-single = กำลังปิด issue { $name }
    .progressive-count = กำลังปิด issue { $count } รายการ
    .progressive-uncounted = กำลังปิด issue
    .attempt-single = พยายามปิด issue { $name }
    .attempt-count = พยายามปิด issue { $count } รายการ
    .attempt-uncounted = พยายามปิด issue

pr-read =
    .past-single = อ่าน pull request { $name } แล้ว
    .past-count = อ่าน pull request { $count } รายการแล้ว
    .past-uncounted = เรียกดู pull request แล้ว
    .progressive-single = กำลังอ่าน pull request { $name }
    .progressive-count = กำลังอ่าน pull request { $count } รายการ
    .progressive-uncounted = กำลังเรียกดู pull request
    .attempt-single = พยายามอ่าน pull request { $name }
    .attempt-count = พยายามอ่าน pull request { $count } รายการ
    .attempt-uncounted = พยายามเรียกดู pull request

pr-open =
    .past-count = สร้าง pull request { $count } รายการแล้ว
    .progressive-count = กำลังสร้าง pull request { $count } รายการ
    .attempt-count = พยายามสร้าง pull request { $count } รายการ

pr-update =
    .past-single = อัปเดต pull request { $name } แล้ว
    .past-count = อัปเดต pull request { $count } รายการแล้ว
    .past-uncounted = อัปเดต pull request แล้ว
    .progressive-single = กำลังอัปเดต pull request { $name }
    .progressive-count = กำลังอัปเดต pull request { $count } รายการ
    .progressive-uncounted = กำลังอัปเดต pull request
    .attempt-single = พยายามอัปเดต pull request { $name }
    .attempt-count = พยายามอัปเดต pull request { $count } รายการ
    .attempt-uncounted = พยายามอัปเดต pull request

pr-close =
    .past-single = ปิด pull request { $name } แล้ว
    .past-count = ปิด pull request { $count } รายการแล้ว
    .past-uncounted = ปิด pull request แล้ว
    .progressive-single = กำลังปิด pull request { $name }
    .progressive-count = กำลังปิด pull request { $count } รายการ
    .progressive-uncounted = กำลังปิด pull request
    .attempt-single = พยายามปิด pull request { $name }
    .attempt-count = พยายามปิด pull request { $count } รายการ
    .attempt-uncounted = พยายามปิด pull request

pr-review =
    .past-single = รีวิว pull request { $name } แล้ว
    .past-count = รีวิว pull request { $count } รายการแล้ว
    .past-uncounted = รีวิว pull request แล้ว
    .progressive-single = กำลังรีวิว pull request { $name }
    .progressive-count = กำลังรีวิว pull request { $count } รายการ
    .progressive-uncounted = กำลังรีวิว pull request
    .attempt-single = พยายามรีวิว pull request { $name }
    .attempt-count = พยายามรีวิว pull request { $count } รายการ
    .attempt-uncounted = พยายามรีวิว pull request

pr-merge =
    .past-single = ผสาน pull request { $name } แล้ว
    .past-count = ผสาน pull request { $count } รายการแล้ว
    .progressive-single = กำลังผสาน pull request { $name }
    .progressive-count = กำลังผสาน pull request { $count } รายการ
    .attempt-single = พยายามผสาน pull request { $name }
    .attempt-count = พยายามผสาน pull request { $count } รายการ

comment =
    .past-count = เพิ่มความคิดเห็น { $count } รายการแล้ว
    .progressive-count = กำลังเพิ่มความคิดเห็น { $count } รายการ
    .attempt-count = พยายามเพิ่มความคิดเห็น { $count } รายการ

ci-check =
    .past-count = ดูสถานะ CI แล้ว
    .progressive-count = กำลังดูสถานะ CI
    .attempt-count = พยายามดูสถานะ CI

repo-read =
    .past-count = เรียกดูที่เก็บโค้ดระยะไกลแล้ว
    .progressive-count = กำลังเรียกดูที่เก็บโค้ดระยะไกล
    .attempt-count = พยายามเรียกดูที่เก็บโค้ดระยะไกล

page-read =
    .past-count = อ่านหน้าเอกสาร { $count } หน้าแล้ว
    .past-uncounted = เรียกดูหน้าเอกสารแล้ว
    .progressive-count = กำลังอ่านหน้าเอกสาร { $count } หน้า
    .progressive-uncounted = กำลังเรียกดูหน้าเอกสาร
    .attempt-count = พยายามอ่านหน้าเอกสาร { $count } หน้า
    .attempt-uncounted = พยายามเรียกดูหน้าเอกสาร

page-create =
    .past-count = สร้างหน้าเอกสาร { $count } หน้าแล้ว
    .progressive-count = กำลังสร้างหน้าเอกสาร { $count } หน้า
    .attempt-count = พยายามสร้างหน้าเอกสาร { $count } หน้า

page-update =
    .past-count = แก้ไขหน้าเอกสาร { $count } หน้าแล้ว
    .past-uncounted = แก้ไขหน้าเอกสารแล้ว
    .progressive-count = กำลังแก้ไขหน้าเอกสาร { $count } หน้า
    .progressive-uncounted = กำลังแก้ไขหน้าเอกสาร
    .attempt-count = พยายามแก้ไขหน้าเอกสาร { $count } หน้า
    .attempt-uncounted = พยายามแก้ไขหน้าเอกสาร

message-read =
    .past-count = อ่านข้อความแล้ว
    .progressive-count = กำลังอ่านข้อความ
    .attempt-count = พยายามอ่านข้อความ

message-send =
    .past-count = ส่งข้อความ { $count } รายการแล้ว
    .progressive-count = กำลังส่งข้อความ { $count } รายการ
    .attempt-count = พยายามส่งข้อความ { $count } รายการ

email-read =
    .past-count = อ่านอีเมล { $count } รายการแล้ว
    .past-uncounted = เรียกดูอีเมลแล้ว
    .progressive-count = กำลังอ่านอีเมล { $count } รายการ
    .progressive-uncounted = กำลังเรียกดูอีเมล
    .attempt-count = พยายามอ่านอีเมล { $count } รายการ
    .attempt-uncounted = พยายามเรียกดูอีเมล

email-send =
    .past-count = ส่งอีเมล { $count } รายการแล้ว
    .progressive-count = กำลังส่งอีเมล { $count } รายการ
    .attempt-count = พยายามส่งอีเมล { $count } รายการ

database =
    .past-count = รัน SQL แล้ว
    .progressive-count = กำลังรัน SQL
    .attempt-count = พยายามรัน SQL

docs-lookup =
    .past-count = ค้นดูเอกสารอ้างอิงแล้ว
    .progressive-count = กำลังค้นดูเอกสารอ้างอิง
    .attempt-count = พยายามค้นดูเอกสารอ้างอิง

app-operate =
    .past-count = ควบคุมแอปแล้ว
    .progressive-count = กำลังควบคุมแอป
    .attempt-count = พยายามควบคุมแอป
