use ratatui_core::backend::Backend;
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::Terminal;

use super::theme::Theme;
use crate::terminal::Row;
use crate::text::width::width;

/// Prints rows above an inline viewport, from where they pass into the terminal's scrollback.
///
/// `Terminal::insert_before` alone prints the cell that a wide character covers as a space, which pulls
/// Chinese text apart.
///
/// # Errors
///
/// If the backend can't write.
pub fn insert_rows<B: Backend>(
    terminal: &mut Terminal<B>,
    rows: &[Row],
    theme: &Theme,
) -> Result<(), B::Error> {
    const MOST_AT_ONCE: usize = 256;
    for rows in rows.chunks(MOST_AT_ONCE) {
        terminal.insert_before(rows.len() as u16, |buffer| {
            theme.draw(rows.iter().map(|row| &row.line), buffer.area, buffer);
            empty_covered_cells(buffer);
        })?;
    }
    Ok(())
}

fn empty_covered_cells(buffer: &mut Buffer) {
    let mut covered = 0;
    for cell in &mut buffer.content {
        if covered > 0 {
            cell.set_symbol("");
            covered -= 1;
        } else {
            covered = width(cell.symbol()).saturating_sub(1);
        }
    }
}
