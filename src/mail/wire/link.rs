//! A connection on which every exchange has a deadline. A socket's own timeout starts again with
//! each byte, so a server that trickles could hold the mail worker for ever.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore};

use super::server::{self, Security, Server};
use super::{BadSetting, Failure};

const MAX_ADDRESSES_TRIED: usize = 4;

/// Opens links to one server.
pub(super) struct Dialer {
    pub server: Server,
    tls: Arc<ClientConfig>,
    timeout: Duration,
}

impl Dialer {
    pub fn new(server: &Server, ca_file: Option<&Path>, timeout: Duration) -> Result<Dialer, BadSetting> {
        let mut roots = RootCertStore::empty();
        if server.security != Security::None {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        if let Some(file) = ca_file {
            let pem = server::read_pem(file)?;
            let (added, _) = roots.add_parsable_certificates(CertificateDer::pem_slice_iter(&pem).flatten());
            if added == 0 {
                return Err(BadSetting(format!("{} holds no certificate in PEM", file.display())));
            }
        }
        let tls = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()))
            .with_safe_default_protocol_versions()
            .map_err(|error| BadSetting(format!("cannot set up TLS: {error}")))?
            .with_root_certificates(roots)
            .with_no_client_auth();
        Ok(Dialer { server: server.clone(), tls: Arc::new(tls), timeout })
    }

    pub fn dial(&self) -> io::Result<Link> {
        let tcp = self.connect()?;
        tcp.set_nodelay(true)?;
        let socket = Socket { tcp, timeout: self.timeout, started: Instant::now() };
        let mut link = Link(BufReader::new(Stream { socket, tls: None }));
        if self.server.security == Security::Implicit {
            self.secure(&mut link)?;
        }
        Ok(link)
    }

    fn connect(&self) -> io::Result<TcpStream> {
        let mut last_error = io::Error::other("the host has no address");
        for address in (self.server.host.as_str(), self.server.port).to_socket_addrs()?.take(MAX_ADDRESSES_TRIED) {
            match TcpStream::connect_timeout(&address, self.timeout) {
                Ok(tcp) => return Ok(tcp),
                Err(error) => last_error = error,
            }
        }
        Err(last_error)
    }

    /// Shakes hands, and checks the server's certificate.
    pub fn secure(&self, link: &mut Link) -> io::Result<()> {
        // Bytes that came in clear must not pass for the server's first protected answer.
        if !link.0.buffer().is_empty() {
            return Err(io::Error::new(ErrorKind::InvalidData, "it went on in clear after agreeing to TLS"));
        }
        let name = ServerName::try_from(self.server.host.clone()).map_err(io::Error::other)?;
        let mut tls = ClientConnection::new(self.tls.clone(), name).map_err(io::Error::other)?;
        let stream = link.0.get_mut();
        stream.socket.started = Instant::now();
        tls.complete_io(&mut stream.socket)?;
        stream.tls = Some(Box::new(tls));
        Ok(())
    }

    /// Says what a broken connection means, and what to mend.
    pub fn explain(&self, error: &io::Error) -> Failure {
        let server = &self.server;
        match (error.get_ref().and_then(|inner| inner.downcast_ref()), error.kind()) {
            (Some(rustls::Error::InvalidCertificate(why)), _) => Failure::Operator(format!(
                "the certificate of {server} is not trusted ({why}): use the host name that it was issued for, \
                 and give a CA file if its authority is your own"
            )),
            (Some(why), _) => Failure::Operator(format!(
                "TLS with {server} failed ({why}): ports 465 and 993 take smtps:// and imaps://, \
                 others smtp:// or imap:// with ?tls=required"
            )),
            (None, ErrorKind::TimedOut) => Failure::Transient(format!(
                "{server} did not answer within {:?}: check the port and the firewall, and whether that port \
                 expects TLS from the start (smtps:// or imaps://)",
                self.timeout
            )),
            (None, ErrorKind::UnexpectedEof) => Failure::Transient(format!("{server} closed the connection")),
            (None, ErrorKind::InvalidData) => {
                Failure::Operator(format!("{server} is not the server expected ({error}): check the host and port"))
            }
            (None, _) => Failure::Transient(format!("cannot reach {server} ({error}): check the host and port")),
        }
    }
}

pub(super) struct Link(BufReader<Stream>);

impl Link {
    /// Starts an exchange: the request and the whole of its answer share one timeout.
    pub fn send(&mut self, request: &[u8]) -> io::Result<()> {
        let stream = self.0.get_mut();
        stream.socket.started = Instant::now();
        match &mut stream.tls {
            Some(tls) => {
                let mut secured = rustls::Stream::new(tls.as_mut(), &mut stream.socket);
                secured.write_all(request).and_then(|()| secured.flush())
            }
            None => stream.socket.write_all(request),
        }
    }

    /// One line, without its end.
    pub fn line(&mut self, max_bytes: usize) -> io::Result<String> {
        let mut line = Vec::new();
        self.0.by_ref().take(max_bytes as u64).read_until(b'\n', &mut line)?;
        match line.last() {
            Some(b'\n') => Ok(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()),
            _ if line.len() == max_bytes => Err(io::Error::new(ErrorKind::InvalidData, "its answer is too long")),
            _ => Err(ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Appends exactly this many bytes.
    pub fn bytes(&mut self, count: usize, into: &mut Vec<u8>) -> io::Result<()> {
        let got = self.0.by_ref().take(count as u64).read_to_end(into)?;
        if got == count { Ok(()) } else { Err(ErrorKind::UnexpectedEof.into()) }
    }
}

struct Stream {
    socket: Socket,
    tls: Option<Box<ClientConnection>>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.tls {
            Some(tls) => rustls::Stream::new(tls.as_mut(), &mut self.socket).read(buffer),
            None => self.socket.read(buffer),
        }
    }
}

struct Socket {
    tcp: TcpStream,
    timeout: Duration,
    started: Instant,
}

impl Socket {
    fn time_left(&self) -> io::Result<Option<Duration>> {
        let left = self.timeout.saturating_sub(self.started.elapsed());
        if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(Some(left)) }
    }
}

/// Unix reports a timeout as `WouldBlock`, which rustls takes as a reason to come back later.
fn timed_out(error: io::Error) -> io::Error {
    if error.kind() == ErrorKind::WouldBlock { ErrorKind::TimedOut.into() } else { error }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.tcp.set_read_timeout(self.time_left()?)?;
        self.tcp.read(buffer).map_err(timed_out)
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tcp.set_write_timeout(self.time_left()?)?;
        self.tcp.write(bytes).map_err(timed_out)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.tcp.flush()
    }
}
