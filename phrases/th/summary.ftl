### Model-written; not reviewed by a native speaker.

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
    .past-count = รอคำสั่งแล้ว
    .progressive-count = กำลังรอคำสั่ง
    .attempt-count = พยายามรอคำสั่ง

agent-wait =
    .past-count = รอเอเจนต์ย่อยแล้ว
    .progressive-count = กำลังรอเอเจนต์ย่อย
    .attempt-count = พยายามรอเอเจนต์ย่อย

agent-start =
    .past-single = เริ่มเอเจนต์ย่อย { $name } แล้ว
    .past-count = เริ่มเอเจนต์ย่อย { $count } ตัวแล้ว

file-write =
    .past-count = เขียนไฟล์แล้ว
    .progressive-count = กำลังเขียนไฟล์
    .attempt-count = พยายามเขียนไฟล์

file-move =
    .past-count = ย้ายไฟล์แล้ว
    .progressive-count = กำลังย้ายไฟล์
    .attempt-count = พยายามย้ายไฟล์

file-remove =
    .past-count = ลบไฟล์แล้ว
    .progressive-count = กำลังลบไฟล์
    .attempt-count = พยายามลบไฟล์

shell-branch =
    .past-count = ทำงานกับแบรนช์แล้ว
    .progressive-count = กำลังทำงานกับแบรนช์
    .attempt-count = พยายามทำงานกับแบรนช์

shell-stash =
    .past-count = ทำงานกับ stash แล้ว
    .progressive-count = กำลังทำงานกับ stash
    .attempt-count = พยายามทำงานกับ stash

issue-read =
    .past-count = ดูประเด็นแล้ว
    .progressive-count = กำลังดูประเด็น
    .attempt-count = พยายามดูประเด็น

issue-open =
    .past-count = เปิดประเด็น { $count } รายการแล้ว
    .progressive-count = กำลังเปิดประเด็น { $count } รายการ
    .attempt-count = พยายามเปิดประเด็น { $count } รายการ

issue-update =
    .past-count = อัปเดตประเด็นแล้ว
    .progressive-count = กำลังอัปเดตประเด็น
    .attempt-count = พยายามอัปเดตประเด็น

pr-read =
    .past-count = ดูคำขอดึงแล้ว
    .progressive-count = กำลังดูคำขอดึง
    .attempt-count = พยายามดูคำขอดึง

pr-open =
    .past-count = เปิดคำขอดึง { $count } รายการแล้ว
    .progressive-count = กำลังเปิดคำขอดึง { $count } รายการ
    .attempt-count = พยายามเปิดคำขอดึง { $count } รายการ

pr-update =
    .past-count = อัปเดตคำขอดึงแล้ว
    .progressive-count = กำลังอัปเดตคำขอดึง
    .attempt-count = พยายามอัปเดตคำขอดึง

pr-review =
    .past-count = รีวิวคำขอดึงแล้ว
    .progressive-count = กำลังรีวิวคำขอดึง
    .attempt-count = พยายามรีวิวคำขอดึง

pr-merge =
    .past-count = ผสานคำขอดึง { $count } รายการแล้ว
    .progressive-count = กำลังผสานคำขอดึง { $count } รายการ
    .attempt-count = พยายามผสานคำขอดึง { $count } รายการ

comment =
    .past-count = แสดงความคิดเห็นแล้ว
    .progressive-count = กำลังแสดงความคิดเห็น
    .attempt-count = พยายามแสดงความคิดเห็น

ci-check =
    .past-count = ดูสถานะ CI แล้ว
    .progressive-count = กำลังดูสถานะ CI
    .attempt-count = พยายามดูสถานะ CI

repo-read =
    .past-count = ตรวจดูที่เก็บโค้ดแล้ว
    .progressive-count = กำลังตรวจดูที่เก็บโค้ด
    .attempt-count = พยายามตรวจดูที่เก็บโค้ด

page-read =
    .past-count = ดูหน้าแล้ว
    .progressive-count = กำลังดูหน้า
    .attempt-count = พยายามดูหน้า

page-update =
    .past-count = อัปเดตหน้าแล้ว
    .progressive-count = กำลังอัปเดตหน้า
    .attempt-count = พยายามอัปเดตหน้า

message-read =
    .past-count = ดูข้อความแล้ว
    .progressive-count = กำลังดูข้อความ
    .attempt-count = พยายามดูข้อความ

message-send =
    .past-count = ส่งข้อความ { $count } รายการแล้ว
    .progressive-count = กำลังส่งข้อความ { $count } รายการ
    .attempt-count = พยายามส่งข้อความ { $count } รายการ

email-read =
    .past-count = ดูอีเมลแล้ว
    .progressive-count = กำลังดูอีเมล
    .attempt-count = พยายามดูอีเมล

email-send =
    .past-count = ส่งอีเมล { $count } รายการแล้ว
    .progressive-count = กำลังส่งอีเมล { $count } รายการ
    .attempt-count = พยายามส่งอีเมล { $count } รายการ

database =
    .past-count = คิวรีฐานข้อมูลแล้ว
    .progressive-count = กำลังคิวรีฐานข้อมูล
    .attempt-count = พยายามคิวรีฐานข้อมูล

docs-lookup =
    .past-count = ดูเอกสารแล้ว
    .progressive-count = กำลังดูเอกสาร
    .attempt-count = พยายามดูเอกสาร

app-operate =
    .past-count = ทำงานกับแอปแล้ว
    .progressive-count = กำลังทำงานกับแอป
    .attempt-count = พยายามทำงานกับแอป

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
