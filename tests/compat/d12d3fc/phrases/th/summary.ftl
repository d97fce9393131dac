### Model-written; not reviewed by a native speaker.

command =
    .past-count = รันคำสั่ง { $count } รายการแล้ว
    .progressive-count = กำลังรันคำสั่ง { $count } รายการ

create =
    .past-single = สร้าง { $name } แล้ว
    .past-count = สร้าง { $count } ไฟล์แล้ว
    .past-list = สร้าง { $name } แล้ว
    .progressive-single = กำลังสร้าง { $name }
    .progressive-count = กำลังสร้าง { $count } ไฟล์
    .progressive-list = กำลังสร้าง { $name }
    .attempt-single = พยายามสร้าง { $name }
    .attempt-count = พยายามสร้าง { $count } ไฟล์

edit =
    .past-single = แก้ไข { $name } แล้ว
    .past-count = แก้ไข { $count } ไฟล์แล้ว
    .past-list = แก้ไข { $name } แล้ว
    .progressive-single = กำลังแก้ไข { $name }
    .progressive-count = กำลังแก้ไข { $count } ไฟล์
    .progressive-list = กำลังแก้ไข { $name }
    .attempt-single = พยายามแก้ไข { $name }
    .attempt-count = พยายามแก้ไข { $count } ไฟล์

delete =
    .past-single = ลบ { $name } แล้ว
    .past-count = ลบ { $count } ไฟล์แล้ว
    .past-list = ลบ { $name } แล้ว
    .progressive-single = กำลังลบ { $name }
    .progressive-count = กำลังลบ { $count } ไฟล์
    .progressive-list = กำลังลบ { $name }
    .attempt-single = พยายามลบ { $name }
    .attempt-count = พยายามลบ { $count } ไฟล์

read =
    .past-single = อ่าน { $name } แล้ว
    .past-count = อ่าน { $count } ไฟล์แล้ว
    .past-list = อ่าน { $name } แล้ว
    .progressive-single = กำลังอ่าน { $name }
    .progressive-count = กำลังอ่าน { $count } ไฟล์
    .progressive-list = กำลังอ่าน { $name }

list =
    .past-count = ดูรายการใน { $count } โฟลเดอร์แล้ว
    .progressive-count = กำลังดูรายการใน { $count } โฟลเดอร์

search =
    .past-single = ค้นหา “{ $name }” แล้ว
    .past-count = ค้นหา { $count } ครั้งแล้ว
    .progressive-single = กำลังค้นหา “{ $name }”
    .progressive-count = กำลังค้นหา { $count } ครั้ง

web-search =
    .past-count = ค้นหาเว็บ { $count } ครั้งแล้ว
    .progressive-count = กำลังค้นหาเว็บ

fetch =
    .past-single = ดึงข้อมูล { $name } แล้ว
    .past-count = ดึงข้อมูล { $count } หน้าแล้ว
    .progressive-single = กำลังดึงข้อมูล { $name }
    .progressive-count = กำลังดึงข้อมูล { $count } หน้า

browser =
    .past-count = ใช้เบราว์เซอร์แล้ว
    .progressive-count = กำลังใช้เบราว์เซอร์

agent =
    .past-single = รันเอเจนต์ย่อย { $name } แล้ว
    .past-count = รันเอเจนต์ย่อย { $count } ตัวแล้ว
    .progressive-single = กำลังรันเอเจนต์ย่อย { $name }
    .progressive-count = กำลังรันเอเจนต์ย่อย { $count } ตัว

image-generate =
    .past-count = สร้างรูปภาพ { $count } รูปแล้ว
    .progressive-count = กำลังสร้างรูปภาพ { $count } รูป

image-analyze =
    .past-count = วิเคราะห์รูปภาพ { $count } รูปแล้ว
    .progressive-count = กำลังวิเคราะห์รูปภาพ { $count } รูป

todo =
    .past-count = อัปเดตสิ่งที่ต้องทำแล้ว
    .progressive-count = กำลังอัปเดตสิ่งที่ต้องทำ

ask =
    .past-count = ถาม { $count } คำถามแล้ว
    .progressive-count = กำลังถาม { $count } คำถาม

memory =
    .past-count = ใช้ความทรงจำแล้ว
    .progressive-count = กำลังใช้ความทรงจำ

program =
    .past-single = รันโปรแกรม { $name } แล้ว
    .past-count = รันโปรแกรม { $count } รายการแล้ว
    .progressive-single = กำลังรันโปรแกรม { $name }
    .progressive-count = กำลังรันโปรแกรม { $count } รายการ

skill =
    .past-single = ใช้ทักษะ { $name } แล้ว
    .past-count = ใช้ทักษะ { $count } รายการแล้ว
    .progressive-single = กำลังใช้ทักษะ { $name }
    .progressive-count = กำลังใช้ทักษะ { $count } รายการ

other =
    .past-single = ใช้เครื่องมือ { $name } แล้ว
    .past-count = ใช้เครื่องมือ { $count } รายการแล้ว
    .progressive-single = กำลังใช้เครื่องมือ { $name }
    .progressive-count = กำลังใช้เครื่องมือ { $count } รายการ
    .past-repeated = ใช้ { $name } แล้ว { $count } ครั้ง
    .past-pair = ใช้ { $first } และ { $second } แล้ว

shell-test =
    .past-count = รันการทดสอบแล้ว
    .progressive-count = กำลังรันการทดสอบ

shell-build =
    .past-count = รันบิลด์แล้ว
    .progressive-count = กำลังรันบิลด์

shell-check =
    .past-count = รันการตรวจสอบแล้ว
    .progressive-count = กำลังรันการตรวจสอบ

shell-format =
    .past-count = รันตัวจัดรูปแบบแล้ว
    .progressive-count = กำลังรันตัวจัดรูปแบบ

shell-install =
    .past-count = ติดตั้งแพ็กเกจแล้ว
    .progressive-count = กำลังติดตั้งแพ็กเกจ
    .attempt-count = พยายามติดตั้งแพ็กเกจ

shell-git =
    .past-count = ตรวจดูที่เก็บโค้ดแล้ว
    .progressive-count = กำลังตรวจดูที่เก็บโค้ด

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

mcp-resource =
    .past-count = ค้นหาทรัพยากร MCP แล้ว
    .progressive-count = กำลังค้นหาทรัพยากร MCP

plan-enter =
    .past-count = เข้าสู่โหมดวางแผนแล้ว
    .progressive-count = กำลังเข้าสู่โหมดวางแผน
    .attempt-count = พยายามเข้าสู่โหมดวางแผน

plan-exit =
    .past-count = เสนอแผนแล้ว
    .progressive-count = กำลังเสนอแผน

line-thought = คิดแล้ว
line-thinking = กำลังคิด
line-empty = การดำเนินการ
line-failed = ล้มเหลว { $count } รายการ
line-cancelled = ยกเลิก { $count } รายการ
line-waiting = รออนุมัติ { $count } รายการ
line-waiting-alone = กำลังรออนุมัติ
line-more = อีก { $count } รายการ
line-separator = { ", " }
names-pair = { $first } และ { $second }
names-end = { $first } และ { $last }
names-separator = { ", " }
duration-seconds = { $seconds } วินาที
duration-minutes = { $minutes } นาที { $seconds } วินาที
duration-hours = { $hours } ชม. { $minutes } นาที
