### Model-written; not reviewed by a native speaker.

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
    .past-count = a făcut un commit
    .progressive-count = face un commit
    .attempt-count = a încercat să facă un commit

shell-push =
    .past-count = a trimis modificările
    .progressive-count = trimite modificările
    .attempt-count = a încercat să trimită modificările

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
    .past-count = a așteptat o comandă
    .progressive-count = așteaptă o comandă
    .attempt-count = a încercat să aștepte o comandă

agent-wait =
    .past-count = a așteptat un subagent
    .progressive-count = așteaptă un subagent
    .attempt-count = a încercat să aștepte un subagent

agent-start =
    .past-single = a pornit subagentul { $name }
    .past-count = { $count ->
        [one] a pornit un subagent
        [few] a pornit { $count } subagenți
       *[other] a pornit { $count } de subagenți
    }

file-write =
    .past-count = a scris fișiere
    .progressive-count = scrie fișiere
    .attempt-count = a încercat să scrie fișiere

file-move =
    .past-count = a mutat fișiere
    .progressive-count = mută fișiere
    .attempt-count = a încercat să mute fișiere

file-remove =
    .past-count = a șters fișiere
    .progressive-count = șterge fișiere
    .attempt-count = a încercat să șteargă fișiere

shell-branch =
    .past-count = a lucrat cu ramuri
    .progressive-count = lucrează cu ramuri
    .attempt-count = a încercat să lucreze cu ramuri

shell-stash =
    .past-count = a lucrat cu stash-ul
    .progressive-count = lucrează cu stash-ul
    .attempt-count = a încercat să lucreze cu stash-ul

issue-read =
    .past-count = a consultat tichete
    .progressive-count = consultă tichete
    .attempt-count = a încercat să consulte tichete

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
    .past-count = a actualizat tichete
    .progressive-count = actualizează tichete
    .attempt-count = a încercat să actualizeze tichete

pr-read =
    .past-count = a consultat pull requesturi
    .progressive-count = consultă pull requesturi
    .attempt-count = a încercat să consulte pull requesturi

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
    .past-count = a actualizat pull requesturi
    .progressive-count = actualizează pull requesturi
    .attempt-count = a încercat să actualizeze pull requesturi

pr-review =
    .past-count = a revizuit pull requesturi
    .progressive-count = revizuiește pull requesturi
    .attempt-count = a încercat să revizuiască pull requesturi

pr-merge =
    .past-count = { $count ->
        [one] a îmbinat un pull request
        [few] a îmbinat { $count } pull requesturi
       *[other] a îmbinat { $count } de pull requesturi
    }
    .progressive-count = { $count ->
        [one] îmbină un pull request
        [few] îmbină { $count } pull requesturi
       *[other] îmbină { $count } de pull requesturi
    }
    .attempt-count = { $count ->
        [one] a încercat să îmbine un pull request
        [few] a încercat să îmbine { $count } pull requesturi
       *[other] a încercat să îmbine { $count } de pull requesturi
    }

comment =
    .past-count = a comentat
    .progressive-count = comentează
    .attempt-count = a încercat să comenteze

ci-check =
    .past-count = a consultat starea CI
    .progressive-count = consultă starea CI
    .attempt-count = a încercat să consulte starea CI

repo-read =
    .past-count = a inspectat depozitul
    .progressive-count = inspectează depozitul
    .attempt-count = a încercat să inspecteze depozitul

page-read =
    .past-count = a consultat pagini
    .progressive-count = consultă pagini
    .attempt-count = a încercat să consulte pagini

page-update =
    .past-count = a actualizat pagini
    .progressive-count = actualizează pagini
    .attempt-count = a încercat să actualizeze pagini

message-read =
    .past-count = a consultat mesaje
    .progressive-count = consultă mesaje
    .attempt-count = a încercat să consulte mesaje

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
    .past-count = a consultat e-mailuri
    .progressive-count = consultă e-mailuri
    .attempt-count = a încercat să consulte e-mailuri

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
    .past-count = a interogat o bază de date
    .progressive-count = interoghează o bază de date
    .attempt-count = a încercat să interogheze o bază de date

docs-lookup =
    .past-count = a consultat documentația
    .progressive-count = consultă documentația
    .attempt-count = a încercat să consulte documentația

app-operate =
    .past-count = a lucrat cu o aplicație
    .progressive-count = lucrează cu o aplicație
    .attempt-count = a încercat să lucreze cu o aplicație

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
