### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] a rulat o comandă
        [few] a rulat { $count } comenzi
       *[other] a rulat { $count } de comenzi
    }
    .progressive-count = { $count ->
        [one] rulează o comandă
        [few] rulează { $count } comenzi
       *[other] rulează { $count } de comenzi
    }
    .attempt-count = { $count ->
        [one] a încercat să ruleze o comandă
        [few] a încercat să ruleze { $count } comenzi
       *[other] a încercat să ruleze { $count } de comenzi
    }

create =
    .past-single = a creat { $name }
    .past-count = { $count ->
        [one] a creat un fișier
        [few] a creat { $count } fișiere
       *[other] a creat { $count } de fișiere
    }
    .past-list = a creat { $name }
    .progressive-single = creează { $name }
    .progressive-count = { $count ->
        [one] creează un fișier
        [few] creează { $count } fișiere
       *[other] creează { $count } de fișiere
    }
    .progressive-list = creează { $name }
    .attempt-single = a încercat să creeze { $name }
    .attempt-count = { $count ->
        [one] a încercat să creeze un fișier
        [few] a încercat să creeze { $count } fișiere
       *[other] a încercat să creeze { $count } de fișiere
    }
    .attempt-list = a încercat să creeze { $name }

edit =
    .past-single = a editat { $name }
    .past-count = { $count ->
        [one] a editat un fișier
        [few] a editat { $count } fișiere
       *[other] a editat { $count } de fișiere
    }
    .past-list = a editat { $name }
    .progressive-single = editează { $name }
    .progressive-count = { $count ->
        [one] editează un fișier
        [few] editează { $count } fișiere
       *[other] editează { $count } de fișiere
    }
    .progressive-list = editează { $name }
    .attempt-single = a încercat să editeze { $name }
    .attempt-count = { $count ->
        [one] a încercat să editeze un fișier
        [few] a încercat să editeze { $count } fișiere
       *[other] a încercat să editeze { $count } de fișiere
    }
    .attempt-list = a încercat să editeze { $name }

delete =
    .past-single = a șters { $name }
    .past-count = { $count ->
        [one] a șters un fișier
        [few] a șters { $count } fișiere
       *[other] a șters { $count } de fișiere
    }
    .past-list = a șters { $name }
    .progressive-single = șterge { $name }
    .progressive-count = { $count ->
        [one] șterge un fișier
        [few] șterge { $count } fișiere
       *[other] șterge { $count } de fișiere
    }
    .progressive-list = șterge { $name }
    .attempt-single = a încercat să șteargă { $name }
    .attempt-count = { $count ->
        [one] a încercat să șteargă un fișier
        [few] a încercat să șteargă { $count } fișiere
       *[other] a încercat să șteargă { $count } de fișiere
    }
    .attempt-list = a încercat să șteargă { $name }

file-move =
    .past-single = a mutat { $name }
    .past-count = { $count ->
        [one] a mutat un fișier
        [few] a mutat { $count } fișiere
       *[other] a mutat { $count } de fișiere
    }
    .past-list = a mutat { $name }
    .past-uncounted = a mutat fișiere
    .progressive-single = mută { $name }
    .progressive-count = { $count ->
        [one] mută un fișier
        [few] mută { $count } fișiere
       *[other] mută { $count } de fișiere
    }
    .progressive-list = mută { $name }
    .progressive-uncounted = mută fișiere
    .attempt-single = a încercat să mute { $name }
    .attempt-count = { $count ->
        [one] a încercat să mute un fișier
        [few] a încercat să mute { $count } fișiere
       *[other] a încercat să mute { $count } de fișiere
    }
    .attempt-list = a încercat să mute { $name }
    .attempt-uncounted = a încercat să mute fișiere

read =
    .past-single = a citit { $name }
    .past-count = { $count ->
        [one] a citit un fișier
        [few] a citit { $count } fișiere
       *[other] a citit { $count } de fișiere
    }
    .past-list = a citit { $name }
    .progressive-single = citește { $name }
    .progressive-count = { $count ->
        [one] citește un fișier
        [few] citește { $count } fișiere
       *[other] citește { $count } de fișiere
    }
    .progressive-list = citește { $name }
    .attempt-single = a încercat să citească { $name }
    .attempt-count = { $count ->
        [one] a încercat să citească un fișier
        [few] a încercat să citească { $count } fișiere
       *[other] a încercat să citească { $count } de fișiere
    }
    .attempt-list = a încercat să citească { $name }

list =
    .past-count = { $count ->
        [one] a listat un dosar
        [few] a listat { $count } dosare
       *[other] a listat { $count } de dosare
    }
    .progressive-count = { $count ->
        [one] listează un dosar
        [few] listează { $count } dosare
       *[other] listează { $count } de dosare
    }
    .attempt-count = { $count ->
        [one] a încercat să listeze un dosar
        [few] a încercat să listeze { $count } dosare
       *[other] a încercat să listeze { $count } de dosare
    }

search =
    .past-single = a căutat „{ $name }”
    .past-count = { $count ->
        [one] a făcut o căutare
        [few] a făcut { $count } căutări
       *[other] a făcut { $count } de căutări
    }
    .progressive-single = caută „{ $name }”
    .progressive-count = { $count ->
        [one] face o căutare
        [few] face { $count } căutări
       *[other] face { $count } de căutări
    }
    .attempt-single = a încercat să caute „{ $name }”
    .attempt-count = { $count ->
        [one] a încercat să facă o căutare
        [few] a încercat să facă { $count } căutări
       *[other] a încercat să facă { $count } de căutări
    }

web-search =
    .past-count = { $count ->
        [one] a căutat pe web
        [few] a căutat pe web de { $count } ori
       *[other] a căutat pe web de { $count } de ori
    }
    .progressive-count = caută pe web
    .attempt-count = { $count ->
        [one] a încercat să caute pe web
        [few] a încercat să caute pe web de { $count } ori
       *[other] a încercat să caute pe web de { $count } de ori
    }

fetch =
    .past-single = a preluat { $name }
    .past-count = { $count ->
        [one] a preluat o pagină
        [few] a preluat { $count } pagini
       *[other] a preluat { $count } de pagini
    }
    .progressive-single = preia { $name }
    .progressive-count = { $count ->
        [one] preia o pagină
        [few] preia { $count } pagini
       *[other] preia { $count } de pagini
    }
    .attempt-single = a încercat să preia { $name }
    .attempt-count = { $count ->
        [one] a încercat să preia o pagină
        [few] a încercat să preia { $count } pagini
       *[other] a încercat să preia { $count } de pagini
    }

browser =
    .past-count = a folosit browserul
    .progressive-count = folosește browserul
    .attempt-count = a încercat să folosească browserul

agent =
    .past-single = a rulat subagentul { $name }
    .past-count = { $count ->
        [one] a rulat un subagent
        [few] a rulat { $count } subagenți
       *[other] a rulat { $count } de subagenți
    }
    .progressive-single = rulează subagentul { $name }
    .progressive-count = { $count ->
        [one] rulează un subagent
        [few] rulează { $count } subagenți
       *[other] rulează { $count } de subagenți
    }
    .attempt-single = a încercat să ruleze subagentul { $name }
    .attempt-count = { $count ->
        [one] a încercat să ruleze un subagent
        [few] a încercat să ruleze { $count } subagenți
       *[other] a încercat să ruleze { $count } de subagenți
    }

image-generate =
    .past-count = { $count ->
        [one] a generat o imagine
        [few] a generat { $count } imagini
       *[other] a generat { $count } de imagini
    }
    .progressive-count = { $count ->
        [one] generează o imagine
        [few] generează { $count } imagini
       *[other] generează { $count } de imagini
    }
    .attempt-count = { $count ->
        [one] a încercat să genereze o imagine
        [few] a încercat să genereze { $count } imagini
       *[other] a încercat să genereze { $count } de imagini
    }

image-analyze =
    .past-count = { $count ->
        [one] a analizat o imagine
        [few] a analizat { $count } imagini
       *[other] a analizat { $count } de imagini
    }
    .progressive-count = { $count ->
        [one] analizează o imagine
        [few] analizează { $count } imagini
       *[other] analizează { $count } de imagini
    }
    .attempt-count = { $count ->
        [one] a încercat să analizeze o imagine
        [few] a încercat să analizeze { $count } imagini
       *[other] a încercat să analizeze { $count } de imagini
    }

todo =
    .past-count = a actualizat sarcinile
    .progressive-count = actualizează sarcinile
    .attempt-count = a încercat să actualizeze sarcinile

ask =
    .past-count = { $count ->
        [one] a pus o întrebare
        [few] a pus { $count } întrebări
       *[other] a pus { $count } de întrebări
    }
    .progressive-count = { $count ->
        [one] pune o întrebare
        [few] pune { $count } întrebări
       *[other] pune { $count } de întrebări
    }
    .attempt-count = { $count ->
        [one] a încercat să pună o întrebare
        [few] a încercat să pună { $count } întrebări
       *[other] a încercat să pună { $count } de întrebări
    }

memory =
    .past-count = și-a accesat memoria
    .progressive-count = își accesează memoria
    .attempt-count = a încercat să-și acceseze memoria

memory-delete =
    .past-count = a șters notițe din memorie
    .progressive-count = șterge notițe din memorie
    .attempt-count = a încercat să șteargă notițe din memorie

program =
    .past-single = a rulat programul { $name }
    .past-count = { $count ->
        [one] a rulat un program
        [few] a rulat { $count } programe
       *[other] a rulat { $count } de programe
    }
    .progressive-single = rulează programul { $name }
    .progressive-count = { $count ->
        [one] rulează un program
        [few] rulează { $count } programe
       *[other] rulează { $count } de programe
    }
    .attempt-single = a încercat să ruleze programul { $name }
    .attempt-count = { $count ->
        [one] a încercat să ruleze un program
        [few] a încercat să ruleze { $count } programe
       *[other] a încercat să ruleze { $count } de programe
    }

skill =
    .past-single = a folosit abilitatea { $name }
    .past-count = { $count ->
        [one] a folosit o abilitate
        [few] a folosit { $count } abilități
       *[other] a folosit { $count } de abilități
    }
    .progressive-single = folosește abilitatea { $name }
    .progressive-count = { $count ->
        [one] folosește o abilitate
        [few] folosește { $count } abilități
       *[other] folosește { $count } de abilități
    }
    .attempt-single = a încercat să folosească abilitatea { $name }
    .attempt-count = { $count ->
        [one] a încercat să folosească o abilitate
        [few] a încercat să folosească { $count } abilități
       *[other] a încercat să folosească { $count } de abilități
    }

other =
    .past-single = a folosit { $name }
    .past-count = { $count ->
        [one] a folosit un instrument
        [few] a folosit { $count } instrumente
       *[other] a folosit { $count } de instrumente
    }
    .progressive-single = folosește { $name }
    .progressive-count = { $count ->
        [one] folosește un instrument
        [few] folosește { $count } instrumente
       *[other] folosește { $count } de instrumente
    }
    .past-repeated = { $count ->
        [one] a folosit { $name } o dată
        [few] a folosit { $name } de { $count } ori
       *[other] a folosit { $name } de { $count } de ori
    }
    .past-pair = a folosit { $first } și { $second }
    .attempt-single = a încercat să folosească { $name }
    .attempt-count = { $count ->
        [one] a încercat să folosească un instrument
        [few] a încercat să folosească { $count } instrumente
       *[other] a încercat să folosească { $count } de instrumente
    }

tool-search =
    .past-count = a căutat instrumente
    .progressive-count = caută instrumente
    .attempt-count = a încercat să caute instrumente

mcp-resource =
    .past-count = a consultat resurse MCP
    .progressive-count = consultă resurse MCP
    .attempt-count = a încercat să consulte resurse MCP

plan-enter =
    .past-count = a intrat în modul de planificare
    .progressive-count = intră în modul de planificare
    .attempt-count = a încercat să intre în modul de planificare

plan-exit =
    .past-count = a prezentat un plan
    .progressive-count = prezintă un plan
    .attempt-count = a încercat să prezinte un plan

todo-read =
    .past-count = a verificat sarcinile
    .progressive-count = verifică sarcinile
    .attempt-count = a încercat să verifice sarcinile

command-wait =
    .past-count = a așteptat terminarea unei comenzi
    .progressive-count = așteaptă terminarea unei comenzi
    .attempt-count = a încercat să verifice rularea unei comenzi

agent-wait =
    .past-count = a așteptat ca un subagent să termine
    .progressive-count = așteaptă ca un subagent să termine
    .attempt-count = a încercat să verifice starea unui subagent

agent-start =
    .past-single = a pornit subagentul { $name }
    .past-count = { $count ->
        [one] a pornit un subagent
        [few] a pornit { $count } subagenți
       *[other] a pornit { $count } de subagenți
    }

language-name = Română

line-thought = s-a gândit
line-thinking = se gândește
line-empty = execuție
line-failed = { $count ->
    [one] { $count } eroare
    [few] { $count } erori
   *[other] { $count } de erori
}
line-cancelled = { $count ->
    [one] { $count } anulare
    [few] { $count } anulări
   *[other] { $count } de anulări
}
# (invariant)
line-waiting = { $count } în așteptarea aprobării
line-waiting-alone = așteaptă aprobarea
# (invariant)
line-allowed = { $count } cu permisiune
line-allowed-alone = permis, neînceput
# (invariant)
line-more = încă { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } și { $second }
names-end = { $first } și { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## The precise style

shell-test =
    .past-count = a rulat teste
    .progressive-count = rulează teste
    .attempt-count = a încercat să ruleze teste

shell-build =
    .past-count = a rulat o compilare
    .progressive-count = rulează o compilare
    .attempt-count = a încercat să ruleze o compilare

shell-check =
    .past-count = a rulat verificări
    .progressive-count = rulează verificări
    .attempt-count = a încercat să ruleze verificări

shell-format =
    .past-count = a rulat un formatator
    .progressive-count = rulează un formatator
    .attempt-count = a încercat să ruleze un formatator

shell-install =
    .past-count = a instalat pachete
    .progressive-count = instalează pachete
    .attempt-count = a încercat să instaleze pachete

shell-git =
    .past-count = a inspectat depozitul
    .progressive-count = inspectează depozitul
    .attempt-count = a încercat să inspecteze depozitul

shell-commit =
    .past-count = a făcut commit cu modificările
    .progressive-count = face commit cu modificările
    .attempt-count = a încercat să facă commit cu modificările

shell-push =
    .past-count = a făcut push cu modificările
    .progressive-count = face push cu modificările
    .attempt-count = a încercat să facă push cu modificările

shell-force-push =
    .past-count = a făcut push forțat cu modificările
    .progressive-count = face push forțat cu modificările
    .attempt-count = a încercat să facă push forțat cu modificările

file-write =
    .past-single = a scris în { $name }
    .past-count = { $count ->
        [one] a scris într-un fișier
        [few] a scris în { $count } fișiere
       *[other] a scris în { $count } de fișiere
    }
    .past-list = a scris în { $name }
    .past-uncounted = a scris în fișiere
    .progressive-single = scrie în { $name }
    .progressive-count = { $count ->
        [one] scrie într-un fișier
        [few] scrie în { $count } fișiere
       *[other] scrie în { $count } de fișiere
    }
    .progressive-list = scrie în { $name }
    .progressive-uncounted = scrie în fișiere
    .attempt-single = a încercat să scrie în { $name }
    .attempt-count = { $count ->
        [one] a încercat să scrie într-un fișier
        [few] a încercat să scrie în { $count } fișiere
       *[other] a încercat să scrie în { $count } de fișiere
    }
    .attempt-list = a încercat să scrie în { $name }
    .attempt-uncounted = a încercat să scrie în fișiere

file-remove =
    .past-single = a eliminat { $name }
    .past-count = { $count ->
        [one] a eliminat un fișier
        [few] a eliminat { $count } fișiere
       *[other] a eliminat { $count } de fișiere
    }
    .past-list = a eliminat { $name }
    .past-uncounted = a eliminat fișiere
    .progressive-single = elimină { $name }
    .progressive-count = { $count ->
        [one] elimină un fișier
        [few] elimină { $count } fișiere
       *[other] elimină { $count } de fișiere
    }
    .progressive-list = elimină { $name }
    .progressive-uncounted = elimină fișiere
    .attempt-single = a încercat să elimine { $name }
    .attempt-count = { $count ->
        [one] a încercat să elimine un fișier
        [few] a încercat să elimine { $count } fișiere
       *[other] a încercat să elimine { $count } de fișiere
    }
    .attempt-list = a încercat să elimine { $name }
    .attempt-uncounted = a încercat să elimine fișiere

shell-branch =
    .past-single = a rulat { $name }
    .past-count = { $count ->
        [one] a rulat o comandă pentru ramuri
        [few] a rulat { $count } comenzi pentru ramuri
       *[other] a rulat { $count } de comenzi pentru ramuri
    }
    .progressive-single = rulează { $name }
    .progressive-count = { $count ->
        [one] rulează o comandă pentru ramuri
        [few] rulează { $count } comenzi pentru ramuri
       *[other] rulează { $count } de comenzi pentru ramuri
    }
    .attempt-single = a încercat să ruleze { $name }
    .attempt-count = { $count ->
        [one] a încercat să ruleze o comandă pentru ramuri
        [few] a încercat să ruleze { $count } comenzi pentru ramuri
       *[other] a încercat să ruleze { $count } de comenzi pentru ramuri
    }

shell-branch-delete =
    .past-single = a șters ramura { $name }
    .past-count = { $count ->
        [one] a șters o ramură
        [few] a șters { $count } ramuri
       *[other] a șters { $count } de ramuri
    }
    .past-uncounted = a șters ramuri
    .progressive-single = șterge ramura { $name }
    .progressive-count = { $count ->
        [one] șterge o ramură
        [few] șterge { $count } ramuri
       *[other] șterge { $count } de ramuri
    }
    .progressive-uncounted = șterge ramuri
    .attempt-single = a încercat să șteargă ramura { $name }
    .attempt-count = { $count ->
        [one] a încercat să șteargă o ramură
        [few] a încercat să șteargă { $count } ramuri
       *[other] a încercat să șteargă { $count } de ramuri
    }
    .attempt-uncounted = a încercat să șteargă ramuri

shell-stash =
    .past-count = a rulat git stash
    .progressive-count = rulează git stash
    .attempt-count = a încercat să ruleze git stash

shell-stash-drop =
    .past-count = a șters modificări din stash
    .progressive-count = șterge modificări din stash
    .attempt-count = a încercat să șteargă modificări din stash

## The workplace words

issue-read =
    .past-single = a citit tichetul { $name }
    .past-count = { $count ->
        [one] a citit un tichet
        [few] a citit { $count } tichete
       *[other] a citit { $count } de tichete
    }
    .past-uncounted = a consultat tichete
    .progressive-single = citește tichetul { $name }
    .progressive-count = { $count ->
        [one] citește un tichet
        [few] citește { $count } tichete
       *[other] citește { $count } de tichete
    }
    .progressive-uncounted = consultă tichete
    .attempt-single = a încercat să citească tichetul { $name }
    .attempt-count = { $count ->
        [one] a încercat să citească un tichet
        [few] a încercat să citească { $count } tichete
       *[other] a încercat să citească { $count } de tichete
    }
    .attempt-uncounted = a încercat să consulte tichete

issue-open =
    .past-count = { $count ->
        [one] a deschis un tichet
        [few] a deschis { $count } tichete
       *[other] a deschis { $count } de tichete
    }
    .progressive-count = { $count ->
        [one] deschide un tichet
        [few] deschide { $count } tichete
       *[other] deschide { $count } de tichete
    }
    .attempt-count = { $count ->
        [one] a încercat să deschidă un tichet
        [few] a încercat să deschidă { $count } tichete
       *[other] a încercat să deschidă { $count } de tichete
    }

issue-update =
    .past-single = a actualizat tichetul { $name }
    .past-count = { $count ->
        [one] a actualizat un tichet
        [few] a actualizat { $count } tichete
       *[other] a actualizat { $count } de tichete
    }
    .past-uncounted = a actualizat tichete
    .progressive-single = actualizează tichetul { $name }
    .progressive-count = { $count ->
        [one] actualizează un tichet
        [few] actualizează { $count } tichete
       *[other] actualizează { $count } de tichete
    }
    .progressive-uncounted = actualizează tichete
    .attempt-single = a încercat să actualizeze tichetul { $name }
    .attempt-count = { $count ->
        [one] a încercat să actualizeze un tichet
        [few] a încercat să actualizeze { $count } tichete
       *[other] a încercat să actualizeze { $count } de tichete
    }
    .attempt-uncounted = a încercat să actualizeze tichete

issue-close =
    .past-single = a închis tichetul { $name }
    .past-count = { $count ->
        [one] a închis un tichet
        [few] a închis { $count } tichete
       *[other] a închis { $count } de tichete
    }
    .past-uncounted = a închis tichete
    .progressive-single = închide tichetul { $name }
    .progressive-count = { $count ->
        [one] închide un tichet
        [few] închide { $count } tichete
       *[other] închide { $count } de tichete
    }
    .progressive-uncounted = închide tichete
    .attempt-single = a încercat să închidă tichetul { $name }
    .attempt-count = { $count ->
        [one] a încercat să închidă un tichet
        [few] a încercat să închidă { $count } tichete
       *[other] a încercat să închidă { $count } de tichete
    }
    .attempt-uncounted = a încercat să închidă tichete

pr-read =
    .past-single = a citit pull requestul { $name }
    .past-count = { $count ->
        [one] a citit un pull request
        [few] a citit { $count } pull requesturi
       *[other] a citit { $count } de pull requesturi
    }
    .past-uncounted = a consultat pull requesturi
    .progressive-single = citește pull requestul { $name }
    .progressive-count = { $count ->
        [one] citește un pull request
        [few] citește { $count } pull requesturi
       *[other] citește { $count } de pull requesturi
    }
    .progressive-uncounted = consultă pull requesturi
    .attempt-single = a încercat să citească pull requestul { $name }
    .attempt-count = { $count ->
        [one] a încercat să citească un pull request
        [few] a încercat să citească { $count } pull requesturi
       *[other] a încercat să citească { $count } de pull requesturi
    }
    .attempt-uncounted = a încercat să consulte pull requesturi

pr-open =
    .past-count = { $count ->
        [one] a deschis un pull request
        [few] a deschis { $count } pull requesturi
       *[other] a deschis { $count } de pull requesturi
    }
    .progressive-count = { $count ->
        [one] deschide un pull request
        [few] deschide { $count } pull requesturi
       *[other] deschide { $count } de pull requesturi
    }
    .attempt-count = { $count ->
        [one] a încercat să deschidă un pull request
        [few] a încercat să deschidă { $count } pull requesturi
       *[other] a încercat să deschidă { $count } de pull requesturi
    }

pr-update =
    .past-single = a actualizat pull requestul { $name }
    .past-count = { $count ->
        [one] a actualizat un pull request
        [few] a actualizat { $count } pull requesturi
       *[other] a actualizat { $count } de pull requesturi
    }
    .past-uncounted = a actualizat pull requesturi
    .progressive-single = actualizează pull requestul { $name }
    .progressive-count = { $count ->
        [one] actualizează un pull request
        [few] actualizează { $count } pull requesturi
       *[other] actualizează { $count } de pull requesturi
    }
    .progressive-uncounted = actualizează pull requesturi
    .attempt-single = a încercat să actualizeze pull requestul { $name }
    .attempt-count = { $count ->
        [one] a încercat să actualizeze un pull request
        [few] a încercat să actualizeze { $count } pull requesturi
       *[other] a încercat să actualizeze { $count } de pull requesturi
    }
    .attempt-uncounted = a încercat să actualizeze pull requesturi

pr-close =
    .past-single = a închis pull requestul { $name }
    .past-count = { $count ->
        [one] a închis un pull request
        [few] a închis { $count } pull requesturi
       *[other] a închis { $count } de pull requesturi
    }
    .past-uncounted = a închis pull requesturi
    .progressive-single = închide pull requestul { $name }
    .progressive-count = { $count ->
        [one] închide un pull request
        [few] închide { $count } pull requesturi
       *[other] închide { $count } de pull requesturi
    }
    .progressive-uncounted = închide pull requesturi
    .attempt-single = a încercat să închidă pull requestul { $name }
    .attempt-count = { $count ->
        [one] a încercat să închidă un pull request
        [few] a încercat să închidă { $count } pull requesturi
       *[other] a încercat să închidă { $count } de pull requesturi
    }
    .attempt-uncounted = a încercat să închidă pull requesturi

pr-review =
    .past-single = a revizuit pull requestul { $name }
    .past-count = { $count ->
        [one] a revizuit un pull request
        [few] a revizuit { $count } pull requesturi
       *[other] a revizuit { $count } de pull requesturi
    }
    .past-uncounted = a revizuit pull requesturi
    .progressive-single = revizuiește pull requestul { $name }
    .progressive-count = { $count ->
        [one] revizuiește un pull request
        [few] revizuiește { $count } pull requesturi
       *[other] revizuiește { $count } de pull requesturi
    }
    .progressive-uncounted = revizuiește pull requesturi
    .attempt-single = a încercat să revizuiască pull requestul { $name }
    .attempt-count = { $count ->
        [one] a încercat să revizuiască un pull request
        [few] a încercat să revizuiască { $count } pull requesturi
       *[other] a încercat să revizuiască { $count } de pull requesturi
    }
    .attempt-uncounted = a încercat să revizuiască pull requesturi

pr-merge =
    .past-single = a îmbinat pull requestul { $name }
    .past-count = { $count ->
        [one] a îmbinat un pull request
        [few] a îmbinat { $count } pull requesturi
       *[other] a îmbinat { $count } de pull requesturi
    }
    .progressive-single = îmbină pull requestul { $name }
    .progressive-count = { $count ->
        [one] îmbină un pull request
        [few] îmbină { $count } pull requesturi
       *[other] îmbină { $count } de pull requesturi
    }
    .attempt-single = a încercat să îmbine pull requestul { $name }
    .attempt-count = { $count ->
        [one] a încercat să îmbine un pull request
        [few] a încercat să îmbine { $count } pull requesturi
       *[other] a încercat să îmbine { $count } de pull requesturi
    }

comment =
    .past-count = { $count ->
        [one] a adăugat un comentariu
        [few] a adăugat { $count } comentarii
       *[other] a adăugat { $count } de comentarii
    }
    .progressive-count = { $count ->
        [one] adaugă un comentariu
        [few] adaugă { $count } comentarii
       *[other] adaugă { $count } de comentarii
    }
    .attempt-count = { $count ->
        [one] a încercat să adauge un comentariu
        [few] a încercat să adauge { $count } comentarii
       *[other] a încercat să adauge { $count } de comentarii
    }

ci-check =
    .past-count = a consultat starea CI
    .progressive-count = consultă starea CI
    .attempt-count = a încercat să consulte starea CI

repo-read =
    .past-count = a consultat depozitul la distanță
    .progressive-count = consultă depozitul la distanță
    .attempt-count = a încercat să consulte depozitul la distanță

page-read =
    .past-count = { $count ->
        [one] a citit o pagină
        [few] a citit { $count } pagini
       *[other] a citit { $count } de pagini
    }
    .past-uncounted = a consultat pagini
    .progressive-count = { $count ->
        [one] citește o pagină
        [few] citește { $count } pagini
       *[other] citește { $count } de pagini
    }
    .progressive-uncounted = consultă pagini
    .attempt-count = { $count ->
        [one] a încercat să citească o pagină
        [few] a încercat să citească { $count } pagini
       *[other] a încercat să citească { $count } de pagini
    }
    .attempt-uncounted = a încercat să consulte pagini

page-create =
    .past-count = { $count ->
        [one] a creat o pagină
        [few] a creat { $count } pagini
       *[other] a creat { $count } de pagini
    }
    .progressive-count = { $count ->
        [one] creează o pagină
        [few] creează { $count } pagini
       *[other] creează { $count } de pagini
    }
    .attempt-count = { $count ->
        [one] a încercat să creeze o pagină
        [few] a încercat să creeze { $count } pagini
       *[other] a încercat să creeze { $count } de pagini
    }

page-update =
    .past-count = { $count ->
        [one] a editat o pagină
        [few] a editat { $count } pagini
       *[other] a editat { $count } de pagini
    }
    .past-uncounted = a editat pagini
    .progressive-count = { $count ->
        [one] editează o pagină
        [few] editează { $count } pagini
       *[other] editează { $count } de pagini
    }
    .progressive-uncounted = editează pagini
    .attempt-count = { $count ->
        [one] a încercat să editeze o pagină
        [few] a încercat să editeze { $count } pagini
       *[other] a încercat să editeze { $count } de pagini
    }
    .attempt-uncounted = a încercat să editeze pagini

message-read =
    .past-count = a citit mesaje
    .progressive-count = citește mesaje
    .attempt-count = a încercat să citească mesaje

message-send =
    .past-count = { $count ->
        [one] a trimis un mesaj
        [few] a trimis { $count } mesaje
       *[other] a trimis { $count } de mesaje
    }
    .progressive-count = { $count ->
        [one] trimite un mesaj
        [few] trimite { $count } mesaje
       *[other] trimite { $count } de mesaje
    }
    .attempt-count = { $count ->
        [one] a încercat să trimită un mesaj
        [few] a încercat să trimită { $count } mesaje
       *[other] a încercat să trimită { $count } de mesaje
    }

email-read =
    .past-count = { $count ->
        [one] a citit un e-mail
        [few] a citit { $count } e-mailuri
       *[other] a citit { $count } de e-mailuri
    }
    .past-uncounted = a consultat e-mailuri
    .progressive-count = { $count ->
        [one] citește un e-mail
        [few] citește { $count } e-mailuri
       *[other] citește { $count } de e-mailuri
    }
    .progressive-uncounted = consultă e-mailuri
    .attempt-count = { $count ->
        [one] a încercat să citească un e-mail
        [few] a încercat să citească { $count } e-mailuri
       *[other] a încercat să citească { $count } de e-mailuri
    }
    .attempt-uncounted = a încercat să consulte e-mailuri

email-send =
    .past-count = { $count ->
        [one] a trimis un e-mail
        [few] a trimis { $count } e-mailuri
       *[other] a trimis { $count } de e-mailuri
    }
    .progressive-count = { $count ->
        [one] trimite un e-mail
        [few] trimite { $count } e-mailuri
       *[other] trimite { $count } de e-mailuri
    }
    .attempt-count = { $count ->
        [one] a încercat să trimită un e-mail
        [few] a încercat să trimită { $count } e-mailuri
       *[other] a încercat să trimită { $count } de e-mailuri
    }

database =
    .past-count = a rulat cod SQL
    .progressive-count = rulează cod SQL
    .attempt-count = a încercat să ruleze cod SQL

docs-lookup =
    .past-count = a consultat documentația
    .progressive-count = consultă documentația
    .attempt-count = a încercat să consulte documentația

app-operate =
    .past-count = a interacționat cu o aplicație
    .progressive-count = interacționează cu o aplicație
    .attempt-count = a încercat să interacționeze cu o aplicație
