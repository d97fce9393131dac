### Model-written; not reviewed by a native speaker.

## Calls

call-running = Berjalan…
call-running-for = Berjalan… ({ $time })
call-background = Berjalan di latar belakang…
call-cancelled = Dibatalkan
call-failed = Gagal
call-exit-code = Kode keluar { $code }
call-no-output = (Tidak ada keluaran)
call-read-lines = { $count } baris dibaca
call-more-lines = … +{ $count } baris
call-cut = … { $count } baris lainnya tidak ditampilkan
title-fetch = Ambil
title-web-search = Penelusuran Web
title-quoted = “{ $text }”
title-folder = di { $path }
notice-retry = Mencoba lagi
notice-compaction = Percakapan diringkas
notice-rewind = Percakapan dikembalikan ke titik sebelumnya

## File changes

file-created = { $path } dibuat
file-updated = { $path } diperbarui
file-deleted = { $path } dihapus
file-to-create = Buat { $path }
file-to-edit = Sunting { $path }
file-to-write = Buat atau ganti { $path }
file-to-move = Pindahkan { $from } ke { $path }
file-to-delete = Hapus { $path }
file-binary = Konten biner tidak ditampilkan
file-unavailable = Tidak ada perbedaan yang tercatat

## Hints

hint-more = (Ctrl+O untuk membentangkan)
hint-expand = (klik untuk membentangkan)
hint-collapse = (klik untuk menciutkan)
hint-review = Klik file untuk meninjaunya
hint-diffs = Ctrl+O menampilkan perbedaan

## Results

result-image = (Gambar)
result-audio = (Audio)
result-binary = (Konten biner)
result-empty-directory = (Direktori kosong)
git-untracked = Tidak dilacak
git-modified = Diubah
git-added = Ditambahkan
git-deleted = Dihapus
git-renamed = Diganti namanya
git-conflicted = Berkonflik
git-clean = (Tidak ada perubahan)
message-to = Kepada { $name }
message-delivered = Terkirim
message-undelivered = Tidak terkirim

## Merged read-only calls

run-patterns-past = telah mencari { $count } pola
run-patterns-progressive = sedang mencari { $count } pola
run-files-past = telah membaca { $count } file
run-files-progressive = sedang membaca { $count } file
run-directories-past = telah melihat isi { $count } direktori
run-directories-progressive = sedang melihat isi { $count } direktori
run-commands-past = telah menjalankan { $count } perintah shell
run-commands-progressive = sedang menjalankan { $count } perintah shell
thought-for = telah berpikir selama { $time }
thinking-for = sedang berpikir selama { $time }

## Time

duration-tenths = { $seconds },{ $tenths } dtk
clock = { $hour24 }.{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count } file diubah
turn-took = Bekerja selama { $time }
turn-done-at = selesai pukul { $time }
turn-failed = Gagal
turn-interrupted = Dihentikan · Apa yang sebaiknya dilakukan { $name }?
turn-agent = agen

## Words in place of glyphs

plain-prompt = Anda:
plain-reply = Agen:
plain-thinking = Pemikiran:
plain-call = Panggilan
plain-result = Hasil:
plain-notice = Pemberitahuan:
plain-task-pending = Belum dikerjakan:
plain-task-active = Sedang dikerjakan:
plain-task-done = Selesai:

## The viewer

footer-transcript = alt+m ciutkan · r tinjau · q keluar
footer-tools = ctrl+o bentangkan panggilan alat
footer-help = ? untuk pintasan
footer-detail = Transkrip terperinci · ctrl+o alihkan · ↑↓ gulir · v buka di editor · ? untuk pintasan
footer-review = Meninjau perubahan · ↑↓ file · j k gulir · esc kembali
footer-copied = Disalin
footer-not-found = Tidak ditemukan: { $text }
keys-row = gulir satu baris
keys-half-page = gulir setengah halaman
keys-page = halaman berikutnya dan sebelumnya
keys-ends = awal dan akhir
keys-prompt = permintaan sebelumnya dan berikutnya
keys-search = cari, hasil berikutnya dan sebelumnya
keys-call = panggilan berikutnya dan sebelumnya
keys-expand = luaskan atau ciutkan panggilan
keys-failure = kegagalan berikutnya
keys-print = tutup dan cetak ke terminal
keys-edit = buka di editor
keys-help = tampilkan atau sembunyikan tombol ini
keys-close = tutup
review-next-edit = Perubahan berikutnya
review-nothing = Tidak ada file yang diubah
footer-sessions = ↑↓ pilih · Enter buka · / cari · q keluar
footer-sessions-search = Esc hapus pencarian

## Questions

question-other = Ketik jawaban lain
question-keys = ↑↓ pilih · Enter konfirmasi · Esc tolak
question-keys-multiple = Spasi centang · Enter konfirmasi · Esc tolak
question-ask = Ketik nomor atau jawaban Anda sendiri:
question-ask-multiple = Ketik nomor yang dipisahkan koma, atau jawaban Anda sendiri:
question-invalid = Tidak ada pilihan { $text }.
approval-question = Izinkan ini?
approval-reason = Tolak dan beri alasan
approval-allow = Izinkan
approval-refuse = Tolak
approval-answer = Jawab

export-shortened = Sebagian detail dihilangkan agar sesuai dengan batas ukuran.
export-cut = Sebagian percakapan dihilangkan di sini agar sesuai dengan batas ukuran.
