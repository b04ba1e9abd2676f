//! The site's frame: its header, its menus and the choice of view.

mod drafts;
mod examples;
mod share;

pub use examples::{first_example, is_example};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use robots_workspace::{Destination, Role, View};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    App, AppProps,
    check::CheckView,
    embed::EmbedButton,
    extras::Extra,
    ui::{self, DropZone, Popover},
};

#[component]
pub fn Site(AppProps { app }: &AppProps) -> Html {
    use_undo_keys(app);
    use_title(app);
    if app.tab().record().is_none() {
        return Html::default();
    }
    // After a panic only the Check view is safe to draw: it derives nothing while paused.
    let view = if app.is_paused() { View::Check } else { app.state.view };
    html! {
        // A file dropped beside its target must not make the browser leave the page.
        <DropZone class="site" on_file={ui::open_file(app, None)}>
            <header class="site-head">
                <h1>{ "Robots Playground" }</h1>
                <nav aria-label="Views">{ for View::ALL.map(|it| tab(app, it, view)) }</nav>
                <div class="site-tools">{ app.extra(Extra::SiteTools) }</div>
            </header>
            <main>
                { ui::notices(app) }
                if view == View::Check { <CheckView {app} /> } else { { app.extra(Extra::View(view)) } }
            </main>
            <footer class="site-foot">
                <p>{ "Everything runs in your browser. Nothing that you paste is sent anywhere." }</p>
                <a href="learn/">{ "Lessons" }</a>
                <a href="crawlers/">{ "Crawler reference" }</a>
            </footer>
        </DropZone>
    }
}

/// The header's menus and buttons.
pub fn tools(app: &App) -> Html {
    html! {
        <>
            <Popover id="examples" label="Examples" class="menu">{ examples::menu(app) }</Popover>
            <Popover id="drafts" label="Drafts" class="menu"><drafts::Menu {app} /></Popover>
            <EmbedButton {app} />
            <Popover id="share" label="Copy link" class="primary" repeats=true>
                <share::Share {app} />
            </Popover>
        </>
    }
}

fn tab(app: &App, view: View, current: View) -> Html {
    let label = match view {
        View::Check => "Check",
        View::Crawlers => "All crawlers",
        View::List => "URL list",
        View::Compare => "Compare",
        View::Learn => "Learn",
    };
    let destination = match view {
        View::Learn if current != View::Learn => Destination::Exercise,
        _ => Destination::View(view),
    };
    html! {
        <a href={format!("#view={}", view.id())} aria-current={(view == current).then_some("page")}
            onclick={ui::in_place(app.on(move |app, ()| app.go(destination.clone())))}>{ label }</a>
    }
}

/// Listens on the document, where the focus falls when a button goes away.
#[hook]
fn use_undo_keys(app: &App) {
    let travel = app.on(|app, event: KeyboardEvent| {
        let is_dialog = |node: &_| {
            JsCast::dyn_ref::<Element>(node).is_some_and(|it| it.local_name() == "dialog")
        };
        if !event.composed_path().iter().any(|node| is_dialog(&node)) {
            ui::travel_by_key(app, &event);
        }
    });
    use_effect_with((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                travel.emit(event.clone().unchecked_into());
            });
        || drop(listener)
    });
}

/// Names the tab after the user's own document, so that tabs and the browser's history can be told apart.
#[hook]
fn use_title(app: &App) {
    thread_local!(static USUAL_TITLE: String = document().title());
    let tab = app.tab();
    let named = tab.record().filter(|record| record.is_own || record.role != Role::File);
    let title = named.map(|record| format!("{} · Robots Playground", record.shown_name()));
    drop(tab);
    use_effect_with(title, |title| {
        USUAL_TITLE.with(|usual| document().set_title(title.as_ref().unwrap_or(usual)));
    });
}
