### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = telah memindahkan { $name }
    .past-count = telah memindahkan { $count } file
    .past-list = telah memindahkan { $name }
    .past-uncounted = telah memindahkan file
    .progressive-single = sedang memindahkan { $name }
    .progressive-count = sedang memindahkan { $count } file
    .progressive-list = sedang memindahkan { $name }
    .progressive-uncounted = sedang memindahkan file
    .attempt-single = telah mencoba memindahkan { $name }
    .attempt-count = telah mencoba memindahkan { $count } file
    .attempt-list = telah mencoba memindahkan { $name }
    .attempt-uncounted = telah mencoba memindahkan file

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

memory-delete =
    .past-count = telah menghapus catatan dari ingatan
    .progressive-count = sedang menghapus catatan dari ingatan
    .attempt-count = telah mencoba menghapus catatan dari ingatan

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
    .past-count = telah menunggu hingga perintah selesai
    .progressive-count = sedang menunggu hingga perintah selesai
    .attempt-count = telah mencoba memeriksa status perintah

agent-wait =
    .past-count = telah menunggu hingga subagen selesai
    .progressive-count = sedang menunggu hingga subagen selesai
    .attempt-count = telah mencoba memeriksa status subagen

agent-start =
    .past-single = telah memulai subagen { $name }
    .past-count = telah memulai { $count } subagen

language-name = Bahasa Indonesia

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

## The precise style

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
    .past-count = telah melakukan push
    .progressive-count = sedang melakukan push
    .attempt-count = telah mencoba melakukan push

shell-force-push =
    .past-count = telah melakukan force push
    .progressive-count = sedang melakukan force push
    .attempt-count = telah mencoba melakukan force push

file-write =
    .past-single = telah menulis ke { $name }
    .past-count = telah menulis ke { $count } file
    .past-list = telah menulis ke { $name }
    .past-uncounted = telah menulis ke file
    .progressive-single = sedang menulis ke { $name }
    .progressive-count = sedang menulis ke { $count } file
    .progressive-list = sedang menulis ke { $name }
    .progressive-uncounted = sedang menulis ke file
    .attempt-single = telah mencoba menulis ke { $name }
    .attempt-count = telah mencoba menulis ke { $count } file
    .attempt-list = telah mencoba menulis ke { $name }
    .attempt-uncounted = telah mencoba menulis ke file

file-remove =
    .past-single = telah membuang { $name }
    .past-count = telah membuang { $count } file
    .past-list = telah membuang { $name }
    .past-uncounted = telah membuang file
    .progressive-single = sedang membuang { $name }
    .progressive-count = sedang membuang { $count } file
    .progressive-list = sedang membuang { $name }
    .progressive-uncounted = sedang membuang file
    .attempt-single = telah mencoba membuang { $name }
    .attempt-count = telah mencoba membuang { $count } file
    .attempt-list = telah mencoba membuang { $name }
    .attempt-uncounted = telah mencoba membuang file

shell-branch =
    .past-single = telah menjalankan { $name }
    .past-count = telah menjalankan { $count } perintah terkait cabang
    .progressive-single = sedang menjalankan { $name }
    .progressive-count = sedang menjalankan { $count } perintah terkait cabang
    .attempt-single = telah mencoba menjalankan { $name }
    .attempt-count = telah mencoba menjalankan { $count } perintah terkait cabang

shell-branch-delete =
    .past-single = telah menghapus cabang { $name }
    .past-count = telah menghapus { $count } cabang
    .past-uncounted = telah menghapus cabang
    .progressive-single = sedang menghapus cabang { $name }
    .progressive-count = sedang menghapus { $count } cabang
    .progressive-uncounted = sedang menghapus cabang
    .attempt-single = telah mencoba menghapus cabang { $name }
    .attempt-count = telah mencoba menghapus { $count } cabang
    .attempt-uncounted = telah mencoba menghapus cabang

shell-stash =
    .past-count = telah menjalankan git stash
    .progressive-count = sedang menjalankan git stash
    .attempt-count = telah mencoba menjalankan git stash

shell-stash-drop =
    .past-count = telah membuang perubahan yang tersimpan di stash
    .progressive-count = sedang membuang perubahan yang tersimpan di stash
    .attempt-count = telah mencoba membuang perubahan yang tersimpan di stash

## The workplace words

issue-read =
    .past-single = telah membaca issue { $name }
    .past-count = telah membaca { $count } issue
    .past-uncounted = telah menelusuri issue
    .progressive-single = sedang membaca issue { $name }
    .progressive-count = sedang membaca { $count } issue
    .progressive-uncounted = sedang menelusuri issue
    .attempt-single = telah mencoba membaca issue { $name }
    .attempt-count = telah mencoba membaca { $count } issue
    .attempt-uncounted = telah mencoba menelusuri issue

issue-open =
    .past-count = telah membuat { $count } issue
    .progressive-count = sedang membuat { $count } issue
    .attempt-count = telah mencoba membuat { $count } issue

issue-update =
    .past-single = telah memperbarui issue { $name }
    .past-count = telah memperbarui { $count } issue
    .past-uncounted = telah memperbarui issue
    .progressive-single = sedang memperbarui issue { $name }
    .progressive-count = sedang memperbarui { $count } issue
    .progressive-uncounted = sedang memperbarui issue
    .attempt-single = telah mencoba memperbarui issue { $name }
    .attempt-count = telah mencoba memperbarui { $count } issue
    .attempt-uncounted = telah mencoba memperbarui issue

issue-close =
    .past-single = telah menutup issue { $name }
    .past-count = telah menutup { $count } issue
    .past-uncounted = telah menutup issue
    .progressive-single = sedang menutup issue { $name }
    .progressive-count = sedang menutup { $count } issue
    .progressive-uncounted = sedang menutup issue
    .attempt-single = telah mencoba menutup issue { $name }
    .attempt-count = telah mencoba menutup { $count } issue
    .attempt-uncounted = telah mencoba menutup issue

pr-read =
    .past-single = telah membaca pull request { $name }
    .past-count = telah membaca { $count } pull request
    .past-uncounted = telah menelusuri pull request
    .progressive-single = sedang membaca pull request { $name }
    .progressive-count = sedang membaca { $count } pull request
    .progressive-uncounted = sedang menelusuri pull request
    .attempt-single = telah mencoba membaca pull request { $name }
    .attempt-count = telah mencoba membaca { $count } pull request
    .attempt-uncounted = telah mencoba menelusuri pull request

pr-open =
    .past-count = telah membuat { $count } pull request
    .progressive-count = sedang membuat { $count } pull request
    .attempt-count = telah mencoba membuat { $count } pull request

pr-update =
    .past-single = telah memperbarui pull request { $name }
    .past-count = telah memperbarui { $count } pull request
    .past-uncounted = telah memperbarui pull request
    .progressive-single = sedang memperbarui pull request { $name }
    .progressive-count = sedang memperbarui { $count } pull request
    .progressive-uncounted = sedang memperbarui pull request
    .attempt-single = telah mencoba memperbarui pull request { $name }
    .attempt-count = telah mencoba memperbarui { $count } pull request
    .attempt-uncounted = telah mencoba memperbarui pull request

pr-close =
    .past-single = telah menutup pull request { $name }
    .past-count = telah menutup { $count } pull request
    .past-uncounted = telah menutup pull request
    .progressive-single = sedang menutup pull request { $name }
    .progressive-count = sedang menutup { $count } pull request
    .progressive-uncounted = sedang menutup pull request
    .attempt-single = telah mencoba menutup pull request { $name }
    .attempt-count = telah mencoba menutup { $count } pull request
    .attempt-uncounted = telah mencoba menutup pull request

pr-review =
    .past-single = telah meninjau pull request { $name }
    .past-count = telah meninjau { $count } pull request
    .past-uncounted = telah meninjau pull request
    .progressive-single = sedang meninjau pull request { $name }
    .progressive-count = sedang meninjau { $count } pull request
    .progressive-uncounted = sedang meninjau pull request
    .attempt-single = telah mencoba meninjau pull request { $name }
    .attempt-count = telah mencoba meninjau { $count } pull request
    .attempt-uncounted = telah mencoba meninjau pull request

pr-merge =
    .past-single = telah menggabungkan pull request { $name }
    .past-count = telah menggabungkan { $count } pull request
    .progressive-single = sedang menggabungkan pull request { $name }
    .progressive-count = sedang menggabungkan { $count } pull request
    .attempt-single = telah mencoba menggabungkan pull request { $name }
    .attempt-count = telah mencoba menggabungkan { $count } pull request

comment =
    .past-count = telah menambahkan { $count } komentar
    .progressive-count = sedang menambahkan { $count } komentar
    .attempt-count = telah mencoba menambahkan { $count } komentar

ci-check =
    .past-count = telah melihat status CI
    .progressive-count = sedang melihat status CI
    .attempt-count = telah mencoba melihat status CI

repo-read =
    .past-count = telah menelusuri repositori remote
    .progressive-count = sedang menelusuri repositori remote
    .attempt-count = telah mencoba menelusuri repositori remote

page-read =
    .past-count = telah membaca { $count } halaman
    .past-uncounted = telah menelusuri halaman
    .progressive-count = sedang membaca { $count } halaman
    .progressive-uncounted = sedang menelusuri halaman
    .attempt-count = telah mencoba membaca { $count } halaman
    .attempt-uncounted = telah mencoba menelusuri halaman

page-create =
    .past-count = telah membuat { $count } halaman
    .progressive-count = sedang membuat { $count } halaman
    .attempt-count = telah mencoba membuat { $count } halaman

page-update =
    .past-count = telah mengedit { $count } halaman
    .past-uncounted = telah mengedit halaman
    .progressive-count = sedang mengedit { $count } halaman
    .progressive-uncounted = sedang mengedit halaman
    .attempt-count = telah mencoba mengedit { $count } halaman
    .attempt-uncounted = telah mencoba mengedit halaman

message-read =
    .past-count = telah membaca pesan
    .progressive-count = sedang membaca pesan
    .attempt-count = telah mencoba membaca pesan

message-send =
    .past-count = telah mengirim { $count } pesan
    .progressive-count = sedang mengirim { $count } pesan
    .attempt-count = telah mencoba mengirim { $count } pesan

email-read =
    .past-count = telah membaca { $count } email
    .past-uncounted = telah menelusuri email
    .progressive-count = sedang membaca { $count } email
    .progressive-uncounted = sedang menelusuri email
    .attempt-count = telah mencoba membaca { $count } email
    .attempt-uncounted = telah mencoba menelusuri email

email-send =
    .past-count = telah mengirim { $count } email
    .progressive-count = sedang mengirim { $count } email
    .attempt-count = telah mencoba mengirim { $count } email

database =
    .past-count = telah menjalankan SQL
    .progressive-count = sedang menjalankan SQL
    .attempt-count = telah mencoba menjalankan SQL

docs-lookup =
    .past-count = telah melihat dokumentasi
    .progressive-count = sedang melihat dokumentasi
    .attempt-count = telah mencoba melihat dokumentasi

app-operate =
    .past-count = telah mengendalikan aplikasi
    .progressive-count = sedang mengendalikan aplikasi
    .attempt-count = telah mencoba mengendalikan aplikasi
