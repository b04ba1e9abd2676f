//! A static file server on loopback, for `serve` and the browser tests.

use std::fs::File;
use std::path::{Component, Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use tiny_http::{Header, Request, Response, ResponseBox, Server};

const STRICT_CSP: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; connect-src 'self'; img-src 'self' data:";
const USUAL_PORT: u16 = 8080;

#[derive(clap::Args)]
pub struct Options {
    dir: PathBuf,
    /// The port [default: 8080, or any free one]
    #[arg(long)]
    port: Option<u16>,
    /// The path that the folder appears under
    #[arg(long, default_value = "/")]
    under: String,
    /// Send no Content-Security-Policy and no Access-Control-Allow-Origin
    #[arg(long)]
    plain: bool,
}

impl Options {
    pub fn for_site(dir: PathBuf, port: Option<u16>) -> Self {
        Self { dir, port, under: "/".into(), plain: false }
    }
}

/// Prints the address, then serves until the process is ended.
pub fn serve(options: &Options) -> Result<()> {
    ensure!(options.dir.is_dir(), "{} is not a folder", options.dir.display());
    let listen = |port: u16| {
        Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("port {port}: {error}"))
    };
    let server = match options.port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    let port = server.server_addr().to_ip().context("the server has no port")?.port();
    println!("Serving http://localhost:{port}{} (Ctrl+C stops it)", options.under);
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(|| answer(request, options));
        }
    });
    Ok(())
}

fn answer(request: Request, options: &Options) {
    let path = request.url().split('?').next().unwrap_or_default();
    let mut response = file_response(path, options)
        .unwrap_or_else(|| Response::from_string("Not found").with_status_code(404).boxed());
    response.add_header(header("Cache-Control", "no-cache"));
    if !options.plain {
        response.add_header(header("Content-Security-Policy", STRICT_CSP));
        // Other origins and sandboxed frames may load the widget.
        response.add_header(header("Access-Control-Allow-Origin", "*"));
    }
    // An error here means that the browser has gone away.
    let _ = request.respond(response);
}

fn file_response(path: &str, options: &Options) -> Option<ResponseBox> {
    let mut file = locate(&options.dir, path.strip_prefix(&options.under)?)?;
    if file.is_dir() {
        if !path.ends_with('/') {
            let location = header("Location", &format!("{path}/"));
            return Some(Response::empty(302).with_header(location).boxed());
        }
        file.push("index.html");
    }
    let response = Response::from_file(File::open(&file).ok()?);
    Some(response.with_header(header("Content-Type", media_type(&file))).boxed())
}

/// The file that a request names, unless it lies outside the folder.
fn locate(dir: &Path, relative: &str) -> Option<PathBuf> {
    let mut parts = Path::new(relative).components();
    parts.all(|part| matches!(part, Component::Normal(_))).then(|| dir.join(relative))
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "md" | "txt" => "text/plain; charset=utf-8",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "xml" => "application/xml",
        _ => "application/octet-stream",
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("request lines and our own values are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_stays_inside_the_folder() {
        let dir = Path::new("site");
        assert_eq!(locate(dir, "learn/a/"), Some(dir.join("learn/a/")));
        assert_eq!(locate(dir, "../Cargo.toml"), None);
        assert_eq!(locate(dir, "learn/../../Cargo.toml"), None);
        assert_eq!(locate(dir, "/Cargo.toml"), None);
    }
}
