//! A connection to a server, with TLS if its address says so. Requests and sockets both run over one.

use std::{
    io,
    sync::{Arc, LazyLock},
};

use tokio::net::TcpStream;
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{ClientConfig, Error, RootCertStore, crypto::ring, pki_types::ServerName},
};
use tokio_util::either::Either;

use super::address::Address;

pub type Stream = Either<TcpStream, TlsStream<TcpStream>>;

/// Reading the system's certificates takes a while, and most games never need them.
static TLS: LazyLock<TlsConnector> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but the database driver brings it in already")]
    let provider = ring::default_provider();
    let versions = ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
    let builder = versions.expect("ring supports the default versions");
    Arc::new(builder.with_root_certificates(roots).with_no_client_auth()).into()
});

pub async fn connect(Address(url): &Address) -> io::Result<Stream> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let stream = TcpStream::connect((host, url.port_or_known_default().unwrap_or_default())).await?;
    stream.set_nodelay(true)?;
    if url.scheme() != "https" {
        return Ok(Either::Left(stream));
    }
    let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
    TLS.connect(name, stream).await.map(Either::Right).map_err(|error| {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(Error::InvalidCertificate(why)) => {
                io::Error::other(format!("this computer does not trust its certificate ({why})"))
            }
            _ => error,
        }
    })
}
