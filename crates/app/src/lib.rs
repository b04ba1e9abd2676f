//! The Yew views of Robots Playground.
