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
    .attempt-count = { $count ->
        [one] einen Befehl auszuführen versucht
       *[other] { $count } Befehle auszuführen versucht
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
    .attempt-single = { $name } zu erstellen versucht
    .attempt-count = { $count ->
        [one] eine Datei zu erstellen versucht
       *[other] { $count } Dateien zu erstellen versucht
    }
    .attempt-list = { $name } zu erstellen versucht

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
    .attempt-single = { $name } zu bearbeiten versucht
    .attempt-count = { $count ->
        [one] eine Datei zu bearbeiten versucht
       *[other] { $count } Dateien zu bearbeiten versucht
    }
    .attempt-list = { $name } zu bearbeiten versucht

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
    .attempt-single = { $name } zu löschen versucht
    .attempt-count = { $count ->
        [one] eine Datei zu löschen versucht
       *[other] { $count } Dateien zu löschen versucht
    }
    .attempt-list = { $name } zu löschen versucht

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
    .attempt-single = { $name } zu lesen versucht
    .attempt-count = { $count ->
        [one] eine Datei zu lesen versucht
       *[other] { $count } Dateien zu lesen versucht
    }
    .attempt-list = { $name } zu lesen versucht

list =
    .past-count = { $count ->
        [one] einen Ordner aufgelistet
       *[other] { $count } Ordner aufgelistet
    }
    .progressive-count = { $count ->
        [one] ein Ordner wird aufgelistet
       *[other] { $count } Ordner werden aufgelistet
    }
    .attempt-count = { $count ->
        [one] einen Ordner aufzulisten versucht
       *[other] { $count } Ordner aufzulisten versucht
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
    .attempt-single = nach „{ $name }“ zu suchen versucht
    .attempt-count = { $count ->
        [one] eine Suche auszuführen versucht
       *[other] { $count } Suchen auszuführen versucht
    }

web-search =
    .past-count = { $count ->
        [one] im Web gesucht
       *[other] { $count }-mal im Web gesucht
    }
    .progressive-count = Websuche läuft
    .attempt-count = { $count ->
        [one] im Web zu suchen versucht
       *[other] { $count }-mal im Web zu suchen versucht
    }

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
    .attempt-single = { $name } abzurufen versucht
    .attempt-count = { $count ->
        [one] eine Seite abzurufen versucht
       *[other] { $count } Seiten abzurufen versucht
    }

browser =
    .past-count = den Browser bedient
    .progressive-count = der Browser wird bedient
    .attempt-count = den Browser zu bedienen versucht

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
    .attempt-single = Subagent { $name } auszuführen versucht
    .attempt-count = { $count ->
        [one] einen Subagenten auszuführen versucht
       *[other] { $count } Subagenten auszuführen versucht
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
    .attempt-count = { $count ->
        [one] ein Bild zu erzeugen versucht
       *[other] { $count } Bilder zu erzeugen versucht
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
    .attempt-count = { $count ->
        [one] ein Bild zu analysieren versucht
       *[other] { $count } Bilder zu analysieren versucht
    }

todo =
    .past-count = Aufgaben aktualisiert
    .progressive-count = Aufgaben werden aktualisiert
    .attempt-count = Aufgaben zu aktualisieren versucht

ask =
    .past-count = { $count ->
        [one] eine Frage gestellt
       *[other] { $count } Fragen gestellt
    }
    .progressive-count = { $count ->
        [one] eine Frage wird gestellt
       *[other] { $count } Fragen werden gestellt
    }
    .attempt-count = { $count ->
        [one] eine Frage zu stellen versucht
       *[other] { $count } Fragen zu stellen versucht
    }

memory =
    .past-count = auf das Gedächtnis zugegriffen
    .progressive-count = Zugriff auf das Gedächtnis läuft
    .attempt-count = auf das Gedächtnis zuzugreifen versucht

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
    .attempt-single = Programm { $name } auszuführen versucht
    .attempt-count = { $count ->
        [one] ein Programm auszuführen versucht
       *[other] { $count } Programme auszuführen versucht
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
    .attempt-single = Skill { $name } zu verwenden versucht
    .attempt-count = { $count ->
        [one] einen Skill zu verwenden versucht
       *[other] { $count } Skills zu verwenden versucht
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
    .attempt-single = { $name } zu verwenden versucht
    .attempt-count = { $count ->
        [one] ein Tool zu verwenden versucht
       *[other] { $count } Tools zu verwenden versucht
    }

shell-test =
    .past-count = Tests ausgeführt
    .progressive-count = Tests werden ausgeführt
    .attempt-count = Tests auszuführen versucht

shell-build =
    .past-count = einen Build ausgeführt
    .progressive-count = ein Build wird ausgeführt
    .attempt-count = einen Build auszuführen versucht

shell-check =
    .past-count = Prüfungen ausgeführt
    .progressive-count = Prüfungen werden ausgeführt
    .attempt-count = Prüfungen auszuführen versucht

shell-format =
    .past-count = einen Formatierer ausgeführt
    .progressive-count = ein Formatierer wird ausgeführt
    .attempt-count = einen Formatierer auszuführen versucht

shell-install =
    .past-count = Pakete installiert
    .progressive-count = Pakete werden installiert
    .attempt-count = Pakete zu installieren versucht

shell-git =
    .past-count = das Repository untersucht
    .progressive-count = das Repository wird untersucht
    .attempt-count = das Repository zu untersuchen versucht

shell-commit =
    .past-count = Änderungen committet
    .progressive-count = Änderungen werden committet
    .attempt-count = Änderungen zu committen versucht

shell-push =
    .past-count = Änderungen gepusht
    .progressive-count = Änderungen werden gepusht
    .attempt-count = Änderungen zu pushen versucht

tool-search =
    .past-count = Tools gesucht
    .progressive-count = Tools werden gesucht
    .attempt-count = Tools zu suchen versucht

mcp-resource =
    .past-count = MCP-Ressourcen abgefragt
    .progressive-count = MCP-Ressourcen werden abgefragt
    .attempt-count = MCP-Ressourcen abzufragen versucht

plan-enter =
    .past-count = den Planmodus aktiviert
    .progressive-count = der Planmodus wird aktiviert
    .attempt-count = den Planmodus zu aktivieren versucht

plan-exit =
    .past-count = einen Plan vorgelegt
    .progressive-count = ein Plan wird vorgelegt
    .attempt-count = einen Plan vorzulegen versucht

todo-read =
    .past-count = Aufgaben angesehen
    .progressive-count = Aufgaben werden angesehen
    .attempt-count = Aufgaben anzusehen versucht

command-wait =
    .past-count = auf einen Befehl gewartet
    .progressive-count = auf einen Befehl wird gewartet
    .attempt-count = auf einen Befehl zu warten versucht

agent-wait =
    .past-count = auf einen Subagenten gewartet
    .progressive-count = auf einen Subagenten wird gewartet
    .attempt-count = auf einen Subagenten zu warten versucht

agent-start =
    .past-single = Subagent { $name } gestartet
    .past-count = { $count ->
        [one] einen Subagenten gestartet
       *[other] { $count } Subagenten gestartet
    }

file-write =
    .past-count = Dateien geschrieben
    .progressive-count = Dateien werden geschrieben
    .attempt-count = Schreiben von Dateien versucht

file-move =
    .past-count = Dateien verschoben
    .progressive-count = Dateien werden verschoben
    .attempt-count = Verschieben von Dateien versucht

file-remove =
    .past-count = Dateien entfernt
    .progressive-count = Dateien werden entfernt
    .attempt-count = Entfernen von Dateien versucht

shell-branch =
    .past-count = Branch-Befehle verwendet
    .progressive-count = Branch-Befehle werden verwendet
    .attempt-count = Verwenden von Branch-Befehlen versucht

shell-stash =
    .past-count = den Stash verwendet
    .progressive-count = der Stash wird verwendet
    .attempt-count = Verwenden des Stashs versucht

issue-read =
    .past-count = Issues angesehen
    .progressive-count = Issues werden angesehen
    .attempt-count = Ansehen von Issues versucht

issue-open =
    .past-count = { $count ->
        [one] ein Issue eröffnet
       *[other] { $count } Issues eröffnet
    }
    .progressive-count = { $count ->
        [one] ein Issue wird eröffnet
       *[other] { $count } Issues werden eröffnet
    }
    .attempt-count = { $count ->
        [one] Eröffnen eines Issues versucht
       *[other] Eröffnen von { $count } Issues versucht
    }

issue-update =
    .past-count = Issues aktualisiert
    .progressive-count = Issues werden aktualisiert
    .attempt-count = Aktualisieren von Issues versucht

pr-read =
    .past-count = Pull Requests angesehen
    .progressive-count = Pull Requests werden angesehen
    .attempt-count = Ansehen von Pull Requests versucht

pr-open =
    .past-count = { $count ->
        [one] einen Pull Request eröffnet
       *[other] { $count } Pull Requests eröffnet
    }
    .progressive-count = { $count ->
        [one] ein Pull Request wird eröffnet
       *[other] { $count } Pull Requests werden eröffnet
    }
    .attempt-count = { $count ->
        [one] Eröffnen eines Pull Requests versucht
       *[other] Eröffnen von { $count } Pull Requests versucht
    }

pr-update =
    .past-count = Pull Requests aktualisiert
    .progressive-count = Pull Requests werden aktualisiert
    .attempt-count = Aktualisieren von Pull Requests versucht

pr-review =
    .past-count = Pull Requests geprüft
    .progressive-count = Pull Requests werden geprüft
    .attempt-count = Prüfen von Pull Requests versucht

pr-merge =
    .past-count = { $count ->
        [one] einen Pull Request gemergt
       *[other] { $count } Pull Requests gemergt
    }
    .progressive-count = { $count ->
        [one] ein Pull Request wird gemergt
       *[other] { $count } Pull Requests werden gemergt
    }
    .attempt-count = { $count ->
        [one] Mergen eines Pull Requests versucht
       *[other] Mergen von { $count } Pull Requests versucht
    }

comment =
    .past-count = einen Kommentar geschrieben
    .progressive-count = ein Kommentar wird geschrieben
    .attempt-count = Kommentieren versucht

ci-check =
    .past-count = den CI-Status angesehen
    .progressive-count = der CI-Status wird angesehen
    .attempt-count = Ansehen des CI-Status versucht

repo-read =
    .past-count = das Repository untersucht
    .progressive-count = das Repository wird untersucht
    .attempt-count = das Repository zu untersuchen versucht

page-read =
    .past-count = Seiten angesehen
    .progressive-count = Seiten werden angesehen
    .attempt-count = Ansehen von Seiten versucht

page-update =
    .past-count = Seiten aktualisiert
    .progressive-count = Seiten werden aktualisiert
    .attempt-count = Aktualisieren von Seiten versucht

message-read =
    .past-count = Nachrichten angesehen
    .progressive-count = Nachrichten werden angesehen
    .attempt-count = Ansehen von Nachrichten versucht

message-send =
    .past-count = { $count ->
        [one] eine Nachricht gesendet
       *[other] { $count } Nachrichten gesendet
    }
    .progressive-count = { $count ->
        [one] eine Nachricht wird gesendet
       *[other] { $count } Nachrichten werden gesendet
    }
    .attempt-count = { $count ->
        [one] Senden einer Nachricht versucht
       *[other] Senden von { $count } Nachrichten versucht
    }

email-read =
    .past-count = E-Mails angesehen
    .progressive-count = E-Mails werden angesehen
    .attempt-count = Ansehen von E-Mails versucht

email-send =
    .past-count = { $count ->
        [one] eine E-Mail gesendet
       *[other] { $count } E-Mails gesendet
    }
    .progressive-count = { $count ->
        [one] eine E-Mail wird gesendet
       *[other] { $count } E-Mails werden gesendet
    }
    .attempt-count = { $count ->
        [one] Senden einer E-Mail versucht
       *[other] Senden von { $count } E-Mails versucht
    }

database =
    .past-count = eine Datenbank abgefragt
    .progressive-count = eine Datenbank wird abgefragt
    .attempt-count = Abfragen einer Datenbank versucht

docs-lookup =
    .past-count = die Dokumentation angesehen
    .progressive-count = die Dokumentation wird angesehen
    .attempt-count = Ansehen der Dokumentation versucht

app-operate =
    .past-count = eine App verwendet
    .progressive-count = eine App wird verwendet
    .attempt-count = Verwenden einer App versucht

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
line-allowed = { $count } erlaubt
line-allowed-alone = erlaubt, nicht gestartet
# (invariant)
line-more = +{ $count } weitere
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } und { $second }
names-end = { $first } und { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
