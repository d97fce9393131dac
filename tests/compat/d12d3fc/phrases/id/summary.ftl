### Model-written; not reviewed by a native speaker.

command =
    .past-count = telah menjalankan { $count } perintah
    .progressive-count = sedang menjalankan { $count } perintah

create =
    .past-single = telah membuat { $name }
    .past-count = telah membuat { $count } file
    .past-list = telah membuat { $name }
    .progressive-single = sedang membuat { $name }
    .progressive-count = sedang membuat { $count } file
    .progressive-list = sedang membuat { $name }
    .attempt-single = mencoba membuat { $name }
    .attempt-count = mencoba membuat { $count } file

edit =
    .past-single = telah mengedit { $name }
    .past-count = telah mengedit { $count } file
    .past-list = telah mengedit { $name }
    .progressive-single = sedang mengedit { $name }
    .progressive-count = sedang mengedit { $count } file
    .progressive-list = sedang mengedit { $name }
    .attempt-single = mencoba mengedit { $name }
    .attempt-count = mencoba mengedit { $count } file

delete =
    .past-single = telah menghapus { $name }
    .past-count = telah menghapus { $count } file
    .past-list = telah menghapus { $name }
    .progressive-single = sedang menghapus { $name }
    .progressive-count = sedang menghapus { $count } file
    .progressive-list = sedang menghapus { $name }
    .attempt-single = mencoba menghapus { $name }
    .attempt-count = mencoba menghapus { $count } file

read =
    .past-single = telah membaca { $name }
    .past-count = telah membaca { $count } file
    .past-list = telah membaca { $name }
    .progressive-single = sedang membaca { $name }
    .progressive-count = sedang membaca { $count } file
    .progressive-list = sedang membaca { $name }

list =
    .past-count = telah melihat isi { $count } folder
    .progressive-count = sedang melihat isi { $count } folder

search =
    .past-single = telah mencari “{ $name }”
    .past-count = telah mencari { $count } pola
    .progressive-single = sedang mencari “{ $name }”
    .progressive-count = sedang mencari { $count } pola

web-search =
    .past-count = telah menelusuri web { $count } kali
    .progressive-count = sedang menelusuri web

fetch =
    .past-single = telah mengambil { $name }
    .past-count = telah mengambil { $count } halaman
    .progressive-single = sedang mengambil { $name }
    .progressive-count = sedang mengambil { $count } halaman

browser =
    .past-count = telah menggunakan peramban
    .progressive-count = sedang menggunakan peramban

agent =
    .past-single = telah menjalankan subagen { $name }
    .past-count = telah menjalankan { $count } subagen
    .progressive-single = sedang menjalankan subagen { $name }
    .progressive-count = sedang menjalankan { $count } subagen

image-generate =
    .past-count = telah membuat { $count } gambar
    .progressive-count = sedang membuat { $count } gambar

image-analyze =
    .past-count = telah menganalisis { $count } gambar
    .progressive-count = sedang menganalisis { $count } gambar

todo =
    .past-count = telah memperbarui daftar tugas
    .progressive-count = sedang memperbarui daftar tugas

ask =
    .past-count = telah mengajukan { $count } pertanyaan
    .progressive-count = sedang mengajukan { $count } pertanyaan

memory =
    .past-count = telah mengakses ingatan
    .progressive-count = sedang mengakses ingatan

program =
    .past-single = telah menjalankan program { $name }
    .past-count = telah menjalankan { $count } program
    .progressive-single = sedang menjalankan program { $name }
    .progressive-count = sedang menjalankan { $count } program

skill =
    .past-single = telah menggunakan keahlian { $name }
    .past-count = telah menggunakan { $count } keahlian
    .progressive-single = sedang menggunakan keahlian { $name }
    .progressive-count = sedang menggunakan { $count } keahlian

other =
    .past-single = telah menggunakan { $name }
    .past-count = telah menggunakan { $count } alat
    .progressive-single = sedang menggunakan { $name }
    .progressive-count = sedang menggunakan { $count } alat
    .past-repeated = telah menggunakan { $name } { $count } kali
    .past-pair = telah menggunakan { $first } dan { $second }

shell-test =
    .past-count = telah menjalankan pengujian
    .progressive-count = sedang menjalankan pengujian

shell-build =
    .past-count = telah menjalankan build
    .progressive-count = sedang menjalankan build

shell-check =
    .past-count = telah menjalankan pemeriksaan
    .progressive-count = sedang menjalankan pemeriksaan

shell-format =
    .past-count = telah menjalankan pemformat
    .progressive-count = sedang menjalankan pemformat

shell-install =
    .past-count = telah memasang paket
    .progressive-count = sedang memasang paket
    .attempt-count = mencoba memasang paket

shell-git =
    .past-count = telah memeriksa repositori
    .progressive-count = sedang memeriksa repositori

shell-commit =
    .past-count = telah membuat commit
    .progressive-count = sedang membuat commit
    .attempt-count = mencoba membuat commit

shell-push =
    .past-count = telah mengirim perubahan
    .progressive-count = sedang mengirim perubahan
    .attempt-count = mencoba mengirim perubahan

tool-search =
    .past-count = telah mencari alat
    .progressive-count = sedang mencari alat

mcp-resource =
    .past-count = telah mencari sumber daya MCP
    .progressive-count = sedang mencari sumber daya MCP

plan-enter =
    .past-count = telah masuk ke mode rencana
    .progressive-count = sedang masuk ke mode rencana
    .attempt-count = mencoba masuk ke mode rencana

plan-exit =
    .past-count = telah menyampaikan rencana
    .progressive-count = sedang menyampaikan rencana

line-thought = telah berpikir
line-thinking = sedang berpikir
line-empty = eksekusi
line-failed = { $count } gagal
line-cancelled = { $count } dibatalkan
line-waiting = { $count } menunggu persetujuan
line-waiting-alone = menunggu persetujuan
line-more = +{ $count } lainnya
line-separator = { ", " }
names-pair = { $first } dan { $second }
names-end = { $first }, dan { $last }
names-separator = { ", " }
duration-seconds = { $seconds } dtk
duration-minutes = { $minutes } mnt { $seconds } dtk
duration-hours = { $hours } j { $minutes } mnt
