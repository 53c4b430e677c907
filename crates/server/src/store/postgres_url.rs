//! Reading a `postgres://` address as libpq does.
//!
//! The driver skips parameters that it does not know, so a mistyped `sslmode` would send everything unencrypted.
//! Here each parameter is used, ignored because that is safe, or refused.

use std::{env, path::PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sqlx::postgres::{PgConnectOptions, PgSslMode};

/// The driver reads these as libpq does.
const PASSED_TO_DRIVER: [&str; 10] =
    ["host", "hostaddr", "port", "dbname", "user", "password", "options", "application_name", "sslcert", "sslkey"];

/// These only tune a connection. The server has its own time limits, and always uses UTF-8.
const IGNORED: [&str; 14] = [
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gsslib",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "krbsrvname",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
];

/// A feature that libpq has and the driver lacks.
struct Unsupported {
    parameter: &'static str,
    /// The environment variable that sets it, unless there is none or the driver handles it.
    variable: Option<&'static str>,
    /// The values that do not need the feature.
    allowed: &'static [&'static str],
}

const UNSUPPORTED: [Unsupported; 15] = [
    Unsupported { parameter: "channel_binding", variable: Some("PGCHANNELBINDING"), allowed: &["disable", "prefer"] },
    Unsupported { parameter: "gssencmode", variable: Some("PGGSSENCMODE"), allowed: &["disable", "prefer"] },
    Unsupported { parameter: "passfile", variable: None, allowed: &[] },
    Unsupported { parameter: "replication", variable: None, allowed: &["0", "false", "no", "off"] },
    Unsupported { parameter: "require_auth", variable: Some("PGREQUIREAUTH"), allowed: &[] },
    Unsupported { parameter: "requirepeer", variable: Some("PGREQUIREPEER"), allowed: &[] },
    Unsupported { parameter: "service", variable: Some("PGSERVICE"), allowed: &[] },
    Unsupported {
        parameter: "ssl_max_protocol_version",
        variable: Some("PGSSLMAXPROTOCOLVERSION"),
        allowed: &["TLSv1.3"],
    },
    Unsupported {
        parameter: "ssl_min_protocol_version",
        variable: Some("PGSSLMINPROTOCOLVERSION"),
        allowed: &["TLSv1", "TLSv1.1", "TLSv1.2"],
    },
    Unsupported { parameter: "sslcertmode", variable: Some("PGSSLCERTMODE"), allowed: &["allow"] },
    Unsupported { parameter: "sslcrl", variable: Some("PGSSLCRL"), allowed: &[] },
    Unsupported { parameter: "sslcrldir", variable: Some("PGSSLCRLDIR"), allowed: &[] },
    Unsupported { parameter: "sslnegotiation", variable: Some("PGSSLNEGOTIATION"), allowed: &["postgres"] },
    Unsupported { parameter: "sslpassword", variable: None, allowed: &[] },
    Unsupported {
        parameter: "target_session_attrs",
        variable: Some("PGTARGETSESSIONATTRS"),
        allowed: &["any", "read-write", "primary"],
    },
];

/// No message quotes a value, since a mistyped address can have the password anywhere.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UrlError {
    #[error("its address cannot be read ({0})")]
    Malformed(String),
    #[error("a parameter of its address is not name=value; in a password, write ? as %3F and & as %26")]
    MissingEquals,
    #[error("its address has the parameter \"{0}\", which PostgreSQL does not know")]
    Unknown(String),
    #[error("Touchmove cannot do what {0} asks for, and will not connect without it")]
    Unsupported(&'static str),
    #[error("sslmode (or PGSSLMODE) must be disable, allow, prefer, require, verify-ca or verify-full")]
    SslMode,
    #[error("{0} must be {1}; use sslmode for anything else")]
    SslSwitch(&'static str, &'static str),
    #[error("sslrootcert=system needs sslmode=verify-full")]
    WeakModeForSystemRoots,
}

pub fn connect_options(url: &str) -> Result<PgConnectOptions, UrlError> {
    parse(url, |name| env::var(name).ok().filter(|value| !value.is_empty()))
}

fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<PgConnectOptions, UrlError> {
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    // To libpq, # is a character like any other.
    let mut for_driver = format!("{}?", base.replace('#', "%23"));
    let mut mode = variable("PGSSLMODE");
    if mode.is_none() && variable("PGREQUIRESSL").as_deref() == Some("1") {
        mode = Some("require".into());
    }
    let mut root = variable("PGSSLROOTCERT");
    let mut unsupported = UNSUPPORTED.map(|feature| feature.variable.and_then(&variable));

    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').ok_or(UrlError::MissingEquals)?;
        let [name, value] = [name, value].map(|text| percent_decode_str(text).decode_utf8_lossy().into_owned());
        match (name.as_str(), value.as_str()) {
            ("sslmode", _) => mode = Some(value),
            ("ssl", "true") | ("requiressl", "1") => mode = Some("require".into()),
            ("requiressl", "0") => mode = Some("prefer".into()),
            ("ssl", _) => return Err(UrlError::SslSwitch("ssl", "true")),
            ("requiressl", _) => return Err(UrlError::SslSwitch("requiressl", "0 or 1")),
            ("sslrootcert", _) => root = Some(value).filter(|file| !file.is_empty()),
            (name, value) if PASSED_TO_DRIVER.contains(&name) => {
                // Encoded again, because the driver would read + as a space.
                for_driver += &format!("{name}={}&", utf8_percent_encode(value, NON_ALPHANUMERIC));
            }
            (name, _) if IGNORED.contains(&name) => {}
            (name, _) => match UNSUPPORTED.iter().position(|feature| feature.parameter == name) {
                Some(index) => unsupported[index] = Some(value).filter(|value| !value.is_empty()),
                // The name may be part of a password.
                None if query.contains('@') || for_driver.contains("password=") && !resembles_ssl(name) => {
                    return Err(UrlError::Unknown("…".into()));
                }
                None => return Err(UrlError::Unknown(name.escape_debug().to_string())),
            },
        }
    }
    for (feature, value) in UNSUPPORTED.into_iter().zip(unsupported) {
        if value.is_some_and(|value| !feature.allowed.contains(&value.as_str())) {
            return Err(UrlError::Unsupported(feature.parameter));
        }
    }

    let options: PgConnectOptions = for_driver.parse().map_err(|error| match error {
        sqlx::Error::Configuration(cause) => UrlError::Malformed(cause.to_string()),
        other => UrlError::Malformed(other.to_string()),
    })?;
    let default_root = || {
        let file = PathBuf::from(variable("HOME")?).join(".postgresql/root.crt");
        file.exists().then_some(file)
    };
    if root.as_deref() == Some("system") {
        return match mode.as_deref() {
            // The driver reads every root as a file name, so PGSSLROOTCERT=system must be replaced.
            None | Some("verify-full") => {
                Ok(options.ssl_mode(PgSslMode::VerifyFull).ssl_root_cert_from_pem(Vec::new()))
            }
            Some(_) => Err(UrlError::WeakModeForSystemRoots),
        };
    }
    with_tls(options, mode.as_deref(), root.map(PathBuf::from).or_else(default_root))
}

/// Whether an unknown name after `password=` is a parameter, and not the rest of a password that holds an `&`.
fn resembles_ssl(name: &str) -> bool {
    ["ssl", "tls", "mode"].iter().any(|part| name.to_ascii_lowercase().contains(part))
}

fn with_tls(
    options: PgConnectOptions,
    mode: Option<&str>,
    root: Option<PathBuf>,
) -> Result<PgConnectOptions, UrlError> {
    let mode = match mode.map_or(Ok(PgSslMode::Prefer), str::parse).map_err(|_| UrlError::SslMode)? {
        // libpq never uses TLS on a Unix socket.
        _ if options.get_socket().is_some() || options.get_host().starts_with('/') => PgSslMode::Disable,
        // The driver's `allow` never tries TLS, and so fails where the server requires it.
        PgSslMode::Allow => PgSslMode::Prefer,
        PgSslMode::Require if root.is_some() => PgSslMode::VerifyCa,
        mode => mode,
    };
    let options = options.ssl_mode(mode);
    Ok(match root {
        Some(file) => options.ssl_root_cert(file),
        None => options,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mode(query: &str, variables: &[(&str, &str)]) -> Result<String, UrlError> {
        let variable = |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
        parse(&format!("postgres://me@db.example/games{query}"), variable)
            .map(|options| format!("{:?}", options.get_ssl_mode()))
    }

    #[test]
    fn every_way_to_request_tls_sets_the_mode() {
        for (query, expected) in [
            ("", "Prefer"),
            ("?ssl=true", "Require"),
            ("?requiressl=1", "Require"),
            ("#1?sslmode=require", "Require"),
            ("?%73slmode=verify%2Dfull&connect_timeout=5&", "VerifyFull"),
            ("?sslmode=disable&ssl=true", "Require"),
            ("?sslmode=require&sslrootcert=ca.pem", "VerifyCa"),
            ("?sslrootcert=system", "VerifyFull"),
            ("?sslmode=allow&channel_binding=prefer", "Prefer"),
            ("?sslmode=require&host=/run/postgresql", "Disable"),
        ] {
            assert_eq!(mode(query, &[]).as_deref(), Ok(expected), "{query}");
        }
        assert_eq!(mode("", &[("PGREQUIRESSL", "1")]).as_deref(), Ok("Require"));
        assert_eq!(mode("?sslmode=require", &[("PGSSLMODE", "disable")]).as_deref(), Ok("Require"));
    }

    #[test]
    fn mistyped_and_unsupported_parameters_are_refused() {
        for (query, expected) in [
            ("?sslmod=require", UrlError::Unknown("sslmod".into())),
            ("?SSLMODE=require", UrlError::Unknown("SSLMODE".into())),
            ("?password=x&ssl_mode=require", UrlError::Unknown("ssl_mode".into())),
            ("?password=hun&ter=2", UrlError::Unknown("…".into())),
            ("?sslmode=required", UrlError::SslMode),
            ("?sslmode=", UrlError::SslMode),
            ("?sslmode", UrlError::MissingEquals),
            ("?ssl=1", UrlError::SslSwitch("ssl", "true")),
            ("?channel_binding=require", UrlError::Unsupported("channel_binding")),
            ("?sslrootcert=system&sslmode=prefer", UrlError::WeakModeForSystemRoots),
        ] {
            assert_eq!(mode(query, &[]), Err(expected), "{query}");
        }
        assert_eq!(mode("", &[("PGSSLMODE", "verify_full")]), Err(UrlError::SslMode));
        assert_eq!(mode("", &[("PGGSSENCMODE", "require")]), Err(UrlError::Unsupported("gssencmode")));
    }

    #[test]
    fn a_plus_sign_is_not_a_space() {
        assert_eq!(parse("postgres://db.example?user=a+b%20c", |_| None).unwrap().get_username(), "a+b c");
    }
}
