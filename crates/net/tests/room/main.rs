//! A real room on loopback, used through its socket as a guest would.

mod engines;
mod guards;
mod harness;
mod invited;
mod play;
mod points;
mod presence;
mod rematch;
mod restart;
mod seats;
mod signals;
mod tables;
