### Model-written; not reviewed by a native speaker.

## Calls

call-running = Εκτελείται…
call-running-for = Εκτελείται… ({ $time })
call-background = Εκτελείται στο παρασκήνιο…
call-cancelled = Ακυρώθηκε
call-failed = Απέτυχε
call-exit-code = Κωδικός εξόδου { $code }
call-no-output = (Καμία έξοδος)
call-read-lines = { $count ->
    [one] Διάβασε { $count } γραμμή
   *[other] Διάβασε { $count } γραμμές
}
call-more-lines = { $count ->
    [one] … +{ $count } γραμμή
   *[other] … +{ $count } γραμμές
}
call-cut = { $count ->
    [one] … { $count } ακόμη γραμμή δεν εμφανίζεται
   *[other] … { $count } ακόμη γραμμές δεν εμφανίζονται
}
title-fetch = Ανάκτηση
title-web-search = Αναζήτηση στον ιστό
title-quoted = «{ $text }»
title-folder = στο { $path }
notice-retry = Νέα προσπάθεια
notice-compaction = Η συνομιλία συμπτύχθηκε
notice-rewind = Η συνομιλία επέστρεψε σε προηγούμενο σημείο

## File changes

file-created = Δημιουργήθηκε το { $path }
file-updated = Ενημερώθηκε το { $path }
file-deleted = Διαγράφηκε το { $path }
file-to-create = Δημιουργία { $path }
file-to-edit = Επεξεργασία { $path }
file-to-write = Δημιουργία ή αντικατάσταση { $path }
file-to-move = Μετακίνηση { $from } σε { $path }
file-to-delete = Διαγραφή { $path }
file-binary = Το δυαδικό περιεχόμενο δεν εμφανίζεται
file-unavailable = Δεν καταγράφηκαν διαφορές

## Hints

hint-more = (Ctrl+O για ανάπτυξη)
hint-expand = (κλικ για ανάπτυξη)
hint-collapse = (κλικ για σύμπτυξη)
hint-review = Κάντε κλικ σε ένα αρχείο για έλεγχο
hint-diffs = Το Ctrl+O δείχνει τις διαφορές

## Results

result-image = (Εικόνα)
result-audio = (Ήχος)
result-binary = (Δυαδικό περιεχόμενο)
result-empty-directory = (Κενός κατάλογος)
git-untracked = Χωρίς παρακολούθηση
git-modified = Τροποποιήθηκε
git-added = Προστέθηκε
git-deleted = Διαγράφηκε
git-renamed = Μετονομάστηκε
git-conflicted = Σε διένεξη
git-clean = (Καμία αλλαγή)
message-to = Προς { $name }
message-delivered = Παραδόθηκε
message-undelivered = Δεν παραδόθηκε

## Merged read-only calls

run-patterns-past = { $count ->
    [one] αναζήτησε { $count } μοτίβο
   *[other] αναζήτησε { $count } μοτίβα
}
run-patterns-progressive = { $count ->
    [one] αναζητά { $count } μοτίβο
   *[other] αναζητά { $count } μοτίβα
}
run-files-past = { $count ->
    [one] διάβασε { $count } αρχείο
   *[other] διάβασε { $count } αρχεία
}
run-files-progressive = { $count ->
    [one] διαβάζει { $count } αρχείο
   *[other] διαβάζει { $count } αρχεία
}
run-directories-past = { $count ->
    [one] εξέτασε { $count } κατάλογο
   *[other] εξέτασε { $count } καταλόγους
}
run-directories-progressive = { $count ->
    [one] εξετάζει { $count } κατάλογο
   *[other] εξετάζει { $count } καταλόγους
}
run-commands-past = { $count ->
    [one] εκτέλεσε { $count } εντολή κελύφους
   *[other] εκτέλεσε { $count } εντολές κελύφους
}
run-commands-progressive = { $count ->
    [one] εκτελεί { $count } εντολή κελύφους
   *[other] εκτελεί { $count } εντολές κελύφους
}
thought-for = σκέφτηκε για { $time }
thinking-for = σκέφτεται εδώ και { $time }

## Time

duration-tenths = { $seconds },{ $tenths } δευτ.
clock = { $hour12 }:{ $minute } { $period }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Άλλαξε { $count } αρχείο
   *[other] Άλλαξε { $count } αρχεία
}
turn-took = Εργάστηκε για { $time }
turn-done-at = τέλος: { $time }
turn-failed = Απέτυχε
turn-interrupted = Διακόπηκε · { $name }: τι να κάνει αντί γι’ αυτό;
turn-agent = Πράκτορας

## Words in place of glyphs

plain-prompt = Εσείς:
plain-reply = Πράκτορας:
plain-thinking = Σκέψη:
plain-call = Κλήση
plain-result = Αποτέλεσμα:
plain-notice = Ειδοποίηση:
plain-task-pending = Εκκρεμεί:
plain-task-active = Σε εξέλιξη:
plain-task-done = Έγινε:

## The viewer

footer-transcript = alt+m σύμπτυξη · r έλεγχος · q έξοδος
footer-tools = ctrl+o ανάπτυξη κλήσεων
footer-help = ? συντομεύσεις
footer-detail = Αναλυτική καταγραφή · ctrl+o εναλλαγή · ↑↓ κύλιση · v άνοιγμα σε επεξεργαστή κειμένου · ? συντομεύσεις
footer-review = Έλεγχος αλλαγών · ↑↓ αρχείο · j k κύλιση · esc επιστροφή
footer-copied = Αντιγράφηκε
footer-not-found = Δεν βρέθηκε: { $text }
keys-row = κύλιση κατά μία γραμμή
keys-half-page = κύλιση κατά μισή σελίδα
keys-page = επόμενη και προηγούμενη σελίδα
keys-ends = αρχή και τέλος
keys-prompt = προηγούμενο και επόμενο αίτημα
keys-search = αναζήτηση, επόμενο και προηγούμενο αποτέλεσμα
keys-call = επόμενη και προηγούμενη κλήση
keys-expand = ανάπτυξη ή σύμπτυξη της κλήσης
keys-failure = επόμενη αποτυχία
keys-print = κλείσιμο και εκτύπωση στο τερματικό
keys-edit = άνοιγμα σε επεξεργαστή κειμένου
keys-help = εμφάνιση ή απόκρυψη αυτών των πλήκτρων
keys-close = κλείσιμο
review-next-edit = Επόμενη αλλαγή
review-nothing = Δεν άλλαξε κανένα αρχείο
footer-sessions = ↑↓ επιλογή · Enter άνοιγμα · / αναζήτηση · q έξοδος
footer-sessions-search = Esc απαλοιφή

## Questions

question-other = Γράψτε κάτι άλλο
question-keys = ↑↓ επιλογή · Enter επιβεβαίωση · Esc άρνηση
question-keys-multiple = Διάστημα σήμανση · Enter επιβεβαίωση · Esc άρνηση
question-ask = Γράψτε έναν αριθμό ή τη δική σας απάντηση:
question-ask-multiple = Γράψτε αριθμούς χωρισμένους με κόμμα ή τη δική σας απάντηση:
question-invalid = Δεν υπάρχει επιλογή { $text }.
approval-question = Να επιτραπεί;
approval-reason = Άρνηση με αιτιολόγηση
approval-allow = Αποδοχή
approval-refuse = Άρνηση
approval-answer = Απάντηση

export-shortened = Ορισμένες λεπτομέρειες παραλείφθηκαν λόγω του ορίου μεγέθους.
export-cut = Εδώ παραλείφθηκε μέρος της συνομιλίας λόγω του ορίου μεγέθους.

## Signs

clock-am = π.μ.
clock-pm = μ.μ.
