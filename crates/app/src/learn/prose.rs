//! A lesson's text and files. All of it is drawn from data, so a teacher's words stay words.

use robots_report::{
    learn::{Block, Setup},
    overview::Remark,
};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{App, ui};

pub fn blocks(app: &App, blocks: &[Block]) -> Html {
    let block = |block: &Block| match block {
        Block::Paragraph(text) => html! { <p>{ ui::sentence(app, text) }</p> },
        Block::List(items) => ui::sentences(app, "details", items),
        Block::Code(text) => html! { <pre>{ text }</pre> },
    };
    html! { <div class="prose">{ for blocks.iter().map(block) }</div> }
}

/// Each file with numbered lines. `mark` gives the class for a line of robots.txt.
pub fn files(setup: &Setup, mark: &dyn Fn(u32) -> Classes) -> Html {
    let file = |(caption, text): (String, &str)| {
        let is_robots = std::ptr::eq(text, setup.robots.as_str());
        let line = |(number, line): (u32, &str)| {
            html! { <li class={is_robots.then(|| mark(number))}>{ line }</li> }
        };
        html! {
            <figure class="lesson-file">
                <figcaption>{ caption }</figcaption>
                <ol class="mono">{ for (1..).zip(text.lines()).map(line) }</ol>
            </figure>
        }
    };
    setup.files().map(file).collect()
}

/// A sentence after its tone's symbol.
pub fn remark(app: &App, Remark { tone, sentence }: &Remark) -> Html {
    html! { <>{ ui::toned(*tone, "") }{ ui::sentence(app, sentence) }</> }
}

#[derive(PartialEq, Properties)]
pub struct TitleProps {
    pub text: AttrValue,
    /// Whether to start keyboard and screen readers here, as loading a new page would.
    pub takes_focus: bool,
}

#[component]
pub fn Title(props: &TitleProps) -> Html {
    let node = use_node_ref();
    let (heading, takes_focus) = (node.clone(), props.takes_focus);
    use_effect_with((), move |()| {
        if let Some(heading) = heading.cast::<HtmlElement>().filter(|_| takes_focus) {
            let _ = heading.focus();
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    html! { <h2 class="lesson-title" ref={node} tabindex="-1">{ &props.text }</h2> }
}
