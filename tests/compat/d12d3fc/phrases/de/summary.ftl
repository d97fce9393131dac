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
    .past-list = { $name } erstellt
    .progressive-single = { $name } wird erstellt
    .progressive-count = { $count ->
        [one] eine Datei wird erstellt
       *[other] { $count } Dateien werden erstellt
    }
    .progressive-list = { $name } werden erstellt
    .attempt-single = versucht, { $name } zu erstellen
    .attempt-count = { $count ->
        [one] versucht, eine Datei zu erstellen
       *[other] versucht, { $count } Dateien zu erstellen
    }

edit =
    .past-single = { $name } bearbeitet
    .past-count = { $count ->
        [one] eine Datei bearbeitet
       *[other] { $count } Dateien bearbeitet
    }
    .past-list = { $name } bearbeitet
    .progressive-single = { $name } wird bearbeitet
    .progressive-count = { $count ->
        [one] eine Datei wird bearbeitet
       *[other] { $count } Dateien werden bearbeitet
    }
    .progressive-list = { $name } werden bearbeitet
    .attempt-single = versucht, { $name } zu bearbeiten
    .attempt-count = { $count ->
        [one] versucht, eine Datei zu bearbeiten
       *[other] versucht, { $count } Dateien zu bearbeiten
    }

delete =
    .past-single = { $name } gelöscht
    .past-count = { $count ->
        [one] eine Datei gelöscht
       *[other] { $count } Dateien gelöscht
    }
    .past-list = { $name } gelöscht
    .progressive-single = { $name } wird gelöscht
    .progressive-count = { $count ->
        [one] eine Datei wird gelöscht
       *[other] { $count } Dateien werden gelöscht
    }
    .progressive-list = { $name } werden gelöscht
    .attempt-single = versucht, { $name } zu löschen
    .attempt-count = { $count ->
        [one] versucht, eine Datei zu löschen
       *[other] versucht, { $count } Dateien zu löschen
    }

read =
    .past-single = { $name } gelesen
    .past-count = { $count ->
        [one] eine Datei gelesen
       *[other] { $count } Dateien gelesen
    }
    .past-list = { $name } gelesen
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

shell-test =
    .past-count = Tests ausgeführt
    .progressive-count = Tests werden ausgeführt

shell-build =
    .past-count = einen Build ausgeführt
    .progressive-count = ein Build wird ausgeführt

shell-check =
    .past-count = Prüfungen ausgeführt
    .progressive-count = Prüfungen werden ausgeführt

shell-format =
    .past-count = einen Formatierer ausgeführt
    .progressive-count = ein Formatierer wird ausgeführt

shell-install =
    .past-count = Pakete installiert
    .progressive-count = Pakete werden installiert
    .attempt-count = versucht, Pakete zu installieren

shell-git =
    .past-count = das Repository untersucht
    .progressive-count = das Repository wird untersucht

shell-commit =
    .past-count = Änderungen committet
    .progressive-count = Änderungen werden committet
    .attempt-count = versucht, Änderungen zu committen

shell-push =
    .past-count = Änderungen gepusht
    .progressive-count = Änderungen werden gepusht
    .attempt-count = versucht, Änderungen zu pushen

tool-search =
    .past-count = Tools gesucht
    .progressive-count = Tools werden gesucht

mcp-resource =
    .past-count = MCP-Ressourcen abgefragt
    .progressive-count = MCP-Ressourcen werden abgefragt

plan-enter =
    .past-count = den Planmodus aktiviert
    .progressive-count = der Planmodus wird aktiviert
    .attempt-count = versucht, den Planmodus zu aktivieren

plan-exit =
    .past-count = einen Plan vorgelegt
    .progressive-count = ein Plan wird vorgelegt

line-thought = nachgedacht
line-thinking = denkt nach
line-empty = Ausführung
# (invariant)
line-failed = { $count } fehlgeschlagen
# (invariant)
line-cancelled = { $count } abgebrochen
# (invariant)
line-waiting = { $count } zur Freigabe
line-waiting-alone = wartet auf Freigabe
# (invariant)
line-more = +{ $count } weitere
line-separator = { ", " }
names-pair = { $first } und { $second }
names-end = { $first } und { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
