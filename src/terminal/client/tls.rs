//! The TLS settings for a server, and the certificate errors that they lead to.

use std::{error::Error, io, iter, sync::LazyLock};

use rustls::{CertificateError, ClientConfig, RootCertStore, crypto::ring};

/// Trusts the system's root certificates, or those that `SSL_CERT_FILE` and `SSL_CERT_DIR` name.
static TRUSTING_SYSTEM: LazyLock<ClientConfig> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    with_roots(roots)
});

/// The root certificates are loaded only for HTTPS. That takes a while, and most games never need them.
pub fn config(scheme: &str) -> ClientConfig {
    if scheme == "https" { TRUSTING_SYSTEM.clone() } else { with_roots(RootCertStore::empty()) }
}

fn with_roots(roots: RootCertStore) -> ClientConfig {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but the database driver brings it in already")]
    let provider = ring::default_provider();
    ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth()
}

/// Why the server's certificate was rejected, if that is what `error` holds.
pub fn certificate_error<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a CertificateError> {
    // rustls's error arrives inside nested `io::Error`s, whose `source` skips the error that they wrap.
    let unwrap_io = |error: &&'a (dyn Error + 'static)| Some(error.downcast_ref::<io::Error>()?.get_ref()? as _);
    match iter::successors(Some(error), unwrap_io).last()?.downcast_ref()? {
        rustls::Error::InvalidCertificate(why) => Some(why),
        _ => None,
    }
}
