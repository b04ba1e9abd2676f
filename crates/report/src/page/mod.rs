//! What a crawler takes from the page.
