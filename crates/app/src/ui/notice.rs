//! What the page has to say of the user's documents, above the view.

use robots_report::sentence::count;
use robots_workspace::{Action, Destination, LinkError, Notice, Omission, Origin, Refusal, Role};
use yew::prelude::*;

use super::button;
use crate::App;

pub fn notices(app: &App) -> Html {
    let (notice, omission) = (app.tab().notice.clone(), app.tab().omission());
    let refusal = app.tab().refusal().filter(|_| !app.tab().is_refusal_dismissed());
    html! {
        <>
            { refusal.map(|refusal| not_saved(app, refusal)) }
            { notice.map(|notice| latest(app, notice)) }
            { omission.map(left_out) }
        </>
    }
}

fn latest(app: &App, notice: Notice) -> Html {
    let problem = match notice {
        Notice::Opened(origin) => return way_back(app, origin),
        Notice::Deleted(ids) => {
            let message =
                format!("You deleted {}. A reload makes that final.", count(ids.len(), "draft"));
            let undo = app.on(move |app, _| app.dispatch(Action::Restore(ids.clone())));
            return dismissible(app, "notice", message, button("Restore", "small", undo));
        }
        Notice::Copied => {
            let message = "Another tab may be using this draft, so your edits went into a copy.";
            return dismissible(app, "notice", message.to_owned(), Html::default());
        }
        Notice::NotDeleted => "The browser refused to delete that draft.".to_owned(),
        Notice::Gone => "That draft is no longer in this browser.".to_owned(),
        Notice::Unreadable => "That draft could not be read. It is left as it was.".to_owned(),
        Notice::BadLink(error) => format!("{error} Your own work is untouched."),
        Notice::BadFile(LinkError::Newer) => {
            "That file was saved by a newer version of Robots Playground.".to_owned()
        }
        Notice::BadFile(LinkError::TooLarge) => {
            "That file is past the limit of 16 MiB. Your own work is untouched.".to_owned()
        }
        Notice::BadFile(LinkError::Damaged) => {
            "That file is damaged. Your own work is untouched.".to_owned()
        }
        Notice::TooLarge(field) => {
            format!(
                "That is past the limit of 16 MiB for “{}”. Your text is as it was.",
                field.label()
            )
        }
        Notice::Problem(message) => message,
    };
    dismissible(app, "notice problem", problem, Html::default())
}

/// Nothing for a user who has no work of their own.
fn way_back(app: &App, origin: Origin) -> Html {
    let Some(own) = app.tab().way_back() else { return Html::default() };
    let opened = match origin {
        Origin::Example if app.state.role() == Role::Exercise => "You started a new exercise.",
        Origin::Example => "You opened an example.",
        Origin::Link => "You opened a shared link.",
        Origin::File => "The file opened as a new draft.",
    };
    let kept =
        if app.tab().refusal().is_some() { "only until you close this tab" } else { "in Drafts" };
    let go_back = app.on(move |app, _| app.go(Destination::Document(own.id.clone())));
    let message = format!("{opened} Your own work is kept {kept}.");
    dismissible(app, "notice", message, button("Back to your draft", "small", go_back))
}

fn not_saved(app: &App, refusal: Refusal) -> Html {
    let advice = match refusal {
        Refusal::Full => "Its storage is full: delete some drafts, or use Download.",
        Refusal::Other => "Use Download to keep it.",
    };
    html! {
        <div class="notice problem" role="alert">
            <p>{ "Your work could not be saved in this browser, so a reload would lose it. " }{ advice }</p>
            { button("Dismiss", "small quiet", app.on(|app, _| app.dispatch(Action::DismissRefusal))) }
        </div>
    }
}

fn left_out(omission: Omission) -> Html {
    html! { <div class="notice" role="status"><p>{ omission.to_string() }{ " No draft or link keeps it." }</p></div> }
}

fn dismissible(app: &App, class: &'static str, message: String, remedy: Html) -> Html {
    html! {
        <div {class} role="alert">
            <p>{ message }</p>
            { remedy }
            { button("Dismiss", "small quiet", app.on(|app, _| app.dispatch(Action::Notify(None)))) }
        </div>
    }
}
