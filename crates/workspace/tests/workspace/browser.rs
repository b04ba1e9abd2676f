//! A browser with tabs, their histories, one store and its locks, which carries out effects as the
//! site's glue does. Replies wait until they are delivered, so that they can come late.

use std::collections::{BTreeMap, VecDeque};

use robots_workspace::editing::Step;
use robots_workspace::*;

pub const WELCOME: &str = "# welcome";

#[derive(Default)]
pub struct Browser {
    pub store: BTreeMap<Id, (Record, Vec<u8>)>,
    /// While set, nothing can be written or deleted.
    pub refusal: Option<Refusal>,
    pub now: i64,
    locks: BTreeMap<Id, usize>,
    windows: BTreeMap<usize, Window>,
    loads: usize,
}

#[derive(Default)]
struct Window {
    tab: Tab,
    history: Vec<Page>,
    position: usize,
    remembered: Option<String>,
    replies: VecDeque<Action>,
}

#[derive(Clone)]
struct Page {
    entry: Option<String>,
    fragment: String,
}

pub fn file(robots: &str) -> State {
    State { robots: robots.into(), crawler: "Slurp".into(), url: "/".into(), ..State::default() }
}

pub fn exercise(title: &str) -> State {
    let exercise =
        Exercise { title: title.into(), goals: "block Slurp /a".into(), ..Exercise::default() };
    let learn = Learn { exercise: Some(exercise), ..Learn::default() };
    State { view: View::Learn, robots: "# start".into(), learn, ..State::default() }
}

/// What a user does. Each of these waits for storage.
impl Browser {
    pub fn open_tab(&mut self, fragment: &str) -> usize {
        let window = self.loads;
        let history = vec![Page { entry: None, fragment: fragment.into() }];
        self.windows.insert(window, Window { history, ..Window::default() });
        self.load(window);
        window
    }

    pub fn close(&mut self, window: usize) {
        self.unload(window);
        self.windows.remove(&window);
    }

    pub fn reload(&mut self, window: usize) {
        self.unload(window);
        self.load(window);
    }

    pub fn act(&mut self, window: usize, action: Action) {
        self.send(window, action);
        self.settle(window);
    }

    pub fn go(&mut self, window: usize, destination: Destination) {
        self.act(window, Action::Go(destination));
    }

    pub fn open_example(&mut self, window: usize, robots: &str) {
        self.go(window, Destination::New(file(robots).into(), Origin::Example));
    }

    pub fn open_link(&mut self, window: usize, state: &State) {
        self.enter_address(window, &state.to_fragment().unwrap());
        self.settle(window);
    }

    pub fn write(&mut self, window: usize, field: Field, text: &str) {
        self.type_text(window, field, text);
        self.act(window, Action::Save);
    }

    pub fn back(&mut self, window: usize) {
        self.step(window, -1);
        self.settle(window);
    }

    pub fn forward(&mut self, window: usize) {
        self.step(window, 1);
        self.settle(window);
    }

    pub fn drafts(&mut self, window: usize) -> Vec<Listed> {
        self.act(window, Action::Refresh);
        self.tab(window).library()
    }

    /// The robots.txt of each draft, found by opening it, newest first.
    pub fn draft_texts(&mut self, window: usize) -> Vec<String> {
        let drafts = self.drafts(window).into_iter().filter(|draft| !draft.is_deleted);
        let open = |draft: Listed| {
            self.go(window, Destination::Document(draft.record.id));
            self.robots(window)
        };
        drafts.map(open).collect()
    }

    pub fn tab(&self, window: usize) -> &Tab {
        &self.windows[&window].tab
    }

    pub fn robots(&self, window: usize) -> String {
        Field::Robots.text(self.tab(window).state())
    }

    pub fn open_windows(&self) -> Vec<usize> {
        self.windows.keys().copied().collect()
    }
}

/// The steps of which those are made. None of these waits.
impl Browser {
    pub fn type_text(&mut self, window: usize, field: Field, text: &str) {
        let mut state = State::clone(self.tab(window).state());
        field.set(&mut state, text.into());
        self.send(window, Action::Update(state, Step::Alone));
    }

    pub fn enter_address(&mut self, window: usize, fragment: &str) {
        self.window(window).push(Page { entry: None, fragment: fragment.into() });
        self.arrive(window);
    }

    pub fn step(&mut self, window: usize, by: isize) {
        let Window { history, position, .. } = self.window(window);
        if let Some(next) = position.checked_add_signed(by).filter(|next| *next < history.len()) {
            *position = next;
            self.arrive(window);
        }
    }

    pub fn send(&mut self, window: usize, action: Action) {
        self.now += 1;
        let now = self.now;
        for effect in self.window(window).tab.reduce(action, now) {
            let reply = self.carry_out(window, effect);
            self.window(window).replies.extend(reply);
        }
    }

    pub fn deliver_one(&mut self, window: usize) -> bool {
        let reply = self.window(window).replies.pop_front();
        reply.map(|reply| self.send(window, reply)).is_some()
    }

    pub fn settle(&mut self, window: usize) {
        while self.deliver_one(window) {}
    }

    /// As the script of format 1 left it.
    pub fn open_tab_that_remembers(&mut self, remembered: &str, fragment: &str) -> usize {
        let window = self.loads;
        let history = vec![Page { entry: None, fragment: fragment.into() }];
        let remembered = Some(remembered.to_owned());
        self.windows.insert(window, Window { history, remembered, ..Window::default() });
        self.load(window);
        window
    }

    fn load(&mut self, window: usize) {
        self.loads += 1;
        let seed = format!("load{}", self.loads);
        let remembered = self.window(window).remembered.as_deref().map(Entry::parse);
        self.window(window).tab = Tab::new(&seed, file(WELCOME), remembered);
        self.arrive(window);
        self.settle(window);
    }

    fn unload(&mut self, window: usize) {
        self.send(window, Action::Save);
        self.window(window).replies.clear();
        self.locks.retain(|_, holder| *holder != window);
    }

    fn arrive(&mut self, window: usize) {
        let Window { history, position, .. } = self.window(window);
        let Page { entry, fragment } = history[*position].clone();
        self.send(window, Action::Arrive { entry: entry.as_deref().map(Entry::parse), fragment });
    }

    fn carry_out(&mut self, window: usize, effect: Effect) -> Option<Action> {
        let allowed = self.refusal.map_or(Ok(()), Err);
        match effect {
            Effect::SaveSoon => {}
            Effect::Visit { entry, fragment, is_new } => {
                self.window(window).visit(entry.to_text(), fragment, is_new);
            }
            Effect::List => {
                let records = self.store.values().map(|(record, _)| record.clone());
                return Some(Action::Listed(Some(records.collect())));
            }
            Effect::Read(id) => {
                let has_lock = *self.locks.entry(id.clone()).or_insert(window) == window;
                let found = self.store.get(&id).cloned();
                return Some(Action::Read(id, Some(Read { has_lock, found })));
            }
            Effect::Claim(id) => assert_eq!(self.locks.insert(id, window), None),
            Effect::Write { record, contents, revision } => {
                let id = record.id.clone();
                assert_eq!(self.locks.get(&id), Some(&window), "wrote {id} without its lock");
                if allowed.is_ok() {
                    self.store.insert(id.clone(), (record, contents));
                }
                return Some(Action::Written(id, revision, allowed));
            }
            Effect::Rename(id, name) => {
                if let Some((record, _)) = self.store.get_mut(&id) {
                    record.name = name;
                }
            }
            Effect::Delete(id) => {
                let held = allowed.map(|()| self.store.remove(&id).map(|(_, contents)| contents));
                return Some(Action::Deleted(id, held));
            }
            Effect::Expire(id) => {
                let is_free = !self.locks.contains_key(&id);
                self.store.retain(|key, (record, _)| *key != id || record.is_own || !is_free);
            }
        }
        None
    }

    fn window(&mut self, window: usize) -> &mut Window {
        self.windows.get_mut(&window).unwrap()
    }
}

impl Window {
    fn push(&mut self, page: Page) {
        self.history.truncate(self.position + 1);
        self.history.push(page);
        self.position += 1;
    }

    fn visit(&mut self, entry: String, fragment: Option<String>, is_new: bool) {
        self.remembered = Some(entry.clone());
        let fragment = fragment.unwrap_or(self.history[self.position].fragment.clone());
        let page = Page { entry: Some(entry), fragment };
        if is_new {
            self.push(page);
        } else {
            self.history[self.position] = page;
        }
    }
}
