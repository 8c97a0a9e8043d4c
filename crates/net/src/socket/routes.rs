//! The room's whole web site: the built-in page, and the socket.

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use sixfold_room::protocol::SOCKET_PATH;

use super::{Site, connection, door::Ticket, origin};
use crate::driver::Driver;

/// The library's own buffers are 128 KiB each way, for every connection.
const READ_BUFFER: usize = 1 << 10;
const WRITE_BUFFER: usize = 16 << 10;

const GUARDS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
         img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

type Served = State<Arc<(Site, Arc<Driver>)>>;

pub fn router(site: Site, driver: Arc<Driver>) -> Router {
    Router::new()
        .route(SOCKET_PATH, get(upgrade))
        .fallback(get(file))
        .layer(map_response(guard))
        .with_state(Arc::new((site, driver)))
}

async fn guard(mut response: Response) -> Response {
    let guards = GUARDS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(guards);
    response
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

async fn file(State(served): Served, uri: Uri) -> Response {
    let (site, _) = &*served;
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(&(path, bytes)) = site.page.iter().find(|(path, _)| *path == wanted) else {
        return (StatusCode::NOT_FOUND, "There is no such page. The room is at /").into_response();
    };
    // The name of each asset holds a hash of its content.
    let cache =
        if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, media_type(path)), (header::CACHE_CONTROL, cache)], bytes)
        .into_response()
}

async fn upgrade(
    State(served): Served,
    Extension(ticket): Extension<Arc<Ticket>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (site, driver) = (&served.0, served.1.clone());
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // Every browser sends an origin. A program that sends none could as well send any.
    if let Some(origin) = text(header::ORIGIN)
        && !origin::is_allowed(origin, text(header::HOST).unwrap_or_default(), &site.origins)
    {
        let advice = "This room does not accept pages of that origin. Its host can add --origin.";
        return (StatusCode::FORBIDDEN, advice).into_response();
    }
    let most = driver.limits.message_bytes;
    let upgrade = upgrade.max_message_size(most).max_frame_size(most);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
    upgrade.on_upgrade(async move |socket| {
        connection::serve(socket, &driver, ticket.address).await;
        drop(ticket);
    })
}
