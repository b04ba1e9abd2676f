use robots_state::State;
use yew::prelude::*;

use super::button;
use crate::{
    App,
    session::{Action, Notice, Origin},
};

/// The instance's current problem, or the way back to work that was set aside.
pub fn notice(app: &App) -> Html {
    let (class, message, way_back) = match app.session().notice.clone() {
        None => return Html::default(),
        Some(Notice::Problem(message)) => ("notice problem", message, Html::default()),
        Some(Notice::Opened(origin)) => {
            let opened = match origin {
                Origin::Example => "an example",
                Origin::Link => "a shared link",
                Origin::Draft => "another draft",
            };
            let message = format!("You opened {opened}. Your own work is kept.");
            ("notice", message, button("Back to your draft", "small", app.on(go_back)))
        }
    };
    html! {
        <div {class} role="alert">
            <p>{ message }</p>
            { way_back }
            { button("Dismiss", "small quiet", app.on(|app, _| app.dispatch(Action::Notify(None)))) }
        </div>
    }
}

fn go_back(app: &App, _: MouseEvent) {
    let set_aside = app.session().set_aside.clone();
    if let Some(state) = set_aside {
        app.open(State::clone(&state), Origin::Draft);
    }
}
