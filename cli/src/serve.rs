//! `toolfold serve`

use std::io::{self, BufRead, Write};

use anyhow::Result;
use toolfold::serve::Server;

use crate::args::{Folding, Wording};
use crate::highlight;
use crate::language::Languages;
use crate::show::local_view;

pub fn run(folding: &Folding, wording: &Wording) -> Result<()> {
    let languages = Languages::load(wording)?;
    let mut view = local_view(folding.options(languages.choose(wording)?), None);
    view.set_highlighter(highlight::colours);
    let mut server = Server::new(view, move |tags| languages.find(tags));
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        writeln!(out, "{}", server.answer(&String::from_utf8_lossy(&line?)))?;
        out.flush()?;
    }
    Ok(())
}
