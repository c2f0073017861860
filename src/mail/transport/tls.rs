//! TLS settings. Both clients trust the bundled roots, the system's, and those in the CA file.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use lettre::transport::smtp::client::{Certificate, CertificateStore, TlsParameters};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio_rustls::TlsConnector;

use super::ConfigError;
use super::server::{self, Security, Server};

pub(super) fn smtp_parameters(server: &Server, ca_file: Option<&Path>) -> Result<TlsParameters, ConfigError> {
    let mut builder = TlsParameters::builder(server.host.clone()).certificate_store(CertificateStore::WebpkiRoots);
    for root in local_roots(server, ca_file)? {
        builder = builder.add_root_certificate(Certificate::from_der(root.to_vec()).map_err(setup_error)?);
    }
    builder.build().map_err(setup_error)
}

pub(super) fn imap_connector(server: &Server, ca_file: Option<&Path>) -> Result<TlsConnector, ConfigError> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    roots.add_parsable_certificates(local_roots(server, ca_file)?);
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but it builds far faster than aws-lc")]
    let builder = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().map_err(setup_error)?;
    Ok(Arc::new(builder.with_root_certificates(roots).with_no_client_auth()).into())
}

/// Leaves out certificates that rustls cannot parse, since lettre fails on the first such one.
fn local_roots(server: &Server, ca_file: Option<&Path>) -> Result<Vec<CertificateDer<'static>>, ConfigError> {
    let parses = |root: &CertificateDer| RootCertStore::empty().add(root.clone()).is_ok();
    let mut roots = Vec::new();
    if let Some(file) = ca_file {
        roots.extend(CertificateDer::pem_slice_iter(&server::read_pem(file)?).flatten().filter(parses));
        if roots.is_empty() {
            return Err(ConfigError(format!("{} holds no certificate in PEM", file.display())));
        }
    }
    if server.security != Security::None {
        roots.extend(rustls_native_certs::load_native_certs().certs.into_iter().filter(parses));
    }
    Ok(roots)
}

fn setup_error(error: impl Display) -> ConfigError {
    ConfigError(format!("cannot set up TLS: {error}"))
}
