//! A port of 127.0.0.1, which is bound first and served later.

use std::io;
use std::net::Ipv4Addr;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::guard::refuse_strangers;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {0} is in use by another program")]
    PortBusy(u16),
    #[error("cannot listen on 127.0.0.1:{port}: {source}")]
    Listen { port: u16, source: io::Error },
}

pub struct Port {
    listener: TcpListener,
    number: u16,
}

impl Port {
    pub async fn bind(port: u16) -> Result<Self, StartError> {
        let failure = |source: io::Error| match source.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(port),
            _ => StartError::Listen { port, source },
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failure)?;
        Ok(Self { number: listener.local_addr().map_err(failure)?.port(), listener })
    }

    pub fn base(&self) -> String {
        format!("http://127.0.0.1:{}", self.number)
    }

    /// Serves the routes in the background until `end`, closed to other sites.
    pub fn serve(self, routes: Router, end: impl Future<Output = ()> + Send + 'static) {
        let routes = routes.layer(axum::middleware::from_fn_with_state(self.number, refuse_strangers));
        // Nagle's algorithm would hold small frames back for tens of milliseconds.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).with_graceful_shutdown(end).into_future());
    }
}
