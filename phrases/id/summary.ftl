### Model-written; not reviewed by a native speaker.

command =
    .past-count = telah menjalankan { $count } perintah
    .progressive-count = sedang menjalankan { $count } perintah
    .attempt-count = telah mencoba menjalankan { $count } perintah

create =
    .past-single = telah membuat { $name }
    .past-count = telah membuat { $count } file
    .past-list = telah membuat { $name }
    .progressive-single = sedang membuat { $name }
    .progressive-count = sedang membuat { $count } file
    .progressive-list = sedang membuat { $name }
    .attempt-single = telah mencoba membuat { $name }
    .attempt-count = telah mencoba membuat { $count } file
    .attempt-list = telah mencoba membuat { $name }

edit =
    .past-single = telah mengedit { $name }
    .past-count = telah mengedit { $count } file
    .past-list = telah mengedit { $name }
    .progressive-single = sedang mengedit { $name }
    .progressive-count = sedang mengedit { $count } file
    .progressive-list = sedang mengedit { $name }
    .attempt-single = telah mencoba mengedit { $name }
    .attempt-count = telah mencoba mengedit { $count } file
    .attempt-list = telah mencoba mengedit { $name }

delete =
    .past-single = telah menghapus { $name }
    .past-count = telah menghapus { $count } file
    .past-list = telah menghapus { $name }
    .progressive-single = sedang menghapus { $name }
    .progressive-count = sedang menghapus { $count } file
    .progressive-list = sedang menghapus { $name }
    .attempt-single = telah mencoba menghapus { $name }
    .attempt-count = telah mencoba menghapus { $count } file
    .attempt-list = telah mencoba menghapus { $name }

read =
    .past-single = telah membaca { $name }
    .past-count = telah membaca { $count } file
    .past-list = telah membaca { $name }
    .progressive-single = sedang membaca { $name }
    .progressive-count = sedang membaca { $count } file
    .progressive-list = sedang membaca { $name }
    .attempt-single = telah mencoba membaca { $name }
    .attempt-count = telah mencoba membaca { $count } file
    .attempt-list = telah mencoba membaca { $name }

list =
    .past-count = telah melihat isi { $count } folder
    .progressive-count = sedang melihat isi { $count } folder
    .attempt-count = telah mencoba melihat isi { $count } folder

search =
    .past-single = telah mencari “{ $name }”
    .past-count = telah melakukan { $count } pencarian
    .progressive-single = sedang mencari “{ $name }”
    .progressive-count = sedang melakukan { $count } pencarian
    .attempt-single = telah mencoba mencari “{ $name }”
    .attempt-count = telah mencoba melakukan { $count } pencarian

web-search =
    .past-count = telah menelusuri web { $count } kali
    .progressive-count = sedang menelusuri web
    .attempt-count = telah mencoba menelusuri web { $count } kali

fetch =
    .past-single = telah mengambil { $name }
    .past-count = telah mengambil { $count } halaman
    .progressive-single = sedang mengambil { $name }
    .progressive-count = sedang mengambil { $count } halaman
    .attempt-single = telah mencoba mengambil { $name }
    .attempt-count = telah mencoba mengambil { $count } halaman

browser =
    .past-count = telah menggunakan peramban
    .progressive-count = sedang menggunakan peramban
    .attempt-count = telah mencoba menggunakan peramban

agent =
    .past-single = telah menjalankan subagen { $name }
    .past-count = telah menjalankan { $count } subagen
    .progressive-single = sedang menjalankan subagen { $name }
    .progressive-count = sedang menjalankan { $count } subagen
    .attempt-single = telah mencoba menjalankan subagen { $name }
    .attempt-count = telah mencoba menjalankan { $count } subagen

image-generate =
    .past-count = telah membuat { $count } gambar
    .progressive-count = sedang membuat { $count } gambar
    .attempt-count = telah mencoba membuat { $count } gambar

image-analyze =
    .past-count = telah menganalisis { $count } gambar
    .progressive-count = sedang menganalisis { $count } gambar
    .attempt-count = telah mencoba menganalisis { $count } gambar

todo =
    .past-count = telah memperbarui daftar tugas
    .progressive-count = sedang memperbarui daftar tugas
    .attempt-count = telah mencoba memperbarui daftar tugas

ask =
    .past-count = telah mengajukan { $count } pertanyaan
    .progressive-count = sedang mengajukan { $count } pertanyaan
    .attempt-count = telah mencoba mengajukan { $count } pertanyaan

memory =
    .past-count = telah mengakses ingatan
    .progressive-count = sedang mengakses ingatan
    .attempt-count = telah mencoba mengakses ingatan

program =
    .past-single = telah menjalankan program { $name }
    .past-count = telah menjalankan { $count } program
    .progressive-single = sedang menjalankan program { $name }
    .progressive-count = sedang menjalankan { $count } program
    .attempt-single = telah mencoba menjalankan program { $name }
    .attempt-count = telah mencoba menjalankan { $count } program

skill =
    .past-single = telah menggunakan keahlian { $name }
    .past-count = telah menggunakan { $count } keahlian
    .progressive-single = sedang menggunakan keahlian { $name }
    .progressive-count = sedang menggunakan { $count } keahlian
    .attempt-single = telah mencoba menggunakan keahlian { $name }
    .attempt-count = telah mencoba menggunakan { $count } keahlian

other =
    .past-single = telah menggunakan { $name }
    .past-count = telah menggunakan { $count } alat
    .progressive-single = sedang menggunakan { $name }
    .progressive-count = sedang menggunakan { $count } alat
    .past-repeated = telah menggunakan { $name } { $count } kali
    .past-pair = telah menggunakan { $first } dan { $second }
    .attempt-single = telah mencoba menggunakan { $name }
    .attempt-count = telah mencoba menggunakan { $count } alat

shell-test =
    .past-count = telah menjalankan pengujian
    .progressive-count = sedang menjalankan pengujian
    .attempt-count = telah mencoba menjalankan pengujian

shell-build =
    .past-count = telah menjalankan build
    .progressive-count = sedang menjalankan build
    .attempt-count = telah mencoba menjalankan build

shell-check =
    .past-count = telah menjalankan pemeriksaan
    .progressive-count = sedang menjalankan pemeriksaan
    .attempt-count = telah mencoba menjalankan pemeriksaan

shell-format =
    .past-count = telah menjalankan pemformat
    .progressive-count = sedang menjalankan pemformat
    .attempt-count = telah mencoba menjalankan pemformat

shell-install =
    .past-count = telah memasang paket
    .progressive-count = sedang memasang paket
    .attempt-count = telah mencoba memasang paket

shell-git =
    .past-count = telah memeriksa repositori
    .progressive-count = sedang memeriksa repositori
    .attempt-count = telah mencoba memeriksa repositori

shell-commit =
    .past-count = telah membuat commit
    .progressive-count = sedang membuat commit
    .attempt-count = telah mencoba membuat commit

shell-push =
    .past-count = telah mengirim perubahan
    .progressive-count = sedang mengirim perubahan
    .attempt-count = telah mencoba mengirim perubahan

tool-search =
    .past-count = telah mencari alat
    .progressive-count = sedang mencari alat
    .attempt-count = telah mencoba mencari alat

mcp-resource =
    .past-count = telah mencari sumber daya MCP
    .progressive-count = sedang mencari sumber daya MCP
    .attempt-count = telah mencoba mencari sumber daya MCP

plan-enter =
    .past-count = telah masuk ke mode rencana
    .progressive-count = sedang masuk ke mode rencana
    .attempt-count = telah mencoba masuk ke mode rencana

plan-exit =
    .past-count = telah menyampaikan rencana
    .progressive-count = sedang menyampaikan rencana
    .attempt-count = telah mencoba menyampaikan rencana

todo-read =
    .past-count = telah memeriksa daftar tugas
    .progressive-count = sedang memeriksa daftar tugas
    .attempt-count = telah mencoba memeriksa daftar tugas

command-wait =
    .past-count = telah menunggu perintah
    .progressive-count = sedang menunggu perintah
    .attempt-count = telah mencoba menunggu perintah

agent-wait =
    .past-count = telah menunggu subagen
    .progressive-count = sedang menunggu subagen
    .attempt-count = telah mencoba menunggu subagen

agent-start =
    .past-single = telah memulai subagen { $name }
    .past-count = telah memulai { $count } subagen

file-write =
    .past-count = telah menulis file
    .progressive-count = sedang menulis file
    .attempt-count = telah mencoba menulis file

file-move =
    .past-count = telah memindahkan file
    .progressive-count = sedang memindahkan file
    .attempt-count = telah mencoba memindahkan file

file-remove =
    .past-count = telah menghapus file
    .progressive-count = sedang menghapus file
    .attempt-count = telah mencoba menghapus file

shell-branch =
    .past-count = telah bekerja dengan cabang
    .progressive-count = sedang bekerja dengan cabang
    .attempt-count = telah mencoba bekerja dengan cabang

shell-stash =
    .past-count = telah bekerja dengan stash
    .progressive-count = sedang bekerja dengan stash
    .attempt-count = telah mencoba bekerja dengan stash

issue-read =
    .past-count = telah melihat isu
    .progressive-count = sedang melihat isu
    .attempt-count = telah mencoba melihat isu

issue-open =
    .past-count = telah membuat { $count } isu
    .progressive-count = sedang membuat { $count } isu
    .attempt-count = telah mencoba membuat { $count } isu

issue-update =
    .past-count = telah memperbarui isu
    .progressive-count = sedang memperbarui isu
    .attempt-count = telah mencoba memperbarui isu

pr-read =
    .past-count = telah melihat pull request
    .progressive-count = sedang melihat pull request
    .attempt-count = telah mencoba melihat pull request

pr-open =
    .past-count = telah membuat { $count } pull request
    .progressive-count = sedang membuat { $count } pull request
    .attempt-count = telah mencoba membuat { $count } pull request

pr-update =
    .past-count = telah memperbarui pull request
    .progressive-count = sedang memperbarui pull request
    .attempt-count = telah mencoba memperbarui pull request

pr-review =
    .past-count = telah meninjau pull request
    .progressive-count = sedang meninjau pull request
    .attempt-count = telah mencoba meninjau pull request

pr-merge =
    .past-count = telah menggabungkan { $count } pull request
    .progressive-count = sedang menggabungkan { $count } pull request
    .attempt-count = telah mencoba menggabungkan { $count } pull request

comment =
    .past-count = telah berkomentar
    .progressive-count = sedang berkomentar
    .attempt-count = telah mencoba berkomentar

ci-check =
    .past-count = telah melihat status CI
    .progressive-count = sedang melihat status CI
    .attempt-count = telah mencoba melihat status CI

repo-read =
    .past-count = telah memeriksa repositori
    .progressive-count = sedang memeriksa repositori
    .attempt-count = telah mencoba memeriksa repositori

page-read =
    .past-count = telah melihat halaman
    .progressive-count = sedang melihat halaman
    .attempt-count = telah mencoba melihat halaman

page-update =
    .past-count = telah memperbarui halaman
    .progressive-count = sedang memperbarui halaman
    .attempt-count = telah mencoba memperbarui halaman

message-read =
    .past-count = telah melihat pesan
    .progressive-count = sedang melihat pesan
    .attempt-count = telah mencoba melihat pesan

message-send =
    .past-count = telah mengirim { $count } pesan
    .progressive-count = sedang mengirim { $count } pesan
    .attempt-count = telah mencoba mengirim { $count } pesan

email-read =
    .past-count = telah melihat email
    .progressive-count = sedang melihat email
    .attempt-count = telah mencoba melihat email

email-send =
    .past-count = telah mengirim { $count } email
    .progressive-count = sedang mengirim { $count } email
    .attempt-count = telah mencoba mengirim { $count } email

database =
    .past-count = telah mengueri basis data
    .progressive-count = sedang mengueri basis data
    .attempt-count = telah mencoba mengueri basis data

docs-lookup =
    .past-count = telah melihat dokumentasi
    .progressive-count = sedang melihat dokumentasi
    .attempt-count = telah mencoba melihat dokumentasi

app-operate =
    .past-count = telah bekerja dengan aplikasi
    .progressive-count = sedang bekerja dengan aplikasi
    .attempt-count = telah mencoba bekerja dengan aplikasi

line-thought = telah berpikir
line-thinking = sedang berpikir
line-empty = eksekusi
line-failed = { $count } gagal
line-cancelled = { $count } dibatalkan
line-waiting = { $count } menunggu persetujuan
line-waiting-alone = menunggu persetujuan
line-allowed = { $count } diizinkan
line-allowed-alone = diizinkan, belum dimulai
line-more = +{ $count } lainnya
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } dan { $second }
names-end = { $first }, dan { $last }
names-separator = { ", " }
duration-seconds = { $seconds } dtk
duration-minutes = { $minutes } mnt { $seconds } dtk
duration-hours = { $hours } j { $minutes } mnt
