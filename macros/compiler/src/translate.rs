//! One locale's phrases: which forms it has, and what stands in for those that it lacks.

use std::sync::Arc;

use toolfold_rules::{Bucket, Form, Forms, Named, Numbers, Show};

use crate::catalog::{self, Catalog, Key};
use crate::check;
use crate::checked::{Phrase, Plurals, numbers_of};
use crate::declare::{Declaration, may_only_count, stand_in};
use crate::diagnostic::Report;
use crate::lower::Lowering;

pub(crate) struct Translator<'c, 'a> {
    /// The locale's catalog, then those it inherits from.
    pub catalogs: Vec<&'c Catalog<'a>>,
    pub numbers: Arc<Numbers>,
    /// By bucket.
    pub forms: Vec<Forms>,
    plurals: Arc<Plurals>,
    pub buckets: &'c [Bucket],
}

impl<'c, 'a> Translator<'c, 'a> {
    /// `reference` is absent for the reference locale itself.
    pub fn new(
        tag: &str,
        catalogs: Vec<&'c Catalog<'a>>,
        buckets: &'c [Bucket],
        reference: Option<&Self>,
    ) -> Self {
        let (plurals, numbers) = (Arc::new(Plurals::of(tag)), Arc::new(numbers_of(tag)));
        let mut translator = Self {
            catalogs,
            numbers,
            forms: Vec::new(),
            plurals,
            buckets,
        };
        for (index, bucket) in buckets.iter().enumerate() {
            let inherited = reference.map(|reference| reference.forms[index]);
            let forms = translator.forms_of(bucket, inherited);
            translator.forms.push(forms);
        }
        translator
    }

    /// The layer in which the locale words a form.
    pub fn layer_of(&self, bucket: &Bucket, form: Form) -> Option<u8> {
        if form == Form::Label {
            let labels = self
                .catalogs
                .iter()
                .flat_map(|catalog| catalog.labels(&bucket.name));
            return labels.map(|(_, entry)| entry.layer).max();
        }
        let key = Key::new(&bucket.name, Some(form.name()));
        Some(catalog::find(&self.catalogs, &key)?.layer)
    }

    pub fn reads_in_english(&self, bucket: usize) -> bool {
        let lacks = |form| self.layer_of(&self.buckets[bucket], form).is_none();
        self.forms[bucket].is_worded() && lacks(Form::PastCount) && lacks(Form::PastSingle)
    }

    fn forms_of(&self, bucket: &Bucket, in_reference: Option<Forms>) -> Forms {
        let has_own = |form| self.layer_of(bucket, form).is_some();
        let mut forms = Forms::default();
        if bucket.is_left_out {
            return forms;
        }
        let is_worded = has_own(Form::PastCount) || has_own(Form::PastSingle);
        match in_reference {
            Some(_) if !is_worded && bucket.fallback.is_some() => return forms,
            // What reads in English has the forms that English has.
            Some(inherited) if !is_worded => forms = inherited,
            _ if bucket.is_short => forms.add(Form::PastSingle),
            _ => forms.add(Form::PastCount),
        }
        for &form in Form::ALL.iter().filter(|&&form| has_own(form)) {
            forms.add(form);
        }
        let in_english = in_reference.unwrap_or_default();
        // English stands in for a missing attempt, unless the locale can say that the call's tool was tried.
        let has_attempts = forms.has_attempts() || !self.has_own_attempts_for_tools();
        for &form in Form::ALL.iter().filter(|&&form| in_english.has(form)) {
            let is_needed = match form {
                Form::PastSingle | Form::ProgressiveSingle => !may_only_count(bucket),
                Form::AttemptSingle => !may_only_count(bucket) && has_attempts,
                Form::AttemptCount | Form::AttemptUncounted => has_attempts,
                _ => form.is_uncounted(),
            };
            if is_needed {
                forms.add(form);
            }
        }
        for &form in Form::ALL.iter().filter(|form| form.is_list()) {
            if bucket.show == Show::Basename
                && stand_in(form).is_some_and(|single| forms.has(single))
            {
                forms.add(form);
            }
        }
        forms
    }

    fn has_own_attempts_for_tools(&self) -> bool {
        [Form::AttemptSingle, Form::AttemptCount]
            .iter()
            .any(|form| {
                catalog::find(&self.catalogs, &Key::new("other", Some(form.name()))).is_some()
            })
    }

    /// Looks over each term apart from any use of it.
    pub fn check_terms(&self, report: &mut Report) {
        for (key, entry) in self.catalogs.iter().flat_map(|catalog| &catalog.entries) {
            if key.is_term() {
                Lowering::new(&self.catalogs, &self.plurals, None, report).lower(key, entry);
            }
        }
    }

    /// `None` where the locale has no words for the message, or faulty ones.
    pub fn phrase(&self, declared: &Declaration, report: &mut Report) -> Option<Arc<Phrase>> {
        let key = self.source_of(declared)?;
        let entry = catalog::find(&self.catalogs, &key)?;
        // A borrowed form is checked under its own name.
        let mut unheard = Report::default();
        let report = if key == declared.key {
            report
        } else {
            &mut unheard
        };
        let mut lowering = Lowering::new(
            &self.catalogs,
            &self.plurals,
            Some(&declared.message),
            report,
        );
        let parts = lowering.lower(&key, entry)?;
        let sites = lowering.sites;
        let phrase = Phrase {
            parts,
            ..self.empty_phrase()
        };
        let declared = Declaration {
            should_show_count: declared.should_show_count && !self.serves_as_uncounted(declared),
            ..declared.clone()
        };
        check::phrase::check(&phrase, &declared, entry, &sites, report);
        Some(Arc::new(phrase))
    }

    /// Whether a count form also stands for an unknown number, and so is right to show none.
    fn serves_as_uncounted(&self, declared: &Declaration) -> bool {
        declared.message.form.is_some_and(|(bucket, count_form)| {
            Form::ALL.iter().any(|&form| {
                stand_in(form) == Some(count_form)
                    && self.forms[bucket].has(form)
                    && self.layer_of(&self.buckets[bucket], form).is_none()
            })
        })
    }

    pub fn empty_phrase(&self) -> Phrase {
        Phrase {
            parts: Vec::new(),
            plurals: self.plurals.clone(),
            numbers: self.numbers.clone(),
        }
    }

    /// The entry that words a message.
    fn source_of(&self, declared: &Declaration) -> Option<Key> {
        let Some((mut index, mut form)) = declared.message.form else {
            let is_absent = catalog::find(&self.catalogs, &declared.key).is_none();
            if is_absent && declared.key.id == "line-last-separator" {
                return Some(Key::new("line-separator", None));
            }
            return Some(declared.key.clone());
        };
        if form == Form::Label {
            return Some(declared.key.clone());
        }
        if let Some(fallback) = self.buckets[index].fallback
            && !self.forms[index].is_worded()
        {
            index = fallback;
        }
        let bucket = &self.buckets[index];
        while !self.forms[index].has(form) || self.layer_of(bucket, form).is_none() {
            form = stand_in(form)?;
        }
        Some(Key::new(&bucket.name, Some(form.name())))
    }
}
