//! The page's files, which the build embeds in the binary.

use axum::{
    Router,
    http::{Extensions, HeaderMap, header},
    routing::get,
};
use tower_http::compression::CompressionLayer;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page_files.rs"));

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let add = |router: Router<S>, &(path, bytes): &(&'static str, &'static [u8])| {
        // Vite puts a hash of the content in each asset's name.
        let caching = if path.starts_with("/assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [(header::CONTENT_TYPE, media_type(path)), (header::CACHE_CONTROL, caching)];
        router.route(if path == "/index.html" { "/" } else { path }, get((headers, bytes)))
    };
    let is_text = |_, _, headers: &HeaderMap, _: &Extensions| {
        headers.get(header::CONTENT_TYPE).is_some_and(|media_type| media_type.as_bytes().starts_with(b"text/"))
    };
    FILES.iter().fold(Router::new(), add).layer(CompressionLayer::new().compress_when(is_text))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("gz") => "application/gzip",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
