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

list =
    .past-count = { $count ->
        [one] εξέτασε έναν φάκελο
       *[other] εξέτασε { $count } φακέλους
    }
    .progressive-count = { $count ->
        [one] εξετάζει έναν φάκελο
       *[other] εξετάζει { $count } φακέλους
    }

search =
    .past-single = αναζήτησε «{ $name }»
    .past-count = { $count ->
        [one] αναζήτησε ένα μοτίβο
       *[other] αναζήτησε { $count } μοτίβα
    }
    .progressive-single = αναζητά «{ $name }»
    .progressive-count = { $count ->
        [one] αναζητά ένα μοτίβο
       *[other] αναζητά { $count } μοτίβα
    }

web-search =
    .past-count = { $count ->
        [one] έκανε αναζήτηση στον ιστό
       *[other] έκανε { $count } αναζητήσεις στον ιστό
    }
    .progressive-count = κάνει αναζήτηση στον ιστό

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

browser =
    .past-count = χρησιμοποίησε το πρόγραμμα περιήγησης
    .progressive-count = χρησιμοποιεί το πρόγραμμα περιήγησης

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

image-generate =
    .past-count = { $count ->
        [one] δημιούργησε μία εικόνα
       *[other] δημιούργησε { $count } εικόνες
    }
    .progressive-count = { $count ->
        [one] δημιουργεί μία εικόνα
       *[other] δημιουργεί { $count } εικόνες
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

todo =
    .past-count = ενημέρωσε τις εργασίες
    .progressive-count = ενημερώνει τις εργασίες

ask =
    .past-count = { $count ->
        [one] έκανε μία ερώτηση
       *[other] έκανε { $count } ερωτήσεις
    }
    .progressive-count = { $count ->
        [one] κάνει μία ερώτηση
       *[other] κάνει { $count } ερωτήσεις
    }

memory =
    .past-count = χρησιμοποίησε τη μνήμη του
    .progressive-count = χρησιμοποιεί τη μνήμη του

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

shell-test =
    .past-count = εκτέλεσε δοκιμές
    .progressive-count = εκτελεί δοκιμές

shell-build =
    .past-count = εκτέλεσε μεταγλώττιση
    .progressive-count = εκτελεί μεταγλώττιση

shell-check =
    .past-count = εκτέλεσε ελέγχους
    .progressive-count = εκτελεί ελέγχους

shell-format =
    .past-count = εκτέλεσε μορφοποίηση
    .progressive-count = εκτελεί μορφοποίηση

shell-install =
    .past-count = εγκατέστησε πακέτα
    .progressive-count = εγκαθιστά πακέτα
    .attempt-count = προσπάθησε να εγκαταστήσει πακέτα

shell-git =
    .past-count = εξέτασε το αποθετήριο
    .progressive-count = εξετάζει το αποθετήριο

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

mcp-resource =
    .past-count = αναζήτησε πόρους MCP
    .progressive-count = αναζητά πόρους MCP

plan-enter =
    .past-count = μπήκε σε λειτουργία σχεδιασμού
    .progressive-count = μπαίνει σε λειτουργία σχεδιασμού
    .attempt-count = προσπάθησε να μπει σε λειτουργία σχεδιασμού

plan-exit =
    .past-count = παρουσίασε ένα σχέδιο
    .progressive-count = παρουσιάζει ένα σχέδιο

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
line-more = +{ $count } ακόμη
line-separator = { ", " }
names-pair = { $first } και { $second }
names-end = { $first } και { $last }
names-separator = { ", " }
duration-seconds = { $seconds } δευτ.
duration-minutes = { $minutes } λ. { $seconds } δευτ.
duration-hours = { $hours } ώ. { $minutes } λ.
