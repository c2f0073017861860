//! How a connection to PostgreSQL is encrypted, and how each side proves who it is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, DigitallySignedStruct, InconsistentKeys, RootCertStore, SignatureScheme};

use super::failed;
use crate::store::Result;

#[derive(Default)]
pub struct Tls {
    /// Check the server against the system's authorities, unless there is a `ca_file`.
    pub verify: bool,
    /// Check the server against these alone.
    pub ca_file: Option<PathBuf>,
    pub certificate: Option<PathBuf>,
    pub key: Option<PathBuf>,
    pub only_1_3: bool,
    /// Send no SNI.
    pub hide_name: bool,
    /// TLS starts with the first byte, for which the server demands ALPN.
    pub direct: bool,
}

impl Tls {
    /// `more_trusted` may be meant for a mail server, so it only adds to the system's authorities,
    /// and never turns a check on.
    pub fn client_config(&self, more_trusted: Option<&Path>) -> Result<ClientConfig> {
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but it builds far faster than aws-lc")]
        let provider = Arc::new(ring::default_provider());
        let versions = if self.only_1_3 { &[&rustls::version::TLS13] } else { rustls::DEFAULT_VERSIONS };
        let builder =
            ClientConfig::builder_with_provider(provider.clone()).with_protocol_versions(versions).map_err(failed)?;
        let builder = match self.authorities(more_trusted)? {
            Some(certificates) => {
                let mut roots = RootCertStore::empty();
                roots.add_parsable_certificates(certificates);
                builder.with_root_certificates(roots)
            }
            None => {
                let verifier = AnyServer(provider.signature_verification_algorithms);
                builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier))
            }
        };
        let mut config = match self.identity(&provider)? {
            Some(identity) => builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity))),
            None => builder.with_no_client_auth(),
        };
        config.enable_sni = !self.hide_name;
        config.alpn_protocols.extend(self.direct.then(|| b"postgresql".to_vec()));
        Ok(config)
    }

    /// With none, the server's certificate is not checked.
    fn authorities(&self, more_trusted: Option<&Path>) -> Result<Option<Vec<CertificateDer<'static>>>> {
        match &self.ca_file {
            Some(path) => certificates_in("sslrootcert", path).map(Some),
            None if self.verify => {
                let more = more_trusted.map(|path| certificates_in("--ca-file", path)).transpose()?;
                Ok(Some([rustls_native_certs::load_native_certs().certs, more.unwrap_or_default()].concat()))
            }
            None => Ok(None),
        }
    }

    fn identity(&self, provider: &CryptoProvider) -> Result<Option<CertifiedKey>> {
        let Some(certificate) = &self.certificate else {
            return if self.key.is_some() { Err(failed("`sslkey` needs `sslcert` beside it")) } else { Ok(None) };
        };
        let chain = certificates_in("sslcert", certificate)?;
        if chain.is_empty() {
            return Err(failed("`sslcert` must name a PEM file with a certificate in it"));
        }
        // Neither the setting nor the parser's error is quoted, since either may hold the key itself.
        let file = std::fs::read(self.key.as_ref().unwrap_or(certificate))
            .map_err(|error| failed(format!("`sslkey` cannot be read: {error}")))?;
        let key = PrivateKeyDer::from_pem_slice(&file)
            .ok()
            .and_then(|key| provider.key_provider.load_private_key(key).ok())
            .ok_or_else(|| failed("`sslkey` must name a PEM key with no passphrase, as `openssl pkey` writes it"))?;
        let identity = CertifiedKey::new(chain, key);
        // Other errors are left to the server, which takes version 1 certificates that rustls cannot parse.
        if identity.keys_match() == Err(InconsistentKeys::KeyMismatch.into()) {
            return Err(failed("`sslkey` is not the key of `sslcert`"));
        }
        Ok(Some(identity))
    }
}

fn certificates_in(setting: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .map_err(|error| failed(format!("`{setting}` {}: {error}", path.display())))
}

/// Encryption without a check of who answers, which is what `prefer` and `require` ask for.
#[derive(Debug)]
struct AnyServer(WebPkiSupportedAlgorithms);

type Checked<T> = Result<T, rustls::Error>;

impl ServerCertVerifier for AnyServer {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Checked<ServerCertVerified> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        cert: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        verify_tls12_signature(message, cert, signed, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        cert: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        verify_tls13_signature(message, cert, signed, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
