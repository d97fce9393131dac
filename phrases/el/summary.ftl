### Model-written; not reviewed by a native speaker.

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
    .past-single = εκτέλεσε τον υποπράκτορα { $name }
    .past-count = { $count ->
        [one] εκτέλεσε έναν υποπράκτορα
       *[other] εκτέλεσε { $count } υποπράκτορες
    }
    .progressive-single = εκτελεί τον υποπράκτορα { $name }
    .progressive-count = { $count ->
        [one] εκτελεί έναν υποπράκτορα
       *[other] εκτελεί { $count } υποπράκτορες
    }
    .attempt-single = προσπάθησε να εκτελέσει τον υποπράκτορα { $name }
    .attempt-count = { $count ->
        [one] προσπάθησε να εκτελέσει έναν υποπράκτορα
       *[other] προσπάθησε να εκτελέσει { $count } υποπράκτορες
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
    .past-count = έστειλε τις αλλαγές
    .progressive-count = στέλνει τις αλλαγές
    .attempt-count = προσπάθησε να στείλει τις αλλαγές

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
    .past-count = περίμενε μία εντολή
    .progressive-count = περιμένει μία εντολή
    .attempt-count = προσπάθησε να περιμένει μία εντολή

agent-wait =
    .past-count = περίμενε έναν υποπράκτορα
    .progressive-count = περιμένει έναν υποπράκτορα
    .attempt-count = προσπάθησε να περιμένει έναν υποπράκτορα

agent-start =
    .past-single = ξεκίνησε τον υποπράκτορα { $name }
    .past-count = { $count ->
        [one] ξεκίνησε έναν υποπράκτορα
       *[other] ξεκίνησε { $count } υποπράκτορες
    }

file-write =
    .past-count = έγραψε αρχεία
    .progressive-count = γράφει αρχεία
    .attempt-count = προσπάθησε να γράψει αρχεία

file-move =
    .past-count = μετακίνησε αρχεία
    .progressive-count = μετακινεί αρχεία
    .attempt-count = προσπάθησε να μετακινήσει αρχεία

file-remove =
    .past-count = διέγραψε αρχεία
    .progressive-count = διαγράφει αρχεία
    .attempt-count = προσπάθησε να διαγράψει αρχεία

shell-branch =
    .past-count = δούλεψε με κλάδους
    .progressive-count = δουλεύει με κλάδους
    .attempt-count = προσπάθησε να δουλέψει με κλάδους

shell-stash =
    .past-count = δούλεψε με το stash
    .progressive-count = δουλεύει με το stash
    .attempt-count = προσπάθησε να δουλέψει με το stash

issue-read =
    .past-count = είδε ζητήματα
    .progressive-count = βλέπει ζητήματα
    .attempt-count = προσπάθησε να δει ζητήματα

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
    .past-count = ενημέρωσε ζητήματα
    .progressive-count = ενημερώνει ζητήματα
    .attempt-count = προσπάθησε να ενημερώσει ζητήματα

pr-read =
    .past-count = είδε pull request
    .progressive-count = βλέπει pull request
    .attempt-count = προσπάθησε να δει pull request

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
    .past-count = ενημέρωσε pull request
    .progressive-count = ενημερώνει pull request
    .attempt-count = προσπάθησε να ενημερώσει pull request

pr-review =
    .past-count = αξιολόγησε pull request
    .progressive-count = αξιολογεί pull request
    .attempt-count = προσπάθησε να αξιολογήσει pull request

pr-merge =
    .past-count = { $count ->
        [one] συγχώνευσε ένα pull request
       *[other] συγχώνευσε { $count } pull request
    }
    .progressive-count = { $count ->
        [one] συγχωνεύει ένα pull request
       *[other] συγχωνεύει { $count } pull request
    }
    .attempt-count = { $count ->
        [one] προσπάθησε να συγχωνεύσει ένα pull request
       *[other] προσπάθησε να συγχωνεύσει { $count } pull request
    }

comment =
    .past-count = σχολίασε
    .progressive-count = σχολιάζει
    .attempt-count = προσπάθησε να σχολιάσει

ci-check =
    .past-count = είδε την κατάσταση του CI
    .progressive-count = βλέπει την κατάσταση του CI
    .attempt-count = προσπάθησε να δει την κατάσταση του CI

repo-read =
    .past-count = εξέτασε το αποθετήριο
    .progressive-count = εξετάζει το αποθετήριο
    .attempt-count = προσπάθησε να εξετάσει το αποθετήριο

page-read =
    .past-count = είδε σελίδες
    .progressive-count = βλέπει σελίδες
    .attempt-count = προσπάθησε να δει σελίδες

page-update =
    .past-count = ενημέρωσε σελίδες
    .progressive-count = ενημερώνει σελίδες
    .attempt-count = προσπάθησε να ενημερώσει σελίδες

message-read =
    .past-count = είδε μηνύματα
    .progressive-count = βλέπει μηνύματα
    .attempt-count = προσπάθησε να δει μηνύματα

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
    .past-count = είδε email
    .progressive-count = βλέπει email
    .attempt-count = προσπάθησε να δει email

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
    .past-count = έκανε ερώτημα σε βάση δεδομένων
    .progressive-count = κάνει ερώτημα σε βάση δεδομένων
    .attempt-count = προσπάθησε να κάνει ερώτημα σε βάση δεδομένων

docs-lookup =
    .past-count = είδε την τεκμηρίωση
    .progressive-count = βλέπει την τεκμηρίωση
    .attempt-count = προσπάθησε να δει την τεκμηρίωση

app-operate =
    .past-count = δούλεψε με μια εφαρμογή
    .progressive-count = δουλεύει με μια εφαρμογή
    .attempt-count = προσπάθησε να δουλέψει με μια εφαρμογή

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
