//! Internal. Messages between a host and its guests, encrypted from end to end and carried by
//! an iroh relay. It knows nothing of chess, and runs both on tokio and in a browser.

mod dial;
mod endpoint;
mod frames;
mod line;
mod listen;

pub use dial::{DialError, dial};
pub use endpoint::relays_to_try;
pub use iroh::RelayUrl;
pub use line::{Heard, Line, Sender};
pub use listen::{Event, Limits, Listener, listen};

const ALPN: &[u8] = b"sixfold-room";
/// A guest's first message is this, a space and the secret. The host answers with its own version.
const VERSION: &str = "1";
