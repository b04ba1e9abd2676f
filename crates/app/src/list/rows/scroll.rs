//! Where a window of rows goes in a scroller that stands for up to a million.
//!
//! Browsers cap an element's height, so a long list is given less height than its rows would take,
//! and a pixel of scrolling then moves more than a pixel of rows.

/// As in list.css.
const ROW_HEIGHT: f64 = 32.0;
const VISIBLE_ROWS: usize = 12;

/// Firefox's cap is about twice this.
const TALLEST: f64 = 8_000_000.0;

/// The window moves in steps of this many rows, and reaches at least as far past each edge.
const STEP: usize = 16;

pub const WINDOW_ROWS: usize = VISIBLE_ROWS + 3 * STEP;

#[derive(Clone, Copy)]
pub struct Scale {
    pub total: usize,
}

impl Scale {
    /// Of the rows and their header.
    pub fn height(self) -> f64 {
        ((self.total + 1) as f64 * ROW_HEIGHT).min(TALLEST)
    }

    /// The first row of the window to ask for.
    pub fn window_at(self, scroll_top: f64) -> usize {
        (self.row_at(scroll_top) as usize / STEP).saturating_sub(1) * STEP
    }

    /// Where to put a window. One that lags behind the scrolling is dragged along, not left blank.
    pub fn top_of(self, first: usize, rows: usize, scroll_top: f64) -> f64 {
        let spare = rows.saturating_sub(VISIBLE_ROWS) as f64;
        scroll_top - (self.row_at(scroll_top) - first as f64).clamp(0.0, spare) * ROW_HEIGHT
    }

    /// The nearest scroll position at which a row is in view.
    pub fn reveal(self, row: usize, scroll_top: f64) -> f64 {
        let highest = (row + 1).saturating_sub(VISIBLE_ROWS);
        scroll_top.clamp(highest as f64 * self.pitch(), row as f64 * self.pitch())
    }

    /// Where a key moves the chosen row.
    pub fn after_key(self, key: &str, chosen: Option<usize>, scroll_top: f64) -> Option<usize> {
        let last = self.total.checked_sub(1)?;
        let step = |by: isize| {
            chosen
                .map_or(self.row_at(scroll_top).ceil() as usize, |it| it.saturating_add_signed(by))
        };
        let row = match key {
            "ArrowDown" => step(1),
            "ArrowUp" => step(-1),
            "PageDown" => step(VISIBLE_ROWS as isize),
            "PageUp" => step(-(VISIBLE_ROWS as isize)),
            "Enter" => step(0),
            "Home" => 0,
            "End" => last,
            _ => return None,
        };
        Some(row.min(last))
    }

    fn row_at(self, scroll_top: f64) -> f64 {
        scroll_top / self.pitch()
    }

    /// The pixels of scrolling for each row.
    fn pitch(self) -> f64 {
        let range = self.height() - (VISIBLE_ROWS + 1) as f64 * ROW_HEIGHT;
        if range > 0.0 { range / (self.total - VISIBLE_ROWS) as f64 } else { ROW_HEIGHT }
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn rows_stay_put_while_a_list_of_natural_height_scrolls() {
        let scale = Scale { total: 100_000 };
        let first = scale.window_at(3300.0);
        for scroll_top in [3300.0, 3333.0] {
            assert_eq!(scale.top_of(first, WINDOW_ROWS, scroll_top), first as f64 * ROW_HEIGHT);
        }
    }

    #[wasm_bindgen_test]
    fn the_last_of_a_million_rows_ends_where_the_scroller_does() {
        let scale = Scale { total: 1_000_000 };
        let top = scale.top_of(1_000_000 - WINDOW_ROWS, WINDOW_ROWS, scale.reveal(999_999, 0.0));
        assert_eq!((top + (WINDOW_ROWS + 1) as f64 * ROW_HEIGHT).round(), scale.height());
    }
}
