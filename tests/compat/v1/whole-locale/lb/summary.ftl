### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] einen Befehl ausgeführt
       *[other] { $count } Befehle ausgeführt
    }
    .progressive-count = { $count ->
        [one] ein Befehl wird ausgeführt
       *[other] { $count } Befehle werden ausgeführt
    }

create =
    .past-single = { $name } erstellt
    .past-count = { $count ->
        [one] eine Datei erstellt
       *[other] { $count } Dateien erstellt
    }
    .progressive-single = { $name } wird erstellt
    .progressive-count = { $count ->
        [one] eine Datei wird erstellt
       *[other] { $count } Dateien werden erstellt
    }
    .progressive-list = { $name } werden erstellt

edit =
    .past-single = { $name } bearbeitet
    .past-count = { $count ->
        [one] eine Datei bearbeitet
       *[other] { $count } Dateien bearbeitet
    }
    .progressive-single = { $name } wird bearbeitet
    .progressive-count = { $count ->
        [one] eine Datei wird bearbeitet
       *[other] { $count } Dateien werden bearbeitet
    }
    .progressive-list = { $name } werden bearbeitet

delete =
    .past-single = { $name } gelöscht
    .past-count = { $count ->
        [one] eine Datei gelöscht
       *[other] { $count } Dateien gelöscht
    }
    .progressive-single = { $name } wird gelöscht
    .progressive-count = { $count ->
        [one] eine Datei wird gelöscht
       *[other] { $count } Dateien werden gelöscht
    }
    .progressive-list = { $name } werden gelöscht

read =
    .past-single = { $name } gelesen
    .past-count = { $count ->
        [one] eine Datei gelesen
       *[other] { $count } Dateien gelesen
    }
    .progressive-single = { $name } wird gelesen
    .progressive-count = { $count ->
        [one] eine Datei wird gelesen
       *[other] { $count } Dateien werden gelesen
    }
    .progressive-list = { $name } werden gelesen

list =
    .past-count = { $count ->
        [one] einen Ordner aufgelistet
       *[other] { $count } Ordner aufgelistet
    }
    .progressive-count = { $count ->
        [one] ein Ordner wird aufgelistet
       *[other] { $count } Ordner werden aufgelistet
    }

search =
    .past-single = nach „{ $name }“ gesucht
    .past-count = { $count ->
        [one] eine Suche ausgeführt
       *[other] { $count } Suchen ausgeführt
    }
    .progressive-single = Suche nach „{ $name }“ läuft
    .progressive-count = { $count ->
        [one] Suche läuft
       *[other] { $count } Suchen laufen
    }

web-search =
    .past-count = { $count ->
        [one] im Web gesucht
       *[other] { $count }-mal im Web gesucht
    }
    .progressive-count = Websuche läuft

fetch =
    .past-single = { $name } abgerufen
    .past-count = { $count ->
        [one] eine Seite abgerufen
       *[other] { $count } Seiten abgerufen
    }
    .progressive-single = { $name } wird abgerufen
    .progressive-count = { $count ->
        [one] eine Seite wird abgerufen
       *[other] { $count } Seiten werden abgerufen
    }

browser =
    .past-count = den Browser bedient
    .progressive-count = der Browser wird bedient

agent =
    .past-single = Subagent { $name } ausgeführt
    .past-count = { $count ->
        [one] einen Subagenten ausgeführt
       *[other] { $count } Subagenten ausgeführt
    }
    .progressive-single = Subagent { $name } läuft
    .progressive-count = { $count ->
        [one] ein Subagent läuft
       *[other] { $count } Subagenten laufen
    }

image-generate =
    .past-count = { $count ->
        [one] ein Bild erzeugt
       *[other] { $count } Bilder erzeugt
    }
    .progressive-count = { $count ->
        [one] ein Bild wird erzeugt
       *[other] { $count } Bilder werden erzeugt
    }

image-analyze =
    .past-count = { $count ->
        [one] ein Bild analysiert
       *[other] { $count } Bilder analysiert
    }
    .progressive-count = { $count ->
        [one] ein Bild wird analysiert
       *[other] { $count } Bilder werden analysiert
    }

todo =
    .past-count = Aufgaben aktualisiert
    .progressive-count = Aufgaben werden aktualisiert

ask =
    .past-count = { $count ->
        [one] eine Frage gestellt
       *[other] { $count } Fragen gestellt
    }
    .progressive-count = { $count ->
        [one] eine Frage wird gestellt
       *[other] { $count } Fragen werden gestellt
    }

memory =
    .past-count = auf das Gedächtnis zugegriffen
    .progressive-count = Zugriff auf das Gedächtnis läuft

program =
    .past-single = Programm { $name } ausgeführt
    .past-count = { $count ->
        [one] ein Programm ausgeführt
       *[other] { $count } Programme ausgeführt
    }
    .progressive-single = Programm { $name } läuft
    .progressive-count = { $count ->
        [one] ein Programm läuft
       *[other] { $count } Programme laufen
    }

skill =
    .past-single = Skill { $name } verwendet
    .past-count = { $count ->
        [one] einen Skill verwendet
       *[other] { $count } Skills verwendet
    }
    .progressive-single = Skill { $name } wird verwendet
    .progressive-count = { $count ->
        [one] ein Skill wird verwendet
       *[other] { $count } Skills werden verwendet
    }

other =
    .past-single = { $name } verwendet
    .past-count = { $count ->
        [one] ein Tool verwendet
       *[other] { $count } Tools verwendet
    }
    .progressive-single = { $name } wird verwendet
    .progressive-count = { $count ->
        [one] ein Tool wird verwendet
       *[other] { $count } Tools werden verwendet
    }
    .past-repeated = { $count ->
        [one] { $name } einmal verwendet
       *[other] { $name } { $count }-mal verwendet
    }
    .past-pair = { $first } und { $second } verwendet

line-thought = nachgedacht
line-thinking = denkt nach
line-empty = Ausführung
line-failed = { $count } fehlgeschlagen
line-cancelled = { $count } abgebrochen
line-more = +{ $count } weitere
line-separator = { ", " }
names-pair = { $first } und { $second }
names-end = { $first } und { $last }
names-separator = { ", " }

shell-test =
    .past-count = geprüft
    .progressive-count = prüft
