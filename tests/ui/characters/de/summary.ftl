read =
    .past-single = { $Datei名 } gelesen
line-empty ＝ Ablauf
file-created = { ‏$path } erstellt
