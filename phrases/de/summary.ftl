### Model-written; not reviewed by a native speaker.

## The default line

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
        [one] versucht: einen Befehl ausführen
       *[other] versucht: { $count } Befehle ausführen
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
    .attempt-single = versucht: { $name } erstellen
    .attempt-count = { $count ->
        [one] versucht: eine Datei erstellen
       *[other] versucht: { $count } Dateien erstellen
    }
    .attempt-list = versucht: { $name } erstellen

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
    .attempt-single = versucht: { $name } bearbeiten
    .attempt-count = { $count ->
        [one] versucht: eine Datei bearbeiten
       *[other] versucht: { $count } Dateien bearbeiten
    }
    .attempt-list = versucht: { $name } bearbeiten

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
    .attempt-single = versucht: { $name } löschen
    .attempt-count = { $count ->
        [one] versucht: eine Datei löschen
       *[other] versucht: { $count } Dateien löschen
    }
    .attempt-list = versucht: { $name } löschen

file-move =
    .past-single = { $name } verschoben
    .past-count = { $count ->
        [one] eine Datei verschoben
       *[other] { $count } Dateien verschoben
    }
    .past-list = { $name } verschoben
    .past-uncounted = Dateien verschoben
    .progressive-single = { $name } wird verschoben
    .progressive-count = { $count ->
        [one] eine Datei wird verschoben
       *[other] { $count } Dateien werden verschoben
    }
    .progressive-list = { $name } werden verschoben
    .progressive-uncounted = Dateien werden verschoben
    .attempt-single = versucht: { $name } verschieben
    .attempt-count = { $count ->
        [one] versucht: eine Datei verschieben
       *[other] versucht: { $count } Dateien verschieben
    }
    .attempt-list = versucht: { $name } verschieben
    .attempt-uncounted = versucht: Dateien verschieben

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
    .attempt-single = versucht: { $name } lesen
    .attempt-count = { $count ->
        [one] versucht: eine Datei lesen
       *[other] versucht: { $count } Dateien lesen
    }
    .attempt-list = versucht: { $name } lesen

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
        [one] versucht: einen Ordner auflisten
       *[other] versucht: { $count } Ordner auflisten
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
    .attempt-single = versucht: nach „{ $name }“ suchen
    .attempt-count = { $count ->
        [one] versucht: eine Suche ausführen
       *[other] versucht: { $count } Suchen ausführen
    }

web-search =
    .past-count = { $count ->
        [one] im Web gesucht
       *[other] { $count }-mal im Web gesucht
    }
    .progressive-count = Websuche läuft
    .attempt-count = { $count ->
        [one] versucht: im Web suchen
       *[other] versucht: { $count }-mal im Web suchen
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
    .attempt-single = versucht: { $name } abrufen
    .attempt-count = { $count ->
        [one] versucht: eine Seite abrufen
       *[other] versucht: { $count } Seiten abrufen
    }

browser =
    .past-count = den Browser bedient
    .progressive-count = der Browser wird bedient
    .attempt-count = versucht: den Browser bedienen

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
    .attempt-single = versucht: Subagent { $name } ausführen
    .attempt-count = { $count ->
        [one] versucht: einen Subagenten ausführen
       *[other] versucht: { $count } Subagenten ausführen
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
        [one] versucht: ein Bild erzeugen
       *[other] versucht: { $count } Bilder erzeugen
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
        [one] versucht: ein Bild analysieren
       *[other] versucht: { $count } Bilder analysieren
    }

todo =
    .past-count = Aufgaben aktualisiert
    .progressive-count = Aufgaben werden aktualisiert
    .attempt-count = versucht: Aufgaben aktualisieren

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
        [one] versucht: eine Frage stellen
       *[other] versucht: { $count } Fragen stellen
    }

memory =
    .past-count = auf das Gedächtnis zugegriffen
    .progressive-count = Zugriff auf das Gedächtnis läuft
    .attempt-count = versucht: auf das Gedächtnis zugreifen

memory-delete =
    .past-count = Einträge aus dem Gedächtnis gelöscht
    .progressive-count = Einträge werden aus dem Gedächtnis gelöscht
    .attempt-count = versucht: Einträge aus dem Gedächtnis löschen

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
    .attempt-single = versucht: Programm { $name } ausführen
    .attempt-count = { $count ->
        [one] versucht: ein Programm ausführen
       *[other] versucht: { $count } Programme ausführen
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
    .attempt-single = versucht: Skill { $name } verwenden
    .attempt-count = { $count ->
        [one] versucht: einen Skill verwenden
       *[other] versucht: { $count } Skills verwenden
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
    .attempt-single = versucht: { $name } verwenden
    .attempt-count = { $count ->
        [one] versucht: ein Tool verwenden
       *[other] versucht: { $count } Tools verwenden
    }

tool-search =
    .past-count = Tools gesucht
    .progressive-count = Tools werden gesucht
    .attempt-count = versucht: Tools suchen

mcp-resource =
    .past-count = MCP-Ressourcen abgefragt
    .progressive-count = MCP-Ressourcen werden abgefragt
    .attempt-count = versucht: MCP-Ressourcen abfragen

plan-enter =
    .past-count = den Planmodus aktiviert
    .progressive-count = der Planmodus wird aktiviert
    .attempt-count = versucht: den Planmodus aktivieren

plan-exit =
    .past-count = einen Plan vorgelegt
    .progressive-count = ein Plan wird vorgelegt
    .attempt-count = versucht: einen Plan vorlegen

todo-read =
    .past-count = die Aufgabenliste gelesen
    .progressive-count = die Aufgabenliste wird gelesen
    .attempt-count = versucht: die Aufgabenliste lesen

command-wait =
    .past-count = auf das Ende eines Befehls gewartet
    .progressive-count = auf das Ende eines Befehls wird gewartet
    .attempt-count = versucht: den Status eines Befehls abfragen

agent-wait =
    .past-count = auf einen Subagenten gewartet
    .progressive-count = auf einen Subagenten wird gewartet
    .attempt-count = versucht: den Status eines Subagenten abfragen

agent-start =
    .past-single = Subagent { $name } gestartet
    .past-count = { $count ->
        [one] einen Subagenten gestartet
       *[other] { $count } Subagenten gestartet
    }

language-name = Deutsch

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

## The precise style

shell-test =
    .past-count = Tests ausgeführt
    .progressive-count = Tests werden ausgeführt
    .attempt-count = versucht: Tests ausführen

shell-build =
    .past-count = einen Build ausgeführt
    .progressive-count = ein Build wird ausgeführt
    .attempt-count = versucht: einen Build ausführen

shell-check =
    .past-count = Prüfungen ausgeführt
    .progressive-count = Prüfungen werden ausgeführt
    .attempt-count = versucht: Prüfungen ausführen

shell-format =
    .past-count = einen Formatierer ausgeführt
    .progressive-count = ein Formatierer wird ausgeführt
    .attempt-count = versucht: einen Formatierer ausführen

shell-install =
    .past-count = Pakete installiert
    .progressive-count = Pakete werden installiert
    .attempt-count = versucht: Pakete installieren

shell-git =
    .past-count = das Repository untersucht
    .progressive-count = das Repository wird untersucht
    .attempt-count = versucht: das Repository untersuchen

shell-commit =
    .past-count = Änderungen committet
    .progressive-count = Änderungen werden committet
    .attempt-count = versucht: Änderungen committen

shell-push =
    .past-count = Änderungen gepusht
    .progressive-count = Änderungen werden gepusht
    .attempt-count = versucht: Änderungen pushen

shell-force-push =
    .past-count = Änderungen per Force-Push hochgeladen
    .progressive-count = Änderungen werden per Force-Push hochgeladen
    .attempt-count = versucht: Änderungen per Force-Push hochladen

file-write =
    .past-single = in { $name } geschrieben
    .past-count = { $count ->
        [one] in eine Datei geschrieben
       *[other] in { $count } Dateien geschrieben
    }
    .past-list = in { $name } geschrieben
    .past-uncounted = in Dateien geschrieben
    .progressive-single = in { $name } wird geschrieben
    .progressive-count = { $count ->
        [one] in eine Datei wird geschrieben
       *[other] in { $count } Dateien wird geschrieben
    }
    .progressive-list = in { $name } wird geschrieben
    .progressive-uncounted = in Dateien wird geschrieben
    .attempt-single = versucht: in { $name } schreiben
    .attempt-count = { $count ->
        [one] versucht: in eine Datei schreiben
       *[other] versucht: in { $count } Dateien schreiben
    }
    .attempt-list = versucht: in { $name } schreiben
    .attempt-uncounted = versucht: in Dateien schreiben

file-remove =
    .past-single = { $name } entfernt
    .past-count = { $count ->
        [one] eine Datei entfernt
       *[other] { $count } Dateien entfernt
    }
    .past-list = { $name } entfernt
    .past-uncounted = Dateien entfernt
    .progressive-single = { $name } wird entfernt
    .progressive-count = { $count ->
        [one] eine Datei wird entfernt
       *[other] { $count } Dateien werden entfernt
    }
    .progressive-list = { $name } werden entfernt
    .progressive-uncounted = Dateien werden entfernt
    .attempt-single = versucht: { $name } entfernen
    .attempt-count = { $count ->
        [one] versucht: eine Datei entfernen
       *[other] versucht: { $count } Dateien entfernen
    }
    .attempt-list = versucht: { $name } entfernen
    .attempt-uncounted = versucht: Dateien entfernen

shell-branch =
    .past-single = { $name } ausgeführt
    .past-count = { $count ->
        [one] einen Branch-Befehl ausgeführt
       *[other] { $count } Branch-Befehle ausgeführt
    }
    .progressive-single = { $name } wird ausgeführt
    .progressive-count = { $count ->
        [one] ein Branch-Befehl wird ausgeführt
       *[other] { $count } Branch-Befehle werden ausgeführt
    }
    .attempt-single = versucht: { $name } ausführen
    .attempt-count = { $count ->
        [one] versucht: einen Branch-Befehl ausführen
       *[other] versucht: { $count } Branch-Befehle ausführen
    }

shell-branch-delete =
    .past-single = Branch { $name } gelöscht
    .past-count = { $count ->
        [one] einen Branch gelöscht
       *[other] { $count } Branches gelöscht
    }
    .past-uncounted = Branches gelöscht
    .progressive-single = Branch { $name } wird gelöscht
    .progressive-count = { $count ->
        [one] ein Branch wird gelöscht
       *[other] { $count } Branches werden gelöscht
    }
    .progressive-uncounted = Branches werden gelöscht
    .attempt-single = versucht: Branch { $name } löschen
    .attempt-count = { $count ->
        [one] versucht: einen Branch löschen
       *[other] versucht: { $count } Branches löschen
    }
    .attempt-uncounted = versucht: Branches löschen

shell-stash =
    .past-count = den Befehl git stash ausgeführt
    .progressive-count = der Befehl git stash wird ausgeführt
    .attempt-count = versucht: den Befehl git stash ausführen

shell-stash-drop =
    .past-count = Änderungen aus dem Stash verworfen
    .progressive-count = Änderungen aus dem Stash werden verworfen
    .attempt-count = versucht: Änderungen aus dem Stash verwerfen

## The workplace words

issue-read =
    .past-single = Issue { $name } gelesen
    .past-count = { $count ->
        [one] ein Issue gelesen
       *[other] { $count } Issues gelesen
    }
    .past-uncounted = Issues durchsucht
    .progressive-single = Issue { $name } wird gelesen
    .progressive-count = { $count ->
        [one] ein Issue wird gelesen
       *[other] { $count } Issues werden gelesen
    }
    .progressive-uncounted = Issues werden durchsucht
    .attempt-single = versucht: Issue { $name } lesen
    .attempt-count = { $count ->
        [one] versucht: ein Issue lesen
       *[other] versucht: { $count } Issues lesen
    }
    .attempt-uncounted = versucht: Issues durchsuchen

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
        [one] versucht: ein Issue eröffnen
       *[other] versucht: { $count } Issues eröffnen
    }

issue-update =
    .past-single = Issue { $name } aktualisiert
    .past-count = { $count ->
        [one] ein Issue aktualisiert
       *[other] { $count } Issues aktualisiert
    }
    .past-uncounted = Issues aktualisiert
    .progressive-single = Issue { $name } wird aktualisiert
    .progressive-count = { $count ->
        [one] ein Issue wird aktualisiert
       *[other] { $count } Issues werden aktualisiert
    }
    .progressive-uncounted = Issues werden aktualisiert
    .attempt-single = versucht: Issue { $name } aktualisieren
    .attempt-count = { $count ->
        [one] versucht: ein Issue aktualisieren
       *[other] versucht: { $count } Issues aktualisieren
    }
    .attempt-uncounted = versucht: Issues aktualisieren

issue-close =
    .past-single = Issue { $name } geschlossen
    .past-count = { $count ->
        [one] ein Issue geschlossen
       *[other] { $count } Issues geschlossen
    }
    .past-uncounted = Issues geschlossen
    .progressive-single = Issue { $name } wird geschlossen
    .progressive-count = { $count ->
        [one] ein Issue wird geschlossen
       *[other] { $count } Issues werden geschlossen
    }
    .progressive-uncounted = Issues werden geschlossen
    .attempt-single = versucht: Issue { $name } schließen
    .attempt-count = { $count ->
        [one] versucht: ein Issue schließen
       *[other] versucht: { $count } Issues schließen
    }
    .attempt-uncounted = versucht: Issues schließen

pr-read =
    .past-single = Pull Request { $name } gelesen
    .past-count = { $count ->
        [one] einen Pull Request gelesen
       *[other] { $count } Pull Requests gelesen
    }
    .past-uncounted = Pull Requests durchsucht
    .progressive-single = Pull Request { $name } wird gelesen
    .progressive-count = { $count ->
        [one] ein Pull Request wird gelesen
       *[other] { $count } Pull Requests werden gelesen
    }
    .progressive-uncounted = Pull Requests werden durchsucht
    .attempt-single = versucht: Pull Request { $name } lesen
    .attempt-count = { $count ->
        [one] versucht: einen Pull Request lesen
       *[other] versucht: { $count } Pull Requests lesen
    }
    .attempt-uncounted = versucht: Pull Requests durchsuchen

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
        [one] versucht: einen Pull Request eröffnen
       *[other] versucht: { $count } Pull Requests eröffnen
    }

pr-update =
    .past-single = Pull Request { $name } aktualisiert
    .past-count = { $count ->
        [one] einen Pull Request aktualisiert
       *[other] { $count } Pull Requests aktualisiert
    }
    .past-uncounted = Pull Requests aktualisiert
    .progressive-single = Pull Request { $name } wird aktualisiert
    .progressive-count = { $count ->
        [one] ein Pull Request wird aktualisiert
       *[other] { $count } Pull Requests werden aktualisiert
    }
    .progressive-uncounted = Pull Requests werden aktualisiert
    .attempt-single = versucht: Pull Request { $name } aktualisieren
    .attempt-count = { $count ->
        [one] versucht: einen Pull Request aktualisieren
       *[other] versucht: { $count } Pull Requests aktualisieren
    }
    .attempt-uncounted = versucht: Pull Requests aktualisieren

pr-close =
    .past-single = Pull Request { $name } geschlossen
    .past-count = { $count ->
        [one] einen Pull Request geschlossen
       *[other] { $count } Pull Requests geschlossen
    }
    .past-uncounted = Pull Requests geschlossen
    .progressive-single = Pull Request { $name } wird geschlossen
    .progressive-count = { $count ->
        [one] ein Pull Request wird geschlossen
       *[other] { $count } Pull Requests werden geschlossen
    }
    .progressive-uncounted = Pull Requests werden geschlossen
    .attempt-single = versucht: Pull Request { $name } schließen
    .attempt-count = { $count ->
        [one] versucht: einen Pull Request schließen
       *[other] versucht: { $count } Pull Requests schließen
    }
    .attempt-uncounted = versucht: Pull Requests schließen

pr-review =
    .past-single = Pull Request { $name } geprüft
    .past-count = { $count ->
        [one] einen Pull Request geprüft
       *[other] { $count } Pull Requests geprüft
    }
    .past-uncounted = Pull Requests geprüft
    .progressive-single = Pull Request { $name } wird geprüft
    .progressive-count = { $count ->
        [one] ein Pull Request wird geprüft
       *[other] { $count } Pull Requests werden geprüft
    }
    .progressive-uncounted = Pull Requests werden geprüft
    .attempt-single = versucht: Pull Request { $name } prüfen
    .attempt-count = { $count ->
        [one] versucht: einen Pull Request prüfen
       *[other] versucht: { $count } Pull Requests prüfen
    }
    .attempt-uncounted = versucht: Pull Requests prüfen

pr-merge =
    .past-single = Pull Request { $name } gemergt
    .past-count = { $count ->
        [one] einen Pull Request gemergt
       *[other] { $count } Pull Requests gemergt
    }
    .progressive-single = Pull Request { $name } wird gemergt
    .progressive-count = { $count ->
        [one] ein Pull Request wird gemergt
       *[other] { $count } Pull Requests werden gemergt
    }
    .attempt-single = versucht: Pull Request { $name } mergen
    .attempt-count = { $count ->
        [one] versucht: einen Pull Request mergen
       *[other] versucht: { $count } Pull Requests mergen
    }

comment =
    .past-count = { $count ->
        [one] einen Kommentar geschrieben
       *[other] { $count } Kommentare geschrieben
    }
    .progressive-count = { $count ->
        [one] ein Kommentar wird geschrieben
       *[other] { $count } Kommentare werden geschrieben
    }
    .attempt-count = { $count ->
        [one] versucht: einen Kommentar schreiben
       *[other] versucht: { $count } Kommentare schreiben
    }

ci-check =
    .past-count = den CI-Status abgefragt
    .progressive-count = der CI-Status wird abgefragt
    .attempt-count = versucht: den CI-Status abfragen

repo-read =
    .past-count = das Remote-Repository durchsucht
    .progressive-count = das Remote-Repository wird durchsucht
    .attempt-count = versucht: das Remote-Repository durchsuchen

page-read =
    .past-count = { $count ->
        [one] eine Seite gelesen
       *[other] { $count } Seiten gelesen
    }
    .past-uncounted = Seiten durchsucht
    .progressive-count = { $count ->
        [one] eine Seite wird gelesen
       *[other] { $count } Seiten werden gelesen
    }
    .progressive-uncounted = Seiten werden durchsucht
    .attempt-count = { $count ->
        [one] versucht: eine Seite lesen
       *[other] versucht: { $count } Seiten lesen
    }
    .attempt-uncounted = versucht: Seiten durchsuchen

page-create =
    .past-count = { $count ->
        [one] eine Seite erstellt
       *[other] { $count } Seiten erstellt
    }
    .progressive-count = { $count ->
        [one] eine Seite wird erstellt
       *[other] { $count } Seiten werden erstellt
    }
    .attempt-count = { $count ->
        [one] versucht: eine Seite erstellen
       *[other] versucht: { $count } Seiten erstellen
    }

page-update =
    .past-count = { $count ->
        [one] eine Seite bearbeitet
       *[other] { $count } Seiten bearbeitet
    }
    .past-uncounted = Seiten bearbeitet
    .progressive-count = { $count ->
        [one] eine Seite wird bearbeitet
       *[other] { $count } Seiten werden bearbeitet
    }
    .progressive-uncounted = Seiten werden bearbeitet
    .attempt-count = { $count ->
        [one] versucht: eine Seite bearbeiten
       *[other] versucht: { $count } Seiten bearbeiten
    }
    .attempt-uncounted = versucht: Seiten bearbeiten

message-read =
    .past-count = Nachrichten gelesen
    .progressive-count = Nachrichten werden gelesen
    .attempt-count = versucht: Nachrichten lesen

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
        [one] versucht: eine Nachricht senden
       *[other] versucht: { $count } Nachrichten senden
    }

email-read =
    .past-count = { $count ->
        [one] eine E-Mail gelesen
       *[other] { $count } E-Mails gelesen
    }
    .past-uncounted = E-Mails durchsucht
    .progressive-count = { $count ->
        [one] eine E-Mail wird gelesen
       *[other] { $count } E-Mails werden gelesen
    }
    .progressive-uncounted = E-Mails werden durchsucht
    .attempt-count = { $count ->
        [one] versucht: eine E-Mail lesen
       *[other] versucht: { $count } E-Mails lesen
    }
    .attempt-uncounted = versucht: E-Mails durchsuchen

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
        [one] versucht: eine E-Mail senden
       *[other] versucht: { $count } E-Mails senden
    }

database =
    .past-count = SQL ausgeführt
    .progressive-count = SQL wird ausgeführt
    .attempt-count = versucht: SQL ausführen

docs-lookup =
    .past-count = in der Dokumentation nachgeschlagen
    .progressive-count = in der Dokumentation wird nachgeschlagen
    .attempt-count = versucht: in der Dokumentation nachschlagen

app-operate =
    .past-count = eine App bedient
    .progressive-count = eine App wird bedient
    .attempt-count = versucht: eine App bedienen
