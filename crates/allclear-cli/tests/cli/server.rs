//! The playground's server, and just enough of a client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::Value;

pub(crate) struct Server {
    child: Child,
    address: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
}

impl Server {
    pub(crate) fn start(args: &[&str]) -> Self {
        let mut child = crate::spawn(&[&["play", "--no-open", "--port", "0"], args].concat());
        drop(child.stdin.take());
        let greeting = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let address = greeting.unwrap().unwrap().split('/').nth(2).unwrap().to_owned();
        Self { child, address }
    }

    /// Sends a POST with the body, or else a GET. In HTTP/1.0, a reply is never cut into chunks.
    pub(crate) fn send(&self, route: &str, body: Option<&str>) -> TcpStream {
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let request = format!(
            "{method} /api/{route} HTTP/1.0\r\nHost: {}\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            self.address,
            body.len()
        );
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub(crate) fn ask(&self, route: &str, body: Option<&str>) -> Reply {
        let mut reply = BufReader::new(self.send(route, body));
        let mut head = (&mut reply).lines().map(Result::unwrap);
        let status = head.next().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
        head.find(String::is_empty).unwrap();
        let mut body = Vec::new();
        reply.read_to_end(&mut body).unwrap();
        Reply { status, body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    pub(crate) fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    /// The last line, which in a search follows its bounds.
    pub(crate) fn json(&self) -> Value {
        self.text().lines().next_back().unwrap().parse().unwrap()
    }
}
