//! A small local server that speaks Discord's protocol.
