//! How much one visitor may ask. A class of forty behind one address stays far inside every limit.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, Request, State},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota};

use super::App;
use crate::problem::Problem;

/// In bytes, for the body of a request and for a message on a socket.
pub const LARGEST_BODY: usize = 8 * 1024;

const REQUESTS: Quota = quota(200, 2000);

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

pub struct RateLimits {
    requests: DefaultKeyedRateLimiter<IpAddr>,
}

impl RateLimits {
    pub fn new() -> RateLimits {
        RateLimits { requests: DefaultKeyedRateLimiter::keyed(REQUESTS) }
    }
}

impl App {
    pub(super) fn count_request(&self, from: IpAddr) -> Result<(), Problem> {
        self.rate_limits
            .as_ref()
            .map_or(Ok(()), |limits| limits.requests.check_key(&from).map_err(|_| Problem::RateLimited))
    }
}

pub async fn limit_requests(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    app.count_request(peer.ip())?;
    Ok(next.run(request).await)
}
