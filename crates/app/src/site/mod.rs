//! The site's frame: its header, its menus and the choice of view.

mod drafts;
mod examples;
mod share;

pub use drafts::draft_title;
pub use examples::{first_example, is_example};
use robots_state::View;
use yew::prelude::*;

use crate::{
    App, AppProps, Field,
    check::CheckView,
    embed::EmbedButton,
    extras::Extra,
    ui::{self, DropZone, Popover},
};

#[component]
pub fn Site(AppProps { app }: &AppProps) -> Html {
    // After a panic only the Check view is safe to draw: it derives nothing while paused.
    let view = if app.session().paused { View::Check } else { app.state.view };
    // A file dropped beside its target must not make the browser leave the page.
    let on_file = match view {
        View::Check | View::Crawlers => ui::open_into(app, Field::Robots),
        _ => app.on(ui::open_as_list),
    };
    html! {
        <DropZone class="site" {on_file}>
            <header class="site-head">
                <h1>{ "Robots Playground" }</h1>
                <nav aria-label="Views">{ for View::ALL.map(|it| tab(app, it, view)) }</nav>
                <div class="site-tools">{ app.extra(Extra::SiteTools) }</div>
            </header>
            <main>
                { ui::notice(app) }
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
    html! {
        <a href={format!("#view={}", view.id())} aria-current={(view == current).then_some("page")}
            onclick={ui::in_place(app.on(move |app, ()| app.show(view)))}>{ label }</a>
    }
}

/// One choice in a header's menu, which closes when it is made.
fn menu_item(menu: &'static str, title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="menu-item" popovertarget={menu} {onclick}>
            <strong>{ title }</strong>
            <span>{ detail }</span>
        </button>
    }
}
