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

search =
    .past-single = a căutat „{ $name }”
    .past-count = { $count ->
        [one] a căutat un șablon
        [few] a căutat { $count } șabloane
       *[other] a căutat { $count } de șabloane
    }
    .progressive-single = caută „{ $name }”
    .progressive-count = { $count ->
        [one] caută un șablon
        [few] caută { $count } șabloane
       *[other] caută { $count } de șabloane
    }

web-search =
    .past-count = { $count ->
        [one] a căutat pe web
        [few] a căutat pe web de { $count } ori
       *[other] a căutat pe web de { $count } de ori
    }
    .progressive-count = caută pe web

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

browser =
    .past-count = a folosit browserul
    .progressive-count = folosește browserul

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

todo =
    .past-count = a actualizat sarcinile
    .progressive-count = actualizează sarcinile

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

memory =
    .past-count = și-a accesat memoria
    .progressive-count = își accesează memoria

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

shell-test =
    .past-count = a rulat teste
    .progressive-count = rulează teste

shell-build =
    .past-count = a rulat o compilare
    .progressive-count = rulează o compilare

shell-check =
    .past-count = a rulat verificări
    .progressive-count = rulează verificări

shell-format =
    .past-count = a rulat un formatator
    .progressive-count = rulează un formatator

shell-install =
    .past-count = a instalat pachete
    .progressive-count = instalează pachete
    .attempt-count = a încercat să instaleze pachete

shell-git =
    .past-count = a inspectat depozitul
    .progressive-count = inspectează depozitul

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

mcp-resource =
    .past-count = a consultat resurse MCP
    .progressive-count = consultă resurse MCP

plan-enter =
    .past-count = a intrat în modul de planificare
    .progressive-count = intră în modul de planificare
    .attempt-count = a încercat să intre în modul de planificare

plan-exit =
    .past-count = a prezentat un plan
    .progressive-count = prezintă un plan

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
line-more = încă { $count }
line-separator = { ", " }
names-pair = { $first } și { $second }
names-end = { $first } și { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
