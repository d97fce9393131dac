### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] εκτέλεσε μία εντολή
       *[other] εκτέλεσε { $count } εντολές
    }
    .progressive-count = { $count ->
        [one] εκτελεί μία εντολή
       *[other] εκτελεί { $count } εντολές
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να εκτελέσει μία εντολή
       *[other] προσπάθησε να εκτελέσει { $count } εντολές
    }

create =
    .past-single = δημιούργησε το { $name }
    .past-count = { $count ->
        [one] δημιούργησε ένα αρχείο
       *[other] δημιούργησε { $count } αρχεία
    }
    .past-list = δημιούργησε τα { $name }
    .progressive-single = δημιουργεί το { $name }
    .progressive-count = { $count ->
        [one] δημιουργεί ένα αρχείο
       *[other] δημιουργεί { $count } αρχεία
    }
    .progressive-list = δημιουργεί τα { $name }
    .attempt-single = προσπάθησε να δημιουργήσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να δημιουργήσει ένα αρχείο
       *[other] προσπάθησε να δημιουργήσει { $count } αρχεία
    }
    .attempt-list = προσπάθησε να δημιουργήσει τα { $name }

edit =
    .past-single = επεξεργάστηκε το { $name }
    .past-count = { $count ->
        [one] επεξεργάστηκε ένα αρχείο
       *[other] επεξεργάστηκε { $count } αρχεία
    }
    .past-list = επεξεργάστηκε τα { $name }
    .progressive-single = επεξεργάζεται το { $name }
    .progressive-count = { $count ->
        [one] επεξεργάζεται ένα αρχείο
       *[other] επεξεργάζεται { $count } αρχεία
    }
    .progressive-list = επεξεργάζεται τα { $name }
    .attempt-single = προσπάθησε να επεξεργαστεί το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να επεξεργαστεί ένα αρχείο
       *[other] προσπάθησε να επεξεργαστεί { $count } αρχεία
    }
    .attempt-list = προσπάθησε να επεξεργαστεί τα { $name }

delete =
    .past-single = διέγραψε το { $name }
    .past-count = { $count ->
        [one] διέγραψε ένα αρχείο
       *[other] διέγραψε { $count } αρχεία
    }
    .past-list = διέγραψε τα { $name }
    .progressive-single = διαγράφει το { $name }
    .progressive-count = { $count ->
        [one] διαγράφει ένα αρχείο
       *[other] διαγράφει { $count } αρχεία
    }
    .progressive-list = διαγράφει τα { $name }
    .attempt-single = προσπάθησε να διαγράψει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να διαγράψει ένα αρχείο
       *[other] προσπάθησε να διαγράψει { $count } αρχεία
    }
    .attempt-list = προσπάθησε να διαγράψει τα { $name }

file-move =
    .past-single = μετακίνησε το { $name }
    .past-count = { $count ->
        [one] μετακίνησε ένα αρχείο
       *[other] μετακίνησε { $count } αρχεία
    }
    .past-list = μετακίνησε τα { $name }
    .past-uncounted = μετακίνησε αρχεία
    .progressive-single = μετακινεί το { $name }
    .progressive-count = { $count ->
        [one] μετακινεί ένα αρχείο
       *[other] μετακινεί { $count } αρχεία
    }
    .progressive-list = μετακινεί τα { $name }
    .progressive-uncounted = μετακινεί αρχεία
    .attempt-single = προσπάθησε να μετακινήσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να μετακινήσει ένα αρχείο
       *[other] προσπάθησε να μετακινήσει { $count } αρχεία
    }
    .attempt-list = προσπάθησε να μετακινήσει τα { $name }
    .attempt-uncounted = προσπάθησε να μετακινήσει αρχεία

read =
    .past-single = διάβασε το { $name }
    .past-count = { $count ->
        [one] διάβασε ένα αρχείο
       *[other] διάβασε { $count } αρχεία
    }
    .past-list = διάβασε τα { $name }
    .progressive-single = διαβάζει το { $name }
    .progressive-count = { $count ->
        [one] διαβάζει ένα αρχείο
       *[other] διαβάζει { $count } αρχεία
    }
    .progressive-list = διαβάζει τα { $name }
    .attempt-single = προσπάθησε να διαβάσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να διαβάσει ένα αρχείο
       *[other] προσπάθησε να διαβάσει { $count } αρχεία
    }
    .attempt-list = προσπάθησε να διαβάσει τα { $name }

list =
    .past-count = { $count ->
        [one] εξέτασε έναν φάκελο
       *[other] εξέτασε { $count } φακέλους
    }
    .progressive-count = { $count ->
        [one] εξετάζει έναν φάκελο
       *[other] εξετάζει { $count } φακέλους
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να εξετάσει έναν φάκελο
       *[other] προσπάθησε να εξετάσει { $count } φακέλους
    }

search =
    .past-single = αναζήτησε «{ $name }»
    .past-count = { $count ->
        [one] έκανε μία αναζήτηση
       *[other] έκανε { $count } αναζητήσεις
    }
    .progressive-single = αναζητά «{ $name }»
    .progressive-count = { $count ->
        [one] κάνει μία αναζήτηση
       *[other] κάνει { $count } αναζητήσεις
    }
    .attempt-single = προσπάθησε να αναζητήσει «{ $name }»
    .attempt-count = { $count ->
        [one] προσπάθησε να κάνει μία αναζήτηση
       *[other] προσπάθησε να κάνει { $count } αναζητήσεις
    }

web-search =
    .past-count = { $count ->
        [one] έκανε αναζήτηση στον ιστό
       *[other] έκανε { $count } αναζητήσεις στον ιστό
    }
    .progressive-count = κάνει αναζήτηση στον ιστό
    .attempt-count = { $count ->
        [one] προσπάθησε να κάνει αναζήτηση στον ιστό
       *[other] προσπάθησε να κάνει { $count } αναζητήσεις στον ιστό
    }

fetch =
    .past-single = ανέκτησε το { $name }
    .past-count = { $count ->
        [one] ανέκτησε μία σελίδα
       *[other] ανέκτησε { $count } σελίδες
    }
    .progressive-single = ανακτά το { $name }
    .progressive-count = { $count ->
        [one] ανακτά μία σελίδα
       *[other] ανακτά { $count } σελίδες
    }
    .attempt-single = προσπάθησε να ανακτήσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να ανακτήσει μία σελίδα
       *[other] προσπάθησε να ανακτήσει { $count } σελίδες
    }

browser =
    .past-count = χρησιμοποίησε το πρόγραμμα περιήγησης
    .progressive-count = χρησιμοποιεί το πρόγραμμα περιήγησης
    .attempt-count = προσπάθησε να χρησιμοποιήσει το πρόγραμμα περιήγησης

agent =
    .past-single = έτρεξε τον υποπράκτορα { $name }
    .past-count = { $count ->
        [one] έτρεξε έναν υποπράκτορα
       *[other] έτρεξε { $count } υποπράκτορες
    }
    .progressive-single = τρέχει τον υποπράκτορα { $name }
    .progressive-count = { $count ->
        [one] τρέχει έναν υποπράκτορα
       *[other] τρέχει { $count } υποπράκτορες
    }
    .attempt-single = προσπάθησε να τρέξει τον υποπράκτορα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να τρέξει έναν υποπράκτορα
       *[other] προσπάθησε να τρέξει { $count } υποπράκτορες
    }

image-generate =
    .past-count = { $count ->
        [one] δημιούργησε μία εικόνα
       *[other] δημιούργησε { $count } εικόνες
    }
    .progressive-count = { $count ->
        [one] δημιουργεί μία εικόνα
       *[other] δημιουργεί { $count } εικόνες
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να δημιουργήσει μία εικόνα
       *[other] προσπάθησε να δημιουργήσει { $count } εικόνες
    }

image-analyze =
    .past-count = { $count ->
        [one] ανέλυσε μία εικόνα
       *[other] ανέλυσε { $count } εικόνες
    }
    .progressive-count = { $count ->
        [one] αναλύει μία εικόνα
       *[other] αναλύει { $count } εικόνες
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να αναλύσει μία εικόνα
       *[other] προσπάθησε να αναλύσει { $count } εικόνες
    }

todo =
    .past-count = ενημέρωσε τις εργασίες
    .progressive-count = ενημερώνει τις εργασίες
    .attempt-count = προσπάθησε να ενημερώσει τις εργασίες

ask =
    .past-count = { $count ->
        [one] έκανε μία ερώτηση
       *[other] έκανε { $count } ερωτήσεις
    }
    .progressive-count = { $count ->
        [one] κάνει μία ερώτηση
       *[other] κάνει { $count } ερωτήσεις
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να κάνει μία ερώτηση
       *[other] προσπάθησε να κάνει { $count } ερωτήσεις
    }

memory =
    .past-count = χρησιμοποίησε τη μνήμη του
    .progressive-count = χρησιμοποιεί τη μνήμη του
    .attempt-count = προσπάθησε να χρησιμοποιήσει τη μνήμη του

memory-delete =
    .past-count = διέγραψε σημειώσεις από τη μνήμη του
    .progressive-count = διαγράφει σημειώσεις από τη μνήμη του
    .attempt-count = προσπάθησε να διαγράψει σημειώσεις από τη μνήμη του

program =
    .past-single = εκτέλεσε το πρόγραμμα { $name }
    .past-count = { $count ->
        [one] εκτέλεσε ένα πρόγραμμα
       *[other] εκτέλεσε { $count } προγράμματα
    }
    .progressive-single = εκτελεί το πρόγραμμα { $name }
    .progressive-count = { $count ->
        [one] εκτελεί ένα πρόγραμμα
       *[other] εκτελεί { $count } προγράμματα
    }
    .attempt-single = προσπάθησε να εκτελέσει το πρόγραμμα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να εκτελέσει ένα πρόγραμμα
       *[other] προσπάθησε να εκτελέσει { $count } προγράμματα
    }

skill =
    .past-single = χρησιμοποίησε τη δεξιότητα { $name }
    .past-count = { $count ->
        [one] χρησιμοποίησε μία δεξιότητα
       *[other] χρησιμοποίησε { $count } δεξιότητες
    }
    .progressive-single = χρησιμοποιεί τη δεξιότητα { $name }
    .progressive-count = { $count ->
        [one] χρησιμοποιεί μία δεξιότητα
       *[other] χρησιμοποιεί { $count } δεξιότητες
    }
    .attempt-single = προσπάθησε να χρησιμοποιήσει τη δεξιότητα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να χρησιμοποιήσει μία δεξιότητα
       *[other] προσπάθησε να χρησιμοποιήσει { $count } δεξιότητες
    }

other =
    .past-single = χρησιμοποίησε το { $name }
    .past-count = { $count ->
        [one] χρησιμοποίησε ένα εργαλείο
       *[other] χρησιμοποίησε { $count } εργαλεία
    }
    .progressive-single = χρησιμοποιεί το { $name }
    .progressive-count = { $count ->
        [one] χρησιμοποιεί ένα εργαλείο
       *[other] χρησιμοποιεί { $count } εργαλεία
    }
    .past-repeated = { $count ->
        [one] χρησιμοποίησε το { $name } μία φορά
       *[other] χρησιμοποίησε το { $name } { $count } φορές
    }
    .past-pair = χρησιμοποίησε τα { $first } και { $second }
    .attempt-single = προσπάθησε να χρησιμοποιήσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να χρησιμοποιήσει ένα εργαλείο
       *[other] προσπάθησε να χρησιμοποιήσει { $count } εργαλεία
    }

tool-search =
    .past-count = αναζήτησε εργαλεία
    .progressive-count = αναζητά εργαλεία
    .attempt-count = προσπάθησε να αναζητήσει εργαλεία

mcp-resource =
    .past-count = αναζήτησε πόρους MCP
    .progressive-count = αναζητά πόρους MCP
    .attempt-count = προσπάθησε να αναζητήσει πόρους MCP

plan-enter =
    .past-count = μπήκε σε λειτουργία σχεδιασμού
    .progressive-count = μπαίνει σε λειτουργία σχεδιασμού
    .attempt-count = προσπάθησε να μπει σε λειτουργία σχεδιασμού

plan-exit =
    .past-count = παρουσίασε ένα σχέδιο
    .progressive-count = παρουσιάζει ένα σχέδιο
    .attempt-count = προσπάθησε να παρουσιάσει ένα σχέδιο

todo-read =
    .past-count = έλεγξε τις εργασίες
    .progressive-count = ελέγχει τις εργασίες
    .attempt-count = προσπάθησε να ελέγξει τις εργασίες

command-wait =
    .past-count = περίμενε την ολοκλήρωση μιας εντολής
    .progressive-count = περιμένει την ολοκλήρωση μιας εντολής
    .attempt-count = προσπάθησε να ελέγξει την πρόοδο μιας εντολής

agent-wait =
    .past-count = περίμενε να τελειώσει ένας υποπράκτορας
    .progressive-count = περιμένει να τελειώσει ένας υποπράκτορας
    .attempt-count = προσπάθησε να ελέγξει την πρόοδο ενός υποπράκτορα

agent-start =
    .past-single = ξεκίνησε τον υποπράκτορα { $name }
    .past-count = { $count ->
        [one] ξεκίνησε έναν υποπράκτορα
       *[other] ξεκίνησε { $count } υποπράκτορες
    }

language-name = Ελληνικά

line-thought = σκέφτηκε
line-thinking = σκέφτεται
line-empty = εκτέλεση
line-failed = { $count ->
    [one] { $count } αποτυχία
   *[other] { $count } αποτυχίες
}
line-cancelled = { $count ->
    [one] { $count } ακύρωση
   *[other] { $count } ακυρώσεις
}
# (invariant)
line-waiting = { $count } σε αναμονή έγκρισης
line-waiting-alone = αναμονή έγκρισης
# (invariant)
line-allowed = { $count } με έγκριση
line-allowed-alone = επιτράπηκε, δεν ξεκίνησε
# (invariant)
line-more = +{ $count } ακόμη
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } και { $second }
names-end = { $first } και { $last }
names-separator = { ", " }

duration-seconds = { $seconds } δευτ.
duration-minutes = { $minutes } λ. { $seconds } δευτ.
duration-hours = { $hours } ώ. { $minutes } λ.

## The precise style

shell-test =
    .past-count = εκτέλεσε δοκιμές
    .progressive-count = εκτελεί δοκιμές
    .attempt-count = προσπάθησε να εκτελέσει δοκιμές

shell-build =
    .past-count = εκτέλεσε μεταγλώττιση
    .progressive-count = εκτελεί μεταγλώττιση
    .attempt-count = προσπάθησε να εκτελέσει μεταγλώττιση

shell-check =
    .past-count = εκτέλεσε ελέγχους
    .progressive-count = εκτελεί ελέγχους
    .attempt-count = προσπάθησε να εκτελέσει ελέγχους

shell-format =
    .past-count = εκτέλεσε μορφοποίηση
    .progressive-count = εκτελεί μορφοποίηση
    .attempt-count = προσπάθησε να εκτελέσει μορφοποίηση

shell-install =
    .past-count = εγκατέστησε πακέτα
    .progressive-count = εγκαθιστά πακέτα
    .attempt-count = προσπάθησε να εγκαταστήσει πακέτα

shell-git =
    .past-count = εξέτασε το αποθετήριο
    .progressive-count = εξετάζει το αποθετήριο
    .attempt-count = προσπάθησε να εξετάσει το αποθετήριο

shell-commit =
    .past-count = έκανε commit τις αλλαγές
    .progressive-count = κάνει commit τις αλλαγές
    .attempt-count = προσπάθησε να κάνει commit τις αλλαγές

shell-push =
    .past-count = έκανε push τις αλλαγές
    .progressive-count = κάνει push τις αλλαγές
    .attempt-count = προσπάθησε να κάνει push τις αλλαγές

shell-force-push =
    .past-count = έκανε force push τις αλλαγές
    .progressive-count = κάνει force push τις αλλαγές
    .attempt-count = προσπάθησε να κάνει force push τις αλλαγές

file-write =
    .past-single = έγραψε στο { $name }
    .past-count = { $count ->
        [one] έγραψε σε ένα αρχείο
       *[other] έγραψε σε { $count } αρχεία
    }
    .past-list = έγραψε στα { $name }
    .past-uncounted = έγραψε σε αρχεία
    .progressive-single = γράφει στο { $name }
    .progressive-count = { $count ->
        [one] γράφει σε ένα αρχείο
       *[other] γράφει σε { $count } αρχεία
    }
    .progressive-list = γράφει στα { $name }
    .progressive-uncounted = γράφει σε αρχεία
    .attempt-single = προσπάθησε να γράψει στο { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να γράψει σε ένα αρχείο
       *[other] προσπάθησε να γράψει σε { $count } αρχεία
    }
    .attempt-list = προσπάθησε να γράψει στα { $name }
    .attempt-uncounted = προσπάθησε να γράψει σε αρχεία

file-remove =
    .past-single = έσβησε το { $name }
    .past-count = { $count ->
        [one] έσβησε ένα αρχείο
       *[other] έσβησε { $count } αρχεία
    }
    .past-list = έσβησε τα { $name }
    .past-uncounted = έσβησε αρχεία
    .progressive-single = σβήνει το { $name }
    .progressive-count = { $count ->
        [one] σβήνει ένα αρχείο
       *[other] σβήνει { $count } αρχεία
    }
    .progressive-list = σβήνει τα { $name }
    .progressive-uncounted = σβήνει αρχεία
    .attempt-single = προσπάθησε να σβήσει το { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να σβήσει ένα αρχείο
       *[other] προσπάθησε να σβήσει { $count } αρχεία
    }
    .attempt-list = προσπάθησε να σβήσει τα { $name }
    .attempt-uncounted = προσπάθησε να σβήσει αρχεία

shell-branch =
    .past-single = εκτέλεσε την εντολή { $name }
    .past-count = { $count ->
        [one] εκτέλεσε μία εντολή διαχείρισης κλάδων
       *[other] εκτέλεσε { $count } εντολές διαχείρισης κλάδων
    }
    .progressive-single = εκτελεί την εντολή { $name }
    .progressive-count = { $count ->
        [one] εκτελεί μία εντολή διαχείρισης κλάδων
       *[other] εκτελεί { $count } εντολές διαχείρισης κλάδων
    }
    .attempt-single = προσπάθησε να εκτελέσει την εντολή { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να εκτελέσει μία εντολή διαχείρισης κλάδων
       *[other] προσπάθησε να εκτελέσει { $count } εντολές διαχείρισης κλάδων
    }

shell-branch-delete =
    .past-single = διέγραψε τον κλάδο { $name }
    .past-count = { $count ->
        [one] διέγραψε έναν κλάδο
       *[other] διέγραψε { $count } κλάδους
    }
    .past-uncounted = διέγραψε κλάδους
    .progressive-single = διαγράφει τον κλάδο { $name }
    .progressive-count = { $count ->
        [one] διαγράφει έναν κλάδο
       *[other] διαγράφει { $count } κλάδους
    }
    .progressive-uncounted = διαγράφει κλάδους
    .attempt-single = προσπάθησε να διαγράψει τον κλάδο { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να διαγράψει έναν κλάδο
       *[other] προσπάθησε να διαγράψει { $count } κλάδους
    }
    .attempt-uncounted = προσπάθησε να διαγράψει κλάδους

shell-stash =
    .past-count = εκτέλεσε την εντολή git stash
    .progressive-count = εκτελεί την εντολή git stash
    .attempt-count = προσπάθησε να εκτελέσει την εντολή git stash

shell-stash-drop =
    .past-count = διέγραψε αλλαγές από το stash
    .progressive-count = διαγράφει αλλαγές από το stash
    .attempt-count = προσπάθησε να διαγράψει αλλαγές από το stash

## The workplace words

issue-read =
    .past-single = διάβασε το ζήτημα { $name }
    .past-count = { $count ->
        [one] διάβασε ένα ζήτημα
       *[other] διάβασε { $count } ζητήματα
    }
    .past-uncounted = περιηγήθηκε στα ζητήματα
    .progressive-single = διαβάζει το ζήτημα { $name }
    .progressive-count = { $count ->
        [one] διαβάζει ένα ζήτημα
       *[other] διαβάζει { $count } ζητήματα
    }
    .progressive-uncounted = περιηγείται στα ζητήματα
    .attempt-single = προσπάθησε να διαβάσει το ζήτημα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να διαβάσει ένα ζήτημα
       *[other] προσπάθησε να διαβάσει { $count } ζητήματα
    }
    .attempt-uncounted = προσπάθησε να περιηγηθεί στα ζητήματα

issue-open =
    .past-count = { $count ->
        [one] άνοιξε ένα ζήτημα
       *[other] άνοιξε { $count } ζητήματα
    }
    .progressive-count = { $count ->
        [one] ανοίγει ένα ζήτημα
       *[other] ανοίγει { $count } ζητήματα
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να ανοίξει ένα ζήτημα
       *[other] προσπάθησε να ανοίξει { $count } ζητήματα
    }

issue-update =
    .past-single = ενημέρωσε το ζήτημα { $name }
    .past-count = { $count ->
        [one] ενημέρωσε ένα ζήτημα
       *[other] ενημέρωσε { $count } ζητήματα
    }
    .past-uncounted = ενημέρωσε ζητήματα
    .progressive-single = ενημερώνει το ζήτημα { $name }
    .progressive-count = { $count ->
        [one] ενημερώνει ένα ζήτημα
       *[other] ενημερώνει { $count } ζητήματα
    }
    .progressive-uncounted = ενημερώνει ζητήματα
    .attempt-single = προσπάθησε να ενημερώσει το ζήτημα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να ενημερώσει ένα ζήτημα
       *[other] προσπάθησε να ενημερώσει { $count } ζητήματα
    }
    .attempt-uncounted = προσπάθησε να ενημερώσει ζητήματα

issue-close =
    .past-single = έκλεισε το ζήτημα { $name }
    .past-count = { $count ->
        [one] έκλεισε ένα ζήτημα
       *[other] έκλεισε { $count } ζητήματα
    }
    .past-uncounted = έκλεισε ζητήματα
    .progressive-single = κλείνει το ζήτημα { $name }
    .progressive-count = { $count ->
        [one] κλείνει ένα ζήτημα
       *[other] κλείνει { $count } ζητήματα
    }
    .progressive-uncounted = κλείνει ζητήματα
    .attempt-single = προσπάθησε να κλείσει το ζήτημα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να κλείσει ένα ζήτημα
       *[other] προσπάθησε να κλείσει { $count } ζητήματα
    }
    .attempt-uncounted = προσπάθησε να κλείσει ζητήματα

pr-read =
    .past-single = διάβασε το pull request { $name }
    .past-count = { $count ->
        [one] διάβασε ένα pull request
       *[other] διάβασε { $count } pull request
    }
    .past-uncounted = περιηγήθηκε στα pull request
    .progressive-single = διαβάζει το pull request { $name }
    .progressive-count = { $count ->
        [one] διαβάζει ένα pull request
       *[other] διαβάζει { $count } pull request
    }
    .progressive-uncounted = περιηγείται στα pull request
    .attempt-single = προσπάθησε να διαβάσει το pull request { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να διαβάσει ένα pull request
       *[other] προσπάθησε να διαβάσει { $count } pull request
    }
    .attempt-uncounted = προσπάθησε να περιηγηθεί στα pull request

pr-open =
    .past-count = { $count ->
        [one] άνοιξε ένα pull request
       *[other] άνοιξε { $count } pull request
    }
    .progressive-count = { $count ->
        [one] ανοίγει ένα pull request
       *[other] ανοίγει { $count } pull request
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να ανοίξει ένα pull request
       *[other] προσπάθησε να ανοίξει { $count } pull request
    }

pr-update =
    .past-single = ενημέρωσε το pull request { $name }
    .past-count = { $count ->
        [one] ενημέρωσε ένα pull request
       *[other] ενημέρωσε { $count } pull request
    }
    .past-uncounted = ενημέρωσε κάποια pull request
    .progressive-single = ενημερώνει το pull request { $name }
    .progressive-count = { $count ->
        [one] ενημερώνει ένα pull request
       *[other] ενημερώνει { $count } pull request
    }
    .progressive-uncounted = ενημερώνει κάποια pull request
    .attempt-single = προσπάθησε να ενημερώσει το pull request { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να ενημερώσει ένα pull request
       *[other] προσπάθησε να ενημερώσει { $count } pull request
    }
    .attempt-uncounted = προσπάθησε να ενημερώσει κάποια pull request

pr-close =
    .past-single = έκλεισε το pull request { $name }
    .past-count = { $count ->
        [one] έκλεισε ένα pull request
       *[other] έκλεισε { $count } pull request
    }
    .past-uncounted = έκλεισε κάποια pull request
    .progressive-single = κλείνει το pull request { $name }
    .progressive-count = { $count ->
        [one] κλείνει ένα pull request
       *[other] κλείνει { $count } pull request
    }
    .progressive-uncounted = κλείνει κάποια pull request
    .attempt-single = προσπάθησε να κλείσει το pull request { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να κλείσει ένα pull request
       *[other] προσπάθησε να κλείσει { $count } pull request
    }
    .attempt-uncounted = προσπάθησε να κλείσει κάποια pull request

pr-review =
    .past-single = αξιολόγησε το pull request { $name }
    .past-count = { $count ->
        [one] αξιολόγησε ένα pull request
       *[other] αξιολόγησε { $count } pull request
    }
    .past-uncounted = αξιολόγησε κάποια pull request
    .progressive-single = αξιολογεί το pull request { $name }
    .progressive-count = { $count ->
        [one] αξιολογεί ένα pull request
       *[other] αξιολογεί { $count } pull request
    }
    .progressive-uncounted = αξιολογεί κάποια pull request
    .attempt-single = προσπάθησε να αξιολογήσει το pull request { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να αξιολογήσει ένα pull request
       *[other] προσπάθησε να αξιολογήσει { $count } pull request
    }
    .attempt-uncounted = προσπάθησε να αξιολογήσει κάποια pull request

pr-merge =
    .past-single = συγχώνευσε το pull request { $name }
    .past-count = { $count ->
        [one] συγχώνευσε ένα pull request
       *[other] συγχώνευσε { $count } pull request
    }
    .progressive-single = συγχωνεύει το pull request { $name }
    .progressive-count = { $count ->
        [one] συγχωνεύει ένα pull request
       *[other] συγχωνεύει { $count } pull request
    }
    .attempt-single = προσπάθησε να συγχωνεύσει το pull request { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να συγχωνεύσει ένα pull request
       *[other] προσπάθησε να συγχωνεύσει { $count } pull request
    }

comment =
    .past-count = { $count ->
        [one] πρόσθεσε ένα σχόλιο
       *[other] πρόσθεσε { $count } σχόλια
    }
    .progressive-count = { $count ->
        [one] προσθέτει ένα σχόλιο
       *[other] προσθέτει { $count } σχόλια
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να προσθέσει ένα σχόλιο
       *[other] προσπάθησε να προσθέσει { $count } σχόλια
    }

ci-check =
    .past-count = έλεγξε την κατάσταση του CI
    .progressive-count = ελέγχει την κατάσταση του CI
    .attempt-count = προσπάθησε να ελέγξει την κατάσταση του CI

repo-read =
    .past-count = περιηγήθηκε στο απομακρυσμένο αποθετήριο
    .progressive-count = περιηγείται στο απομακρυσμένο αποθετήριο
    .attempt-count = προσπάθησε να περιηγηθεί στο απομακρυσμένο αποθετήριο

page-read =
    .past-count = { $count ->
        [one] διάβασε μία σελίδα
       *[other] διάβασε { $count } σελίδες
    }
    .past-uncounted = αναζήτησε σελίδες
    .progressive-count = { $count ->
        [one] διαβάζει μία σελίδα
       *[other] διαβάζει { $count } σελίδες
    }
    .progressive-uncounted = αναζητά σελίδες
    .attempt-count = { $count ->
        [one] προσπάθησε να διαβάσει μία σελίδα
       *[other] προσπάθησε να διαβάσει { $count } σελίδες
    }
    .attempt-uncounted = προσπάθησε να αναζητήσει σελίδες

page-create =
    .past-count = { $count ->
        [one] δημιούργησε μία σελίδα
       *[other] δημιούργησε { $count } σελίδες
    }
    .progressive-count = { $count ->
        [one] δημιουργεί μία σελίδα
       *[other] δημιουργεί { $count } σελίδες
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να δημιουργήσει μία σελίδα
       *[other] προσπάθησε να δημιουργήσει { $count } σελίδες
    }

page-update =
    .past-count = { $count ->
        [one] επεξεργάστηκε μία σελίδα
       *[other] επεξεργάστηκε { $count } σελίδες
    }
    .past-uncounted = επεξεργάστηκε σελίδες
    .progressive-count = { $count ->
        [one] επεξεργάζεται μία σελίδα
       *[other] επεξεργάζεται { $count } σελίδες
    }
    .progressive-uncounted = επεξεργάζεται σελίδες
    .attempt-count = { $count ->
        [one] προσπάθησε να επεξεργαστεί μία σελίδα
       *[other] προσπάθησε να επεξεργαστεί { $count } σελίδες
    }
    .attempt-uncounted = προσπάθησε να επεξεργαστεί σελίδες

message-read =
    .past-count = διάβασε μηνύματα
    .progressive-count = διαβάζει μηνύματα
    .attempt-count = προσπάθησε να διαβάσει μηνύματα

message-send =
    .past-count = { $count ->
        [one] έστειλε ένα μήνυμα
       *[other] έστειλε { $count } μηνύματα
    }
    .progressive-count = { $count ->
        [one] στέλνει ένα μήνυμα
       *[other] στέλνει { $count } μηνύματα
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να στείλει ένα μήνυμα
       *[other] προσπάθησε να στείλει { $count } μηνύματα
    }

email-read =
    .past-count = { $count ->
        [one] διάβασε ένα email
       *[other] διάβασε { $count } email
    }
    .past-uncounted = περιηγήθηκε στα email
    .progressive-count = { $count ->
        [one] διαβάζει ένα email
       *[other] διαβάζει { $count } email
    }
    .progressive-uncounted = περιηγείται στα email
    .attempt-count = { $count ->
        [one] προσπάθησε να διαβάσει ένα email
       *[other] προσπάθησε να διαβάσει { $count } email
    }
    .attempt-uncounted = προσπάθησε να περιηγηθεί στα email

email-send =
    .past-count = { $count ->
        [one] έστειλε ένα email
       *[other] έστειλε { $count } email
    }
    .progressive-count = { $count ->
        [one] στέλνει ένα email
       *[other] στέλνει { $count } email
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να στείλει ένα email
       *[other] προσπάθησε να στείλει { $count } email
    }

database =
    .past-count = εκτέλεσε κώδικα SQL
    .progressive-count = εκτελεί κώδικα SQL
    .attempt-count = προσπάθησε να εκτελέσει κώδικα SQL

docs-lookup =
    .past-count = συμβουλεύτηκε την τεκμηρίωση
    .progressive-count = συμβουλεύεται την τεκμηρίωση
    .attempt-count = προσπάθησε να συμβουλευτεί την τεκμηρίωση

app-operate =
    .past-count = χειρίστηκε μια εφαρμογή
    .progressive-count = χειρίζεται μια εφαρμογή
    .attempt-count = προσπάθησε να χειριστεί μια εφαρμογή
