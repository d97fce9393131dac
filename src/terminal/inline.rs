//! For hosts that print finished rows to the terminal's own scrollback, and redraw only the rest.

use super::finality::Finality;
use super::item::{Place, Slot};
use super::row::Row;
use super::view::View;
use crate::live::log::LATEST_TURNS;

impl View {
    /// The rows that have become final since the last call, to print once.
    ///
    /// A call that runs in the background comes when it has finished, after the rows that it let pass. So does
    /// a block that a late event adds or finishes.
    ///
    /// ```
    /// use toolfold::terminal::View;
    /// use toolfold::{Call, Event, Locale};
    ///
    /// let mut view = View::new(Locale::En);
    /// let call = Call::new("Bash").with_id("1").with_arg("command", "make");
    /// view.apply(Event::call_started(call.clone()));
    /// assert!(view.take_final_rows(40).is_empty());
    /// assert_eq!(view.live_rows(40)[1].line.as_str(), "  ⎿  Running…");
    ///
    /// view.apply(Event::call_finished(call.with_output("ok")));
    /// assert_eq!(view.take_final_rows(40)[1].line.as_str(), "  ⎿  ok");
    /// assert!(view.live_rows(40).is_empty());
    /// ```
    pub fn take_final_rows(&mut self, width: usize) -> Vec<Row> {
        let (mode, mut rows) = (self.mode(), Vec::new());
        for place in std::mem::take(&mut self.printing.passed_over) {
            match self.finality(place, mode) {
                Finality::Final => {
                    rows.extend(self.paint_with_titles(place, mode, width, usize::MAX))
                }
                _ => _ = self.printing.passed_over.insert(place),
            }
        }
        while let Some(place) = self.first_unprinted() {
            match self.finality(place, mode) {
                Finality::Final => {
                    rows.extend(self.paint_with_titles(place, mode, width, usize::MAX))
                }
                Finality::InBackground => _ = self.printing.passed_over.insert(place),
                Finality::Open => break,
            }
            self.printing.next = self.next_start(place, mode);
        }
        rows
    }

    /// The rows that [`take_final_rows`](Self::take_final_rows) has not given yet, to draw below those that it has.
    /// That method has an example.
    pub fn live_rows(&self, width: usize) -> Vec<Row> {
        let places = self
            .printing
            .passed_over
            .iter()
            .copied()
            .chain(self.places(self.first_unprinted(), self.mode()));
        places
            .flat_map(|place| self.paint_with_titles(place, self.mode(), width, usize::MAX))
            .collect()
    }

    /// Frees what has been printed, and every turn that has ended. Call numbers go on, and so does what is known of files.
    /// Turn indices change.
    ///
    /// The latest two turns and the latest blocks are held a little longer, so that a late event still finds its
    /// block. They have no [`rows`](Self::rows).
    ///
    /// ```
    /// use toolfold::terminal::View;
    /// use toolfold::{Call, Locale, Turn};
    ///
    /// let mut view = View::new(Locale::En);
    /// view.push_turn(Turn::new([Call::new("make")]));
    /// view.take_final_rows(40);
    /// view.forget_turns();
    /// view.push_turn(Turn::new([Call::new("bake")]));
    /// assert_eq!(view.rows(40)[0].line.as_str(), "● #2 bake");
    /// ```
    pub fn forget_turns(&mut self) {
        let count = self.layouts.len();
        let is_at_work =
            |turn: usize| self.goes_on(turn) || !self.layouts[turn].background.is_empty();
        let ended = (0..count).take_while(|&turn| !is_at_work(turn)).count();
        if self.printing.next < Place::prompt(ended) {
            self.printing.next = Place::prompt(ended);
        }
        self.transcript.begin_forgetting();
        self.drop_turns(ended.min(count.saturating_sub(LATEST_TURNS)));
        self.is_spent = true;

        let next = self.printing.next;
        let first_kept = self
            .printing
            .passed_over
            .first()
            .map_or(next, |&place| place.min(next));
        self.printing.forgotten = first_kept;
        if let Slot::Block { position, .. } = first_kept.slot
            && let Some(layout) = self.layouts.get_mut(first_kept.turn)
        {
            self.transcript.free_blocks(first_kept.turn, position);
            layout.free(self.transcript.folded[first_kept.turn].freed_before);
        }
    }

    fn first_unprinted(&self) -> Option<Place> {
        self.place_around(self.printing.next, self.mode())
            .filter(|_| self.printing.next.turn < self.layouts.len())
    }
}
